//! Refresh abilities: planets that yield something else if they are exhausted as they are readied.

use custodian_engine::{CHOOSE, Refresh};

use crate::common::prelude::*;
use crate::common::status_phase::STATUS_PHASE;
use crate::common::{limits, planets};

const RULE: Citation = rule("TI3-109");

/// The part of a card that is a planet's refresh ability.
pub const REFRESHED: Window = Window::new("refreshed", "As a refresh ability");

pub fn install(rules: &mut Builder) {
    let step = Step::new("refresh-abilities", "Use refresh abilities", RULE, |cx| {
        let holders = |pos: Position| {
            let mut players = pos.play_order();
            players.retain(|&player| able(pos, player).next().is_some());
            players
        };
        cx.next_of(holders).map_or(Ok(()), |player| use_refresh_abilities(cx, player))
    });
    rules.insert_after(STATUS_PHASE, "refresh", step.needing(Level::Empires));
}

/// A unit that is not in the game gives way to ground forces.
pub fn refresh_ability(pos: Position, planet: PlanetId) -> Option<Refresh> {
    match pos.rules.planet(planet).refresh? {
        Refresh::Units(amount, kind) if !pos.rules.has_unit(kind) => {
            Some(Refresh::Units(amount, GROUND_FORCE))
        }
        printed => Some(printed),
    }
}

/// "2 ground forces".
pub fn refresh_yield(ability: Refresh) -> Message {
    match ability {
        Refresh::Card(card) => msg!("{}", card),
        Refresh::Goods(amount) => Currency::Goods.amount(amount),
        Refresh::Units(amount, kind) => msg!("{}", Arg::Units(vec![(kind, amount)])),
    }
}

fn able(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = (PlanetId, Refresh)> {
    let ready = pos.table.ready_planets(player);
    ready.filter_map(move |planet| Some((planet, refresh_ability(pos, planet)?)))
}

fn offer(pos: Position, player: PlayerId) -> Prompt {
    let (mut candidates, mut wishes) = (Vec::new(), Vec::new());
    for (planet, ability) in able(pos, player) {
        let launch =
            pos.system_of(planet).filter(|_| matches!(ability, Refresh::Units(_, FIGHTER)));
        let clear = launch.is_none_or(|hex| board::enemy_fleet(pos, player, hex).is_none());
        let verdict = require(clear, RULE, "Enemy ships are in the system");
        candidates.push(Candidate::new(planet).noting(refresh_yield(ability)).checked(verdict));
        let is_worth_it = match launch {
            Some(hex) => limits::headroom(pos, player, hex).fighters >= 2,
            None => matches!(ability, Refresh::Goods(_)),
        };
        wishes.push((planet.into(), is_worth_it.into()));
    }
    Prompt::pick(player, CHOOSE, RULE, "Exhaust any planets for their refresh abilities?")
        .offering(candidates)
        .between(0, i32::MAX)
        .suggesting_up_to(wishes)
}

pub fn use_refresh_abilities(cx: &mut Cx, player: PlayerId) -> Flow {
    for planet in cx.ask(|pos| offer(pos, player))?.all() {
        planets::exhaust(cx, RULE, vec![planet]);
        match (refresh_ability(cx.pos(), planet), cx.pos().system_of(planet)) {
            (Some(Refresh::Card(card)), _) => cx.invoke(card, REFRESHED, player, &[]),
            (Some(Refresh::Goods(amount)), _) => goods::gain(cx, RULE, player, amount),
            (Some(Refresh::Units(amount, kind)), Some(hex)) if cx.tracks(Level::Board) => {
                let place: pieces::Place = if kind == FIGHTER { hex.into() } else { planet.into() };
                pieces::place(cx, RULE, player, (amount, kind), place);
                cx.call(limits::ENFORCE.call());
            }
            (Some(units), _) => {
                cx.remind(RULE, msg!("{} places {} at {}", player, refresh_yield(units), planet));
            }
            (None, _) => {}
        }
    }
    Ok(())
}
