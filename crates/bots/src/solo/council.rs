//! How a bot votes (SOLO-R23 and SOLO-R24).

use custodian_rules::question::{ABSTAIN, AGAINST, FOR};
use custodian_rules::solo::question::LISTEN;
use custodian_rules::solo::{self, PERSON};
use custodian_rules::{council, sheet};
use custodian_table::{Answer, Item, PlanetId};

use super::mind::{Mind, yields};

pub fn prefer(mind: &mut Mind) -> Option<Answer> {
    let (pos, bot, is_odd) = (mind.pos, mind.bot, solo::die(mind.pos)? % 2 == 1);
    if mind.is_offered(FOR) {
        let outcome = if is_odd { FOR } else { AGAINST };
        return mind.answer(outcome, "SOLO-155", "An odd roll is For, and an even one Against");
    }
    if !mind.all::<PlanetId>().is_empty() {
        mind.left.retain(|item| item.get().is_some_and(|planet| pos.owner(planet) == Some(bot)));
        mind.nearest_home("SOLO-152");
        return mind
            .settle()
            .or_else(|| mind.answer(ABSTAIN, "SOLO-152", "No planet of its own can be elected"));
    }
    if solo::is_punishment(pos) {
        mind.left.retain(|&item| item != Item::Player(bot));
        let priority = if is_odd {
            "An odd roll names the person"
        } else {
            "An even roll names the other bot"
        };
        mind.narrow("SOLO-154", priority, &|player| ((PERSON == player) != is_odd).into());
    } else if mind.is_offered(bot) {
        return mind.answer(bot, "SOLO-153", "It elects itself to anything good");
    }
    mind.settle()
}

pub fn vote(mind: &mut Mind) -> Option<Answer> {
    let (pos, bot, die) = (mind.pos, mind.bot, solo::die(mind.pos)?);
    let is_first = council::voting_order(pos).first() == Some(&bot);
    if !is_first && die <= 4 {
        return mind.answer(
            LISTEN,
            "SOLO-159",
            "On 1 to 4 it casts no votes, unless it is paid to",
        );
    }
    let Some(outcome) = solo::preference(pos, bot) else { return Some(Answer::default()) };
    mind.stream.shuffle(&mut mind.left);
    if is_first {
        let (cited, reason, planets) = match die {
            ..=4 => ("SOLO-156", "First to vote, on 1 to 4: one planet at random", 1),
            5..=8 => ("SOLO-157", "First to vote, on 5 to 8: four planets at random", 4),
            _ => ("SOLO-158", "First to vote, on 9 or 10: every planet", usize::MAX),
        };
        mind.because(cited, reason);
        return Some(Answer::list(mind.left.iter().copied().take(planets)));
    }
    let (mut own, mut best) = (0, 0);
    for (choice, votes) in sheet::tally(pos) {
        if choice == [outcome] { own = votes } else { best = best.max(votes) }
    }
    let is_speaker = pos.speaker == bot;
    let (cited, reason) = match die {
        _ if is_speaker => ("SOLO-163", "As Speaker, on 5 to 10: enough to tie, if it can"),
        ..=8 => ("SOLO-160", "Second to vote, on 5 to 8: just enough to lead, if it can"),
        _ => ("SOLO-161", "Second to vote, on 9 or 10: every planet, if that takes the lead"),
    };
    mind.because(cited, reason);
    let least = fewest_for(mind, best - own + i32::from(!is_speaker));
    let all = |_| mind.left.clone();
    Some(Answer::list(
        if is_speaker || die <= 8 { least } else { least.map(all) }.unwrap_or_default(),
    ))
}

/// The planets with the smallest total that makes so many votes, and then the fewest of them.
fn fewest_for(mind: &Mind, votes: i32) -> Option<Vec<Item>> {
    let mut ways: Vec<(i32, Vec<Item>)> = vec![(0, Vec::new())];
    for planet in mind.all::<PlanetId>() {
        for (sum, mut way) in ways.clone() {
            let sum = sum + yields(mind.pos, planet).influence;
            way.push(planet.into());
            match ways.iter_mut().find(|known| known.0 == sum) {
                Some(known) if known.1.len() > way.len() => known.1 = way,
                Some(_) => {}
                None => ways.push((sum, way)),
            }
        }
    }
    ways.into_iter().filter(|way| way.0 >= votes).min_by_key(|way| way.0).map(|way| way.1)
}

/// For votes that have been bought (SOLO-R25).
pub fn cover(mind: &mut Mind) -> Option<Answer> {
    mind.stream.shuffle(&mut mind.left);
    fewest_for(mind, mind.prompt.limits.first()?.least?).map(Answer::list)
}

pub fn break_tie(mind: &mut Mind) -> Option<Answer> {
    match solo::preference(mind.pos, mind.bot).filter(|&outcome| mind.is_offered(outcome)) {
        Some(outcome) => {
            mind.answer(outcome, "SOLO-178", "It breaks the tie for the outcome that it prefers")
        }
        None => {
            mind.because("SOLO-178", "It prefers none of these, and breaks the tie at random");
            Some(crate::random::answer(mind.prompt, &mut mind.stream))
        }
    }
}
