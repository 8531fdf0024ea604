//! Voting: an outcome, and the planets that are exhausted for it.

use custodian_table::{Ballot, Slot};

use super::phase;
use crate::common::agenda;
use crate::common::voting::{self, Cast, Votes, VotingInfluence, Weight};
use crate::ti4::economy::transactions;
use crate::ti4::prelude::*;

/// One player's vote.
pub const BALLOT: Sequence = Sequence::unseen("cast-votes");

/// Those whose planets have been exhausted for their ballots.
pub const COUNTED: Slot<PlayerId> = Slot::new(119);

pub fn install(rules: &mut Builder) {
    rules.sequence(BALLOT, [Step::unseen("cast", |cx| ask(cx, cx.actor()?))]);
    // Nobody has a vote for nothing.
    rules.modify::<Weight>(rule("TI4-8"), |pos, _, &Weight { player }, votes| {
        *votes = votes_from(pos, player, &planets(pos, player));
    });
}

fn influence(pos: Position, planet: PlanetId) -> i32 {
    planet_values(pos, planet).influence
}

/// The planets that a player could exhaust for votes, the most influential first.
pub fn planets(pos: Position, player: PlayerId) -> Vec<PlanetId> {
    let counts = pos.value(&VotingInfluence { player }, voting::ready_influence(pos, player)) > 0;
    let mut planets: Vec<_> = pos.ready_planets(player).collect();
    planets.retain(|&planet| counts && influence(pos, planet) > 0);
    planets.arrange_by(|&planet| -influence(pos, planet));
    planets
}

fn votes_from(pos: Position, player: PlayerId, planets: &[PlanetId]) -> i32 {
    pos.value(&Votes { player }, planets.iter().map(|&planet| influence(pos, planet)).sum())
}

/// Calls a [`BALLOT`] for each player in turn, unless a card has settled the matter.
pub fn next_voter(cx: &mut Cx) -> Flow {
    if phase::is_settled(cx.pos()) {
        return Ok(());
    }
    if !cx.tracks(Level::Empires) {
        return voting::hear_verdict(cx);
    }
    let Some(voter) = cx.next_of(voting::order) else { return Ok(()) };
    match cx.pos().permits(&Cast { player: voter }) {
        Ok(()) => cx.call(BALLOT.by(voter)),
        Err(block) => cx.log_detail(block.rule, msg!("{} may not vote", voter)),
    }
    Ok(())
}

/// Has a player vote or abstain. One with no votes is not asked.
fn ask(cx: &mut Cx, voter: PlayerId) -> Flow {
    let Some((card, agenda)) = agenda::current(cx.pos()) else { return Ok(()) };
    let mut choice = Vec::new();
    if voting::votes(cx.pos(), voter) > 0 {
        choice = voting::choice_in(&cx.ask(|pos| {
            let text = msg!("{}: you have {} vote{s}", card, voting::votes(pos, voter));
            transactions::beside(pos, agenda.vote.prompt(pos, voter, question::VOTE, text, true))
        })?);
    }
    if choice == [question::TRANSACTION.item()] {
        cx.call(transactions::TRANSACTION.by(voter));
        cx.repeat();
        return Ok(());
    }
    let mut spent = Vec::new();
    if !choice.is_empty() {
        spent = cx.ask(|pos| which_planets(pos, voter, &choice))?.all();
    }
    cast(cx, voter, choice, spent);
    Ok(())
}

/// Half of the votes are suggested while another agenda is to come, and all on the last.
fn which_planets(pos: Position, voter: PlayerId, choice: &[Item]) -> Prompt {
    let (planets, all) = (planets(pos, voter), voting::ready_influence(pos, voter));
    let wanted = if phase::is_second(pos) { all } else { (all + 1) / 2 };
    let none = Block::new(rule("TI4-E10"), "To vote, exhaust at least 1 planet");
    let votes = Limit { most: Some(all), ..Limit::at_least(count(planets.first()), none) }
        .shown_as("Votes")
        .weighing(planets.iter().map(|&it| (it.into(), influence(pos, it))));
    let candidate =
        |&it: &PlanetId| Candidate::new(it).noting(msg!("{} vote{s}", influence(pos, it)));
    let text = msg!("Exhaust planets for your vote: {}", voting::named(choice));
    Prompt::allocate(voter, question::VOTE_WITH, rule("TI4-8"), text)
        .offering(planets.iter().map(candidate))
        .within(votes)
        .suggesting(Answer::list(enough_for(pos, &planets, wanted)))
}

/// Those of some planets that make at least so many votes with the least to spare, or else all.
fn enough_for(pos: Position, planets: &[PlanetId], votes: i32) -> Vec<PlanetId> {
    let mut ways = vec![(0, Vec::new())];
    for &planet in planets {
        for (sum, mut way) in ways.clone() {
            let sum = sum + influence(pos, planet);
            if ways.iter().all(|known| known.0 != sum) {
                way.push(planet);
                ways.push((sum, way));
            }
        }
    }
    let best = ways.into_iter().filter(|way| way.0 >= votes).min_by_key(|way| way.0);
    best.map_or_else(|| planets.to_vec(), |way| way.1)
}

/// Exhausts planets and records their votes. No choice, or no votes, is to abstain (TI4-E10).
pub fn cast(cx: &mut Cx, voter: PlayerId, choice: Vec<Item>, planets: Vec<PlanetId>) {
    let votes = if choice.is_empty() { 0 } else { votes_from(cx.pos(), voter, &planets) };
    cx.ballots.retain(|ballot| ballot.voter != voter);
    cx.push(COUNTED, voter);
    if votes < 1 {
        cx.ballots.push(Ballot { voter, choice: Vec::new(), votes: 0 });
        return cx.log(rule("TI4-8"), msg!("{} abstains", voter));
    }
    planets.iter().for_each(|&planet| payment::set_exhausted(cx, planet, true));
    let mut line = msg!("{} casts {} vote{s}: {}", voter, votes, voting::named(&choice));
    if !planets.is_empty() {
        line = msg!("{} (with {})", line, Arg::list(planets));
    }
    cx.log(rule("TI4-8"), line);
    cx.ballots.push(Ballot { voter, choice, votes });
    cx.open(window::VOTE_CAST.about(voter));
}

/// Adds votes to the outcome that a card's player has voted for.
pub fn add_votes(cx: &mut Cx, play: &Play, votes: i32) -> Flow {
    let ballots = cx.ballots.iter_mut().filter(|ballot| ballot.voter == play.player);
    ballots.for_each(|ballot| ballot.votes += votes);
    cx.log(play.card, msg!("{} casts {} more vote{s}", play.player, votes));
    Ok(())
}

/// A vote that was taken aloud names no planets, so the fewest that cover it are exhausted.
pub(super) fn exhaust_for_entered_votes(cx: &mut Cx) {
    for Ballot { voter, choice, votes } in cx.ballots.clone() {
        if cx.is(COUNTED, voter) || !cx.tracks(Level::Empires) || choice.is_empty() {
            continue;
        }
        if votes < 1 {
            cx.ballots.retain(|ballot| ballot.voter != voter);
        }
        let spent = enough_for(cx.pos(), &planets(cx.pos(), voter), votes);
        planets::exhaust(cx, rule("TI4-8"), spent);
    }
}
