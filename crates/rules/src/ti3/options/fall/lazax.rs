//! The Lazax, who hold Mecatol Rex as their home.

use custodian_engine::{Race, TileKind};
use custodian_table::TileId;

use super::LAZAX;
use crate::common::cards::ability;
use crate::common::planets::{self, Gained};
use crate::common::prelude::*;
use crate::common::voting::Votes;
use crate::common::{counters, limits, movement};
use crate::ti3::base::technologies::*;
use crate::ti3::base::tiles::{planet, tile};

const MECATOL_REX: TileId = TileId(11);

pub fn install(rules: &mut Builder) {
    rules.tile(tile(MECATOL_REX.0, TileKind::Home, &[planet(19, "Mecatol Rex", (3, 6), &[])]));
    rules.race(Race {
        id: LAZAX,
        name: "Lazax",
        title: "The Lazax",
        home: MECATOL_REX,
        units: &[
            (1, SPACE_DOCK),
            (1, DREADNOUGHT),
            (3, CRUISER),
            (3, DESTROYER),
            (6, GROUND_FORCE),
            (2, PDS),
        ],
        technologies: &[
            ENVIRO_COMPENSATOR,
            SARWEEN_TOOLS,
            MICRO_TECHNOLOGY,
            INTEGRATED_ECONOMY,
            STASIS_CAPSULES,
        ],
        commerce: Commerce::Contracts(&[2, 3]),
    });
    let at_set_up = || Ability::must(While::Held, window::GAME_BEGINS);
    rules.card(
        ability(
            LAZAX,
            920,
            "Lazax dominion",
            "Your starting units, the space dock apart, may begin in systems adjacent to your \
             home.",
        )
        .ruling("You hold, ready, each planet on which you place a ground force.")
        .ability(at_set_up().does(spread_out)),
    );
    rules.card(
        ability(
            LAZAX,
            921,
            "Lazax authority",
            "You start with 1 more counter in your strategy pool.",
        )
        .ability(at_set_up().needing(Level::Turns).does(|cx, play| {
            counters::gain_in(cx, play.card, play.player, Pool::Strategy, 1);
            Ok(())
        })),
    );
    rules.card(
        ability(LAZAX, 922, "Lazax unpopularity", "You have 5 fewer votes, but always at least 1.")
            .modify::<Votes>(While::Held, |_, _, _, votes| *votes -= 5),
    );
}

fn at_home(pos: Position<'_>, player: PlayerId, kind: UnitType) -> impl Iterator<Item = &Unit> {
    board::owned(pos, player, kind).filter(|unit| unit.system == Hex::CENTRE)
}

/// Suggests a ship for as long as there are too many at home, and a ground force for each planet.
fn posting(pos: Position, play: &Play, hex: Hex) -> Prompt {
    let player = play.player;
    let left = |kind| count(at_home(pos, player, kind));
    let ships = [DESTROYER, CRUISER, DREADNOUGHT];
    let room = limits::headroom(pos, player, hex).ships.unwrap_or(i32::MAX);
    let supply =
        Limit::at_most(room, Block::new(rule("TI3-019"), "That is more than your fleet supply"));
    let text = msg!("Which of your starting units begin in {}?", hex);
    let mut prompt = Prompt::allocate(player, question::DEPLOY, play.card, text)
        .offering(ships.map(|kind| Candidate::new(kind).up_to(left(kind))))
        .within(supply.counting(ships));
    for kind in [GROUND_FORCE, PDS] {
        let landings: Vec<_> =
            pos.planets_in(hex).map(|planet| Item::Landing(kind, planet)).collect();
        let stock = Limit::at_most(left(kind), Block::new(play.card, "You have no more of those"));
        prompt = prompt
            .offering(landings.iter().map(|&it| Candidate::new(it).up_to(left(kind))))
            .within(stock.counting(landings));
    }
    for planet in pos.planets_in(hex) {
        let alone =
            Limit::at_most(0, Block::new(rule("TI3-055"), "A PDS needs a ground force with it"));
        prompt = prompt.within(alone.weighing([
            (Item::Landing(PDS, planet), 1),
            (Item::Landing(GROUND_FORCE, planet), -2),
        ]));
    }
    let excess = limits::headroom(pos, player, Hex::CENTRE).ships.map_or(0, |room| -room);
    let escort = ships.into_iter().find(|&kind| excess > 0 && left(kind) > 0);
    let settled = pos
        .planets_in(hex)
        .zip(2..left(GROUND_FORCE))
        .map(|(it, _)| (Item::Landing(GROUND_FORCE, it), 1));
    prompt.suggesting_up_to(escort.map(|kind| (kind.into(), 1)).into_iter().chain(settled))
}

fn spread_out(cx: &mut Cx, play: &Play) -> Flow {
    let (pos, player) = (cx.pos(), play.player);
    let open = board::adjacent(pos, Hex::CENTRE)
        .filter(|&it| movement::check_arrival(pos, player, it).is_ok());
    for hex in open.collect::<Vec<_>>() {
        for (item, amount) in cx.ask(|pos| posting(pos, play, hex))?.0 {
            let (kind, berth) = match item {
                Item::Landing(kind, planet) => (kind, Berth::Planet(planet)),
                _ => (item.get().unwrap_or_default(), Berth::Space),
            };
            for unit in pieces::first(amount, at_home(cx.pos(), player, kind)) {
                cx.units.shift(unit, hex, berth);
            }
            if let (GROUND_FORCE, Berth::Planet(planet)) = (kind, berth) {
                planets::take(cx, play.card, player, planet, Gained::ByCard);
            }
        }
    }
    cx.holdings.iter_mut().for_each(|it| (it.exhausted, it.gained_this_round) = (false, false));
    cx.call(limits::ENFORCE.call());
    Ok(())
}
