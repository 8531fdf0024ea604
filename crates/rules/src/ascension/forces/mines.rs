//! The space mines of version 4.0: one to a system, set off before PDS fire.

use custodian_engine::CHOOSE;

use crate::common::combat::{Volley, hits};
use crate::common::limits::ENFORCE;
use crate::common::prelude::*;
use crate::common::production::Extras;
use crate::common::tactical_action::TACTICAL_ACTION;
use crate::ti3::options::exploration::space_mines::{
    MineRoll, Parries, SPACE_MINE, SPACE_MINES, greet_arrivals,
};
use crate::ti3::transfer_action::TRANSFER;

/// The hits that cancel one of a mine's.
const RANSOM: i32 = 2;

pub fn install(rules: &mut Builder) {
    if !rules.has(&SPACE_MINES) {
        return;
    }
    for action in [TACTICAL_ACTION, TRANSFER] {
        let step = Step::new("early-mines", "Space mines", rule("SA4-053"), greet_arrivals);
        rules.remove_step(action, "mines");
        rules.insert_after(action, "move", step.about::<MineRoll>());
    }
    rules.revise_card(SPACE_MINE, |card| {
        card.summary(
            "Each enemy ship that enters its system, fighters apart, is hit on a roll of 9 or 10, \
             before PDS fire. A hit may be cancelled by taking 2 on other such ships. The mine is \
             then removed. A system holds only one.",
        )
    });
    rules.modify::<Extras>(rule("SA4-054"), |pos, _, it, extras| {
        let is_clear = pos.tokens_at(it.system).all(|token| token.face != Some(SPACE_MINE));
        for mine in extras.iter_mut().filter(|extra| extra.card == SPACE_MINE) {
            mine.verdict = mine.verdict.clone().and(require(
                is_clear,
                rule("SA4-054"),
                "The system has a mine already",
            ));
        }
    });
    rules.insert_after(ENFORCE, "enforce", Step::unseen("mines", unstack).needing(Level::Board));
    rules.modify::<Parries>(rule("SA4-055"), |_, _, _, it| *it = Some(parry));
}

/// An agenda may have put a mine where one lay already.
fn unstack(cx: &mut Cx) -> Flow {
    let mines: Vec<_> = cx.tokens_of(SPACE_MINE).cloned().collect();
    for (at, mine) in mines.iter().enumerate() {
        if mines.iter().take(at).any(|other| other.place == mine.place) {
            cx.take_token(mine);
            cx.log(rule("SA4-054"), msg!("A second mine at {} is removed", mine.place));
        }
    }
    Ok(())
}

fn parry(cx: &mut Cx, mut hit: Vec<UnitId>) -> Flow<Vec<UnitId>> {
    let mut spared = Vec::new();
    while let Some(&Unit { owner, system, .. }) = hit.first().and_then(|&id| cx.units.get(id)) {
        let exempt = [&hit[..], &spared].concat();
        let escorts = |pos: Position| {
            let others =
                board::capital_ships(pos, owner, system).filter(|it| !exempt.contains(&it.id));
            others.copied().collect::<Vec<_>>()
        };
        let hull = |ship: &Unit| 1 + hits::sustains(cx.pos(), ship, Volley::Mine);
        if escorts(cx.pos()).iter().map(hull).sum::<i32>() < RANSOM {
            break;
        }
        let answer = cx.ask(|pos| {
            let struck = Lineup::of(pos, hit.iter().filter_map(|&id| pos.units.get(id)));
            let text = "Cancel the mine's hit on a ship, by taking 2 hits on others?";
            Prompt::pick(owner, CHOOSE, rule("SA4-055"), text).among(struck.tops()).or_pass()
        })?;
        let Some(saved) = answer.first() else { break };
        remove_one(&mut hit, &saved);
        spared.push(saved);
        let (doomed, _) = hits::share(cx, owner, (Volley::Mine, RANSOM), &escorts)?;
        hits::suffer(cx, rule("SA4-055"), owner, &doomed)?;
    }
    Ok(hit)
}
