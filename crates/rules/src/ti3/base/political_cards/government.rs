//! Political cards about strategy cards, action cards, counters, points and other laws.

use super::{
    agenda, change_score, each_if_carried, each_if_rejected, foremost, if_carried, if_rejected,
    law, this_round_if_rejected,
};
use crate::common::agenda::{self as council, laws};
use crate::common::counters::CounterPrice;
use crate::common::hand::{self, Draw, HandLimit};
use crate::common::prelude::*;
use crate::common::status_phase::{self, Deal, Redistribute};
use crate::common::strategic_action::{self, Follow};
use crate::common::strategy_phase::{Pick, cards_each, held, namesake};
use crate::common::targets;
use crate::common::voting::Vote::{ForOrAgainst, Law, Player};
use crate::common::{counters, planets, voting};
use crate::ti3::base::strategy_cards::IMPERIAL;

pub fn cards() -> Vec<Card> {
    [about_strategy, about_hands, about_laws].into_iter().flat_map(|cards| cards()).collect()
}

fn about_strategy() -> Vec<Card> {
    vec![
        agenda(
            430,
            "Aggressive Strategy",
            ForOrAgainst,
            "For: each player may use the secondary ability of their own strategy card, for no \
             counter. Against: no secondary abilities for the rest of the round.",
        )
        .ruling("A player with two strategy cards chooses one.")
        .ability(
            each_if_carried()
                .choosing("whose secondary?", |pos, play| {
                    items(
                        held(pos, play.player)
                            .filter(|&card| pos.can_invoke(card, window::SECONDARY, play.player)),
                    )
                })
                .does(|cx, play| {
                    cx.call(strategic_action::follow_for_free(play.player, play.target()?));
                    Ok(())
                }),
        )
        .ability(this_round_if_rejected())
        .forbid::<Follow>(While::Against, "No secondary abilities this round", |_, _, _| true)
        .needing(Level::Empires),
        law(
            431,
            "Checks and Balances",
            ForOrAgainst,
            "For: each strategy card that is picked must be given to another player who has none. \
             Against: everyone passes their strategy cards to the left; used ones stay used.",
        )
        .ruling(
            "The receiver gets the card's bonus counters and its effect on being picked. With two \
             cards each, it goes to a player with the fewest. A picker with nobody to give it to \
             keeps it. When cards pass to the left, a player who has passed stays passed.",
        )
        .ability(
            Ability::must(While::InEffect, window::PICK_STANDS)
                .when_mine()
                .choosing("give the card to whom?", |pos, play| {
                    let held = |player| count(held(pos, player));
                    let fewest = pos.clockwise_after(play.player).into_iter().map(held).min();
                    let takers = pos.clockwise_after(play.player).into_iter();
                    items(
                        takers.filter(|&it| Some(held(it)) == fewest && held(it) < cards_each(pos)),
                    )
                })
                .does(|cx, play| {
                    let (card, taker) = (cx.need(slot::STRATEGY)?, play.target::<PlayerId>()?);
                    cx[play.player].lose(card);
                    cx[taker].gain(card);
                    cx.log(play.card, msg!("{} gives {} to {}", play.player, card, taker));
                    Ok(())
                }),
        )
        .ability(if_rejected().does(pass_cards_left))
        .needing(Level::Turns),
        law(
            432,
            "Council's Censure",
            Player,
            "Picking the Imperial card costs the elected player 2 strategy counters.",
        )
        .forbid::<Pick>(While::Owned, "It would cost you 2 strategy counters", |pos, _, it| {
            namesake(pos, it.card) == IMPERIAL
                && pos.tracks(Level::Board)
                && pos[it.player].pools[Pool::Strategy] < 2
        })
        .ability(
            Ability::must(While::Owned, window::PICK_STANDS)
                .when_mine()
                .when(|pos, _| targets::strategy_is(pos, IMPERIAL))
                .does(|cx, play| {
                    counters::lose(cx, play.card, play.player, Pool::Strategy, 2);
                    Ok(())
                }),
        )
        .needing(Level::Turns),
        law(
            433,
            "Imperial Academy",
            ForOrAgainst,
            "For: the Logistics secondary costs 2 influence for each counter. Against: nothing \
             happens.",
        )
        .modify::<CounterPrice>(While::InEffect, |_, _, _, price| *price = 2),
        agenda(
            434,
            "Imperial Mandate",
            ForOrAgainst,
            "For: everyone gains 2 victory points. Against: everyone loses 1.",
        )
        .ability(each_if_carried().does(|cx, play| change_score(cx, play, 2)))
        .ability(each_if_rejected().does(|cx, play| change_score(cx, play, -1)))
        .needing(Level::Turns),
    ]
}

fn pass_cards_left(cx: &mut Cx, play: &Play) -> Flow {
    let pos = cx.pos();
    let hands = pos.play_order().into_iter().flat_map(|from| {
        held(pos, from).map(move |card| {
            (from, targets::on_the_left(pos, from), card, pos[from].used.contains(&card))
        })
    });
    for (from, to, card, used) in hands.collect::<Vec<_>>() {
        cx[from].lose(card);
        cx[to].gain(card);
        if used {
            cx[to].mark_used(card);
        }
        cx.log(play.card, msg!("{} passes {} to {}", from, card, to));
    }
    Ok(())
}

fn about_hands() -> Vec<Card> {
    vec![
        law(
            435,
            "Core Stability",
            ForOrAgainst,
            "For: the action cards of the status phase are laid face up and drafted, the player \
             with the most ready influence first. Against: nobody draws action cards for the rest \
             of the round.",
        )
        .forbid::<Deal>(While::InEffect, "The cards are drafted", |_, _, _| true)
        .ability(
            Ability::must(While::InEffect, window::BEFORE_DRAWS)
                .when(|pos, play| play.player == pos.speaker)
                .does(draft),
        )
        .ability(this_round_if_rejected())
        .forbid::<Draw>(
            While::Against,
            "Nobody draws action cards this round",
            |_, _, _| true,
        ),
        law(
            436,
            "Limits to Individual Power",
            ForOrAgainst,
            "For: the hand limit is 3 action cards, from now on. Against: everyone discards 1 \
             action card at random.",
        )
        .modify::<HandLimit>(While::InEffect, |_, _, _, limit| *limit = limit.map(|_| 3))
        .ability(
            each_if_rejected().does(|cx, play| hand::discard_at_random(cx, play.card, play.player)),
        ),
        law(
            437,
            "Resource Management",
            ForOrAgainst,
            "For: command counters cannot be redistributed in the status phase. Against: each \
             player with 3 or more action cards discards 2.",
        )
        .forbid::<Redistribute>(While::InEffect, "Counters cannot be redistributed", |_, _, _| true)
        .ability(
            each_if_rejected()
                .when(|pos, play| hand::size(pos, play.player) >= 3)
                .does(|cx, play| hand::discard(cx, play.card, play.player, 2)),
        ),
    ]
}

/// Those who are due several cards take one each time round.
fn draft(cx: &mut Cx, play: &Play) -> Flow {
    let pos = cx.pos();
    let mut order = pos.play_order();
    order.arrange_by(|&player| -voting::ready_influence(pos, player));
    let due = |&player: &PlayerId| {
        (0..status_phase::cards_due(pos, player)).map(move |lap| (lap, player))
    };
    let mut picks: Vec<_> = order.iter().flat_map(due).collect();
    picks.arrange_by(|&(lap, _)| lap);
    if cx.has_real_cards(play.player) {
        cx.remind(play.card, msg!("Draft the action cards in this order: {}", Arg::list(order)));
        return picks.into_iter().try_for_each(|(_, player)| hand::receive(cx, player, None));
    }
    let mut row = Vec::new();
    for _ in &picks {
        row.extend(cx.draw(play.player, deck::ACTION)?);
    }
    cx.in_play.extend(&row);
    for (_, player) in picks {
        if let Some(card) = cx.choose(player, play.card, "Take an action card", |_| row.clone())? {
            remove_one(&mut row, &card);
            remove_one(&mut cx.in_play, &card);
            cx.log(play.card, msg!("{} drafts {}", player, card));
            cx[player].add_to_hand(deck::ACTION, card);
            hand::enforce_limit(cx, player)?;
        }
    }
    Ok(())
}

fn about_laws() -> Vec<Card> {
    vec![
        agenda(
            438,
            "Holder of Mecatol Rex",
            ForOrAgainst,
            "For: whoever holds Mecatol Rex may discard one law. Against: that player may place 2 \
             free ground forces there.",
        )
        .ability(
            each_if_carried()
                .when(targets::holds_mecatol_rex)
                .does(|cx, play| may_repeal(cx, play, play.player)),
        )
        .ability(each_if_rejected().when(targets::holds_mecatol_rex).does(|cx, play| {
            if let Some(rex) = planets::mecatol_rex(cx.pos())
                && cx.confirm(
                    play.player,
                    play.card,
                    msg!("Place 2 free ground forces on {}?", rex),
                )?
            {
                pieces::place(cx, play.card, play.player, (2, GROUND_FORCE), rex);
            }
            Ok(())
        })),
        agenda(
            439,
            "New Constitution",
            ForOrAgainst,
            "For: all laws are discarded, and everyone exhausts 2 planets. Against: the player \
             with the most ready influence may discard one law.",
        )
        .ruling("A tie for the most influence goes to the first in play order.")
        .ability(if_carried().needing(Level::Turns).does(|cx, _| {
            council::repeal_all(cx);
            Ok(())
        }))
        .ability(
            each_if_carried().does(|cx, play| planets::exhaust_some(cx, play.card, play.player, 2)),
        )
        .ability(if_rejected().does(|cx, play| {
            let strongest = foremost(cx.pos(), |player| voting::ready_influence(cx.pos(), player));
            strongest.first().map_or(Ok(()), |&player| may_repeal(cx, play, player))
        }))
        .needing(Level::Empires),
        agenda(440, "Repeal", Law, "The elected law is discarded.")
            .ability(if_carried().does(|cx, play| {
                council::repeal(cx, play.target()?);
                Ok(())
            }))
            .needing(Level::Turns),
        agenda(441, "Revote", Law, "The elected law stops applying, and is voted on afresh.")
            .ability(if_carried().does(|cx, play| {
                let law = play.target()?;
                council::suspend(cx, law);
                cx.call(council::call(play.player, Some(law)));
                Ok(())
            }))
            .needing(Level::Turns),
    ]
}

fn may_repeal(cx: &mut Cx, play: &Play, player: PlayerId) -> Flow {
    let prompt = Prompt::pick(player, custodian_engine::CHOOSE, play.card, "Discard a law?");
    if let Some(law) =
        cx.ask(|pos| prompt.clone().among(laws(pos).map(|law| law.card)).or_pass())?.first()
    {
        council::repeal(cx, law);
    }
    Ok(())
}
