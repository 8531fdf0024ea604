//! Who sits where. Players keep their numbers, and only their chairs change.

use custodian_table::Slot;

use crate::ascension::PATCH;
use crate::common::prelude::*;
use crate::common::setup::SETUP;

const RULE: Citation = rule("SA4-004");

pub const LOWEST_ROLLER: Slot<PlayerId> = Slot::new(175);

pub static RESEATING: Module = Module {
    name: "reseating",
    title: "Reseating",
    summary: "Once the homes are known, the players sit in the order in which those lie.",
    rule: rule("SA4-012"),
    builds_on: &[&PATCH],
    install: |rules| {
        rules.insert_after(
            SETUP,
            "locations",
            Step::new("reseat", "Reseat", rule("SA4-012"), reseat),
        );
    },
};

/// The players whom one person runs, by number.
pub fn run_with(pos: Position, player: PlayerId) -> Vec<PlayerId> {
    pos.player_ids().filter(|&other| pos[other].seat == pos[player].seat).collect()
}

/// Whether a player is the first of those whom one person runs.
pub fn leads(pos: Position, player: PlayerId) -> bool {
    run_with(pos, player).first() == Some(&player)
}

/// Clockwise from the highest roller, who holds the Speaker token until it is auctioned.
pub fn order(pos: Position) -> Vec<PlayerId> {
    pos.clockwise_from(pos.speaker)
}

/// Players who have their homes already are seated too.
pub fn roll(cx: &mut Cx) -> Flow {
    cx.log_heading(RULE, msg!("Set-up"));
    if cx.players.iter().all(|player| player.home.is_some()) {
        return Ok(());
    }
    let rollers = cx.player_ids().filter(|&player| leads(cx.pos(), player)).collect();
    let mut order = rank(cx, rollers)?;
    cx.speaker = order.first().copied().unwrap_or_default();
    cx.set_all(LOWEST_ROLLER, order.last().copied());
    let partners = order.iter().flat_map(|&player| run_with(cx.pos(), player).split_off(1));
    order.extend(partners.collect::<Vec<_>>());
    seat(cx, RULE, order);
    Ok(())
}

/// Highest roll first. Those who tie roll again among themselves.
fn rank(cx: &mut Cx, tied: Vec<PlayerId>) -> Flow<Vec<PlayerId>> {
    if tied.len() < 2 {
        return Ok(tied);
    }
    let mut rolls = Vec::new();
    for player in tied {
        let face: i32 = cx.roll(player, RULE, "Roll for your seat", 1)?.iter().sum();
        cx.log_detail(RULE, msg!("{} rolls {}", player, face));
        rolls.push((-face, player));
    }
    rolls.arrange();
    let mut order = Vec::new();
    for alike in rolls.chunk_by(|a, b| a.0 == b.0) {
        order.extend(rank(cx, alike.iter().map(|&(_, player)| player).collect())?);
    }
    Ok(order)
}

fn seat(cx: &mut Cx, rule: Citation, order: Vec<PlayerId>) {
    order.iter().zip(0..).for_each(|(&player, chair)| cx[player].chair = chair);
    cx.log(rule, msg!("Clockwise, the players sit: {}", Arg::list(order)));
}

/// How far round the galaxy a hex lies, clockwise from the top, in 840ths of a turn.
fn bearing(hex: Hex) -> usize {
    let (ring, place) = hex.ring_and_place();
    (place.saturating_sub(1) * 140).checked_div(ring.into()).unwrap_or(0)
}

fn reseat(cx: &mut Cx) -> Flow {
    let mut order = order(cx.pos());
    order.arrange_by(|&player| cx.pos().doorstep(player).map(bearing));
    seat(cx, rule("SA4-012"), order);
    Ok(())
}
