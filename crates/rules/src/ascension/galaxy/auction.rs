//! The auction of the Speaker token, and the trade goods that the players then start with.

use custodian_table::Slot;

use super::award;
use super::seating::LOWEST_ROLLER;
use crate::ascension::PATCH;
use crate::ascension::council::cycler;
use crate::common::prelude::*;

const AUCTION: Sequence = Sequence::new("speaker-auction", "The Speaker auction");
const RULE: Citation = rule("SA4-014");

/// Those who have not passed: first whose turn it is, and last who made the latest bid.
const BIDDERS: Slot<PlayerId> = Slot::new(176);
const HIGHEST_BID: Slot<i32> = Slot::new(177);

const CLOCKWISE: Word = Word("clockwise");
const COUNTER_CLOCKWISE: Word = Word("counter-clockwise");

/// What a bot would give the others for the first pick.
const SPEAKERS_WORTH: i32 = 1;

pub static HIGHER_BIDS: Module = Module {
    name: "higher-bids",
    title: "Higher bids",
    summary: "Bids in the set-up go up to 40 trade goods, in place of 20.",
    rule: rule("SA4-013"),
    builds_on: &[&PATCH],
    install: |_| {},
};

pub fn install(rules: &mut Builder) {
    rules.sequence(
        AUCTION,
        [
            Step::new("bid", "Bid", RULE, bid),
            Step::new("direction", "Set the cycler", rule("SA4-016"), set_direction),
            Step::new("goods", "Even out the trade goods", rule("SA4-017"), normalise).closing(),
        ],
    );
}

pub fn call(cx: &mut Cx) -> Flow {
    let mut bidders = cx.clockwise_from(cx.get(LOWEST_ROLLER).unwrap_or(cx.speaker));
    bidders.reverse();
    let opener = bidders.len().min(1);
    bidders.rotate_right(opener);
    cx.call(AUCTION.call().with_all(BIDDERS, bidders));
    Ok(())
}

/// The greatest bid.
pub fn ceiling(pos: Position) -> i32 {
    if pos.rules.has(&HIGHER_BIDS) { 40 } else { 20 }
}

/// Asks for a bid from 0 to `most`, which must be above any that stands.
pub fn offer(
    player: PlayerId,
    rule: Citation,
    text: Message,
    stands: Option<i32>,
    most: i32,
) -> Prompt {
    let candidate = |bid: i32| {
        let is_higher = Some(bid) > stands;
        Candidate::new(bid).checked(require(
            is_higher,
            rule.clone(),
            "A bid must beat the one that stands",
        ))
    };
    Prompt::pick(player, question::BID, rule.clone(), text).offering((0..=most).map(candidate))
}

fn bid(cx: &mut Cx) -> Flow {
    let (mut bidders, stands) = (cx.get_all(BIDDERS), cx.get(HIGHEST_BID));
    let (&[player, .., leader], most) = (&bidders[..], ceiling(cx.pos())) else {
        bidders.into_iter().for_each(|winner| sell(cx, winner, stands.unwrap_or(0)));
        return Ok(());
    };
    let prompt = match stands {
        None => {
            let text = msg!(
                "Open the bidding for the Speaker token. Every other player gains the winning bid"
            );
            offer(player, rule("SA4-013"), text, None, most).suggesting(Answer::one(0))
        }
        Some(bid) => {
            let text =
                msg!("{} bids {} for the Speaker token. Bid more, or pass for good", leader, bid);
            let is_rival = board::is_enemy(cx.pos(), player, leader);
            let wish =
                if is_rival && bid < SPEAKERS_WORTH { (bid + 1).into() } else { Word::PASS.item() };
            offer(player, RULE, text, stands, most).or_pass().suggesting(Answer::one(wish))
        }
    };
    bidders.remove(0);
    match cx.ask(|_| prompt.clone())?.first::<i32>() {
        Some(bid) => {
            bidders.push(player);
            cx.set(HIGHEST_BID, bid);
            cx.log(RULE, msg!("{} bids {} for the Speaker token", player, bid));
        }
        None => cx.log(RULE, msg!("{} passes", player)),
    }
    cx.set_all(BIDDERS, bidders);
    cx.repeat();
    Ok(())
}

fn sell(cx: &mut Cx, winner: PlayerId, bid: i32) {
    cx.speaker = winner;
    cx.log(RULE, msg!("{} is the first Speaker, for a bid of {}", winner, bid));
    for other in cx.clockwise_after(winner) {
        award(cx, rule("SA4-015"), other, bid);
    }
}

/// Between two players, both ways round are the same.
fn set_direction(cx: &mut Cx) -> Flow {
    if cx.players.len() > 2 {
        let text = "Which way round the table does play start?";
        let prompt = Prompt::pick(cx.speaker, custodian_engine::CHOOSE, rule("SA4-016"), text);
        let prompt =
            prompt.or_words([CLOCKWISE, COUNTER_CLOCKWISE]).suggesting(Answer::one(CLOCKWISE));
        let is_reversed = cx.ask(|_| prompt.clone())?.amount(COUNTER_CLOCKWISE) > 0;
        cycler::set(cx, is_reversed);
    }
    Ok(())
}

fn normalise(cx: &mut Cx) -> Flow {
    let poorest = cx.players.iter().map(|player| player.goods).min().unwrap_or(0);
    for player in cx.clockwise_from(cx.speaker) {
        cx[player].goods += 1 - poorest;
        let line = msg!("{} starts with {} trade good{s}", player, cx[player].goods);
        cx.log(rule("SA4-017"), line);
    }
    Ok(())
}
