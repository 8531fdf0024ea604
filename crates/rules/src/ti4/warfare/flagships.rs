//! The flagships. There is one type of unit, to which each faction's card gives its numbers.

use custodian_engine::{Bearer, UnitValues, Wormhole, WormholesIn};
use custodian_table::{RaceId, Table};

use super::tactical_action::BEFORE_MOVING;
use super::upgrades::refitting;
use crate::common::combat::cannons::CannonRange;
use crate::common::combat::{Bonus, CombatEffect, Profile, Side};
use crate::common::movement::{self, Depart, MOVEMENT, PassesEnemies, Rearguard, VANGUARD};
use crate::common::paths::Approach;
use crate::ti4::factions::*;
use crate::ti4::prelude::*;
use crate::ti4::units::{barrage, bombardment, flagship as hull, space_cannon};

fn flagship(
    id: u16,
    faction: RaceId,
    name: &'static str,
    hull: UnitValues,
    summary: &'static str,
) -> Card {
    refitting(Card::new(CardId(id), deck::FLAGSHIP, name, summary).of_race(faction), FLAGSHIP, hull)
}

/// Gives a side some effects while its flagship is in the system.
fn lending(card: Card, effects: &'static [CombatEffect]) -> Card {
    fn lend(pos: Position, by: Bearer, side: &Side, profile: &mut Profile) {
        if board::has_ship(pos, side.player, side.system, FLAGSHIP) {
            let effects =
                by.card().and_then(|card| pos.rules.card(card).detail::<&[CombatEffect]>());
            for &effect in effects.copied().unwrap_or_default() {
                if side.planet.is_some() == (effect == CombatEffect::FightersInvade) {
                    profile.add(by, effect);
                }
            }
        }
    }
    card.with(effects).modify::<Side>(While::Held, lend)
}

pub fn cards() -> Vec<Card> {
    const ESCORTS: &[UnitType] = &[FIGHTER, DESTROYER, CRUISER, CARRIER, DREADNOUGHT, WAR_SUN];
    const INSPIRED: CombatEffect = CombatEffect::Bonus(Bonus::of(1).to(ESCORTS).in_space_battles());
    vec![
        flagship(
            1643,
            ARBOREC,
            "Duha Menaimon",
            hull(7, 2, 1, 5),
            "After you activate the system that it is in, you may produce up to 5 units there.",
        ),
        flagship(
            1644,
            MUAAT,
            "The Inferno",
            hull(5, 2, 1, 3),
            "As an action, spend a strategy token to place a cruiser in its system.",
        ),
        flagship(
            1645,
            SOL,
            "Genesis",
            hull(5, 2, 1, 12),
            "At the end of each status phase, place 1 infantry in the space area of its system.",
        ),
        lending(
            flagship(
                1646,
                LETNEV,
                "Arc Secundus",
                UnitValues { breaks_shields: true, ..bombardment(5, 3, hull(5, 2, 1, 3)) },
                "Other players' units in its system have no planetary shield. It is repaired as \
                 each round of space combat begins.",
            ),
            &[CombatEffect::Mends(FLAGSHIP)],
        ),
        flagship(
            1647,
            SAAR,
            "Son of Ragh",
            barrage(6, 4, hull(5, 2, 1, 3)),
            "Its anti-fighter barrage is 4 dice that hit on 6.",
        ),
        lending(
            flagship(
                1648,
                HACAN,
                "Wrath of Kenara",
                hull(7, 2, 1, 3),
                "In a space combat in its system, you may pay 1 trade good for each of your dice \
                 to add 1 to it.",
            ),
            &[CombatEffect::BuysHits],
        )
        .ruling("It is offered for the combat dice that missed by 1."),
        hil_colish(),
        lending(
            flagship(
                1650,
                L1Z1X,
                "[0.0.1]",
                hull(5, 2, 1, 5),
                "In a space combat, its hits and those of your dreadnoughts in its system fall on \
                 ships other than fighters, while there are any.",
            ),
            &[CombatEffect::Aims(&[FLAGSHIP, DREADNOUGHT])],
        ),
        lending(
            flagship(
                1651,
                MENTAK,
                "Fourth Moon",
                hull(7, 2, 1, 3),
                "Other players' ships in its system cannot sustain damage.",
            ),
            &[CombatEffect::EnemyCannotSustain],
        ),
        lending(
            flagship(
                1652,
                NAALU,
                "Matriarch",
                hull(9, 2, 1, 6),
                "In an invasion in its system, your fighters may land and fight as ground forces. \
                 They go back to space when the combat ends, and cannot take a planet.",
            ),
            &[CombatEffect::FightersInvade],
        ),
        lending(
            flagship(
                1653,
                NEKRO,
                "The Alastor",
                hull(9, 2, 1, 3),
                "As a space combat begins in its system, any of your ground forces there may join \
                 it as ships.",
            ),
            &[CombatEffect::Drafts],
        ),
        lending(
            flagship(
                1654,
                SARDAKK,
                "C'Morran N'orr",
                hull(6, 2, 1, 3),
                "Your other ships in its system add 1 to their combat rolls.",
            ),
            &[INSPIRED],
        ),
        lending(
            flagship(
                1655,
                JOL_NAR,
                "J.N.S. Hylarim",
                hull(6, 2, 1, 3),
                "Each of its combat dice that shows a 9 or a 10, before any modifier, scores 2 \
                 more hits.",
            ),
            &[CombatEffect::Criticals(&[FLAGSHIP], 2), CombatEffect::CriticalFrom(9)],
        ),
        lending(
            flagship(
                1656,
                WINNU,
                "Salai Sai Corian",
                hull(7, 0, 1, 3),
                "It rolls one combat die for each opposing ship in its system that is not a \
                 fighter.",
            ),
            &[CombatEffect::DiePerEnemyShip(FLAGSHIP)],
        ),
        flagship(
            1657,
            XXCHA,
            "Loncara Ssodu",
            space_cannon(5, 3, hull(7, 2, 1, 3)),
            "Its space cannon is 3 dice that hit on 5, and may fire at ships in adjacent systems.",
        )
        .modify::<CannonRange>(While::Held, |_, _, it, range| {
            *range = (*range).max((it.kind == FLAGSHIP).into())
        }),
        lending(
            flagship(
                1658,
                YIN,
                "Van Hauge",
                hull(9, 2, 1, 3),
                "When it is destroyed, so is every ship in its system.",
            ),
            &[CombatEffect::Detonates(FLAGSHIP), CombatEffect::Expendable(FLAGSHIP)],
        )
        .ability(
            Ability::must(While::Held, wreck::UNITS_DESTROYED)
                .when_mine()
                .when(|pos, _| pos.is(wreck::KINDS, FLAGSHIP))
                .does(detonate),
        ),
        flagship(
            1659,
            YSSARIL,
            "Y'sia Y'ssrila",
            hull(5, 2, 2, 3),
            "It may move through systems that hold other players' ships.",
        )
        .modify::<PassesEnemies>(While::Held, |_, _, it, passes| {
            *passes |= it.ship.kind == FLAGSHIP
        }),
    ]
}

fn detonate(cx: &mut Cx, play: &Play) -> Flow {
    let (pos, Some(system)) = (cx.pos(), cx.need(wreck::SITE)?.get()) else { return Ok(()) };
    let side = |player| Side { player, system, planet: None, attacking: false }.units(pos);
    let ships: Vec<Unit> = pos.player_ids().flat_map(side).collect();
    pieces::destroy(cx, play.card, &pieces::ids(&ships));
    Ok(())
}

/// It leaves last, so that the fleet can use its wormhole, unless its owner sends it ahead.
fn hil_colish() -> Card {
    flagship(
        1649,
        CREUSS,
        "Hil Colish",
        hull(5, 1, 1, 3),
        "Its system has a delta wormhole. It may move before or after your other ships.",
    )
    .modify::<WormholesIn>(While::Always, |pos, _, &WormholesIn(hex), wormholes| {
        let is_here = player_of(pos, CREUSS).is_some_and(|player| {
            pos.units.iter().any(|it| (it.kind, it.system, it.owner) == (FLAGSHIP, hex, player))
        });
        if is_here && !wormholes.contains(&Wormhole::Delta) {
            wormholes.push(Wormhole::Delta);
        }
    })
    .modify::<Rearguard>(While::Held, |_, _, _, last| *last = Some(FLAGSHIP))
    .forbid::<Depart>(While::Owned, "The flagship moves first, and only once", |pos, _, it| {
        pos.is(VANGUARD, true) != (it.ship.kind == FLAGSHIP)
    })
    .ability(Ability::may(While::Held, BEFORE_MOVING).when_mine().when(opens_a_way).does(
        |cx, play| {
            cx.call(MOVEMENT.call().with(VANGUARD, true));
            effects::for_the_action(cx, play)
        },
    ))
}

/// Whether the flagship can reach the active system, and another ship only once it is there.
fn opens_a_way(pos: Position, play: &Play) -> bool {
    let (player, hex) = (play.player, targets::active_system(pos));
    let Some(flagship) = board::owned(pos, player, FLAGSHIP).find(|it| it.system != hex) else {
        return false;
    };
    let now = Approach::new(pos, player, hex);
    if movement::boosted_routes(pos, flagship, &now).is_err() {
        return false;
    }
    let mut table: Table = pos.table.clone();
    table.units.shift(flagship.id, hex, Berth::Space);
    let later = Position { table: &table, ..pos };
    let then = Approach::new(later, player, hex);
    pos.units.of(player).filter(|it| it.in_space() && it.id != flagship.id).any(|ship| {
        movement::routes(pos, ship, &now).is_err()
            && movement::boosted_routes(later, ship, &then).is_ok()
    })
}
