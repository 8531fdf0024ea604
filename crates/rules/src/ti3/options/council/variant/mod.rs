//! The Shattered Empire strategy cards, as a set and as pairs that are swapped (TI3-R22).

pub mod assembly;
mod bureaucracy;
pub mod diplomacy;
pub mod economy;
pub mod warfare;

use super::political_hand;
use crate::common::prelude::*;
use crate::common::scoring::{self, StageSize, Target};
use crate::common::setup::SETUP;
use crate::common::strategy_phase::Strategy;
use crate::ti3::base::strategy_cards::{self as base, DIPLOMACY, TECHNOLOGY, TRADE, WARFARE};
use crate::ti3::empire::SHATTERED_EMPIRE;

pub const LEADERSHIP: CardId = CardId(9);
pub const DIPLOMACY_TWO: CardId = CardId(10);
pub const ASSEMBLY: CardId = CardId(11);
pub const PRODUCTION: CardId = CardId(12);
pub const TRADE_TWO: CardId = CardId(13);
pub const WARFARE_TWO: CardId = CardId(14);
pub const TECHNOLOGY_TWO: CardId = CardId(15);
pub const BUREAUCRACY: CardId = CardId(16);

/// By initiative number. A base card's id is its number, and the id of each of these is 8 more.
const SET: [fn() -> Card; 8] = [
    economy::leadership,
    diplomacy::card,
    assembly::card,
    economy::production,
    economy::trade,
    warfare::card,
    economy::technology,
    bureaucracy::card,
];

/// Council Dissolved, Council's Censure and Imperial Academy, whose strategy cards are absent.
const IDLE: [CardId; 3] = [CardId(240), CardId(432), CardId(433)];

pub static VARIANT_STRATEGY_CARDS: Module = Module {
    name: "variant-strategy-cards",
    title: "Variant strategy cards",
    summary: "The eight Shattered Empire strategy cards, with hands of political cards.",
    rule: rule("TI3-121"),
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| {
        for (original, card) in (1..).map(CardId).zip(SET) {
            if !is_swapped(rules, original) {
                rules.remove_card(original);
                rules.card(card());
            }
        }
        IDLE.into_iter().for_each(|card| rules.remove_card(card));
        rules.modify::<StageSize>(rule("TI3-D15.2"), |_, _, it, cards| {
            *cards += i32::from(it.deck == deck::STAGE_TWO)
        });
        let reveal =
            Step::new("first-objective", "Reveal the first objective", rule("TI3-D15.2"), |cx| {
                scoring::reveal(cx, cx.speaker)
            });
        let deal = Step::new("political-hands", "Deal political cards", rule("TI3-D15.3"), |cx| {
            let next = cx.next_of(|pos| pos.play_order());
            next.map_or(Ok(()), |player| political_hand::draw(cx, rule("TI3-D15.3"), player, 2))
        });
        rules.insert_after(SETUP, "secrets", reveal);
        rules.insert_after(SETUP, "secrets", deal);
    },
};

pub static LOWER_TARGET: Module = Module {
    name: "lower-target",
    title: "The lower target",
    summary: "With the variant strategy cards, play to 9 victory points, or to 13 in The Long War.",
    rule: rule("TI3-R26b"),
    builds_on: &[&VARIANT_STRATEGY_CARDS],
    install: |rules| rules.modify::<Target>(rule("TI3-R26b"), |_, _, _, points| *points -= 1),
};

pub static SWAP_DIPLOMACY: Module = Module {
    name: "swap-diplomacy",
    title: "The other Diplomacy",
    summary: "Diplomacy II in the base set of strategy cards, or Diplomacy in the variant set.",
    rule: rule("TI3-R22"),
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| bring_in(rules, diplomacy::card()),
};

pub static SWAP_TRADE: Module = Module {
    name: "swap-trade",
    title: "The other Trade",
    summary: "Trade II in the base set of strategy cards, or Trade in the variant set.",
    rule: rule("TI3-R22"),
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| bring_in(rules, economy::trade()),
};

pub static SWAP_WARFARE: Module = Module {
    name: "swap-warfare",
    title: "The other Warfare",
    summary: "Warfare II in the base set of strategy cards, or Warfare in the variant set.",
    rule: rule("TI3-R22"),
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| bring_in(rules, warfare::card()),
};

pub static SWAP_TECHNOLOGY: Module = Module {
    name: "swap-technology",
    title: "The other Technology",
    summary: "Technology II in the base set of strategy cards, or Technology in the variant set.",
    rule: rule("TI3-R22"),
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| bring_in(rules, economy::technology()),
};

static SWAPS: [(CardId, &Module); 4] = [
    (DIPLOMACY, &SWAP_DIPLOMACY),
    (TRADE, &SWAP_TRADE),
    (WARFARE, &SWAP_WARFARE),
    (TECHNOLOGY, &SWAP_TECHNOLOGY),
];

fn is_swapped(rules: &Builder, original: CardId) -> bool {
    SWAPS.iter().any(|&(card, swap)| card == original && rules.has(swap))
}

/// The variant set makes its own swaps, by leaving the base card where it is.
fn bring_in(rules: &mut Builder, card: Card) {
    if !rules.has(&VARIANT_STRATEGY_CARDS) {
        rules.remove_card(original(&card));
        rules.card(card);
    }
}

/// The base card that has a strategy card's number.
fn original(card: &Card) -> CardId {
    let number = card.detail::<Strategy>().map_or(0, |it| it.initiative);
    CardId(number.try_into().unwrap_or(0))
}

/// Puts a strategy card in place of whichever card of the two sets has its number.
pub fn put_in_place(rules: &mut Builder, card: Card) {
    rules.amends(&VARIANT_STRATEGY_CARDS);
    SWAPS.iter().for_each(|(_, swap)| rules.amends(swap));
    let original = original(&card);
    let is_variant = rules.has(&VARIANT_STRATEGY_CARDS) != is_swapped(rules, original);
    rules.remove_card(CardId(original.0 + if is_variant { 8 } else { 0 }));
    rules.card(card);
}

/// A card of the variant set whose secondary costs a strategy counter.
fn strategy(id: CardId, name: &'static str, summary: &'static str) -> Card {
    base::numbered(id, i32::from(id.0) - 8, 1, name, summary)
}
