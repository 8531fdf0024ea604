//! Action cards for space battles and invasions.

use super::card;
use crate::common::combat::invasion::{self, Bombard};
use crate::common::combat::{
    self, Bonus, CombatEffect, Side, cannons, dice, retreat, space_battle,
};
use crate::common::galaxy::tokens;
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::{counters, planets};

pub fn cards() -> Vec<Card> {
    [in_space, on_planets].into_iter().flat_map(|cards| cards()).collect()
}

pub fn before_battle() -> Ability {
    Ability::play(window::BEFORE_BATTLE).when(targets::is_fighting)
}

/// When an opponent has moved ships into the active system.
fn when_approached() -> Ability {
    Ability::play(window::SHIPS_MOVED).when_theirs()
}

fn in_space() -> Vec<Card> {
    vec![
        card(
            220,
            "Direct Hit",
            "After an enemy ship is damaged in your space battle: destroy a damaged dreadnought \
             or war sun there.",
        )
        .ruling(
            "Any damaged enemy ship in the battle may be chosen. Damage before the first round \
             counts; damage by a PDS does not.",
        )
        .copies(4)
        .ability(
            Ability::play(window::SHIP_DAMAGED)
                .repeatable()
                .when_theirs()
                .when(targets::in_space_battle)
                .choosing("destroy which ship?", |pos, play| {
                    let ships = board::ships(pos, targets::active_system(pos));
                    targets::stacks(
                        pos,
                        ships.filter(|ship| ship.damaged && ship.owner != play.player),
                    )
                })
                .does(effects::destroy),
        )
        .with(combat::Reaction::Finishes),
        card(
            221,
            "Emergency Repairs",
            "At any time: repair all your dreadnoughts and war suns in one system.",
        )
        .copies(2)
        .ruling(
            "It is offered on your turn, when a ship of yours is damaged, and before each round \
             of combat.",
        )
        .ability(repairs(Ability::play(window::ANY_TIME)))
        .ability(repairs(Ability::play(window::SHIP_DAMAGED).when_mine()))
        .ability(repairs(Ability::play(window::BEFORE_ROUND).when(targets::in_space_battle))),
        card(
            222,
            "Experimental Battlestation",
            "After an opponent moves ships into a system: one of your space docks in PDS range \
             fires 3 PDS shots at them.",
        )
        .ability(
            when_approached()
                .choosing("fire into which system?", |pos, play| {
                    let in_range = |&hex: &Hex| {
                        let mut docks = board::owned(pos, play.player, SPACE_DOCK);
                        pos.get(slot::SUBJECT)
                            .is_some_and(|mover| board::has_fleet(pos, mover, hex))
                            && docks
                                .any(|dock| cannons::reaches(pos, play.player, dock.system, hex))
                    };
                    items(pos.get_all(slot::SYSTEM).into_iter().filter(in_range))
                })
                .does(|cx, play| {
                    cannons::fire_shots(cx, play.player, cx.need(slot::SUBJECT)?, play.target()?, 3)
                }),
        ),
        card(
            223,
            "Fighter Prototype",
            "Before a space battle: your fighters get +2 for one round of it.",
        )
        .ruling("The bonus is for the first round.")
        .ability(
            before_battle()
                .when(|pos, play| targets::has_here(pos, play, FIGHTER))
                .does(effects::for_one_combat_round),
        )
        .modify::<Side>(While::Owned, |_, by, _, it| {
            it.add(by, Bonus::of(2).to(&[FIGHTER]).in_space_battles())
        }),
        card(
            224,
            "Into the Breach",
            "Before a space battle, name one of your dreadnoughts: its fleet gets +1 for the \
             battle, and it takes the first 2 hits.",
        )
        .ability(
            before_battle()
                .choosing("which dreadnought leads?", |pos, play| {
                    let fleet = board::fleet(pos, play.player, targets::active_system(pos));
                    targets::stacks(pos, fleet.filter(|ship| ship.kind == DREADNOUGHT))
                })
                .does(|cx, play| {
                    cx.units.mark(play.target()?, Marks::NAMED);
                    cx.effects.push(Effect::new(play.card, Until::CombatEnds).of(play.player));
                    Ok(())
                }),
        )
        .modify::<Side>(While::Owned, |_, by, _, it| {
            it.add(by, Bonus::of(1).in_space_battles());
            it.add(by, CombatEffect::NamedShipFirst);
        })
        .with(combat::WholeCombat),
        card(
            225,
            "Minelayers",
            "After an enemy fleet enters a system with your fleet: score 1 hit for each of your \
             cruisers there, taken with the first round's casualties.",
        )
        .ability(when_approached().when(|pos, play| targets::has_here(pos, play, CRUISER)).does(
            |cx, play| {
                let fleet = board::fleet(cx.pos(), play.player, cx.need(slot::SYSTEM)?);
                let hits = count(fleet.filter(|ship| ship.kind == CRUISER));
                cx.effects.push(play.lasting(Until::CombatRoundEnds).on(hits));
                Ok(())
            },
        ))
        .modify::<Side>(While::Owned, |_, by, _, it| {
            it.add(by, CombatEffect::ExtraHits(by.target().unwrap_or(0)))
        }),
        card(
            226,
            "Morale Boost",
            "Before a round of a space battle or invasion combat: all your units get +1 for that \
             round.",
        )
        .copies(5)
        .ability(
            Ability::play(window::BEFORE_ROUND)
                .when(targets::is_fighting)
                .does(effects::for_one_combat_round),
        )
        .modify::<Side>(While::Owned, |_, by, _, it| it.add(by, Bonus::of(1).in_rounds())),
        card(
            227,
            "Recheck",
            "After dice are rolled in your space battle or invasion combat: any one of them is \
             rolled again.",
        )
        .ruling("Only one copy may be played on each throw of the dice.")
        .copies(4)
        .ability(
            Ability::play(window::DICE_ROLLED)
                .when(targets::is_fighting)
                .choosing("whose die?", |pos, play| {
                    items([Some(play.player), combat::foe(pos, play.player)].into_iter().flatten())
                })
                .choosing("which unit's?", |pos, play| {
                    items(
                        play.get()
                            .into_iter()
                            .flat_map(|roller| dice::worth_rerolling(pos, play.player, roller)),
                    )
                })
                .does(|cx, play| dice::reroll(cx, play, play.target()?, play.target()?)),
        ),
        card(
            228,
            "Shields Holding",
            "In your space battle, after the dice and before casualties: cancel up to 2 hits \
             against you.",
        )
        .ability(
            Ability::play(window::BEFORE_CASUALTIES)
                .when(targets::is_fighting)
                .when(|pos, play| space_battle::incoming(pos, play.player) > 0)
                .does(effects::for_one_combat_round),
        )
        .modify::<Side>(While::Owned, |_, by, _, it| it.add(by, CombatEffect::CancelsHits(2))),
        card(
            229,
            "Skilled Retreat",
            "Before a round of a space battle: your fleet moves to an adjacent friendly or empty \
             system that you have not activated. Put a counter from your reinforcements there.",
        )
        .copies(4)
        .ability(
            Ability::play(window::BEFORE_ROUND)
                .when(targets::in_space_battle)
                .when(|pos, play| counters::in_reinforcements(pos, play.player) > 0)
                .when(|pos, play| {
                    board::enemy_fleet(pos, play.player, targets::active_system(pos)).is_some()
                })
                .choosing("retreat where?", |pos, play| {
                    let mut exits =
                        retreat::fresh_refuges(pos, play.player, targets::active_system(pos));
                    exits.retain(|&to| {
                        board::has_units(pos, play.player, to) || planets::is_empty_system(pos, to)
                    });
                    items(exits)
                })
                .does(|cx, play| {
                    let to = play.target()?;
                    cx.set_counter(play.player, to, true);
                    retreat::fall_back(cx, play.card, play.player, cx.need(slot::SYSTEM)?, to)
                }),
        ),
    ]
}

fn repairs(timing: Ability) -> Ability {
    timing
        .choosing("in which system?", |pos, play| {
            targets::system_where(pos, |hex| {
                board::fleet(pos, play.player, hex).any(|ship| ship.damaged)
            })
        })
        .does(|cx, play| {
            let own = cx.units.at(play.target()?).filter(|unit| unit.owner == play.player);
            pieces::repair(cx, play.card, &pieces::ids(own.filter(|unit| unit.damaged)));
            Ok(())
        })
}

fn on_planets() -> Vec<Card> {
    vec![
        card(
            230,
            "Chemical Warfare",
            "Before you invade with a dreadnought in the system: half the defending ground forces \
             die, rounded up. A PDS does not prevent it.",
        )
        .ruling("It comes before bombardment and PDS fire.")
        .ability(
            Ability::play(window::BEFORE_INVASION)
                .when_mine()
                .when(|pos, play| {
                    let defended = |planet| {
                        invasion::is_invading(pos, play.player, planet)
                            && board::has_garrison(pos, planet, GROUND_FORCE)
                    };
                    targets::has_here(pos, play, DREADNOUGHT)
                        && pos.get(slot::PLANET).is_some_and(defended)
                })
                .does(|cx, play| {
                    let garrison = board::garrison(cx.pos(), cx.need(slot::PLANET)?, GROUND_FORCE);
                    let victims = pieces::first((count(garrison.clone()) + 1) / 2, garrison);
                    invasion::kill(cx, play.card, cx.need(slot::DEFENDER)?, &victims)
                }),
        ),
        card(
            231,
            "Dug In",
            "Before bombardment: your ground forces on that planet cannot be bombarded this round.",
        )
        .ability(
            Ability::play(window::BEFORE_INVASION)
                .when(|pos, play| pos.is(slot::DEFENDER, play.player))
                .choosing("on which planet?", |pos, _| {
                    let threatened = |&planet: &PlanetId| {
                        let hex = targets::active_system(pos);
                        let mut bombers = pos
                            .get(slot::ATTACKER)
                            .into_iter()
                            .flat_map(|it| invasion::bombers(pos, it, hex));
                        bombers.next().is_some() && board::has_garrison(pos, planet, GROUND_FORCE)
                    };
                    items(pos.get(slot::PLANET).filter(threatened))
                })
                .does(effects::for_the_round),
        )
        .forbid::<Bombard>(While::InEffect, "Its ground forces are dug in", |_, by, it| {
            by.names(it.planet)
        }),
        card(
            232,
            "Rare Mineral",
            "After you take a neutral planet by landing on it: gain 3 trade goods.",
        )
        .copies(3)
        .ability(
            Ability::play(window::PLANET_GAINED).when_mine().when(targets::settled_a_neutral).does(
                |cx, play| {
                    goods::gain(cx, play.card, play.player, 3);
                    Ok(())
                },
            ),
        )
        .needing(Level::Empires),
        card(
            233,
            "Reparations",
            "After an opponent takes one of your planets: exhaust one of that player's planets, \
             and ready one of yours that has no more resources than it.",
        )
        .ability(
            Ability::play(window::PLANET_GAINED)
                .when(|pos, play| pos.is(slot::FORMER_OWNER, play.player))
                .choosing("exhaust which planet?", |pos, _| {
                    items(
                        pos.get(slot::SUBJECT)
                            .into_iter()
                            .flat_map(|it| pos.table.ready_planets(it)),
                    )
                })
                .does(|cx, play| {
                    let theirs = play.target()?;
                    planets::exhaust(cx, play.card, vec![theirs]);
                    let own = cx.choose(play.player, play.card, "Ready which planet?", |pos| {
                        let worth = |planet| planet_values(pos, planet).resources;
                        pos.exhausted_planets(play.player)
                            .filter(|&it| worth(it) <= worth(theirs))
                            .collect()
                    })?;
                    planets::ready(cx, play.card, own.into_iter().collect());
                    Ok(())
                }),
        )
        .needing(Level::Empires),
        star_of_death(),
    ]
}

/// The card is also the face of its Radiation counter.
pub fn star_of_death() -> Card {
    fn is_irradiated(pos: Position, play: &Play) -> bool {
        pos.get(slot::PLANET)
            .is_some_and(|it| pos.tokens_of(play.card).any(|token| token.place == it.into()))
    }
    fn decontaminate(cx: &mut Cx, play: &Play) -> Flow {
        let place = cx.need(slot::PLANET)?.into();
        cx.tokens.retain(|token| (token.shown(), token.place) != (Some(play.card), place));
        Ok(())
    }
    let summary = "Before planetary landings: a planet in a system with your war sun loses all \
                   its units, turns neutral and is irradiated. The next ground forces to land \
                   there all die, which ends the radiation.";
    card(234, "Star of Death", summary)
        .with(tokens::marker(tokens::Glyph::Warning, "R"))
        .ability(
            Ability::play(window::BEFORE_LANDINGS)
                .when_mine()
                .when(|pos, play| targets::has_here(pos, play, WAR_SUN))
                .choosing("which planet?", |pos, _| {
                    items(pos.planets_in(targets::active_system(pos)))
                })
                .does(|cx, play| {
                    let planet: PlanetId = play.target()?;
                    planets::turn_neutral(cx, play.card, planet);
                    tokens::place(cx, play.card, planet, None);
                    Ok(())
                }),
        )
        .ability(
            Ability::must(While::Always, window::BEFORE_INVASION)
                .when_mine()
                .when(is_irradiated)
                .does(|cx, play| {
                    let landed = pieces::ids(board::stationed(
                        cx.pos(),
                        play.player,
                        cx.need(slot::PLANET)?,
                        GROUND_FORCE,
                    ));
                    pieces::destroy(cx, play.card, &landed);
                    decontaminate(cx, play)
                }),
        )
        .ability(
            Ability::must(While::Always, window::PLANET_GAINED)
                .when_mine()
                .when(is_irradiated)
                .does(decontaminate),
        )
}
