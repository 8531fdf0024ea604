//! Every name by which a thing may be called.

use custodian_engine::{Honours, Position, Tile};
use custodian_table::{
    Arg, Berth, Callsign, Hex, Item, Order, PlanetId, PlayerId, Route, Unit, UnitType, Zone, msg,
};

/// One way to call something.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    /// A loose name gives way to a thing that bears it exactly: "Lodor" is the planet before it is
    /// the planet's system.
    pub loose: bool,
}

pub fn exact(text: impl Into<String>) -> Name {
    Name { text: text.into(), loose: false }
}

fn loose(text: impl Into<String>) -> Name {
    Name { text: text.into(), loose: true }
}

/// An item's names, the one that is best to write first.
pub fn of(pos: Position, item: Item) -> Vec<Name> {
    let rules = pos.rules;
    let own = || exact(pos.name(item));
    match item {
        Item::Word(_) => Vec::new(),
        Item::Number(_) => vec![own()],
        Item::Player(player) => of_player(pos, player),
        Item::Race(race) => {
            [own()].into_iter().chain(rules.race(race).map(|race| exact(race.title))).collect()
        }
        Item::Card(card) => vec![own(), exact(custodian_rulebook::id(rules, &card.into()))],
        Item::Tile(tile) => {
            rules.tile(tile).map(|tile| of_loose_tile(pos, tile)).unwrap_or_default()
        }
        Item::System(hex) => of_system(pos, hex),
        Item::Planet(planet) => of_planet(pos, planet),
        Item::Pool(_) => {
            let name = pos.name(item);
            let pool = name.split(' ').next().unwrap_or_default();
            let others = ["pool", "supply", "counters", "tokens"]
                .map(|noun| exact(format!("{pool} {noun}")));
            [exact(pool)].into_iter().chain(others).collect()
        }
        Item::Route(route) => of_route(pos, route),
        Item::UnitType(kind) => of_kind(pos, kind),
        Item::Landing(kind, planet) => {
            let kinds = of_kind(pos, kind);
            let mut names = joined(&kinds, &joined(&[exact("on")], &of_planet(pos, planet)));
            names.extend(kinds.into_iter().map(|name| loose(name.text)));
            names
        }
        Item::Unit(id) => pos.units.get(id).map(|unit| of_unit(pos, unit)).unwrap_or_default(),
        Item::Damage(id) => joined(&[exact("damage"), exact("damage to")], &of(pos, id.into())),
        Item::Callsign(unit) => {
            joined(&[exact(""), exact(pos.name(unit.owner.into()))], &called(pos, unit))
        }
        Item::Order(order) => of_order(pos, order),
    }
}

/// "cruiser 2", or just "cruiser" where there is no other.
fn called(pos: Position, unit: Callsign) -> Vec<Name> {
    vec![exact(pos.text(&unit.label())), loose(pos.name(unit.kind.into()))]
}

/// "cruiser 2 to D1", "cruiser 2 retreats to Lodor", "dreadnought 1 Heavy at fighter 3" and
/// "ground force [from carrier 1] [on Lodor]". A ship with one class of cannon need not name it.
fn of_order(pos: Position, order: Order) -> Vec<Name> {
    let unit = called(pos, order.unit());
    let parts = match order {
        Order::Move(_, Zone::Neutral) => vec![unit, vec![exact("to zone 0"), exact("to 0")]],
        Order::Move(_, zone) => vec![unit, vec![exact("to")], vec![exact(zone.name())]],
        Order::Retreat(_, hex) => {
            vec![unit, vec![exact("retreats to"), loose("to")], of_system(pos, hex)]
        }
        Order::Fire { cannon, target, again, .. } => {
            let at = vec![exact(if again { "again at" } else { "at" })];
            vec![unit, vec![exact(cannon.name()), loose("")], at, of(pos, target.into())]
        }
        Order::Aim(_, target) => vec![unit, vec![exact("at")], called(pos, target)],
        Order::Land(_, kind, planet) => {
            let optional = |word: &str, names: &[Name]| {
                [joined(&[exact(word)], names), vec![loose("")]].concat()
            };
            vec![
                of_kind(pos, kind),
                optional("from", &unit),
                optional("on", &of_planet(pos, planet)),
            ]
        }
    };
    parts.iter().fold(vec![exact("")], |names, part| joined(&names, part))
}

/// Each of the first names followed by each of the second.
fn joined(first: &[Name], second: &[Name]) -> Vec<Name> {
    let join = |a: &Name, b: &Name| Name {
        text: format!("{} {}", a.text, b.text).trim().into(),
        loose: a.loose || b.loose,
    };
    second.iter().flat_map(|b| first.iter().map(move |a| join(a, b))).collect()
}

fn of_player(pos: Position, player: PlayerId) -> Vec<Name> {
    let mut names = vec![exact(pos.name(player.into()))];
    if let Some(sheet) = pos.players.get(player.index()) {
        names.extend(pos.race(player).map(|race| exact(race.title)));
        names.push(exact(format!("seat {}", sheet.seat.index() + 1)));
        names.extend(pos.seats.get(sheet.seat.index()).map(|seat| loose(&seat.name)));
    }
    names
}

/// "Mecatol Rex" is also "Mecatol".
fn of_planet(pos: Position, planet: PlanetId) -> Vec<Name> {
    let name = pos.rules.planet(planet).name;
    [exact(name)].into_iter().chain(name.split_once(' ').map(|(first, _)| loose(first))).collect()
}

fn of_tile(pos: Position, tile: &Tile) -> Vec<Name> {
    let planets = tile.planets.iter().flat_map(|planet| of_planet(pos, planet.id));
    let mut names: Vec<Name> = planets.map(|name| loose(name.text)).collect();
    let name = tile.name();
    if tile.planets.is_empty() {
        let short = name.split_once(' ').filter(|_| tile.title.is_none());
        let short = short.map(|(first, _)| loose(first));
        names.extend([exact(name)].into_iter().chain(short));
    } else {
        names.push(loose(name));
    }
    let race = pos.rules.races().find(|race| race.home == tile.id);
    names.extend(race.map(|race| exact(format!("{} home", race.name))));
    names
}

/// Of numbered tiles that look alike, the first goes by its name too.
fn of_loose_tile(pos: Position, tile: &Tile) -> Vec<Name> {
    let is_twin = |other: &Tile| other.id < tile.id && other.name() == tile.name();
    let mut names = of_tile(pos, tile);
    if let Some(number) = tile.number {
        names.retain(|_| !tile.planets.is_empty() || !pos.rules.tiles().any(is_twin));
        names.push(exact(format!("tile {number}")));
    }
    names
}

fn of_system(pos: Position, hex: Hex) -> Vec<Name> {
    let tile = pos.tile(hex).map(|tile| of_tile(pos, tile)).unwrap_or_default();
    let mut names = tile.clone();
    names.extend(tile.iter().map(|name| exact(format!("{} system", name.text))));
    if pos.planets_in(hex).next().is_none() {
        names.insert(0, exact(hex.address()));
        names.push(exact(pos.name(hex.into())));
    } else {
        names.push(exact(hex.address()));
    }
    names
}

fn of_route(pos: Position, route: Route) -> Vec<Name> {
    let Some((&first, rest)) = route.via().split_first() else {
        return vec![exact("directly"), exact("direct")];
    };
    // Only planets and places, or a long route would have a great many names.
    let stop = |hex: Hex| -> Vec<Name> {
        let planets = pos.planets_in(hex).map(|planet| pos.name(planet.into()));
        planets.chain([hex.address()]).map(exact).collect()
    };
    let start = joined(&[exact("via")], &stop(first));
    let mut names =
        rest.iter().fold(start, |names, &hex| joined(&joined(&names, &[exact("and")]), &stop(hex)));
    names.push(exact(pos.name(route.into())));
    names
}

/// "space dock" is also "dock".
fn of_kind(pos: Position, kind: UnitType) -> Vec<Name> {
    let name = pos.rules.unit(kind).name;
    [exact(name)].into_iter().chain(name.split_once(' ').map(|(_, noun)| loose(noun))).collect()
}

/// "[Sol] [damaged | Attacker I] carrier [with 2 ground forces] [in Jord]". Whatever is left out, the unit
/// that is undamaged and empty is meant first.
fn of_unit(pos: Position, unit: &Unit) -> Vec<Name> {
    let health = match unit.wounds() {
        0 => [exact(""), exact("undamaged")],
        1 => [exact("damaged"), loose("")],
        _ => [exact("twice damaged"), loose("")],
    };
    let mut bare = joined(&health, &of_kind(pos, unit.kind));
    if unit.state.record > 0 {
        bare.iter_mut().for_each(|name| name.loose = true);
        let honours = pos.value(&Honours { player: unit.owner, unit: *unit }, Vec::new());
        let honours: Vec<_> = honours.iter().map(|it| pos.text(it)).collect();
        bare.splice(..0, joined(&[exact(honours.join(" and "))], &of_kind(pos, unit.kind)));
    }
    if unit.state.number > 0 {
        bare.insert(0, exact(pos.text(&unit.callsign().label())));
    }
    let cargo: Vec<UnitType> = pos.units.aboard(unit.id).map(|cargo| cargo.kind).collect();
    let laden = if cargo.is_empty() {
        [bare.clone(), joined(&[exact("empty")], &bare)].concat()
    } else {
        joined(&bare, &[loose(""), exact(pos.text(&msg!("with {}", Arg::units(cargo))))])
    };
    let system = of_system(pos, unit.system);
    let mut places = vec![exact("")];
    if let Berth::Planet(planet) = unit.berth {
        places.extend(joined(&[exact("on"), exact("from")], &of_planet(pos, planet)));
        places.extend(joined(&[loose("in"), loose("from")], &system));
    } else {
        let system: Vec<Name> = system.into_iter().map(|name| exact(name.text)).collect();
        places.extend(joined(&[exact("in"), exact("from")], &system));
    }
    let placed = joined(&laden, &places);
    let owned = joined(&[exact(pos.name(unit.owner.into()))], &placed);
    [placed, owned].concat()
}
