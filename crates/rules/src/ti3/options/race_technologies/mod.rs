//! The technologies that belong to one race (TI3-123).

pub mod commerce;
mod frontier;
pub mod intrigue;
mod weapons;

use custodian_table::RaceId;

use crate::common::prelude::*;
use crate::common::research::{self, Gain, Imitate, Needs, Racial, Technology};
use crate::ti3::empire::SHATTERED_EMPIRE;
use crate::ti3::empire::races::{MUAAT, SAAR, WINNU, YIN};
use crate::ti3::shards::SHARDS_OF_THE_THRONE;
use crate::ti3::shards::races::NEKRO;

pub static OPTIONS: &[&Module] = &[&RACE_TECHNOLOGIES];

pub static RACE_TECHNOLOGIES: Module = Module {
    name: "race-technologies",
    title: "Race-specific technologies",
    summary: "Each race may buy technologies of its own: one for each expansion in the game.",
    rule: rule("TI3-123"),
    builds_on: &[&crate::ti3::MODULE],
    install,
};

/// Which games a technology is in.
#[derive(Clone, Copy)]
enum Set {
    Empire,
    /// Withdrawn by Shards of the Throne.
    EmpireAlone,
    Shards,
    /// Printed in Shards of the Throne to match the set of Shattered Empire.
    Both,
}

/// Marks a technology that changes a race ability, and so cannot be copied.
struct AltersAbility;

fn install(rules: &mut Builder) {
    let shards = rules.has(&SHARDS_OF_THE_THRONE);
    let empire = rules.has(&SHATTERED_EMPIRE);
    let is_in_game = |card: &Card| {
        let has_race = |it: &Racial| empire || ![SAAR, MUAAT, WINNU, YIN].contains(&it.race);
        card.detail().is_none_or(has_race)
            && card.detail().is_some_and(|set| match set {
                // With neither expansion, the base races still get the first set (TI3-C61).
                Set::Empire => empire || !shards,
                Set::EmpireAlone => !shards,
                Set::Shards => shards,
                Set::Both => empire && shards,
            })
    };
    let cards = [commerce::cards, frontier::cards, intrigue::cards, weapons::cards];
    let cards = cards.into_iter().flat_map(|cards| cards());
    let cards = cards.chain([valefar_assimilator(if empire { 2 } else { 1 })]);
    cards.filter(is_in_game).for_each(|card| rules.card(card));
    intrigue::install(rules);
    if shards {
        frontier::install_tokens(rules);
    }
}

/// A technology of one race, with its set and the cost that it adds.
fn racial(
    id: u16,
    (race, set, cost): (RaceId, Set, i32),
    name: &'static str,
    summary: &'static str,
) -> Card {
    Card::new(CardId(id), deck::TECHNOLOGY, name, summary)
        .with(Technology { colour: Colour::Colourless, needs: Needs::All(&[]) })
        .with(Racial { race, cost })
        .with(set)
}

/// The copied technology stands for the card, so that it counts once.
fn valefar_assimilator(copies: u8) -> Card {
    const VALEFAR: CardId = CardId(620);
    let summary = "It is not bought. When you copy another race's own technology, it becomes that \
                   technology, which must not be one that changes a race ability. You have a \
                   second one if Shattered Empire is in the game.";
    racial(VALEFAR.0, (NEKRO, Set::Shards, 0), "Valefar Assimilator", summary)
        .copies(copies)
        .forbid::<Gain>(While::Always, "It is gained only by copying", |_, _, it| {
            it.technology == VALEFAR
        })
        .forbid::<Imitate>(While::Always, "It changes a race ability", |pos, _, it| {
            pos.rules.card(it.technology).detail::<AltersAbility>().is_some()
        })
        .forbid::<Imitate>(While::Always, "You have no Valefar Assimilator left", |pos, _, it| {
            let is_foreign = |card| !research::is_open_to(pos, it.player, card);
            let used = count(research::known(pos, it.player).filter(|&(card, _)| is_foreign(card)));
            let owned = research::is_open_to(pos, it.player, VALEFAR);
            is_foreign(it.technology) && (!owned || used >= pos.rules.card(VALEFAR).copies.into())
        })
}
