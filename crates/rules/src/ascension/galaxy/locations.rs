//! Laying the galaxy while races may be secret: a numbered tile stands in for each home.

use custodian_engine::{Tile, TileKind};
use custodian_table::TileId;

use super::{award, bidding, is_preset, resource_limits, seating, star_by_star, two_players};
use crate::common::galaxy::{self, Charted, Plan, seat_tile};
use crate::common::prelude::*;
use crate::ti3::base::tiles::tile;

const FIRST: u16 = 90;
const TITLES: [&str; 8] = [
    "Location I",
    "Location II",
    "Location III",
    "Location IV",
    "Location V",
    "Location VI",
    "Location VII",
    "Location VIII",
];

pub fn install(rules: &mut Builder) {
    for (id, title) in tiles().zip(TITLES) {
        rules.tile(Tile { title: Some(title), ..tile(id.0, TileKind::Home, &[]) });
    }
    // What makes up for a crowded home is paid with the bids, by place and not by player.
    rules.modify::<Charted>(rule("SA4-027"), |_, _, _, plan| {
        plan.homes.iter_mut().for_each(|(_, goods)| *goods = 0);
    });
}

/// The tiles that mark the starting locations, in order.
pub fn tiles() -> impl Iterator<Item = TileId> + Clone {
    (FIRST..).take(TITLES.len()).map(TileId)
}

pub fn is_location(tile: TileId) -> bool {
    tiles().any(|it| it == tile)
}

/// The starting locations on the map, in order.
pub fn all(pos: Position) -> Vec<Hex> {
    let laid = |tile| pos.systems.iter().find(|system| system.tile == Some(tile));
    tiles().filter_map(laid).map(|system| system.hex).collect()
}

pub fn lay_galaxy(cx: &mut Cx) -> Flow {
    if is_preset(cx.pos()) || cx.players.iter().all(|player| player.home.is_some()) {
        return Ok(());
    }
    two_players::lay_centre(cx)?;
    let plan = Plan::of(cx.pos());
    plan.fixed.iter().for_each(|&(hex, tile)| cx.lay(hex, Some(tile)));
    let is_unfinished = plan.is_unfinished(cx.pos());
    if is_unfinished && cx.rules.has(&star_by_star::STAR_BY_STAR) {
        cx.call(star_by_star::BUILD.call());
        resource_limits::call(cx);
        return Ok(());
    }
    let is_built = is_unfinished && cx.is(slot::BY_HAND, true);
    let is_real = cx.systems.iter().any(|system| system.tile.is_none());
    let shows_homes = plan.homes.iter().any(|&(hex, _)| cx.system(hex).is_some());
    for (&(hex, _), location) in plan.homes.iter().zip(tiles()) {
        if cx.system(hex).is_none() {
            cx.lay(hex, Some(location));
        }
    }
    if is_built || is_real || shows_homes {
        sit_at_the_usual_places(cx);
    }
    if is_built {
        cx.call(galaxy::BUILD.call());
        resource_limits::call(cx);
    } else if is_unfinished {
        galaxy::generate(cx, &plan);
        resource_limits::trim_generated(cx, &plan);
    }
    Ok(())
}

/// A race whose home is on the map lives there. The others follow the seating.
fn sit_at_the_usual_places(cx: &mut Cx) {
    let mut places = galaxy::usual_homes(cx.players.len());
    let mut order = seating::order(cx.pos());
    let printed = |pos: Position, player, hex| {
        let (race, tile) = (pos.race(player), pos.tile(hex).map(|tile| tile.id));
        race.is_some_and(|it| [it.home, seat_tile(pos.rules, it)].map(Some).contains(&tile))
    };
    order.arrange_by(|&player| !places.iter().any(|&(hex, _)| printed(cx.pos(), player, hex)));
    for player in order.into_iter().take(places.len()) {
        let at = places.iter().position(|&(hex, _)| printed(cx.pos(), player, hex));
        let (hex, goods) = places.remove(at.unwrap_or(0));
        cx[player].home = Some(hex);
        award(cx, rule("TI3-D3.8"), player, goods);
    }
}

pub fn allot(cx: &mut Cx) -> Flow {
    if cx.players.iter().any(|player| player.home.is_none()) {
        bidding::call(cx);
    }
    Ok(())
}
