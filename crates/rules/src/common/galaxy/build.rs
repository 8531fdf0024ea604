//! Building the galaxy tile by tile.

use custodian_table::TileId;

use super::{Plan, Quota, etiquette, pool, unused};
use crate::common::prelude::*;

pub const BUILD: Sequence =
    Sequence::new("build-galaxy", "Building the galaxy").needing(Level::Board);

pub fn install(rules: &mut Builder) {
    rules.sequence(
        BUILD,
        [
            Step::new("deal", "Deal the tiles", rule("TI3-D3.2"), deal),
            Step::new("place", "Place the tiles", rule("TI3-D3.4"), place),
            Step::new("reveal", "Turn up hidden tiles", rule("TI3-D3.3"), reveal),
        ],
    );
}

/// What cannot be dealt evenly lies face down beside the centre.
fn deal(cx: &mut Cx) -> Flow {
    let plan = Plan::of(cx.pos());
    let (pool, players) = (pool(cx, &plan), cx.clockwise_from(cx.speaker));
    let hands = pool.chunks_exact(players.len().max(1));
    let face_down = hands.remainder().len();
    for (&player, tile) in hands.flat_map(|tiles| players.iter().zip(tiles)) {
        super::hold(cx, player, tile.id);
    }
    for _ in 0..face_down {
        let (speaker, text) = (cx.speaker, "Where does the face-down tile go?");
        let prompt = Prompt::pick(speaker, question::PLACE_TILE, rule("TI3-D3.3"), text);
        if let Some(hex) = cx.ask(|pos| prompt.clone().among(gaps(pos)))?.first() {
            cx.lay(hex, None);
        }
    }
    Ok(())
}

fn place(cx: &mut Cx) -> Flow {
    let has_gaps = unfilled(cx.pos()).next().is_some();
    let Some(player) = next_builder(cx.pos()).filter(|_| has_gaps) else { return Ok(()) };
    let Some(tile) = cx.ask(|pos| tile_choice(pos, player))?.first() else { return Ok(()) };
    let Some(hex) = cx.ask(|pos| hex_choice(pos, player, tile))?.first() else { return Ok(()) };
    remove_one(&mut cx[player].tiles, &Some(tile));
    cx.lay(hex, Some(tile));
    cx.log(rule("TI3-D3.4"), msg!("{} places {}", player, hex));
    let mut barren = cx.get_all(slot::BARREN);
    barren.retain(|&other| other != player);
    barren
        .extend((etiquette(cx.pos()).alternates && !has_planets(cx.pos(), tile)).then_some(player));
    cx.set_all(slot::BARREN, barren);
    cx.repeat();
    Ok(())
}

/// A face-down tile is any of those that nobody has seen.
fn reveal(cx: &mut Cx) -> Flow {
    while let Some(hex) = cx.systems.iter().find(|it| it.tile.is_none()).map(|it| it.hex) {
        let unseen = unseen(cx.pos());
        let Some(tile) = cx.draw_lot(cx.speaker, "Turn up the tile", &unseen)? else { break };
        cx.lay(hex, Some(tile));
        cx.log(rule("TI3-D3.3"), msg!("The face-down tile is {}", hex));
    }
    Ok(())
}

/// The tiles that are not on the board, and that the pool could have held.
fn unseen(pos: Position) -> Vec<TileId> {
    let plan = Plan::of(pos);
    let mut quota = Quota::of(pos, &plan);
    plan.open.iter().filter_map(|&hex| pos.tile(hex)).for_each(|laid| _ = quota.admits(laid));
    unused(pos).into_iter().filter(|tile| { quota }.admits(tile)).map(|tile| tile.id).collect()
}

/// Turns go round the table and back again, so they can be told from the sizes of the hands.
fn next_builder(pos: Position) -> Option<PlayerId> {
    let mut order = pos.clockwise_from(pos.speaker);
    let dealt = Plan::of(pos).open.len().checked_div(order.len())?;
    let most = order.iter().map(|&player| pos[player].tiles.len()).max().filter(|&it| it > 0)?;
    if dealt.abs_diff(most) % 2 == 1 {
        order.reverse();
    }
    order.into_iter().find(|&player| pos[player].tiles.len() == most)
}

fn unfilled(pos: Position) -> impl Iterator<Item = Hex> {
    Plan::of(pos).open.into_iter().filter(move |&hex| pos.system(hex).is_none())
}

/// The open places in the innermost unfinished ring.
pub fn gaps(pos: Position) -> Vec<Hex> {
    let ring = unfilled(pos).map(|hex| hex.distance(Hex::CENTRE)).min();
    unfilled(pos).filter(|hex| Some(hex.distance(Hex::CENTRE)) == ring).collect()
}

fn has_planets(pos: Position, tile: TileId) -> bool {
    pos.rules.tile(tile).is_some_and(|tile| !tile.planets.is_empty())
}

fn check_spacing(pos: Position, tile: TileId, hex: Hex) -> Result<(), Block> {
    let repels =
        |other| pos.rules.tile(tile).is_some_and(|tile| (etiquette(pos).repel)(tile, other));
    let crowds = board::adjacent(pos, hex).any(|next| pos.tile(next).is_some_and(repels));
    require(!crowds, rule("TI3-D3.5"), "A special system may not touch another")
}

fn has_a_place(pos: Position, tile: TileId) -> bool {
    gaps(pos).into_iter().any(|hex| check_spacing(pos, tile, hex).is_ok())
}

fn tile_choice(pos: Position, player: PlayerId) -> Prompt {
    let mut hand: Vec<TileId> = pos[player].tiles.iter().flatten().copied().collect();
    hand.dedup();
    let owes_planet =
        pos.is(slot::BARREN, player) && hand.iter().any(|&tile| has_planets(pos, tile));
    let in_turn = |tile: TileId| !owes_planet || has_planets(pos, tile);
    let has_alternative = hand.iter().any(|&tile| in_turn(tile) && has_a_place(pos, tile));
    let candidate = |&tile: &TileId| {
        let fits = !has_alternative || has_a_place(pos, tile);
        Candidate::new(tile)
            .checked(require(
                in_turn(tile),
                rule("TI3-D3.6"),
                "Your last tile had no planet either",
            ))
            .checked(require(fits, rule("TI3-D3.5"), "It would touch another special system"))
    };
    Prompt::pick(player, question::PICK_TILE, rule("TI3-D3.4"), "Which tile do you place?")
        .offering(hand.iter().map(candidate))
        .in_secret()
}

fn hex_choice(pos: Position, player: PlayerId, tile: TileId) -> Prompt {
    let (gaps, has_alternative) = (gaps(pos), has_a_place(pos, tile));
    let candidate = |hex: Hex| {
        let in_ring = require(gaps.contains(&hex), rule("TI3-D3.4"), "An inner ring is unfinished");
        let spaced = if has_alternative { check_spacing(pos, tile, hex) } else { Ok(()) };
        Candidate::new(hex).checked(in_ring).checked(spaced)
    };
    Prompt::pick(player, question::PLACE_TILE, rule("TI3-D3.4"), msg!("Where does {} go?", tile))
        .offering(unfilled(pos).map(candidate))
}
