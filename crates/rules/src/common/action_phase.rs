//! The action phase, and one player's turn in it.

use custodian_engine::Offer;
use custodian_table::Slot;

use super::prelude::*;
use super::strategy_phase::{Initiative, Strategy, held};
use super::{bookkeeping, limits, reported_action, round, strategic_action, tactical_action};

pub const ACTION_PHASE: Sequence = Sequence::new("action-phase", "Action phase");
pub const TURN: Sequence = Sequence::unseen("turn");

/// Whether the player may take one more action in this turn.
pub const AGAIN: Slot<bool> = Slot::new(157);

/// Before the first turn.
pub const BEGINS: Window = Window::new("action-phase-begins", "As the action phase begins");

/// Something that an edition lets a player do on a turn, besides cards and systems.
pub struct OtherAction {
    pub word: Word,
    pub verdict: Result<(), Block>,
    pub sequence: Sequence,
    /// Whether it leaves the turn to be taken.
    pub is_free: bool,
}

query! {
    /// What else a player may do on a turn.
    OtherActions { player } -> Vec<OtherAction>
}

pub fn install(rules: &mut Builder) {
    rules.sequence(
        ACTION_PHASE,
        [
            Step::unseen("begin", |cx| {
                round::begin_phase(cx, Phase::Action, "action phase");
                cx.open(BEGINS.open());
                Ok(())
            }),
            Step::new("turns", "Take turns", rule("TI3-008"), next_turn)
                .about::<Initiative>()
                .around(&[window::ACTION, window::ANY_TIME]),
        ],
    );
    rules.sequence(
        TURN,
        [
            Step::unseen("act", act),
            Step::unseen("check", check_component),
            Step::unseen("end", end).closing(),
        ],
    );
}

/// Whose turn follows the latest one.
pub fn next_player(pos: Position) -> Option<PlayerId> {
    let order = pos.play_order();
    let last = order.iter().position(|&player| pos.is(slot::LAST_TURN, player));
    let onwards = order.iter().cycle().skip(last.map_or(0, |at| at + 1)).take(order.len());
    onwards.copied().find(|&player| !pos[player].passed)
}

fn next_turn(cx: &mut Cx) -> Flow {
    if let Some(player) = next_player(cx.pos()) {
        cx.set(slot::LAST_TURN, player);
        cx.call(TURN.by(player));
        cx.repeat();
    }
    Ok(())
}

/// The strategy cards whose action a player has yet to take.
pub fn pending_strategies(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = CardId> {
    held(pos, player).filter(move |&card| check_strategy(pos, player, card).is_ok())
}

fn check_strategy(pos: Position, player: PlayerId, card: CardId) -> Result<(), Block> {
    let printed = pos.rules.card(card).detail::<Strategy>();
    let acts = printed.is_some_and(|printed| printed.follow_cost.is_some());
    require(acts, card, "It has no strategic action")?;
    require(!pos[player].used.contains(&card), rule("TI3-010"), "It has been used this round")
}

fn components(pos: Position, player: PlayerId) -> Vec<Offer> {
    [window::ACTION, window::ANY_TIME].into_iter().flat_map(|it| pos.offers(it, player)).collect()
}

fn choices(pos: Position, player: PlayerId) -> Prompt {
    let strategy = |card| Candidate::new(card).checked(check_strategy(pos, player, card));
    let system = |hex| Candidate::new(hex).checked(tactical_action::check(pos, player, hex));
    let may_pass = match pending_strategies(pos, player).next() {
        Some(card) => Err(Block::new(rule("TI3-098"), msg!("You have yet to use {}", card))),
        None => Ok(()),
    };
    let prompt = Prompt::pick(player, question::TURN, rule("TI3-009"), "Take an action")
        .offering(held(pos, player).map(strategy))
        .offering(components(pos, player).iter().map(Offer::candidate));
    let prompt = match pos.mode.level {
        Level::Turns => prompt.or_words([question::END_TURN]),
        Level::Empires => {
            prompt.or_words([question::END_TURN, question::TOOK_PLANETS, question::SPENT])
        }
        Level::Board => prompt
            .offering(pos.hexes().map(system))
            .or_words((pos.is_real() && !pos.is_bot(player)).then_some(question::REPORT)),
    };
    let others = pos.value(&OtherActions { player }, Vec::new()).into_iter();
    let prompt = prompt.offering(others.map(|it| Candidate::word(it.word).checked(it.verdict)));
    if pos.is(AGAIN, true) {
        return prompt.or_words(pos.tracks(Level::Board).then_some(question::END_TURN));
    }
    // To be passed over would show that no card in the hand is an action.
    let insists = pos[player].always_asked && pos[player].hand_size(deck::ACTION) > 0;
    Prompt { insists, ..prompt }.offering([Candidate::word(Word::PASS).checked(may_pass)])
}

fn act(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    cx.jump("end");
    let answer = cx.ask(|pos| choices(pos, player))?;
    let chose = |word: Word| answer.amount(word) > 0;
    let mut components = components(cx.pos(), player).into_iter();
    let mut others = cx.pos().value(&OtherActions { player }, Vec::new()).into_iter();
    if let Some(offer) = components.find(|offer| answer.first() == Some(offer.play.card)) {
        cx.set_all(slot::USED, []);
        cx.call(offer.call());
        cx.call(limits::ENFORCE.call());
        cx.jump("check");
    } else if let Some(card) = answer.first() {
        cx.call(strategic_action::call(player, card));
    } else if let Some(hex) = answer.first() {
        cx.set(slot::TACTICAL, true);
        cx.call(tactical_action::call(player, hex));
    } else if let Some(other) = others.find(|other| chose(other.word)) {
        cx.call(other.sequence.by(player));
        if other.is_free {
            cx.repeat();
        }
    } else if chose(question::REPORT) {
        cx.call(reported_action::REPORTED_ACTION.by(player));
    } else if chose(question::TOOK_PLANETS) {
        cx.repeat();
        bookkeeping::take_planets(cx, player)?;
    } else if chose(question::SPENT) {
        cx.repeat();
        bookkeeping::spend(cx, player)?;
    } else if chose(question::END_TURN) {
        if !cx.tracks(Level::Board) {
            cx.log(rule("TI3-009"), msg!("{} takes an action on the board", player));
        }
    } else {
        cx[player].passed = true;
        cx.log(rule("TI3-098"), msg!("{} passes", player));
    }
    Ok(())
}

/// A card that was cancelled (TI3-D5.4), or that is not an action, leaves the turn to be taken.
fn check_component(cx: &mut Cx) -> Flow {
    let abilities = cx.get(slot::USED).map_or(&[][..], |card| cx.rules.card(card).abilities());
    if !abilities.iter().any(|ability| ability.windows().contains(&window::ACTION)) {
        cx.set_all(slot::USED, []);
        cx.jump("act");
    }
    Ok(())
}

fn end(cx: &mut Cx) -> Flow {
    round::end_action(cx);
    cx.call(window::TURN_ENDS.about(cx.actor()?).with_all(slot::CARD, cx.get(slot::USED)));
    cx.call(limits::ENFORCE.call());
    Ok(())
}
