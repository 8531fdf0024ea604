//! The promissory notes that are played in a tactical action.

use custodian_engine::Holds;

use super::{COMBAT_BEGINS, invasion, round};
use crate::common::combat::{Bonus, CombatEffect, Side, WholeCombat};
use crate::common::movement::Depart;
use crate::common::research;
use crate::ti4::factions::{LETNEV, SAAR, SARDAKK, YIN};
use crate::ti4::note::{self, faction_note, give_back, note};
use crate::ti4::prelude::*;

/// The note goes back, and binds its owner for the rest of the action.
fn bind_owner(cx: &mut Cx, play: &Play) -> Flow {
    let owner = give_back(cx, play)?;
    cx.effects.push(Effect::new(play.card, Until::ActionEnds).of(owner));
    Ok(())
}

pub fn cards() -> Vec<Card> {
    vec![
        note(
            1620,
            "Ceasefire",
            "After its owner activates a system that holds your units, play it: the owner moves \
             no units into that system. It then goes back.",
        )
        .ability(
            note::play_on_owner(window::ACTIVATED)
                .when(|pos, play| board::has_units(pos, play.player, targets::active_system(pos)))
                .does(bind_owner),
        )
        .forbid::<Depart>(
            While::Owned,
            "A ceasefire keeps your units out",
            |pos, _, it| it.ship.system != targets::active_system(pos),
        ),
        faction_note(
            1621,
            LETNEV,
            "War Funding",
            "As a round of space combat begins, play it: its owner loses 2 trade goods, and you \
             may reroll any of your combat dice in that round. It then goes back.",
        )
        .ruling("Every miss is rerolled, and no hit.")
        .ability(
            note::play(window::BEFORE_ROUND)
                .when(targets::in_space_battle)
                .when(round::goes_on)
                .does(|cx, play| {
                    let owner = give_back(cx, play)?;
                    goods::lose(cx, play.card, owner, 2);
                    effects::for_one_combat_round(cx, play)
                }),
        )
        .modify::<Side>(While::Owned, |_, by, _, it| it.add(by, CombatEffect::RerollsRound)),
        faction_note(
            1622,
            SAAR,
            "Ragh's Call",
            "After you land on a planet, play it: all its owner's ground forces there go to \
             another planet that its owner controls. It then goes back.",
        )
        .ruling("You choose the planet.")
        .ability(
            note::play(invasion::COMMITTED)
                .when_mine()
                .choosing("to which planet do they go?", |pos, play| {
                    let (Some(owner), Some(from)) = (play.get(), pos.get(slot::PLANET)) else {
                        return Vec::new();
                    };
                    let is_there = board::stationed(pos, owner, from, INFANTRY).next().is_some();
                    let has_room = |to| pieces::room_on(pos, owner, to, INFANTRY) > 0;
                    items(
                        pos.planets_of(owner).filter(|&to| is_there && to != from && has_room(to)),
                    )
                })
                .does(|cx, play| {
                    let (owner, to) = (give_back(cx, play)?, play.target()?);
                    let troops = pieces::ids(board::stationed(
                        cx.pos(),
                        owner,
                        cx.need(slot::PLANET)?,
                        INFANTRY,
                    ));
                    troops.into_iter().for_each(|unit| pieces::set_down(cx, unit, to));
                    Ok(())
                }),
        ),
        faction_note(
            1623,
            SARDAKK,
            "Tekklar Legion",
            "As a ground combat begins, play it: your units add 1 to their combat rolls in it. If \
             its owner is your opponent, the owner's take 1 off. It then goes back.",
        )
        .with(WholeCombat)
        .ability(note::play(COMBAT_BEGINS).when(round::on_the_ground).when(round::goes_on).does(
            |cx, play| {
                give_back(cx, play)?;
                effects::for_the_battle(cx, play)
            },
        ))
        .modify::<Side>(While::InEffect, |_, by, side, it| {
            if by.is(side.player) || by.names(side.player) {
                it.add(by, Bonus::of(if by.is(side.player) { 1 } else { -1 }).in_rounds());
            }
        }),
        faction_note(
            1624,
            YIN,
            "Greyfire Mutagen",
            "After a system is activated, play it: its owner has no faction abilities or faction \
             technologies for that tactical action. It then goes back.",
        )
        .ruling("It is offered when its owner is the active player, or has units in the system.")
        .ability(
            note::play(window::ACTIVATED)
                .when(|pos, _| {
                    crate::ti4::factions::player_of(pos, YIN).is_some_and(|owner| {
                        pos.is(slot::SUBJECT, owner)
                            || board::has_units(pos, owner, targets::active_system(pos))
                    })
                })
                .does(bind_owner),
        )
        .modify::<Holds>(While::Owned, |pos, _, it, holds| {
            *holds &= pos.rules.card(it.card).deck != deck::ABILITY
                && research::racial(pos, it.card).is_none();
        }),
    ]
}
