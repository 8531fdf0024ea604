//! Casting and counting votes.

use custodian_table::{Ballot, Kind};

use super::prelude::*;
use super::{agenda, rotation};
use crate::question::{ABSTAIN, AGAINST, FOR};

/// What a vote decides.
#[derive(Clone, Copy, Debug)]
pub enum Vote {
    ForOrAgainst,
    Player,
    TwoPlayers,
    /// One of the planets on the map that pass the test.
    Planet(fn(Position, PlanetId) -> bool),
    /// Two such planets, of different owners.
    TwoPlanets(fn(Position, PlanetId) -> bool),
    Law,
    Colour,
    /// Anything else: what the vote is called, and the candidates.
    Among(&'static str, fn(Position) -> Vec<Item>),
}

query! {
    /// A player's votes.
    Votes { player } -> i32
}

query! {
    /// The influence that counts towards a player's votes: that of the ready planets.
    VotingInfluence { player } -> i32
}

query! {
    /// Voting on the present agenda.
    Cast { player }
}

query! {
    /// What a player's ballot weighs: the votes, with whatever is added to or taken from them
    /// after the minimum of 1. It is asked again once the ballot lies on the table.
    Weight { player } -> i32
}

query! {
    /// The order of voting. The player is the Speaker.
    VotingOrder { player } -> Vec<PlayerId>
}

query! {
    /// Who decides how a player votes.
    Caster { player } -> PlayerId
}

query! {
    /// The choice to which a player is bound. It is empty for one who is free.
    Pledge { player } -> Vec<Item>
}

query! {
    /// Standing for election. The player is the Speaker.
    Electable { player, choice: Item }
}

/// A colour of technology as a choice.
pub const fn colour_word(colour: Colour) -> Word {
    Word(colour.name())
}

impl Vote {
    pub const fn name(self) -> &'static str {
        match self {
            Self::ForOrAgainst => "For or against",
            Self::Player => "Elect a player",
            Self::TwoPlayers => "Elect two players",
            Self::Planet(_) => "Elect a planet",
            Self::TwoPlanets(_) => "Elect two planets",
            Self::Law => "Elect a law",
            Self::Colour => "Elect a colour of technology",
            Self::Among(name, _) => name,
        }
    }

    pub fn seats(self) -> i32 {
        if matches!(self, Self::TwoPlayers | Self::TwoPlanets(_)) { 2 } else { 1 }
    }

    /// What may be voted for. A vote names [`Vote::seats`] of these.
    pub fn candidates(self, pos: Position) -> Vec<Candidate> {
        let mut candidates: Vec<Candidate> = match self {
            Self::ForOrAgainst => [FOR, AGAINST].map(Candidate::word).into(),
            Self::Player | Self::TwoPlayers => {
                pos.clockwise_from(pos.speaker).into_iter().map(Candidate::new).collect()
            }
            Self::Planet(eligible) | Self::TwoPlanets(eligible) => {
                // Unless planets are tracked, only the players know which are eligible.
                let may_stand = |&planet: &_| !pos.tracks(Level::Empires) || eligible(pos, planet);
                pos.planets().filter(may_stand).map(Candidate::new).collect()
            }
            Self::Law => agenda::laws(pos).map(|law| Candidate::new(law.card)).collect(),
            Self::Among(_, find) => find(pos).into_iter().map(Candidate::new).collect(),
            Self::Colour => Colour::ALL.map(colour_word).map(Candidate::word).into(),
        };
        candidates
            .retain(|it| pos.permits(&Electable { player: pos.speaker, choice: it.item }).is_ok());
        candidates
    }

    pub fn can_be_held(self, pos: Position) -> bool {
        self.prompt(pos, pos.speaker, question::VOTE, msg!(""), false).has_answer()
    }

    pub fn prompt(
        self,
        pos: Position,
        player: PlayerId,
        question: Question,
        text: Message,
        may_abstain: bool,
    ) -> Prompt {
        let (candidates, seats) = (self.candidates(pos), self.seats());
        let cited = || rule("TI3-D11.8");
        let whole = Limit::exactly(seats, Block::new(cited(), self.name()))
            .counting(candidates.iter().map(|candidate| candidate.item))
            .weighing([(ABSTAIN.item(), seats)]);
        let kind = Kind::Pick { least: if may_abstain { 1 } else { seats }, most: seats };
        let mut prompt = Prompt::new(kind, player, question, rule("TI3-D11.7"), text)
            .offering(candidates)
            .or_words(may_abstain.then_some(ABSTAIN))
            .within(whole);
        if matches!(self, Self::TwoPlanets(_)) {
            for owner in pos.player_ids() {
                let block = Block::new(cited(), "The two planets must have different owners");
                prompt = prompt.within(Limit::at_most(1, block).counting(pos.planets_of(owner)));
            }
        }
        prompt
    }
}

/// The influence of a player's ready planets.
pub fn ready_influence(pos: Position, player: PlayerId) -> i32 {
    payment::from_planets(pos, player, Currency::Influence)
}

/// The influence of all a player's planets.
pub fn total_influence(pos: Position, player: PlayerId) -> i32 {
    pos.planets_of(player).map(|planet| planet_values(pos, planet).influence).sum()
}

pub fn votes(pos: Position, player: PlayerId) -> i32 {
    let influence = pos.value(&VotingInfluence { player }, ready_influence(pos, player));
    pos.value(&Weight { player }, pos.value(&Votes { player }, influence).max(1)).max(0)
}

/// Round the table, with the Speaker last.
pub fn order(pos: Position) -> Vec<PlayerId> {
    let usual = [rotation::after(pos, pos.speaker), vec![pos.speaker]].concat();
    pos.value(&VotingOrder { player: pos.speaker }, usual)
}

pub fn may_vote(pos: Position, player: PlayerId) -> bool {
    pos.permits(&Cast { player }).is_ok()
}

/// What a player has voted for. It is empty for one who has not.
pub fn choice_of(pos: Position<'_>, player: PlayerId) -> &[Item] {
    let ballot = pos.table.ballots.iter().find(|ballot| ballot.voter == player);
    ballot.map_or(&[], |ballot| &ballot.choice)
}

/// Brings the votes on a player's ballot up to date, and gives them.
pub fn recount(cx: &mut Cx, player: PlayerId) -> i32 {
    let votes = votes(cx.pos(), player);
    cx.ballots.iter_mut().filter(|it| it.voter == player).for_each(|it| it.votes = votes);
    votes
}

/// A question for one of the outcomes of the present agenda, if it can have any.
pub fn outcomes(pos: Position, player: PlayerId) -> Option<Prompt> {
    let vote = agenda::current(pos)?.1.vote;
    Some(vote.prompt(pos, player, question::NAME_OUTCOME, msg!(""), false))
        .filter(Prompt::has_answer)
}

/// Asks for one of the [`outcomes`].
pub fn name_outcome(
    cx: &mut Cx,
    player: PlayerId,
    rule: Citation,
    text: Message,
) -> Flow<Vec<Item>> {
    let nothing = || Prompt::pick(player, question::NAME_OUTCOME, rule.clone(), "").between(0, 0);
    let answer = cx.ask(|pos| Prompt {
        rule: rule.clone(),
        text: text.clone(),
        ..outcomes(pos, player).unwrap_or_else(nothing)
    })?;
    Ok(choice_in(&answer))
}

/// A choice in words.
pub fn named(choice: &[Item]) -> Arg {
    let words = [FOR, AGAINST].into_iter().chain(Colour::ALL.map(colour_word));
    let mut words = words.filter(|&word| choice == [word.item()]);
    words.next().map_or_else(|| Arg::List(choice.to_vec()), Arg::word)
}

/// The votes for each choice so far, the most first.
pub fn tally(pos: Position) -> Vec<(Vec<Item>, i32)> {
    let mut tally: Vec<(Vec<Item>, i32)> = Vec::new();
    for ballot in pos.ballots.iter().filter(|ballot| !ballot.choice.is_empty()) {
        match tally.iter_mut().find(|(choice, _)| *choice == ballot.choice) {
            Some((_, votes)) => *votes += ballot.votes,
            None => tally.push((ballot.choice.clone(), ballot.votes)),
        }
    }
    tally.arrange_by(|(_, votes)| -votes);
    tally
}

pub fn voted(pos: Position, player: PlayerId, word: Word) -> bool {
    choice_of(pos, player) == [word.item()]
}

pub fn choice_in(answer: &Answer) -> Vec<Item> {
    let mut choice: Vec<Item> = answer.all();
    choice.retain(|&item| item != ABSTAIN);
    choice.arrange();
    choice
}

pub fn next_voter(cx: &mut Cx) -> Flow {
    if !cx.tracks(Level::Empires) {
        return hear_verdict(cx);
    }
    let (Some((card, agenda)), Some(voter)) = (agenda::current(cx.pos()), cx.next_of(order)) else {
        return Ok(());
    };
    if let Err(block) = cx.pos().permits(&Cast { player: voter }) {
        cx.log_detail(block.rule, msg!("{} may not vote", voter));
        return Ok(());
    }
    let mut choice = cx.pos().value(&Pledge { player: voter }, Vec::new());
    if choice.is_empty() {
        choice = choice_in(&cx.ask(|pos| {
            let (caster, votes) = (pos.value(&Caster { player: voter }, voter), votes(pos, voter));
            let text = match caster == voter {
                true => msg!("{}: cast your {} vote{s}", card, votes),
                false => msg!("{}: cast the {} vote{s} of {}", card, votes, voter),
            };
            agenda.vote.prompt(pos, caster, question::VOTE, text, true)
        })?);
    }
    cx.ballots.retain(|ballot| ballot.voter != voter);
    cx.ballots.push(Ballot { voter, choice: choice.clone(), votes: 0 });
    let votes = recount(cx, voter);
    if choice.is_empty() {
        cx.log(rule("TI3-D11.7"), msg!("{} abstains", voter));
    } else {
        cx.log(rule("TI3-D11.7"), msg!("{} casts {} vote{s}: {}", voter, votes, named(&choice)));
        cx.call(window::VOTE_CAST.about(voter));
    }
    Ok(())
}

/// Without planets there are no vote totals, so the Speaker says how the vote went.
pub fn hear_verdict(cx: &mut Cx) -> Flow {
    let (Some((card, agenda)), voter) = (agenda::current(cx.pos()), cx.speaker) else {
        return Ok(());
    };
    let text = msg!("{}: what did the council decide?", card);
    let answer =
        cx.ask(|pos| agenda.vote.prompt(pos, voter, question::VERDICT, text.clone(), false))?;
    cx.ballots = vec![Ballot { voter, choice: choice_in(&answer), votes: 1 }];
    Ok(())
}

/// The choice with the most votes. The Speaker settles a tie, and a vote in which nobody voted.
pub fn decide(cx: &mut Cx, vote: Vote) -> Flow<Vec<Item>> {
    let (tally, speaker) = (tally(cx.pos()), cx.speaker);
    let most = tally.first().map(|&(_, votes)| votes).filter(|&votes| votes > 0);
    let tied: Vec<Vec<Item>> =
        tally.into_iter().filter(|&(_, votes)| Some(votes) == most).map(|(it, _)| it).collect();
    if let [winner] = &tied[..] {
        return Ok(winner.clone());
    }
    if vote.seats() > 1 && !tied.is_empty() {
        let text = "The vote is tied. Whose pair wins?";
        let backers = cx.ballots.iter().filter(|ballot| tied.contains(&ballot.choice));
        let backers =
            backers.map(|it| Candidate::new(it.voter).noting(msg!("{}", named(&it.choice))));
        let prompt =
            Prompt::pick(speaker, question::BREAK_TIE, rule("TI3-D11.8"), text).offering(backers);
        let backer = cx.ask(|_| prompt.clone())?.first();
        let ballot = cx.ballots.iter().find(|ballot| Some(ballot.voter) == backer);
        return Ok(ballot.map(|ballot| ballot.choice.clone()).unwrap_or_default());
    }
    let answer = cx.ask(|pos| {
        let text = msg!("The vote is tied. As Speaker, you decide");
        let mut prompt = vote.prompt(pos, speaker, question::BREAK_TIE, text, false);
        // What was tied may have left play during the vote.
        let is_tied = |candidate: &Candidate| tied.contains(&vec![candidate.item]);
        if prompt.candidates.iter().any(is_tied) {
            prompt.candidates.retain(is_tied);
        }
        prompt
    })?;
    Ok(choice_in(&answer))
}
