//! The space battle.

use custodian_table::Kind;

use super::profile::number_in;
use super::{Bonus, Salvo, Side, Volley, dice, opening, retreat, sides, take_hits};
use crate::ti3::prelude::*;
use crate::ti3::trade;

pub const SPACE_BATTLE: Sequence =
    Sequence::new("space-battle", "Space battle").needing(Level::Board);

pub fn install(rules: &mut Builder) {
    rules.modify::<Side>(rule("TI3-D6.10"), |pos, by, side, profile| {
        if !side.attacking
            && pos.tile(side.system).is_some_and(|it| it.anomaly == Some(Anomaly::Nebula))
        {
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
            Step::new("roll", "Roll dice", rule("TI3-037"), roll),
            Step::unseen("brace", |cx| {
                cx.call(window::BEFORE_CASUALTIES.open());
                Ok(())
            }),
            Step::new("casualties", "Remove casualties", rule("TI3-040"), casualties),
            Step::new("retreat", "Retreat", rule("TI3-042"), end_round),
            Step::unseen("end", end).closing(),
        ],
    );
}

pub fn call(attacker: PlayerId, defender: PlayerId) -> Frame {
    let battle = SPACE_BATTLE.call().with(slot::ATTACKER, attacker).with(slot::DEFENDER, defender);
    battle.with(slot::ROUND, 0).with_all(slot::DONE, [])
}

fn begin(cx: &mut Cx) -> Flow {
    let ([attacker, defender], hex) = (sides(cx)?, cx.need(slot::SYSTEM)?);
    cx.log(rule("TI3-032"), msg!("Space battle in {}: {} attacks {}", hex, attacker, defender));
    trade::end(cx, rule("TI3-033"), attacker, defender);
    cx.call(window::BEFORE_BATTLE.about(attacker));
    Ok(())
}

fn both_remain(cx: &Cx) -> Flow<bool> {
    let hex = cx.need(slot::SYSTEM)?;
    Ok(sides(cx)?.iter().all(|&player| board::has_fleet(cx.pos(), player, hex)))
}

fn can_hit(pos: Position, player: PlayerId) -> bool {
    let side = Side::of(pos, player);
    let mut fleet = board::fleet(pos, player, side.system);
    fleet.any(|ship| dice::needs(pos, side, ship.kind, Volley::SpaceBattle) <= Kind::DIE_FACES)
}

fn begin_round(cx: &mut Cx) -> Flow {
    if !both_remain(cx)? {
        cx.jump("end");
        return Ok(());
    }
    let (sides @ [attacker, _], round) = (sides(cx)?, cx.need(slot::ROUND)? + 1);
    // The first round's modifiers pass, and its automatic hits may yet decide the battle.
    if round > 1 && !sides.iter().any(|&player| can_hit(cx.pos(), player)) {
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
    for (player, word) in sides(cx)?.into_iter().zip(["withdrawal", "retreat"]) {
        let text = msg!("Announce a {}? You still fight this round", Message::from(word));
        let answer = cx.ask(|pos| {
            let verdict = retreat::check(pos, player, hex);
            yes_or_no(player, question::RETREAT, rule("TI3-038"), text.clone(), verdict)
        })?;
        if said_yes(&answer) {
            cx.log(rule("TI3-038"), msg!("{} announces a {}", player, Message::from(word)));
            cx.set(slot::RETREATING, player);
            break;
        }
    }
    Ok(())
}

fn roll(cx: &mut Cx) -> Flow {
    let mut salvos = Vec::new();
    for player in sides(cx)? {
        let (pos, side) = (cx.pos(), Side::of(cx.pos(), player));
        let guns = dice::guns(pos, board::fleet(pos, player, side.system), Volley::SpaceBattle);
        salvos.extend(dice::roll(cx, side, Volley::SpaceBattle, &guns)?);
    }
    dice::lay_out(cx, Volley::SpaceBattle, salvos);
    Ok(())
}

/// The hits that a player stands to take in this round.
pub fn incoming(pos: Position, victim: PlayerId) -> i32 {
    let Some(foe) = super::foe(pos, victim) else { return 0 };
    let (theirs, own) = (Side::of(pos, foe).profile(pos), Side::of(pos, victim).profile(pos));
    let extra: i32 = theirs.amounts(number_in!(ExtraHits)).map(|(_, hits)| hits).sum();
    let cancelled: i32 = own.amounts(number_in!(CancelsHits)).map(|(_, hits)| hits).sum();
    (Salvo::hits_of(&pos, foe) + extra - cancelled).max(0)
}

fn casualties(cx: &mut Cx) -> Flow {
    let hits = sides(cx)?.map(|player| (player, incoming(cx.pos(), player)));
    let [(attacker, by_defender), (defender, by_attacker)] = hits;
    let scores =
        msg!("{} scores {} hit{s}, {} scores {}", attacker, by_attacker, defender, by_defender);
    cx.log(rule("TI3-040"), msg!("Round {}: {}", cx.need(slot::ROUND)?, scores));
    hits.into_iter().for_each(|(victim, hits)| take_hits(cx, victim, Volley::SpaceBattle, hits));
    Ok(())
}

fn end_round(cx: &mut Cx) -> Flow {
    if let Some(player) = cx.get(slot::RETREATING)
        && both_remain(cx)?
    {
        retreat::carry_out(cx, player, cx.need(slot::SYSTEM)?)?;
    }
    cx.set_all(slot::RETREATING, []);
    cx.set_all(slot::SALVOS, []);
    cx.expire(Until::CombatRoundEnds);
    cx.jump("round");
    Ok(())
}

fn end(cx: &mut Cx) -> Flow {
    let hex = cx.need(slot::SYSTEM)?;
    let line = match board::ships(cx.pos(), hex).next() {
        Some(_) if both_remain(cx)? => msg!("The space battle in {} is over", hex),
        Some(ship) => msg!("{} wins the space battle in {}", ship.owner, hex),
        None => msg!("No ship survives the space battle in {}", hex),
    };
    cx.log(rule("TI3-046"), line);
    cx.expire(Until::CombatEnds);
    Ok(())
}
