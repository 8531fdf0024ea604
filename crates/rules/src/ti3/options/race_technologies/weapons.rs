//! Racial technologies for ships and for combat.

use super::{AltersAbility, Set, racial};
use crate::common::board::Values;
use crate::common::combat::{CombatEffect, Side};
use crate::common::limits::Burden;
use crate::common::prelude::*;
use crate::common::targets;
use crate::ti3::base::races::{FreeMunitions, L1Z1X, LETNEV, NAALU, NORR, SOL};
use crate::ti3::empire::races::{Conversions, MUAAT, YIN};
use crate::ti3::shards::races::CREUSS;

pub fn cards() -> Vec<Card> {
    [ships, space_battles, invasions].into_iter().flat_map(|cards| cards()).collect()
}

fn ships() -> Vec<Card> {
    vec![
        racial(
            635,
            (SOL, Set::Empire, 4),
            "Mark II Advanced Carriers",
            "Your carriers have a capacity of 8, and can sustain damage.",
        )
        .modify::<Values>(While::Held, |_, _, unit, values| {
            if unit.kind == CARRIER {
                (values.capacity, values.sustains_damage) = (8, true);
            }
        }),
        racial(
            636,
            (L1Z1X, Set::Empire, 2),
            "Dreadnought Invasion Pod",
            "Each of your dreadnoughts may carry 1 more ground force.",
        )
        .modify::<Values>(While::Held, |_, _, unit, values| {
            values.troop_capacity += i32::from(unit.kind == DREADNOUGHT)
        }),
        racial(
            637,
            (NAALU, Set::Shards, 3),
            "Hybrid Crystal Drives",
            "Your carriers, and your Advanced Fighters that have no room, each count as half a \
             ship against your fleet supply. The total is rounded up.",
        )
        .modify::<Burden>(While::Held, |_, _, it, halves| {
            *halves -= i32::from(matches!(it.kind, CARRIER | FIGHTER))
        })
        .with(RemindsAt("move")),
        racial(
            638,
            (MUAAT, Set::Empire, 5),
            "Magmus Reactor",
            "Your war suns move 1 further, and cost 10.",
        )
        .modify::<Values>(While::Held, |_, _, unit, values| {
            if unit.kind == WAR_SUN {
                (values.movement, values.cost) = (values.movement + 1, values.cost - 2);
            }
        }),
    ]
}

fn space_battles() -> Vec<Card> {
    vec![
        racial(
            639,
            (LETNEV, Set::Shards, 4),
            "Noneuclidean Shielding",
            "When one of your units sustains damage, it takes up 2 hits. A single hit still \
             damages it.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::SustainAbsorbs(2))),
        racial(
            640,
            (NORR, Set::EmpireAlone, 5),
            "Berserker Genome",
            "After the first round of a space battle or invasion combat, roll a die for each of \
             your casualties. If any is a 10, your opponent takes 2 more hits.",
        )
        .modify::<Side>(While::Held, |pos, by, _, it| {
            if pos.get(slot::ROUND).is_none_or(|round| round == 1) {
                it.add(by, CombatEffect::Revenge { hits: 2, most: 2 });
            }
        }),
        racial(
            641,
            (NORR, Set::Shards, 4),
            "Exotrireme",
            "After a round of a space battle, you may destroy one of your dreadnoughts there to \
             destroy 2 enemy ships of your choice there.",
        )
        .ability(
            Ability::may(While::Held, window::AFTER_ROUND)
                .when(targets::in_space_battle)
                .when(|pos, play| !prey(pos, play).0.is_empty())
                .choosing("give up which dreadnought?", |pos, play| {
                    let fleet = board::fleet(pos, play.player, targets::active_system(pos));
                    targets::stacks(pos, fleet.filter(|ship| ship.kind == DREADNOUGHT))
                })
                .does(ram),
        )
        .with(RemindsAt("battle")),
        racial(
            642,
            (CREUSS, Set::Both, 3),
            "Dimensional Splicer",
            "As your space battle begins in a system with a wormhole, put 1 hit on the enemy ship \
             of your choice.",
        )
        .modify::<Side>(While::Held, |pos, by, side, it| {
            if board::has_wormhole(pos, side.system) {
                it.add(by, CombatEffect::OpeningStrike);
            }
        }),
    ]
}

fn prey(pos: Position, play: &Play) -> Lineup {
    let ships = board::ships(pos, targets::active_system(pos));
    Lineup::of(pos, ships.filter(|ship| ship.owner != play.player)).cheapest_first(pos)
}

fn ram(cx: &mut Cx, play: &Play) -> Flow {
    let text = "Which enemy ships are destroyed?";
    let prompt = Prompt::pick(play.player, custodian_engine::CHOOSE, play.card, text);
    let answer = cx.ask(|pos| {
        let mut lineup = prey(pos, play);
        lineup.0.reverse();
        prompt.clone().offering(lineup.candidates()).between(2, 2).suggesting_up_to(lineup.all())
    })?;
    let wrecks = [play.all(), prey(cx.pos(), play).picked(&answer)].concat();
    pieces::destroy(cx, play.card, &wrecks);
    Ok(())
}

fn invasions() -> Vec<Card> {
    let cards = [
        racial(
            643,
            (LETNEV, Set::Empire, 6),
            "L4 Disruptors",
            "In invasion combat you get the bonus of your race ability without paying for it.",
        )
        .with(AltersAbility)
        .modify::<FreeMunitions>(While::Held, |_, _, _, free| *free = true),
        racial(
            644,
            (SOL, Set::Shards, 5),
            "Spec Ops Training",
            "Each 1 that you roll in invasion combat is rolled once more.",
        )
        .modify::<Side>(While::Held, |_, by, side, it| {
            if side.planet.is_some() {
                it.add(by, CombatEffect::RerollsOnes);
            }
        }),
        racial(
            645,
            (NORR, Set::Both, 3),
            "Valkyrie Armor",
            "After each round of invasion combat, roll a die for each of your casualties. Your \
             opponent takes 1 more hit for each 10.",
        )
        .modify::<Side>(While::Held, |_, by, side, it| {
            if side.planet.is_some() {
                it.add(by, CombatEffect::Revenge { hits: 1, most: i32::MAX });
            }
        }),
        racial(
            646,
            (YIN, Set::Empire, 4),
            "Fanaticism",
            "You roll for conversion twice in each invasion combat.",
        )
        .with(AltersAbility)
        .modify::<Conversions>(While::Held, |_, _, _, dice| *dice = 2),
    ];
    cards.into_iter().map(|card| card.with(RemindsAt("invade"))).collect()
}
