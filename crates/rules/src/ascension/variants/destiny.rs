//! Paths of Destiny, and doing without the cards that only stand in for others.

use custodian_engine::{CHOOSE, Deck};

use crate::ascension::{LATER_EDITION, PATCH};
use crate::common::prelude::*;
use crate::common::setup::SETUP;
use crate::own_cards::Destined;

const RULE: Citation = rule("SAL-269");

pub static PATHS_OF_DESTINY: Module = Module {
    name: "paths-of-destiny",
    title: "Paths of Destiny",
    summary: "Each player keeps one of 3 race objectives in secret. You enter these cards \
              yourselves.",
    rule: RULE,
    builds_on: &[&LATER_EDITION],
    install: |rules| {
        rules.deck(Deck {
            id: deck::DESTINY,
            slug: "destiny",
            name: "race objective",
            precedence: 4,
        });
        rules.insert_after(
            SETUP,
            "secrets",
            Step::new("destinies", "Pick a race objective", RULE, pick),
        );
    },
};

pub static NO_STAND_INS: Module = Module {
    name: "no-stand-ins",
    title: "No stand-in cards",
    summary: "Leaves out the objectives and political cards that stand in for ones whose text is \
              lost.",
    rule: rule("stand-ins"),
    builds_on: &[&PATCH],
    install: |rules| {
        rules.amends_all();
        // A stand-in with an official card's id is that card, amended.
        let is_added = |card: &Card| {
            card.stand_in.is_some() && card.id.0 >= 1_100 && deck::DRAWN.contains(&card.deck)
        };
        let added: Vec<_> =
            rules.cards().filter(|card| is_added(card)).map(|card| card.id).collect();
        added.into_iter().for_each(|card| rules.remove_card(card));
    },
};

fn pick(cx: &mut Cx) -> Flow {
    let Some(player) = cx.next_of(|pos| pos.play_order()) else { return Ok(()) };
    let is_own =
        |card: &&Card| card.detail().is_some_and(|&Destined(race)| cx[player].race == Some(race));
    let own: Vec<_> = cx.rules.cards_in(deck::DESTINY).filter(is_own).map(|card| card.id).collect();
    let prompt = Prompt::pick(player, CHOOSE, RULE, "Which race objective do you keep?")
        .among(own)
        .between(1, 1)
        .under_seal();
    match cx.ask(|_| prompt.clone())?.first() {
        Some(card) => {
            cx[player].add_to_hand(deck::DESTINY, card);
            cx.tell(player, card, msg!("{} has the race objective {}", player, card));
        }
        None => cx.log(RULE, msg!("No race objective has been entered for {}", player)),
    }
    Ok(())
}
