//! Warfare II: the High Alert token, and a short move between one's own systems.

use custodian_engine::{CHOOSE, CONFIRM};
use custodian_table::Route;

use super::{WARFARE_TWO, strategy};
use crate::common::cards::{primary, secondary};
use crate::common::combat::{Bonus, Side};
use crate::common::galaxy::tokens::{self, Glyph, marker};
use crate::common::movement::{self, ORIGINS, Range};
use crate::common::prelude::*;
use crate::common::strategy_phase::Namesake;
use crate::common::targets;
use crate::common::{cargo, limits, planets, status_phase};
use crate::ti3::base::strategy_cards::WARFARE;

query! {
    /// What the High Alert token adds to its owner's rolls in its system.
    AlertBonus { player } -> Bonus
}

query! {
    /// Whether the secondary ability may move a ship into a system.
    Receives { player, system: Hex } -> bool
}

query! {
    /// Whether the ships that it moves load any cargo, and not only fighters.
    LoadsCargo { player } -> bool
}

pub fn card() -> Card {
    let summary = "Primary: place the High Alert token in a system. Until the status phase your \
                   ships there have 1 more movement and +1 in space battles, and may take the \
                   token along when they leave. Secondary: move up to 2 of your ships, with \
                   fighters that they carry, from systems that you have not activated to adjacent \
                   systems that you control. This places no counter.";
    strategy(WARFARE_TWO, "Warfare II", summary)
        .with(Namesake(WARFARE))
        .with(marker(Glyph::Pennant, "HA"))
        .ruling(
            "The token may follow the ships of a tactical or transfer action, and stays behind in \
             a retreat.",
        )
        .ability(primary().does(|cx, play| {
            if let Some(hex) = cx.ask(|pos| where_to_alert(pos, play.player))?.first() {
                raise_alert(cx, play.player, hex);
            }
            Ok(())
        }))
        .modify::<Range>(While::Always, |pos, _, ship, range| {
            // A dock that moves is not a ship (TI3-D18.1).
            *range +=
                i32::from(ship.kind != SPACE_DOCK && alert(pos, ship.player) == Some(ship.origin));
        })
        .modify::<Side>(While::Always, |pos, by, side, it| {
            if alert(pos, side.player) == Some(side.system) {
                let usual = Bonus::of(1).in_space_battles();
                it.add(by, pos.value(&AlertBonus { player: side.player }, usual));
            }
        })
        .ability(
            Ability::must(While::Always, window::SHIPS_MOVED)
                .when_mine()
                .when(|pos, play| alert(pos, play.player).is_some_and(|hex| pos.is(ORIGINS, hex)))
                .does(take_along),
        )
        .ability(
            Ability::must(While::Always, status_phase::BEGINS)
                .when(|pos, play| alert(pos, play.player).is_some())
                .does(|cx, _| {
                    tokens::clear(cx, WARFARE_TWO);
                    Ok(())
                }),
        )
        .ability(
            secondary().when(|pos, play| !movers(pos, play.player, None).is_empty()).does(regroup),
        )
}

/// Where a player's High Alert token lies.
fn alert(pos: Position, player: PlayerId) -> Option<Hex> {
    let token = pos.tokens_of(WARFARE_TWO).find(|token| token.owner == Some(player))?;
    Item::from(token.place).get()
}

/// Suggests the costliest fleet that can still move.
fn where_to_alert(pos: Position, player: PlayerId) -> Prompt {
    let appeal = |&hex: &Hex| {
        let fleet = board::capital_ships(pos, player, hex);
        let cost: i32 = fleet.map(|ship| pos.rules.unit(ship.kind).printed.cost).sum();
        (cost > 0 && !pos.has_counter(player, hex), cost)
    };
    Prompt::pick(player, CHOOSE, rule("TI3-C41"), "Where does the High Alert token go?")
        .among(pos.hexes())
        .suggesting(Answer::list(pos.hexes().max_by_key(appeal)))
}

fn raise_alert(cx: &mut Cx, player: PlayerId, hex: Hex) {
    tokens::clear(cx, WARFARE_TWO);
    tokens::place(cx, WARFARE_TWO, hex, Some(player));
}

fn take_along(cx: &mut Cx, play: &Play) -> Flow {
    let from = alert(cx.pos(), play.player);
    let Some(to) = cx.get_all(slot::SYSTEM).into_iter().find(|&hex| Some(hex) != from) else {
        return Ok(());
    };
    let text = msg!("Take the High Alert token along to {}?", to);
    let prompt = yes_or_no(play.player, CONFIRM, rule("TI3-C41"), text, Ok(()));
    if said_yes(&cx.ask(|_| prompt.clone().suggesting(Answer::one(Word::YES)))?) {
        raise_alert(cx, play.player, to);
    }
    Ok(())
}

fn destinations(pos: Position, ship: &Unit) -> Vec<Hex> {
    let mut exits = paths::exits(pos, ship.owner, ship.system);
    exits.retain(|&hex| {
        let controlled = planets::controls_system(pos, ship.owner, hex);
        pos.value(&Receives { player: ship.owner, system: hex }, controlled)
            && movement::check_arrival(pos, ship.owner, hex).is_ok()
            && limits::headroom(pos, ship.owner, hex).ships.is_none_or(|room| room > 0)
    });
    exits
}

fn movers(pos: Position, player: PlayerId, moved: Option<UnitId>) -> Vec<Item> {
    let free = pos.hexes().filter(|&hex| !pos.has_counter(player, hex));
    let able = free.flat_map(|hex| board::fleet(pos, player, hex)).filter(|ship| {
        Some(ship.id) != moved
            && unit_values(pos, player, ship.kind).movement > 0
            && !destinations(pos, ship).is_empty()
    });
    targets::stacks(pos, able)
}

/// Asks which fighters a ship takes along.
fn escort(cx: &mut Cx, ship: &Unit) -> Flow<Vec<UnitId>> {
    let fighters = board::fleet(cx.pos(), ship.owner, ship.system).filter(|it| it.kind == FIGHTER);
    let mut escort = pieces::first(cargo::fighter_room(cx.pos(), [ship]), fighters);
    let text = "How many fighters does it carry?";
    let taken = cx.choose_number(ship.owner, WARFARE_TWO, text, (0, count(&escort)))?;
    escort.truncate(taken.try_into().unwrap_or(0));
    Ok(escort)
}

fn regroup(cx: &mut Cx, play: &Play) -> Flow {
    let (player, mut moved) = (play.player, None);
    for text in ["Which ship moves?", "Does a second ship move?"] {
        let prompt = Prompt::pick(player, CHOOSE, play.card, text);
        let answer = cx.ask(|pos| prompt.clone().among(movers(pos, player, moved)).or_pass())?;
        let Some(&ship) = answer.first().and_then(|id| cx.units.get(id)) else { break };
        let Some(to) = cx.choose(player, play.card, "Where to?", |pos| destinations(pos, &ship))?
        else {
            break;
        };
        let mut convoy = vec![ship.id];
        if cx.pos().value(&LoadsCargo { player }, false) {
            cargo::load(cx, &convoy, Route::default(), to)?;
        } else {
            convoy.extend(escort(cx, &ship)?);
        }
        let ships = pieces::listed(cx.pos(), &convoy);
        cx.log(play.card, msg!("{} moves {} from {} to {}", player, ships, ship.system, to));
        movement::displace(cx, &convoy, to)?;
        moved = Some(ship.id);
    }
    Ok(())
}
