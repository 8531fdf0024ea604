//! The random bot: any legal answer to any prompt.

use std::mem::discriminant;

use custodian_engine::Position;
use custodian_rules::question::{
    DEPLOY_SHIPS, LAND, LOAD, MANOEUVRE, MOVE_SHIPS, REDISTRIBUTE, SCUTTLE, TURN,
};
use custodian_table::{Answer, Candidate, Hex, Item, Kind, Limit, Prompt, Stream};

/// How often to start afresh when limits on both sides leave a half-built answer stuck.
const ATTEMPTS: usize = 64;

/// Most of the time, keeps the bot's forces on the board and brings them to its opponents'. Left
/// to pure chance it would scuttle its fleet and never reach the rules of combat.
pub fn lively(pos: Position, prompt: &Prompt, stream: &mut Stream) -> Option<Answer> {
    if stream.below(if prompt.question == SCUTTLE { 20 } else { 3 }) == 0 {
        return None;
    }
    let wishes = prompt.allowed().map(|candidate| (candidate.item, candidate.most));
    let answer = match prompt.question {
        MOVE_SHIPS | LOAD => prompt.fill(wishes),
        LAND | SCUTTLE | REDISTRIBUTE | DEPLOY_SHIPS | MANOEUVRE => prompt.suggestion.clone()?,
        TURN => {
            let ships = pos.units.of(prompt.player).filter(|unit| unit.in_space());
            let free = ships.filter(|ship| !pos.has_counter(prompt.player, ship.system));
            let in_reach = |hex: &Hex| free.clone().any(|ship| ship.system.touches(*hex));
            let mut near: Vec<Hex> =
                wishes.filter_map(|(item, _)| item.get()).filter(in_reach).collect();
            let foreign = || pos.units.iter().filter(|unit| unit.owner != prompt.player);
            stream.shuffle(&mut near);
            near.truncate(4);
            let gap = |hex: &Hex| foreign().map(|unit| unit.system.distance(*hex)).min();
            Answer::one(near.into_iter().min_by_key(gap)?)
        }
        _ => return None,
    };
    prompt.check(&answer).is_ok().then_some(answer)
}

pub fn answer(prompt: &Prompt, stream: &mut Stream) -> Answer {
    (0..ATTEMPTS)
        .map(|_| attempt(prompt, stream))
        .find(|answer| prompt.check(answer).is_ok())
        .or_else(|| prompt.suggestion.clone())
        .unwrap_or_default()
}

fn attempt(prompt: &Prompt, stream: &mut Stream) -> Answer {
    let mut answer = match prompt.kind {
        Kind::Number { least, most } | Kind::Die { least, most } => {
            Answer::one(between(least, most, stream))
        }
        Kind::Roll { dice } => Answer::list((0..dice).map(|_| between(1, Kind::DIE_FACES, stream))),
        Kind::Draw => Answer::list(shuffled_copies(prompt, stream).pop()),
        Kind::Order => Answer::list(shuffled_copies(prompt, stream)),
        Kind::Pick { least, most } => pick(prompt, between(least, most, stream), stream),
        Kind::Allocate | Kind::Assign => allocate(prompt, stream),
    };
    for limit in &prompt.limits {
        top_up(prompt, limit, &mut answer, stream);
    }
    answer
}

fn between(least: i32, most: i32, stream: &mut Stream) -> i32 {
    let choices = (least.abs_diff(most) as usize).saturating_add(1);
    least.saturating_add_unsigned(u32::try_from(stream.below(choices)).unwrap_or(0))
}

fn shuffled_copies(prompt: &Prompt, stream: &mut Stream) -> Vec<Item> {
    let mut copies: Vec<Item> = prompt
        .allowed()
        .flat_map(|candidate| (0..candidate.most).map(|_| candidate.item))
        .collect();
    stream.shuffle(&mut copies);
    copies
}

fn pick(prompt: &Prompt, count: i32, stream: &mut Stream) -> Answer {
    let mut answer = Answer::default();
    let mut open: Vec<Item> = prompt.allowed().map(|candidate| candidate.item).collect();
    while answer.total() < count {
        let Some(item) = choose_by_kind(&open, stream) else { break };
        if prompt.add_up_to(&mut answer, item, 1) == 0 {
            open.retain(|&other| other != item);
        }
    }
    answer
}

/// Chooses a kind of item first, so that a map full of systems does not drown a lone "pass".
fn choose_by_kind(items: &[Item], stream: &mut Stream) -> Option<Item> {
    let mut kinds = Vec::new();
    for kind in items.iter().map(discriminant) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    let kind = *stream.choose(&kinds)?;
    let alike: Vec<Item> =
        items.iter().copied().filter(|item| discriminant(item) == kind).collect();
    stream.choose(&alike).copied()
}

fn allocate(prompt: &Prompt, stream: &mut Stream) -> Answer {
    let mut candidates: Vec<&Candidate> = prompt.allowed().collect();
    stream.shuffle(&mut candidates);
    let wishes = candidates.iter().map(|it| (it.item, between(0, it.most, stream)));
    let wishes: Vec<(Item, i32)> = wishes.collect();
    let mut answer = prompt.fill(wishes.iter().copied());
    // One item can make room for another, as a carrier does for its cargo.
    for (item, wanted) in wishes {
        let missing = wanted - answer.amount(item);
        prompt.add_up_to(&mut answer, item, missing);
    }
    answer
}

/// Adds what counts towards a limit until its lower bound is reached, or nothing more fits.
fn top_up(prompt: &Prompt, limit: &Limit, answer: &mut Answer, stream: &mut Stream) {
    let mut open: Vec<Item> =
        limit.terms.iter().filter(|term| term.weight > 0).map(|term| term.item).collect();
    while !limit.is_reached_by(answer) {
        let Some(&item) = stream.choose(&open) else { return };
        if prompt.add_up_to(answer, item, 1) == 0 {
            open.retain(|&other| other != item);
        }
    }
}

#[cfg(test)]
mod tests {
    use custodian_table::{Block, PlayerId, Question, Word, rule};

    use super::*;

    const A: Item = Item::Number(1);
    const B: Item = Item::Number(2);
    const C: Item = Item::Number(3);

    fn asking(kind: Kind) -> Prompt {
        Prompt::new(kind, PlayerId(0), Question("test"), rule("chance"), "?")
    }

    fn offering_three(kind: Kind) -> Prompt {
        let blocked = Candidate::new(Word::NO).checked(Err(block()));
        asking(kind)
            .offering([A, B, C].map(|item| Candidate::new(item).up_to(4)))
            .offering([blocked])
    }

    fn block() -> Block {
        Block::new(rule("chance"), "No")
    }

    fn answers(prompt: &Prompt) -> impl Iterator<Item = Answer> {
        (0..400).map(|seed| answer(prompt, &mut Stream::new(seed, 0)))
    }

    #[test]
    fn every_kind_of_prompt_gets_varied_legal_answers() {
        let exactly_eleven = Limit::exactly(11, block()).weighing([(A, 2), (B, 5), (C, 4)]);
        for prompt in [
            asking(Kind::Number { least: -2, most: 5 }),
            asking(Kind::Roll { dice: 3 }),
            offering_three(Kind::Draw),
            offering_three(Kind::Order),
            offering_three(Kind::Pick { least: 2, most: 9 }),
            offering_three(Kind::Allocate).within(Limit::at_least(10, block()).counting([A, B, C])),
            offering_three(Kind::Assign).within(exactly_eleven),
        ] {
            let answers: Vec<Answer> = answers(&prompt).collect();
            for answer in &answers {
                assert_eq!(prompt.check(answer), Ok(()), "{:?}: {answer:?}", prompt.kind);
            }
            assert!(answers.iter().any(|answer| *answer != answers[0]), "{:?}", prompt.kind);
        }
    }

    #[test]
    fn cargo_is_taken_when_a_ship_makes_room_for_it() {
        let room = Limit::at_most(0, block()).weighing([(A, -2), (B, 1)]);
        let prompt = offering_three(Kind::Allocate).within(room);
        assert!(answers(&prompt).any(|answer| answer.amount(B) == 4));
    }

    #[test]
    fn many_systems_do_not_drown_a_word() {
        let systems = (0..37).map(|q| Hex { q, r: 0 });
        let prompt = asking(Kind::Pick { least: 1, most: 1 }).among(systems).or_pass();
        let passes = answers(&prompt).filter(|answer| answer.amount(Word::PASS) == 1).count();
        assert!((150..250).contains(&passes), "{passes} of 400");
    }
}
