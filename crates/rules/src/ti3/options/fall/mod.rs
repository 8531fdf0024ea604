//! Fall of the Empire, a scenario with its own map, agendas and ways to win.

mod agendas;
mod events;
mod lazax;
mod maps;
mod strategy_cards;
mod treaties;
mod victory;

use custodian_engine::Deck;
use custodian_table::{DeckId, RaceId};

pub use self::events::Event;
pub use self::treaties::given as treaties_given;
pub use self::victory::{LAST_ROUND, marker as round_marker, marker_at};
use super::forces::MECHANIZED_UNITS;
use crate::common::galaxy::Charted;
use crate::common::prelude::*;
use crate::common::setup::{Playable, SETUP};

const RULE: Citation = rule("TI3-142");
const LAZAX: RaceId = RaceId(18);
/// The scenario's own rules, as cards.
const SCENARIO: DeckId = DeckId(21);

pub static OPTIONS: &[&Module] = &[&FALL_OF_THE_EMPIRE];

static FALL_OF_THE_EMPIRE: Module = Module {
    name: "fall-of-the-empire",
    title: "Fall of the Empire",
    summary: "A scenario for 4 to 7: the Lazax defend their throne, and treaties share the \
              victory.",
    rule: RULE,
    builds_on: &[&MECHANIZED_UNITS],
    install,
};

fn install(rules: &mut Builder) {
    rules.players(4..=7);
    rules.deck(Deck { id: deck::TREATY, slug: "treaty", name: "treaty", precedence: 4 });
    rules.deck(Deck { id: SCENARIO, slug: "scenario", name: "scenario rule", precedence: 4 });
    rules.keep_races(|race| maps::CAST.contains(&race));
    rules.revise_cards(|card| match card.deck {
        deck::STAGE_ONE | deck::STAGE_TWO | deck::SECRET => None,
        deck::POLITICAL => agendas::carried_over(card),
        _ => card.race.is_none_or(|race| maps::CAST.contains(&race)).then_some(card),
    });
    rules.modify::<Charted>(RULE, |pos, _, _, plan| *plan = maps::chart(pos));
    rules.forbid::<Playable>(RULE, "It takes part only with more players", |pos, _, it| {
        !maps::takes_part(pos, it.race)
    });
    rules.replace_step(SETUP, Step::new("races", "Deal the races", RULE, maps::deal_races));
    for install in [
        lazax::install,
        strategy_cards::install,
        agendas::install,
        events::install,
        treaties::install,
        victory::install,
    ] {
        install(rules);
    }
}

fn player_of(pos: Position, race: RaceId) -> Option<PlayerId> {
    pos.player_ids().find(|&player| pos[player].race == Some(race))
}

fn emperor(pos: Position) -> Option<PlayerId> {
    player_of(pos, LAZAX).filter(|&player| !pos[player].eliminated)
}

/// The system of Quann, which is on every map.
fn quann(pos: Position) -> Option<Hex> {
    pos.system_of(PlanetId(42))
}
