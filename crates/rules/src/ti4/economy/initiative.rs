//! Cards and abilities that bear on turns, command tokens and strategy cards.

use custodian_engine::Colour::{Blue, Green, Yellow};

use super::{spend_strategy_token, strategy_cards};
use crate::common::cards::ability;
use crate::common::status_phase::{CardsDue, CountersDue};
use crate::common::strategy_phase::{self, ENDS, Initiative};
use crate::ti4::factions::{HACAN, L1Z1X, NAALU, SOL, WINNU};
use crate::ti4::note::{self, faction_note};
use crate::ti4::prelude::*;
use crate::ti4::round::{self, ACTED, TURN_BEGINS};
use crate::ti4::technology::{NEURAL_MOTIVATOR, only_for, technology};

const GIFT_OF_PRESCIENCE: CardId = CardId(1905);

pub fn cards() -> Vec<Card> {
    vec![
        technology(
            NEURAL_MOTIVATOR,
            "Neural Motivator",
            Green,
            &[],
            "In the status phase, draw 2 action cards instead of 1.",
        )
        .modify::<CardsDue>(While::Held, |_, _, _, due| *due += 1),
        technology(
            CardId(1901),
            "Hyper Metabolism",
            Green,
            &[Green; 2],
            "In the status phase, gain 3 command tokens instead of 2.",
        )
        .modify::<CountersDue>(While::Held, |_, _, _, due| *due += 1),
        ability(SOL, 1902, "Versatile", "In the status phase, gain 1 more command token.")
            .modify::<CountersDue>(While::Held, |_, _, _, due| *due += 1),
        technology(
            CardId(1903),
            "Fleet Logistics",
            Blue,
            &[Blue; 2],
            "On each of your turns you may take 2 actions instead of 1.",
        )
        .ability(
            Ability::must(While::Held, ACTED)
                .when_mine()
                .when(round::may_extend)
                .does(round::grant_action),
        ),
        // The token stays with its holder even while the ability is switched off.
        ability(
            NAALU,
            1904,
            "Telepathic",
            "You have the 0 token, and so come first in initiative order.",
        )
        .modify::<Initiative>(While::Always, |pos, _, it, number| {
            let is_lent = pos.effects_of(GIFT_OF_PRESCIENCE, Face::Front).next().is_some();
            if pos[it.player].race == Some(NAALU) && *number != i32::MAX && !is_lent {
                *number = 0;
            }
        }),
        faction_note(
            GIFT_OF_PRESCIENCE.0,
            NAALU,
            "Gift of Prescience",
            "At the end of the strategy phase: take the 0 token, and come first in this round in \
             place of the Naalu. Return this note at the end of the status phase.",
        )
        .ability(note::play(ENDS).does(note::lay_out))
        .ability(
            Ability::must(While::Owned, window::ROUND_ENDS)
                .does(|cx, play| note::give_back(cx, play).map(drop)),
        )
        .modify::<Initiative>(While::Owned, |_, _, _, number| *number = 0)
        .needing(Level::Empires),
        faction_note(
            1906,
            WINNU,
            "Acquiescence",
            "At the end of the strategy phase: swap one of your strategy cards for one of the \
             Winnu's. Return this note.",
        )
        .ability(
            note::play(ENDS)
                .needing(Level::Empires)
                .choosing("Which card do you give?", strategy_cards::own)
                .choosing("Which card do you take?", |pos, play| {
                    items(play.get().into_iter().flat_map(|it| strategy_phase::held(pos, it)))
                })
                .does(|cx, play| {
                    note::give_back(cx, play).and_then(|_| strategy_cards::swap(cx, play))
                }),
        ),
        technology(
            CardId(1907),
            "Quantum Datahub Node",
            Yellow,
            &[Yellow; 3],
            "At the end of the strategy phase, you may spend 1 strategy token and give another \
             player 3 trade goods to swap one of your strategy cards for one of theirs.",
        )
        .with(only_for(HACAN))
        .ability(
            Ability::may(While::Held, ENDS)
                .needing(Level::Empires)
                .when(targets::has_strategy_counter)
                .when(|pos, play| pos[play.player].goods >= 3)
                .choosing("Which card do you give?", strategy_cards::own)
                .choosing("Which card do you take?", strategy_cards::others)
                .does(|cx, play| {
                    spend_strategy_token(cx, play);
                    if let Some(other) =
                        play.all().pop().and_then(|card| strategy_phase::holder(cx.pos(), card))
                    {
                        goods::take(cx, play.card, other, play.player, 3);
                        goods::announce(cx, other);
                    }
                    strategy_cards::swap(cx, play)
                }),
        ),
        faction_note(
            1908,
            L1Z1X,
            "Cybernetic Enhancements",
            "At the start of your turn: the L1Z1X lose 1 strategy token, and you then gain 1 in \
             your strategy pool. Return this note.",
        )
        .ability(
            note::play(TURN_BEGINS)
                .when_mine()
                .when(|pos, _| {
                    crate::ti4::factions::player_of(pos, L1Z1X)
                        .is_some_and(|it| pos[it].pools[Pool::Strategy] > 0)
                })
                .does(|cx, play| {
                    let owner = note::give_back(cx, play)?;
                    counters::lose(cx, play.card, owner, Pool::Strategy, 1);
                    counters::gain_in(cx, play.card, play.player, Pool::Strategy, 1);
                    Ok(())
                }),
        ),
    ]
}
