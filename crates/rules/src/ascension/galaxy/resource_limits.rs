//! The later edition's limits on the resources of a galaxy that is built from dealt tiles.

use custodian_engine::Tile;
use custodian_table::TileId;

use crate::ascension::LATER_EDITION;
use crate::common::galaxy::{self, Plan};
use crate::common::prelude::*;
use crate::common::setup::Copies;
use crate::ti3::base::tiles::EMPTY;

const LIMITS: Sequence = Sequence::unseen("resource-limits").needing(Level::Board);

/// The systems of Abyz, Meer, Bereg and Ashtroth.
const RICHEST: [u16; 4] = [12, 13, 15, 47];
const BESIDE_A_HOME: i32 = 4;
const FOR_EACH_PLAYER: i32 = 8;

pub static NO_RESOURCE_LIMITS: Module = Module {
    name: "no-resource-limits",
    title: "No resource limits",
    summary: "No system is swapped for a poorer one once the galaxy is complete.",
    rule: rule("SAL-181"),
    builds_on: &[&LATER_EDITION],
    install: |_| {},
};

pub fn install(rules: &mut Builder) {
    rules.modify::<Copies>(rule("SAL-178"), |_, _, it, copies| leave_out_the_richest(it, copies));
    let trim = Step::unseen("trim", |cx| {
        let homes: Vec<_> = cx.player_ids().filter_map(|it| cx.pos().doorstep(it)).collect();
        trim(cx, &homes);
        Ok(())
    });
    rules.sequence(LIMITS, [trim]);
}

/// Empty tiles take their place, or the largest galaxies could not be filled.
pub fn leave_out_the_richest(&Copies(item): &Copies, copies: &mut i32) {
    match item {
        Item::Tile(TileId(id)) if RICHEST.contains(&id) => *copies = 0,
        Item::Tile(TileId(EMPTY)) => *copies += count(RICHEST),
        _ => {}
    }
}

fn are_in_force(pos: Position) -> bool {
    pos.rules.has(&LATER_EDITION) && !pos.rules.has(&NO_RESOURCE_LIMITS)
}

pub fn call(cx: &mut Cx) {
    if are_in_force(cx.pos()) {
        cx.call(LIMITS.call());
    }
}

/// Nobody has seen these tiles, so they are evened out again and the swaps go unrecorded.
pub fn trim_generated(cx: &mut Cx, plan: &Plan) {
    if are_in_force(cx.pos()) {
        let homes: Vec<_> = plan.homes.iter().map(|&(hex, _)| hex).collect();
        while let Some((hex, excess)) = board_breach(cx.pos(), &homes) {
            swap(cx, hex, excess);
        }
        galaxy::even_out(cx, plan, BESIDE_A_HOME);
        while let Some((hex, excess)) = home_breach(cx.pos(), &homes) {
            swap(cx, hex, excess);
        }
    }
}

fn trim(cx: &mut Cx, homes: &[Hex]) {
    loop {
        let at_home = home_breach(cx.pos(), homes).map(|it| (it, "SAL-179"));
        let breach = at_home.or_else(|| Some((board_breach(cx.pos(), homes)?, "SAL-180")));
        let Some(((hex, excess), id)) = breach else { return };
        let old = items(cx.pos().tile(hex).map(|tile| tile.id));
        let new = swap(cx, hex, excess);
        cx.log(rule(id), msg!("Too many resources: {} is swapped for {}", Arg::list(old), new));
    }
}

fn printed(tile: &Tile) -> i32 {
    tile.planets.iter().map(|planet| planet.resources).sum()
}

fn resources(pos: Position, hex: Hex) -> i32 {
    pos.tile(hex).filter(|tile| tile.kind != custodian_engine::TileKind::Home).map_or(0, printed)
}

/// The richest of some systems that can be swapped.
fn richest(pos: Position, hexes: impl Iterator<Item = Hex>) -> Option<Hex> {
    let is_dealt = |&hex: &Hex| hex != Hex::CENTRE && !hex.is_off_board();
    hexes.filter(is_dealt).filter(|&it| resources(pos, it) > 0).max_by_key(|&it| resources(pos, it))
}

/// A system to swap, and by how much its home is over the limit.
fn home_breach(pos: Position, homes: &[Hex]) -> Option<(Hex, i32)> {
    homes.iter().find_map(|&home| {
        let own = board::adjacent(pos, home).filter(|&hex| galaxy::is_beside_one(homes, hex));
        let excess = own.clone().map(|hex| resources(pos, hex)).sum::<i32>() - BESIDE_A_HOME;
        Some((richest(pos, own).filter(|_| excess > 0)?, excess))
    })
}

/// The same for the whole board. What lies beside a home counts double towards "nearby".
fn board_breach(pos: Position, homes: &[Hex]) -> Option<(Hex, i32)> {
    let total: i32 = pos.hexes().map(|hex| resources(pos, hex)).sum();
    let excess = Some(total - FOR_EACH_PLAYER * count(homes)).filter(|&excess| excess > 0)?;
    let near = |home: Hex| pos.hexes().filter(move |hex| hex.distance(home) <= 2);
    let wealth = |&home: &Hex| -> i32 {
        near(home).map(|hex| resources(pos, hex) * (3 - i32::from(hex.distance(home)))).sum()
    };
    let home = homes.iter().copied().max_by_key(wealth)?;
    Some((richest(pos, near(home)).or_else(|| richest(pos, pos.hexes()))?, excess))
}

/// Lays a random unused tile that is poorer by the excess, or else has no resources at all.
fn swap(cx: &mut Cx, hex: Hex, excess: i32) -> TileId {
    let most = (resources(cx.pos(), hex) - excess).max(0);
    let mut unused = galaxy::unused(cx.pos());
    unused.retain(|tile| printed(tile) <= most && tile.anomaly.is_none());
    let unused: Vec<_> = unused.into_iter().map(|tile| tile.id).collect();
    let tile = cx.generators.decks.choose(&unused).copied().unwrap_or(TileId(EMPTY));
    cx.lay(hex, Some(tile));
    tile
}
