//! The action cards that put ships in zones, or clear their way.

use custodian_table::{Callsign, Order};

use crate::common::prelude::*;
use crate::common::setup::{Copies, SETUP};
use crate::common::targets::{self, active_system};
use crate::tacs::combat::deployment::{self, EntersAnywhere};
use crate::tacs::combat::manoeuvre::{self, MOVEMENT_STEP};
use crate::tacs::combat::{roster, zones};
use crate::ti3::base::action_cards::{action, card};
use crate::ti3::options::exploration::space_mines::{self, SPACE_MINE, SPACE_MINES};

const REDEPLOYMENT: CardId = CardId(1469);

pub(super) fn install(rules: &mut Builder) {
    [emergency_propulsion(), risky_attack(), redeployment()]
        .into_iter()
        .for_each(|it| rules.card(it));
    if rules.has(&SPACE_MINES) {
        rules.card(minesweepers());
    }
    let deal = Step::new(
        "redeployment",
        "Deal each player a Strategic Redeployment",
        rule("TACS-199"),
        deal,
    );
    rules.insert_after(SETUP, "secrets", deal.needing(Level::Board));
}

/// TACS-195
fn emergency_propulsion() -> Card {
    let summary = "In your movement step of a battle: one of your ships moves to any empty zone.";
    let jump = Ability::play(MOVEMENT_STEP)
        .when_mine()
        .choosing("which ship?", |pos, play| {
            items(roster::sides(pos, play.player, active_system(pos)).0.iter().map(Unit::callsign))
        })
        .choosing("to which zone?", |pos, play| {
            let (hex, ship): (_, Callsign) = (active_system(pos), play.get().unwrap_or_default());
            let is_empty = |zone: &&_| board::ships(pos, hex).all(|it| it.state.zone != **zone);
            items(zones::of(pos, hex).iter().filter(is_empty).map(|&zone| Order::Move(ship, zone)))
        })
        .does(|cx, play| {
            if let Order::Move(ship, zone) = play.target()? {
                manoeuvre::jump(cx, play.card, ship, zone);
            }
            Ok(())
        });
    card(1466, "Emergency Propulsion", summary)
        .ruling("It replaces that ship's move, and nothing blocks it. Empty means no ship at all.")
        .copies(2)
        .ability(jump)
}

/// TACS-196
fn minesweepers() -> Card {
    let sweep = Ability::play(window::ACTIVATED)
        .when_mine()
        .when(|pos, _| pos.tokens_of(SPACE_MINE).any(|it| it.place == active_system(pos).into()))
        .does(|cx, play| {
            space_mines::sweep(cx, play.player, cx.need(slot::SYSTEM)?);
            Ok(())
        });
    card(
        1467,
        "Minesweepers",
        "After you activate a system with a space mine: remove 1 mine there.",
    )
    .copies(2)
    .ability(sweep)
}

/// TACS-197
fn risky_attack() -> Card {
    let summary =
        "After you move ships into a system with an enemy fleet: they may be placed in any zones.";
    let charge = Ability::play(window::SHIPS_MOVED)
        .when_mine()
        .when(|pos, play| board::enemy_fleet(pos, play.player, active_system(pos)).is_some())
        .does(effects::for_the_action);
    card(1468, "Risky Attack", summary)
        .ability(charge)
        .modify::<EntersAnywhere>(While::Owned, |_, _, _, may| *may = true)
}

/// TACS-198. A note marks each player whose starting copy is still in the game.
fn redeployment() -> Card {
    let summary = "As an action: rearrange your ships in one system among the D zones.";
    let redeploy = action()
        .choosing("in which system?", |pos, play| {
            targets::system_where(pos, |hex| board::has_fleet(pos, play.player, hex))
        })
        .does(|cx, play| {
            deployment::rearrange(cx, play.card, play.player, play.target()?)?;
            if cx.note(play.card, play.player).is_some() && remove_one(&mut cx.in_play, &play.card)
            {
                cx.forget_note(play.card, play.player);
            }
            Ok(())
        });
    card(REDEPLOYMENT.0, "Strategic Redeployment", summary)
        .ruling(
            "Each player starts with a further copy, so the first that each plays leaves the game.",
        )
        .copies(5)
        .ability(redeploy)
        .modify::<Copies>(While::Always, |pos, _, it, copies| {
            if it.0 == Item::Card(REDEPLOYMENT) {
                *copies += count(pos.effects_of(REDEPLOYMENT, Face::Note));
            }
        })
}

/// TACS-199
fn deal(cx: &mut Cx) -> Flow {
    for player in cx.player_ids() {
        if cx.has_real_cards(player) {
            cx[player].add_unknown(deck::ACTION);
        } else {
            cx[player].add_to_hand(deck::ACTION, REDEPLOYMENT);
            cx.effects.push(Effect::note(REDEPLOYMENT, player, Until::Discarded));
        }
    }
    let line = msg!("Each player takes a {}", REDEPLOYMENT);
    match cx.mode.real_cards {
        true => cx.remind(rule("TACS-199"), line),
        false => cx.log(rule("TACS-199"), line),
    }
    Ok(())
}
