//! Placing ships in zones: as they enter a system, after a battle, and in the status phase.

use custodian_engine::Halt;
use custodian_table::{Order, Slot, Zone};

use super::tables::Size;
use super::{advice, battle, hull, landing, manoeuvre, roster, zones};
use crate::common::prelude::*;
use crate::common::production::PRODUCTION;
use crate::common::reported_action::REPORTED_ACTION;
use crate::common::setup::SETUP;
use crate::common::status_phase::{self, STATUS_PHASE};
use crate::common::tactical_action::TACTICAL_ACTION;
use crate::ti3::transfer_action::TRANSFER;

/// Whether the ships of the active system have been in a battle, or were placed for one.
const SCATTERED: Slot<bool> = Slot::new(232);
/// Whether no game goes on after this action, so that only a landing gives zones a purpose.
pub(super) const EXHIBITION: Slot<bool> = Slot::new(249);
/// The types of the ships that a player had in a system before producing there.
const OLD_SHIPS: Slot<UnitType> = Slot::new(248);

query! {
    /// Whether a player's ships may enter a defended system in any zone.
    EntersAnywhere { player } -> bool
}

pub(super) fn install(rules: &mut Builder) {
    let entry = |run| Step::new("cannons", "Place the ships in zones", rule("TACS-034"), run);
    rules.replace_step(TACTICAL_ACTION, entry(enter).about::<EntersAnywhere>());
    rules.replace_step(TRANSFER, entry(enter_by_transfer));
    rules.insert_before(REPORTED_ACTION, "battle", Step::unseen("zones", take_up_battle));
    let regroup = Step::new("regroup", "Rearrange the winning fleet", rule("TACS-038"), regroup);
    rules.insert_after(TACTICAL_ACTION, "battle", regroup);
    rules.insert_before(TACTICAL_ACTION, "end", Step::unseen("stand-down", stand_down).closing());
    let redeploy = Step::new("redeploy", "Redeploy fleets", rule("TACS-226"), |cx| {
        status_phase::each(cx, redeploy)
    });
    rules.insert_after(STATUS_PHASE, "repair", redeploy.needing(Level::Board));
    rules.insert_before(PRODUCTION, "order", Step::unseen("count", count_ships));
    rules.insert_after(PRODUCTION, "pay", Step::unseen("launch", launch));
    let start = Step::unseen("zones", |cx| status_phase::each(cx, start));
    rules.insert_after(SETUP, "forces", start.needing(Level::Board));
}

fn enter(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    zones::fix(cx, hex);
    cx.set_all(landing::LANDED, []);
    let is_defended = battle::defender(cx.pos(), player, hex).is_some();
    cx.set(SCATTERED, is_defended);
    let pos = cx.pos();
    let arrivals =
        pieces::ids(board::fleet(pos, player, hex).filter(|it| it.marks.has(Marks::MOVED)));
    let could_land = pos.planets_in(hex).next().is_some()
        && pos.units.at(hex).any(|unit| unit.owner == player && unit.carrier().is_some());
    if is_defended {
        return approach(cx, player, hex, &arrivals);
    }
    if could_land || !arrivals.is_empty() {
        rearrange(cx, rule("TACS-034"), player, hex)?;
    }
    Ok(())
}

fn enter_by_transfer(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    if let Some(hex) = cx.next_of(|pos| pos.get_all(slot::SYSTEM)) {
        cx.set_all(landing::LANDED, []);
        let pos = cx.pos();
        let is_busy = |it: &Unit| it.marks.has(Marks::MOVED) || it.carrier().is_some();
        if pos.units.at(hex).any(|unit| unit.owner == player && is_busy(unit)) {
            rearrange(cx, rule("TACS-034"), player, hex)?;
        }
    }
    Ok(())
}

/// A battle that was begun on the real board goes on from wherever the attacker's ships are.
fn take_up_battle(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let fleet = pieces::ids(board::fleet(cx.pos(), player, hex));
    if fleet.is_empty() || board::enemy_fleet(cx.pos(), player, hex).is_none() {
        return Ok(());
    }
    fleet.iter().for_each(|&ship| zones::put(cx, ship, Zone::A3));
    roster::enlist(cx, hex);
    let text = "The battle goes on. In which zones are your ships?";
    let blank = Prompt::allocate(player, question::DEPLOY_SHIPS, rule("reported-moves"), text);
    place(cx, blank, &fleet, |_, _, _| Ok(()))
}

/// Ships come into a defended system. One that is given no zone is in A3.
fn approach(cx: &mut Cx, player: PlayerId, hex: Hex, arrivals: &[UnitId]) -> Flow {
    arrivals.iter().for_each(|&ship| zones::put(cx, ship, Zone::A3));
    roster::enlist(cx, hex);
    let text = msg!("In which zones do your ships enter {}?", hex);
    let blank = Prompt::allocate(player, question::DEPLOY_SHIPS, rule("TACS-035"), text);
    place(cx, blank, arrivals, |pos, ship, zone| {
        if pos.value(&EntersAnywhere { player: ship.owner }, false) {
            return Ok(());
        }
        require(
            zone < Zone::Neutral,
            rule("TACS-035"),
            "A defended system is entered in an A zone",
        )?;
        let fits = zone < Zone::A1 || hull::of(pos, ship).size < Size::Large;
        require(fits, rule("TACS-036"), "A large ship cannot enter in A1")
    })
}

/// Lets a player arrange a whole fleet among the D zones.
pub fn rearrange(cx: &mut Cx, cited: impl Into<Citation>, player: PlayerId, hex: Hex) -> Flow {
    let fleet = pieces::ids(board::fleet(cx.pos(), player, hex));
    station(cx, cited.into(), &fleet)
}

/// Lets the owner of some ships in one system arrange them among the D zones.
pub(super) fn station(cx: &mut Cx, cited: Citation, ships: &[UnitId]) -> Flow {
    let Some(&first) = ships.iter().find_map(|&id| cx.units.get(id)) else { return Ok(()) };
    if !roster::in_battle(cx.pos()) {
        zones::confine(cx, first.system, Zone::D1);
    }
    roster::number(cx, ships);
    let text = msg!("In which D zones do your ships in {} stand?", first.system);
    let blank = Prompt::allocate(first.owner, question::DEPLOY_SHIPS, cited, text);
    let placed = place(cx, blank, ships, |_, _, zone| {
        require(zone >= Zone::D1, rule("TACS-037"), "Outside a battle ships stand in the D zones")
    });
    if !matches!(placed, Err(Halt::Paused(_))) {
        roster::disband(cx);
    }
    placed
}

/// For an action whose entry or battle players have settled by hand.
fn stand_down(cx: &mut Cx) -> Flow {
    zones::confine(cx, cx.need(slot::SYSTEM)?, Zone::D1);
    roster::disband(cx);
    Ok(())
}

fn place(
    cx: &mut Cx,
    blank: Prompt,
    ships: &[UnitId],
    check: fn(Position, &Unit, Zone) -> Result<(), Block>,
) -> Flow {
    let answer = cx.ask(|pos| {
        let mut ships: Vec<Unit> =
            ships.iter().filter_map(|&id| pos.units.get(id).copied()).collect();
        ships.arrange_by(Unit::callsign);
        let mut prompt = blank.clone();
        for ship in &ships {
            let to = |&zone: &Zone| {
                Candidate::new(Order::Move(ship.callsign(), zone)).checked(check(pos, ship, zone))
            };
            prompt =
                manoeuvre::one_of(prompt, zones::of(pos, ship.system).iter().map(to).collect());
        }
        advice::suggest(pos, prompt)
    })?;
    manoeuvre::move_ships(cx, blank.rule.clone(), &answer);
    Ok(())
}

fn regroup(cx: &mut Cx) -> Flow {
    let hex = cx.need(slot::SYSTEM)?;
    let winner = board::ships(cx.pos(), hex).next().map(|ship| ship.owner);
    let matters = !cx.is(EXHIBITION, true);
    let could_land = cx.units.at(hex).any(|unit| unit.carrier().is_some());
    if let Some(winner) = winner.filter(|_| cx.is(SCATTERED, true) && (matters || could_land)) {
        rearrange(cx, rule("TACS-038"), winner, hex)?;
    }
    zones::confine(cx, hex, Zone::D1);
    // Those that have retreated are the ones that have moved and are elsewhere.
    let has_left = |ship: &&Unit| matters && ship.system != hex && ship.marks.has(Marks::MOVED);
    let fled: Vec<Unit> = cx
        .units
        .iter()
        .filter(has_left)
        .filter(|it| hull::has_one(cx.pos(), it))
        .copied()
        .collect();
    for fleet in fled.chunk_by(|a, b| (a.system, a.owner) == (b.system, b.owner)) {
        station(cx, rule("TACS-037"), &pieces::ids(fleet))?;
    }
    roster::disband(cx);
    Ok(())
}

/// Starting fleets stand in D1, unless the players take their time over the set-up.
fn start(cx: &mut Cx, player: PlayerId) -> Flow {
    let home = cx[player].home.filter(|_| cx.is(slot::BY_HAND, true));
    home.map_or(Ok(()), |hex| rearrange(cx, rule("TACS-037"), player, hex))
}

fn count_ships(cx: &mut Cx) -> Flow {
    let fleet = board::fleet(cx.pos(), cx.actor()?, cx.need(slot::SYSTEM)?);
    let kinds: Vec<UnitType> = fleet.map(|ship| ship.kind).collect();
    cx.set_all(OLD_SHIPS, kinds);
    Ok(())
}

/// A ship that has just been built is as good as any of its type that is like a new one.
fn launch(cx: &mut Cx) -> Flow {
    let (pos, mut old) = (cx.pos(), cx.get_all(OLD_SHIPS));
    let mut fleet: Vec<Unit> =
        board::fleet(pos, cx.actor()?, cx.need(slot::SYSTEM)?).copied().collect();
    fleet.arrange_by(|ship| {
        (ship.state, ship.marks) == Default::default() && pos.units.aboard(ship.id).next().is_none()
    });
    fleet.retain(|ship| !remove_one(&mut old, &ship.kind));
    station(cx, rule("TACS-037"), &pieces::ids(&fleet))
}

fn redeploy(cx: &mut Cx, player: PlayerId) -> Flow {
    let offer = |pos: Position| {
        Prompt::pick(
            player,
            question::REDEPLOY,
            rule("TACS-226"),
            "Rearrange a fleet among the D zones?",
        )
        .among(pos.hexes().filter(|&hex| board::has_fleet(pos, player, hex)))
        .or_pass()
        .suggesting(Answer::one(Word::PASS))
    };
    while let Some(hex) = cx.ask(offer)?.first() {
        rearrange(cx, rule("TACS-226"), player, hex)?;
    }
    Ok(())
}
