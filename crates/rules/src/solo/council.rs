//! A bot's vote, the offer that may buy it, and the offices that a bot cannot hold.

use custodian_engine::CHOOSE;
use custodian_table::{Ballot, Slot, Table};

use super::deliberation::{self, ONE_TO_TEN};
use super::question::{BOUGHT_VOTES, LISTEN, PREFERENCE, VOTES};
use super::{PERSON, deals, is_bot, take_over, trade};
use crate::common::agenda::{self, AGENDA};
use crate::common::voting;
use crate::ti4::council::agendas::{self, Unwelcome};
use crate::ti4::council::{ballot, phase};
use crate::ti4::prelude::*;

/// Pairs of a bot and the outcome that it prefers.
const PREFERENCES: Slot<Item> = Slot::new(143);

const LEAST_OFFER: i32 = 3;

/// SOLO-179.
const OFFICES: [CardId; 5] = [
    agendas::COMMITTEE_FORMATION,
    agendas::IMPERIAL_ARBITER,
    agendas::MINISTER_OF_PEACE,
    agendas::MINISTER_OF_POLICY,
    agendas::MINISTER_OF_WAR,
];

pub(super) fn install(rules: &mut Builder) {
    let open = Step::unseen("bots", |cx| {
        cx.set_all(PREFERENCES, []);
        Ok(())
    });
    rules.insert_before(AGENDA, "vote", open);
    rules.insert_before(ballot::BALLOT, "cast", Step::unseen("bot", vote));
    rules.insert_after(AGENDA, "votes-cast", Step::unseen("vote-buying", deals::strike));
    rules.insert_after(AGENDA, "resolve", Step::unseen("resign", resign));
}

/// Whether the agenda elects a player to something bad (SOLO-R23).
pub fn is_punishment(pos: Position) -> bool {
    agenda::current(pos)
        .is_some_and(|(card, _)| pos.rules.card(card).detail::<Unwelcome>().is_some())
}

/// The outcome that a bot prefers, once it has had its turn to vote.
pub fn preference(pos: Position, bot: PlayerId) -> Option<Item> {
    let pairs = pos.get_all(PREFERENCES);
    pairs
        .as_chunks()
        .0
        .iter()
        .rfind(|[voter, _]| *voter == Item::Player(bot))
        .map(|&[_, outcome]| outcome)
}

pub(super) fn prefer(table: &mut Table, bot: PlayerId, outcome: Item) {
    [bot.into(), outcome].into_iter().for_each(|item| table.push(PREFERENCES, item));
}

fn vote(cx: &mut Cx) -> Flow {
    let Some((_, agenda)) = agenda::current(cx.pos()) else { return Ok(()) };
    let Some(bot) = take_over(cx) else { return Ok(()) };
    deliberation::roll(cx, rule("SOLO-151"), bot, ONE_TO_TEN)?;
    let choice = voting::choice_in(
        &cx.ask(|pos| agenda.vote.prompt(pos, bot, PREFERENCE, msg!("Which outcome?"), true))?,
    );
    if let Some(&outcome) = choice.first() {
        prefer(cx, bot, outcome);
        cx.log(rule("SOLO-151"), msg!("{} prefers {}", bot, voting::named(&choice)));
    }
    let mut planets = ballot::planets(cx.pos(), bot);
    if phase::is_second(cx.pos()) {
        cx.explain(rule("SOLO-169"), msg!("On the second agenda it casts every vote that it has"));
    } else {
        let prompt = Prompt::allocate(bot, VOTES, rule("SOLO-156"), "Which planets vote?");
        let answer =
            cx.ask(|pos| prompt.clone().among(ballot::planets(pos, bot)).or_words([LISTEN]))?;
        if answer.amount(LISTEN) > 0 && sell_votes(cx, bot)? {
            return Ok(());
        }
        planets = answer.all();
    }
    ballot::cast(cx, bot, choice, planets);
    Ok(())
}

/// Lets the person buy one vote for each token, and says whether any were bought (SOLO-165).
fn sell_votes(cx: &mut Cx, bot: PlayerId) -> Flow<bool> {
    let most = trade::tokens(cx.pos(), PERSON).min(voting::votes(cx.pos(), bot));
    let Some((card, agenda)) = agenda::current(cx.pos()).filter(|_| most >= LEAST_OFFER) else {
        return Ok(false);
    };
    let answer = cx.ask(|pos| {
        let outcomes = agenda.vote.candidates(pos).into_iter().map(|outcome| {
            let is_doom = is_punishment(pos) && outcome.item == Item::Player(bot);
            outcome.checked(require(!is_doom, rule("SOLO-166"), "It will not elect itself to that"))
        });
        let text = msg!("{}: {} is open to suggestions. Buy 3 or more of its votes?", card, bot);
        let prompt = Prompt::pick(PERSON, CHOOSE, rule("SOLO-165"), text).offering(outcomes);
        prompt.or_pass().suggesting(Answer::one(Word::PASS))
    })?;
    let Some(outcome) = answer.first::<Item>().filter(|&it| it != Word::PASS) else {
        return Ok(false);
    };
    let text = "How many votes do you buy, for a commodity or trade good each?";
    let votes = cx.choose_number(PERSON, rule("SOLO-165"), text, (LEAST_OFFER, most))?;
    trade::pay(cx, rule("SOLO-165"), PERSON, bot, votes);
    let answer = cx.ask(|pos| {
        let planets = ballot::planets(pos, bot);
        let worth = planets.iter().map(|&it| (it.into(), planet_values(pos, it).influence));
        let due = votes.min(voting::ready_influence(pos, bot));
        let enough = Limit::at_least(due, Block::new(rule("SOLO-165"), "That is too few votes"));
        let prompt = Prompt::allocate(bot, BOUGHT_VOTES, rule("SOLO-165"), "Which planets vote?");
        prompt.within(enough.weighing(worth)).among(planets.iter().copied())
    })?;
    super::production::exhaust(cx, rule("SOLO-165"), bot, answer.all());
    cx.push(ballot::COUNTED, bot);
    cx.ballots.retain(|ballot| ballot.voter != bot);
    cx.ballots.push(Ballot { voter: bot, choice: vec![outcome], votes });
    cx.log(rule("SOLO-165"), msg!("{} casts {} votes: {}", bot, votes, voting::named(&[outcome])));
    Ok(true)
}

fn resign(cx: &mut Cx) -> Flow {
    for office in OFFICES {
        if cx.effects_of(office, Face::Front).any(|law| law.owner.is_some_and(is_bot)) {
            cx.explain(rule("SOLO-179"), msg!("A bot has no use for {}", office));
            agenda::repeal(cx, office);
        }
    }
    Ok(())
}
