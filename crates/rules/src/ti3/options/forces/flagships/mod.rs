//! Flagships. There is one type of unit, to which each race's card gives its numbers and ability.

mod hil_colish;
mod van_hauge;

use custodian_engine::{Bearer, Deck, Shape, UnitDef, UnitValues};
use custodian_table::RaceId;

use crate::common::board::Values;
use crate::common::combat::cannons::CannonRange;
use crate::common::combat::{Bonus, CombatEffect, Profile, Side, dice};
use crate::common::limits::FleetLimit;
use crate::common::movement::{self, PassesEnemies};
use crate::common::paths::Approach;
use crate::common::prelude::*;
use crate::common::production::{Buy, Output};
use crate::common::targets;
use crate::common::{cargo, counters};
use crate::ti3::base::races::*;
use crate::ti3::empire::SHATTERED_EMPIRE;
use crate::ti3::empire::races::{MUAAT, SAAR, WINNU, YIN};
use crate::ti3::shards::SHARDS_OF_THE_THRONE;
use crate::ti3::shards::races::{ARBOREC, NEKRO};

query! {
    /// Whether a player may build a flagship in a system.
    Slipway { player, system: Hex } -> bool
}

pub static FLAGSHIPS: Module = Module {
    name: "flagships",
    title: "Flagships",
    summary: "Each race may build one strong ship with an ability of its own.",
    rule: rule("TI3-137"),
    builds_on: &[&SHARDS_OF_THE_THRONE],
    install,
};

fn install(rules: &mut Builder) {
    rules.deck(Deck { id: deck::FLAGSHIP, slug: "flagship", name: "flagship", precedence: 0 });
    rules.unit(UnitDef {
        id: FLAGSHIP,
        name: "flagship",
        plural: "flagships",
        class: UnitClass::Ship,
        shape: Shape::Ark,
        pieces: Some(1),
        counts_as: None,
        printed: UnitValues { cost: 10, sustains_damage: true, ..UnitValues::NONE },
    });
    rules.forbid::<Buy>(
        rule("TI3-137"),
        "A flagship is built only in your home system",
        |pos, _, it| {
            it.kind == FLAGSHIP && {
                let Buy { player, system, .. } = *it;
                !pos.value(&Slipway { player, system }, pos.native(system) == Some(player))
            }
        },
    );
    let of_the_empire = if rules.has(&SHATTERED_EMPIRE) { empire() } else { Vec::new() };
    [base(), of_the_empire, shards()].into_iter().flatten().for_each(|card| rules.card(card));
}

/// A flagship's cost, combat value, dice, movement and capacity.
const fn hull([cost, combat, dice, movement, capacity]: [i32; 5]) -> UnitValues {
    UnitValues { cost, combat, dice, movement, capacity, sustains_damage: true, ..UnitValues::NONE }
}

fn flagship(
    id: u16,
    race: RaceId,
    name: &'static str,
    hull: UnitValues,
    summary: &'static str,
) -> Card {
    Card::new(CardId(id), deck::FLAGSHIP, name, summary).of_race(race).with(hull).modify::<Values>(
        While::Held,
        |pos, by, unit, values| {
            let hull = || pos.rules.card(by.card()?).detail::<UnitValues>();
            if let Some(hull) = (unit.kind == FLAGSHIP).then(hull).flatten() {
                *values = *hull;
            }
        },
    )
}

fn ship(pos: Position<'_>, player: PlayerId) -> Option<&Unit> {
    board::owned(pos, player, FLAGSHIP).next()
}

fn can_reach(pos: Position, ship: &Unit, hex: Hex) -> bool {
    movement::routes(pos, ship, &Approach::new(pos, ship.owner, hex)).is_ok()
}

fn is_here(pos: Position, play: &Play) -> bool {
    targets::has_here(pos, play, FLAGSHIP)
}

/// Adds an effect to a side whose flagship is in the system.
fn if_present(pos: Position, by: Bearer, side: &Side, profile: &mut Profile, effect: CombatEffect) {
    if board::has_ship(pos, side.player, side.system, FLAGSHIP) {
        profile.add(by, effect);
    }
}

fn base() -> Vec<Card> {
    vec![
        flagship(
            670,
            LETNEV,
            "Arc Secundus",
            UnitValues { bombard_dice: 2, ..hull([10, 5, 2, 1, 2]) },
            "It may bombard a planet that you are invading, whatever PDS it has. It is repaired \
             as each round of a space battle begins.",
        )
        .modify::<Side>(While::Held, |pos, by, side, it| {
            if_present(pos, by, side, it, CombatEffect::PiercesShield(FLAGSHIP));
            if_present(pos, by, side, it, CombatEffect::Mends(FLAGSHIP));
        }),
        flagship(
            671,
            HACAN,
            "Wrath of Kenara",
            hull([10, 7, 3, 2, 4]),
            "In its system you may pay 1 trade good to reroll one of your dice, at most twice in \
             each round of combat.",
        )
        .ability(
            Ability::may(While::Held, window::DICE_ROLLED)
                .repeatable()
                .when(is_here)
                .when(|pos, play| {
                    let is_round = pos.get(slot::VOLLEY).is_some_and(|it| it.is_round());
                    is_round
                        && pos[play.player].goods > 0
                        && count(pos.effects_of(play.card, Face::Note)) < 2
                })
                .choosing("reroll which unit's miss?", |pos, play| {
                    items(dice::worth_rerolling(pos, play.player, play.player))
                })
                .does(|cx, play| {
                    goods::lose(cx, play.card, play.player, 1);
                    cx.effects.push(Effect::note(play.card, play.player, Until::CombatRoundEnds));
                    dice::reroll(cx, play, play.player, play.target()?)
                }),
        ),
        flagship(
            672,
            SOL,
            "Genesis I",
            UnitValues { troop_capacity: cargo::BOUNDLESS, ..hull([10, 5, 3, 1, 3]) },
            "It carries any number of ground forces, which take none of its capacity.",
        ),
        flagship(
            673,
            L1Z1X,
            "0.0.1",
            hull([11, 5, 3, 1, 2]),
            "In its space battles, its hits and your dreadnoughts' fall on ships other than \
             fighters while there are any.",
        )
        .modify::<Side>(While::Held, |pos, by, side, it| {
            if_present(pos, by, side, it, CombatEffect::Aims(&[FLAGSHIP, DREADNOUGHT]))
        }),
        flagship(
            674,
            MENTAK,
            "Fourth Moon",
            hull([8, 5, 2, 2, 2]),
            "Enemy ships in its system cannot sustain damage.",
        )
        .modify::<Side>(While::Held, |pos, by, side, it| {
            if_present(pos, by, side, it, CombatEffect::EnemyCannotSustain)
        }),
        flagship(
            675,
            NAALU,
            "Matriarch",
            hull([9, 8, 2, 2, 6]),
            "You may have 3 more ships in its system than your fleet supply allows.",
        )
        .ruling(
            "You may count on it when you order ships to a system that it can reach. If it then \
             stays behind, the excess is lost.",
        )
        .modify::<FleetLimit>(While::Held, |pos, _, it, limit| {
            let is_ordering = movement::is_under_way(pos);
            let may_come = |ship: &Unit| {
                is_ordering
                    && pos.is(slot::ACTOR, it.player)
                    && pos.is(slot::SYSTEM, it.system)
                    && can_reach(pos, ship, it.system)
            };
            if ship(pos, it.player).is_some_and(|ship| ship.system == it.system || may_come(ship)) {
                *limit = limit.map(|ships| ships + 3);
            }
        }),
        flagship(
            676,
            NORR,
            "C'morran Norr",
            hull([10, 5, 3, 1, 2]),
            "Your ships in its system get +1 in space battles.",
        )
        .modify::<Side>(While::Held, |pos, by, side, it| {
            if_present(pos, by, side, it, Bonus::of(1).in_space_battles().into())
        }),
        flagship(
            677,
            JOL_NAR,
            "J.N.S. Hylarim",
            hull([10, 2, 2, 2, 2]),
            "Each 10 that it rolls in a space battle is 3 hits.",
        )
        .modify::<Side>(While::Held, |pos, by, side, it| {
            if_present(pos, by, side, it, CombatEffect::Criticals(&[FLAGSHIP], 2))
        }),
        flagship(
            678,
            XXCHA,
            "Loncara Ssodu",
            UnitValues { cannon_dice: 2, ..hull([9, 6, 2, 1, 4]) },
            "It also fires at ships as 2 PDS that reach adjacent systems. No PDS technology helps \
             it, and it does not fire at invaders.",
        )
        .modify::<CannonRange>(While::Held, |_, _, it, range| {
            *range |= u16::from(it.kind == FLAGSHIP)
        }),
        flagship(
            679,
            YSSARIL,
            "Y'sia Y'ssrila",
            hull([9, 7, 2, 2, 5]),
            "It may pass through systems that hold enemy ships.",
        )
        .modify::<PassesEnemies>(While::Held, |_, _, it, passes| {
            *passes |= it.ship.kind == FLAGSHIP
        }),
    ]
}

fn empire() -> Vec<Card> {
    vec![
        flagship(
            680,
            SAAR,
            "Son of Ragh",
            UnitValues { barrage_dice: 4, ..hull([10, 6, 3, 1, 4]) },
            "It fires an anti-fighter barrage of 4 dice.",
        ),
        flagship(
            681,
            MUAAT,
            "The Inferno",
            hull([10, 5, 3, 1, 4]),
            "As an action, spend 1 strategy counter to place a free cruiser in its system.",
        )
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(targets::has_strategy_counter)
                .when(|pos, play| pieces::spare(pos, play.player, CRUISER) > 0)
                .choosing("in which system?", |pos, play| {
                    items(ship(pos, play.player).map(|it| it.system))
                })
                .does(|cx, play| {
                    counters::spend(cx, play.player, Pool::Strategy, 1);
                    pieces::place(cx, play.card, play.player, (1, CRUISER), play.target::<Hex>()?);
                    Ok(())
                }),
        ),
        flagship(
            682,
            WINNU,
            "Salai Sai Corian",
            hull([10, 7, 0, 1, 3]),
            "In each round of a space battle it rolls a die for each enemy ship, fighters apart.",
        )
        .modify::<Side>(While::Held, |pos, by, side, it| {
            if_present(pos, by, side, it, CombatEffect::DiePerEnemyShip(FLAGSHIP))
        }),
        flagship(
            683,
            YIN,
            "Van Hauge",
            hull([10, 5, 2, 1, 4]),
            "Your ground forces in its system may fight space battles as fighters.",
        )
        .ruling(
            "Those aboard ships are sent first. Survivors go back to your ships if you attacked \
             and to your planets if you defended, or else wherever there is room.",
        )
        .ability(
            Ability::may(While::Held, window::BEFORE_BATTLE)
                .when(targets::is_fighting)
                .when(|pos, play| {
                    is_here(pos, play) && !van_hauge::volunteers(pos, play.player).is_empty()
                })
                .does(van_hauge::draft),
        )
        .ability(Ability::must(While::Held, window::AFTER_COMBAT).does(van_hauge::discharge)),
    ]
}

fn shards() -> Vec<Card> {
    vec![
        flagship(
            684,
            ARBOREC,
            "Duha Menaimon",
            hull([10, 6, 2, 1, 5]),
            "It may produce 5 units, ground forces included, unless it has moved in that \
             activation.",
        )
        .modify::<Output>(While::Held, |_, _, it, units| {
            if it.kind == FLAGSHIP {
                *units = 5;
            }
        }),
        hil_colish::card(),
        flagship(
            686,
            NEKRO,
            "The Alastor",
            hull([9, 9, 3, 1, 1]),
            "When it is destroyed, so is every other ship in its system.",
        )
        .ruling("Scuttling it has no such effect.")
        .modify::<Side>(While::Held, |pos, by, side, it| {
            if_present(pos, by, side, it, CombatEffect::Detonates(FLAGSHIP))
        })
        .ability(
            Ability::must(While::Held, wreck::UNITS_DESTROYED)
                .when_mine()
                .when(|pos, _| pos.is(wreck::KINDS, FLAGSHIP) && pos.phase != Phase::Status)
                .does(|cx, play| {
                    let hex = cx.need(wreck::SITE)?.get().unwrap_or_default();
                    pieces::destroy(cx, play.card, &pieces::ids(board::ships(cx.pos(), hex)));
                    Ok(())
                }),
        ),
    ]
}
