//! The later edition's changes to the units and races of Shards of the Throne.

mod technologies;

use custodian_engine::UnitValues;

use super::border_mines::Sweeps;
use super::rifts;
use crate::common::board::Values;
use crate::common::combat::cannons::Fire;
use crate::common::combat::{CombatEffect, Side};
use crate::common::prelude::*;
use crate::common::production::PlanetOutput;
use crate::ti3::options::forces::flagships::Slipway;
use crate::ti3::shards::SHARDS_OF_THE_THRONE;

const ARBOREC_GROWTH: CardId = CardId(103);
const SPORE_ACCELERATION: CardId = CardId(628);
const YSSARIL_FLAGSHIP: CardId = CardId(679);
const SAAR_FLAGSHIP: CardId = CardId(680);

pub fn install(rules: &mut Builder) {
    if !rules.has(&SHARDS_OF_THE_THRONE) {
        return;
    }
    rifts::install(rules);
    technologies::install(rules);
    flagships(rules);
    arborec(rules);
    rules.revise_unit(MECHANIZED, |it| it.bulk = 2);
    rules.modify::<Side>(rule("SAL-351"), |_, by, side, it| {
        if side.planet.is_some() {
            it.add(by, CombatEffect::Exposed(MECHANIZED))
        }
    });
}

/// Changes the numbers on a flagship's card.
fn refit(card: Card, change: fn(UnitValues) -> UnitValues) -> Card {
    match card.detail().filter(|_| card.deck == deck::FLAGSHIP) {
        Some(&hull) => card.with_new(change(hull)),
        None => card,
    }
}

fn flagships(rules: &mut Builder) {
    rules.revise_unit(FLAGSHIP, |it| it.bulk = 2);
    rules.revise_cards(|card| Some(refit(card, |hull| UnitValues { bulk: 2, ..hull })));
    rules.revise_card(SAAR_FLAGSHIP, |card| {
        refit(card, |hull| UnitValues { movement: 2, barrage_dice: 2, ..hull })
            .summary("It fires an anti-fighter barrage of 2 dice, and may be built in any system.")
            .modify::<Slipway>(While::Held, |_, _, _, allowed| *allowed = true)
    });
    rules.revise_card(YSSARIL_FLAGSHIP, |card| {
        card.summary(
            "It may pass through systems that hold enemy ships. It and its fleet set off no space \
             mines, and no PDS fires at them.",
        )
        .modify::<Sweeps>(While::Held, |_, _, it, unseen| *unseen |= it.kind == FLAGSHIP)
        .forbid::<Fire>(While::Always, "The fleet cannot be seen", |pos, _, it| {
            let hides = |ship: &Unit| {
                ship.kind == FLAGSHIP
                    && ship.owner != it.player
                    && pos.has(ship.owner, YSSARIL_FLAGSHIP)
            };
            board::ships(pos, it.system).any(hides)
        })
    });
}

/// Adds 1 for each ground force on the planet that has not moved in this action.
fn add_growers(pos: Position, it: &PlanetOutput, output: &mut i32) {
    let troops = board::stationed(pos, it.player, it.planet, GROUND_FORCE);
    *output += count(troops.filter(|troop| !troop.marks.has(Marks::MOVED)));
}

fn arborec(rules: &mut Builder) {
    rules.revise_card(ARBOREC_GROWTH, |card| {
        card.rewritten(
            "Your ground forces cost 1 each. Each adds 1 to its planet's production capacity, \
             with a dock or without, unless it has moved in that action.",
        )
        .ruling(
            "Where there is a dock, no more ground forces can be made than those there add to its \
             capacity.",
        )
        .modify::<PlanetOutput>(While::Held, |pos, _, it, output| add_growers(pos, it, output))
        .modify::<Values>(While::Held, |_, _, it, values| {
            if it.kind == GROUND_FORCE {
                values.batch = 1
            }
        })
    });
    rules.revise_card(SPORE_ACCELERATION, |card| {
        card.rewritten(
            "Each of your ground forces adds 1 more to its planet's production capacity.",
        )
        .modify::<PlanetOutput>(While::Held, |pos, _, it, output| {
            if pos.has(it.player, ARBOREC_GROWTH) {
                add_growers(pos, it, output)
            }
        })
    });
}
