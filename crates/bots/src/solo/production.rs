//! What a bot builds (SOLO-R19).

use custodian_rules::sheet::{self, count};
use custodian_rules::solo;
use custodian_rules::unit::{
    CARRIER, DESTROYER, FIGHTER, FLAGSHIP, GROUND_FORCE as INFANTRY, WAR_SUN,
};
use custodian_table::{Answer, Hex, Unit, Word, msg};

use super::mind::{Mind, half_cost};

fn units_there<'a>(mind: &Mind<'a>) -> impl Iterator<Item = &'a Unit> + use<'a> {
    let systems: Vec<Hex> = sheet::active_systems(mind.pos);
    mind.pos.table.units.of(mind.bot).filter(move |unit| systems.contains(&unit.system))
}

pub fn levy(mind: &mut Mind) -> Option<Answer> {
    let [infantry, fighters] =
        [INFANTRY, FIGHTER].map(|kind| count(units_there(mind).filter(|unit| unit.kind == kind)));
    let order = if fighters < infantry { [FIGHTER, INFANTRY] } else { [INFANTRY, FIGHTER] };
    let kind = order.into_iter().find(|&kind| mind.is_offered(kind))?;
    let there = msg!("With {} infantry and {} fighter{s} there", infantry, fighters);
    match kind == order[0] {
        true => mind.answer(kind, "SOLO-113", msg!("{}, it builds what it has fewer of", there)),
        false => mind.answer(kind, "SOLO-114", msg!("{}, it builds what there is room for", there)),
    }
}

pub fn first_ship(mind: &mut Mind) -> Option<Answer> {
    let pos = mind.pos;
    let capacity = |unit: &Unit| sheet::unit_values(pos, unit.owner, unit.kind).capacity;
    if mind.is_offered(WAR_SUN) {
        mind.answer(WAR_SUN, "SOLO-121", "A war sun comes first")
    } else if mind.is_offered(FLAGSHIP) {
        mind.answer(FLAGSHIP, "SOLO-123", "Its flagship comes first")
    } else if mind.is_offered(CARRIER) && units_there(mind).map(capacity).sum::<i32>() < 2 {
        mind.answer(CARRIER, "SOLO-125", "It has a capacity of less than 2 there, so a carrier")
    } else {
        dearest_ship(mind)
    }
}

pub fn dearest_ship(mind: &mut Mind) -> Option<Answer> {
    let (pos, bot) = (mind.pos, mind.bot);
    let ships = mind.all().into_iter().filter(|&kind| kind != CARRIER);
    match ships.max_by_key(|&kind| half_cost(pos, bot, kind)) {
        Some(kind) => {
            mind.answer(kind, "SOLO-126", msg!("The dearest ship that it can afford: {}", kind))
        }
        None => Some(Answer::one(Word::PASS)),
    }
}

pub fn fill_up(mind: &mut Mind) -> Option<Answer> {
    if solo::room_left(mind.pos) >= 2
        && let Some(pair) = levy(mind)
    {
        return Some(pair);
    }
    match mind.is_offered(DESTROYER) {
        true => mind.answer(DESTROYER, "SOLO-129", "There is room for 1 more unit, so a destroyer"),
        false => Some(Answer::one(Word::PASS)),
    }
}
