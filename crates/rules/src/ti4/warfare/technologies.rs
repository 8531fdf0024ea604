//! The technologies of movement and combat, unit upgrades apart.

use custodian_engine::Bearer;
use custodian_engine::Colour::{Blue, Green, Red, Yellow};

use super::hits::{self, Hits};
use super::movement::{has_alpha_or_beta, join};
use super::tactical_action::{is_approached, is_taken_by};
use super::{COMBAT_BEGINS, abilities, bombardment, round};
use crate::common::combat::invasion::bombers;
use crate::common::combat::{self, Bonus, CombatEffect, Side, Volley};
use crate::common::decree::gain_goods;
use crate::common::movement::{Crosses, PassesEnemies, SpareMove, Stops};
use crate::common::paths::Links;
use crate::ti4::factions::{CREUSS, JOL_NAR, LETNEV, NAALU, SARDAKK, WINNU, XXCHA, YIN};
use crate::ti4::prelude::*;
use crate::ti4::round::end_turn;
use crate::ti4::technology::*;

pub const SPACIAL_CONDUIT_CYLINDER: CardId = CardId(1574);

pub fn cards() -> Vec<Card> {
    [of_movement, of_combat, of_factions, of_defence]
        .into_iter()
        .flat_map(|cards| cards())
        .collect()
}

fn is_unused(pos: Position, by: Bearer) -> bool {
    by.player.zip(by.card()).is_some_and(|(player, card)| !pos[player].used.contains(&card))
}

fn of_movement() -> Vec<Card> {
    const DEFLECTED: Bonus = Bonus { volleys: &[Volley::Cannon, Volley::Defence], ..Bonus::of(-1) };
    vec![
        technology(
            ANTIMASS_DEFLECTORS,
            "Antimass Deflectors",
            Blue,
            &[],
            "Your ships may move into and through asteroid fields. Space cannon rolls against \
             your units have 1 taken off.",
        )
        .modify::<Crosses>(While::Held, |_, _, it, may| {
            *may |= it.anomaly == Anomaly::AsteroidField
        })
        .modify::<Stops>(While::Held, |_, _, it, may| *may |= it.anomaly == Anomaly::AsteroidField)
        .modify::<Side>(While::Held, |_, by, _, it| {
            it.add(by, CombatEffect::EnemyBonus(DEFLECTED))
        }),
        technology(
            GRAVITY_DRIVE,
            "Gravity Drive",
            Blue,
            &[Blue],
            "In each of your tactical actions, one of your ships moves 1 further.",
        )
        .ruling("You do not name the ship: it is the one whose move needs it.")
        .modify::<SpareMove>(While::Held, |_, by, _, spare| *spare = by.card()),
        technology(
            CardId(1566),
            "Light/Wave Deflector",
            Blue,
            &[Blue, Blue, Blue],
            "Your ships may move through systems that hold other players' ships.",
        )
        .modify::<PassesEnemies>(While::Held, |_, _, _, passes| *passes = true),
        technology(
            SPACIAL_CONDUIT_CYLINDER,
            "Spacial Conduit Cylinder",
            Blue,
            &[Blue, Blue],
            "After you activate a system that holds your units, you may exhaust this card. For \
             this action, that system adjoins every other that holds your units.",
        )
        .with(only_for(JOL_NAR))
        .ability(
            Ability::may(While::Held, window::ACTIVATED)
                .when_mine()
                .when(is_ready)
                .when(|pos, play| {
                    let hex = targets::active_system(pos);
                    board::has_units(pos, play.player, hex)
                        && pos.units.of(play.player).any(|it| it.system.distance(hex) > 1)
                })
                .does(|cx, play| {
                    exhaust(cx, play);
                    let hub = cx.need(slot::SYSTEM)?;
                    cx.effects.push(play.lasting(Until::ActionEnds).on(hub));
                    Ok(())
                }),
        )
        .modify::<Links>(While::Owned, |pos, by, it, links| {
            if let Some(hub) = by.target() {
                join(pos, hub, it.system, links, &|hex| board::has_units(pos, it.player, hex));
            }
        }),
        technology(
            CardId(1575),
            "Lazax Gate Folding",
            Blue,
            &[Blue, Blue],
            "In your tactical actions, while you do not control Mecatol Rex, its system counts as \
             having an alpha and a beta wormhole. As an action, while you control it, exhaust \
             this card to place 1 infantry on it.",
        )
        .with(only_for(WINNU))
        .modify::<Links>(While::Held, |pos, _, it, links| {
            let hub = planets::mecatol_rex(pos).and_then(|planet| pos.system_of(planet));
            if let Some(hub) = hub.filter(|_| {
                is_taken_by(pos, it.player) && !planets::holds_mecatol_rex(pos, it.player)
            }) {
                join(pos, hub, it.system, links, &|hex| has_alpha_or_beta(pos, hex));
            }
        })
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(is_ready)
                .when(targets::holds_mecatol_rex)
                .does(|cx, play| {
                    exhaust(cx, play);
                    if let Some(planet) = planets::mecatol_rex(cx.pos()) {
                        pieces::place(cx, play.card, play.player, (1, INFANTRY), planet);
                    }
                    Ok(())
                }),
        ),
    ]
}

fn of_combat() -> Vec<Card> {
    vec![
        technology(
            PLASMA_SCORING,
            "Plasma Scoring",
            Red,
            &[],
            "When your units bombard or fire space cannon, one of them rolls 1 more die.",
        )
        .ruling("The die goes to the unit that hits most easily.")
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::ExtraShot)),
        technology(
            MAGEN_DEFENSE_GRID,
            "Magen Defense Grid",
            Red,
            &[Red],
            "As a round of ground combat begins on a planet where you have a planetary shield, \
             you may exhaust this card. Your opponent rolls no combat dice in that round.",
        )
        .modify::<Side>(While::Held, |pos, by, side, it| {
            if is_unused(pos, by)
                && !side.attacking
                && side.planet.is_some_and(|it| bombardment::has_shield(pos, it))
            {
                it.add(by, CombatEffect::Jams);
            }
        }),
        technology(
            GRAVITON_LASER_SYSTEM,
            "Graviton Laser System",
            Yellow,
            &[Yellow],
            "Before your units fire space cannon, you may exhaust this card. Their hits fall on \
             ships other than fighters, while there are any.",
        )
        .modify::<Side>(While::Held, |pos, by, _, it| {
            if is_unused(pos, by) {
                it.add(by, CombatEffect::AimsCannons);
            }
        }),
        technology(
            DACXIVE_ANIMATORS,
            "Dacxive Animators",
            Green,
            &[Green],
            "After you win a ground combat, place 1 infantry on that planet.",
        )
        .ability(
            Ability::must(While::Held, window::AFTER_COMBAT)
                .when(round::has_won)
                .when(round::on_the_ground)
                .does(|cx, play| {
                    pieces::place(
                        cx,
                        play.card,
                        play.player,
                        (1, INFANTRY),
                        cx.need(slot::PLANET)?,
                    );
                    Ok(())
                }),
        ),
        technology(
            CardId(1567),
            "Duranium Armor",
            Red,
            &[Red, Red],
            "In each combat round, after you assign hits, repair 1 of your damaged units that did \
             not sustain damage in that round.",
        )
        .ruling("Damage from before the combat rolls of round 1 may be repaired in that round.")
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::RepairsOldDamage)),
        technology(
            CardId(1568),
            "Assault Cannon",
            Red,
            &[Red, Red, Red],
            "As a space combat begins in which you have 3 or more ships that are not fighters, \
             your opponent destroys 1 such ship.",
        )
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::Overwhelms(3))),
        technology(
            CardId(1569),
            "X-89 Bacterial Weapon",
            Green,
            &[Green, Green, Green],
            "As an action, exhaust this card and choose a planet in a system where you have a \
             ship with bombardment. All infantry on it are destroyed, whatever shield it has.",
        )
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(is_ready)
                .choosing("on which planet?", |pos, play| {
                    targets::held_planet_where(pos, |planet| {
                        pos.owner(planet) != Some(play.player)
                            && board::garrison(pos, planet, INFANTRY).next().is_some_and(|it| {
                                bombers(pos, play.player, it.system).next().is_some()
                            })
                    })
                })
                .does(|cx, play| {
                    exhaust(cx, play);
                    planets::kill_garrison(cx, play.card, play.target()?, i32::MAX);
                    Ok(())
                }),
        ),
    ]
}

fn of_factions() -> Vec<Card> {
    vec![
        technology(
            CardId(1570),
            "L4 Disruptors",
            Yellow,
            &[Yellow],
            "In an invasion, no space cannon fires at your units.",
        )
        .with(only_for(LETNEV))
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::SilencesCannons)),
        technology(
            CardId(1571),
            "Non-Euclidean Shielding",
            Red,
            &[Red, Red],
            "When one of your units sustains damage, it cancels 2 hits instead of 1.",
        )
        .with(only_for(LETNEV))
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::SustainAbsorbs(2))),
        technology(
            CardId(1572),
            "Dimensional Splicer",
            Red,
            &[Red],
            "As a space combat of yours begins in a system with a wormhole, an opposing ship of \
             your choice takes 1 hit.",
        )
        .with(only_for(CREUSS))
        .modify::<Side>(While::Held, |pos, by, side, it| {
            if board::has_wormhole(pos, side.system) {
                it.add(by, CombatEffect::OpeningStrike);
            }
        }),
        technology(
            CardId(1573),
            "Valkyrie Particle Weave",
            Red,
            &[Red, Red],
            "In each round of ground combat in which your opponent scores a hit, you score 1 more.",
        )
        .with(only_for(SARDAKK))
        .modify::<Side>(While::Held, |_, by, side, it| {
            if side.planet.is_some() {
                it.add(by, CombatEffect::Retaliates(1));
            }
        }),
        technology(
            CardId(1576),
            "Impulse Core",
            Yellow,
            &[Yellow, Yellow],
            "As a space combat begins, you may destroy one of your cruisers or destroyers there \
             to score 1 hit. Your opponent assigns it, to a ship other than a fighter if there is \
             one.",
        )
        .with(only_for(YIN))
        .ability(abilities::sacrifice(COMBAT_BEGINS).does(|cx, play| {
            effects::destroy(cx, play)?;
            if let Some(victim) = combat::foe(cx.pos(), play.player) {
                hits::inflict(
                    cx,
                    &[Hits { aimed: 1, ..Hits::new(play.player, victim, Volley::Reprisal, 1) }],
                );
            }
            Ok(())
        })),
    ]
}

/// What happens when another player activates a system that holds the player's ships.
fn of_defence() -> Vec<Card> {
    let approached = || Ability::must(While::Held, window::ACTIVATED).when(is_approached);
    vec![
        technology(
            CardId(1577),
            "Neuroglaive",
            Green,
            &[Green, Green, Green],
            "After another player activates a system that holds your ships, that player loses 1 \
             token from the fleet pool.",
        )
        .with(only_for(NAALU))
        .ability(approached().does(effects::sap_the_fleet)),
        technology(
            CardId(1578),
            "E-Res Siphons",
            Yellow,
            &[Yellow, Yellow],
            "After another player activates a system that holds your ships, gain 4 trade goods.",
        )
        .with(only_for(JOL_NAR))
        .ability(approached().does(|cx, play| gain_goods(cx, play, 4))),
        technology(
            CardId(1579),
            "Nullification Field",
            Yellow,
            &[Yellow, Yellow],
            "After another player activates a system that holds your ships, you may exhaust this \
             card and spend a strategy token. That player's turn ends at once.",
        )
        .with(only_for(XXCHA))
        .ability(
            Ability::may(While::Held, window::ACTIVATED)
                .when(is_approached)
                .when(is_ready)
                .when(targets::has_strategy_counter)
                .does(|cx, play| {
                    exhaust(cx, play);
                    counters::spend(cx, play.player, Pool::Strategy, 1);
                    end_turn(cx);
                    Ok(())
                }),
        ),
    ]
}
