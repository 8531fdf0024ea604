//! Action cards that add units to the board or remove them, outside combat.

use super::{action, card, in_strategy_phase};
use crate::common::limits::FleetLimit;
use crate::common::planets::{self, Gained};
use crate::common::prelude::*;
use crate::common::production;
use crate::common::targets;

pub fn cards() -> Vec<Card> {
    [raising, destroying].into_iter().flat_map(|cards| cards()).collect()
}

fn has_spare(pos: Position, play: &Play, kind: UnitType) -> bool {
    pieces::spare(pos, play.player, kind) > 0
}

fn is_safe(pos: Position, play: &Play, hex: Hex) -> bool {
    board::enemy_fleet(pos, play.player, hex).is_none()
}

fn launch(cx: &mut Cx, play: &Play, kind: UnitType) -> Flow {
    pieces::place(cx, play.card, play.player, (1, kind), play.target::<Hex>()?);
    Ok(())
}

fn raising() -> Vec<Card> {
    vec![
        card(
            280,
            "Civil Defense",
            "As an action: place 2 free PDS on one of your planets that has none.",
        )
        .ability(
            action()
                .when(|pos, play| has_spare(pos, play, PDS))
                .choosing("on which planet?", |pos, play| {
                    targets::own_planet_where(pos, play, |it| !board::has_garrison(pos, it, PDS))
                })
                .does(|cx, play| {
                    pieces::place(cx, play.card, play.player, (2, PDS), play.target::<PlanetId>()?);
                    Ok(())
                }),
        ),
        card(
            281,
            "Ghost Ship",
            "As an action: place a free destroyer in a system with a wormhole and no enemy ships.",
        )
        .ability(
            action()
                .when(|pos, play| has_spare(pos, play, DESTROYER))
                .choosing("in which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        board::has_wormhole(pos, hex) && is_safe(pos, play, hex)
                    })
                })
                .does(|cx, play| launch(cx, play, DESTROYER)),
        ),
        card(
            282,
            "Grand Armada",
            "In the strategy phase: this round you have no fleet limit in your home system. Any \
             excess is removed as the status phase ends.",
        )
        .ability(in_strategy_phase().does(effects::for_the_round))
        .modify::<FleetLimit>(While::Owned, |pos, _, it, limit| {
            *limit = limit.filter(|_| pos[it.player].home != Some(it.system))
        }),
        card(
            283,
            "Rally of the People",
            "As an action: place a free dreadnought in your home system, unless enemy ships are \
             there.",
        )
        .ability(
            action()
                .when(|pos, play| has_spare(pos, play, DREADNOUGHT))
                .choosing("in which system?", |pos, play| {
                    items(pos[play.player].home.filter(|&hex| is_safe(pos, play, hex)))
                })
                .does(|cx, play| launch(cx, play, DREADNOUGHT)),
        ),
        card(
            284,
            "Rise of a Messiah",
            "As an action: place 1 free ground force on each of your planets.",
        )
        .ability(action().does(|cx, play| {
            for planet in cx.planets_of(play.player).collect::<Vec<_>>() {
                pieces::put(cx, play.player, 1, GROUND_FORCE, planet.into());
            }
            Ok(())
        })),
        card(
            285,
            "Voluntary Annexation",
            "As an action: take a neutral planet in a system adjacent to one where you hold a \
             planet, with 3 free ground forces on it.",
        )
        .ability(
            action()
                .choosing("which planet?", |pos, play| {
                    let bordering = |&hex: &Hex| {
                        board::adjacent(pos, hex)
                            .any(|it| board::owns_planet_in(pos, play.player, it))
                    };
                    let near = pos.hexes().filter(bordering).flat_map(|hex| pos.planets_in(hex));
                    items(near.filter(|&planet| pos.owner(planet).is_none()))
                })
                .does(|cx, play| {
                    let planet = play.target()?;
                    planets::take(cx, play.card, play.player, planet, Gained::ByCard);
                    pieces::place(cx, play.card, play.player, (3, GROUND_FORCE), planet);
                    Ok(())
                }),
        ),
        card(
            286,
            "War Footing",
            "As an action: this round your fleet limit is 2 higher in one system. Any excess is \
             removed as the status phase ends.",
        )
        .ability(
            action()
                .choosing("in which system?", |pos, _| items(pos.hexes()))
                .does(effects::for_the_round),
        )
        .modify::<FleetLimit>(While::Owned, |_, by, it, limit| {
            *limit = limit.map(|ships| ships + 2 * i32::from(by.names(it.system)))
        }),
    ]
}

fn destroying() -> Vec<Card> {
    vec![
        card(
            287,
            "Lucky Shot",
            "As an action: destroy an enemy dreadnought, cruiser or destroyer in a system where \
             you hold a planet.",
        )
        .ability(
            action()
                .choosing("destroy which ship?", |pos, play| {
                    let exposed = pos.units.iter().filter(|ship| {
                        matches!(ship.kind, DREADNOUGHT | CRUISER | DESTROYER)
                            && board::is_enemy(pos, play.player, ship.owner)
                            && board::owns_planet_in(pos, play.player, ship.system)
                    });
                    targets::stacks(pos, exposed)
                })
                .does(effects::destroy),
        ),
        card(
            288,
            "Plague",
            "As an action: roll a die for each ground force on an enemy planet. Each even roll \
             destroys one. The planet keeps its owner.",
        )
        .ability(
            action()
                .choosing("on which planet?", |pos, play| {
                    targets::held_planet_where(pos, |it| {
                        pos.owner(it) != Some(play.player)
                            && board::has_garrison(pos, it, GROUND_FORCE)
                    })
                })
                .does(|cx, play| {
                    let planet = play.target()?;
                    let faces = effects::roll(
                        cx,
                        play,
                        count(board::garrison(cx.pos(), planet, GROUND_FORCE)),
                    )?;
                    planets::kill_garrison(
                        cx,
                        play.card,
                        planet,
                        count(faces.iter().filter(|&face| face % 2 == 0)),
                    );
                    Ok(())
                }),
        ),
        card(
            289,
            "Secret Industrial Agent",
            "As an action: destroy a space dock outside the home systems.",
        )
        .ability(action().choosing("which dock?", targets::outlying_dock).does(
            |cx, play| {
                let dock = pieces::first(1, production::docks_at(cx.pos(), play.target()?));
                pieces::destroy(cx, play.card, &dock);
                Ok(())
            },
        )),
    ]
}
