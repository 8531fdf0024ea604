//! The races of Shards of the Throne. The sheets give their abilities no names, so these are ours.

use custodian_engine::Race;
use custodian_table::{RaceId, TileId};

use crate::common::cards::ability;
use crate::common::paths::{AllWormholesJoined, Jump, JumpsFreely};
use crate::common::prelude::*;
use crate::common::production::{Make, Output};
use crate::common::research::{self, Substitute};
use crate::common::targets;
use crate::common::voting::Cast;
use crate::common::{combat, counters, planets, status_phase};
use crate::ti3::base::technologies::*;
use crate::ti3::options::forces::MECHANIZED_UNITS;

pub const ARBOREC: RaceId = RaceId(15);
pub const CREUSS: RaceId = RaceId(16);
pub const NEKRO: RaceId = RaceId(17);

pub fn install(rules: &mut Builder) {
    rules.race(Race {
        id: ARBOREC,
        name: "Arborec",
        title: "The Arborec",
        home: TileId(42),
        units: &[
            (1, SPACE_DOCK),
            (1, CARRIER),
            (1, CRUISER),
            (2, FIGHTER),
            (4, GROUND_FORCE),
            (1, PDS),
        ],
        technologies: &[ANTIMASS_DEFLECTORS, STASIS_CAPSULES],
        commerce: Commerce::Contracts(&[1, 2]),
    });
    rules.race(Race {
        id: CREUSS,
        name: "Creuss",
        title: "The Ghosts of Creuss",
        home: TileId(43),
        units: &[(1, SPACE_DOCK), (1, CARRIER), (2, DESTROYER), (2, FIGHTER), (4, GROUND_FORCE)],
        technologies: &[ANTIMASS_DEFLECTORS, XRD_TRANSPORTERS],
        commerce: Commerce::Contracts(&[2, 2]),
    });
    rules.race(Race {
        id: NEKRO,
        name: "Nekro",
        title: "The Nekro Virus",
        home: TileId(44),
        units: if rules.has(&MECHANIZED_UNITS) {
            &[(1, SPACE_DOCK), (1, CARRIER), (2, CRUISER), (2, GROUND_FORCE), (1, MECHANIZED)]
        } else {
            &[(1, SPACE_DOCK), (1, CARRIER), (2, CRUISER), (4, GROUND_FORCE)]
        },
        technologies: &[HYLAR_V, GEN_SYNTHESIS, DACXIVE_ANIMATORS],
        commerce: Commerce::Contracts(&[1, 2]),
    });
    [arborec, creuss, nekro].into_iter().flat_map(|cards| cards()).for_each(|it| rules.card(it));
}

fn arborec() -> Vec<Card> {
    vec![
        ability(
            ARBOREC,
            102,
            "Arborec barren docks",
            "Your space docks cannot produce ground forces.",
        )
        .forbid::<Make>(While::Held, "Your docks cannot produce ground forces", |_, _, it| {
            (it.producer, it.kind) == (SPACE_DOCK, GROUND_FORCE)
        })
        .with(RemindsAt("produce")),
        ability(
            ARBOREC,
            103,
            "Arborec growth",
            "Each of your ground forces may produce 1 unit, unless it has moved in that action.",
        )
        .modify::<Output>(While::Held, |_, _, it, units| {
            *units += i32::from(it.kind == GROUND_FORCE)
        })
        .with(RemindsAt("produce")),
        ability(
            ARBOREC,
            104,
            "Arborec spores",
            "As the status phase begins, place 1 free ground force on one of your planets.",
        )
        .ability(
            Ability::must(While::Held, status_phase::BEGINS)
                .choosing("on which planet?", |pos, play| {
                    targets::own_planet_where(pos, play, |planet| {
                        pieces::room_on(pos, play.player, planet, GROUND_FORCE) > 0
                    })
                })
                .does(|cx, play| {
                    let planet: PlanetId = play.target()?;
                    pieces::place(cx, play.card, play.player, (1, GROUND_FORCE), planet);
                    Ok(())
                }),
        ),
    ]
}

fn creuss() -> Vec<Card> {
    vec![
        ability(
            CREUSS,
            105,
            "Creuss slipstream",
            "For your movement, all systems with an alpha or beta wormhole are adjacent.",
        )
        .modify::<AllWormholesJoined>(While::Held, |_, _, _, joined| *joined = true),
        ability(CREUSS, 106, "Creuss passage", "Nothing can keep you from using a wormhole.")
            .modify::<JumpsFreely>(While::Held, |_, _, _, freely| *freely = true)
            .with(RemindsAt("move")),
        ability(
            CREUSS,
            107,
            "Creuss wards",
            "Other players cannot enter a system that you control by an alpha or beta wormhole.",
        )
        .forbid::<Jump>(While::Always, "Its owner bars the wormhole", |pos, by, it| {
            let wards = |other| by.card().is_some_and(|card| pos.has(other, card));
            let mut ships = board::ships(pos, it.to).map(|ship| ship.owner);
            ships.find(|&owner| owner != it.player).is_some_and(|owner| {
                wards(owner)
                    && planets::controls_system(pos, owner, it.to)
                    && it.is_by_alpha_or_beta(pos)
            })
        }),
    ]
}

fn nekro() -> Vec<Card> {
    vec![
        ability(NEKRO, 108, "Nekro silence", "You never vote.").forbid::<Cast>(
            While::Held,
            "You never vote",
            |_, _, _| true,
        ),
        ability(
            NEKRO,
            109,
            "Nekro assimilation",
            "After a space battle or invasion combat in which you destroyed a unit, other than by \
             PDS fire, you may copy one of that player's technologies, whatever it requires.",
        )
        .ability(Ability::must(While::Held, window::AFTER_COMBAT).when(targets::is_fighting).does(
            |cx, play| {
                let victim = combat::foe(cx.pos(), play.player);
                if let Some(victim) = victim.filter(|&it| !combat::losses(cx.pos(), it).is_empty())
                {
                    cx.log_detail(
                        play.card,
                        msg!("{} may copy a technology of {}", play.player, victim),
                    );
                    cx.call(research::copy(play.player, victim));
                }
                Ok(())
            },
        ))
        .ability(
            // For a battle that was fought on the real board.
            Ability::may(While::Always, window::ANY_TIME)
                .needing(Level::Empires)
                .when(|pos, play| {
                    pos.is_real() && !pos.is_bot(play.player) && pos.has(play.player, play.card)
                })
                .choosing("whose unit did you destroy?", targets::opponent)
                .does(|cx, play| {
                    cx.call(research::copy(play.player, play.target()?));
                    Ok(())
                }),
        )
        .with(RemindsAt("battle")),
        ability(
            NEKRO,
            110,
            "Nekro propagation",
            "Whenever a strategy, action or political card would give you a technology, you gain \
             3 command counters instead.",
        )
        .modify::<Substitute>(While::Held, |_, by, _, card| *card = by.card())
        .ability(
            Ability::part(research::INSTEAD)
                .needing(Level::Empires)
                .does(|cx, play| counters::gain(cx, play.card, play.player, 3)),
        ),
    ]
}
