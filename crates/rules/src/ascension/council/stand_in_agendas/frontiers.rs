//! Stand-in political cards about fleets, systems and borders.

use custodian_table::Route;

use crate::ascension::council::half_resources;
use crate::ascension::council::strategy_cards::free_action;
use crate::ascension::forces::border_mines;
use crate::common::agenda::Redraw;
use crate::common::landing::Invade;
use crate::common::limits::ENFORCE;
use crate::common::movement::{Enter, Range};
use crate::common::prelude::*;
use crate::common::production::Produce;
use crate::common::strategic_action::STRATEGIC_ACTION;
use crate::common::targets;
use crate::common::voting::Vote::{self, ForOrAgainst};
use crate::common::{planets, voting};
use crate::ti3::base::political_cards::{
    agenda, each_if_carried, each_if_rejected, if_carried, law,
};
use crate::ti3::options::exploration::space_mines::SPACE_MINES;

const ENFORCER: CardId = CardId(1213);
const DEMILITARIZED_ZONE: CardId = CardId(1215);
/// The margin by which Sector Quarantine applies at once.
const LANDSLIDE: i32 = 12;

pub fn install(rules: &mut Builder) {
    let enforce = Step::unseen("enforcer", |cx| {
        let enforcer = cx.effects_of(ENFORCER, Face::Front).find_map(|effect| effect.owner);
        cx.effects.retain(|effect| effect.card != ENFORCER);
        for player in enforcer.into_iter().cycle().take(2) {
            cx.call(free_action(player, ENFORCER));
        }
        Ok(())
    });
    rules.insert_after(STRATEGIC_ACTION, "secondaries", enforce);
    let rearm = Step::unseen("demilitarized-zone", |cx| {
        let border =
            cx.effects_of(DEMILITARIZED_ZONE, Face::Front).find_map(Effect::target::<Route>);
        if let Some(&[one, other]) = border.as_ref().map(Route::via) {
            border_mines::lay(cx, one, other);
        }
        Ok(())
    });
    rules.insert_after(ENFORCE, "enforce", rearm.needing(Level::Board));
}

pub fn cards() -> Vec<Card> {
    vec![
        agenda(
            1209,
            "Compensated Decommissioning",
            Vote::Among("Elect a fleet", |pos| {
                targets::system_where(pos, |hex| {
                    !pos.tracks(Level::Board) || board::ships(pos, hex).next().is_some()
                })
            }),
            "The elected fleet loses half its ships of each type, rounded down. Its owner gains \
             their cost in trade goods, fighters apart.",
        )
        .ability(if_carried().does(decommission)),
        law(
            DEMILITARIZED_ZONE.0,
            "Demilitarized Zone",
            Vote::Among("Elect a border", borders),
            "A mine lies on the elected border, and is replaced whenever it goes off.",
        )
        .governed_by(Redraw {
            reason: "The game has no space mines",
            applies: |pos| !pos.rules.has(&SPACE_MINES),
        }),
        agenda(
            1210,
            "Desperate Measures",
            Vote::Among("Elect a system that is not a home", |pos| {
                targets::system_where(pos, |hex| !board::is_home(pos, hex))
            }),
            "All command counters leave the elected system. Its planets and space docks are \
             exhausted.",
        )
        .ruling("An exhausted dock produces nothing for the rest of the round.")
        .ability(if_carried().does(|cx, play| {
            let hex = play.target()?;
            cx.player_ids().for_each(|player| cx.set_counter(player, hex, false));
            planets::exhaust(cx, play.card, cx.pos().planets_in(hex).collect());
            cx.effects.push(Effect::new(play.card, Until::RoundEnds).on(hex));
            Ok(())
        }))
        .forbid::<Produce>(While::InEffect, "The dock is exhausted", |pos, by, it| {
            let system = it.site.get().and_then(|planet| pos.system_of(planet)).or(it.site.get());
            it.kind == SPACE_DOCK && system.is_some_and(|hex| by.names(hex))
        }),
        agenda(
            1211,
            "Diplomatic Protection",
            Vote::Player,
            "In the next round, nobody may invade the elected player's planets.",
        )
        .ability(if_carried().needing(Level::Turns).does(|cx, play| {
            let effect = play.lasting(Until::NextRoundEnds).on(cx.round + 1);
            cx.effects.push(effect);
            Ok(())
        }))
        .forbid::<Invade>(
            While::InEffect,
            "Its owner is under protection",
            |pos, by, it| {
                has_begun(pos, by) && pos.owner(it.planet) == by.player && !by.is(it.player)
            },
        ),
        agenda(
            1212,
            "Dominion Disputes",
            ForOrAgainst,
            "For: everyone places 1 ground force and 1 PDS on each of their planets that is \
             nearer to an enemy's home system than to their own. Against: those planets are \
             exhausted.",
        )
        .ability(each_if_carried().does(|cx, play| {
            for planet in disputed(cx.pos(), play.player) {
                for kind in [GROUND_FORCE, PDS] {
                    pieces::place(cx, play.card, play.player, (1, kind), planet);
                }
            }
            Ok(())
        }))
        .ability(each_if_rejected().does(|cx, play| {
            planets::exhaust(cx, play.card, disputed(cx.pos(), play.player));
            Ok(())
        })),
        agenda(
            ENFORCER.0,
            "Enforcer",
            Vote::Player,
            "After the secondaries of Assembly, the elected player may take 2 tactical actions, \
             with counters from the reinforcements.",
        )
        .ability(if_carried().needing(Level::Turns).does(effects::for_the_round)),
        agenda(
            1214,
            "Sector Quarantine",
            Vote::Among("Elect a system", |pos| items(pos.hexes())),
            "In the next round no ship may enter or leave the elected system. If it won by 12 \
             votes or more, that begins at once.",
        )
        .ability(if_carried().needing(Level::Turns).does(|cx, play| {
            let votes = |place: usize| voting::tally(cx.pos()).get(place).map_or(0, |it| it.1);
            let from = cx.round + i32::from(votes(0) - votes(1) < LANDSLIDE);
            let hex: Hex = play.target()?;
            cx.effects.push(Effect::new(play.card, Until::NextRoundEnds).on(hex).on(from));
            Ok(())
        }))
        .forbid::<Enter>(While::InEffect, "It is under quarantine", |pos, by, it| {
            has_begun(pos, by) && by.names(it.system)
        })
        .modify::<Range>(While::InEffect, |pos, by, it, range| {
            *range *= i32::from(!(has_begun(pos, by) && by.names(it.origin)));
        }),
    ]
}

/// Each is named as the way through its two systems.
fn borders(pos: Position) -> Vec<Item> {
    let of = |one: Hex| {
        let others =
            board::adjacent(pos, one).filter(move |&it| it.ring_and_place() > one.ring_and_place());
        others.filter_map(move |other| Route::default().through(one)?.through(other))
    };
    items(pos.hexes().flat_map(of))
}

/// Whether the round has come that an effect names.
fn has_begun(pos: Position, by: custodian_engine::Bearer) -> bool {
    by.target().is_some_and(|round: i32| pos.round >= round)
}

fn decommission(cx: &mut Cx, play: &Play) -> Flow {
    let hex = play.target()?;
    let Some(owner) = board::ships(cx.pos(), hex).next().map(|it| it.owner) else { return Ok(()) };
    for kind in cx.rules.units().map(|unit| unit.id) {
        let ships = |pos: Position| -> Vec<Unit> {
            board::fleet(pos, owner, hex).filter(|ship| ship.kind == kind).copied().collect()
        };
        let half = count(ships(cx.pos())) / 2;
        if half > 0 {
            let text = msg!("{}: remove {}", play.card, Arg::Units(vec![(kind, half)]));
            let lost = choose_losses(cx, owner, play.card, text, half, ships)?;
            pieces::destroy(cx, play.card, &lost);
            let each = if kind == FIGHTER { 0 } else { half_resources(cx.pos(), owner, &[kind]) };
            goods::gain(cx, play.card, owner, half * each / 2);
        }
    }
    Ok(())
}

/// A player's planets that are nearer to an enemy's home than to the player's.
fn disputed(pos: Position, player: PlayerId) -> Vec<PlanetId> {
    let is_disputed = |&planet: &PlanetId| {
        let distance = |to| Some(pos.system_of(planet)?.distance(pos.doorstep(to)?));
        let nearest = board::opponents(pos, player).into_iter().filter_map(distance).min();
        nearest.zip(distance(player)).is_some_and(|(theirs, own)| theirs < own)
    };
    pos.planets_of(player).filter(is_disputed).collect()
}
