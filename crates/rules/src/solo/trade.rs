//! Commodities and trade goods between the person and the bots: swaps, and payments for peace.

use custodian_engine::{CHOOSE, CONFIRM};
use custodian_table::Slot;

use super::deliberation::{self, ONE_TO_TEN};
use super::sheet::LAST_TRANSACTION;
use super::{Action, Distances, PERSON, bots, is_bot, plan};
use crate::common::action_phase::{OtherAction, OtherActions};
use crate::common::combat::cannons::Fire;
use crate::ti4::economy::transactions::{Transact, are_in_reach};
use crate::ti4::factions::{HACAN, player_of};
use crate::ti4::prelude::*;
use crate::ti4::warfare::space_cannon;

/// The bot transaction (SOLO-218).
pub const BETWEEN_BOTS: Sequence = Sequence::unseen("bot-transaction");
const SWAP: Sequence = Sequence::unseen("swap");

/// The bots that the person has offered a swap in this turn.
pub const APPROACHED: Slot<PlayerId> = Slot::new(141);
/// Whether the person has been paid not to fire in this action.
pub const TRUCE: Slot<bool> = Slot::new(142);

const PRICE_OF_PEACE: i32 = 5;

pub fn install(rules: &mut Builder) {
    rules.sequence(BETWEEN_BOTS, [Step::unseen("swap", between_bots)]);
    rules.sequence(SWAP, [Step::unseen("swap", propose_swap)]);
    rules.forbid::<Transact>(rule("SOLO-210"), "A bot only swaps commodities", |_, _, _| true);
    rules.modify::<OtherActions>(rule("SOLO-210"), |pos, _, _, actions| {
        if !swap_partners(pos).is_empty() {
            let word = Word("swap commodities");
            actions.push(OtherAction { word, verdict: Ok(()), sequence: SWAP, is_free: true });
        }
    });
    rules.forbid::<Fire>(rule("SOLO-106"), "You have been paid to hold fire", |pos, _, it| {
        it.player == PERSON && pos.is(TRUCE, true)
    });
}

pub fn last_partner(pos: Position, bot: PlayerId) -> Option<PlayerId> {
    pos.note(LAST_TRANSACTION, bot)?.target().filter(|&it: &PlayerId| !pos[it].eliminated)
}

/// A player's commodities and trade goods together.
pub fn tokens(pos: Position, player: PlayerId) -> i32 {
    if pos[player].eliminated { 0 } else { pos[player].commodities + pos[player].goods }
}

/// Hands over tokens, commodities first, as they are of no other use to their owner.
fn hand_over(cx: &mut Cx, from: PlayerId, to: PlayerId, tokens: i32) -> Message {
    let commodities = tokens.min(cx[from].commodities);
    let goods = (tokens - commodities).min(cx[from].goods);
    cx[from].commodities -= commodities;
    cx[from].goods -= goods;
    cx[to].goods += commodities + goods;
    let given =
        if commodities == 1 { msg!("1 commodity") } else { msg!("{} commodities", commodities) };
    match (commodities, goods) {
        (_, 0) => given,
        (0, _) => Currency::Goods.amount(goods),
        _ => msg!("{} and {}", given, Currency::Goods.amount(goods)),
    }
}

/// Any exchange or payment is a transaction (SOLO-R09).
fn conclude(cx: &mut Cx, one: PlayerId, other: PlayerId) {
    for (bot, partner) in [(one, other), (other, one)].into_iter().filter(|&(it, _)| is_bot(it)) {
        cx.forget_note(LAST_TRANSACTION, bot);
        cx.effects.push(Effect::note(LAST_TRANSACTION, bot, Until::Discarded).on(partner));
    }
    [one, other].into_iter().for_each(|player| goods::announce(cx, player));
}

pub fn pay(cx: &mut Cx, cited: Citation, from: PlayerId, to: PlayerId, tokens: i32) {
    let paid = hand_over(cx, from, to, tokens);
    cx.log(cited, msg!("{} pays {} {}", from, to, paid));
    conclude(cx, from, to);
}

fn swap(
    cx: &mut Cx,
    cited: Citation,
    (one, gives): (PlayerId, i32),
    (other, returns): (PlayerId, i32),
) {
    let (given, returned) = (hand_over(cx, one, other, gives), hand_over(cx, other, one, returns));
    cx.log(cited, msg!("{} gives {} {}, and gets {}", one, other, given, returned));
    conclude(cx, one, other);
}

fn between_bots(cx: &mut Cx) -> Flow {
    let (pos, bot) = (cx.pos(), cx.actor()?);
    let hacan = player_of(pos, HACAN).filter(|&it| is_bot(it));
    let one = hacan.unwrap_or(bot);
    let other = bots(pos).into_iter().find(|&it| it != one);
    let is_richer = pos[PERSON].commodities > other.map_or(0, |it| pos[it].commodities);
    let (cited, other) = match other {
        _ if hacan.is_some() && is_richer && !pos[PERSON].eliminated => (rule("SOLO-191"), PERSON),
        Some(other) if are_in_reach(pos, one, other) => (rule("SOLO-218"), other),
        _ => return Ok(()),
    };
    let each = pos[one].commodities.min(pos[other].commodities);
    if each > 0 {
        swap(cx, cited, (one, each), (other, each));
    }
    Ok(())
}

fn swap_partners(pos: Position) -> Vec<PlayerId> {
    let mut bots = bots(pos);
    bots.retain(|&bot| {
        pos[bot].commodities.min(pos[PERSON].commodities) > 0
            && !pos.is(APPROACHED, bot)
            && are_in_reach(pos, PERSON, bot)
    });
    bots
}

fn propose_swap(cx: &mut Cx) -> Flow {
    let text = "With which bot do you want to swap commodities?";
    let Some(bot) = cx.choose(PERSON, rule("SOLO-210"), text, swap_partners)? else {
        return Ok(());
    };
    cx.push(APPROACHED, bot);
    let mut mood = deliberation::roll(cx, rule("SOLO-210"), bot, ONE_TO_TEN)?;
    let home = Distances::from_home(cx.pos(), bot);
    if cx.units.of(PERSON).any(|unit| home.to(unit.system) <= 2) {
        mood -= 3;
        let line =
            msg!("{} has units within 2 systems of its home, which makes it {}", PERSON, mood);
        cx.explain(rule("SOLO-211"), line);
    }
    let (cited, extra, terms) = match mood {
        ..=2 => {
            cx.log(rule("SOLO-212"), msg!("{} refuses to swap commodities", bot));
            return Ok(());
        }
        3..=5 => (rule("SOLO-213"), -1, msg!("{} wants 1 commodity more than it gives", bot)),
        6..=9 => (rule("SOLO-214"), 0, msg!("{} agrees to an even swap", bot)),
        _ => (rule("SOLO-215"), 1, msg!("{} gives 1 commodity more than it gets", bot)),
    };
    cx.log(cited.clone(), terms.clone());
    let answer = cx.ask(|pos| {
        let amounts = 1.max(1 - extra)..=pos[PERSON].commodities.min(pos[bot].commodities - extra);
        let offer = |given: i32| Candidate::new(given).noting(msg!("you get {}", given + extra));
        let text = msg!("{}. How many do you give?", terms.clone());
        let prompt = Prompt::pick(PERSON, CHOOSE, cited.clone(), text);
        let most = amounts.clone().last().map_or(Word::PASS.item(), Item::from);
        prompt.offering(amounts.map(offer)).or_pass().suggesting(Answer::one(most))
    })?;
    if let Some(given) = answer.first() {
        swap(cx, cited, (PERSON, given), (bot, given + extra));
    }
    Ok(())
}

/// Asks the person for yes or no.
pub fn agrees(cx: &mut Cx, cited: Citation, text: Message, usual: Word) -> Flow<bool> {
    let prompt = yes_or_no(PERSON, CONFIRM, cited, text, Ok(())).suggesting(Answer::one(usual));
    Ok(!cx[PERSON].eliminated && said_yes(&cx.ask(|_| prompt.clone())?))
}

/// Lets the person pay a bot out of a distant Offensive (SOLO-216).
pub fn buys_off(cx: &mut Cx, bot: PlayerId, target: Hex) -> Flow<bool> {
    let is_open = target != Hex::CENTRE
        && Distances::from_home(cx.pos(), bot).to(target) >= 3
        && tokens(cx.pos(), PERSON) >= PRICE_OF_PEACE;
    let text = msg!(
        "{} is about to attack {}. Pay it {} commodities and trade goods to expand instead?",
        bot,
        target,
        PRICE_OF_PEACE
    );
    let pays = is_open && agrees(cx, rule("SOLO-216"), text, Word::NO)?;
    if pays {
        pay(cx, rule("SOLO-216"), PERSON, bot, PRICE_OF_PEACE);
    }
    Ok(pays)
}

/// Step 3 of an Expansion: a commodity for each die of the person's space cannons (SOLO-105).
pub fn offer_truce(cx: &mut Cx) -> Flow {
    let (pos, bot, hex) = (cx.pos(), cx.actor()?, cx.need(slot::SYSTEM)?);
    if plan(pos).is_none_or(|it| it.action != Action::Expansion) {
        return Ok(());
    }
    let offer = space_cannon::dice(pos, PERSON, bot, hex).min(pos[bot].commodities);
    let text = msg!("{} offers you {} of its commodities to hold your fire. Accept?", bot, offer);
    if offer > 0 && agrees(cx, rule("SOLO-105"), text, Word::YES)? {
        pay(cx, rule("SOLO-106"), bot, PERSON, offer);
        cx.set(TRUCE, true);
    }
    Ok(())
}
