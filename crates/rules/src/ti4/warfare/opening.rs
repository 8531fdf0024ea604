//! What needs no asking at the start of a space combat. The sides take turns, the attacker first.

use super::dice::Shots;
use super::hits::{self, Hits};
use super::round;
use crate::common::combat::{CombatEffect, Side, Volley, foe, sides};
use crate::ti4::prelude::*;

/// The first of a player's effects that has yet to resolve, and could now.
fn pending(pos: Position, player: PlayerId) -> Option<(CardId, CombatEffect)> {
    let (side, done) = (Side::of(pos, player), pos.get_all(slot::DONE));
    let ships = side.units(pos);
    side.profile(pos).0.into_iter().find_map(|(source, effect)| {
        let Citation::Card(card) = source else { return None };
        let applies = match effect {
            CombatEffect::Drafts | CombatEffect::OpeningStrike => true,
            CombatEffect::OpeningShots { units, .. } => {
                ships.iter().any(|it| units.contains(&it.kind))
            }
            CombatEffect::Overwhelms(least) => {
                count(ships.iter().filter(|it| it.kind != FIGHTER)) >= least
            }
            _ => false,
        };
        (applies && !done.as_chunks::<2>().0.contains(&[Item::Player(player), card.into()]))
            .then_some((card, effect))
    })
}

/// Resolves one effect, and comes back for the next.
pub fn next(cx: &mut Cx) -> Flow {
    let (pos, mut order) = (cx.pos(), sides(cx)?);
    if pos
        .get_all(slot::DONE)
        .as_chunks::<2>()
        .0
        .last()
        .is_some_and(|last| last[0] == Item::Player(order[0]))
    {
        order.reverse();
    }
    let next = order.into_iter().find_map(|player| Some((player, pending(pos, player)?)));
    let Some((player, (card, effect))) = next.filter(|_| round::both_remain(pos)) else {
        return Ok(());
    };
    let victim = foe(pos, player).unwrap_or(player);
    cx.push(slot::DONE, player.into());
    cx.push(slot::DONE, card.into());
    cx.repeat();
    if effect == CombatEffect::Drafts {
        return draft(cx, card, player);
    }
    cx.log(card, msg!("{} uses {}", player, card));
    match effect {
        CombatEffect::OpeningShots { units, ships } => {
            ambush(cx, card, (player, victim), units, ships)
        }
        CombatEffect::Overwhelms(_) => hits::give_up(cx, card, victim, 1, Some(FIGHTER)),
        _ => hits::strike(cx, card, player),
    }
}

/// The best ships of some types roll one die each, to which no bonus for combat rolls applies.
fn ambush(
    cx: &mut Cx,
    card: CardId,
    (player, victim): (PlayerId, PlayerId),
    kinds: &[UnitType],
    most: i32,
) -> Flow {
    let (pos, side) = (cx.pos(), Side::of(cx.pos(), player));
    let mut ships = side.units(pos);
    ships.retain(|ship| kinds.contains(&ship.kind));
    ships.arrange_by(|ship| unit_values(pos, player, ship.kind).combat);
    let best = ships.iter().zip(0..most).map(|(ship, _)| ship);
    let count = Shots::of(pos, (side, victim), Volley::Opening, best).roll(cx, card.into())?;
    hits::inflict(cx, &[Hits::new(player, victim, Volley::Opening, count)]);
    Ok(())
}

/// Ground forces stay where they are, and fight as ships until the combat ends (TI4-E25).
fn draft(cx: &mut Cx, card: CardId, player: PlayerId) -> Flow {
    let hex = cx.need(slot::SYSTEM)?;
    let troops = |pos: Position| {
        Lineup::of(pos, board::owned(pos, player, INFANTRY).filter(|it| it.system == hex))
    };
    let text = "Which of your ground forces join the space combat?";
    let prompt = Prompt::allocate(player, custodian_engine::CHOOSE, card, text);
    let answer = cx.ask(|pos| {
        let troops = troops(pos);
        prompt.clone().offering(troops.candidates()).suggesting_up_to(troops.all())
    })?;
    let drafted = troops(cx.pos()).picked(&answer);
    if !drafted.is_empty() {
        cx.log(
            card,
            msg!("{} sends {} into the space combat", player, pieces::listed(cx.pos(), &drafted)),
        );
        drafted.into_iter().for_each(|unit| cx.units.mark(unit, Marks::DRAFTED));
    }
    Ok(())
}
