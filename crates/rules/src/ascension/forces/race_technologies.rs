//! What the racial technologies do.

use super::{counters, revise_as_in_version_4, shuttles};
use crate::common::board::Values;
use crate::common::combat::retreat::TowsDocks;
use crate::common::combat::{CombatEffect, Side};
use crate::common::movement;
use crate::common::paths::Links;
use crate::common::prelude::*;
use crate::common::production::WorksOnTheMove;
use crate::common::targets;
use crate::ti3::base::races::is_unused;
use crate::ti3::base::technologies::WAR_SUN_PLANS;
use crate::ti3::options::race_technologies::commerce::{salvage, salvageable};
use crate::ti3::options::race_technologies::intrigue::{DIPLOMATS, turn_back};

const SALVAGE_OPERATIONS: CardId = CardId(623);
const FLOATING_FACTORY: CardId = CardId(625);
const MIND_WEAPON: CardId = CardId(630);
const BERSERKER_GENOME: CardId = CardId(640);
const SPATIAL_CONDUITS: CardId = CardId(647);
const SHUTTLE_LOGISTICS: CardId = CardId(648);

pub fn install(rules: &mut Builder) {
    revise_as_in_version_4(rules, SALVAGE_OPERATIONS, salvage_operations);
    revise_as_in_version_4(rules, FLOATING_FACTORY, floating_factory);
    revise_as_in_version_4(rules, SPATIAL_CONDUITS, spatial_conduits);
    revise_as_in_version_4(rules, SHUTTLE_LOGISTICS, shuttles::rewrite);
    revise_as_in_version_4(rules, BERSERKER_GENOME, |card| {
        card.rewritten(
            "In each round of a space battle or invasion combat in which you score a hit, you \
             score 1 more.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::Frenzy(1)))
    });
    revise_as_in_version_4(rules, MIND_WEAPON, |card| {
        card.rewritten(
            "An opponent who activates a system where you have a planet at once loses 1 counter \
             from the fleet supply.",
        )
        .ability(on_intrusion(Ability::must).does(effects::sap_the_fleet))
    });
    revise_as_in_version_4(rules, DIPLOMATS, |card| {
        card.rewritten(
            "Once in each round, when an opponent activates a system where you have a planet, you \
             may send that counter to the reinforcements. The action ends.",
        )
        .ability(on_intrusion(Ability::may).when(is_unused).does(turn_back))
    });
}

/// When an opponent activates a system where the player has a planet.
fn on_intrusion(new: fn(While, Window) -> Ability) -> Ability {
    new(While::Held, window::ACTIVATED).when(|pos, play| {
        pos.get(slot::SUBJECT).is_some_and(|it| board::is_enemy(pos, play.player, it))
            && board::owns_planet_in(pos, play.player, targets::active_system(pos))
    })
}

fn salvage_operations(card: Card) -> Card {
    let summary = "Gain 2 trade goods after each space battle that you win, and 1 after any \
                   other. If you won, you may build there one ship of a type that was destroyed \
                   in it, at its usual cost. A war sun needs no technology, but moves 1 until you \
                   have that.";
    card.rewritten(summary)
        .ability(
            Ability::must(While::Held, window::AFTER_COMBAT).when(targets::in_space_battle).does(
                |cx, play| {
                    let gained = if cx.is(slot::WINNER, play.player) { 2 } else { 1 };
                    goods::gain(cx, play.card, play.player, gained);
                    Ok(())
                },
            ),
        )
        .ability(salvage(|pos, play| salvageable(pos, play.player, Some(WAR_SUN_PLANS))))
        .modify::<Values>(While::Held, |pos, _, it, values| {
            if it.kind == WAR_SUN && !pos.has(it.player, WAR_SUN_PLANS) {
                values.movement = 1;
            }
        })
}

/// A dock that sets out from under a flipped counter is singled out, and does not produce.
fn floating_factory(card: Card) -> Card {
    let summary = "Your space docks produce up to 5 units, support 5 fighters and move 1 further. \
                   They may retreat with your fleet. They may produce in an action in which they \
                   move, unless they came from under a flipped counter.";
    card.summary(summary)
        .modify::<TowsDocks>(While::Held, |_, _, _, tows| *tows = true)
        .modify::<WorksOnTheMove>(While::Held, |_, _, it, works| {
            *works |= it.unit.kind == SPACE_DOCK && !it.unit.marks.has(Marks::NAMED)
        })
        .ability(Ability::must(While::Held, window::ACTIVATED).when_mine().does(|cx, play| {
            let docks = board::owned(cx.pos(), play.player, SPACE_DOCK);
            for dock in pieces::ids(
                docks.filter(|it| counters::is_flipped(cx.pos(), play.player, it.system)),
            ) {
                cx.units.mark(dock, Marks::NAMED);
            }
            Ok(())
        }))
}

fn spatial_conduits(card: Card) -> Card {
    let summary = "When your ships move to an active system that has no enemy planet or unit, it \
                   counts as adjacent to every other.";
    card.rewritten(summary).with(RemindsAt("move")).modify::<Links>(
        While::Held,
        |pos, _, it, links| {
            if !movement::is_under_way(pos) || !pos.is(slot::ACTOR, it.player) {
                return;
            }
            let [active] = pos.get_all(slot::SYSTEM)[..] else { return };
            let mut owners = pos.planets_in(active).filter_map(|planet| pos.owner(planet));
            if !board::has_enemy_units(pos, it.player, active)
                && !owners.any(|owner| board::is_enemy(pos, it.player, owner))
            {
                let joined = pos.hexes().filter(|&hex| (hex == active) != (it.system == active));
                let new: Vec<Hex> = joined.filter(|hex| !links.contains(hex)).collect();
                links.extend(new);
            }
        },
    )
}
