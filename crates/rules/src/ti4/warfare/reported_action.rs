//! What the fourth edition adds to a move that is entered by its result: the custodians token, and
//! the cards that follow an activation or a combat.

use custodian_engine::slot::SPAN;
use custodian_table::{Key, Slot};

use super::{capacity, invasion, round, tactical_action};
use crate::common::combat::Side;
use crate::common::combat::invasion::INVASION;
use crate::common::reported_action::REPORTED_ACTION;
use crate::ti4::prelude::*;
use crate::ti4::round::is_cut_short;

/// Pairs of a system or planet and its defender, for each combat that the move began.
const FOUGHT: Slot<Item> = Slot::new(105);

pub fn install(rules: &mut Builder) {
    let cited = || rule("reported-moves");
    let mut insert = |anchor, step| rules.insert_before(REPORTED_ACTION, anchor, step);
    insert("arrive", Step::unseen("activated", activated));
    insert("arrive", Step::unseen("go-on", go_on));
    insert("land", Step::new("custodians", "The custodians token", cited(), invasion::custodians));
    insert("losses", Step::unseen("muster", muster));
    insert("battle", Step::unseen("outcomes", outcomes));
    rules.replace_step(REPORTED_ACTION, Step::unseen("invade", fight_on));
    let produce = Step::new("produce", "What was built", cited(), tactical_action::produce);
    rules.replace_step(REPORTED_ACTION, produce);
}

fn activated(cx: &mut Cx) -> Flow {
    capacity::unload(cx);
    cx.open(window::ACTIVATED.about(cx.actor()?));
    Ok(())
}

fn go_on(cx: &mut Cx) -> Flow {
    if is_cut_short(cx.pos()) {
        cx.leave();
    }
    Ok(())
}

fn muster(cx: &mut Cx) -> Flow {
    let (pos, player, hex) = (cx.pos(), cx.actor()?, cx.need(slot::SYSTEM)?);
    let mut fought: Vec<Item> = Vec::new();
    if let Some(defender) = board::enemy_fleet(pos, player, hex)
        && board::has_fleet(pos, player, hex)
    {
        fought.extend([Item::from(hex), defender.into()]);
    }
    for planet in invasion::contested(pos, player, hex) {
        fought.extend(pos.owner(planet).into_iter().flat_map(|it| [Item::from(planet), it.into()]));
    }
    cx.set_all(FOUGHT, fought);
    Ok(())
}

/// A combat that the losses have decided ends as any other does.
fn outcomes(cx: &mut Cx) -> Flow {
    let (attacker, system) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    for &[place, defender] in cx.get_all(FOUGHT).as_chunks().0 {
        let (planet, Some(defender)) = (place.get(), defender.get()) else { continue };
        let stands = |&player: &PlayerId| {
            !Side { player, system, planet, attacking: false }.units(cx.pos()).is_empty()
        };
        let left: Vec<PlayerId> = [attacker, defender].into_iter().filter(stands).collect();
        if left.len() < 2 {
            let window = round::between(window::AFTER_COMBAT.about(attacker), attacker, defender);
            cx.open(window.with_all(slot::PLANET, planet).with_all(slot::WINNER, left));
        }
    }
    Ok(())
}

fn fight_on(cx: &mut Cx) -> Flow {
    cx.call(INVASION.by(cx.actor()?).with(SPAN, Key::of("combat")));
    Ok(())
}
