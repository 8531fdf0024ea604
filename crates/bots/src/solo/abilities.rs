//! The faction notes: when a bot uses an optional ability, and what it aims it at.

use custodian_engine::Position;
use custodian_rules::question::TRADE_GOODS;
use custodian_rules::sheet::{self, count};
use custodian_rules::solo::{self, noted};
use custodian_rules::unit::{DREADNOUGHT, FLAGSHIP, GROUND_FORCE as INFANTRY, SPACE_DOCK, WAR_SUN};
use custodian_table::{Answer, Arrange, CardId, Citation, PlanetId, PlayerId, Unit, UnitId, Word};

use super::mind::{Mind, price};

/// In halves, as [`price`] counts (SOLO-202).
const WORTH_A_DREADNOUGHT: i32 = 2 * 12;

type Test = fn(Position, PlayerId) -> bool;

/// The optional abilities that a bot uses. Any other costs something that no note tells it to pay
/// (SOLO-R28). Those that can only help are compulsory, and need no entry.
const USED: &[(CardId, &str, &str, Test)] = &[
    (noted::PEACE_ACCORDS, "SOLO-186", "It takes a planet whenever it can", |_, _| true),
    (noted::PILLAGE, "SOLO-186", "It pillages whenever it can", |_, _| true),
    (noted::INDOCTRINATION, "SOLO-208", "It converts whenever it can pay", |_, _| true),
    (noted::MUNITIONS_RESERVES, "SOLO-194", "It pays in the first round only", |pos, _| {
        sheet::battle(pos).is_some_and(|battle| battle.round == 1)
    }),
    (noted::DEVOTION, "SOLO-209", "The hit destroys a great ship", |pos, bot| {
        enemy_ships(pos, bot).iter().any(|ship| is_prey(pos, ship))
    }),
    (noted::EXOTRIREME_II, "SOLO-202", "It is damaged, and destroys ships worth 12 or more", rams),
];

pub fn react(mind: &mut Mind) -> Option<Answer> {
    for card in mind.all::<CardId>() {
        let note = USED.iter().find(|(id, ..)| *id == card);
        if let Some(&(_, cited, reason, _)) = note.filter(|(.., test)| test(mind.pos, mind.bot)) {
            return mind.answer(card, cited, reason);
        }
    }
    Some(Answer::one(Word::PASS))
}

/// A choice that an ability makes, where a note says how.
pub fn aim(mind: &mut Mind) -> Option<Answer> {
    let Citation::Card(card) = mind.prompt.rule else { return None };
    match card {
        noted::PEACE_ACCORDS => peace_accords(mind),
        noted::PILLAGE => mind.answer(TRADE_GOODS, "SOLO-196", "Trade goods before commodities"),
        noted::DEVOTION => {
            // Which of its own ships it gives up is an ordinary loss.
            let pos = mind.pos;
            let prey = |id: UnitId| {
                pos.units.get(id).filter(|it| it.owner != mind.bot && is_prey(pos, it))
            };
            let dearest =
                mind.all().into_iter().filter_map(prey).max_by_key(|it| price(pos, it))?;
            mind.answer(dearest.id, "SOLO-209", "The dearest ship that one hit destroys")
        }
        _ => None,
    }
}

/// The other side's ships in the space combat, the dearest first.
fn enemy_ships(pos: Position, bot: PlayerId) -> Vec<Unit> {
    let ships = sheet::battle(pos).into_iter().flat_map(|battle| sheet::ships(pos, battle.system));
    let mut ships: Vec<Unit> = ships.filter(|ship| ship.owner != bot).copied().collect();
    ships.arrange_by(|ship| -price(pos, ship));
    ships
}

fn is_prey(pos: Position, ship: &Unit) -> bool {
    [WAR_SUN, FLAGSHIP, DREADNOUGHT].contains(&ship.kind) && solo::absorbs(pos, ship) == 0
}

fn rams(pos: Position, bot: PlayerId) -> bool {
    let mut own = sheet::battle(pos).into_iter().flat_map(|it| sheet::fleet(pos, bot, it.system));
    own.any(|ship| ship.kind == DREADNOUGHT && ship.damaged)
        && enemy_ships(pos, bot).iter().take(2).map(|ship| price(pos, ship)).sum::<i32>()
            >= WORTH_A_DREADNOUGHT
}

fn peace_accords(mind: &mut Mind) -> Option<Answer> {
    let (pos, bot) = (mind.pos, mind.bot);
    let is_last = |planet: PlanetId| {
        let mut fellows = pos.system_of(planet).into_iter().flat_map(|hex| pos.planets_in(hex));
        fellows.all(|it| it == planet || pos.owner(it) == Some(bot))
    };
    mind.narrow("SOLO-207", "An enemy's planet", &|planet| pos.owner(planet).is_none().into());
    mind.nearest_home("SOLO-207");
    mind.narrow("SOLO-207", "The only one of its system that it lacks", &|it| {
        (!is_last(it)).into()
    });
    mind.settle()
}

pub fn orbital_drop(mind: &mut Mind) -> Option<Answer> {
    let (pos, bot) = (mind.pos, mind.bot);
    let there = |planet, kind| count(sheet::stationed(pos, bot, planet, kind));
    mind.narrow("SOLO-205", "No space dock", &|planet| there(planet, SPACE_DOCK));
    mind.narrow("SOLO-205", "The fewest infantry", &|planet| there(planet, INFANTRY));
    mind.nearest_enemies("SOLO-205");
    mind.settle()
}

pub fn forge_site(mind: &mut Mind) -> Option<Answer> {
    mind.nearest_enemies("SOLO-198");
    mind.settle()
}

pub fn forge(mind: &mut Mind) -> Option<Answer> {
    let first = mind.prompt.allowed().next()?.item;
    mind.answer(
        first,
        "SOLO-198",
        "The first possible of 1 cruiser, 2 fighters, 1 destroyer and 1 fighter",
    )
}
