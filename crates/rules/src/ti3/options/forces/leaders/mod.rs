//! Leaders: three for each race, who ride on ships or stay on planets.

pub mod abilities;
pub mod fates;

use custodian_engine::{Deck, Shape, UnitDef, UnitValues};
use custodian_table::RaceId;
pub use fates::{KillsLeaders, captives, captivity};

use crate::common::prelude::*;
use crate::common::setup::SETUP;
use crate::common::status_phase::STATUS_PHASE;
use crate::ti3::MODULE as BASE;

pub static LEADERS: Module = Module {
    name: "leaders",
    title: "Leaders",
    summary: "Each race has 3 leaders, who help where they are and can be killed or captured.",
    rule: rule("TI3-119"),
    builds_on: &[&BASE],
    install,
};

pub const KINDS: [(UnitType, &str, &str, Shape); 5] = [
    (GENERAL, "general", "generals", Shape::Star),
    (ADMIRAL, "admiral", "admirals", Shape::Anchor),
    (SCIENTIST, "scientist", "scientists", Shape::Flask),
    (DIPLOMAT, "diplomat", "diplomats", Shape::Scroll),
    (AGENT, "agent", "agents", Shape::Mask),
];

pub fn leaders_of(race: RaceId) -> &'static [UnitType] {
    use crate::ti3::base::races::*;
    use crate::ti3::empire::races::{MUAAT, SAAR, WINNU, YIN};
    use crate::ti3::shards::races::{ARBOREC, CREUSS, NEKRO};
    match race {
        LETNEV | ARBOREC => &[GENERAL, ADMIRAL, DIPLOMAT],
        HACAN | MUAAT => &[GENERAL, SCIENTIST, DIPLOMAT],
        SOL | MENTAK | NAALU => &[ADMIRAL, DIPLOMAT, AGENT],
        L1Z1X => &[SCIENTIST, DIPLOMAT, AGENT],
        NORR => &[GENERAL, GENERAL, ADMIRAL],
        JOL_NAR => &[ADMIRAL, SCIENTIST, SCIENTIST],
        XXCHA => &[ADMIRAL, DIPLOMAT, DIPLOMAT],
        YSSARIL => &[ADMIRAL, AGENT, AGENT],
        SAAR | NEKRO => &[GENERAL, ADMIRAL, AGENT],
        WINNU => &[ADMIRAL, SCIENTIST, AGENT],
        YIN => &[GENERAL, DIPLOMAT, AGENT],
        CREUSS => &[ADMIRAL, SCIENTIST, DIPLOMAT],
        _ => &[],
    }
}

/// A unit that only rides along.
pub const fn passenger(
    id: UnitType,
    name: &'static str,
    plural: &'static str,
    shape: Shape,
) -> UnitDef {
    let (class, printed) = (UnitClass::Passenger, UnitValues::NONE);
    UnitDef { id, name, plural, class, shape, pieces: None, counts_as: None, printed }
}

fn install(rules: &mut Builder) {
    rules.deck(Deck { id: deck::FORCES, slug: "leader", name: "leader", precedence: 4 });
    for (id, name, plural, shape) in KINDS {
        rules.unit(passenger(id, name, plural, shape));
    }
    abilities::cards().into_iter().chain([fates::card()]).for_each(|card| rules.card(card));
    rules.insert_after(
        SETUP,
        "forces",
        Step::new("leaders", "Place leaders", rule("TI3-119"), seat),
    );
    let captives =
        Step::new("captives", "Deal with captives", rule("TI3-102"), fates::judge_captives);
    rules.insert_after(STATUS_PHASE, "agreements", captives.needing(Level::Board));
}

fn card(id: u16, name: &'static str, summary: &'static str) -> Card {
    Card::new(CardId(id), deck::FORCES, name, summary)
}

/// They start on the richest home planet, unless the players are placing their own forces.
fn seat(cx: &mut Cx) -> Flow {
    let Some(player) = cx.next_of(|pos| pos.play_order()) else { return Ok(()) };
    for &kind in cx[player].race.map_or(&[][..], leaders_of) {
        let homes = |pos: Position| board::home_planets(pos, player).collect::<Vec<_>>();
        let planet = match cx.is(slot::BY_HAND, true) {
            true => {
                cx.choose(player, rule("TI3-119"), msg!("Where does your {} start?", kind), homes)?
            }
            false => {
                homes(cx.pos()).into_iter().min_by_key(|&it| -planet_values(cx.pos(), it).resources)
            }
        };
        planet.into_iter().for_each(|planet| _ = pieces::put(cx, player, 1, kind, planet.into()));
    }
    Ok(())
}
