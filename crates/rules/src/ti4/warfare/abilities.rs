//! The faction abilities of movement and combat.

use super::movement::has_alpha_or_beta;
use super::tactical_action::is_approached;
use super::{COMBAT_BEGINS, hits, retreat, round};
use crate::common::board::GateIsHome;
use crate::common::cards::ability;
use crate::common::combat::{self, Bonus, CombatEffect, Side};
use crate::common::limits::FleetLimit;
use crate::common::movement::{Crosses, Range};
use crate::common::paths::{AllWormholesJoined, JumpsFreely};
use crate::common::targets::Sanctuary;
use crate::ti4::custodians::Toll;
use crate::ti4::factions::*;
use crate::ti4::prelude::*;

pub const MUNITIONS_RESERVES: CardId = CardId(1605);
pub const FORESIGHT: CardId = CardId(1614);
pub const INDOCTRINATION: CardId = CardId(1618);
pub const DEVOTION: CardId = CardId(1619);

pub fn cards() -> Vec<Card> {
    [of_movement, in_space, on_planets].into_iter().flat_map(|cards| cards()).collect()
}

fn of_movement() -> Vec<Card> {
    vec![
        ability(
            LETNEV,
            1606,
            "Armada",
            "Each system may hold 2 more of your ships, fighters apart, than your fleet pool has \
             tokens.",
        )
        .modify::<FleetLimit>(While::Held, |_, _, _, limit| *limit = limit.map(|ships| ships + 2)),
        ability(
            MUAAT,
            1607,
            "Gashlai Physiology",
            "Your ships may move through supernovas, but not stop in them.",
        )
        .modify::<Crosses>(While::Held, |_, _, it, may| *may |= it.anomaly == Anomaly::Supernova),
        ability(
            CREUSS,
            1608,
            "Quantum Entanglement",
            "For you, every system with an alpha or beta wormhole adjoins every other. Nothing \
             can prevent this.",
        )
        .modify::<AllWormholesJoined>(While::Held, |_, _, _, joined| *joined = true)
        .modify::<JumpsFreely>(While::Held, |_, _, _, freely| *freely = true),
        ability(
            CREUSS,
            1609,
            "Slipstream",
            "In your tactical actions, a ship that begins in your home system, or in one with an \
             alpha or beta wormhole, moves 1 further.",
        )
        .modify::<Range>(While::Held, |pos, _, it, range| {
            *range += i32::from(
                pos[it.player].home == Some(it.origin) || has_alpha_or_beta(pos, it.origin),
            );
        }),
        ability(
            CREUSS,
            1610,
            "Creuss Gate",
            "The Creuss Gate takes your place on the map, and is not a home system. Your home \
             system lies off the map, behind its delta wormhole.",
        )
        .modify::<GateIsHome>(While::Held, |_, _, _, is_home| *is_home = false)
        .modify::<Sanctuary>(While::Held, |pos, _, it, is_home| {
            *is_home &= pos[it.player].home == Some(it.system)
        }),
        ability(
            NAALU,
            FORESIGHT.0,
            "Foresight",
            "After another player moves ships into a system that holds yours, you may put a token \
             from your strategy pool in an adjacent system without rival ships, and move your \
             ships there.",
        )
        .ability(
            Ability::may(While::Held, window::SHIPS_MOVED)
                .when(is_approached)
                .when(targets::has_strategy_counter)
                .when(|pos, play| {
                    board::enemy_fleet(pos, play.player, targets::active_system(pos)).is_some()
                })
                .choosing("to which system?", retreat::ways_out)
                .does(|cx, play| {
                    let to = play.target()?;
                    counters::spend(cx, play.player, Pool::Strategy, 1);
                    cx.set_counter(play.player, to, true);
                    cx.call(limits::ENFORCE.call());
                    retreat::withdraw(cx, play.card.into(), play.player, to)
                }),
        ),
    ]
}

/// An ability that costs one of the player's cruisers or destroyers in a space combat.
pub(super) fn sacrifice(window: Window) -> Ability {
    let ability =
        Ability::may(While::Held, window).when(targets::in_space_battle).when(round::goes_on);
    ability.choosing("destroy which of your ships?", |pos, play| {
        let fleet = board::fleet(pos, play.player, targets::active_system(pos));
        targets::stacks(pos, fleet.filter(|ship| matches!(ship.kind, DESTROYER | CRUISER)))
    })
}

fn in_space() -> Vec<Card> {
    vec![
        ability(
            LETNEV,
            MUNITIONS_RESERVES.0,
            "Munitions Reserves",
            "As a round of space combat begins, you may pay 2 trade goods to reroll any of your \
             combat dice in it.",
        )
        .ruling("Every miss is rerolled, and no hit.")
        .ability(
            Ability::may(While::Held, window::BEFORE_ROUND)
                .when(targets::in_space_battle)
                .when(round::goes_on)
                .when(|pos, play| pos[play.player].goods >= 2)
                .does(|cx, play| {
                    goods::lose(cx, play.card, play.player, 2);
                    effects::for_one_combat_round(cx, play)
                }),
        )
        .modify::<Side>(While::Owned, |_, by, _, it| it.add(by, CombatEffect::RerollsRound)),
        ability(
            MENTAK,
            1613,
            "Ambush",
            "As a space combat begins, up to 2 of your cruisers or destroyers there roll a die \
             each. Each that reaches its ship's combat value scores a hit.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| {
            it.add(by, CombatEffect::OpeningShots { units: &[CRUISER, DESTROYER], ships: 2 })
        }),
        ability(SARDAKK, 1615, "Unrelenting", "Your units add 1 to their combat rolls.")
            .modify::<Side>(While::Held, |_, by, _, it| it.add(by, Bonus::of(1).in_rounds())),
        ability(JOL_NAR, 1616, "Fragile", "Your units take 1 off their combat rolls.")
            .modify::<Side>(While::Held, |_, by, _, it| it.add(by, Bonus::of(-1).in_rounds())),
        ability(
            YIN,
            DEVOTION.0,
            "Devotion",
            "After each round of space combat, you may destroy one of your cruisers or destroyers \
             there. An opposing ship of your choice then takes 1 hit.",
        )
        .ability(sacrifice(window::AFTER_ROUND).does(|cx, play| {
            effects::destroy(cx, play)?;
            hits::strike(cx, play.card, play.player)
        })),
    ]
}

/// Makes an ability put the player's own structures in the place of those that fell with a planet.
pub(super) fn capturing(ability: Ability) -> Ability {
    fn spoils(pos: Position, play: &Play) -> [(i32, UnitType); 2] {
        [PDS, SPACE_DOCK].map(|kind| {
            let fallen = count(pos.get_all(slot::UNITS).into_iter().filter(|&it| it == kind));
            let there = pos
                .get(slot::PLANET)
                .map_or(0, |it| count(board::stationed(pos, play.player, it, kind)));
            ((fallen - there).min(pieces::spare(pos, play.player, kind)), kind)
        })
    }
    ability
        .when_mine()
        .when(|pos, play| spoils(pos, play).iter().any(|&(count, _)| count > 0))
        .does(|cx, play| {
            for spoil in spoils(cx.pos(), play) {
                pieces::place(cx, play.card, play.player, spoil, cx.need(slot::PLANET)?);
            }
            Ok(())
        })
}

fn on_planets() -> Vec<Card> {
    vec![
        ability(
            L1Z1X,
            1611,
            "Assimilate",
            "When you gain a planet, each PDS and space dock on it is replaced with one from your \
             reinforcements.",
        )
        .ability(capturing(Ability::must(While::Held, window::PLANET_GAINED))),
        ability(
            L1Z1X,
            1612,
            "Harrow",
            "At the end of each round of ground combat, your ships in the active system may \
             bombard the opposing ground forces there. A planetary shield prevents it.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::Harrows)),
        ability(WINNU, 1617, "Blood Ties", "You pay no influence to lift the custodians token.")
            .modify::<Toll>(While::Held, |_, _, _, toll| *toll -= 6),
        ability(
            YIN,
            INDOCTRINATION.0,
            "Indoctrination",
            "As a ground combat begins, you may pay 2 influence to replace 1 opposing infantry in \
             it with one of yours.",
        )
        .ability(
            Ability::may(While::Held, COMBAT_BEGINS)
                .when(round::on_the_ground)
                .when(|pos, play| convert(pos, play).is_some())
                .when(|pos, play| payment::available(pos, play.player, Currency::Influence) >= 2)
                .does(|cx, play| {
                    payment::pay(cx, play.card, play.player, Currency::Influence, 2)?;
                    pieces::lift(cx, play.card, convert(cx.pos(), play).as_slice());
                    pieces::place(
                        cx,
                        play.card,
                        play.player,
                        (1, INFANTRY),
                        cx.need(slot::PLANET)?,
                    );
                    Ok(())
                }),
        ),
    ]
}

fn convert(pos: Position, play: &Play) -> Option<UnitId> {
    let foe = combat::foe(pos, play.player)?;
    board::stationed(pos, foe, pos.get(slot::PLANET)?, INFANTRY).next().map(|unit| unit.id)
}
