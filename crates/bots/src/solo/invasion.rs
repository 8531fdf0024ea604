//! Where a bot bombards and lands (SOLO-R21).

use custodian_rules::sheet::{self, count};
use custodian_rules::solo;
use custodian_rules::unit::{FIGHTER, GROUND_FORCE as INFANTRY};
use custodian_table::{Answer, Arg, Arrange, Item, PlanetId};

use super::mind::{Mind, yields};

pub fn focus(mind: &mut Mind) -> Option<Answer> {
    mind.because("SOLO-142", "One of the defended planets gets the whole invasion");
    mind.settle()
}

/// Every ship fires at the invaded planet, or at another if that one cannot be bombarded.
pub fn bombard(mind: &mut Mind) -> Option<Answer> {
    let (pos, plan) = (mind.pos, solo::plan(mind.pos)?);
    let planet = mind.prompt.text.args.iter().find_map(|arg| match arg {
        Arg::Item(item) => item.get::<PlanetId>(),
        _ => None,
    });
    let focus = plan.focus.filter(|&focus| solo::could_bombard(pos, mind.bot, focus));
    if focus.is_some() && focus != planet {
        return Some(Answer::default());
    }
    if focus.is_none() && plan.focus.is_some() {
        mind.because("SOLO-143", "The invaded planet cannot be bombarded, so another is");
    }
    Some(mind.prompt.fill(mind.prompt.allowed().map(|it| (it.item, it.most))))
}

pub fn land(mind: &mut Mind) -> Option<Answer> {
    let (pos, bot, prompt) = (mind.pos, mind.bot, mind.prompt);
    let plan = solo::plan(pos)?;
    let landing = |planet| Item::Landing(INFANTRY, planet);
    let mut planets: Vec<PlanetId> = pos.planets_in(plan.target?).collect();
    planets.retain(|&planet| mind.is_offered(landing(planet)));
    mind.stream.shuffle(&mut planets);
    planets.arrange_by(|&planet| -yields(pos, planet).resources);
    let is_own = |planet| pos.owner(planet) == Some(bot);
    let mut answer = Answer::default();
    let Some(focus) = plan.focus.filter(|focus| planets.contains(focus)) else {
        let there = |planet| count(sheet::stationed(pos, bot, planet, INFANTRY));
        while let Some(&next) =
            planets.iter().min_by_key(|&&it| (there(it) + answer.amount(landing(it)), is_own(it)))
            && prompt.add_up_to(&mut answer, landing(next), 1) > 0
        {}
        if planets.len() > 1 {
            let reason = "Evenly: planets that it does not control first, then the most resources";
            mind.because("SOLO-107", reason);
        }
        return Some(answer);
    };
    prompt.add_up_to(&mut answer, landing(focus), 1);
    planets.retain(|&planet| planet != focus && !is_own(planet));
    if !planets.is_empty() && !plan.is_split {
        mind.because("SOLO-145", "One infantry takes each empty planet, and the rest invade");
        planets.iter().for_each(|&planet| _ = prompt.add_up_to(&mut answer, landing(planet), 1));
    }
    for kind in [INFANTRY, FIGHTER] {
        prompt.add_up_to(&mut answer, Item::Landing(kind, focus), i32::MAX);
    }
    Some(answer)
}
