//! The technologies of Shattered Empire.

use custodian_engine::Aim;

use crate::common::board::Values;
use crate::common::combat::{Bonus, Side, Volley, cannons};
use crate::common::movement::Crosses;
use crate::common::prelude::*;
use crate::common::research::Needs::All;
use crate::common::status_phase::{CardsDue, CountersDue};
use crate::common::{hand, planets};
use crate::ti3::base::technologies::{
    CYBERNETICS, GEN_SYNTHESIS, HYLAR_V, MICRO_TECHNOLOGY, XRD_TRANSPORTERS, assault_cannon,
    of_colour,
};
use crate::ti3::options::exploration::space_mines::MineRoll;

const MANEUVERING_JETS: CardId = CardId(44);
pub const HYPER_METABOLISM: CardId = CardId(45);
pub const NANO_TECHNOLOGY: CardId = CardId(46);
pub const DEFENSE_TURRETS: CardId = CardId(47);

/// Advanced Fighters and Micro Technology are reprinted too, but only with their errata, which
/// the base game follows already (TI3-D2.4).
pub fn install(rules: &mut Builder) {
    rules.card(assault_cannon(All(&[CYBERNETICS, DEFENSE_TURRETS])));
    [maneuvering_jets, hyper_metabolism, nano_technology, defense_turrets]
        .into_iter()
        .for_each(|card| rules.card(card()));
}

fn maneuvering_jets() -> Card {
    let summary = "PDS get -1 against your ships, or -2 from an adjacent system. Space mines get \
                   -1 against them. Ion storms do not halt them.";
    of_colour(Colour::Blue)(MANEUVERING_JETS, "Maneuvering Jets", All(&[XRD_TRANSPORTERS]), summary)
        .modify::<cannons::Aim>(While::Always, |pos, _, it, bonus| {
            if pos.has(it.victim, MANEUVERING_JETS) {
                *bonus -= if it.gun.system == it.system { 1 } else { 2 };
            }
        })
        .modify::<MineRoll>(While::Held, |_, _, _, bonus| *bonus -= 1)
        .modify::<Crosses>(While::Held, |_, _, it, crosses| {
            *crosses |= it.anomaly == Anomaly::IonStorm
        })
        .with(RemindsAt("cannons"))
}

fn hyper_metabolism() -> Card {
    let summary = "Gain 1 more command counter in each status phase. Before you draw action cards \
                   there, you may discard 1 to draw 1 more.";
    of_colour(Colour::Green)(HYPER_METABOLISM, "Hyper Metabolism", All(&[GEN_SYNTHESIS]), summary)
        .modify::<CountersDue>(While::Held, |_, _, _, counters| *counters += 1)
        .ability(
            Ability::may(While::Held, window::BEFORE_DRAWS)
                .when(|pos, play| hand::size(pos, play.player) > 0)
                .does(|cx, play| {
                    hand::discard(cx, play.card, play.player, 1)?;
                    effects::last(cx, play, Until::PhaseEnds)
                }),
        )
        .modify::<CardsDue>(While::Owned, |_, _, _, cards| *cards += 1)
}

fn nano_technology() -> Card {
    let summary = "Your opponents' action cards cannot target your dreadnoughts or war suns. \
                   Planets that you gain come ready.";
    of_colour(Colour::Yellow)(NANO_TECHNOLOGY, "Nano Technology", All(&[MICRO_TECHNOLOGY]), summary)
        .forbid::<Aim>(While::Always, "Action cards cannot target that ship", |pos, _, it| {
            it.target.get().and_then(|ship| pos.units.get(ship)).is_some_and(|ship| {
                matches!(ship.kind, DREADNOUGHT | WAR_SUN)
                    && pos.rules.card(it.card).deck == deck::ACTION
                    && ship.owner != it.player
                    && pos.has(ship.owner, NANO_TECHNOLOGY)
            })
        })
        .ability(planets_come_ready())
}

pub fn planets_come_ready() -> Ability {
    Ability::must(While::Held, window::PLANET_GAINED).when_mine().needing(Level::Empires).does(
        |cx, play| {
            planets::ready(cx, play.card, cx.get_all(slot::PLANET));
            Ok(())
        },
    )
}

fn defense_turrets() -> Card {
    let summary =
        "In the anti-fighter barrage each of your destroyers rolls 1 more die, and gets +2.";
    of_colour(Colour::Red)(DEFENSE_TURRETS, "Automated Defense Turrets", All(&[HYLAR_V]), summary)
        .modify::<Values>(While::Held, |_, _, unit, values| {
            values.barrage_dice += i32::from(unit.kind == DESTROYER)
        })
        .modify::<Side>(While::Held, |_, by, _, it| {
            it.add(by, Bonus { volleys: &[Volley::Barrage], ..Bonus::of(2).to(&[DESTROYER]) })
        })
        .with(RemindsAt("battle"))
}
