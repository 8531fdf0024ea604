//! Action cards for activations and movement.

use super::{action, card, in_strategy_phase};
use crate::common::landing::Invade;
use crate::common::movement::{self, PassesEnemies, Range};
use crate::common::prelude::*;
use crate::common::tactical_action::Activate;
use crate::common::targets;
use crate::common::{counters, planets};
use crate::ti3::base::sortie::Sortie;

pub fn cards() -> Vec<Card> {
    [moving, hindering].into_iter().flat_map(|cards| cards()).collect()
}

/// After the player activates a system in a tactical action.
fn on_activating() -> Ability {
    Ability::play(window::ACTIVATED).when_mine().when(|pos, _| pos.get_all(slot::SYSTEM).len() == 1)
}

fn moving() -> Vec<Card> {
    const PATROL: Sortie =
        Sortie { from: |pos, ship| pos.has_counter(ship.owner, ship.system), to: |_, _| true };
    vec![
        card(
            300,
            "Flank Speed",
            "After you activate a system: each ship that moves there has 1 more movement.",
        )
        .copies(4)
        .ability(on_activating().does(effects::for_the_action))
        .modify::<Range>(While::Owned, |_, _, _, range| *range += 1),
        card(
            301,
            "In the Silence of Space",
            "After you activate a system without enemy ships: the ships of one fleet may pass \
             through one system that holds enemy ships.",
        )
        .copies(3)
        .ability(
            on_activating()
                .when(|pos, play| {
                    board::enemy_fleet(pos, play.player, targets::active_system(pos)).is_none()
                })
                .choosing("which fleet?", |pos, play| {
                    let is_fast = |ship: &Unit| movement::range(pos, ship) > 1;
                    targets::system_where(pos, |hex| {
                        !pos.has_counter(play.player, hex)
                            && board::fleet(pos, play.player, hex).any(is_fast)
                    })
                })
                .choosing("through which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        board::enemy_fleet(pos, play.player, hex).is_some()
                    })
                })
                .does(effects::for_the_action),
        )
        .modify::<PassesEnemies>(While::Owned, |_, by, it, passes| {
            *passes |= by.targets == items([it.origin, it.system])
        }),
        card(
            302,
            "Massive Transport",
            "As an action: move one of your space docks to another of your planets, along a route \
             free of enemy ships.",
        )
        .ruling("The dock counts as newly placed, so it produces from the next round.")
        .ability(
            action()
                .choosing("which dock?", |pos, play| {
                    targets::own_planet_where(pos, play, |it| {
                        board::has_garrison(pos, it, SPACE_DOCK)
                    })
                })
                .choosing("to which planet?", |pos, play| {
                    items(
                        reachable(pos, play)
                            .filter(|&it| !board::has_garrison(pos, it, SPACE_DOCK)),
                    )
                })
                .does(|cx, play| {
                    let [from, to] = play.all()[..] else { return Ok(()) };
                    for dock in pieces::ids(board::garrison(cx.pos(), from, SPACE_DOCK)) {
                        pieces::set_down(cx, dock, to);
                        cx.units.mark(dock, Marks::NEW);
                    }
                    Ok(())
                }),
        ),
        card(
            303,
            "Patrol",
            "As an action: up to 2 of your cruisers or destroyers each move from a system that \
             you have activated to an adjacent empty one. Put a counter from your reinforcements \
             there.",
        )
        .ruling("The two ships may start in different systems, and may end in the same one.")
        .ability(
            action()
                .when(|pos, play| PATROL.is_possible(pos, play.player))
                .does(|cx, play| PATROL.fly(cx, play)),
        ),
        card(
            304,
            "Transport",
            "As an action: move up to 3 ground forces from one of your planets to another, along \
             a route free of enemy ships.",
        )
        .ability(
            action()
                .choosing("from which planet?", targets::garrisoned_planet)
                .choosing("to which planet?", |pos, play| items(reachable(pos, play)))
                .does(|cx, play| planets::ferry(cx, play, 3)),
        ),
        card(
            305,
            "Unexpected Action",
            "As an action: return one of your command counters from the board to your \
             reinforcements.",
        )
        .ability(
            action()
                .choosing("from which system?", |pos, play| items(pos.activated(play.player)))
                .does(|cx, play| {
                    cx.set_counter(play.player, play.target()?, false);
                    Ok(())
                }),
        ),
    ]
}

/// The player's other planets that a route free of enemy ships joins to the chosen one.
fn reachable<'a>(pos: Position<'a>, play: &'a Play) -> impl Iterator<Item = PlanetId> + 'a {
    let player = play.player;
    let open = move |hex: Hex| {
        board::enemy_fleet(pos, player, hex).is_none()
            && movement::check_terrain(pos, player, hex).is_ok()
    };
    let start = play.get().and_then(|planet| pos.system_of(planet));
    let region = start.into_iter().flat_map(move |hex| paths::region(pos, player, hex, open));
    let planets = region.flat_map(move |hex| pos.planets_in(hex));
    planets.filter(move |&planet| pos.owner(planet) == Some(player) && !play.chose(planet))
}

fn hindering() -> Vec<Card> {
    vec![
        card(
            306,
            "Armistice",
            "As an action: one opponent cannot invade one of your planets this round.",
        )
        .ability(
            action()
                .choosing("which opponent?", targets::opponent)
                .choosing("which planet?", targets::own_planet)
                .does(effects::for_the_round),
        )
        .forbid::<Invade>(
            While::InEffect,
            "An armistice protects it from you",
            |_, by, it| by.names(it.player) && by.names(it.planet),
        ),
        card(
            307,
            "Diplomatic Immunity",
            "As an action: nobody else may activate one system that holds a ship of yours, for \
             the rest of this round.",
        )
        .ruling("The card says \"this turn\", which we read as the game round.")
        .ability(
            action()
                .choosing("which system?", |pos, play| {
                    targets::system_where(pos, |hex| board::has_fleet(pos, play.player, hex))
                })
                .does(effects::for_the_round),
        )
        .forbid::<Activate>(While::InEffect, "It has diplomatic immunity", |_, by, it| {
            !by.is(it.player) && by.names(it.system)
        }),
        card(
            308,
            "Insubordination",
            "As an action: an opponent loses 1 counter from the command pool.",
        )
        .ability(
            action()
                .choosing("which opponent?", |pos, play| {
                    targets::opponent_who(pos, play, |it| pos[it].pools[Pool::Command] > 0)
                })
                .does(|cx, play| {
                    counters::lose(cx, play.card, play.target()?, Pool::Command, 1);
                    Ok(())
                }),
        ),
        card(
            309,
            "Signal Jamming",
            "In the strategy phase: put a counter from another player's reinforcements in a \
             system that is not a home.",
        )
        .copies(4)
        .ability(
            in_strategy_phase()
                .repeatable()
                .choosing("whose counter?", |pos, play| {
                    targets::opponent_who(pos, play, |it| counters::in_reinforcements(pos, it) > 0)
                })
                .choosing("in which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        !targets::is_home(pos, hex)
                            && play.get().is_some_and(|it| !pos.has_counter(it, hex))
                    })
                })
                .does(|cx, play| {
                    cx.set_counter(play.target()?, play.target()?, true);
                    Ok(())
                }),
        ),
    ]
}
