//! The technologies and race abilities that change ships and PDS.

use custodian_table::{Cannon, Zone};

use super::battle::BATTLE_OVER;
use super::hull::{Hull, Specs};
use super::zones::Innermost;
use super::{damage, roster};
use crate::common::board::Values;
use crate::common::combat::{CombatEffect, Side, cannons};
use crate::common::pieces::RoomOn;
use crate::common::prelude::*;
use crate::common::research::Needs::{All, Any};
use crate::common::targets;
use crate::tacs::invented;
use crate::ti3::base::races::is_unused;
use crate::ti3::base::technologies::*;
use crate::ti3::empire::SHATTERED_EMPIRE;
use crate::ti3::empire::technologies::{DEFENSE_TURRETS, NANO_TECHNOLOGY};

pub const ENHANCED_ARMOR: CardId = CardId(1400);
pub const FUSION_THRUSTERS: CardId = CardId(1401);
pub const DEEP_DEFENSE: CardId = CardId(1402);

const MANEUVERING_JETS: CardId = CardId(44);
const MENTAK_AMBUSH: CardId = CardId(74);
const YIN_MARTYRS: CardId = CardId(100);
const MARK_II_CARRIERS: CardId = CardId(635);

pub(super) fn install(rules: &mut Builder) {
    rules.revise_unit(PDS, |pds| pds.cost = 3);
    rules.modify::<RoomOn>(rule("TACS-101"), |_, _, it, room| *room -= i32::from(it.kind == PDS));
    rules.modify::<Values>(rule("TACS-059"), |_, _, _, values| {
        (values.barrage_dice, values.bombards_alone) = (0, false)
    });
    rules.modify::<Values>(rule("TACS-085"), |_, _, it, values| {
        values.sustains_damage &= !matches!(it.kind, DREADNOUGHT | WAR_SUN)
    });
    add_technologies(rules);
    rearm(rules);
    revise_technologies(rules);
    revise_races(rules);
}

fn add_technologies(rules: &mut Builder) {
    // Without Shattered Empire the first red technology is Hylar V.
    let needs = All(if rules.has(&SHATTERED_EMPIRE) { &[DEFENSE_TURRETS] } else { &[HYLAR_V] });
    let summary = "Your ships have more hit points: a destroyer 1, a cruiser 2, a carrier or \
                   dreadnought 3 and a war sun 5.";
    rules.card(
        of_colour(Colour::Red)(ENHANCED_ARMOR, "Enhanced Armor", needs, summary)
            .unverified(
                "The amounts and the prerequisite are invented, and can be changed at set-up.",
            )
            .modify::<Specs>(While::Held, |pos, _, it, hull| {
                hull.hit_points += invented::enhanced_armor(&pos, it.kind)
            }),
    );
    let summary = "Each of your ships moves 1 more zone in a battle round.";
    rules.card(
        of_colour(Colour::Blue)(
            FUSION_THRUSTERS,
            "Fusion Thrusters",
            All(&[XRD_TRANSPORTERS]),
            summary,
        )
        .unverified("The prerequisite is invented.")
        .modify::<Specs>(While::Held, |_, _, it, hull| hull.speed += i32::from(it.kind != PDS)),
    );
    let summary = "The systems of your planets have a zone D4 next to the planet. Ships land and \
                   bombard only from there.";
    let needs = Any(&[LIGHT_WAVE_DEFLECTOR, DACXIVE_ANIMATORS]);
    rules.card(
        of_colour(Colour::Yellow)(DEEP_DEFENSE, "Deep Defense", needs, summary)
            .unverified("The zone's place is invented. PDS fire into it as into D3.")
            .modify::<Innermost>(While::Held, |_, _, _, zone| *zone = Zone::D4),
    );
}

fn mount(ship: &Specs, hull: &mut Hull, kinds: &[UnitType], cannon: Cannon) {
    hull.cannons[cannon as usize] += i32::from(kinds.contains(&ship.kind));
}

fn rearm(rules: &mut Builder) {
    rules.revise_card(ASSAULT_CANNON, |card| {
        card.rewritten("Each of your dreadnoughts and war suns has an Assault cannon.")
            .modify::<Specs>(While::Held, |_, _, it, hull| {
                mount(it, hull, &[DREADNOUGHT, WAR_SUN], Cannon::Assault)
            })
    });
    rules.revise_card(DEFENSE_TURRETS, |card| {
        card.rewritten("Each of your destroyers has 1 more Very Light cannon.")
            .modify::<Specs>(While::Held, |_, _, it, hull| {
                mount(it, hull, &[DESTROYER], Cannon::VeryLight)
            })
    });
    rules.revise_card(HYLAR_V, |card| {
        card.rewritten("Each of your cruisers and destroyers has 1 more Medium cannon.")
            .modify::<Specs>(While::Held, |_, _, it, hull| {
                mount(it, hull, &[CRUISER, DESTROYER], Cannon::Medium)
            })
    });
    rules.revise_card(GRAVITON_NEGATOR, |card| {
        card.rewritten(
            "Your Medium cannons may bombard. Your fighters may join an invasion with your ground \
             forces; they return to space afterwards and never take the planet.",
        )
        .modify::<Specs>(While::Held, |_, _, _, hull| hull.bombards_with = Cannon::Medium)
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::FightersInvade))
    });
}

fn revise_technologies(rules: &mut Builder) {
    rules.revise_card(CYBERNETICS, |card| card.summary("Your fighters get +1 on accuracy."));
    rules.revise_card(ADVANCED_FIGHTERS, |card| {
        card.summary(
            "Your fighters get +1 on accuracy, have 1 more hit point, move 2 by themselves and \
             block enemy movement. Those without room on a ship or dock count against your fleet \
             supply.",
        )
        .modify::<Specs>(While::Held, |_, _, it, hull| {
            hull.hit_points += i32::from(it.kind == FIGHTER)
        })
    });
    rules.revise_card(MANEUVERING_JETS, |card| {
        card.summary(
            "PDS get -1 on accuracy against your ships, and space mines -1. Ion storms do not \
             halt them.",
        )
        .lifting::<cannons::Aim>()
        .modify::<cannons::Aim>(While::Always, |pos, _, it, bonus| {
            *bonus -= i32::from(pos.has(it.victim, MANEUVERING_JETS))
        })
    });
    rules.revise_card(NANO_TECHNOLOGY, |card| {
        card.rewritten(
            "After a battle, each of your ships that was damaged in it regains up to half its \
             full hit points.",
        )
        .ability(Ability::must(While::Held, BATTLE_OVER).does(|cx, play| {
            let scarred = cx.units.of(play.player).filter(|it| it.state.scarred && it.in_space());
            pieces::ids(scarred)
                .into_iter()
                .for_each(|ship| damage::mend_half(cx, play.card, ship));
            Ok(())
        }))
    });
    rules.revise_card(MARK_II_CARRIERS, |card| {
        card.rewritten("Your carriers have a capacity of 8, and 15 hit points.")
            .modify::<Values>(While::Held, |_, _, it, values| {
                values.capacity += 2 * i32::from(it.kind == CARRIER)
            })
            .modify::<Specs>(While::Held, |_, _, it, hull| {
                hull.hit_points += 5 * i32::from(it.kind == CARRIER)
            })
    });
}

fn revise_races(rules: &mut Builder) {
    rules.revise_card(MENTAK_AMBUSH, |card| {
        card.rewritten(
            "In each battle round, one of your cruisers or destroyers may fire one of its cannons \
             twice.",
        )
        .modify::<Specs>(While::Held, |_, _, it, hull| {
            hull.fires_twice |= matches!(it.kind, CRUISER | DESTROYER)
        })
    });
    rules.revise_card(YIN_MARTYRS, |card| {
        let martyrdom = Ability::may(While::Held, window::BEFORE_ROUND)
            .when(targets::in_space_battle)
            .when(is_unused)
            .choosing("give up which ship?", |pos, play| {
                let (own, _) = roster::sides(pos, play.player, targets::active_system(pos));
                targets::stacks(pos, own.iter().filter(|it| matches!(it.kind, DESTROYER | CRUISER)))
            })
            .choosing("hit which ship?", |pos, play| {
                let (_, enemies) = roster::sides(pos, play.player, targets::active_system(pos));
                let from =
                    play.get().and_then(|martyr| pos.units.get(martyr)).map(|it| it.state.zone);
                let is_near =
                    |it: &&Unit| from.is_some_and(|from| from.distance(it.state.zone) <= 1);
                targets::stacks(pos, enemies.iter().filter(is_near))
            })
            .does(ram);
        card.rewritten(
            "Once in a space battle, before a round, you may destroy one of your destroyers or \
             cruisers to damage an enemy ship in the same or the next zone: by 4-10 for a \
             destroyer, by 7-15 for a cruiser.",
        )
        .ability(martyrdom)
    });
}

fn ram(cx: &mut Cx, play: &Play) -> Flow {
    let [martyr, victim] = play.all()[..] else { return Ok(()) };
    let is_cruiser = cx.units.get(martyr).is_some_and(|ship| ship.kind == CRUISER);
    cx.effects.push(Effect::note(play.card, play.player, Until::CombatEnds));
    damage::destroy(cx, play.card, martyr);
    damage::blow(cx, play.card, victim, if is_cruiser { Cannon::Assault } else { Cannon::Heavy })
}
