//! Action cards for trade goods, agreements, planets and production.

use super::{action, card, in_strategy_phase};
use crate::common::planets;
use crate::common::prelude::*;
use crate::common::production::{Capacity, Produce};
use crate::common::targets;
use crate::ti3::base::strategy_cards::TRADE;
use crate::ti3::trade;

pub fn cards() -> Vec<Card> {
    [goods_and_agreements, planets_and_docks].into_iter().flat_map(|cards| cards()).collect()
}

fn goods_and_agreements() -> Vec<Card> {
    vec![
        card(
            250,
            "Good Year",
            "As an action: gain 1 trade good for each planet that you hold outside your home \
             system.",
        )
        .ability(action().does(|cx, play| {
            goods::gain(cx, play.card, play.player, count(board::colonies(cx.pos(), play.player)));
            Ok(())
        }))
        .needing(Level::Empires),
        card(
            251,
            "Influence in the Merchants' Guild",
            "As an action: end any one trade agreement.",
        )
        .ability(
            action()
                .choosing("whose agreement?", targets::any_player)
                .choosing("with whom?", |pos, play| {
                    items(play.get().into_iter().flat_map(|it| pos.table.partners(it)))
                })
                .does(|cx, play| {
                    if let [one, other] = play.all()[..] {
                        trade::end(cx, play.card, one, other);
                    }
                    Ok(())
                }),
        )
        .needing(Level::Empires),
        card(
            252,
            "Master of Trade",
            "At any time, if you have 2 trade agreements: ready up to 2 of your planets.",
        )
        .ruling(
            "It is offered on your turn, before a vote, before you buy a technology and before \
             scoring.",
        )
        .ability(master_of_trade(
            Ability::play(window::ANY_TIME).also(window::BEFORE_VOTES).also(window::BEFORE_SCORING),
        ))
        .ability(master_of_trade(Ability::play(window::BEFORE_BUYING).when_mine()))
        .needing(Level::Empires),
        card(
            253,
            "Privateers",
            "As an action: an opponent loses all trade goods, and you gain half of them, rounded \
             down.",
        )
        .ability(
            action()
                .choosing("whose goods?", |pos, play| {
                    targets::opponent_who(pos, play, |it| pos[it].goods > 0)
                })
                .does(|cx, play| {
                    let victim: PlayerId = play.target()?;
                    let all = cx[victim].goods;
                    goods::take(cx, play.card, play.player, victim, all / 2);
                    goods::lose(cx, play.card, victim, all - all / 2);
                    Ok(())
                }),
        )
        .needing(Level::Empires),
        card(
            254,
            "Ruinous Tariffs",
            "After a trade partner of yours uses the Trade secondary: take half of that player's \
             trade goods, rounded up.",
        )
        .ability(
            Ability::play(window::FOLLOWED)
                .when(|pos, play| {
                    targets::strategy_is(pos, TRADE)
                        && pos.partners(play.player).any(|it| pos.is(slot::SUBJECT, it))
                })
                .does(|cx, play| {
                    let partner = cx.need(slot::SUBJECT)?;
                    goods::take(cx, play.card, play.player, partner, (cx[partner].goods + 1) / 2);
                    Ok(())
                }),
        )
        .needing(Level::Empires),
        card(255, "Trade Stop", "In the strategy phase: end every trade agreement.")
            .ability(in_strategy_phase().when(|pos, _| !pos.agreements.is_empty()).does(
                |cx, play| {
                    trade::end_all(cx, play.card);
                    Ok(())
                },
            ))
            .needing(Level::Empires),
    ]
}

fn master_of_trade(timing: Ability) -> Ability {
    timing
        .when(|pos, play| pos.partners(play.player).count() >= 2)
        .choosing_up_to(2, "ready up to 2 planets", |pos, play| {
            items(pos.exhausted_planets(play.player))
        })
        .does(effects::ready)
}

fn planets_and_docks() -> Vec<Card> {
    vec![
        card(
            256,
            "Local Unrest",
            "As an action: a planet outside the home systems is exhausted and loses 1 ground \
             force. With none left it turns neutral, and its other units are destroyed.",
        )
        .copies(4)
        .ability(
            action()
                .choosing("on which planet?", |pos, _| {
                    targets::held_planet_where(pos, |it| {
                        !pos.system_of(it).is_some_and(|hex| targets::is_home(pos, hex))
                    })
                })
                .does(|cx, play| {
                    let planet = play.target()?;
                    planets::exhaust(cx, play.card, vec![planet]);
                    planets::kill_garrison(cx, play.card, planet, 1);
                    let may_secede =
                        cx.pos().permits(&planets::Secede { player: play.player, planet }).is_ok();
                    if may_secede && !board::has_garrison(cx.pos(), planet, GROUND_FORCE) {
                        planets::turn_neutral(cx, play.card, planet);
                    }
                    Ok(())
                }),
        ),
        card(
            257,
            "Productivity Spike",
            "In the strategy phase: this round one of your space docks adds its planet's \
             influence to the number of units that it may produce.",
        )
        .ability(
            in_strategy_phase()
                .choosing("which dock?", |pos, play| {
                    targets::own_planet_where(pos, play, |it| {
                        board::has_garrison(pos, it, SPACE_DOCK)
                    })
                })
                .does(effects::for_the_round),
        )
        .modify::<Capacity>(While::Owned, |pos, by, it, capacity| {
            if let Some(planet) = it.site.get().filter(|_| by.names(it.site)) {
                *capacity += planet_values(pos, planet).influence;
            }
        }),
        card(
            258,
            "Spacedock Accident",
            "As an action: a space dock outside the home systems cannot produce this round.",
        )
        .ruling("Played on a dock in space, it stops the docks that are in that system.")
        .ability(
            action().choosing("which dock?", targets::outlying_dock).does(effects::for_the_round),
        )
        .forbid::<Produce>(While::InEffect, "The dock has had an accident", |_, by, it| {
            it.kind == SPACE_DOCK && by.names(it.site)
        }),
        card(
            259,
            "Stellar Criminals",
            "As an action: an opponent chooses half of their ready planets, rounded down, and \
             exhausts them.",
        )
        .ability(
            action()
                .choosing("which opponent?", |pos, play| {
                    targets::opponent_who(pos, play, |it| pos.ready_planets(it).count() > 1)
                })
                .does(|cx, play| {
                    let victim = play.target()?;
                    planets::exhaust_some(
                        cx,
                        play.card,
                        victim,
                        count(cx.ready_planets(victim)) / 2,
                    )
                }),
        )
        .needing(Level::Empires),
        card(
            260,
            "Strategic Bombardment",
            "As an action: exhaust an opponent's planets in a system with your war sun. Then roll \
             a die: on 6 or more this card returns to your hand.",
        )
        .ability(
            action()
                .choosing("in which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        board::has_ship(pos, play.player, hex, WAR_SUN)
                    })
                })
                .choosing("whose planets?", |pos, play| {
                    targets::opponent_who(pos, play, |it| {
                        play.get().is_some_and(|hex| board::owns_planet_in(pos, it, hex))
                    })
                })
                .does(strategic_bombardment),
        ),
        card(
            261,
            "Uprising",
            "As an action: exhaust every planet in one system that is not a home.",
        )
        .ability(
            action()
                .choosing("in which system?", |pos, _| {
                    targets::system_where(pos, |hex| {
                        !targets::is_home(pos, hex)
                            && pos.planets_in(hex).any(|it| planets::is_ready(pos, it))
                    })
                })
                .does(|cx, play| {
                    planets::exhaust(cx, play.card, cx.pos().planets_in(play.target()?).collect());
                    Ok(())
                }),
        ),
    ]
}

fn strategic_bombardment(cx: &mut Cx, play: &Play) -> Flow {
    let struck =
        cx.pos().planets_in(play.target()?).filter(|&it| cx.owner(it) == play.get()).collect();
    planets::exhaust(cx, play.card, struck);
    if effects::roll_one(cx, play)? >= 6 && remove_one(&mut cx.in_play, &play.card) {
        cx[play.player].add_to_hand(deck::ACTION, play.card);
        cx.log(play.card, msg!("{} keeps {}", play.player, play.card));
    }
    Ok(())
}
