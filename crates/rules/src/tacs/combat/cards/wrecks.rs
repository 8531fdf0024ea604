//! The action cards for ships that have been damaged or destroyed.

use custodian_engine::slot::SOURCE;

use crate::common::prelude::*;
use crate::common::targets::{self, active_system};
use crate::tacs::combat::damage::{self, AMOUNT, SHIP_DESTROYED, STRUCK};
use crate::tacs::combat::{hull, roster, targeting};
use crate::ti3::base::action_cards::card;

const DIRECT_HIT: CardId = CardId(220);
const EMERGENCY_REPAIRS: CardId = CardId(221);
const COURAGEOUS: CardId = CardId(347);

pub(super) fn install(rules: &mut Builder) {
    rules.card(chain_reaction());
    rules.revise_card(DIRECT_HIT, direct_hit);
    rules.revise_card(EMERGENCY_REPAIRS, emergency_repairs);
    rules.revise_card(COURAGEOUS, courageous);
}

fn on_damaging() -> Ability {
    Ability::play(window::SHIP_DAMAGED).when_theirs().when(targets::in_space_battle)
}

/// TACS-194
fn chain_reaction() -> Card {
    let summary = "After an enemy ship is damaged in your space battle: that damage is doubled.";
    let double = on_damaging()
        // The damage that it adds opens the window again.
        .when(|pos, play| !pos.is(SOURCE, play.card))
        .when(|pos, _| pos.get(STRUCK).is_some_and(|ship| pos.units.called(ship).is_some()))
        .does(|cx, play| {
            if let Some(ship) = roster::find(cx.pos(), cx.need(STRUCK)?) {
                damage::inflict(cx, play.card, ship.id, cx.need(AMOUNT)?);
            }
            Ok(())
        });
    card(1465, "Chain Reaction", summary)
        .ruling("It doubles one shot's damage, and only one may be played on a shot.")
        .copies(4)
        .ability(double)
}

/// TACS-202
fn direct_hit(card: Card) -> Card {
    let finish = on_damaging()
        .repeatable()
        .choosing("destroy which ship?", |pos, play| {
            let (_, enemies) = roster::sides(pos, play.player, active_system(pos));
            targets::stacks(pos, enemies.iter().filter(|ship| ship.damaged))
        })
        .does(|cx, play| {
            damage::destroy(cx, play.card, play.target()?);
            Ok(())
        });
    card.rewritten("After an enemy ship is damaged in your space battle: destroy it.")
        .ruling("Any enemy ship there that lacks a hit point may be chosen, whatever it has left.")
        .copies(2)
        .ability(finish)
}

fn patients(pos: Position, player: PlayerId, hex: Hex) -> Vec<UnitId> {
    let own = pos.units.at(hex).filter(|unit| unit.owner == player);
    pieces::ids(own.filter(|unit| unit.damaged && hull::has_one(pos, unit)))
}

/// TACS-203
fn emergency_repairs(card: Card) -> Card {
    let summary = "After a battle round: each of your ships and PDS in one system regains up to \
                   half its full hit points.";
    let repair = Ability::play(window::AFTER_ROUND)
        .when(targets::in_space_battle)
        .choosing("in which system?", |pos, play| {
            targets::system_where(pos, |hex| !patients(pos, play.player, hex).is_empty())
        })
        .does(|cx, play| {
            for unit in patients(cx.pos(), play.player, play.target()?) {
                damage::mend_half(cx, play.card, unit);
            }
            Ok(())
        });
    card.rewritten(summary)
        .ruling("Half is rounded down. Cannons come back with the hit points, the last lost first.")
        .ability(repair)
}

/// TACS-201
fn courageous(card: Card) -> Card {
    let summary = "After one of your ships is destroyed in a battle: it fires once more each \
                   cannon that worked in this round.";
    let last_stand = Ability::play(SHIP_DESTROYED)
        .when_mine()
        .when(|pos, _| targeting::has_last_salvo(pos))
        .does(|cx, play| targeting::last_salvo(cx, play.card));
    card.rewritten(summary)
        .ruling("They are aimed afresh and fired at once. Its ordinary shots still happen.")
        .ability(last_stand)
}
