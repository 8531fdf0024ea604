//! How a bot fights, and which units it gives up (SOLO-R27).

use custodian_rules::solo::Distances;
use custodian_rules::unit::FIGHTER;
use custodian_table::{Answer, Arrange, Item, Unit, UnitId, Word};

use super::mind::{Mind, price};

/// SOLO-185.
pub fn fire(_: &mut Mind) -> Option<Answer> {
    Some(Answer::one(Word::YES))
}

/// SOLO-184.
pub fn stand(_: &mut Mind) -> Option<Answer> {
    Some(Answer::one(Word::NO))
}

pub fn suffer(mind: &mut Mind) -> Option<Answer> {
    let (pos, enemies) = (mind.pos, Distances::from_enemies(mind.pos, mind.bot));
    let rank = |unit: &Unit| {
        [
            price(pos, unit),
            (unit.kind != FIGHTER).into(),
            (!unit.damaged).into(),
            -enemies.to(unit.system),
        ]
    };
    let rank = |id: UnitId| pos.units.get(id).map_or([0; 4], rank);
    let mut damage: Vec<UnitId> = Vec::new();
    for &item in &mind.left {
        if let Item::Damage(unit) = item {
            damage.push(unit);
        }
    }
    damage.arrange_by(|&unit| rank(unit));
    match damage.is_empty() {
        true => mind.because("SOLO-182", "The cheapest units go first"),
        false => {
            mind.because("SOLO-181", "Damage is sustained first, and then the cheapest units go")
        }
    }
    let order = [damage.into_iter().map(Item::Damage).collect(), mind.ranked(&rank)].concat();
    mind.just_enough(&order)
}
