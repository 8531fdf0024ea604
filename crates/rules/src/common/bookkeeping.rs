//! Keeping planets and spending up to date when the board itself is not tracked.

use super::planets::{self, Gained};
use super::prelude::*;
use crate::question::TRADE_GOODS;

/// Asks which planets a player has taken on the real board.
pub fn take_planets(cx: &mut Cx, player: PlayerId) -> Flow {
    let answer = cx.ask(|pos| {
        let mut planets: Vec<_> =
            pos.planets().filter(|&it| pos.owner(it) != Some(player)).collect();
        planets.arrange_by(|&planet| pos.rules.planet(planet).name);
        Prompt::pick(
            player,
            question::TAKE_PLANETS,
            rule("tracking-levels"),
            "Which planets did you take?",
        )
        .among(planets)
        .between(0, i32::MAX)
    })?;
    for planet in answer.all() {
        if let Some(former) = cx.owner(planet) {
            super::hostility::end(cx, rule("TI3-D9.1"), player, former);
        }
        planets::take(cx, rule("tracking-levels"), player, planet, Gained::ByLanding);
    }
    Ok(())
}

/// Asks what a player has spent on the real board.
pub fn spend(cx: &mut Cx, player: PlayerId) -> Flow {
    let answer =
        cx.ask(|pos| {
            let worth = |planet: PlanetId| (planet, planet_values(pos, planet).resources);
            let planets = pos.ready_planets(player).map(worth);
            let block = Block::new(rule("TI3-D10.4"), "You do not have that much");
            let total = Limit::at_most(payment::available(pos, player, Currency::Resources), block)
                .shown_as("Resources")
                .weighing(planets.clone().map(|(planet, worth)| (planet.into(), worth)))
                .counting([TRADE_GOODS]);
            Prompt::allocate(player, question::SPEND, rule("TI3-D10.4"), "What did you spend?")
                .offering(planets.map(|(it, worth)| {
                    Candidate::new(it).noting(Currency::Resources.amount(worth))
                }))
                .offering([Candidate::word(TRADE_GOODS).up_to(pos[player].goods)])
                .within(total)
        })?;
    planets::exhaust(cx, rule("TI3-D10.4"), answer.all());
    goods::lose(cx, rule("TI3-D10.4"), player, answer.amount(TRADE_GOODS));
    Ok(())
}
