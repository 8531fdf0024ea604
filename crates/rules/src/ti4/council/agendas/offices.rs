//! The laws that an elected player holds.

use super::*;
use crate::common::agenda::{self, OUTCOME};
use crate::common::{production, strategy_phase};
use crate::ti4::council::phase::VOTE_OPENS;
use crate::ti4::economy::construction::PLACED_DOCK;
use crate::ti4::economy::strategy_cards::{self, ResearchFee};
use crate::ti4::{adjacency, commodities, round};

pub fn cards() -> Vec<Card> {
    vec![
        office(
            COMMITTEE_FORMATION.0,
            "Committee Formation",
            "Before a vote that elects a player, the holder may discard this to name that player, \
             and no vote is held.",
        )
        .ruling("It cannot be used on a new vote on itself.")
        .ability(
            Ability::may(While::Owned, VOTE_OPENS)
                .needing(Level::Turns)
                .when(|pos, play| {
                    agenda::current(pos).is_some_and(|(card, it)| {
                        card != play.card && matches!(it.vote, Vote::Player)
                    })
                })
                .choosing("who is elected?", targets::any_player)
                .does(|cx, play| {
                    cx.set_all(OUTCOME, play.targets.clone());
                    effects::discard_self(cx, play)
                }),
        ),
        office(
            IMPERIAL_ARBITER.0,
            "Imperial Arbiter",
            "As a strategy phase ends, the holder may discard this to swap a strategy card with \
             another player.",
        )
        .ability(
            Ability::may(While::Owned, strategy_phase::ENDS)
                .needing(Level::Turns)
                .choosing("give which card?", strategy_cards::own)
                .choosing("take which card?", strategy_cards::others)
                .does(|cx, play| {
                    strategy_cards::swap(cx, play).and_then(|()| effects::discard_self(cx, play))
                }),
        ),
        office(
            1740,
            "Minister of Commerce",
            "After replenishing commodities, the holder gains 1 trade good for each neighbour.",
        )
        .ability(on_own(commodities::REPLENISHED).needing(Level::Empires).does(
            |cx, play| {
                let mut neighbours = count(adjacency::neighbours(cx.pos(), play.player));
                if !cx.tracks(Level::Board) {
                    let text = "How many neighbours do you have?";
                    neighbours = cx.choose_number(play.player, play.card, text, (0, neighbours))?;
                }
                gain_goods(cx, play, neighbours)
            },
        )),
        office(
            1741,
            "Minister of Exploration",
            "The holder gains 1 trade good with each planet gained.",
        )
        .ability(
            on_own(window::PLANET_GAINED)
                .needing(Level::Empires)
                .does(|cx, play| gain_goods(cx, play, 1)),
        ),
        office(
            1742,
            "Minister of Industry",
            "On placing a space dock, the holder may use Production with the units in its system.",
        )
        .ability(on_own(PLACED_DOCK).does(|cx, play| {
            cx.call(production::call(play.player, cx.need(slot::SYSTEM)?));
            Ok(())
        })),
        office(
            MINISTER_OF_PEACE.0,
            "Minister of Peace",
            "After a player activates a system with another player's units, the holder may \
             discard this to end that turn at once.",
        )
        .ability(
            Ability::may(While::Owned, window::ACTIVATED)
                .when(|pos, _| {
                    pos.get(slot::SUBJECT).is_some_and(|it| {
                        board::has_enemy_units(pos, it, targets::active_system(pos))
                    })
                })
                .does(|cx, play| {
                    round::end_turn(cx);
                    effects::discard_self(cx, play)
                }),
        ),
        office(
            MINISTER_OF_POLICY.0,
            "Minister of Policy",
            "As each status phase ends, the holder draws an action card.",
        )
        .ability(
            Ability::must(While::Owned, window::ROUND_ENDS)
                .needing(Level::Turns)
                .does(|cx, play| hand::draw(cx, play.card, play.player, 1)),
        ),
        office(
            1743,
            "Minister of Sciences",
            "The holder pays no resources for the primary or secondary ability of the Technology \
             strategy card.",
        )
        .modify::<ResearchFee>(While::Owned, |_, _, _, fee| *fee = 0),
        office(
            MINISTER_OF_WAR.0,
            "Minister of War",
            "After an action, the holder may discard this to take back a command token from the \
             board, and may then take another action.",
        )
        .ability(
            Ability::may(While::Owned, round::ACTED)
                .needing(Level::Turns)
                .when_mine()
                .when(round::may_extend)
                .when(|pos, play| {
                    !pos.tracks(Level::Board) || pos.activated(play.player).next().is_some()
                })
                .does(|cx, play| {
                    let text = "From which system do you take back your token?";
                    if let Some(hex) = cx.choose(play.player, play.card, text, |pos| {
                        pos.activated(play.player).collect()
                    })? {
                        counters::lift(cx, play.card, play.player, hex);
                    }
                    effects::discard_self(cx, play)?;
                    round::grant_action(cx, play)
                }),
        ),
        office(
            1744,
            "The Crown of Emphidia",
            "The elected player gains 1 point. Whoever gains a planet in the holder's home system \
             takes this card and gains 1 point, and the former holder loses 1.",
        )
        .ability(if_carried().needing(Level::Turns).does(|cx, play| change_score(cx, play, 1)))
        .ability(
            Ability::must(While::Owned, window::PLANET_GAINED)
                .needing(Level::Empires)
                .when_theirs()
                .when(|pos, play| {
                    board::home_planets(pos, play.player)
                        .any(|it| pos.get(slot::PLANET) == Some(it))
                })
                .does(|cx, play| usurp(cx, play, cx.need(slot::SUBJECT)?)),
        ),
    ]
}

fn on_own(window: Window) -> Ability {
    Ability::must(While::Owned, window).when_mine()
}
