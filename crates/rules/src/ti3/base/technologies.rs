//! The 24 technologies.

use crate::common::board::Values;
use crate::common::combat::cannons::CannonRange;
use crate::common::combat::{Bonus, CombatEffect, Side, bombardment, invasion};
use crate::common::movement::{self, Crosses, PassesEnemies};
use crate::common::prelude::*;
use crate::common::production::{Buy, Capacity, Deliveries, Subsidy};
use crate::common::research::Needs::{self, All, Any};
use crate::common::research::Technology;
use crate::common::status_phase::CardsDue;
use crate::common::targets;
use crate::common::{counters, hand, planets, tactical_action};
use crate::ti3::trade::Income;

pub const ANTIMASS_DEFLECTORS: CardId = CardId(20);
pub const XRD_TRANSPORTERS: CardId = CardId(21);
pub const TYPE_IV_DRIVE: CardId = CardId(22);
pub const ADVANCED_FIGHTERS: CardId = CardId(23);
pub const LIGHT_WAVE_DEFLECTOR: CardId = CardId(24);
pub const FLEET_LOGISTICS: CardId = CardId(25);
pub const STASIS_CAPSULES: CardId = CardId(26);
pub const CYBERNETICS: CardId = CardId(27);
pub const NEURAL_MOTIVATOR: CardId = CardId(28);
pub const DACXIVE_ANIMATORS: CardId = CardId(29);
pub const GEN_SYNTHESIS: CardId = CardId(30);
pub const X_89: CardId = CardId(31);
pub const ENVIRO_COMPENSATOR: CardId = CardId(32);
pub const SARWEEN_TOOLS: CardId = CardId(33);
pub const MICRO_TECHNOLOGY: CardId = CardId(34);
pub const INTEGRATED_ECONOMY: CardId = CardId(35);
pub const GRAVITON_LASER: CardId = CardId(36);
pub const TRANSIT_DIODES: CardId = CardId(37);
pub const HYLAR_V: CardId = CardId(38);
pub const DEEP_SPACE_CANNON: CardId = CardId(39);
pub const MAGEN_GRID: CardId = CardId(40);
pub const WAR_SUN_PLANS: CardId = CardId(41);
pub const ASSAULT_CANNON: CardId = CardId(42);
pub const GRAVITON_NEGATOR: CardId = CardId(43);

query! {
    /// Destroying one of a player's ground forces with X-89 Bacterial Weapon.
    Infect { player, troop: Unit }
}

pub fn cards() -> Vec<Card> {
    [blue, green, yellow, red].into_iter().flat_map(|cards| cards()).collect()
}

/// Makes the technologies of one colour.
pub fn of_colour(colour: Colour) -> impl Fn(CardId, &'static str, Needs, &'static str) -> Card {
    move |id, name, needs, summary| {
        Card::new(id, deck::TECHNOLOGY, name, summary).with(Technology { colour, needs })
    }
}

fn blue() -> Vec<Card> {
    let blue = of_colour(Colour::Blue);
    vec![
        blue(
            ANTIMASS_DEFLECTORS,
            "Antimass Deflectors",
            All(&[]),
            "Your ships may cross asteroid fields, but never stop in one.",
        )
        .modify::<Crosses>(While::Held, |_, _, it, crosses| {
            *crosses |= it.anomaly == Anomaly::AsteroidField
        }),
        blue(
            XRD_TRANSPORTERS,
            "XRD Transporters",
            All(&[ANTIMASS_DEFLECTORS]),
            "Your carriers move 1 further.",
        )
        .modify::<Values>(While::Held, |_, _, unit, values| {
            values.movement += i32::from(unit.kind == CARRIER)
        }),
        blue(
            TYPE_IV_DRIVE,
            "Type IV Drive",
            All(&[XRD_TRANSPORTERS, NEURAL_MOTIVATOR]),
            "Your cruisers and dreadnoughts move 1 further.",
        )
        .modify::<Values>(While::Held, |_, _, unit, values| {
            values.movement += i32::from(matches!(unit.kind, CRUISER | DREADNOUGHT))
        }),
        blue(
            ADVANCED_FIGHTERS,
            "Advanced Fighters",
            All(&[TYPE_IV_DRIVE]),
            "Your fighters get +1 on combat rolls, move 2 by themselves and block enemy movement. \
             Those without room on a ship or dock count against your fleet supply.",
        )
        .modify::<Values>(While::Held, |_, _, unit, values| {
            values.movement += 2 * i32::from(unit.kind == FIGHTER)
        })
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, Bonus::of(1).to(&[FIGHTER]))),
        blue(
            LIGHT_WAVE_DEFLECTOR,
            "Light/Wave Deflector",
            All(&[XRD_TRANSPORTERS, MAGEN_GRID]),
            "Your ships may pass through systems that hold enemy ships.",
        )
        .modify::<PassesEnemies>(While::Held, |_, _, _, passes| *passes = true),
        blue(
            FLEET_LOGISTICS,
            "Fleet Logistics",
            All(&[GRAVITON_NEGATOR]),
            "After a tactical action you may take a second one in the same turn.",
        )
        .ability(
            Ability::may(While::Held, window::TURN_ENDS)
                .when_mine()
                .when(|pos, _| pos.is(slot::TACTICAL, true))
                .choosing("activate which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        tactical_action::check(pos, play.player, hex).is_ok()
                    })
                })
                .does(|cx, play| {
                    cx.call(tactical_action::call(play.player, play.target()?));
                    Ok(())
                }),
        ),
    ]
}

fn green() -> Vec<Card> {
    let green = of_colour(Colour::Green);
    vec![
        green(
            STASIS_CAPSULES,
            "Stasis Capsules",
            All(&[ENVIRO_COMPENSATOR]),
            "Each of your cruisers and dreadnoughts may carry 1 ground force.",
        )
        .modify::<Values>(While::Held, |_, _, unit, values| {
            values.troop_capacity += i32::from(matches!(unit.kind, CRUISER | DREADNOUGHT))
        }),
        green(
            CYBERNETICS,
            "Cybernetics",
            Any(&[ANTIMASS_DEFLECTORS, STASIS_CAPSULES]),
            "Your fighters get +1 on combat rolls.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, Bonus::of(1).to(&[FIGHTER]))),
        green(
            NEURAL_MOTIVATOR,
            "Neural Motivator",
            Any(&[STASIS_CAPSULES, MICRO_TECHNOLOGY]),
            "Draw 1 more action card in each status phase.",
        )
        .modify::<CardsDue>(While::Held, |_, _, _, cards| *cards += 1),
        green(
            DACXIVE_ANIMATORS,
            "Dacxive Animators",
            All(&[NEURAL_MOTIVATOR]),
            "When you win an invasion combat, roll a die for each ground force killed on either \
             side. Each 6 or more gives you a ground force on that planet.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::Animates(6)))
        .with(RemindsAt("invade")),
        green(
            GEN_SYNTHESIS,
            "Gen Synthesis",
            All(&[CYBERNETICS]),
            "Your ground forces get +1 in invasion combat. Roll a die for each one destroyed in \
             an invasion: on 5 or more it goes to one of your home planets instead.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| {
            it.add(by, Bonus::of(1).to(&[GROUND_FORCE]).in_invasions());
            it.add(by, CombatEffect::Regenerates(5));
        })
        .with(RemindsAt("invade")),
        green(
            X_89,
            "X-89 Bacterial Weapon",
            Any(&[TRANSIT_DIODES, ASSAULT_CANNON]),
            "Before bombarding with a dreadnought or war sun, you may destroy every enemy ground \
             force on the planet. You then discard all your action cards.",
        )
        .ability(
            Ability::may(While::Held, window::BEFORE_INVASION)
                .when_mine()
                .when(could_bombard)
                .does(spread_plague),
        ),
    ]
}

/// The weapon is not a bombardment, so no shield stops it.
fn could_bombard(pos: Position, play: &Play) -> bool {
    pos.get(slot::PLANET).is_some_and(|planet| {
        let invading = invasion::is_invading(pos, play.player, planet);
        board::has_garrison(pos, planet, GROUND_FORCE)
            && board::fleet(pos, play.player, targets::active_system(pos)).any(|ship| {
                matches!(ship.kind, DREADNOUGHT | WAR_SUN)
                    && (invading || bombardment::bombards_alone(pos, ship))
            })
    })
}

fn spread_plague(cx: &mut Cx, play: &Play) -> Flow {
    let is_prone =
        |&&troop: &&Unit| cx.pos().permits(&Infect { player: troop.owner, troop }).is_ok();
    let garrison = board::garrison(cx.pos(), cx.need(slot::PLANET)?, GROUND_FORCE);
    let victims = pieces::ids(garrison.filter(is_prone));
    invasion::kill(cx, X_89, cx.need(slot::DEFENDER)?, &victims)?;
    hand::discard_all(cx, X_89, play.player);
    Ok(())
}

fn yellow() -> Vec<Card> {
    let yellow = of_colour(Colour::Yellow);
    vec![
        yellow(
            ENVIRO_COMPENSATOR,
            "Enviro Compensator",
            All(&[]),
            "Each of your space docks may produce 1 more unit.",
        )
        .modify::<Capacity>(While::Held, |_, _, _, capacity| *capacity += 1),
        yellow(
            SARWEEN_TOOLS,
            "Sarween Tools",
            All(&[ENVIRO_COMPENSATOR]),
            "Whenever one of your space docks produces, it has 1 more resource to spend.",
        )
        .modify::<Subsidy>(While::Held, |_, _, _, resources| *resources += 1),
        yellow(
            MICRO_TECHNOLOGY,
            "Micro Technology",
            Any(&[STASIS_CAPSULES, SARWEEN_TOOLS]),
            "Whenever you collect on your trade agreements, gain 1 more trade good for each.",
        )
        .ruling("This follows the errata. The first printing names only the Trade secondary.")
        .modify::<Income>(While::Held, |_, _, it, goods| *goods += it.agreements),
        yellow(
            INTEGRATED_ECONOMY,
            "Integrated Economy",
            All(&[MICRO_TECHNOLOGY, CYBERNETICS]),
            "You may place newly produced units in an adjacent system that you have activated, if \
             it is empty or friendly. Ground forces and PDS must go on your own planets.",
        )
        .modify::<Deliveries>(While::Held, |pos, _, it, systems| {
            systems.extend(board::adjacent(pos, it.system).filter(|&hex| {
                pos.has_counter(it.player, hex)
                    && !board::has_enemy_units(pos, it.player, hex)
                    && movement::check_entry(pos, hex).is_ok()
            }));
        }),
        yellow(
            GRAVITON_LASER,
            "Graviton Laser System",
            All(&[DEEP_SPACE_CANNON]),
            "Each PDS roll of yours that misses is rolled once more.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::RerollsMisses(PDS)))
        .with(RemindsAt("cannons")),
        yellow(
            TRANSIT_DIODES,
            "Transit Diodes",
            Any(&[LIGHT_WAVE_DEFLECTOR, DACXIVE_ANIMATORS]),
            "As an action, spend 1 strategy counter to move up to 4 ground forces from one of \
             your planets to another.",
        )
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(targets::has_strategy_counter)
                .choosing("from which planet?", targets::garrisoned_planet)
                .choosing("to which planet?", |pos, play| {
                    targets::own_planet_where(pos, play, |it| !play.chose(it))
                })
                .does(|cx, play| {
                    counters::spend(cx, play.player, Pool::Strategy, 1);
                    planets::ferry(cx, play, 4)
                }),
        ),
    ]
}

fn red() -> Vec<Card> {
    let red = of_colour(Colour::Red);
    vec![
        red(
            HYLAR_V,
            "Hylar V Assault Laser",
            All(&[]),
            "Your cruisers and destroyers get +1 on combat rolls.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| {
            it.add(by, Bonus::of(1).to(&[CRUISER, DESTROYER]))
        }),
        red(
            DEEP_SPACE_CANNON,
            "Deep Space Cannon",
            All(&[HYLAR_V]),
            "Your PDS also reach adjacent systems, though never through a wormhole.",
        )
        .modify::<CannonRange>(While::Held, |_, _, _, range| *range = 1),
        red(
            MAGEN_GRID,
            "Magen Defense Grid",
            All(&[DEEP_SPACE_CANNON]),
            "Your PDS get +1 on combat rolls. Your ground forces get +1 in invasion combat when \
             they defend a planet that has a PDS.",
        )
        .modify::<Side>(While::Held, |pos, by, side, it| {
            it.add(by, Bonus::of(1).to(&[PDS]));
            if !side.attacking
                && side.planet.is_some_and(|planet| board::has_garrison(pos, planet, PDS))
            {
                it.add(by, Bonus::of(1).to(&[GROUND_FORCE]).in_invasions());
            }
        })
        .with(RemindsAt("cannons")),
        red(
            WAR_SUN_PLANS,
            "War Sun",
            All(&[DEEP_SPACE_CANNON, SARWEEN_TOOLS]),
            "You may produce war suns.",
        )
        .forbid::<Buy>(While::Always, "You lack the War Sun technology", |pos, _, it| {
            it.kind == WAR_SUN && !pos.has(it.player, WAR_SUN_PLANS)
        }),
        assault_cannon(All(&[DEEP_SPACE_CANNON, CYBERNETICS])),
        red(
            GRAVITON_NEGATOR,
            "Graviton Negator",
            Any(&[ASSAULT_CANNON, DACXIVE_ANIMATORS]),
            "Your dreadnoughts may bombard planets that have a PDS. Your fighters may join an \
             invasion with your ground forces; they return to space afterwards and never take the \
             planet.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| {
            it.add(by, CombatEffect::IgnoresShield);
            it.add(by, CombatEffect::FightersInvade);
        })
        .with(RemindsAt("invade")),
    ]
}

/// Its two printings differ only in what they require.
pub fn assault_cannon(needs: Needs) -> Card {
    let summary = "Before a space battle each of your dreadnoughts fires once. Its casualties are \
                   removed at once.";
    of_colour(Colour::Red)(ASSAULT_CANNON, "Assault Cannon", needs, summary).modify::<Side>(
        While::Held,
        |_, by, _, it| {
            it.add(by, CombatEffect::OpeningShots { units: &[DREADNOUGHT], ships: i32::MAX });
        },
    )
}
