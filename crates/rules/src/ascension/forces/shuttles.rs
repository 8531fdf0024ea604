//! Shuttle Logistics, by which ground forces cross to the next system without a ship.
//!
//! Each of its notes names a planet, and the type and former planet of a troop that came there.

use custodian_engine::CHOOSE;

use crate::common::counters;
use crate::common::landing::{self, Shuttled};
use crate::common::prelude::*;
use crate::common::targets;

/// How many come for nothing, and for each strategy counter.
const SEATS: i32 = 2;

pub fn rewrite(card: Card) -> Card {
    let summary = "In a tactical action, up to 2 ground forces may come without a ship from \
                   adjacent systems that you have not activated, and 2 more for each strategy \
                   counter that you spend. They land as usual, or go back if they cannot. A \
                   fighter ambush does not touch them, and is discarded.";
    card.rewritten(summary)
        .ruling(
            "They come from planets, and are chosen just before the landings. So none come while \
             enemy ships hold the system.",
        )
        .with(RemindsAt("land"))
        .ability(
            Ability::may(While::Held, window::BEFORE_LANDINGS)
                .when_mine()
                .when(|pos, play| {
                    let hex = targets::active_system(pos);
                    board::enemy_fleet(pos, play.player, hex).is_none()
                        && !stops(pos, play.player, hex).is_empty()
                        && !passengers(pos, play.player, hex).0.is_empty()
                })
                .does(shuttle),
        )
        .modify::<Shuttled>(While::Held, |pos, by, it, troops| {
            let notes = by.card().into_iter().flat_map(|card| pos.effects_of(card, Face::Note));
            for note in notes {
                if let [planet, Item::Landing(kind, from)] = note.targets[..]
                    && planet == Item::Planet(it.planet)
                {
                    troops.push((kind, from));
                }
            }
        })
}

fn passengers(pos: Position, player: PlayerId, hex: Hex) -> Lineup {
    let is_near = |unit: &&Unit| {
        unit.planet().is_some()
            && unit.system.touches(hex)
            && !counters::pins(pos, player, unit.system)
    };
    Lineup::of(pos, board::owned(pos, player, GROUND_FORCE).filter(is_near))
}

fn stops(pos: Position, player: PlayerId, hex: Hex) -> Vec<PlanetId> {
    let funds = payment::available(pos, player, Currency::Resources);
    let is_open = |&planet: &PlanetId| {
        landing::check(pos, player, planet, true).is_ok()
            && landing::fee(pos, player, planet) <= funds
            && pieces::room_on(pos, player, planet, GROUND_FORCE) > 0
    };
    pos.planets_in(hex).filter(is_open).collect()
}

fn shuttle(cx: &mut Cx, play: &Play) -> Flow {
    let (player, hex) = (play.player, cx.need(slot::SYSTEM)?);
    let blank = |text| Prompt::pick(player, CHOOSE, play.card, text);
    let answer = cx.ask(|pos| {
        let (troops, most) =
            (passengers(pos, player, hex), SEATS * (1 + pos[player].pools[Pool::Strategy]));
        let prompt =
            blank("Which ground forces come? Each 2 after the first 2 cost a strategy counter")
                .offering(troops.candidates())
                .between(1, most);
        let spare =
            troops.0.iter().flat_map(|stack| (1..stack.count()).map(|_| (stack.top.id.into(), 1)));
        prompt.suggesting_up_to(spare.zip(0..SEATS).map(|(wish, _)| wish))
    })?;
    let troops = passengers(cx.pos(), player, hex).picked(&answer);
    let all = count(&troops);
    if all > SEATS {
        counters::lose(cx, play.card, player, Pool::Strategy, (all - 1) / SEATS);
    }
    let answer = cx.ask(|pos| {
        let stops = stops(pos, player, hex).into_iter().map(|it| Candidate::new(it).up_to(all));
        blank("Where do they land?").offering(stops).between(all, all)
    })?;
    for (&troop, planet) in troops.iter().zip(answer.all::<PlanetId>()) {
        let whence = cx.units.get(troop).and_then(|it| Some(Item::Landing(it.kind, it.planet()?)));
        cx.effects.extend(
            whence.map(|it| Effect::note(play.card, player, Until::ActionEnds).on(planet).on(it)),
        );
        pieces::set_down(cx, troop, planet);
        cx.units.mark(troop, Marks::MOVED);
    }
    let planets: Vec<PlanetId> = answer.0.iter().filter_map(|(it, _)| it.get()).collect();
    let fees = planets.iter().map(|&planet| landing::fee(cx.pos(), player, planet)).sum();
    cx.log(
        play.card,
        msg!("{} lands {} on {}", player, pieces::listed(cx.pos(), &troops), Arg::list(planets)),
    );
    payment::pay(cx, play.card, player, Currency::Resources, fees)
}
