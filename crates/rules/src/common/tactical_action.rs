//! The tactical action.

use super::combat::{Side, cannons, invasion, retreat, space_battle};
use super::prelude::*;
use super::{counters, landing, limits, movement, production, round};

pub const TACTICAL_ACTION: Sequence =
    Sequence::new("tactical-action", "Tactical action").needing(Level::Board);

query! {
    /// Activating a system, in a tactical or a transfer action.
    Activate { player, system: Hex }
}

query! {
    /// How many counters from the command pool a tactical action takes.
    ActionCost { player } -> i32
}

query! {
    /// Whether a player may activate a system that none of the player's ships could enter.
    ActivatesAnywhere { player } -> bool
}

pub fn install(rules: &mut Builder) {
    rules.sequence(
        TACTICAL_ACTION,
        [
            Step::new("activate", "Activate a system", rule("TI3-013"), activate)
                .about::<Activate>()
                .about::<ActionCost>()
                .around(&[window::ACTIVATED]),
            Step::new("move", "Move ships", rule("TI3-015"), movement::begin)
                .about::<board::Values>()
                .about::<movement::Crosses>()
                .about::<movement::Enter>()
                .about::<movement::PassesEnemies>()
                .about::<paths::Jump>()
                .about::<paths::AllWormholesJoined>()
                .about::<limits::FleetLimit>(),
            Step::new("cannons", "PDS fire", rule("TI3-026"), cannons::fire_all)
                .about::<cannons::CannonRange>()
                .about::<cannons::Fire>(),
            Step::unseen("threaten", threaten),
            Step::new("battle", "Space battle", rule("TI3-032"), battle)
                .about::<Side>()
                .about::<retreat::Retreat>()
                .around(&[window::ATTACKED, window::BEFORE_BATTLE, window::DICE_ROLLED]),
            Step::unseen("approach", |cx| {
                cx.call(window::BEFORE_LANDINGS.about(cx.actor()?));
                Ok(())
            }),
            Step::new("land", "Planetary landings", rule("TI3-054"), landing::land_anywhere)
                .about::<landing::Invade>()
                .about::<landing::LandingFee>()
                .around(&[window::PLANET_GAINED]),
            Step::new("invade", "Invasions", rule("TI3-065"), invasion::next_planet)
                .about::<invasion::Bombard>()
                .around(&[window::BEFORE_INVASION]),
            Step::new("produce", "Production", rule("TI3-080"), produce)
                .about::<production::Capacity>()
                .about::<production::Subsidy>()
                .about::<production::Deliveries>()
                .about::<production::Produce>()
                .about::<production::Settled>()
                .about::<production::Buy>(),
            Step::unseen("end", |cx| {
                round::end_action(cx);
                Ok(())
            })
            .closing(),
        ],
    );
}

pub fn call(player: PlayerId, hex: Hex) -> Frame {
    TACTICAL_ACTION.by(player).with(slot::SYSTEM, hex)
}

/// A call that runs the steps from one up to another, which is left out, in a system that is
/// activated already.
pub fn part(player: PlayerId, hex: Hex, from: &str, until: &str) -> Frame {
    let span = [from, until].map(custodian_table::Key::of);
    call(player, hex).with_all(custodian_engine::slot::SPAN, span)
}

/// Whether a player may take a tactical action in a system.
pub fn check(pos: Position, player: PlayerId, hex: Hex) -> Result<(), Block> {
    check_system(pos, player, hex)?;
    let (pool, cost) = (pos[player].pools[Pool::Command], pos.value(&ActionCost { player }, 1));
    require(pool >= cost, rule("TI3-013"), "Your command pool has too few counters")
}

/// Whether a system may be activated, whatever that costs.
pub fn check_system(pos: Position, player: PlayerId, hex: Hex) -> Result<(), Block> {
    let fresh = !pos.has_counter(player, hex);
    require(fresh, rule("TI3-014"), "It holds your command counter already")?;
    if !pos.value(&ActivatesAnywhere { player }, false) {
        movement::check_arrival(pos, player, hex)?;
    }
    pos.permits(&Activate { player, system: hex })
}

pub fn activate(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let cost = cx.pos().value(&ActionCost { player }, 1);
    counters::spend(cx, player, Pool::Command, cost);
    cx.set_counter(player, hex, true);
    cx.set(slot::MOVED, false);
    cx.log(rule("TI3-013"), msg!("{} activates {}", player, hex));
    cx.call(window::ACTIVATED.about(player));
    Ok(())
}

/// The player whose ships the active player's have met.
fn defender(cx: &Cx) -> Flow<Option<PlayerId>> {
    let (pos, player, hex) = (cx.pos(), cx.actor()?, cx.need(slot::SYSTEM)?);
    Ok(board::enemy_fleet(pos, player, hex).filter(|_| board::has_fleet(pos, player, hex)))
}

fn threaten(cx: &mut Cx) -> Flow {
    if let Some(defender) = defender(cx)? {
        cx.call(window::ATTACKED.about(defender));
    }
    Ok(())
}

pub fn battle(cx: &mut Cx) -> Flow {
    if let Some(defender) = defender(cx)? {
        cx.call(space_battle::call(cx.actor()?, defender));
    }
    cx.call(limits::ENFORCE.call());
    Ok(())
}

pub fn produce(cx: &mut Cx) -> Flow {
    cx.call(production::call(cx.actor()?, cx.need(slot::SYSTEM)?).with(slot::NEW_DOCKS, true));
    Ok(())
}
