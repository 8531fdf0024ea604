//! The space battle.

pub use super::round::incoming;
use super::{Bonus, Side, opening, retreat, round, sides};
use crate::common::hostility;
use crate::common::prelude::*;

pub const SPACE_BATTLE: Sequence =
    Sequence::new("space-battle", "Space battle").needing(Level::Board);

pub fn install(rules: &mut Builder) {
    rules.modify::<Side>(rule("TI3-D6.10"), |pos, by, side, profile| {
        if !side.attacking && pos.anomaly(side.system) == Some(Anomaly::Nebula) {
            profile.add(by, Bonus::of(1).in_space_battles());
        }
    });
    rules.sequence(
        SPACE_BATTLE,
        [
            Step::unseen("begin", begin),
            Step::new("opening", "Pre-combat effects", rule("TI3-034"), opening::next),
            Step::unseen("round", begin_round),
            Step::new("announce", "Announce retreats", rule("TI3-038"), announce),
            Step::new("roll", "Roll dice", rule("TI3-037"), round::roll),
            Step::unseen("brace", |cx| {
                cx.call(window::BEFORE_CASUALTIES.open());
                Ok(())
            }),
            Step::new("casualties", "Remove casualties", rule("TI3-040"), round::casualties),
            Step::unseen("avenge", round::avenge),
            Step::unseen("recover", round::recover),
            Step::new("retreat", "Retreat", rule("TI3-042"), end_round),
            Step::unseen("end", end).closing(),
        ],
    );
}

pub fn call(attacker: PlayerId, defender: PlayerId) -> Frame {
    let battle = SPACE_BATTLE.call().with(slot::ATTACKER, attacker).with(slot::DEFENDER, defender);
    battle
        .with(slot::ROUND, 0)
        .with_all(slot::DONE, [])
        .with_all(slot::MOURNERS, [])
        .with_all(slot::RETREATING, [])
        .with_all(wreck::TOLL, [])
}

fn begin(cx: &mut Cx) -> Flow {
    let ([attacker, defender], hex) = (sides(cx)?, cx.need(slot::SYSTEM)?);
    cx.log(rule("TI3-032"), msg!("Space battle in {}: {} attacks {}", hex, attacker, defender));
    hostility::end_by_attack(cx, rule("TI3-033"), attacker, defender);
    cx.call(window::BEFORE_BATTLE.about(attacker));
    Ok(())
}

pub fn both_remain(cx: &Cx) -> Flow<bool> {
    let hex = cx.need(slot::SYSTEM)?;
    Ok(sides(cx)?.iter().all(|&player| board::has_fleet(cx.pos(), player, hex)))
}

fn begin_round(cx: &mut Cx) -> Flow {
    if !both_remain(cx)? {
        cx.jump("end");
        return Ok(());
    }
    let (sides @ [attacker, _], round) = (sides(cx)?, cx.need(slot::ROUND)? + 1);
    sides.into_iter().for_each(|player| round::mend(cx, player));
    // The first round's modifiers pass, and its automatic hits may yet decide the battle.
    if round > 1 && round::is_stalemate(cx.pos(), sides) {
        cx.jump("end");
        return retreat::break_stalemate(cx, attacker, cx.need(slot::SYSTEM)?);
    }
    cx.set(slot::ROUND, round);
    cx.set_all(slot::DONE, []);
    cx.call(window::BEFORE_ROUND.open());
    Ok(())
}

fn announce(cx: &mut Cx) -> Flow {
    if !both_remain(cx)? {
        cx.jump("end");
        return Ok(());
    }
    let hex = cx.need(slot::SYSTEM)?;
    for player in sides(cx)? {
        if cx.get(slot::RETREATING).is_none() {
            retreat::announce(cx, player, hex)?;
        }
    }
    Ok(())
}

fn end_round(cx: &mut Cx) -> Flow {
    if let Some(player) = cx.get(slot::RETREATING)
        && both_remain(cx)?
    {
        retreat::carry_out(cx, player, cx.need(slot::SYSTEM)?)?;
    }
    cx.set_all(slot::RETREATING, []);
    cx.set_all(slot::REFUGE, []);
    cx.set_all(slot::SALVOS, []);
    cx.expire(Until::CombatRoundEnds);
    cx.jump("round");
    Ok(())
}

fn end(cx: &mut Cx) -> Flow {
    let hex = cx.need(slot::SYSTEM)?;
    let winner = board::ships(cx.pos(), hex).next().map(|ship| ship.owner);
    let (winner, line) = match winner {
        Some(_) if both_remain(cx)? => (None, msg!("The space battle in {} is over", hex)),
        Some(player) => (winner, msg!("{} wins the space battle in {}", player, hex)),
        None => (None, msg!("No ship survives the space battle in {}", hex)),
    };
    cx.log(rule("TI3-046"), line);
    cx.expire(Until::CombatEnds);
    cx.open(window::AFTER_COMBAT.about(cx.need(slot::ATTACKER)?).with_all(slot::WINNER, winner));
    Ok(())
}
