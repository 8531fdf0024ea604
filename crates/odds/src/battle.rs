//! A battle without a game: two sides, laid out on a table of their own.

use custodian_engine::{Anomaly, Position, Ruleset, Tile, TileKind, UnitClass};
use custodian_rules::{fight, sheet, unit};
use custodian_table::{
    Berth, Effect, Hex, Holding, Phase, PlanetId, Player, PlayerId, Pools, Seat, Table, Unit,
};

use crate::notation::Terrain;
use crate::{Engagement, Fight, Forces, MOST_UNITS, Odds, OddsError, Order, Units};

const FIELD: Hex = Hex::new(0, -1);
const PLAYERS: [PlayerId; 2] = [PlayerId(0), PlayerId(1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Both sides' PDS fire first, and troops take no part.
    Space,
    /// The attacker's ships only bombard, and the defender's PDS stand on the planet.
    Ground,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    /// The attacker's, and then the defender's.
    pub sides: [Forces; 2],
    pub place: Place,
}

impl Battle {
    pub fn parse(
        rules: &Ruleset,
        attacker: &str,
        defender: &str,
        place: Place,
    ) -> Result<Self, OddsError> {
        Ok(Self {
            sides: [Forces::parse(rules, attacker)?, Forces::parse(rules, defender)?],
            place,
        })
    }

    pub fn odds(&self, rules: &Ruleset) -> Result<Odds, OddsError> {
        self.engaged(rules, |engagement| engagement.odds())
    }

    /// Lays it out, and asks something about it.
    pub fn engaged<T>(
        &self,
        rules: &Ruleset,
        ask: impl FnOnce(Engagement) -> Result<T, OddsError>,
    ) -> Result<T, OddsError> {
        let (table, fight) = self.lay_out(rules)?;
        let orders = self.sides.each_ref().map(|side| side.order.clone());
        ask(Engagement { orders, ..Engagement::new(Position { rules, table: &table }, fight) })
    }

    /// A table with nothing on it but this battle.
    pub fn lay_out(&self, rules: &Ruleset) -> Result<(Table, Fight), OddsError> {
        // Each side's PDS stand on a planet of its own, where the rules have a tile with two.
        let dealt = || {
            rules.tiles().filter(|tile| tile.kind == TileKind::Dealt && tile.wormholes.is_empty())
        };
        let with = |least: usize| dealt().find(|tile| tile.planets.len() >= least);
        let plain = with(2).or_else(|| with(1)).ok_or_else(|| lacking("system", "a planet"))?;
        let planets = [0, plain.planets.len() - 1].map(|at| plain.planets[at].id);
        let planet = (self.place == Place::Ground).then_some(planets[1]);
        let fight = Fight { attacker: PLAYERS[0], defender: PLAYERS[1], system: FIELD, planet };
        let mut table = Table {
            seats: vec![Seat::default()],
            round: 1,
            phase: Phase::Action,
            ..Table::default()
        };
        table.lay(FIELD, Some(self.terrain(rules)?.unwrap_or(plain).id));
        if self.sides[1].has_mine && !fight.lay_mine(rules, &mut table) {
            return Err(lacking("token", "mine"));
        }
        for (side, (owner, planet)) in self.sides.iter().zip(PLAYERS.into_iter().zip(planets)) {
            table.players.push(Player {
                race: side.race,
                pools: Pools([0, MOST_UNITS, 0]),
                ..Player::default()
            });
            table.put_holding(Holding {
                planet,
                owner,
                exhausted: false,
                gained_this_round: false,
            });
            equip(rules, &mut table, owner, side);
        }
        for (side, (player, own)) in self.sides.iter().zip(PLAYERS.into_iter().zip(planets)) {
            muster(rules, &mut table, fight, (player, own), side)?;
        }
        Ok((table, fight))
    }

    fn terrain<'r>(&self, rules: &'r Ruleset) -> Result<Option<&'r Tile>, OddsError> {
        let in_space = |at: usize| self.place == Place::Space && at == 1;
        for (_, side) in self.sides.iter().enumerate().filter(|&(at, _)| !in_space(at)) {
            if let Some(name) = side.terrain.map(Terrain::name).or(side.has_mine.then_some("mine"))
            {
                return Err(OddsError::Misplaced(name));
            }
        }
        let Some(terrain) = self.sides[1].terrain else { return Ok(None) };
        let tile = rules.tiles().find(|tile| match terrain {
            Terrain::Nebula => tile.anomaly == Some(Anomaly::Nebula),
            Terrain::IonStorm => tile.anomaly == Some(Anomaly::IonStorm),
            Terrain::Wormhole => tile.anomaly.is_none() && !tile.wormholes.is_empty(),
        });
        tile.map(Some).ok_or_else(|| lacking("system", terrain.name()))
    }
}

fn lacking(kind: &'static str, name: &str) -> OddsError {
    OddsError::Unknown { kind, name: name.into(), closest: None }
}

fn equip(rules: &Ruleset, table: &mut Table, player: PlayerId, side: &Forces) {
    let hired = side.units.iter().filter(|it| rules.unit(it.kind).class == UnitClass::Rover);
    let hired = hired.flat_map(|units| sheet::unit_cards(rules, units.kind)).map(|card| card.id);
    for card in side.technologies.iter().copied().chain(hired) {
        table[player].lose(card);
        table[player].gain(card);
    }
    for &card in &side.cards {
        let effect = Effect::new(card, fight::span(rules.card(card))).of(player);
        if !table.effects.contains(&effect) {
            table.effects.push(effect);
        }
    }
}

/// Leaders come last, and board the ship that would be lost last.
fn muster(
    rules: &Ruleset,
    table: &mut Table,
    fight: Fight,
    (player, own): (PlayerId, PlanetId),
    side: &Forces,
) -> Result<(), OddsError> {
    if side.size() > MOST_UNITS {
        return Err(OddsError::TooMany);
    }
    let is_leader = |units: &&Units| rules.unit(units.kind).class == UnitClass::Passenger;
    let in_order =
        side.units.iter().filter(|it| !is_leader(it)).chain(side.units.iter().filter(is_leader));
    for &Units { count, kind, wounds } in in_order.filter(|units| units.count > 0) {
        let pos = Position { rules, table };
        if kind == unit::FLAGSHIP && side.race.is_none() {
            return Err(OddsError::NoFaction);
        }
        if wounds > 0 && wounds > sheet::unit_values(pos, player, kind).sustains() {
            return Err(OddsError::TooDamaged(rules.unit(kind).name));
        }
        let berth = match (rules.unit(kind).class, fight.planet) {
            (UnitClass::Ship | UnitClass::Fighter, Some(_)) if player == fight.defender => continue,
            (UnitClass::Ship | UnitClass::Fighter, _) | (UnitClass::Rover, None) => Berth::Space,
            (UnitClass::Passenger, _) if kind == unit::ADMIRAL => {
                let last =
                    sheet::fleet(pos, player, FIELD).max_by_key(|ship| Order::rank(ship.kind));
                last.map_or(Berth::Planet(own), |ship| Berth::Aboard(ship.id))
            }
            (UnitClass::Structure, _) | (_, None) => Berth::Planet(own),
            (_, Some(planet)) => Berth::Planet(planet),
        };
        for _ in 0..count {
            let id = table.units.add(player, kind, FIELD, berth);
            (0..wounds).for_each(|_| table.units.get_mut(id).into_iter().for_each(Unit::wound));
        }
    }
    Ok(())
}
