//! The action cards with which a player builds up: goods, tokens, forces and technologies.

use custodian_engine::Trait;

use super::action;
use super::objectives::of_trait;
use crate::common::decree::gain_goods;
use crate::common::status_phase::Return;
use crate::common::{research, strategy_phase};
use crate::ti4::economy::research::is_possible;
use crate::ti4::economy::{barracks, muster};
use crate::ti4::prelude::*;

const FOCUSED_RESEARCH_PRICE: i32 = 4;

pub fn cards() -> Vec<Card> {
    vec![
        action_card(1800, "Economic Initiative", "As an action: ready all your cultural planets.")
            .ability(
                action()
                    .needing(Level::Empires)
                    .when(|pos, play| !spent_cultural(pos, play).is_empty())
                    .does(|cx, play| {
                        planets::ready(cx, play.card, spent_cultural(cx.pos(), play));
                        Ok(())
                    }),
            ),
        action_card(
            1801,
            "Industrial Initiative",
            "As an action: gain 1 trade good for each of your industrial planets.",
        )
        .ability(
            action()
                .needing(Level::Empires)
                .when(|pos, play| !of_trait(pos, play.player, Trait::Industrial).is_empty())
                .does(|cx, play| {
                    gain_goods(cx, play, count(of_trait(cx.pos(), play.player, Trait::Industrial)))
                }),
        ),
        action_card(
            1802,
            "Mining Initiative",
            "As an action: gain trade goods equal to the resources of one of your planets.",
        )
        .ability(
            action()
                .needing(Level::Empires)
                .choosing("which planet?", |pos, play| {
                    targets::own_planet_where(pos, play, |it| planet_values(pos, it).resources > 0)
                })
                .does(|cx, play| {
                    gain_goods(cx, play, planet_values(cx.pos(), play.target()?).resources)
                }),
        ),
        action_card(
            1803,
            "Focused Research",
            "As an action: pay 4 trade goods to research a technology.",
        )
        .ability(
            action()
                .needing(Level::Empires)
                .when(|pos, play| {
                    pos[play.player].goods >= FOCUSED_RESEARCH_PRICE
                        && is_possible(pos, play.player, None)
                })
                .does(|cx, play| {
                    payment::pay(
                        cx,
                        play.card,
                        play.player,
                        Currency::Goods,
                        FOCUSED_RESEARCH_PRICE,
                    )?;
                    research_one(cx, play)
                }),
        ),
        action_card(
            1804,
            "Frontline Deployment",
            "As an action: place 3 infantry on one of your planets.",
        )
        .ability(
            action().choosing("on which planet?", barracks).does(|cx, play| muster(cx, play, 3)),
        ),
        action_card(
            1805,
            "Rise of a Messiah",
            "As an action: place 1 infantry on each of your planets.",
        )
        .ability(
            action()
                .when(|pos, play| pos.planets_of(play.player).next().is_some())
                .does(garrison_every_planet),
        ),
        action_card(
            1806,
            "Ghost Ship",
            "As an action: place a destroyer in a system that has a wormhole and no other \
             player's ships, outside the home systems.",
        )
        .ability(
            action()
                .choosing("in which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        board::has_wormhole(pos, hex)
                            && pieces::obtainable(pos, play.player, DESTROYER, hex) > 0
                            && !board::is_home(pos, hex)
                            && board::enemy_fleet(pos, play.player, hex).is_none()
                    })
                })
                .does(|cx, play| launch(cx, play, DESTROYER)),
        ),
        action_card(
            1807,
            "War Effort",
            "As an action: place a cruiser in a system with your ships.",
        )
        .ability(
            action()
                .choosing("in which system?", |pos, play| berths(pos, play, CRUISER))
                .does(|cx, play| launch(cx, play, CRUISER)),
        ),
        action_card(
            1808,
            "Unexpected Action",
            "As an action: return one of your command tokens from the board to your \
             reinforcements.",
        )
        .ability(
            action()
                .choosing("from which system?", |pos, play| items(pos.activated(play.player)))
                .does(|cx, play| {
                    counters::lift(cx, play.card, play.player, play.target()?);
                    Ok(())
                }),
        ),
        action_card(1809, "Summit", "As a strategy phase begins: gain 2 command tokens.").ability(
            Ability::play(strategy_phase::BEGINS)
                .does(|cx, play| counters::gain(cx, play.card, play.player, 2)),
        ),
        action_card(
            1810,
            "Political Stability",
            "When you would return your strategy cards: keep them, and pick none in the next \
             strategy phase.",
        )
        .ability(
            Ability::play(window::STATUS_PHASE)
                .needing(Level::Turns)
                .when(|pos, play| strategy_phase::held(pos, play.player).next().is_some())
                .does(effects::for_the_round),
        )
        .forbid::<Return>(While::Owned, "It is kept for the next round", |_, _, _| true),
    ]
}

fn spent_cultural(pos: Position, play: &Play) -> Vec<PlanetId> {
    let mut cultural = of_trait(pos, play.player, Trait::Cultural);
    cultural.retain(|&planet| !planets::is_ready(pos, planet));
    cultural
}

pub fn research_one(cx: &mut Cx, play: &Play) -> Flow {
    cx.call(research::grant(play.player));
    Ok(())
}

/// The systems with the player's ships, as far as a piece of some type can be had for them.
pub fn berths(pos: Position, play: &Play, kind: UnitType) -> Vec<Item> {
    targets::system_where(pos, |hex| {
        board::has_fleet(pos, play.player, hex)
            && pieces::obtainable(pos, play.player, kind, hex) > 0
    })
}

/// Places a ship in the system that the play names.
pub fn launch(cx: &mut Cx, play: &Play, kind: UnitType) -> Flow {
    let hex: Hex = play.target()?;
    pieces::free_up(cx, play.player, (1, kind), hex)?;
    pieces::place(cx, play.card, play.player, (1, kind), hex);
    Ok(())
}

pub fn garrison_every_planet(cx: &mut Cx, play: &Play) -> Flow {
    for planet in cx.planets_of(play.player).collect::<Vec<_>>() {
        pieces::place(cx, play.card, play.player, (1, INFANTRY), planet);
    }
    Ok(())
}
