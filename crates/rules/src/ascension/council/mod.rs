//! The patch's changes to strategy cards, politics, trade, objectives and victory.

mod auctions;
mod bureaucracy;
pub mod commerce;
mod crimson_suns;
pub mod cycler;
pub mod goal;
mod notes;
mod objectives;
pub mod politics;
mod prospect;
mod race_technologies;
mod repeated_claims;
pub mod special;
mod stand_in_agendas;
mod stand_in_objectives;
mod strategy_cards;
mod twilight;
mod victory;

use custodian_engine::Deck;
use custodian_table::DeckId;

pub use self::prospect::PROSPECT;
use super::Chapter;
use crate::common::prelude::*;
use crate::common::status_phase::each;

pub const CHAPTER: Chapter = Chapter { shared, version_4, later };

pub static OPTIONS: &[&Module] = &[
    &objectives::WITH_IMPERIUM_REX,
    &commerce::TRADE_II,
    &prospect::PROSPECT_FOR_SEVEN,
    &twilight::TWILIGHT_COUNCIL,
    &notes::PROMISSORY_NOTES,
    &crimson_suns::CRIMSON_SUNS,
    &repeated_claims::ASCENSION,
];

/// The rules that need a card to act, or to remember something.
const RULES: Deck = Deck { id: DeckId(26), slug: "council", name: "council rule", precedence: 4 };

/// Where the cards come from whose own texts are not known.
const NEWER_EDITION: &str = "a card of Shattered Ascension 4.2";

fn shared(rules: &mut Builder) {
    rules.deck(RULES);
    for install in [
        cycler::install,
        goal::install,
        politics::install,
        objectives::install,
        stand_in_objectives::install,
        special::install,
        victory::install,
        commerce::install,
        strategy_cards::install,
        prospect::install,
    ] {
        install(rules);
    }
}

fn version_4(rules: &mut Builder) {
    bureaucracy::version_4(rules);
    race_technologies::version_4(rules);
}

fn later(rules: &mut Builder) {
    for install in [
        auctions::later,
        bureaucracy::later,
        stand_in_agendas::later,
        race_technologies::later,
        stand_in_objectives::later,
        special::later,
        victory::later,
        strategy_cards::later,
    ] {
        install(rules);
    }
}

fn rule_card(id: CardId, name: &'static str, summary: &'static str) -> Card {
    Card::new(id, RULES.id, name, summary)
}

/// Twice what some of a player's ships cost, so that a fighter counts for 1.
fn half_resources(pos: Position, player: PlayerId, kinds: &[UnitType]) -> i32 {
    let flies = |&&kind: &&UnitType| {
        matches!(pos.rules.unit(kind).class, UnitClass::Ship | UnitClass::Fighter)
    };
    let values = kinds.iter().filter(flies).map(|&kind| unit_values(pos, player, kind));
    values.map(|it| 2 * it.cost / it.batch.max(1)).sum()
}
