//! The movement step of a round: each ship moves, stays or retreats.

use custodian_table::{Callsign, Order, Slot, Zone};

use super::{advice, hull, roster, zones};
use crate::common::combat::{retreat, sides};
use crate::common::movement;
use crate::common::prelude::*;
use crate::common::targets::active_system;

/// About the side that is to move.
pub const MOVEMENT_STEP: Window = Window::new("movement-step", "Before a side moves its ships");
pub const SHIPS_IN_PLACE: Window = Window::new("ships-in-place", "Both sides have moved");

/// One side's movement.
const MANOEUVRE: Sequence = Sequence::unseen("manoeuvre").needing(Level::Board);

/// The ships that a card has moved in this step.
const SPENT: Slot<Callsign> = Slot::new(240);

pub(super) fn install(rules: &mut Builder) {
    let cards = Step::unseen("cards", |cx| {
        let player = cx.actor()?;
        let is_needed = |it| board::has_fleet(cx.pos(), it, active_system(cx.pos()));
        if is_needed(player) && is_needed(cx.need(slot::ATTACKER)?) {
            cx.open(MOVEMENT_STEP.about(player));
        } else {
            cx.leave();
        }
        Ok(())
    });
    rules.sequence(MANOEUVRE, [cards, Step::unseen("orders", give_orders)]);
}

/// The step in which the attacker moves, and then the defender (TACS-047).
pub(super) fn both_sides(cx: &mut Cx) -> Flow {
    for player in sides(cx)? {
        cx.call(MANOEUVRE.by(player).with_all(SPENT, []));
    }
    cx.open(SHIPS_IN_PLACE.open());
    Ok(())
}

/// In [`MOVEMENT_STEP`], puts a ship in any zone in place of its move.
pub fn jump(cx: &mut Cx, cited: impl Into<Citation>, ship: Callsign, zone: Zone) {
    move_ships(cx, cited.into(), &Answer::one(Order::Move(ship, zone)));
    cx.push(SPENT, ship);
}

/// Offers the orders of one ship, which may be given one of them.
pub(super) fn one_of(prompt: Prompt, orders: Vec<Candidate>) -> Prompt {
    let one = Limit::at_most(1, Block::new(rule("TACS-048"), "A ship is given only one move"));
    let allowed = orders.iter().filter(|order| order.is_allowed());
    prompt.within(one.counting(allowed.map(|order| order.item))).offering(orders)
}

fn check_move(pos: Position, ship: &Unit, enemies: &[Unit], to: Zone) -> Result<(), Block> {
    let (from, speed) = (ship.state.zone, hull::of(pos, ship).speed);
    require(
        from.distance(to) <= speed,
        rule("TACS-048"),
        msg!("It moves {} zone{s} a round", speed),
    )?;
    let is_clear = enemies.iter().all(|enemy| !enemy.state.zone.is_between(from, to));
    require(is_clear, rule("TACS-049"), "It must stop in the first zone that holds an enemy ship")
}

fn check_retreat(pos: Position, ship: &Unit, enemies: &[Unit]) -> Result<(), Block> {
    let zone = ship.state.zone;
    pos.permits(&retreat::Retreat { player: ship.owner })?;
    require(zone < Zone::Neutral, rule("TACS-097"), "A ship retreats only from an A zone")?;
    let is_clear = enemies.iter().all(|enemy| enemy.state.zone >= zone);
    require(is_clear, rule("TACS-097"), "An enemy ship is farther from the planet")
}

/// A prompt for a side's moves and retreats, or if it is `routed` for its retreats from anywhere.
fn orders(pos: Position, blank: Prompt, routed: bool) -> Prompt {
    let (player, hex) = (blank.player, active_system(pos));
    let (own, enemies) = roster::sides(pos, player, hex);
    let (free, fresh) =
        (retreat::refuges(pos, player, hex), retreat::fresh_refuges(pos, player, hex));
    let counters = pos[player].pools[Pool::Strategy];
    let unpaid = Block::new(rule("TACS-012"), "Activating a system takes a strategy counter");
    let mut paid = Limit { distinct: true, ..Limit::at_most(counters, unpaid.clone()) };
    let mut prompt = blank;
    for ship in own.iter().filter(|ship| routed || !pos.is(SPENT, ship.callsign())) {
        let mut orders = Vec::new();
        for &zone in zones::of(pos, hex).iter().filter(|_| !routed) {
            let order = Candidate::new(Order::Move(ship.callsign(), zone));
            orders.push(order.checked(check_move(pos, ship, &enemies, zone)));
        }
        let verdict = if routed { Ok(()) } else { check_retreat(pos, ship, &enemies) };
        let to =
            |hex| Candidate::new(Order::Retreat(ship.callsign(), hex)).checked(verdict.clone());
        orders.extend(free.iter().copied().map(to));
        for (&hex, place) in fresh.iter().zip(1..) {
            let affordable = if counters > 0 { Ok(()) } else { Err(unpaid.clone()) };
            let order = to(hex).noting("costs 1 strategy counter").checked(affordable);
            paid = paid.weighing(order.is_allowed().then_some((order.item, place)));
            orders.push(order);
        }
        prompt = one_of(prompt, orders);
    }
    advice::suggest(pos, prompt.within(paid))
}

fn give_orders(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    roster::enlist(cx, hex);
    let text = msg!("Round {}: move your ships", cx.need(slot::ROUND)?);
    let blank = Prompt::allocate(player, question::MANOEUVRE, rule("TACS-048"), text);
    let answer = cx.ask(|pos| orders(pos, blank.clone(), false))?;
    move_ships(cx, rule("TACS-048"), &answer);
    withdraw(cx, player, &answer)
}

/// A side must leave the battle, and loses each ship that does not (TACS-248).
pub(super) fn rout(cx: &mut Cx, player: PlayerId, hex: Hex) -> Flow {
    let text = "You must leave the battle. A ship that does not retreat is lost";
    let blank = Prompt::allocate(player, question::MANOEUVRE, rule("TACS-248"), text);
    let answer = cx.ask(|pos| orders(pos, blank.clone(), true))?;
    withdraw(cx, player, &answer)?;
    let left = pieces::ids(board::fleet(cx.pos(), player, hex));
    pieces::destroy(cx, rule("TACS-248"), &left);
    Ok(())
}

pub(super) fn move_ships(cx: &mut Cx, cited: Citation, answer: &Answer) {
    let (mut mover, mut moves) = (None, Vec::new());
    for order in answer.all() {
        if let Order::Move(callsign, zone) = order
            && let Some(ship) = roster::find(cx.pos(), callsign).filter(|it| it.state.zone != zone)
        {
            zones::put(cx, ship.id, zone);
            mover = Some(ship.owner);
            moves.push(order);
        }
    }
    if let Some(player) = mover {
        cx.log(cited, msg!("{} moves {}", player, Arg::list(moves)));
    }
}

/// The ships that go to one system go together.
fn withdraw(cx: &mut Cx, player: PlayerId, answer: &Answer) -> Flow {
    let mut flights: Vec<(Hex, UnitId)> = Vec::new();
    for order in answer.all() {
        if let Order::Retreat(ship, to) = order {
            cx.log(rule("TACS-098"), msg!("{} {}", player, order));
            flights.extend(roster::find(cx.pos(), ship).map(|ship| (to, ship.id)));
        }
    }
    flights.arrange();
    for flight in flights.chunk_by(|a, b| a.0 == b.0) {
        let (to, ships) = (flight[0].0, flight.iter().map(|&(_, ship)| ship).collect::<Vec<_>>());
        retreat::secure(cx, rule("TACS-012"), player, to);
        ships.iter().for_each(|&ship| cx.units.mark(ship, Marks::MOVED));
        movement::displace(cx, &ships, to)?;
    }
    Ok(())
}
