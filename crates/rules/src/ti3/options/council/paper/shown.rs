//! The agendas that lie face up in front of their proposers.

use crate::common::prelude::*;

const FROM_HAND: Word = Word("a card from your hand");

/// The agenda that lies face up in front of a player.
pub fn shown(pos: Position, player: PlayerId) -> Option<CardId> {
    pos.cards_of(player, deck::POLITICAL).next().map(|card| card.id)
}

/// Asks for the agenda to show: the present one, or a card from the hand.
pub fn proposal(pos: Position, player: PlayerId, rule: Citation, text: &'static str) -> Prompt {
    let old = shown(pos, player);
    let is_real = pos[player].has_unknown(deck::POLITICAL) || !pos.tracks(Level::Board);
    Prompt::pick(player, question::PROPOSE_AGENDA, rule, text)
        .offering(old.map(|card| Candidate::new(card).noting("shown now")))
        .among(pos[player].hand_of(deck::POLITICAL))
        .or_words(is_real.then_some(FROM_HAND))
        .between(1, 1)
        .suggesting_up_to(old.map(|card| (card.into(), 1)))
        .in_secret()
}

/// Carries out the answer to a [`proposal`]. A real card is named as one from the deck is.
pub fn propose(cx: &mut Cx, player: PlayerId, answer: &Answer) -> Flow {
    let old = shown(cx.pos(), player);
    let new = match answer.first() {
        Some(card) if Some(card) == old => return Ok(()),
        Some(card) => cx[player].take_from_hand(card).then_some(card),
        None => {
            cx[player].take_unknown(deck::POLITICAL);
            cx.draw(player, deck::POLITICAL)?
        }
    };
    let Some(card) = new else { return Ok(()) };
    if let Some(old) = old {
        take_back(cx, player, old);
    }
    cx[player].gain(card);
    cx.log(card, msg!("{} shows the agenda {}", player, card));
    Ok(())
}

fn take_back(cx: &mut Cx, player: PlayerId, card: CardId) {
    cx[player].lose(card);
    if !cx.has_real_cards(player) {
        return cx[player].add_to_hand(deck::POLITICAL, card);
    }
    cx.pile_mut(deck::POLITICAL).shuffle_in(card);
    if cx.tracks(Level::Board) {
        cx[player].add_unknown(deck::POLITICAL);
    }
}

/// Offers some of the shown agendas, each with a verdict on its proposer and itself.
pub fn offer(
    pos: Position,
    prompt: Prompt,
    (least, most): (i32, i32),
    verdict: &dyn Fn(PlayerId, CardId) -> Result<(), Block>,
) -> Prompt {
    let candidate = |owner: PlayerId| {
        let card = shown(pos, owner)?;
        Some(Candidate::new(card).noting(msg!("of {}", owner)).checked(verdict(owner, card)))
    };
    let owners = pos.clockwise_from(prompt.player).into_iter();
    prompt.offering(owners.filter_map(candidate)).between(least, most)
}

/// Takes an agenda from whoever shows it, and says who that was.
pub fn take_up(cx: &mut Cx, card: CardId) -> Option<PlayerId> {
    let proposer = cx.player_ids().find(|&player| shown(cx.pos(), player) == Some(card))?;
    cx[proposer].lose(card);
    Some(proposer)
}
