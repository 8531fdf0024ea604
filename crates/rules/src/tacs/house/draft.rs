//! Drafting the tiles. A player holds those that are kept; the hands that go round lie sealed.

use custodian_engine::slot::SEALED;
use custodian_table::TileId;

use crate::common::galaxy::{BUILD, hold};
use crate::common::prelude::*;

const DRAFT: Sequence = Sequence::new("draft", "Drafting the tiles").needing(Level::Board);
const RULE: Citation = rule("TACS-016");

pub fn install(rules: &mut Builder) {
    rules.insert_before(BUILD, "place", Step::unseen("draft", begin));
    let keep = Step::new("keep", "Keep a tile", RULE, keep);
    let pass = Step::unseen("pass", pass);
    rules.sequence(DRAFT, [keep, pass, Step::unseen("close", close).closing()]);
}

/// Each tile that is yet to be kept, with the player whose hand it is in.
fn hands(pos: Position) -> Vec<(PlayerId, TileId)> {
    let items = pos.get_all(SEALED);
    items.as_chunks().0.iter().filter_map(|[holder, tile]| holder.get().zip(tile.get())).collect()
}

fn flat(hands: Vec<(PlayerId, TileId)>) -> impl Iterator<Item = Item> {
    hands.into_iter().flat_map(|(holder, tile)| [holder.into(), tile.into()])
}

fn begin(cx: &mut Cx) -> Flow {
    let mut dealt = Vec::new();
    for player in cx.player_ids() {
        dealt.extend(cx[player].tiles.drain(..).flatten().map(|tile| (player, tile)));
    }
    cx.call(DRAFT.call().with_all(SEALED, flat(dealt)));
    Ok(())
}

/// Suggests the richest tile.
fn offer(pos: Position, player: PlayerId) -> Prompt {
    let hand = hands(pos).into_iter().filter(|&(holder, _)| holder == player).map(|(_, tile)| tile);
    let riches = |&tile: &TileId| -> i32 {
        let planets = pos.rules.tile(tile).into_iter().flat_map(|tile| &tile.planets);
        planets.map(|it| 2 * it.resources + it.influence + count(it.specialties)).sum()
    };
    Prompt::pick(player, question::DRAFT_TILE, RULE, "Keep 1 tile. The others pass to your left")
        .among(hand.clone())
        .between(1, 1)
        .suggesting(Answer::list(hand.max_by_key(riches)))
        .under_seal()
}

fn keep(cx: &mut Cx) -> Flow {
    let Some(player) = cx.next_of(|pos| pos.clockwise_from(pos.speaker)) else { return Ok(()) };
    let Some(tile) = cx.ask(|pos| offer(pos, player))?.first() else { return Ok(()) };
    let mut hands = hands(cx.pos());
    remove_one(&mut hands, &(player, tile));
    cx.set_all(SEALED, flat(hands));
    hold(cx, player, tile);
    cx.tell(player, RULE, msg!("{} keeps {}", player, tile));
    Ok(())
}

fn pass(cx: &mut Cx) -> Flow {
    let mut hands = hands(cx.pos());
    if !hands.is_empty() {
        for (holder, _) in &mut hands {
            *holder = crate::common::targets::on_the_left(cx.pos(), *holder);
        }
        cx.log(RULE, msg!("The hands of tiles pass to the left"));
        cx.set_all(SEALED, flat(hands));
        cx.jump("keep");
    }
    Ok(())
}

/// If the draft is settled by hand, players keep the hands that they have.
fn close(cx: &mut Cx) -> Flow {
    hands(cx.pos()).into_iter().for_each(|(holder, tile)| hold(cx, holder, tile));
    Ok(())
}
