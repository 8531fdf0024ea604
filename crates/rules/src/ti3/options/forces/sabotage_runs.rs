//! Sabotage runs: fighters against a war sun, after every other effect before a battle.

use crate::common::combat::space_battle::{self, SPACE_BATTLE};
use crate::common::combat::{self, foe};
use crate::common::prelude::*;
use crate::ti3::MODULE as BASE;

const RULE: Citation = rule("TI3-120");

pub static SABOTAGE_RUNS: Module = Module {
    name: "sabotage-runs",
    title: "Sabotage Runs",
    summary: "Before a space battle, fighters may try a long shot at an enemy war sun.",
    rule: RULE,
    builds_on: &[&BASE],
    install,
};

pub fn install(rules: &mut Builder) {
    let runs = Step::new("sabotage", "Sabotage runs", RULE, next_side);
    rules.insert_after(SPACE_BATTLE, "opening", runs);
}

fn next_side(cx: &mut Cx) -> Flow {
    let (sides, hex) = (combat::sides(cx)?, cx.need(slot::SYSTEM)?);
    if !space_battle::both_remain(cx)? || !board::ships(cx.pos(), hex).any(|it| it.kind == WAR_SUN)
    {
        return Ok(());
    }
    let Some(player) = cx.next_of(|_| sides.into()) else { return Ok(()) };
    let ships = |pos: Position, owner: PlayerId, kind: UnitType| {
        let lineup = Lineup::of(pos, board::fleet(pos, owner, hex).filter(|it| it.kind == kind));
        lineup.cheapest_first(pos).0.into_iter().flat_map(|stack| stack.ids).collect::<Vec<_>>()
    };
    // No fighter flies two runs.
    let mut fighters = ships(cx.pos(), player, FIGHTER);
    for target in foe(cx.pos(), player).map(|foe| ships(cx.pos(), foe, WAR_SUN)).unwrap_or_default()
    {
        let text =
            msg!("How many fighters make a run at the {}?", cx.pos().lasting_name(target.into()));
        let kind = custodian_table::Kind::Number { least: 0, most: count(&fighters) };
        let prompt = Prompt::new(kind, player, custodian_engine::CHOOSE, RULE, text);
        let sent = cx.ask(|_| prompt.clone().suggesting(Answer::one(0)))?.first().unwrap_or(0);
        let wing: Vec<_> = (0..sent).filter_map(|_| fighters.pop()).collect();
        run(cx, player, wing, target)?;
    }
    Ok(())
}

/// These are not combat rolls, so nothing modifies them (TI3-D1.5).
fn run(cx: &mut Cx, player: PlayerId, mut wing: Vec<UnitId>, target: UnitId) -> Flow {
    if wing.is_empty() {
        return Ok(());
    }
    let faces =
        cx.roll(player, RULE, "The outer defences: a fighter gets through on 9", count(&wing))?;
    let through = count(faces.iter().filter(|&&face| face >= 9));
    cx.log(
        RULE,
        msg!("{} rolls {}, and gets {} fighter{s} through", player, Arg::list(faces), through),
    );
    for at in 0..through {
        let faces = cx.roll(player, RULE, "The inner defences: a 10 destroys the war sun", 1)?;
        cx.log(RULE, msg!("{} rolls {} at the inner defences", player, Arg::list(faces.clone())));
        if faces == [10] {
            pieces::destroy_by(cx, RULE, player, &[target]);
            // This fighter comes home, and so do those that had yet to roll.
            wing.drain(..usize::try_from(through - at).unwrap_or(0).min(wing.len()));
            break;
        }
    }
    pieces::destroy(cx, RULE, &wing);
    Ok(())
}
