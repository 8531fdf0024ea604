//! Political Intrigue: a council of representatives, spies and promissory notes.

pub mod action_cards;
pub mod bargaining;
mod bodyguards;
mod councilors;
mod dealers;
pub mod notes;
pub mod representative;
pub mod session;
mod spies;
mod strategy_cards;
mod targeting;

use custodian_engine::Deck;

use self::representative::{Representative, Role};
pub use self::strategy_cards::{ASSEMBLY_TWO, POLITICAL_TWO};
use crate::common::decree::office;
use crate::common::prelude::*;
use crate::ti3::empire::{
    SHATTERED_EMPIRE,
    races::{MUAAT, SAAR, WINNU, YIN},
};
use crate::ti3::shards::SHARDS_OF_THE_THRONE;

pub static POLITICAL_INTRIGUE: Module = Module {
    name: "political-intrigue",
    title: "Political Intrigue",
    summary: "Players send representatives to the council, where spies strike and votes are \
              bought with promissory notes.",
    rule: rule("TI3-141"),
    builds_on: &[&SHARDS_OF_THE_THRONE],
    install,
};

const DECKS: [Deck; 2] = [
    Deck {
        id: deck::REPRESENTATIVE,
        slug: "representative",
        name: "representative",
        precedence: 4,
    },
    Deck { id: deck::PROMISSORY_NOTE, slug: "note", name: "promissory note", precedence: 4 },
];

fn install(rules: &mut Builder) {
    DECKS.into_iter().for_each(|deck| rules.deck(deck));
    strategy_cards::install(rules);
    session::install(rules);
    bargaining::install(rules);
    targeting::install(rules);
    for card in [spies::cards, bodyguards::cards, councilors::cards, dealers::cards, notes::cards]
        .into_iter()
        .flat_map(|cards| cards())
    {
        let race = card.detail::<Representative>().map(|it| it.race);
        if rules.has(&SHATTERED_EMPIRE)
            || race.is_none_or(|race| ![SAAR, MUAAT, WINNU, YIN].contains(&race))
        {
            rules.card(card);
        }
    }
    rules.card(on_observation());
}

fn on_observation() -> Card {
    let summary =
        "Any spy that the elected player sends to a council is killed as that council ends.";
    office(580, "On Observation", summary)
        .ruling("It applies from the next council on.")
        .ability(
            Ability::must(While::Owned, session::ENDS)
                .when(|pos, play| {
                    representative::sent(pos, play.player).is_some_and(|it| it.is(Role::Spy))
                })
                .does(|cx, play| targeting::kill(cx, play.card, play.player, None)),
        )
        .needing(Level::Empires)
}
