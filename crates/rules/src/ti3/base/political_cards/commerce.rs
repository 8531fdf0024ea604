//! Political cards about trade goods and agreements.

use super::{
    agenda, each_if_carried, each_if_rejected, if_carried, law, lose_goods, this_round_if_rejected,
};
use crate::common::goods::Recipient;
use crate::common::prelude::*;
use crate::common::tactical_action::Activate;
use crate::common::targets;
use crate::common::voting::Vote::{ForOrAgainst, Player, TwoPlayers};
use crate::common::{counters, planets};
use crate::ti3::base::strategy_cards::TRADE;
use crate::ti3::trade::{self, Agree, Income};

pub fn cards() -> Vec<Card> {
    vec![
        agenda(
            400,
            "Cost Overruns",
            ForOrAgainst,
            "For: everyone loses 1 trade good for each planet held. Against: nothing happens.",
        )
        .ability(
            each_if_carried()
                .does(|cx, play| lose_goods(cx, play, count(cx.planets_of(play.player)))),
        )
        .needing(Level::Empires),
        agenda(
            401,
            "Economic Revitalization",
            Player,
            "The elected player takes 1 trade good from each opponent.",
        )
        .ability(if_carried().does(|cx, play| {
            for other in board::opponents(cx.pos(), play.player) {
                goods::take(cx, play.card, play.player, other, 1);
            }
            Ok(())
        }))
        .needing(Level::Empires),
        law(
            402,
            "Forced Economic Independence",
            TwoPlayers,
            "The two elected players may have no trade agreement with each other. An existing one \
             ends.",
        )
        .ability(if_carried().does(|cx, play| {
            if let [one, other] = play.all()[..] {
                trade::end(cx, play.card, one, other);
            }
            Ok(())
        }))
        .forbid::<Agree>(While::InEffect, "The two of you may not trade", |_, by, it| {
            by.names(it.player) && by.names(it.partner)
        })
        .needing(Level::Empires),
        law(
            403,
            "Free Trade",
            ForOrAgainst,
            "For: whoever collects on trade agreements gains 1 more trade good in all. Against: \
             everyone loses 2 trade goods.",
        )
        .modify::<Income>(While::InEffect, |_, _, it, goods| *goods += it.agreements.min(1))
        .ability(each_if_rejected().does(|cx, play| lose_goods(cx, play, 2)))
        .needing(Level::Empires),
        agenda(
            404,
            "Open the Trade Routes",
            ForOrAgainst,
            "For: everyone gains 2 trade goods. Against: this round, all trade goods that a \
             player receives go to the player on the left.",
        )
        .ruling("Trade goods that one player freely gives another are not passed on.")
        .ability(each_if_carried().does(|cx, play| {
            goods::gain(cx, play.card, play.player, 2);
            Ok(())
        }))
        .ability(this_round_if_rejected())
        .modify::<Recipient>(While::Against, |pos, _, it, to| {
            *to = targets::on_the_left(pos, it.player)
        })
        .needing(Level::Empires),
        agenda(
            405,
            "Trade Embargo",
            Player,
            "The elected player's trade agreements end, and none may be made with that player \
             this round or next.",
        )
        .ability(if_carried().does(|cx, play| {
            for partner in cx.partners(play.player).collect::<Vec<_>>() {
                trade::end(cx, play.card, play.player, partner);
            }
            effects::last(cx, play, Until::NextRoundEnds)
        }))
        .forbid::<Agree>(While::InEffect, "There is an embargo", |_, by, it| {
            by.is(it.player) || by.is(it.partner)
        })
        .needing(Level::Empires),
        law(
            406,
            "Trade War",
            ForOrAgainst,
            "For: a player who uses the Trade secondary may also make an opponent lose 1 trade \
             good. Against: everyone loses 1 trade good.",
        )
        .ability(
            Ability::may(While::InEffect, window::FOLLOWED)
                .when_mine()
                .when(|pos, _| targets::strategy_is(pos, TRADE))
                .choosing("who loses a trade good?", |pos, play| {
                    targets::opponent_who(pos, play, |it| pos[it].goods > 0)
                })
                .does(|cx, play| {
                    goods::lose(cx, play.card, play.target()?, 1);
                    Ok(())
                }),
        )
        .ability(each_if_rejected().does(|cx, play| lose_goods(cx, play, 1)))
        .needing(Level::Empires),
        law(
            407,
            "Traffic Tariffs",
            ForOrAgainst,
            "For: to activate a system with another player's planet, pay 1 trade good or exhaust \
             1 planet. Against: everyone loses 1 counter from the command or strategy pool.",
        )
        .ruling("The trade good goes to the supply. A transfer action pays for each such system.")
        .forbid::<Activate>(While::InEffect, "You cannot pay the tariff", |pos, _, it| {
            board::has_foreign_planet(pos, it.player, it.system)
                && pos[it.player].goods == 0
                && pos.ready_planets(it.player).next().is_none()
        })
        .ability(Ability::must(While::InEffect, window::ACTIVATED).when_mine().does(pay_tariffs))
        .ability(
            each_if_rejected()
                .choosing("lose a counter from which pool?", |pos, play| {
                    items(
                        [Pool::Command, Pool::Strategy]
                            .into_iter()
                            .filter(|&pool| pos[play.player].pools[pool] > 0),
                    )
                })
                .does(|cx, play| {
                    counters::lose(cx, play.card, play.player, play.target()?, 1);
                    Ok(())
                }),
        ),
    ]
}

fn pay_tariffs(cx: &mut Cx, play: &Play) -> Flow {
    let player = play.player;
    for hex in cx.get_all(slot::SYSTEM) {
        if board::has_foreign_planet(cx.pos(), player, hex) {
            let answer = cx.ask(|pos| {
                Prompt::pick(
                    player,
                    custodian_engine::CHOOSE,
                    play.card,
                    "Pay the tariff: 1 trade good, or exhaust a planet",
                )
                .or_words((pos[player].goods > 0).then_some(question::TRADE_GOODS))
                .among(pos.ready_planets(player))
                .between(1, 1)
            })?;
            goods::lose(cx, play.card, player, answer.amount(question::TRADE_GOODS));
            planets::exhaust(cx, play.card, answer.all());
        }
    }
    Ok(())
}
