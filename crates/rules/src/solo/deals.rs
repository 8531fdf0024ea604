//! The deals that follow the provisional count on the second agenda (SOLO-170 to SOLO-177).

use custodian_engine::CHOOSE;
use custodian_table::Table;

use super::council::{self, is_punishment, preference};
use super::deliberation::{self, ONE_TO_TEN, ZERO_TO_NINE};
use super::trade::{self, tokens};
use super::{PERSON, bots, is_bot};
use crate::common::voting;
use crate::ti4::council::phase;
use crate::ti4::prelude::*;

const DEAREST_OFFER: i32 = 5;

/// The outcome that a player stands for.
fn stance(pos: Position, player: PlayerId) -> Option<Item> {
    let cast = voting::choice_of(pos, player).first().copied();
    cast.or_else(|| preference(pos, player))
}

fn votes(pos: Position, player: PlayerId) -> i32 {
    pos.ballots.iter().filter(|it| it.voter == player).map(|it| it.votes).sum()
}

/// What would be resolved now. A tie that the Speaker has no part in wins for nobody (SOLO-R26).
fn winning(pos: Position) -> Option<Item> {
    let tally = voting::tally(pos);
    let most = tally.first().map(|&(_, votes)| votes);
    let leaders = tally.iter().filter(|&&(_, votes)| Some(votes) == most);
    match leaders.flat_map(|(choice, _)| choice).collect::<Vec<_>>()[..] {
        [&leader] => Some(leader),
        ref tied => stance(pos, pos.speaker).filter(|it| tied.is_empty() || tied.contains(&it)),
    }
}

fn is_losing(pos: Position, player: PlayerId) -> bool {
    stance(pos, player).is_some_and(|outcome| Some(outcome) != winning(pos))
}

/// Whether a player's votes could be bought for an outcome.
fn check_seller(pos: Position, seller: PlayerId, outcome: Item) -> Result<(), Block> {
    let cited = || rule("SOLO-170");
    require(votes(pos, seller) > 0, cited(), "It has cast no votes")?;
    require(is_losing(pos, seller), cited(), "Its outcome is winning")?;
    require(stance(pos, seller) != Some(outcome), cited(), "It votes that way already")?;
    let is_doom = is_bot(seller) && is_punishment(pos) && outcome == Item::Player(seller);
    require(!is_doom, rule("SOLO-166"), "It will not elect itself to that")
}

fn switch(table: &mut Table, seller: PlayerId, outcome: Item) {
    let ballots = table.ballots.iter_mut().filter(|ballot| ballot.voter == seller);
    ballots.for_each(|ballot| ballot.choice = vec![outcome]);
    if is_bot(seller) {
        council::prefer(table, seller, outcome);
    }
}

fn sell(cx: &mut Cx, cited: Citation, seller: PlayerId, outcome: Item) {
    switch(cx, seller, outcome);
    let votes = votes(cx.pos(), seller);
    cx.log(cited, msg!("{} moves {} vote{s} to {}", seller, votes, voting::named(&[outcome])));
}

pub fn strike(cx: &mut Cx) -> Flow {
    if phase::is_second(cx.pos()) && !hear_the_person(cx)? {
        hear_the_bots(cx)?;
    }
    Ok(())
}

/// Says whether the person made an offer.
fn hear_the_person(cx: &mut Cx) -> Flow<bool> {
    let most = tokens(cx.pos(), PERSON).min(DEAREST_OFFER);
    let outcome = stance(cx.pos(), PERSON).filter(|_| most > 0 && is_losing(cx.pos(), PERSON));
    let Some(outcome) = outcome else { return Ok(false) };
    let answer = cx.ask(|pos| {
        let text = msg!("Your outcome is losing. Offer a bot tokens for its votes?");
        let seller = |bot| {
            let note = msg!("{} vote{s}", votes(pos, bot));
            Candidate::new(bot).noting(note).checked(check_seller(pos, bot, outcome))
        };
        let prompt = Prompt::pick(PERSON, CHOOSE, rule("SOLO-170"), text);
        prompt
            .offering(bots(pos).into_iter().map(seller))
            .or_pass()
            .suggesting(Answer::one(Word::PASS))
    })?;
    let Some(bot) = answer.first() else { return Ok(false) };
    let text = "How many commodities and trade goods do you offer? Each is a chance of 1 in 5";
    let offer = cx.choose_number(PERSON, rule("SOLO-170"), text, (1, most))?;
    let face = deliberation::roll(cx, rule("SOLO-171"), bot, ZERO_TO_NINE)?;
    cx.explain(rule("SOLO-171"), msg!("It accepts on a roll below {}", 2 * offer));
    if face < 2 * offer {
        trade::pay(cx, rule("SOLO-171"), PERSON, bot, offer);
        sell(cx, rule("SOLO-171"), bot, outcome);
    } else {
        cx.log(rule("SOLO-171"), msg!("{} turns down the offer of {}", bot, PERSON));
    }
    Ok(true)
}

/// The players whose votes would make an outcome win (SOLO-177).
fn sellers(pos: Position, buyer: PlayerId, outcome: Item) -> Vec<PlayerId> {
    let mut others = pos.clockwise_after(buyer);
    others.retain(|&seller| {
        let mut table = pos.table.clone();
        switch(&mut table, seller, outcome);
        check_seller(pos, seller, outcome).is_ok()
            && winning(Position { table: &table, ..pos }) == Some(outcome)
    });
    others
}

fn hear_the_bots(cx: &mut Cx) -> Flow {
    let mut losers = bots(cx.pos());
    let Some(&roller) = losers.first() else { return Ok(()) };
    let face = deliberation::roll(cx, rule("SOLO-172"), roller, ONE_TO_TEN)?;
    cx.explain(rule("SOLO-172"), msg!("On 6 to 10, a bot that is losing proposes a deal"));
    losers.retain(|&bot| face >= 6 && is_losing(cx.pos(), bot));
    let Some(buyer) = cx.draw_lot(roller, "Which bot proposes a deal?", &losers)? else {
        return Ok(());
    };
    let offer = cx[buyer].commodities + cx[buyer].goods / 2;
    let Some(outcome) = stance(cx.pos(), buyer).filter(|_| offer > 0) else { return Ok(()) };
    let sellers = sellers(cx.pos(), buyer, outcome);
    let Some(seller) = cx.draw_lot(buyer, "Who is offered the deal?", &sellers)? else {
        return Ok(());
    };
    let wish = voting::named(&[outcome]);
    let terms = msg!("{} offers {} {} token{s} to vote {}", buyer, seller, offer, wish);
    cx.log(rule("SOLO-174"), terms.clone());
    let accepts = match seller {
        PERSON => trade::agrees(cx, rule("SOLO-175"), msg!("{}. Accept?", terms), Word::NO)?,
        _ => !outbid(cx, terms, seller, offer + 1)?,
    };
    if accepts {
        trade::pay(cx, rule("SOLO-174"), buyer, seller, offer);
        sell(cx, rule("SOLO-177"), seller, outcome);
    }
    Ok(())
}

/// Says whether the person has paid a bot more to keep its votes as they are (SOLO-176).
fn outbid(cx: &mut Cx, terms: Message, bot: PlayerId, price: i32) -> Flow<bool> {
    let text = msg!("{}. Pay {} to stop the deal?", terms, price);
    let pays =
        tokens(cx.pos(), PERSON) >= price && trade::agrees(cx, rule("SOLO-176"), text, Word::NO)?;
    if pays {
        trade::pay(cx, rule("SOLO-176"), PERSON, bot, price);
    }
    Ok(pays)
}
