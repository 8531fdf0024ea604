//! Planets changing hands, and being exhausted or readied by a card.

use custodian_table::{Holding, Slot};

use super::prelude::*;

/// What follows when a planet changes hands. Its subject is the new owner, if there is one.
pub const HANDOVER: Sequence = Sequence::unseen("handover");

/// Whether the former owner had gained the planet in this same round.
pub const BRIEFLY_HELD: Slot<bool> = Slot::new(100);

/// Whether the former owner had it ready.
pub const WAS_READY: Slot<bool> = Slot::new(151);

/// How a planet comes to its new owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gained {
    ByLanding,
    ByCard,
}

query! {
    /// Whether a player's leaders may go wherever a card moves ground forces.
    Followed { player } -> bool
}

query! {
    /// Turning a planet neutral by unrest.
    Secede { player, planet: PlanetId }
}

pub fn install(rules: &mut Builder) {
    let lost = Step::unseen("lost", |cx| announce(cx, window::PLANET_LOST, slot::FORMER_OWNER));
    let gained = Step::unseen("gained", |cx| announce(cx, window::PLANET_GAINED, slot::SUBJECT));
    rules.sequence(HANDOVER, [lost, gained]);
}

fn announce(cx: &mut Cx, window: Window, about: Slot<PlayerId>) -> Flow {
    if let Some(player) = cx.get(about) {
        cx.call(window.about(player));
    }
    Ok(())
}

/// To be made while the planet is still its former owner's.
fn handover(pos: Position, planet: PlanetId, to: Option<PlayerId>, how: Gained) -> Frame {
    let (from, is_new) =
        (pos.owner(planet), pos.holding(planet).is_some_and(|it| it.gained_this_round));
    let call = HANDOVER.call().with(slot::PLANET, planet).with_all(slot::FORMER_OWNER, from);
    call.with(BRIEFLY_HELD, is_new)
        .with(WAS_READY, is_ready(pos, planet))
        .with_all(slot::SUBJECT, to)
        .with(slot::BY_LANDING, how == Gained::ByLanding)
}

/// The planet at the centre of the galaxy, unless the map has some other tile there.
pub fn mecatol_rex(pos: Position) -> Option<PlanetId> {
    pos.planets_in(Hex::CENTRE).find(|&planet| pos.rules.planet(planet).name == "Mecatol Rex")
}

pub fn holds_mecatol_rex(pos: Position, player: PlayerId) -> bool {
    mecatol_rex(pos).is_some_and(|planet| pos.owner(planet) == Some(player))
}

/// Every planet there and a ship that is not a fighter (TI3-D1.7).
pub fn controls_system(pos: Position, player: PlayerId, hex: Hex) -> bool {
    pos.planets_in(hex).all(|planet| pos.owner(planet) == Some(player))
        && board::capital_ships(pos, player, hex).next().is_some()
        && !board::has_enemy_units(pos, player, hex)
}

/// No unit and no anomaly (TI3-D1.8).
pub fn is_empty_system(pos: Position, hex: Hex) -> bool {
    pos.units.at(hex).next().is_none() && pos.tile(hex).is_some() && pos.anomaly(hex).is_none()
}

/// Gives a player a planet, exhausted. Whatever others had on it is destroyed.
pub fn take(
    cx: &mut Cx,
    rule: impl Into<Citation>,
    owner: PlayerId,
    planet: PlanetId,
    how: Gained,
) {
    let (rule, former) = (rule.into(), cx.owner(planet));
    let line = match former {
        Some(former) => msg!("{} takes {} from {}", owner, planet, former),
        None => msg!("{} takes {}", owner, planet),
    };
    cx.log(rule.clone(), line);
    let foreign = pieces::ids(cx.units.on(planet).filter(|unit| unit.owner != owner));
    let ruins = pieces::destroy(cx, rule, &foreign);
    let handover = handover(cx.pos(), planet, Some(owner), how);
    cx.put_holding(Holding { planet, owner, exhausted: true, gained_this_round: true });
    cx.call(handover.with_all(slot::UNITS, ruins.iter().map(|unit| unit.kind)));
}

/// Takes a planet from its owner, with all that the owner had on it.
pub fn turn_neutral(cx: &mut Cx, rule: impl Into<Citation>, planet: PlanetId) {
    let (rule, Some(former)) = (rule.into(), cx.owner(planet)) else { return };
    let garrison = pieces::ids(cx.units.on(planet).filter(|unit| unit.owner == former));
    pieces::destroy(cx, rule.clone(), &garrison);
    cx.call(handover(cx.pos(), planet, None, Gained::ByCard));
    cx.holdings.retain(|holding| holding.planet != planet);
    cx.log(rule, msg!("{} turns neutral", planet));
}

/// Destroys up to `most` of the owner's ground forces on a planet, and says how many.
pub fn kill_garrison(cx: &mut Cx, rule: impl Into<Citation>, planet: PlanetId, most: i32) -> i32 {
    let killed = pieces::first(most, board::garrison(cx.pos(), planet, GROUND_FORCE));
    count(pieces::destroy(cx, rule, &killed))
}

pub fn is_ready(pos: Position, planet: PlanetId) -> bool {
    pos.holding(planet).is_some_and(|holding| !holding.exhausted)
}

/// Exhausts those of some planets that are ready.
pub fn exhaust(cx: &mut Cx, rule: impl Into<Citation>, mut planets: Vec<PlanetId>) {
    planets.retain(|&planet| is_ready(cx.pos(), planet));
    if !planets.is_empty() {
        planets.iter().for_each(|&planet| payment::set_exhausted(cx, planet, true));
        cx.log(rule, msg!("Exhausted: {}", Arg::list(planets)));
    }
}

pub fn ready(cx: &mut Cx, rule: impl Into<Citation>, planets: Vec<PlanetId>) {
    if !planets.is_empty() {
        planets.iter().for_each(|&planet| payment::set_exhausted(cx, planet, false));
        cx.log(rule, msg!("Readied: {}", Arg::list(planets)));
    }
}

/// A player exhausts some planets of their own choice. The poorest are suggested.
pub fn exhaust_some(cx: &mut Cx, card: CardId, player: PlayerId, count: i32) -> Flow {
    let text = msg!("{}: exhaust {} planet{s}", card, count);
    let answer = cx.ask(|pos| {
        let mut planets: Vec<_> = pos.ready_planets(player).collect();
        planets.arrange_by(|&planet| {
            let values = planet_values(pos, planet);
            values.resources + values.influence
        });
        Prompt::pick(player, custodian_engine::CHOOSE, card, text.clone())
            .among(planets.iter().copied())
            .between(count, count)
            .suggesting_up_to(planets.into_iter().map(|planet| (planet.into(), 1)))
    })?;
    exhaust(cx, card, answer.all());
    Ok(())
}

/// Moves up to `most` ground forces from the first planet that a play names to the second.
pub fn ferry(cx: &mut Cx, play: &Play, most: i32) -> Flow {
    let [from, to] = play.all::<PlanetId>()[..] else { return Ok(()) };
    let most = most.min(count(board::garrison(cx.pos(), from, GROUND_FORCE)));
    let moved =
        cx.choose_number(play.player, play.card, "How many ground forces move?", (1, most))?;
    let mut troops = pieces::first(moved, board::garrison(cx.pos(), from, GROUND_FORCE));
    if cx.pos().value(&Followed { player: play.player }, false) {
        let leaders = |pos: Position| {
            pieces::ids(
                pos.units.on(from).filter(|it| board::class(pos, it) == UnitClass::Passenger),
            )
        };
        troops.extend(cx.choose_many(
            play.player,
            play.card,
            "Which leaders go too?",
            (0, i32::MAX),
            leaders,
        )?);
    }
    let line =
        msg!("{} moves {} from {} to {}", play.player, pieces::listed(cx.pos(), &troops), from, to);
    cx.log(play.card, line);
    troops.into_iter().for_each(|troop| pieces::set_down(cx, troop, to));
    Ok(())
}
