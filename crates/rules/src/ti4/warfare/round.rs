//! What a combat in space and one on the ground have in common.

use custodian_table::Slot;

use super::hits::{self, Hits};
use super::{COMBAT_BEGINS, dice};
use crate::common::combat::{Salvo, Side, number_in, round, sides};
use crate::ti4::prelude::*;

/// Who rolls no dice in this round.
pub const JAMMED: Slot<PlayerId> = Slot::new(108);

/// Gives a frame the arguments of a combat.
pub fn between(frame: Frame, attacker: PlayerId, defender: PlayerId) -> Frame {
    frame.with(slot::ATTACKER, attacker).with(slot::DEFENDER, defender).with_all(wreck::TOLL, [])
}

/// Whether a player is fighting on a planet.
pub fn on_the_ground(pos: Position, play: &Play) -> bool {
    targets::is_fighting(pos, play) && pos.get(slot::PLANET).is_some()
}

/// Those of the two sides that still have units in the combat.
pub fn standing(pos: Position) -> Vec<PlayerId> {
    let sides = [slot::ATTACKER, slot::DEFENDER].into_iter().filter_map(|it| pos.get(it));
    sides.filter(|&player| !Side::of(pos, player).units(pos).is_empty()).collect()
}

pub fn both_remain(pos: Position) -> bool {
    standing(pos).len() == 2
}

/// The condition of whatever is of use only while the player's combat goes on.
pub fn goes_on(pos: Position, play: &Play) -> bool {
    targets::is_fighting(pos, play) && both_remain(pos)
}

pub fn start(cx: &mut Cx) -> Flow {
    cx.open(COMBAT_BEGINS.about(cx.need(slot::ATTACKER)?));
    Ok(())
}

/// Opens the next round, or else goes to the end. Says which.
pub fn begin(cx: &mut Cx) -> Flow<bool> {
    if !both_remain(cx.pos()) {
        cx.jump("end");
        return Ok(false);
    }
    let number = cx.need(slot::ROUND)? + 1;
    cx.set(slot::ROUND, number);
    sides(cx)?.into_iter().for_each(|player| round::mend(cx, player));
    cx.open(window::BEFORE_ROUND.open());
    Ok(true)
}

/// The attacker rolls and rerolls, and then the defender.
pub fn roll(cx: &mut Cx) -> Flow {
    let both = sides(cx)?;
    let rollers = |pos: Position| if both_remain(pos) { both.to_vec() } else { Vec::new() };
    if let Some(player) = cx.next_of(rollers).filter(|&player| !cx.is(JAMMED, player)) {
        let mut salvos = Salvo::all(cx);
        salvos.extend(dice::roll_round(cx, Side::of(cx.pos(), player))?);
        dice::lay_out(cx, salvos);
        cx.open(window::DICE_ROLLED.about(player));
    }
    Ok(())
}

pub fn casualties(cx: &mut Cx) -> Flow {
    let (pos, [attacker, defender]) = (cx.pos(), sides(cx)?);
    if Salvo::all(&pos).is_empty() {
        return Ok(());
    }
    let volley = Side::of(pos, attacker).volley();
    let rolled = |player: PlayerId| round::worth(pos, player, Salvo::of(&pos, player));
    let [on_attacker, on_defender] =
        [(defender, attacker), (attacker, defender)].map(|(by, victim)| {
            let answer = Side::of(pos, by).profile(pos).total(number_in!(Retaliates));
            let count = rolled(by) + if rolled(victim) > 0 { answer } else { 0 };
            Hits { aimed: round::aimed(pos, by), ..Hits::new(by, victim, volley, count) }
        });
    let scores = msg!(
        "{} scores {} hit{s}, {} scores {}",
        attacker,
        on_defender.count,
        defender,
        on_attacker.count
    );
    cx.log(volley.rule(), msg!("Round {}: {}", cx.need(slot::ROUND)?, scores));
    hits::inflict(cx, &[on_attacker, on_defender]);
    Ok(())
}

pub fn after(cx: &mut Cx) -> Flow {
    cx.open(window::AFTER_ROUND.open());
    Ok(())
}

pub fn next(cx: &mut Cx) -> Flow {
    cx.expire(Until::CombatRoundEnds);
    cx.set_all(slot::SALVOS, []);
    cx.set_all(JAMMED, []);
    cx.jump("round");
    Ok(())
}

/// Lets cards react to the outcome.
pub fn end(cx: &mut Cx, cited: Citation, place: Item, winner: Option<PlayerId>) -> Flow {
    let line = match winner {
        Some(player) => msg!("{} wins the combat at {}", player, place),
        None => msg!("The combat at {} ends in a draw", place),
    };
    cx.log(cited, line);
    cx.open(window::AFTER_COMBAT.about(cx.need(slot::ATTACKER)?).with_all(slot::WINNER, winner));
    Ok(())
}

/// Ends what lasted for the combat.
pub fn close(cx: &mut Cx) -> Flow {
    cx.expire(Until::CombatEnds);
    Ok(())
}

/// The only side that has units left.
pub fn survivor(pos: Position) -> Option<PlayerId> {
    match standing(pos)[..] {
        [only] => Some(only),
        _ => None,
    }
}

/// An ability for the winner of a combat.
pub fn has_won(pos: Position, play: &Play) -> bool {
    pos.is(slot::WINNER, play.player)
}
