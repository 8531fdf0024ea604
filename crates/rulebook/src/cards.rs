//! The entries of cards, technologies and race abilities.

use custodian_engine::{Card, Position, Ruleset};
use custodian_language::{capitalised, mark, tr};
use custodian_rules::deck;
use custodian_rules::sheet::research::Racial;
use custodian_rules::sheet::{self, Technology, card_facts};
use custodian_table::{Item, Table};

use crate::entry::{facts, slug};
use crate::{Entry, components};

pub fn id(rules: &Ruleset, card: &Card) -> String {
    format!("{}-{}", rules.deck(card.deck).map_or("card", |deck| deck.slug), slug(card.name))
}

pub fn entry(rules: &Ruleset, card: &Card) -> Entry {
    // What is printed on a card can be put into words without a game.
    let pos = Position { rules, table: &Table::default() };
    let printed = card_facts(card).into_iter().map(|(label, value)| (label, pos.text(&value)));
    let racial = card.detail::<Racial>();
    let race = card.race.or(racial.map(|it| it.race)).or(sheet::note_issuer(card)).map(Item::from);
    let cost = racial.filter(|it| it.cost > 0).map(|it| (mark("Extra cost"), it.cost.to_string()));
    let needs = card.detail::<Technology>().into_iter().flat_map(|it| it.needs.cards());
    Entry {
        title: tr(card.name).into(),
        english_title: card.name.into(),
        text: tr(card.summary).into(),
        facts: facts(
            race.map(|race| {
                (
                    if sheet::has_transactions(rules) { mark("Faction") } else { mark("Race") },
                    pos.name(race),
                )
            })
            .into_iter()
            .chain(printed)
            .chain(cost),
        ),
        section: capitalised(tr(rules.deck(card.deck).map_or(mark("card"), |deck| deck.name))),
        keywords: match card.deck {
            deck::STRATEGY => tr("card, how much it costs, what the holder and the others get"),
            deck::TECHNOLOGY => tr("prerequisites, requires"),
            deck::ACTION => tr("when to play, timing"),
            _ => "",
        },
        ruling: card.ruling.map(tr),
        unverified: card.unverified.map(tr),
        stand_in: card.stand_in.map(tr),
        by_hand: !card.is_automated(),
        related: components::ids(rules, needs.map(|&needed| needed.into()).chain(race)),
        ..Entry::default()
    }
}
