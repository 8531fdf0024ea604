//! The action cards that strike at another player. None destroys its own player's units (TI4-E9).

use custodian_engine::Trait;

use super::action;
use crate::common::decree::gain_goods;
use crate::ti4::adjacency::in_or_beside;
use crate::ti4::prelude::*;

pub fn cards() -> Vec<Card> {
    vec![
        action_card(
            1815,
            "Cripple Defenses",
            "As an action: destroy every PDS on one planet of another player's.",
        )
        .ability(
            action()
                .choosing("on which planet?", |pos, play| {
                    foreign(pos, play, &|it| board::has_garrison(pos, it, PDS))
                })
                .does(|cx, play| {
                    let cannons = pieces::ids(board::garrison(cx.pos(), play.target()?, PDS));
                    pieces::destroy(cx, play.card, &cannons);
                    Ok(())
                }),
        ),
        action_card(
            1816,
            "Lucky Shot",
            "As an action: destroy another player's destroyer, cruiser or dreadnought in a system \
             with a planet of yours.",
        )
        .ability(
            action()
                .choosing("which ship?", |pos, play| {
                    targets::stacks(
                        pos,
                        pos.units.iter().filter(|it| {
                            it.owner != play.player
                                && [DESTROYER, CRUISER, DREADNOUGHT].contains(&it.kind)
                                && board::owns_planet_in(pos, play.player, it.system)
                        }),
                    )
                })
                .does(effects::destroy),
        ),
        action_card(
            1817,
            "Plague",
            "As an action: roll a die for each infantry on one planet of another player's. Each 6 \
             or more destroys one.",
        )
        .ability(
            action()
                .choosing("on which planet?", |pos, play| {
                    foreign(pos, play, &|it| board::has_garrison(pos, it, INFANTRY))
                })
                .does(|cx, play| {
                    let planet = play.target()?;
                    let faces = effects::roll(
                        cx,
                        play,
                        count(board::garrison(cx.pos(), planet, INFANTRY)),
                    )?;
                    planets::kill_garrison(
                        cx,
                        play.card,
                        planet,
                        count(faces.iter().filter(|&&face| face >= 6)),
                    );
                    Ok(())
                }),
        ),
        action_card(
            1818,
            "Reactor Meltdown",
            "As an action: destroy another player's space dock outside the home systems.",
        )
        .ability(
            action()
                .choosing("which space dock?", |pos, play| {
                    targets::stacks(
                        pos,
                        pos.units.iter().filter(|it| {
                            it.kind == SPACE_DOCK
                                && it.owner != play.player
                                && !board::is_home(pos, it.system)
                        }),
                    )
                })
                .does(effects::destroy),
        ),
        action_card(
            1819,
            "Unstable Planet",
            "As an action: exhaust another player's hazardous planet, and destroy up to 3 \
             infantry there.",
        )
        .ability(
            action()
                .needing(Level::Empires)
                .choosing("which planet?", |pos, play| {
                    foreign(pos, play, &|it| {
                        pos.rules.planet(it).nature == Some(Trait::Hazardous)
                            && (planets::is_ready(pos, it)
                                || board::has_garrison(pos, it, INFANTRY)
                                || !pos.tracks(Level::Board))
                    })
                })
                .does(|cx, play| {
                    let planet = play.target()?;
                    planets::exhaust(cx, play.card, vec![planet]);
                    let most = count(board::garrison(cx.pos(), planet, INFANTRY)).min(3);
                    let killed = cx.choose_number(
                        play.player,
                        play.card,
                        "How many infantry are destroyed?",
                        (0, most),
                    )?;
                    planets::kill_garrison(cx, play.card, planet, killed);
                    Ok(())
                }),
        ),
        action_card(
            1820,
            "Uprising",
            "As an action: exhaust another player's ready planet outside the home systems, and \
             gain trade goods equal to its resources.",
        )
        .ability(
            action()
                .needing(Level::Empires)
                .choosing("which planet?", |pos, play| {
                    foreign(pos, play, &|it| {
                        planets::is_ready(pos, it) && !board::is_home_planet(pos, it)
                    })
                })
                .does(|cx, play| {
                    planets::exhaust(cx, play.card, play.all());
                    gain_goods(cx, play, planet_values(cx.pos(), play.target()?).resources)
                }),
        ),
        action_card(
            1821,
            "Tactical Bombardment",
            "As an action: exhaust all planets of other players in a system where you have a unit \
             with Bombardment.",
        )
        .ability(
            action()
                .choosing("in which system?", |pos, play| {
                    let bombards = |it: &Unit| unit_values(pos, it.owner, it.kind).bombard_dice > 0;
                    targets::system_where(pos, |hex| {
                        board::fleet(pos, play.player, hex).any(bombards)
                            && !ready_and_foreign(pos, play, hex).is_empty()
                    })
                })
                .does(|cx, play| {
                    planets::exhaust(
                        cx,
                        play.card,
                        ready_and_foreign(cx.pos(), play, play.target()?),
                    );
                    Ok(())
                }),
        ),
        action_card(
            1822,
            "Insubordination",
            "As an action: another player returns 1 token from the tactic pool to the \
             reinforcements.",
        )
        .ability(
            action()
                .choosing("who?", |pos, play| {
                    targets::opponent_who(pos, play, |it| pos[it].pools[Pool::Command] > 0)
                })
                .does(|cx, play| {
                    counters::lose(cx, play.card, play.target()?, Pool::Command, 1);
                    Ok(())
                }),
        ),
        action_card(
            1823,
            "Signal Jamming",
            "As an action: another player places a command token from the reinforcements in a \
             system that has or adjoins a ship of yours, outside the home systems.",
        )
        .ability(
            action()
                .choosing("in which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        !board::is_home(pos, hex)
                            && in_or_beside(pos, play.player, hex)
                                .into_iter()
                                .any(|it| board::has_fleet(pos, play.player, it))
                    })
                })
                .choosing("whose token?", |pos, play| {
                    targets::opponent_who(pos, play, |it| {
                        play.get().is_some_and(|hex| !pos.has_counter(it, hex))
                    })
                })
                .does(|cx, play| counters::place(cx, play.card, play.target()?, play.target()?)),
        ),
        action_card(
            1824,
            "Reparations",
            "After another player takes a planet from you: exhaust one of that player's planets, \
             and ready one of yours.",
        )
        .ability(
            Ability::play(window::PLANET_LOST)
                .needing(Level::Empires)
                .when_mine()
                .when(|pos, play| {
                    taker(pos).is_some_and(|it| {
                        pos.ready_planets(it)
                            .chain(pos.exhausted_planets(play.player))
                            .next()
                            .is_some()
                    })
                })
                .does(|cx, play| {
                    let theirs = |pos: Position| {
                        taker(pos).into_iter().flat_map(|it| pos.table.ready_planets(it)).collect()
                    };
                    let spent = cx.choose_many(
                        play.player,
                        play.card,
                        "Which planet do you exhaust?",
                        (1, 1),
                        theirs,
                    )?;
                    planets::exhaust(cx, play.card, spent);
                    let own = |pos: Position| pos.exhausted_planets(play.player).collect();
                    let readied = cx.choose_many(
                        play.player,
                        play.card,
                        "Which planet do you ready?",
                        (1, 1),
                        own,
                    )?;
                    planets::ready(cx, play.card, readied);
                    Ok(())
                }),
        ),
    ]
}

/// The other players' planets that pass a test.
fn foreign(pos: Position, play: &Play, test: &dyn Fn(PlanetId) -> bool) -> Vec<Item> {
    targets::held_planet_where(pos, |planet| pos.owner(planet) != Some(play.player) && test(planet))
}

fn ready_and_foreign(pos: Position, play: &Play, hex: Hex) -> Vec<PlanetId> {
    let is_theirs = |planet| pos.owner(planet) != Some(play.player);
    pos.planets_in(hex).filter(|&it| is_theirs(it) && planets::is_ready(pos, it)).collect()
}

/// Who has the planet that was just lost.
fn taker(pos: Position) -> Option<PlayerId> {
    pos.owner(pos.get(slot::PLANET)?)
}
