//! Drawing, holding and discarding action cards.

use super::prelude::*;

query! {
    /// The most action cards that a player may hold. `None` is no limit.
    HandLimit { player } -> Option<i32>
}

query! {
    /// Drawing an action card, for any reason.
    Draw { player }
}

query! {
    /// Whether all the cards of a draw are in hand before the limit is enforced.
    DrawsAtOnce { player } -> bool
}

query! {
    /// How many more cards a player draws each time, to discard as many afterwards.
    Sifted { player } -> i32
}

pub fn cards(pos: Position, player: PlayerId) -> Vec<CardId> {
    pos[player].hand_of(deck::ACTION).collect()
}

pub fn size(pos: Position, player: PlayerId) -> i32 {
    pos[player].hand_size(deck::ACTION)
}

pub fn limit(pos: Position, player: PlayerId) -> Option<i32> {
    pos.value(&HandLimit { player }, Some(7))
}

/// Unless a player [`DrawsAtOnce`], draws one card at a time, discarding whenever the hand is over
/// its limit (TI3-D11.3).
pub fn draw(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, cards: i32) -> Flow {
    if let Err(block) = cx.pos().permits(&Draw { player }) {
        cx.log_detail(block.rule, msg!("{} may not draw action cards", player));
        return Ok(());
    }
    let (rule, sifted) = (rule.into(), cx.pos().value(&Sifted { player }, 0));
    let cards = cards + sifted;
    let line = msg!("{} draws {} action card{s}", player, cards);
    if !cx.tracks(Level::Board) {
        cx.remind(rule, if sifted > 0 { msg!("{}, then discards {}", line, sifted) } else { line });
        return Ok(());
    }
    cx.log(rule.clone(), line);
    let at_once = cx.pos().value(&DrawsAtOnce { player }, false);
    for _ in 0..cards {
        if let Some(card) = cx.draw_to_hand(player, deck::ACTION)? {
            cx.tell(player, card, msg!("{} gets {}", player, card));
        }
        if !at_once {
            enforce_limit(cx, player)?;
        }
    }
    if sifted > 0 {
        discard(cx, rule, player, sifted)?;
    }
    enforce_limit(cx, player)
}

/// Adds a card to a hand. A real one may be unknown.
pub fn receive(cx: &mut Cx, player: PlayerId, card: Option<CardId>) -> Flow {
    match card {
        Some(card) => {
            cx[player].add_to_hand(deck::ACTION, card);
            cx.tell(player, card, msg!("{} gets {}", player, card));
        }
        None => cx[player].add_unknown(deck::ACTION),
    }
    enforce_limit(cx, player)
}

/// Counts off up to `most` unknown cards, which the player discards on the table. Says how many.
pub fn discard_unknown(cx: &mut Cx, rule: Citation, player: PlayerId, most: i32) -> i32 {
    let gone = count((0..most).take_while(|_| cx[player].take_unknown(deck::ACTION)));
    if gone > 0 {
        cx.remind(rule, msg!("{} discards {} action card{s}", player, gone));
    }
    gone
}

pub fn enforce_limit(cx: &mut Cx, player: PlayerId) -> Flow {
    match limit(cx.pos(), player).map(|limit| size(cx.pos(), player) - limit) {
        Some(excess) if excess > 0 => discard(cx, rule("TI3-D11.3"), player, excess),
        _ => Ok(()),
    }
}

/// Discards cards of the player's choice.
pub fn discard(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, count: i32) -> Flow {
    let rule = rule.into();
    let count = count - discard_unknown(cx, rule.clone(), player, count);
    let text = msg!("Discard {} action card{s}", count);
    let prompt = Prompt::pick(player, question::DISCARD, rule.clone(), text).in_secret();
    let answer = cx.ask(|pos| prompt.clone().among(cards(pos, player)).between(count, count))?;
    discard_these(cx, rule, player, answer.all());
    Ok(())
}

pub fn discard_at_random(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId) -> Flow {
    let rule = rule.into();
    if discard_unknown(cx, rule.clone(), player, 1) > 0 {
        return Ok(());
    }
    let card = pick_at_random(cx, player)?;
    discard_these(cx, rule, player, card.into_iter().collect());
    Ok(())
}

pub fn pick_at_random(cx: &mut Cx, player: PlayerId) -> Flow<Option<CardId>> {
    let hand = cards(cx.pos(), player);
    cx.draw_lot(player, "Take one of your action cards at random", &hand)
}

pub fn discard_all(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId) {
    let rule = rule.into();
    discard_unknown(cx, rule.clone(), player, i32::MAX);
    discard_these(cx, rule, player, cards(cx.pos(), player));
}

pub fn discard_these(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, cards: Vec<CardId>) {
    if cards.is_empty() {
        return;
    }
    for &card in &cards {
        if cx[player].take_from_hand(card) {
            cx.discard(card);
        }
    }
    cx.log(rule, msg!("{} discards {}", player, Arg::list(cards)));
}

/// Gives the player of a card one of another's action cards, at random.
pub fn take_at_random(cx: &mut Cx, play: &Play, victim: PlayerId) -> Flow {
    let card =
        if cx[victim].has_unknown(deck::ACTION) { None } else { pick_at_random(cx, victim)? };
    hand_over(cx, play, victim, card)
}

/// Lets the player of a card look at another's action cards, and take one.
pub fn take_chosen(cx: &mut Cx, play: &Play, victim: PlayerId) -> Flow {
    show(cx, play.card, play.player, victim);
    let prompt =
        Prompt::pick(play.player, custodian_engine::CHOOSE, play.card, "Which card do you take?");
    let answer =
        cx.ask(|pos| prompt.clone().among(cards(pos, victim)).between(1, 1).in_secret())?;
    hand_over(cx, play, victim, answer.first())
}

/// Lets the player of a card look at another's action cards, and discard one.
pub fn discard_chosen(
    cx: &mut Cx,
    play: &Play,
    victim: PlayerId,
    text: impl Into<Message>,
) -> Flow {
    show(cx, play.card, play.player, victim);
    if discard_unknown(cx, play.card.into(), victim, 1) == 0 {
        let prompt =
            Prompt::pick(play.player, custodian_engine::CHOOSE, play.card, text).in_secret();
        let answer = cx.ask(|pos| prompt.clone().among(cards(pos, victim)).between(1, 1))?;
        discard_these(cx, play.card, victim, answer.all());
    }
    Ok(())
}

/// Without a card, it is an unknown one, if there is any.
fn hand_over(cx: &mut Cx, play: &Play, victim: PlayerId, card: Option<CardId>) -> Flow {
    if let Some(card) = card {
        cx[victim].take_from_hand(card);
        cx.tell(victim, play.card, msg!("{} takes {} from {}", play.player, card, victim));
    } else if cx[victim].take_unknown(deck::ACTION) || !cx.tracks(Level::Board) {
        cx.remind(play.card, msg!("{} takes an action card from {}", play.player, victim));
    } else {
        return Ok(());
    }
    if cx.tracks(Level::Board) { receive(cx, play.player, card) } else { Ok(()) }
}

/// Shows one player another's action cards.
pub fn show(cx: &mut Cx, rule: impl Into<Citation>, viewer: PlayerId, holder: PlayerId) {
    if cx[holder].has_unknown(deck::ACTION) {
        return cx.remind(rule, msg!("{} looks at the action cards of {}", viewer, holder));
    }
    let hand = Arg::list(cards(cx.pos(), holder));
    cx.tell(viewer, rule, msg!("{} holds {}", holder, hand));
}
