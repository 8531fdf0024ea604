//! The races' abilities. The sheets give them no names, so these are ours.

use super::super::strategy_cards::{DIPLOMACY, TECHNOLOGY, TRADE};
use super::{HACAN, JOL_NAR, L1Z1X, LETNEV, MENTAK, NAALU, NORR, SOL, XXCHA, YSSARIL};
use crate::common::board::Values;
use crate::common::cards::ability;
use crate::common::combat::{Bonus, CombatEffect, Side, dice, retreat};
use crate::common::hand::HandLimit;
use crate::common::limits::FleetLimit;
use crate::common::prelude::*;
use crate::common::status_phase::{CardsDue, CountersDue};
use crate::common::strategic_action::Following;
use crate::common::strategy_phase::Initiative;
use crate::common::targets;
use crate::common::{counters, hand};
use crate::ti3::trade::{Income, NeedsApproval, Withdraw};

query! {
    /// How many ground forces Sol's levy raises.
    Levy { player } -> i32
}

query! {
    /// Whether Letnev's munitions cost nothing in invasion combat.
    FreeMunitions { player } -> bool
}

query! {
    /// The card whose [`SPIED`] follows when the Yssaril look at a hand.
    Informer { player } -> Option<CardId>
}

/// The part of a card that has the hand's owner as its target.
pub const SPIED: Window = Window::new("spied", "After looking at a hand");

pub fn abilities() -> Vec<Card> {
    let races = [letnev, hacan, sol, l1z1x, mentak, naalu, norr, jol_nar, xxcha, yssaril];
    races.into_iter().flat_map(|abilities| abilities()).collect()
}

fn has_free_munitions(pos: Position, Side { player, planet, .. }: Side) -> bool {
    planet.is_some() && pos.value(&FreeMunitions { player }, false)
}

fn letnev() -> Vec<Card> {
    const ON_THE_GROUND: Bonus = Bonus::of(2).to(&[GROUND_FORCE]).in_invasions();
    vec![
        ability(
            LETNEV,
            60,
            "Letnev munitions",
            "Before any round of combat you may pay 2 trade goods. For that round your ships get \
             +1, or your ground forces +2.",
        )
        .ability(
            Ability::may(While::Held, window::BEFORE_ROUND)
                .when(targets::is_fighting)
                .when(|pos, play| !has_free_munitions(pos, Side::of(pos, play.player)))
                .when(|pos, play| payment::available(pos, play.player, Currency::Goods) >= 2)
                .does(|cx, play| {
                    payment::pay(cx, play.card, play.player, Currency::Goods, 2)?;
                    effects::for_one_combat_round(cx, play)
                }),
        )
        .modify::<Side>(While::Owned, |_, by, _, it| {
            it.add(by, Bonus::of(1).in_space_battles());
            it.add(by, ON_THE_GROUND);
        })
        .modify::<Side>(While::Held, |pos, by, &side, it| {
            if has_free_munitions(pos, side) {
                it.add(by, ON_THE_GROUND);
            }
        }),
        ability(
            LETNEV,
            61,
            "Letnev armada",
            "Your fleets may have 1 more ship than your fleet supply.",
        )
        .modify::<FleetLimit>(While::Held, |_, _, _, limit| *limit = limit.map(|it| it + 1)),
    ]
}

fn hacan() -> Vec<Card> {
    vec![
        ability(HACAN, 62, "Hacan free hand", "Your trade agreements need nobody's approval.")
            .modify::<NeedsApproval>(While::Held, |_, _, _, needed| *needed = false),
        ability(HACAN, 63, "Hacan brokers", "The Trade secondary costs you no strategy counter.")
            .modify::<Following>(While::Held, |_, _, it, terms| {
            terms.counters *= i32::from(it.card != TRADE)
        }),
        ability(
            HACAN,
            64,
            "Hacan profits",
            "When you collect on your trade agreements, gain 1 more trade good for each.",
        )
        .modify::<Income>(While::Held, |_, _, it, goods| *goods += it.agreements),
        ability(
            HACAN,
            65,
            "Hacan contracts",
            "Other players cannot end an agreement with you in the status phase. War and cards \
             still can.",
        )
        .forbid::<Withdraw>(
            While::Always,
            "That partner's agreements cannot be ended at will",
            |pos, by, it| by.card().is_some_and(|card| pos.has(it.partner, card)),
        ),
        ability(
            HACAN,
            66,
            "Hacan bazaar",
            "In the status phase you may trade action cards with other players.",
        )
        .ability(
            Ability::may(While::Held, window::STATUS_PHASE)
                .repeatable()
                // Real cards change hands on the table, and only their counts need correcting.
                .when(|pos, play| !pos.has_real_cards(play.player))
                .choosing("trade with whom?", |pos, play| {
                    targets::opponent_who(pos, play, |other| {
                        let asked = pos.effects_of(play.card, Face::Note).any(|it| it.names(other));
                        !asked && hand::size(pos, other) + hand::size(pos, play.player) > 0
                    })
                })
                .does(barter),
        ),
    ]
}

/// Each side lays out cards, and each may then walk away.
fn barter(cx: &mut Cx, play: &Play) -> Flow {
    let parties: [PlayerId; 2] = [play.player, play.target()?];
    cx.effects.push(Effect::note(play.card, play.player, Until::PhaseEnds).on(parties[1]));
    let mut offers: Vec<Vec<CardId>> = Vec::new();
    for party in parties {
        let text = match offers.first() {
            Some(theirs) => {
                msg!("{} offers {}. What do you offer?", play.player, Arg::list(theirs.clone()))
            }
            None => msg!("Which action cards do you offer?"),
        };
        let prompt = Prompt::pick(party, custodian_engine::CHOOSE, play.card, text).in_secret();
        offers.push(
            cx.ask(|pos| prompt.clone().among(hand::cards(pos, party)).between(0, i32::MAX))?.all(),
        );
    }
    let deals = || parties.into_iter().zip(offers.iter().zip(offers.iter().rev()));
    for (party, (given, received)) in deals() {
        let text = msg!("Give {} for {}?", Arg::list(given.clone()), Arg::list(received.clone()));
        let prompt =
            yes_or_no(party, custodian_engine::CONFIRM, play.card, text, Ok(())).in_secret();
        if given.is_empty() && received.is_empty() || !said_yes(&cx.ask(|_| prompt.clone())?) {
            cx.log(play.card, msg!("{} and {} make no trade", parties[0], parties[1]));
            return Ok(());
        }
    }
    for (party, (given, received)) in deals() {
        given.iter().for_each(|&card| _ = cx[party].take_from_hand(card));
        received.iter().for_each(|&card| cx[party].add_to_hand(deck::ACTION, card));
        cx.log(play.card, msg!("{} hands over {} action card{s}", party, count(given)));
    }
    parties.into_iter().try_for_each(|party| hand::enforce_limit(cx, party))
}

fn sol() -> Vec<Card> {
    vec![
        ability(
            SOL,
            67,
            "Sol levy",
            "As an action, spend 1 strategy counter to place 2 free ground forces on one of your \
             planets.",
        )
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(targets::has_strategy_counter)
                .choosing("on which planet?", targets::own_planet)
                .does(|cx, play| {
                    let (player, planet) = (play.player, play.target::<PlanetId>()?);
                    counters::spend(cx, player, Pool::Strategy, 1);
                    let raised = cx.pos().value(&Levy { player }, 2);
                    pieces::place(cx, play.card, player, (raised, GROUND_FORCE), planet);
                    Ok(())
                }),
        ),
        ability(SOL, 68, "Sol command", "Gain 1 more command counter in each status phase.")
            .modify::<CountersDue>(While::Held, |_, _, _, counters| *counters += 1),
    ]
}

fn l1z1x() -> Vec<Card> {
    vec![
        ability(L1Z1X, 69, "L1Z1X shipyards", "Your dreadnoughts cost 4.")
            .modify::<Values>(While::Held, |_, _, unit, values| {
                if unit.kind == DREADNOUGHT {
                    values.cost = 4;
                }
            })
            .with(RemindsAt("produce")),
        ability(L1Z1X, 70, "L1Z1X gunnery", "Your dreadnoughts get +1 in space battles.")
            .modify::<Side>(While::Held, |_, by, _, it| {
                it.add(by, Bonus::of(1).to(&[DREADNOUGHT]).in_space_battles())
            }),
        ability(
            L1Z1X,
            71,
            "L1Z1X assault",
            "Your ground forces get +1 in invasion combat when they attack.",
        )
        .modify::<Side>(While::Held, |_, by, side, it| {
            if side.attacking {
                it.add(by, Bonus::of(1).to(&[GROUND_FORCE]).in_invasions());
            }
        })
        .with(RemindsAt("invade")),
        ability(
            L1Z1X,
            72,
            "L1Z1X foresight",
            "You start with 1 more counter in your strategy pool.",
        )
        .ability(
            Ability::must(While::Held, window::GAME_BEGINS)
                .needing(Level::Turns)
                .does(|cx, play| extra_counter(cx, play, Pool::Strategy)),
        ),
    ]
}

fn extra_counter(cx: &mut Cx, play: &Play, pool: Pool) -> Flow {
    counters::gain_in(cx, play.card, play.player, pool, 1);
    Ok(())
}

fn mentak() -> Vec<Card> {
    vec![
        ability(MENTAK, 73, "Mentak fleet", "You start with 1 more counter in your fleet supply.")
            .ability(
                Ability::must(While::Held, window::GAME_BEGINS)
                    .needing(Level::Turns)
                    .does(|cx, play| extra_counter(cx, play, Pool::Fleet)),
            ),
        ability(
            MENTAK,
            74,
            "Mentak ambush",
            "Before each of your space battles, up to 2 of your cruisers or destroyers fire once. \
             Their casualties are removed at once.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| {
            it.add(by, CombatEffect::OpeningShots { units: &[CRUISER, DESTROYER], ships: 2 });
        }),
        ability(
            MENTAK,
            75,
            "Mentak piracy",
            "In the strategy phase you may take 1 trade good each from up to 2 players who have 3 \
             or more.",
        )
        .ability(piracy(window::STRATEGY_PHASE).does(plunder)),
    ]
}

/// Chooses the victims of the Mentak.
pub fn piracy(window: Window) -> Ability {
    Ability::may(While::Held, window).needing(Level::Empires).choosing_up_to(
        2,
        "from whom?",
        |pos, play| targets::opponent_who(pos, play, |it| pos[it].goods >= 3),
    )
}

pub fn plunder(cx: &mut Cx, play: &Play) -> Flow {
    play.all().into_iter().for_each(|victim| goods::take(cx, play.card, play.player, victim, 1));
    Ok(())
}

fn naalu() -> Vec<Card> {
    vec![
        ability(NAALU, 76, "Naalu telepathy", "Your initiative number is always 0.")
            .modify::<Initiative>(While::Held, |_, _, _, number| *number = 0),
        ability(
            NAALU,
            77,
            "Naalu evasion",
            "When attacked, your fleet may retreat before the space battle begins, to a system \
             that a retreat could reach.",
        )
        .ability(
            Ability::may(While::Held, window::ATTACKED)
                .when_mine()
                .choosing("retreat where?", |pos, play| {
                    items(retreat::all_refuges(pos, play.player, targets::active_system(pos)))
                })
                .does(|cx, play| {
                    retreat::escape(
                        cx,
                        play.card,
                        play.player,
                        cx.need(slot::SYSTEM)?,
                        play.target()?,
                    )
                }),
        ),
        ability(NAALU, 78, "Naalu fighters", "Your fighters get +1 in space battles.")
            .modify::<Side>(While::Held, |_, by, _, it| {
                it.add(by, Bonus::of(1).to(&[FIGHTER]).in_space_battles())
            }),
    ]
}

fn norr() -> Vec<Card> {
    vec![
        ability(NORR, 79, "N'orr ferocity", "You get +1 on every combat roll.")
            .modify::<Side>(While::Held, |_, by, _, it| it.add(by, Bonus::of(1))),
    ]
}

fn jol_nar() -> Vec<Card> {
    vec![
        ability(JOL_NAR, 80, "Jol-Nar frailty", "You get -1 on every combat roll.")
            .modify::<Side>(While::Held, |_, by, _, it| it.add(by, Bonus::of(-1))),
        ability(
            JOL_NAR,
            81,
            "Jol-Nar brilliance",
            "When you use the Technology secondary, you also get its primary.",
        )
        .modify::<Following>(While::Held, |_, _, it, terms| {
            terms.primary_too |= it.card == TECHNOLOGY
        }),
        ability(
            JOL_NAR,
            82,
            "Jol-Nar calculation",
            "You may spend 1 strategy counter to reroll one of your dice.",
        )
        .ruling("It is offered after your combat rolls, for a die that missed.")
        .ability(
            Ability::may(While::Held, window::DICE_ROLLED)
                .repeatable()
                .when(targets::has_strategy_counter)
                .choosing("reroll which unit's miss?", |pos, play| {
                    items(dice::worth_rerolling(pos, play.player, play.player))
                })
                .does(|cx, play| {
                    counters::spend(cx, play.player, Pool::Strategy, 1);
                    dice::reroll(cx, play, play.player, play.target()?)
                }),
        ),
    ]
}

fn xxcha() -> Vec<Card> {
    vec![
        ability(
            XXCHA,
            83,
            "Xxcha envoys",
            "In place of the Diplomacy secondary you may take its primary.",
        )
        .modify::<Following>(While::Held, |_, _, it, terms| {
            terms.primary_instead |= it.card == DIPLOMACY
        }),
        ability(
            XXCHA,
            84,
            "Xxcha veto",
            "When a political card has been read out, you may spend 1 strategy counter to discard \
             it. Another is drawn.",
        )
        .ability(
            Ability::may(While::Held, window::AGENDA_READ)
                .when(targets::has_strategy_counter)
                .does(|cx, play| {
                    counters::spend(cx, play.player, Pool::Strategy, 1);
                    effects::cancel(cx, play)
                }),
        )
        .needing(Level::Turns),
        ability(
            XXCHA,
            85,
            "Xxcha defences",
            "Your opponent gets -1 in the first round of each space battle and invasion combat \
             against you.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::EnemyFirstRound(-1))),
    ]
}

fn yssaril() -> Vec<Card> {
    vec![
        ability(
            YSSARIL,
            86,
            "Yssaril patience",
            "You may skip your turn without passing, but not twice running.",
        )
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(|pos, play| pos.note(play.card, play.player).is_none())
                .does(|cx, play| {
                    cx.effects.push(Effect::note(play.card, play.player, Until::PhaseEnds));
                    Ok(())
                }),
        )
        .ability(
            Ability::must(While::Held, window::TURN_ENDS)
                .when_mine()
                .when(|pos, play| !pos.is(slot::CARD, play.card))
                .does(|cx, play| {
                    cx.forget_note(play.card, play.player);
                    Ok(())
                }),
        )
        .needing(Level::Turns),
        ability(YSSARIL, 87, "Yssaril scheming", "Draw 1 more action card in each status phase.")
            .modify::<CardsDue>(While::Held, |_, _, _, cards| *cards += 1),
        ability(
            YSSARIL,
            88,
            "Yssaril hoard",
            "No limit ever applies to your hand of action cards.",
        )
        .modify::<HandLimit>(While::Held, |_, _, _, limit| *limit = None),
        ability(
            YSSARIL,
            89,
            "Yssaril spies",
            "Once in each strategy phase you may look at one player's action cards.",
        )
        .ability(
            Ability::may(While::Held, window::STRATEGY_PHASE)
                .choosing("whose cards?", |pos, play| {
                    // A real hand is simply shown, unless a card is to change hands.
                    let takes = pos.value(&Informer { player: play.player }, None).is_some();
                    targets::opponent_who(pos, play, |it| {
                        !hand::cards(pos, it).is_empty() || takes && hand::size(pos, it) > 0
                    })
                })
                .does(|cx, play| {
                    hand::show(cx, play.card, play.player, play.target()?);
                    if let Some(card) = cx.pos().value(&Informer { player: play.player }, None) {
                        cx.invoke(card, SPIED, play.player, &play.targets);
                    }
                    Ok(())
                }),
        ),
    ]
}
