//! What draws, steals, stops and undoes cards.

use custodian_engine::{CARD_PLAYED, PlayFromHand};

use super::action;
use crate::common::action_phase::TURN;
use crate::common::cards::ability;
use crate::common::hand::{HandLimit, Sifted};
use crate::common::{agenda, strategy_phase};
use crate::ti4::council::agendas::repeal_named;
use crate::ti4::factions::{self, XXCHA, YSSARIL};
use crate::ti4::note::{self, faction_note};
use crate::ti4::prelude::*;
use crate::ti4::round::TURN_BEGINS;
use crate::ti4::technology::{self, only_for, technology};

const TRANSPARASTEEL_PLATING: CardId = CardId(1838);

pub fn cards() -> Vec<Card> {
    [action_cards, of_factions].into_iter().flat_map(|cards| cards()).collect()
}

fn action_cards() -> Vec<Card> {
    vec![
        action_card(
            1830,
            "Sabotage",
            "When another player plays an action card other than Sabotage: cancel it.",
        )
        .copies(4)
        .ability(effects::sabotage().needing(Level::Turns)),
        action_card(
            1831,
            "Spy",
            "As an action: take an action card at random from another player.",
        )
        .ability(
            action()
                .choosing("from whom?", with_cards)
                .does(|cx, play| hand::take_at_random(cx, play, play.target()?)),
        ),
        strategy_phase::disgracing(action_card(
            1832,
            "Public Disgrace",
            "When another player picks a strategy card: that player picks a different one \
             instead, if there is one.",
        ))
        .needing(Level::Turns),
        action_card(
            1833,
            "Repeal Law",
            "As an action: discard a law that is in play. Points that it has given stay.",
        )
        .ability(
            action()
                .needing(Level::Turns)
                .choosing("which law?", |pos, _| items(agenda::laws(pos).map(|law| law.card)))
                .does(repeal_named),
        ),
    ]
}

fn of_factions() -> Vec<Card> {
    use Colour::Green;
    vec![
        ability(YSSARIL, 1834, "Stall Tactics", "As an action: discard an action card.").ability(
            Ability::may(While::Held, window::ACTION)
                .when(|pos, play| hand::size(pos, play.player) > 0)
                .does(|cx, play| hand::discard(cx, play.card, play.player, 1)),
        ),
        ability(
            YSSARIL,
            1835,
            "Scheming",
            "Whenever you draw action cards, draw 1 more, and then discard 1 from your hand.",
        )
        .modify::<Sifted>(While::Held, |_, _, _, cards| *cards += 1),
        ability(
            YSSARIL,
            1836,
            "Crafty",
            "You may hold any number of action cards. Nothing takes this ability from you.",
        )
        .modify::<HandLimit>(While::Always, |pos, _, it, limit| {
            if pos[it.player].race == Some(YSSARIL) {
                *limit = None;
            }
        }),
        technology(
            CardId(1837),
            "Instinct Training",
            Green,
            &[Green],
            "When another player plays an action card, you may exhaust this and pay 1 strategy \
             token to cancel it.",
        )
        .with(only_for(XXCHA))
        .ability(
            Ability::may(While::Held, CARD_PLAYED)
                .needing(Level::Empires)
                .when_theirs()
                .when(technology::is_ready)
                .when(targets::has_strategy_counter)
                .does(|cx, play| {
                    technology::exhaust(cx, play);
                    counters::lose(cx, play.card, play.player, Pool::Strategy, 1);
                    effects::cancel_card(cx, play)
                }),
        ),
        technology(
            TRANSPARASTEEL_PLATING,
            "Transparasteel Plating",
            Green,
            &[Green],
            "During your turns, players who have passed cannot play action cards.",
        )
        .with(only_for(YSSARIL))
        .forbid::<PlayFromHand>(While::Always, "You have passed", |pos, _, it| {
            pos[it.player].passed
                && whose_turn(pos).is_some_and(|active| {
                    active != it.player && pos.has(active, TRANSPARASTEEL_PLATING)
                })
        }),
        technology(
            CardId(1839),
            "Mageon Implants",
            Green,
            &[Green, Green, Green],
            "As an action: exhaust this to look at another player's action cards, and take one.",
        )
        .with(only_for(YSSARIL))
        .ability(
            Ability::may(While::Held, window::ACTION)
                .needing(Level::Empires)
                .when(technology::is_ready)
                .choosing("from whom?", with_cards)
                .does(|cx, play| {
                    technology::exhaust(cx, play);
                    hand::take_chosen(cx, play, play.target()?)
                }),
        ),
        faction_note(
            1840,
            YSSARIL,
            "Spy Net",
            "As your turn begins: look at the Yssaril player's action cards, and take one. This \
             note then goes back.",
        )
        .ability(
            note::play(TURN_BEGINS)
                .needing(Level::Empires)
                .when_mine()
                .when(|pos, _| {
                    factions::player_of(pos, YSSARIL).is_some_and(|it| has_cards(pos, it))
                })
                .does(|cx, play| {
                    hand::take_chosen(cx, play, play.target()?)?;
                    note::give_back(cx, play).map(drop)
                }),
        ),
    ]
}

/// Hands are counted only on the full board.
fn has_cards(pos: Position, player: PlayerId) -> bool {
    !pos.tracks(Level::Board) || hand::size(pos, player) > 0
}

fn with_cards(pos: Position, play: &Play) -> Vec<Item> {
    targets::opponent_who(pos, play, |other| has_cards(pos, other))
}

fn whose_turn(pos: Position) -> Option<PlayerId> {
    let turn = pos.frames.iter().find(|it| it.sequence == TURN.key && it.has_begun())?;
    turn.arg(slot::ACTOR.id)?.first()?.get()
}
