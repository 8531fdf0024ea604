//! What befalls ships on their way: gravity rifts, and whatever a module has lying in wait.

use custodian_table::Route;

use super::is_hindered;
use crate::common::cargo;
use crate::common::prelude::*;

/// What a gravity rift does to the ships that leave it.
#[derive(Clone, Copy, Debug)]
pub struct Pull {
    /// The highest roll with which a ship is lost.
    pub swallows: i32,
    /// Whether it is then destroyed, and not merely removed.
    pub destroys: bool,
}

query! {
    /// What a gravity rift does to a player's ships.
    Rift { player } -> Pull
}

fn pull(pos: Position, player: PlayerId) -> Pull {
    pos.value(&Rift { player }, Pull { swallows: 5, destroys: true })
}

/// Something that happens at once to some ships, in a system.
pub type Encounter = fn(&mut Cx, &[UnitId], Hex) -> Flow;

query! {
    /// What ships meet in a system that they have not activated: when they load there in passing,
    /// or when they come there to stay by a retreat or a card.
    Awaiting { player, system: Hex, stays: bool } -> Vec<Encounter>
}

/// About the owner, for each move between systems that do not touch. Those two are its systems.
pub const JUMPED: Window = Window::new("jumped", "Ships have gone through a wormhole");

/// Something that ships may not get past, as they go from one system to the next.
pub struct Peril {
    pub rule: Citation,
    /// Whether those that it catches are destroyed, or only end their move.
    pub is_fatal: bool,
    /// Gives the ships that it catches.
    pub catches: fn(&mut Cx, &[UnitId], Leg) -> Flow<Vec<UnitId>>,
}

query! {
    /// One move of a route, and what lies in its way. It `passes` if it does not begin the route.
    Leg { player, from: Hex, to: Hex, passes: bool } -> Vec<Peril>
}

fn legs(ship: &Unit, route: Route, destination: Hex) -> Vec<Leg> {
    let starts = [ship.system].into_iter().chain(route.via().iter().copied());
    let ends = route.via().iter().copied().chain([destination]);
    let leg = |(from, to)| Leg { player: ship.owner, from, to, passes: from != ship.system };
    starts.zip(ends).filter(|(from, to)| from != to).map(leg).collect()
}

/// How many perils lie on a route.
pub fn perils(pos: Position, ship: &Unit, route: Route, destination: Hex) -> i32 {
    legs(ship, route, destination).iter().map(|leg| count(pos.value(leg, Vec::new()))).sum()
}

fn announce(cx: &mut Cx, Leg { player, from, to, .. }: Leg) {
    if !from.touches(to) {
        cx.open(JUMPED.about(player).with_all(slot::SYSTEM, [from, to]));
    }
}

/// The rifts that a ship leaves on a route.
pub fn rifts(pos: Position, ship: &Unit, route: Route, destination: Hex) -> Vec<Hex> {
    let leaves = ship.system != destination || !route.via().is_empty();
    let left = leaves.then_some(&ship.system).into_iter().chain(route.via()).copied();
    left.filter(|&hex| is_hindered(pos, ship.owner, hex, Anomaly::GravityRift)).collect()
}

/// Rolls a die for each ship, alike ones together, and gives those whose die `strikes`.
pub fn roll_for_each(
    cx: &mut Cx,
    (rule, title): (Citation, Message),
    ships: &[UnitId],
    strikes: &dyn Fn(i32) -> bool,
) -> Flow<Vec<UnitId>> {
    let mut struck = Vec::new();
    for stack in Lineup::of(cx.pos(), ships.iter().filter_map(|&id| cx.units.get(id))).0 {
        let (owner, ship) = (stack.top.owner, cx.pos().describe(&stack.top));
        let text = msg!("{}. Roll for each {}", title.clone(), ship.clone());
        let faces = cx.roll(owner, rule.clone(), text, stack.count())?;
        let rolled = Arg::list(faces.iter().copied());
        cx.log(rule.clone(), msg!("{}. {} rolls {} for {}", title.clone(), owner, rolled, ship));
        let dice = stack.ids.into_iter().zip(faces);
        struck.extend(dice.filter(|&(_, face)| strikes(face)).map(|(id, _)| id));
    }
    Ok(struck)
}

fn swallowed(cx: &mut Cx, player: PlayerId, ships: &[UnitId], rift: Hex) -> Flow<Vec<UnitId>> {
    let most = pull(cx.pos(), player).swallows;
    let title = msg!("Leaving {}, a ship is lost on 1-{}", rift, most);
    roll_for_each(cx, (rule("TI3-D6.12"), title), ships, &|face| face <= most)
}

fn lose_to_rift(cx: &mut Cx, player: PlayerId, lost: &[UnitId]) {
    if pull(cx.pos(), player).destroys {
        pieces::destroy(cx, rule("TI3-D6.12"), lost);
    } else {
        pieces::lift(cx, rule("TI3-D6.12"), lost);
    }
}

fn meet(cx: &mut Cx, player: PlayerId, ships: &[UnitId], system: Hex, stays: bool) -> Flow {
    let encounters = cx.pos().value(&Awaiting { player, system, stays }, Vec::new());
    encounters.into_iter().try_for_each(|encounter| encounter(cx, ships, system))
}

/// Ships that have just flown together and loaded, and have yet to learn how they fared.
pub struct Passage {
    /// As it was when it set out.
    pub leader: Unit,
    /// Those that are still under way.
    pub ships: Vec<UnitId>,
    pub route: Route,
    pub destination: Hex,
    /// Their owner's units, as they were then.
    pub before: Vec<Unit>,
}

impl Passage {
    pub fn endure(mut self, cx: &mut Cx) -> Flow {
        let (leader, route) = (self.leader, self.route);
        self.before.retain(|was| {
            let now = cx.units.get(was.id).map(|unit| (unit.system, unit.berth));
            !self.ships.contains(&was.id) && now != Some((was.system, was.berth))
        });
        self.ships.iter().for_each(|&ship| cx.units.mark(ship, Marks::MOVED));
        for leg in legs(&leader, route, self.destination) {
            self.cross(cx, leg)?;
        }
        for &hex in route.via() {
            let loaded = self.before.iter().filter(|was| was.system == hex);
            let loaded: Vec<_> = loaded.filter_map(|was| cx.units.get(was.id)).collect();
            let loads = |ship: &&Unit| {
                let holds = |unit: &&Unit| unit.carrier() == Some(ship.id);
                let tows = loaded.iter().any(|unit| unit.in_space()) && ship.id == leader.id;
                tows || loaded.iter().any(holds)
            };
            let ships =
                pieces::ids(self.ships.iter().filter_map(|&id| cx.units.get(id)).filter(loads));
            if !ships.is_empty() {
                meet(cx, leader.owner, &ships, hex, false)?;
            }
        }
        let flown = pieces::ids(cx.units.of(leader.owner).filter(|it| it.marks.has(Marks::MOVED)));
        let moved = |id: UnitId| flown.contains(&id) || self.before.iter().any(|it| it.id == id);
        cx.units.change_all(|unit| {
            if moved(unit.id) || unit.carrier().is_some_and(moved) {
                unit.marks.set(Marks::MOVED);
            }
        });
        Ok(())
    }

    fn cross(&mut self, cx: &mut Cx, leg: Leg) -> Flow {
        if is_hindered(cx.pos(), leg.player, leg.from, Anomaly::GravityRift) {
            let lost = swallowed(cx, leg.player, &self.ships, leg.from)?;
            let lost = self.strand(cx, lost, leg.from);
            lose_to_rift(cx, leg.player, &lost);
        }
        for peril in cx.pos().value(&leg, Vec::new()) {
            let ahead = self.ahead(leg.from);
            let fighters = self.before.iter().filter(|was| {
                was.in_space() && (was.system == self.leader.system || !ahead.contains(&was.system))
            });
            let fleet = [self.ships.clone(), pieces::ids(fighters)].concat();
            let caught = (peril.catches)(cx, &fleet, leg)?;
            let caught = self.strand(cx, caught, leg.from);
            if peril.is_fatal {
                pieces::destroy(cx, peril.rule, &caught);
            }
        }
        if !self.ships.is_empty() {
            announce(cx, leg);
        }
        Ok(())
    }

    /// The systems of the route that lie beyond one.
    fn ahead(&self, here: Hex) -> Vec<Hex> {
        let ahead = self.route.via().iter().rev().take_while(|&&hex| hex != here);
        ahead.copied().chain([self.destination]).collect()
    }

    /// Ends some ships' move in a system, and gives all that stay there. Fighters stay as far as
    /// the other ships have no room for them (TI3-C20). Cargo that was to be picked up further on
    /// stays where it was.
    fn strand(&mut self, cx: &mut Cx, mut lost: Vec<UnitId>, here: Hex) -> Vec<UnitId> {
        if lost.is_empty() {
            return lost;
        }
        let now = |id: UnitId| cx.units.get(id);
        let survivors = self.ships.iter().filter(|id| !lost.contains(id)).filter_map(|&id| now(id));
        let room = cargo::fighter_room(cx.pos(), survivors);
        let fighters = self
            .before
            .iter()
            .filter_map(|was| now(was.id))
            .filter(|unit| unit.in_space() && !lost.contains(&unit.id));
        let stranded = fighters.zip(0..).filter(|&(_, at)| at >= room).map(|(unit, _)| unit.id);
        lost.extend(stranded.collect::<Vec<_>>());
        let ahead = self.ahead(here);
        self.before.retain(|was| {
            let ship = cx.units.get(was.id).and_then(Unit::carrier).unwrap_or(was.id);
            let stays = was.system != self.leader.system
                && ahead.contains(&was.system)
                && lost.contains(&ship);
            if stays {
                cx.units.shift(was.id, was.system, was.berth);
                remove_one(&mut lost, &was.id);
            }
            !stays && !lost.contains(&was.id)
        });
        lost.iter().for_each(|&ship| cx.units.shift(ship, here, Berth::Space));
        self.ships.retain(|ship| !lost.contains(ship));
        lost
    }
}

/// Moves one player's ships from one system to the next outside an activation, as in a retreat.
/// Fighters that cannot fly alone do not roll for a rift. The caller enforces the limits afterwards.
pub fn displace(cx: &mut Cx, ships: &[UnitId], to: Hex) -> Flow {
    let Some(&first) = ships.iter().find_map(|&id| cx.units.get(id)) else { return Ok(()) };
    for rift in rifts(cx.pos(), &first, Route::default(), to) {
        let flies = |ship: &&Unit| unit_values(cx.pos(), ship.owner, ship.kind).movement > 0;
        let rolling = pieces::ids(ships.iter().filter_map(|&id| cx.units.get(id)).filter(flies));
        let lost = swallowed(cx, first.owner, &rolling, rift)?;
        lose_to_rift(cx, first.owner, &lost);
    }
    for leg in legs(&first, Route::default(), to) {
        for peril in cx.pos().value(&leg, Vec::new()) {
            let caught = (peril.catches)(cx, ships, leg)?;
            pieces::destroy(cx, peril.rule, &caught);
        }
        announce(cx, leg);
    }
    ships.iter().for_each(|&ship| cx.units.shift(ship, to, Berth::Space));
    meet(cx, first.owner, ships, to, true)
}
