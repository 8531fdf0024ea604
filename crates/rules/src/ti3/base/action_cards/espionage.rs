//! Action cards that touch other action cards, or race abilities.

use custodian_engine::{Holds, PROXY_COST, Proxies};

use super::{action, card, in_strategy_phase};
use crate::common::hand;
use crate::common::prelude::*;
use crate::common::targets;
use crate::ti3::base::races::Inalienable;

const CULTURAL_CRISIS: CardId = CardId(270);
const GENIUS_PRICE: i32 = 3;

pub fn cards() -> Vec<Card> {
    vec![
        card(
            CULTURAL_CRISIS.0,
            "Cultural Crisis",
            "In the strategy phase: one player loses all race abilities, good and bad, for this \
             round.",
        )
        .ability(
            in_strategy_phase()
                .choosing("which player?", targets::any_player)
                .does(effects::for_the_round),
        )
        .modify::<Holds>(While::InEffect, |pos, by, it, holds| {
            *holds &= !by.names(it.player) || !is_alienable(pos.rules.card(it.card))
        })
        .needing(Level::Turns),
        card(
            271,
            "Multiculturalism",
            "In the strategy phase: gain one of an opponent's race abilities for this round.",
        )
        .ruling("An ability that acts only at set-up cannot be chosen.")
        .ability(
            in_strategy_phase().choosing("which ability?", borrowable).does(effects::for_the_round),
        )
        .modify::<Holds>(While::Owned, |pos, by, it, holds| {
            let in_crisis = || {
                pos.effects_of(CULTURAL_CRISIS, Face::Front).any(|crisis| crisis.names(it.player))
            };
            *holds |= by.names(it.card) && !in_crisis();
        })
        .needing(Level::Turns),
        card(
            272,
            "Disclosure",
            "At any time: look at an opponent's action cards, and discard one of them.",
        )
        .ruling("It is offered on your turn, and before your space battles.")
        .ability(disclosure(Ability::play(window::ANY_TIME)))
        .ability(disclosure(Ability::play(window::BEFORE_BATTLE).when(targets::is_fighting))),
        card(
            273,
            "Sabotage",
            "After another player plays an action card other than Sabotage: cancel it.",
        )
        .copies(5)
        .ability(effects::sabotage())
        .needing(Level::Turns),
        card(
            274,
            "Successful Spy",
            "As an action: take 2 action cards at random from an opponent.",
        )
        .ability(action().choosing("from whom?", with_cards).does(|cx, play| {
            (0..2).try_for_each(|_| hand::take_at_random(cx, play, play.target()?))
        })),
        card(
            275,
            "Synchronicity",
            "In the strategy phase: take any card from the action deck, then shuffle the deck.",
        )
        .ability(in_strategy_phase().does(search_the_deck)),
        card(
            276,
            "Touch of Genius",
            "Pay 3 influence to play this as any other action card in the discard pile, at that \
             card's time.",
        )
        .ruling(
            "It is still Touch of Genius: Sabotage can cancel it before the influence is paid, \
             and it is always discarded after use.",
        )
        .modify::<Proxies>(While::Always, |pos, by, it, proxies| {
            if let Some(genius) = by.card().filter(|&card| pos[it.player].has_in_hand(card))
                && payment::available(pos, it.player, Currency::Influence) >= GENIUS_PRICE
            {
                let discards = pos.pile(deck::ACTION).into_iter().flat_map(|pile| &pile.discards);
                proxies.extend(discards.map(|&card| (genius, card)));
            }
        })
        .ability(Ability::part(PROXY_COST).does(|cx, play| {
            payment::pay(cx, play.card, play.player, Currency::Influence, GENIUS_PRICE)
        })),
    ]
}

fn with_cards(pos: Position, play: &Play) -> Vec<Item> {
    targets::opponent_who(pos, play, |other| hand::size(pos, other) > 0)
}

fn is_alienable(card: &Card) -> bool {
    card.deck == deck::ABILITY && card.detail::<Inalienable>().is_none()
}

query! {
    /// Whether a player may borrow an ability that a card has taken from its own race.
    BorrowsSuspended { player } -> bool
}

/// Abilities that an opponent has now, except those that act only at set-up.
fn borrowable(pos: Position, play: &Play) -> Vec<Item> {
    let opponents = board::opponents(pos, play.player);
    let even_suspended = pos.value(&BorrowsSuspended { player: play.player }, false);
    let abilities = pos.rules.cards_in(deck::ABILITY).filter(|card| {
        let at_setup = card.abilities().iter().any(|it| it.windows() == [window::GAME_BEGINS]);
        !at_setup
            && is_alienable(card)
            && opponents.iter().any(|&other| {
                pos.has(other, card.id) || even_suspended && pos[other].race == card.race
            })
    });
    items(abilities.map(|card| card.id))
}

fn disclosure(timing: Ability) -> Ability {
    timing
        .choosing("whose cards?", with_cards)
        .does(|cx, play| hand::discard_chosen(cx, play, play.target()?, "Which card is discarded?"))
}

fn search_the_deck(cx: &mut Cx, play: &Play) -> Flow {
    if cx.has_real_cards(play.player) {
        return hand::receive(cx, play.player, None);
    }
    let chosen = choose_secretly(cx, play, "Which card do you take?", |pos| {
        let mut cards: Vec<_> =
            pos.pile(deck::ACTION).into_iter().flat_map(|pile| pile.cards()).collect();
        cards.arrange_by(|&card| pos.rules.card(card).name);
        cards
    })?;
    let pile = cx.pile_mut(deck::ACTION);
    pile.shuffle();
    match chosen.filter(|&card| pile.take(card)) {
        Some(card) => hand::receive(cx, play.player, Some(card)),
        None => Ok(()),
    }
}

fn choose_secretly(
    cx: &mut Cx,
    play: &Play,
    text: &'static str,
    among: impl Fn(Position) -> Vec<CardId>,
) -> Flow<Option<CardId>> {
    let prompt = Prompt::pick(play.player, custodian_engine::CHOOSE, play.card, text).in_secret();
    Ok(cx.ask(|pos| prompt.clone().among(among(pos)).between(1, 1))?.first())
}
