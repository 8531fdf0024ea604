//! What must be true of a table at every decision, whatever has been played.

use custodian_engine::{Position, UnitClass};
use custodian_table::{Arrange, Berth, CardId, Item, Key, PlayerId, Progress, Unit};

use crate::common::board::{self, count};
use crate::common::setup::{NeedsSpareStrategyCard, copies};
use crate::common::unit::SPACE_DOCK;
use crate::common::{action_phase, cargo, counters, hand, limits};
use crate::common::{deck, goods, pieces};

type Verdict = Result<(), String>;

/// Says what is wrong with an unredacted table, if anything.
pub fn check_invariants(pos: Position) -> Verdict {
    // Players may put anything anywhere, and a real table is the truth whatever it holds.
    if pos.overridden || pos.is_real() {
        return Ok(());
    }
    pos.player_ids().try_for_each(|player| check_sheet(pos, player))?;
    pos.units.iter().try_for_each(|unit| check_unit(pos, unit))?;
    check_cards(pos)?;
    let at_rest = pos.frames.last().is_some_and(|frame| {
        (frame.sequence, frame.step, frame.progress)
            == (action_phase::TURN.key, Key::of("act"), Progress::Before)
    });
    if at_rest { check_between_actions(pos) } else { Ok(()) }
}

fn ensure(pos: Position, holds: bool, about: impl Into<Item>, fault: &str) -> Verdict {
    if holds { Ok(()) } else { Err(format!("{}: {fault}", pos.name(about.into()))) }
}

fn check_sheet(pos: Position, player: PlayerId) -> Verdict {
    let sheet = &pos[player];
    let counts = sheet.pools.0.into_iter().chain([sheet.goods, sheet.score()]);
    ensure(pos, counts.min() >= Some(0), player, "has less than none of something")?;
    let counters = sheet.pools.total() + count(pos.activated(player));
    ensure(
        pos,
        counters <= counters::pieces(pos, player),
        player,
        "has too many command counters",
    )?;
    ensure(pos, goods::in_supply(pos, player) >= 0, player, "there are too many trade goods")?;
    let contracts = pos.race(player).map_or(0, |race| count(race.contracts()));
    ensure(pos, count(pos.partners(player)) <= contracts, player, "has too many agreements")?;
    let pieces = pos.rules.units().filter_map(|unit| pieces::reinforcements(pos, player, unit.id));
    ensure(pos, pieces.min().unwrap_or(0) >= 0, player, "has more units than pieces")
}

fn check_unit(pos: Position, unit: &Unit) -> Verdict {
    let class = board::class(pos, unit);
    let in_place = match unit.berth {
        Berth::Space => {
            (matches!(class, UnitClass::Ship | UnitClass::Fighter)
                || unit.kind == SPACE_DOCK
                || class == UnitClass::Ground && cargo::is_pooled(pos, unit.owner))
                && cargo::room(pos, unit).any >= 0
        }
        Berth::Planet(planet) => {
            pos.planets_in(unit.system).any(|there| there == planet)
                && pieces::room_on(pos, unit.owner, planet, unit.kind) >= 0
        }
        // Cargo is put aboard a moment before its ship arrives.
        Berth::Aboard(ship) => pos.units.get(ship).is_some_and(|ship| ship.owner == unit.owner),
    };
    ensure(pos, in_place && pos.system(unit.system).is_some(), unit.id, "is out of place")
}

fn check_cards(pos: Position) -> Verdict {
    let piled = pos.piles.iter().flat_map(|pile| pile.cards().chain(pile.discards.iter().copied()));
    let held = pos.players.iter().flat_map(|player| {
        player.hand.iter().filter_map(|card| card.face).chain(player.cards.iter().copied())
    });
    let mut seen: Vec<CardId> = piled.chain(held).chain(pos.in_play.iter().copied()).collect();
    seen.arrange();
    pos.rules.cards().try_for_each(|card| {
        let copies = usize::try_from(copies(pos, card.id, card.copies)).unwrap_or(0);
        let there =
            seen.partition_point(|&it| it <= card.id) - seen.partition_point(|&it| it < card.id);
        let conserved = match card.deck {
            deck::STRATEGY => there <= 1,
            _ if card.detail::<NeedsSpareStrategyCard>().is_some() => there <= copies,
            other => !deck::DRAWN.contains(&other) || there == copies,
        };
        ensure(pos, conserved, card.id, "is in the game the wrong number of times")
    })
}

/// What must also be true whenever a player is to choose an action.
pub fn check_between_actions(pos: Position) -> Verdict {
    if let Some((_, hex, _)) = limits::crowded(pos).next() {
        return ensure(pos, false, hex, "holds more ships or fighters than are allowed");
    }
    for unit in pos.units.iter() {
        let at_peace = match unit.berth {
            Berth::Space if unit.kind == SPACE_DOCK => true,
            Berth::Space => board::enemy_fleet(pos, unit.owner, unit.system).is_none(),
            Berth::Planet(planet) => match pos.owner(planet) {
                Some(owner) => owner == unit.owner,
                None => pos.rules.unit(unit.kind).class == UnitClass::Rover,
            },
            Berth::Aboard(ship) => pos.units.get(ship).is_some_and(|it| it.system == unit.system),
        };
        ensure(pos, at_peace, unit.id, "is left where it cannot stay")?;
    }
    pos.player_ids().try_for_each(|player| {
        let fits = hand::limit(pos, player).is_none_or(|limit| hand::size(pos, player) <= limit);
        ensure(pos, fits, player, "is over the hand limit")
    })
}
