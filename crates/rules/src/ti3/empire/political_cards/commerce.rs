//! Political cards about trade goods.

use crate::common::goods::Ceiling;
use crate::common::prelude::*;
use crate::common::voting::Vote::ForOrAgainst;
use crate::ti3::base::political_cards::{
    agenda, each_if_carried, each_if_rejected, gain_goods, law, lose_goods, this_round_if_rejected,
};
use crate::ti3::empire::objectives::controlled;
use crate::ti3::trade::{ALL_COLLECTED, ContractWorth, Treasurer};

pub fn cards() -> Vec<Card> {
    vec![
        law(
            487,
            "Class Struggle",
            ForOrAgainst,
            "For: the trade goods that the Trade card gives are pooled, and split evenly among \
             the players who would have had any; the remainder is lost. Against: everyone loses 2 \
             trade goods.",
        )
        .ruling(
            "The holder's own 3 trade goods go into the pool too. It is split once the last \
             player has collected.",
        )
        .modify::<Treasurer>(While::InEffect, |_, by, _, card| *card = by.card())
        .ability(
            Ability::must(While::InEffect, ALL_COLLECTED)
                .also(window::TURN_ENDS)
                .when_mine()
                .does(split_the_pool),
        )
        .ability(each_if_rejected().does(|cx, play| lose_goods(cx, play, 2)))
        .needing(Level::Empires),
        law(
            488,
            "Diversified Income",
            ForOrAgainst,
            "For: nobody may hold more trade goods than planets. Against: each player with no \
             trade goods gains 3.",
        )
        .ruling(
            "What is over the limit after a gift, a theft or a lost planet goes back to the \
             supply as the turn or the round ends.",
        )
        .modify::<Ceiling>(While::InEffect, |pos, _, it, most| {
            *most = count(pos.planets_of(it.player))
        })
        .ability(each_if_carried().does(shed_excess))
        .ability(
            Ability::must(While::InEffect, window::TURN_ENDS)
                .also(window::ROUND_ENDS)
                .does(shed_excess),
        )
        .ability(
            each_if_rejected()
                .when(|pos, play| pos[play.player].goods == 0)
                .does(|cx, play| gain_goods(cx, play, 3)),
        )
        .needing(Level::Empires),
        agenda(
            489,
            "Intergalactic Commerce",
            ForOrAgainst,
            "For: everyone gains 3 trade goods for each system with a wormhole that they control. \
             Against: every trade contract is worth 1 for the rest of the round.",
        )
        .ability(
            each_if_carried()
                .does(|cx, play| gain_goods(cx, play, 3 * wormholes_held(cx.pos(), play.player))),
        )
        .ability(this_round_if_rejected())
        .modify::<ContractWorth>(While::Against, |_, _, _, worth| *worth = 1),
    ]
}

/// How many systems with a wormhole a player controls.
pub fn wormholes_held(pos: Position, player: PlayerId) -> i32 {
    count(controlled(pos, player).filter(|&hex| board::has_wormhole(pos, hex)))
}

fn shed_excess(cx: &mut Cx, play: &Play) -> Flow {
    lose_goods(cx, play, cx[play.player].goods - count(cx.planets_of(play.player)))
}

fn split_the_pool(cx: &mut Cx, play: &Play) -> Flow {
    let pool: i32 = cx.effects_of(play.card, Face::Note).filter_map(Effect::target::<i32>).sum();
    let mut sharers = cx.clockwise_from(play.player);
    sharers.retain(|&player| cx.note(play.card, player).is_some());
    let share = pool / count(&sharers).max(1);
    for player in sharers {
        cx.forget_note(play.card, player);
        goods::gain(cx, play.card, player, share);
    }
    Ok(())
}
