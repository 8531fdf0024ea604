//! The transfer action.

use crate::common::action_phase::{OtherAction, OtherActions};
use crate::common::combat::cannons;
use crate::common::prelude::*;
use crate::common::{counters, landing, movement, production, round, tactical_action};

pub const TRANSFER: Sequence =
    Sequence::new("transfer-action", "Transfer action").needing(Level::Board);

query! {
    /// Taking a transfer action.
    Transfer { player }
}

pub fn install(rules: &mut Builder) {
    rules.modify::<OtherActions>(rule("TI3-089"), |pos, _, it, actions| {
        if pos.tracks(Level::Board) {
            let (word, verdict) = (question::TRANSFER, check(pos, it.player));
            actions.push(OtherAction { word, verdict, sequence: TRANSFER, is_free: false });
        }
    });
    rules.sequence(
        TRANSFER,
        [
            Step::new("activate", "Activate two systems", rule("TI3-089"), activate),
            Step::new("move", "Move ships", rule("TI3-091"), movement::begin),
            Step::new("cannons", "PDS fire", rule("TI3-093"), cannons::fire_all),
            Step::new("land", "Planetary landings", rule("TI3-095"), landing::land_at_home),
            Step::new("produce", "Production", rule("TI3-096"), produce),
            Step::unseen("end", |cx| {
                round::end_action(cx);
                Ok(())
            })
            .closing(),
        ],
    );
}

/// Whether a player may take a transfer action anywhere.
pub fn check(pos: Position, player: PlayerId) -> Result<(), Block> {
    pos.permits(&Transfer { player })?;
    // One counter comes from the command pool, and one from the reinforcements (TI3-R18).
    let affordable = pos[player].pools[Pool::Command] > 0;
    require(affordable, rule("TI3-089"), "Your command pool has too few counters")?;
    let spare = counters::in_reinforcements(pos, player) > 0;
    require(spare, rule("TI3-089"), "You have no command counter in your reinforcements")?;
    let paired = pos.hexes().any(|hex| check_first(pos, player, hex).is_ok());
    require(paired, rule("TI3-090"), "No two adjacent systems of yours can be activated")
}

fn check_end(pos: Position, player: PlayerId, hex: Hex) -> Result<(), Block> {
    require(board::has_units(pos, player, hex), rule("TI3-090"), "You have no unit there")?;
    require(!board::has_enemy_units(pos, player, hex), rule("TI3-090"), "An enemy unit is there")?;
    tactical_action::check_system(pos, player, hex)
}

fn check_first(pos: Position, player: PlayerId, hex: Hex) -> Result<(), Block> {
    check_end(pos, player, hex)?;
    let exits = paths::exits(pos, player, hex);
    let paired = exits.into_iter().any(|other| check_end(pos, player, other).is_ok());
    require(paired, rule("TI3-089"), "No adjacent system can be activated with it")
}

fn check_second(pos: Position, player: PlayerId, first: Hex, hex: Hex) -> Result<(), Block> {
    let linked = paths::linked(pos, player, first).contains(&hex);
    require(linked, rule("TI3-089"), msg!("It is not adjacent to {}", first))?;
    paths::check_link(pos, player, first, hex)?;
    check_end(pos, player, hex)
}

fn ask_system(
    cx: &mut Cx,
    text: &'static str,
    check: impl Fn(Position, Hex) -> Result<(), Block>,
) -> Flow<Hex> {
    let prompt = Prompt::pick(cx.actor()?, custodian_engine::CHOOSE, rule("TI3-089"), text);
    let candidate = |pos: Position, hex: Hex| Candidate::new(hex).checked(check(pos, hex));
    let answer = cx.ask(|pos| prompt.clone().offering(pos.hexes().map(|it| candidate(pos, it))))?;
    Ok(answer.first().ok_or(custodian_engine::Fault::MissingArgument)?)
}

fn activate(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let text = "Choose the first system of the transfer";
    let first = ask_system(cx, text, |pos, hex| check_first(pos, player, hex))?;
    let text = "Choose the second system of the transfer";
    let second = ask_system(cx, text, |pos, hex| check_second(pos, player, first, hex))?;
    counters::spend(cx, player, Pool::Command, 1);
    cx.set_counter(player, first, true);
    cx.set_counter(player, second, true);
    cx.set_all(slot::SYSTEM, [first, second]);
    cx.set(slot::MOVED, false);
    cx.log(rule("TI3-089"), msg!("{} transfers between {} and {}", player, first, second));
    cx.call(window::ACTIVATED.about(player));
    Ok(())
}

fn produce(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let chosen = cx.choose(player, rule("TI3-096"), "In which system do you produce?", |pos| {
        let mut systems = pos.get_all(slot::SYSTEM);
        systems.retain(|&hex| production::is_possible(pos, player, hex, true));
        systems
    })?;
    if let Some(hex) = chosen {
        cx.call(production::call(player, hex).with(slot::NEW_DOCKS, true));
    }
    Ok(())
}
