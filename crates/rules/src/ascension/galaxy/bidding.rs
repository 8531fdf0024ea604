//! Bidding for starting locations. A player's marker is the home on the player's sheet.

use custodian_table::Slot;

use super::maps::Prospect;
use super::{auction, award, locations};
use crate::common::prelude::*;

const BIDDING: Sequence = Sequence::new("home-bidding", "Bidding for starting locations");
const RULE: Citation = rule("SA4-346");

/// Each player's latest bid, by number.
const BIDS: Slot<i32> = Slot::new(178);
/// Whose turn it would be, if nobody were skipped.
const NEXT: Slot<PlayerId> = Slot::new(179);

pub fn install(rules: &mut Builder) {
    let settle = Step::new("settle", "Share out trade goods", rule("SA4-349"), settle);
    rules.sequence(BIDDING, [Step::new("bid", "Bid", rule("SA4-345"), bid), settle.closing()]);
}

pub fn call(cx: &mut Cx) {
    cx.call(BIDDING.call().with(NEXT, cx.speaker).with_all(BIDS, cx.player_ids().map(|_| 0)));
}

/// Who holds a location, and with what bid, while the bidding lasts.
pub fn bid_on(pos: Position, hex: Hex) -> Option<(PlayerId, i32)> {
    let holder = pos.player_ids().find(|&player| pos[player].home == Some(hex))?;
    Some((holder, *pos.get_all(BIDS).get(holder.index())?))
}

fn price(pos: Position, hex: Hex) -> i32 {
    bid_on(pos, hex).map_or(0, |(_, bid)| bid.saturating_add(1))
}

fn location_choice(pos: Position, player: PlayerId) -> Prompt {
    let prospects = Prospect::of_all(pos);
    let candidate = |prospect: &Prospect| {
        let (hex, held) = (prospect.hex, bid_on(pos, prospect.hex));
        let note = match held {
            Some((holder, bid)) => msg!("{} bids {}", holder, bid),
            None => msg!("free"),
        };
        let is_rivals = held.is_none_or(|(holder, _)| board::is_enemy(pos, player, holder));
        Candidate::new(hex)
            .noting(note)
            .checked(require(is_rivals, RULE, "Your other race holds it"))
            .checked(require(
                price(pos, hex) <= auction::ceiling(pos),
                RULE,
                "No bid can be higher",
            ))
    };
    let text = "Which starting location do you bid on?";
    let prompt = Prompt::pick(player, question::PICK_LOCATION, rule("SA4-345"), text)
        .offering(prospects.iter().map(candidate));
    let open = prospects.iter().filter(|it| prompt.check(&Answer::one(it.hex)).is_ok());
    let best = open.max_by_key(|it| (it.worth() - price(pos, it.hex), -price(pos, it.hex)));
    prompt.suggesting_up_to(best.map(|it| (it.hex.into(), 1)))
}

fn bid(cx: &mut Cx) -> Flow {
    let round = cx.clockwise_from(cx.need(NEXT)?);
    let Some(player) = round.into_iter().find(|&it| cx[it].home.is_none()) else { return Ok(()) };
    let answer = cx.ask(|pos| location_choice(pos, player).between(1, 1))?;
    let Some(hex) = answer.first::<Hex>() else { return Ok(()) };
    let held = bid_on(cx.pos(), hex);
    let text = match held {
        Some((holder, bid)) => msg!("{} holds {} with {}. What do you bid?", holder, hex, bid),
        None => {
            msg!("What do you bid on {}? Each player gains the highest bid less their own", hex)
        }
    };
    let answer = cx.ask(|pos| {
        auction::offer(player, RULE, text.clone(), held.map(|(_, bid)| bid), auction::ceiling(pos))
            .suggesting(Answer::one(price(pos, hex)))
    })?;
    let (bid, mut bids) = (answer.first().unwrap_or(0), cx.get_all(BIDS));
    bids.get_mut(player.index()).into_iter().for_each(|own| *own = bid);
    cx.set_all(BIDS, bids);
    cx[player].home = Some(hex);
    // The tile is named, since the hex will bear the name of a home.
    let location = items(cx.pos().tile(hex).map(|tile| tile.id));
    cx.log(RULE, msg!("{} bids {} on {}", player, bid, Arg::list(location)));
    if let Some((holder, _)) = held {
        cx[holder].home = None;
        cx.log(RULE, msg!("{} is outbid", holder));
    }
    let next = cx.clockwise_after(player).first().copied().unwrap_or(player);
    cx.set(NEXT, next);
    cx.repeat();
    Ok(())
}

/// If the bidding was cut short by hand, whoever has no location takes a free one.
fn settle(cx: &mut Cx) -> Flow {
    let mut bids = cx.get_all(BIDS);
    let mut free = locations::all(cx.pos());
    free.retain(|&hex| bid_on(cx.pos(), hex).is_none());
    for (player, bid) in cx.player_ids().zip(&mut bids) {
        if cx[player].home.is_none() {
            (cx[player].home, *bid) = (free.pop(), 0);
        }
    }
    let highest = bids.iter().copied().max().unwrap_or(0);
    for (player, bid) in cx.player_ids().zip(bids) {
        award(cx, rule("SA4-349"), player, highest - bid);
    }
    Ok(())
}
