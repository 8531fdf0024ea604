//! The races of Shattered Empire. The sheets give their abilities no names, so these are ours.

use custodian_engine::{Aim, Race};
use custodian_table::{RaceId, TileId};

use super::technologies::DEFENSE_TURRETS;
use crate::common::board::{PlanetValues, Values};
use crate::common::cards::ability;
use crate::common::combat::{self, CombatEffect, Side};
use crate::common::movement::Crosses;
use crate::common::prelude::*;
use crate::common::production::Output;
use crate::common::scoring::NeedsHome;
use crate::common::strategic_action::Following;
use crate::common::targets;
use crate::common::voting::VotingInfluence;
use crate::common::{counters, planets};
use crate::ti3::base::races::{Inalienable, is_unused, use_up};
use crate::ti3::base::strategy_cards::TECHNOLOGY;
use crate::ti3::base::technologies::*;

pub const SAAR: RaceId = RaceId(11);
pub const MUAAT: RaceId = RaceId(12);
pub const WINNU: RaceId = RaceId(13);
pub const YIN: RaceId = RaceId(14);

const LOCAL_UNREST: CardId = CardId(256);

query! {
    /// How many dice the Yin roll to convert ground forces.
    Conversions { player } -> i32
}

const RACES: [Race; 4] = [
    Race {
        id: SAAR,
        name: "Saar",
        title: "The Clan of Saar",
        home: TileId(38),
        units: &[(1, SPACE_DOCK), (2, CARRIER), (1, CRUISER), (2, FIGHTER), (4, GROUND_FORCE)],
        technologies: &[ANTIMASS_DEFLECTORS, XRD_TRANSPORTERS],
        commerce: Commerce::Contracts(&[1, 2]),
    },
    Race {
        id: MUAAT,
        name: "Muaat",
        title: "The Embers of Muaat",
        home: TileId(39),
        units: &[(1, SPACE_DOCK), (1, WAR_SUN), (2, FIGHTER), (4, GROUND_FORCE)],
        technologies: &[ENVIRO_COMPENSATOR, SARWEEN_TOOLS, WAR_SUN_PLANS],
        commerce: Commerce::Contracts(&[2, 2]),
    },
    Race {
        id: WINNU,
        name: "Winnu",
        title: "The Winnu",
        home: TileId(40),
        units: &[
            (1, SPACE_DOCK),
            (1, CARRIER),
            (1, CRUISER),
            (2, FIGHTER),
            (3, GROUND_FORCE),
            (1, PDS),
        ],
        technologies: &[ANTIMASS_DEFLECTORS, ENVIRO_COMPENSATOR, STASIS_CAPSULES],
        commerce: Commerce::Contracts(&[1, 3]),
    },
    Race {
        id: YIN,
        name: "Yin",
        title: "The Yin Brotherhood",
        home: TileId(41),
        units: &[(1, SPACE_DOCK), (2, CARRIER), (1, DESTROYER), (4, FIGHTER), (4, GROUND_FORCE)],
        technologies: &[HYLAR_V, DEFENSE_TURRETS],
        commerce: Commerce::Contracts(&[1, 1]),
    },
];

pub fn install(rules: &mut Builder) {
    RACES.into_iter().for_each(|race| rules.race(race));
    [saar, muaat, winnu, yin].into_iter().flat_map(|cards| cards()).for_each(|it| rules.card(it));
}

fn saar() -> Vec<Card> {
    vec![
        ability(SAAR, 90, "Saar scavengers", "Gain 1 trade good for each planet that you gain.")
            .ability(Ability::must(While::Held, window::PLANET_GAINED).when_mine().does(
                |cx, play| {
                    goods::gain(cx, play.card, play.player, 1);
                    Ok(())
                },
            ))
            .needing(Level::Empires),
        ability(
            SAAR,
            91,
            "Saar floating docks",
            "Your space docks stay in space, move 1 and produce up to 4 units, though not in an \
             action in which they move. One that is with enemy ships and none of yours is \
             destroyed. No card can suspend or lend this ability.",
        )
        .with(Inalienable)
        .modify::<Values>(While::Held, |_, _, unit, values| {
            values.movement += i32::from(unit.kind == SPACE_DOCK)
        })
        .modify::<Output>(While::Held, |_, _, it, units| {
            *units += 4 * i32::from(it.kind == SPACE_DOCK)
        })
        .with(RemindsAt("produce")),
        ability(SAAR, 92, "Saar nomads", "You may score objectives without your home system.")
            .modify::<NeedsHome>(While::Held, |_, _, _, needed| *needed = false),
    ]
}

fn muaat() -> Vec<Card> {
    const FIGHTERS: Word = Word("2 fighters");
    const ESCORT: Word = Word("1 destroyer");
    vec![
        ability(
            MUAAT,
            93,
            "Muaat prototype",
            "Your war suns move 1, or 2 once you have Deep Space Cannon.",
        )
        .modify::<Values>(While::Held, |pos, _, it, values| {
            values.movement -=
                i32::from(it.kind == WAR_SUN && !pos.has(it.player, DEEP_SPACE_CANNON))
        }),
        ability(
            MUAAT,
            94,
            "Muaat forges",
            "As an action, spend 1 strategy counter to place 2 free fighters or 1 free destroyer \
             in a system where you have a war sun or a space dock.",
        )
        .ruling("The system must be free of enemy ships.")
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(targets::has_strategy_counter)
                .choosing("in which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        let mut own = pos.units.at(hex).filter(|unit| unit.owner == play.player);
                        own.any(|unit| matches!(unit.kind, WAR_SUN | SPACE_DOCK))
                            && board::enemy_fleet(pos, play.player, hex).is_none()
                    })
                })
                .choosing_word("which ships?", &[FIGHTERS, ESCORT])
                .does(|cx, play| {
                    counters::spend(cx, play.player, Pool::Strategy, 1);
                    let ships = if play.chose(FIGHTERS) { (2, FIGHTER) } else { (1, DESTROYER) };
                    pieces::place(cx, play.card, play.player, ships, play.target::<Hex>()?);
                    Ok(())
                }),
        ),
        ability(MUAAT, 95, "Muaat embers", "Your ships may cross supernovas, but not stop in one.")
            .modify::<Crosses>(While::Held, |_, _, it, crosses| {
                *crosses |= it.anomaly == Anomaly::Supernova
            }),
    ]
}

fn winnu() -> Vec<Card> {
    vec![
        ability(
            WINNU,
            96,
            "Winnu custodians",
            "Your home planet's influence counts for your votes even while it is exhausted.",
        )
        .modify::<VotingInfluence>(While::Held, |pos, _, it, influence| {
            let is_home = |&planet: &_| board::home_planets(pos, it.player).any(|it| it == planet);
            let spent = pos.exhausted_planets(it.player).filter(is_home);
            *influence += spent.map(|planet| planet_values(pos, planet).influence).sum::<i32>();
        }),
        ability(
            WINNU,
            97,
            "Winnu order",
            "Local Unrest cannot be played on a planet where you have a ground force.",
        )
        .forbid::<Aim>(While::Always, "Its garrison keeps order", |pos, by, it| {
            it.card == LOCAL_UNREST
                && it.target.get().is_some_and(|planet| {
                    pos.owner(planet)
                        .zip(by.card())
                        .is_some_and(|(owner, card)| pos.has(owner, card))
                        && board::has_garrison(pos, planet, GROUND_FORCE)
                })
        }),
        ability(
            WINNU,
            98,
            "Winnu archives",
            "The Technology secondary costs you no strategy counter.",
        )
        .modify::<Following>(While::Held, |_, _, it, terms| {
            terms.counters *= i32::from(it.card != TECHNOLOGY)
        }),
    ]
}

fn yin() -> Vec<Card> {
    vec![
        ability(
            YIN,
            99,
            "Yin conversion",
            "Before an invasion combat in which you attack another player, roll a die. On 5 or \
             more the defender loses 1 ground force there, and you gain 1.",
        )
        .modify::<Side>(While::Held, |pos, by, side, it| {
            if side.attacking {
                let dice = pos.value(&Conversions { player: side.player }, 1);
                it.add(by, CombatEffect::Converts { dice, needs: 5 });
            }
        })
        .with(RemindsAt("invade")),
        ability(
            YIN,
            100,
            "Yin martyrs",
            "Just before the second round of a space battle, you may give up one of your \
             destroyers or cruisers there to put 1 hit on the enemy ship of your choice.",
        )
        .ability(
            Ability::may(While::Held, window::BEFORE_ROUND)
                .when(targets::in_space_battle)
                .when(|pos, _| pos.is(slot::ROUND, 2))
                .choosing("give up which ship?", |pos, play| {
                    let fleet = board::fleet(pos, play.player, targets::active_system(pos));
                    targets::stacks(pos, fleet.filter(|it| matches!(it.kind, DESTROYER | CRUISER)))
                })
                .choosing("hit which ship?", |pos, play| {
                    let ships = board::ships(pos, targets::active_system(pos));
                    targets::stacks(pos, ships.filter(|ship| ship.owner != play.player))
                })
                .does(|cx, play| {
                    let [martyr, victim] = play.all()[..] else { return Ok(()) };
                    pieces::destroy(cx, play.card, &[martyr]);
                    combat::strike(cx, play.card, victim)
                }),
        )
        .with(RemindsAt("battle")),
        devotion(),
    ]
}

fn devotion() -> Card {
    let summary = "As an action, once in each round, swap the resources and influence of one of \
                   your ready planets. It lasts for the round, or until the planet changes hands.";
    ability(YIN, 101, "Yin devotion", summary)
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(is_unused)
                .choosing("which planet?", |pos, play| {
                    targets::own_planet_where(pos, play, |planet| planets::is_ready(pos, planet))
                })
                .does(|cx, play| {
                    use_up(cx, play);
                    effects::for_the_round(cx, play)
                }),
        )
        .modify::<PlanetValues>(While::InEffect, |_, by, &PlanetValues(planet), it| {
            if by.names(planet) {
                std::mem::swap(&mut it.resources, &mut it.influence);
            }
        })
        .ability(Ability::must(While::Owned, window::PLANET_LOST).does(|cx, play| {
            let planet = cx.need(slot::PLANET)?;
            cx.effects.retain(|effect| effect.card != play.card || !effect.names(planet));
            Ok(())
        }))
        .needing(Level::Empires)
}
