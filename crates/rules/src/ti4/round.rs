//! The round, the order of play, and the moments of a turn.

use custodian_engine::{PlayOrder, ReactionOrder};
use custodian_table::Slot;

use super::prelude::*;
use crate::common::action_phase::{AGAIN, TURN};
use crate::common::round::end_action;

const CUT_SHORT: Slot<bool> = Slot::new(158);
/// The cards that have given another action in this turn.
const EXTENDED_BY: Slot<CardId> = Slot::new(159);

/// About the player, before the first action.
pub const TURN_BEGINS: Window = Window::new("turn-begins", "As a turn begins");
/// About the player, after each action, when [`grant_action`] may still give another.
pub const ACTED: Window = Window::new("acted", "After an action");

pub fn install(rules: &mut Builder) {
    rules.modify::<PlayOrder>(rule("TI4-43"), |pos, _, _, order| {
        if !matches!(pos.phase, Phase::Action | Phase::Status) {
            *order = pos.clockwise_from(pos.speaker);
        }
    });
    rules.modify::<ReactionOrder>(rule("TI4-1"), |pos, _, &ReactionOrder(last), order| {
        let place = |player| order.iter().position(|&it| Some(it) == player);
        let first = place(last).map(|at| at + 1).or(place(pos.get(slot::LAST_TURN)));
        order.rotate_left(first.unwrap_or(0));
    });
    let begin = Step::unseen("begin", |cx| {
        cx.set(AGAIN, false);
        cx.set(CUT_SHORT, false);
        cx.set_all(EXTENDED_BY, []);
        cx.open(TURN_BEGINS.about(cx.actor()?));
        Ok(())
    });
    rules.insert_before(TURN, "act", begin);
    rules.replace_step(TURN, Step::unseen("end", acted).closing());
    rules.insert_after(TURN, "end", Step::unseen("again", again).closing());
}

fn acted(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    end_action(cx);
    cx.set(AGAIN, false);
    cx.call(limits::ENFORCE.call());
    if !cx[player].passed && !is_cut_short(cx.pos()) {
        cx.open(ACTED.about(player));
    }
    Ok(())
}

fn again(cx: &mut Cx) -> Flow {
    if cx.is(AGAIN, true) {
        cx.jump("act");
    } else {
        cx.open(window::TURN_ENDS.about(cx.actor()?));
    }
    Ok(())
}

/// The condition of an ability in [`ACTED`] that gives one more action, once in a turn.
pub fn may_extend(pos: Position, play: &Play) -> bool {
    !pos.is(AGAIN, true) && !pos.is(EXTENDED_BY, play.card)
}

/// In [`ACTED`], lets the active player take one more action.
pub fn grant_action(cx: &mut Cx, play: &Play) -> Flow {
    cx.set(AGAIN, true);
    cx.push(EXTENDED_BY, play.card);
    Ok(())
}

/// From a resolving ability, ends the active player's turn at once.
pub fn end_turn(cx: &mut Cx) {
    cx.set(CUT_SHORT, true);
}

/// Whether a card has ended the turn. A tactical action then goes no further than its activation.
pub fn is_cut_short(pos: Position) -> bool {
    pos.is(CUT_SHORT, true)
}
