//! How much of each deck the engine plays by itself.

use anyhow::Result;
use serde::Serialize;

use crate::arguments::GameRules;
use crate::output::{Output, columns};

/// Counts of cards, copies included. An unverified card or a stand-in is also one of the first two.
#[derive(Serialize)]
struct Coverage {
    deck: &'static str,
    automated: u32,
    by_hand: u32,
    unverified: u32,
    stand_ins: u32,
}

pub fn run(rules: &GameRules, output: Output) -> Result<()> {
    let rules = custodian_rules::compile(&rules.choice()?)?;
    let mut slugs: Vec<&str> = Vec::new();
    for deck in rules.decks() {
        slugs.extend((!slugs.contains(&deck.slug)).then_some(deck.slug));
    }
    let decks = slugs.into_iter().map(|slug| {
        let count = |counts: fn(&custodian_engine::Card) -> bool| {
            let decks = rules.decks().filter(|deck| deck.slug == slug);
            let cards = decks.flat_map(|deck| rules.cards_in(deck.id)).filter(|card| counts(card));
            cards.map(|card| u32::from(card.copies)).sum()
        };
        Coverage {
            deck: slug,
            automated: count(|card| card.is_automated()),
            by_hand: count(|card| !card.is_automated()),
            unverified: count(|card| card.unverified.is_some()),
            stand_ins: count(|card| card.stand_in.is_some()),
        }
    });
    output.print(&decks.collect::<Vec<_>>(), |decks| {
        let heading =
            ["deck", "automated", "by hand", "unverified", "stand-ins"].map(String::from).to_vec();
        let row = |it: &Coverage| {
            let counts = [it.automated, it.by_hand, it.unverified, it.stand_ins]
                .map(|count| count.to_string());
            [it.deck.into()].into_iter().chain(counts).collect()
        };
        columns([heading].into_iter().chain(decks.iter().map(row)))
    })
}
