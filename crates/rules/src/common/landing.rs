//! Planetary landings.

use custodian_engine::UnitDef;
use custodian_table::Term;

use super::cargo;
use super::combat::{CombatEffect, Side, invasion};
use super::galaxy::tokens;
use super::prelude::*;

query! {
    /// Landing on any planet, the player's own included.
    Land { player }
}

query! {
    /// Landing on a planet that is not one's own.
    Invade { player, planet: PlanetId }
}

query! {
    /// Landing one unit, from where it is.
    Disembark { player, unit: Unit }
}

query! {
    /// The resources that invading a planet costs.
    LandingFee { player, planet: PlanetId } -> i32
}

query! {
    /// The troops that have come to a planet without a ship: the type of each, and whence it came.
    Shuttled { player, planet: PlanetId } -> Vec<(UnitType, PlanetId)>
}

query! {
    /// Whether a type of unit may land on another's planet with no ground force beside it.
    LandsAlone { player, kind: UnitType } -> bool
}

/// A player's [`Shuttled`] troops on a planet, each with the planet that it left.
pub fn shuttled(pos: Position, player: PlayerId, planet: PlanetId) -> Vec<(UnitId, PlanetId)> {
    let mut party: Vec<&Unit> = pos.units.on(planet).filter(|it| it.owner == player).collect();
    let find =
        |(kind, from)| Some((party.remove(party.iter().position(|it| it.kind == kind)?).id, from));
    pos.value(&Shuttled { player, planet }, Vec::new()).into_iter().filter_map(find).collect()
}

/// The landing step of a tactical action.
pub fn land_anywhere(cx: &mut Cx) -> Flow {
    land(cx, true)
}

/// The landing step of a transfer action.
pub fn land_at_home(cx: &mut Cx) -> Flow {
    land(cx, false)
}

/// The types of unit that can land.
fn kinds(pos: Position<'_>) -> impl Iterator<Item = UnitType> + Clone {
    let lands = |unit: &&UnitDef| {
        unit.class != UnitClass::Ship && ![SPACE_DOCK, FIGHTER].contains(&unit.id)
    };
    pos.rules.units().filter(lands).map(|unit| unit.id).chain([FIGHTER])
}

/// Those of [`adrift`] that may land.
fn landers(
    pos: Position<'_>,
    player: PlayerId,
    hex: Hex,
    kind: UnitType,
) -> impl Iterator<Item = &Unit> {
    adrift(pos, player, hex, kind)
        .filter(move |&&unit| pos.permits(&Disembark { player, unit }).is_ok())
}

/// A player's units of one type in a system's space, aboard or not.
fn adrift(
    pos: Position<'_>,
    player: PlayerId,
    hex: Hex,
    kind: UnitType,
) -> impl Iterator<Item = &Unit> {
    pos.table
        .units
        .at(hex)
        .filter(move |it| (it.owner, it.kind, it.planet()) == (player, kind, None))
}

pub fn check(
    pos: Position,
    player: PlayerId,
    planet: PlanetId,
    may_invade: bool,
) -> Result<(), Block> {
    pos.permits(&Land { player })?;
    if pos.owner(planet) == Some(player) {
        return Ok(());
    }
    require(may_invade, rule("TI3-095"), "A transfer lands only on your own planets")?;
    pos.permits(&Invade { player, planet })
}

pub fn fee(pos: Position, player: PlayerId, planet: PlanetId) -> i32 {
    if pos.owner(planet) == Some(player) { 0 } else { pos.value(&LandingFee { player, planet }, 0) }
}

pub fn prompt(pos: Position, player: PlayerId, may_invade: bool) -> Prompt {
    let mut prompt = Prompt::allocate(player, question::LAND, rule("TI3-054"), "Land your units");
    let systems = pos.get_all(slot::SYSTEM);
    for &hex in &systems {
        for kind in kinds(pos) {
            prompt = offer(pos, prompt, hex, kind, may_invade);
        }
    }
    let planets = systems.iter().flat_map(|&hex| pos.planets_in(hex));
    let budget = payment::available(pos, player, Currency::Resources);
    let mut fees = Limit::at_most(budget, Block::new(rule("TI3-D10.4"), "You cannot pay to land"));
    for planet in planets.filter(|&planet| pos.owner(planet) != Some(player)) {
        let landing = |kind: UnitType| Item::Landing(kind, planet);
        let offered = kinds(pos).filter(|&kind| prompt.candidate(landing(kind)).is_some());
        let (troops, escorted): (Vec<_>, Vec<_>) = offered.partition(|&kind| {
            pos.value(&LandsAlone { player, kind }, invasion::claims(pos, kind))
        });
        let alone = Block::new(rule("TI3-055"), "It can land there only with a ground force");
        let escort = Limit::at_most(0, alone).counting(escorted.into_iter().map(landing));
        prompt = prompt.within(escort.weighing(troops.iter().map(|&it| (landing(it), -99))));
        // The fee is paid once, so it is laid on the commonest troops that there are.
        let weight = fee(pos, player, planet);
        fees.terms.extend(troops.first().map(|&it| Term { item: landing(it), weight, batch: 99 }));
    }
    let wishes = systems.iter().flat_map(|&hex| usual_landing(pos, player, hex, may_invade));
    prompt.within(fees).suggesting_up_to(wishes)
}

/// Offers one type of unit for each planet of a system.
fn offer(pos: Position, prompt: Prompt, hex: Hex, kind: UnitType, may_invade: bool) -> Prompt {
    let player = prompt.player;
    let there = count(landers(pos, player, hex, kind));
    let first = adrift(pos, player, hex, kind).next();
    let held_back = first
        .filter(|_| there == 0)
        .map_or(Ok(()), |&unit| pos.permits(&Disembark { player, unit }));
    let planets = pos.planets_in(hex).filter(|&planet| {
        let side = Side { player, system: hex, planet: Some(planet), attacking: true };
        let contested = pos.owner(planet).is_some_and(|owner| owner != player);
        first.is_some()
            && (kind != FIGHTER || contested && side.profile(pos).has(CombatEffect::FightersInvade))
    });
    let candidates: Vec<_> = planets
        .map(|planet| {
            let room = pieces::room_on(pos, player, planet, kind);
            let fee = fee(pos, player, planet);
            let note = (fee > 0).then(|| msg!("costs {}", Currency::Resources.amount(fee)));
            Candidate { note, ..Candidate::new(Item::Landing(kind, planet)).up_to(there.min(room)) }
                .checked(check(pos, player, planet, may_invade))
                .checked(held_back.clone())
                .checked(require(room > 0, rule("TI3-D7.3"), "The planet has no room for it"))
        })
        .collect();
    if candidates.is_empty() {
        return prompt;
    }
    let carried = Arg::Units(vec![(kind, there)]);
    let limit =
        Limit::at_most(there, Block::new(rule("TI3-054"), msg!("You have {} there", carried)))
            .shown_as(pos.rules.unit(kind).plural)
            .counting(candidates.iter().map(|candidate| candidate.item));
    prompt.offering(candidates).within(limit)
}

/// One ground force for each undefended planet, and the rest against the weakest garrison, or
/// else spread over the planets that are or will be the player's own.
fn usual_landing(pos: Position, player: PlayerId, hex: Hex, may_invade: bool) -> Vec<(Item, i32)> {
    let defenders = |planet: PlanetId| {
        count(invasion::defenders(pos, player, planet)) + tokens::resistance(pos, planet)
    };
    let open = pos.planets_in(hex).filter(|&planet| {
        check(pos, player, planet, may_invade).is_ok()
            && pieces::room_on(pos, player, planet, GROUND_FORCE) > 0
    });
    let (mut held, mut easy): (Vec<_>, Vec<_>) = open.partition(|&planet| defenders(planet) > 0);
    easy.arrange_by(|&planet| pos.owner(planet) == Some(player));
    held.arrange_by(|&planet| defenders(planet));
    let aboard = |kind: UnitType| landers(pos, player, hex, kind).map(|unit| unit.kind);
    let troops = kinds(pos).filter(|&kind| invasion::claims(pos, kind)).flat_map(aboard);
    let new = easy.iter().filter(|&&planet| pos.owner(planet) != Some(player));
    let rest = held.first().map_or(&easy[..], std::slice::from_ref).iter().cycle();
    let order = new.chain(rest).zip(troops);
    order.map(|(&planet, kind)| (Item::Landing(kind, planet), 1)).collect()
}

/// Takes a player's landing party back into space. What no ship has room for is lost.
pub fn reembark(cx: &mut Cx, rule: impl Into<Citation>, player: PlayerId, planet: PlanetId) {
    for (troop, from) in shuttled(cx.pos(), player, planet) {
        pieces::set_down(cx, troop, from);
    }
    let party: Vec<Unit> = cx.units.on(planet).filter(|it| it.owner == player).copied().collect();
    let (rule, mut stranded) = (rule.into(), Vec::new());
    cx.log(rule.clone(), msg!("The troops of {} leave {}", player, planet));
    for unit in party {
        let pos = cx.pos();
        let ships = Lineup::of(pos, board::fleet(pos, player, unit.system)).cheapest_first(pos);
        let ships: Vec<UnitId> = ships.0.into_iter().flat_map(|stack| stack.ids).collect();
        let berth = match pos.rules.unit(unit.kind).class {
            UnitClass::Fighter | UnitClass::Rover => Some(Berth::Space),
            UnitClass::Passenger => ships.last().copied().map(Berth::Aboard),
            _ => cargo::stow(pos, &unit, &ships),
        };
        match berth {
            Some(berth) => cx.units.shift(unit.id, unit.system, berth),
            None => stranded.push(unit.id),
        }
    }
    pieces::destroy(cx, rule, &stranded);
}

fn land(cx: &mut Cx, may_invade: bool) -> Flow {
    let player = cx.actor()?;
    let answer = cx.ask(|pos| prompt(pos, player, may_invade))?;
    carry_out(cx, player, &answer)
}

/// Lands the units that an answer to the [`prompt`] names.
pub fn carry_out(cx: &mut Cx, player: PlayerId, answer: &Answer) -> Flow {
    let mut fees = 0;
    for hex in cx.get_all(slot::SYSTEM) {
        for planet in cx.pos().planets_in(hex).collect::<Vec<_>>() {
            let mut party = Vec::new();
            for kind in kinds(cx.pos()) {
                let mut units: Vec<_> = landers(cx.pos(), player, hex, kind).collect();
                // Emptying the big holds first leaves room for fighters.
                let hold = |unit: &Unit| unit.carrier().and_then(|ship| cx.units.get(ship));
                units.arrange_by(|unit| {
                    hold(unit).map(|it| -cx.rules.unit(it.kind).printed.capacity)
                });
                party.extend(pieces::first(answer.amount(Item::Landing(kind, planet)), units));
            }
            if !party.is_empty() {
                fees += fee(cx.pos(), player, planet);
                let line =
                    msg!("{} lands {} on {}", player, pieces::listed(cx.pos(), &party), planet);
                cx.log(rule("TI3-054"), line);
                party.iter().for_each(|&unit| pieces::set_down(cx, unit, planet));
                party.into_iter().for_each(|unit| transship(cx, unit, hex));
            }
        }
    }
    payment::pay(cx, rule("TI3-D10.4"), player, Currency::Resources, fees)
}

/// What a unit that has landed still carries goes aboard other ships, or is lost.
pub fn transship(cx: &mut Cx, landed: UnitId, hex: Hex) {
    for unit in cx.units.aboard(landed).copied().collect::<Vec<_>>() {
        let ships = pieces::ids(board::capital_ships(cx.pos(), unit.owner, hex));
        match cargo::stow(cx.pos(), &unit, &ships) {
            Some(berth) => cx.units.shift(unit.id, hex, berth),
            None => _ = pieces::destroy(cx, rule("TI3-D6.5"), &[unit.id]),
        }
    }
}
