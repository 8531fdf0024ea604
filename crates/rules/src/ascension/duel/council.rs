//! The council of a duel, where a die speaks for the rest of the galaxy.

use custodian_engine::CHOOSE;
use custodian_table::Kind;

use super::in_a_duel;
use crate::ascension::council::politics::{CallElection, VoiceVotes};
use crate::ascension::is_duel;
use crate::common::agenda::AGENDA;
use crate::common::prelude::*;
use crate::common::voting;
use crate::ti3::options::council::variant::assembly::SpeakerMayStay;

const RULE: Citation = rule("SA4-318");

pub fn install(rules: &mut Builder) {
    rules.modify::<VoiceVotes>(rule("SA4-322"), |pos, _, _, votes| in_a_duel(pos, votes, 3));
    rules.modify::<SpeakerMayStay>(rule("SA4-323"), |pos, _, _, stays| *stays |= is_duel(pos));
    rules.forbid::<CallElection>(
        rule("SA4-321"),
        "A duel has no election in round 1",
        |pos, _, _| is_duel(pos) && pos.round == 1,
    );
    rules.insert_after(
        AGENDA,
        "votes-cast",
        Step::unseen("outside-votes", outside_votes).needing(Level::Empires),
    );
}

/// The votes that a die adds to the Speaker's side. Less than 0 are for the other.
fn swing(face: i32, round: i32) -> i32 {
    let ladder = if round == 1 { [0, 1, 2, 3, 4] } else { [0, 1, 3, 6, 10] };
    let rung = |steps: i32| {
        usize::try_from(steps).ok().and_then(|at| ladder.get(at).copied()).unwrap_or(0)
    };
    rung(face - 6) - rung(5 - face)
}

fn add_votes(cx: &mut Cx, voter: PlayerId, votes: i32) {
    cx.ballots.iter_mut().filter(|it| it.voter == voter).for_each(|it| it.votes += votes);
}

/// Where the two agree, no die could change the outcome.
fn outside_votes(cx: &mut Cx) -> Flow {
    if !is_duel(cx.pos()) || voting::tally(cx.pos()).len() < 2 {
        return Ok(());
    }
    let (speaker, sides) = (cx.speaker, cx.clockwise_from(cx.speaker));
    let mut bought = Vec::new();
    for &player in &sides {
        let answer = cx.ask(|pos| {
            let kind = Kind::Number { least: 0, most: pos[player].goods };
            let text = "How many votes do you buy in secret, for 1 trade good each, before the \
                        die is rolled?";
            Prompt::new(kind, player, CHOOSE, RULE, text).suggesting(Answer::one(0)).under_seal()
        })?;
        bought.push((player, answer.first().unwrap_or(0)));
    }
    for (player, votes) in bought.into_iter().filter(|&(_, votes)| votes > 0) {
        cx[player].goods -= votes;
        add_votes(cx, player, votes);
        cx.log(RULE, msg!("{} buys {} vote{s}", player, votes));
    }
    let face =
        cx.roll(speaker, RULE, "Outside votes: high for the Speaker, low against", 1)?.iter().sum();
    let votes = swing(face, cx.round);
    let favoured = sides.get(usize::from(votes < 0)).copied().unwrap_or(speaker);
    add_votes(cx, favoured, votes.abs());
    cx.log(RULE, msg!("The die shows {}: {} outside vote{s} for {}", face, votes.abs(), favoured));
    Ok(())
}
