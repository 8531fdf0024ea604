//! The action cards that are played in a tactical action.

use super::hits::{self, DOOMED, SUSTAINED};
use super::space_combat::DRAWN;
use super::{COMBAT_BEGINS, abilities, bombardment, dice, invasion, retreat, round};
use crate::common::board::Values;
use crate::common::cargo;
use crate::common::combat::{self, Bonus, CombatEffect, Salvo, Side, Volley, salvo};
use crate::common::movement::{PassesEnemies, Range};
use crate::common::paths::AllWormholesJoined;
use crate::ti4::prelude::*;
use crate::ti4::{adjacency, commodities};

pub fn cards() -> Vec<Card> {
    [of_movement, of_dice, of_hits, of_retreats, of_invasions]
        .into_iter()
        .flat_map(|cards| cards())
        .collect()
}

fn on_activating() -> Ability {
    Ability::play(window::ACTIVATED).when_mine()
}

/// For a side of a space combat that is not yet decided.
fn in_space(window: Window) -> Ability {
    Ability::play(window).when(targets::in_space_battle).when(round::goes_on)
}

fn of_movement() -> Vec<Card> {
    vec![
        action_card(
            1633,
            "Flank Speed",
            "After you activate a system: each of your ships moves 1 further in this tactical \
             action.",
        )
        .copies(4)
        .ability(on_activating().does(effects::for_the_action))
        .modify::<Range>(While::Owned, |_, _, _, range| *range += 1),
        action_card(
            1634,
            "In The Silence Of Space",
            "After you activate a system, choose a system: in this tactical action, your ships \
             that begin there may move through systems that hold other players' ships.",
        )
        .ability(
            on_activating()
                .choosing("from which system?", |pos, play| {
                    targets::system_where(pos, |hex| board::has_fleet(pos, play.player, hex))
                })
                .does(effects::for_the_action),
        )
        .modify::<PassesEnemies>(While::Owned, |_, by, it, passes| *passes |= by.names(it.origin)),
        action_card(
            1637,
            "Lost Star Chart",
            "After you activate a system: in this tactical action, every system with an alpha or \
             beta wormhole adjoins every other.",
        )
        .ability(on_activating().does(effects::for_the_action))
        .modify::<AllWormholesJoined>(While::InEffect, |_, _, _, joined| *joined = true),
        action_card(
            1545,
            "Upgrade",
            "After you activate a system that holds your ships: replace 1 of your cruisers there \
             with a dreadnought from your reinforcements.",
        )
        .ability(
            on_activating()
                .when(|pos, play| {
                    targets::has_here(pos, play, CRUISER)
                        && pieces::spare(pos, play.player, DREADNOUGHT) > 0
                })
                .does(|cx, play| {
                    let hex = cx.need(slot::SYSTEM)?;
                    let cruisers =
                        board::fleet(cx.pos(), play.player, hex).filter(|it| it.kind == CRUISER);
                    pieces::lift(cx, play.card, &pieces::first(1, cruisers));
                    pieces::place(cx, play.card, play.player, (1, DREADNOUGHT), hex);
                    Ok(())
                }),
        ),
        action_card(
            1630,
            "Experimental Battlestation",
            "After another player moves ships into a system in a tactical action: one of your \
             space docks in or adjacent to it fires 3 space cannon dice that hit on 5 at that \
             player's ships.",
        )
        .ruling("The dock fires together with your other space cannon.")
        .ability(
            Ability::play(window::SHIPS_MOVED)
                .when_theirs()
                .when(|pos, play| {
                    let hex = targets::active_system(pos);
                    let near = adjacency::in_or_beside(pos, play.player, hex);
                    pos.get(slot::SUBJECT).is_some_and(|mover| board::has_fleet(pos, mover, hex))
                        && board::owned(pos, play.player, SPACE_DOCK)
                            .any(|dock| near.contains(&dock.system))
                })
                .does(effects::for_the_action),
        )
        .modify::<Side>(While::Owned, |_, by, _, it| {
            it.add(by, CombatEffect::Battery { needs: 5, dice: 3 })
        }),
    ]
}

fn of_dice() -> Vec<Card> {
    vec![
        action_card(
            1631,
            "Fighter Prototype",
            "As the first round of a space combat begins: your fighters add 2 to their combat \
             rolls in that round.",
        )
        .ability(
            in_space(COMBAT_BEGINS)
                .when(|pos, play| targets::has_here(pos, play, FIGHTER))
                .does(effects::for_one_combat_round),
        )
        .modify::<Side>(While::Owned, |_, by, _, it| {
            it.add(by, Bonus::of(2).to(&[FIGHTER]).in_space_battles())
        }),
        action_card(
            1639,
            "Morale Boost",
            "As a round of combat begins: your units add 1 to their combat rolls in that round.",
        )
        .copies(4)
        .ability(
            Ability::play(window::BEFORE_ROUND)
                .when(round::goes_on)
                .does(effects::for_one_combat_round),
        )
        .modify::<Side>(While::Owned, |_, by, _, it| it.add(by, Bonus::of(1).in_rounds())),
        action_card(
            1632,
            "Fire Team",
            "After your ground forces roll in a round of ground combat: reroll any of those dice.",
        )
        .ruling("Every miss is rerolled, and no hit.")
        .ability(
            Ability::play(window::DICE_ROLLED)
                .when_mine()
                .when(round::on_the_ground)
                .when(|pos, play| Salvo::of(&pos, play.player).any(|it| dice::misses(&it) > 0))
                .does(|cx, play| {
                    let mut salvos = Salvo::all(cx);
                    dice::reroll_misses(
                        cx,
                        Side::of(cx.pos(), play.player),
                        play.card.into(),
                        &mut salvos,
                    )?;
                    dice::lay_out(cx, salvos);
                    Ok(())
                }),
        ),
        action_card(
            1626,
            "Courageous to the End",
            "After one of your ships is destroyed in a space combat: roll 2 dice. For each that \
             reaches that ship's combat value, your opponent destroys a ship of their choice.",
        )
        .ruling(
            "Of several ships that are lost together, the one with the best combat value counts.",
        )
        .ability(
            Ability::play(wreck::UNITS_DESTROYED)
                .when_mine()
                .when(targets::in_space_battle)
                .when(|pos, play| round::standing(pos).iter().any(|&side| side != play.player))
                .does(avenge),
        ),
    ]
}

fn avenge(cx: &mut Cx, play: &Play) -> Flow {
    let value = |kind: &UnitType| unit_values(cx.pos(), play.player, *kind).combat;
    let best = cx.get_all(wreck::KINDS).into_iter().min_by_key(value);
    let Some((kind, victim)) = best.zip(combat::foe(cx.pos(), play.player)) else { return Ok(()) };
    let dice = Salvo::new(play.player, kind, value(&kind), 2);
    let struck = salvo::test(cx, &play.card.into(), "A last stand", dice)?;
    hits::give_up(cx, play.card, victim, struck, None)
}

/// The ships that have just sustained damage. One that is not lost anyway comes first.
fn stricken(pos: Position<'_>) -> Vec<&Unit> {
    let Some(victim) = pos.get(slot::SUBJECT) else { return Vec::new() };
    let profile = Side::of(pos, victim).profile(pos);
    let is_open =
        |it: &&Unit| it.marks.has(SUSTAINED) && !profile.has(CombatEffect::Hardened(it.kind));
    let mut ships: Vec<&Unit> = pos.table.units.of(victim).filter(is_open).collect();
    ships.arrange_by(|ship| (ship.kind, ship.marks.has(DOOMED)));
    ships.dedup_by_key(|ship| ship.kind);
    ships
}

fn damaged(pos: Position, play: &Play) -> Vec<UnitId> {
    let there = pos.units.at(targets::active_system(pos));
    pieces::ids(there.filter(|unit| unit.owner == play.player && unit.damaged))
}

fn of_hits() -> Vec<Card> {
    vec![
        action_card(
            1627,
            "Direct Hit",
            "After another player's ship sustains damage from a hit by your units or abilities: \
             destroy that ship.",
        )
        .copies(4)
        .ability(
            Ability::play(window::SHIP_DAMAGED)
                .repeatable()
                .when(|pos, play| pos.is(wreck::SLAYER, play.player))
                .choosing("destroy which ship?", |pos, _| items(pieces::ids(stricken(pos))))
                .does(effects::destroy),
        )
        .with(combat::Reaction::Finishes),
        action_card(
            1629,
            "Emergency Repairs",
            "As a round of combat begins or ends: repair all your units in the active system.",
        )
        .ability(
            Ability::play(window::BEFORE_ROUND)
                .also(window::AFTER_ROUND)
                .when(|pos, play| !damaged(pos, play).is_empty())
                .does(|cx, play| {
                    pieces::repair(cx, play.card, &damaged(cx.pos(), play));
                    Ok(())
                }),
        ),
        action_card(
            1638,
            "Maneuvering Jets",
            "Before you assign the hits of another player's space cannon roll: cancel 1 of them.",
        )
        .copies(4)
        .ability(
            Ability::play(hits::SCORED)
                .when(hits::are_pending)
                .when(|pos, _| {
                    matches!(pos.get(slot::VOLLEY), Some(Volley::Cannon | Volley::Defence))
                })
                .does(|cx, _| hits::cancel(cx, 1)),
        ),
        action_card(
            1642,
            "Shields Holding",
            "Before you assign hits to your ships in a space combat: cancel up to 2 of them.",
        )
        .copies(4)
        .ability(
            Ability::play(hits::SCORED)
                .when(hits::are_pending)
                .when(targets::in_space_battle)
                .does(|cx, _| hits::cancel(cx, 2)),
        )
        .with(combat::Reaction::Cancels(2)),
        action_card(
            1641,
            "Salvage",
            "After you win a space combat: your opponent gives you all their commodities.",
        )
        .ability(
            Ability::play(window::AFTER_COMBAT)
                .when(round::has_won)
                .when(targets::in_space_battle)
                .when(|pos, play| {
                    combat::foe(pos, play.player).is_some_and(|it| pos[it].commodities > 0)
                })
                .does(|cx, play| {
                    let loser = combat::foe(cx.pos(), play.player).unwrap_or(play.player);
                    commodities::give(cx, play.card, loser, play.player, i32::MAX);
                    Ok(())
                }),
        ),
    ]
}

fn of_retreats() -> Vec<Card> {
    vec![
        action_card(
            1636,
            "Intercept",
            "After your opponent announces a retreat from a space combat: they cannot retreat in \
             this round.",
        )
        .ability(in_space(retreat::ANNOUNCED).when_theirs().does(|cx, _| {
            cx.set_all(slot::RETREATING, []);
            Ok(())
        })),
        action_card(
            1546,
            "Skilled Retreat",
            "As a round of space combat begins: move all your ships to an adjacent system without \
             rival ships, and put a command token from your reinforcements there. The combat is a \
             draw.",
        )
        .copies(4)
        .ability(
            in_space(window::BEFORE_ROUND).choosing("to which system?", retreat::ways_out).does(
                |cx, play| {
                    cx.set(DRAWN, true);
                    retreat::withdraw(cx, play.card.into(), play.player, play.target()?)?;
                    counters::place(cx, play.card, play.player, play.target()?)
                },
            ),
        ),
    ]
}

fn of_invasions() -> Vec<Card> {
    const SHELTERED: Bonus = Bonus { volleys: &[Volley::Bombardment], ..Bonus::of(-4) };
    vec![
        action_card(
            1625,
            "Bunker",
            "As an invasion begins: bombardment rolls against your planets have 4 taken off in it.",
        )
        .ability(
            Ability::play(invasion::BEGINS)
                .when(|pos, play| {
                    let threatened = pos
                        .get(slot::SUBJECT)
                        .map(|it| bombardment::targets(pos, it, targets::active_system(pos)));
                    threatened
                        .into_iter()
                        .flatten()
                        .any(|planet| pos.owner(planet) == Some(play.player))
                })
                .does(effects::for_the_action),
        )
        .modify::<Side>(While::Owned, |_, by, _, it| {
            it.add(by, CombatEffect::EnemyBonus(SHELTERED))
        }),
        action_card(
            1628,
            "Disable",
            "As an invasion begins in a system with other players' PDS: they have no planetary \
             shield and no space cannon in it.",
        )
        .ability(
            Ability::play(invasion::BEGINS)
                .when_mine()
                .when(|pos, play| {
                    let (player, hex) = (play.player, targets::active_system(pos));
                    let can_attack = board::has_fleet(pos, player, hex)
                        || cargo::loose_troops(pos, player, hex).next().is_some();
                    can_attack && pos.units.at(hex).any(|it| it.kind == PDS && it.owner != player)
                })
                .does(effects::for_the_action),
        )
        .modify::<Values>(While::InEffect, |_, by, it, values| {
            if it.kind == PDS && !by.is(it.player) {
                (values.shields, values.cannon_dice) = (false, 0);
            }
        }),
        action_card(
            1635,
            "Infiltrate",
            "When you gain control of a planet: each PDS and space dock on it is replaced with \
             one from your reinforcements.",
        )
        .ability(abilities::capturing(Ability::play(window::PLANET_GAINED))),
        action_card(
            1640,
            "Parley",
            "After another player lands on one of your planets: those units go back to the space \
             area.",
        )
        .ability(
            Ability::play(invasion::COMMITTED)
                .when(|pos, play| {
                    pos.get(slot::PLANET).is_some_and(|it| pos.owner(it) == Some(play.player))
                })
                .does(|cx, _| {
                    for kind in [INFANTRY, FIGHTER] {
                        invasion::take_off(
                            cx,
                            cx.need(slot::SUBJECT)?,
                            cx.need(slot::PLANET)?,
                            kind,
                        );
                    }
                    Ok(())
                }),
        ),
    ]
}
