//! The map as one player sizes it up: what is there to win, and what might be lost.

use custodian_engine::{Position, UnitClass};
pub use custodian_rules::sheet::count;
use custodian_rules::sheet::{self, Currency};
use custodian_rules::unit::{FIGHTER, GROUND_FORCE, PDS, SPACE_DOCK};
use custodian_table::{Berth, Hex, Holding, PlanetId, PlayerId, Unit, UnitType};

use super::chart::Chart;
use super::forces::{self, Force};
use super::{objectives, worth};

/// Without its home system a player scores nothing.
const HOME: f32 = 30.0;
/// Until this round every ground force is needed for settling, unless raiders are near.
const LAND_GRAB: i32 = 2;
/// How likely an opponent is to make an attack that would succeed.
const AGGRESSION: f32 = 0.35;

/// More room than this is never filled.
const LARGEST_HOLD: i32 = 10;

/// Whether a type of unit takes and holds planets.
pub fn is_troop(pos: Position, kind: UnitType) -> bool {
    pos.rules.unit(kind).class == UnitClass::Ground
}

#[derive(Clone, Copy)]
pub struct Ship {
    pub unit: Unit,
    pub force: Force,
    pub range: i32,
    /// Its free room, which fighters may be using.
    pub room: i32,
    /// The troops aboard.
    pub troops: i32,
    /// Whether it is built to carry, and not only to fight.
    pub is_transport: bool,
}

/// The most that one opponent could bring to a system.
#[derive(Clone, Copy, Default)]
pub struct Menace {
    pub fleet: Force,
    pub troops: i32,
}

/// A planet that could be taken.
#[derive(Clone, Copy)]
pub struct Prize {
    pub planet: PlanetId,
    pub worth: f32,
    pub garrison: Force,
    /// The invaders that its PDS can be expected to kill.
    pub flak: f32,
}

pub struct Survey<'a> {
    pub pos: Position<'a>,
    pub me: PlayerId,
    pub chart: Chart,
    /// Everyone's, fighters apart.
    pub ships: Vec<Ship>,
    /// One unit of each type, for each player.
    samples: Vec<Vec<(UnitType, Force)>>,
}

impl<'a> Survey<'a> {
    pub fn new(pos: Position<'a>, me: PlayerId) -> Self {
        let samples = |player: PlayerId| {
            let profile = forces::profile(pos, player);
            pos.rules.units().map(|it| (it.id, Force::of(pos, player, it.id, &profile))).collect()
        };
        let (chart, samples) = (Chart::new(pos, me), pos.player_ids().map(samples).collect());
        let mut survey = Self { pos, me, chart, ships: Vec::new(), samples };
        let ships = pos.units.iter().filter(|it| {
            matches!(pos.rules.unit(it.kind).class, UnitClass::Ship | UnitClass::Rover)
        });
        let ship = |unit: &Unit| Ship {
            unit: *unit,
            force: survey.sample(unit.owner, unit.kind).worn_as(unit),
            range: sheet::move_range(pos, unit),
            room: sheet::cargo_room(pos, unit).all().min(LARGEST_HOLD),
            troops: count(pos.units.aboard(unit.id).filter(|it| is_troop(pos, it.kind))),
            is_transport: sheet::unit_values(pos, unit.owner, unit.kind).capacity > 2,
        };
        survey.ships = ships.map(ship).collect();
        survey.stow_loose_troops();
        survey
    }

    /// Where cargo is pooled, each ground force in space is reckoned to the roomiest ship there.
    fn stow_loose_troops(&mut self) {
        for troop in self.pos.units.iter().filter(|it| it.in_space() && is_troop(self.pos, it.kind))
        {
            let fleet = self
                .ships
                .iter_mut()
                .filter(|it| (it.unit.owner, it.unit.system) == (troop.owner, troop.system));
            if let Some(ship) = fleet.max_by_key(|ship| ship.room).filter(|ship| ship.room > 0) {
                (ship.troops, ship.room) = (ship.troops + 1, ship.room - 1);
            }
        }
    }

    /// One of a player's units.
    pub fn sample(&self, player: PlayerId, kind: UnitType) -> Force {
        let mut samples = self.samples.get(player.index()).into_iter().flatten();
        samples.find(|(of, _)| *of == kind).map(|&(_, force)| force).unwrap_or_default()
    }

    pub fn own_ships(&self) -> impl Iterator<Item = &Ship> + Clone {
        self.ships.iter().filter(|ship| ship.unit.owner == self.me)
    }

    /// A player's units of one type in a system, cargo apart.
    pub fn present(&self, player: PlayerId, hex: Hex, kind: UnitType) -> i32 {
        let units = self.pos.units.at(hex).filter(|it| it.owner == player && it.kind == kind);
        count(
            units.filter(|it| it.planet().is_some() || it.in_space() && !is_troop(self.pos, kind)),
        )
    }

    pub fn fleet(&self, player: PlayerId, hex: Hex) -> Force {
        let ships = sheet::fleet(self.pos, player, hex);
        ships.map(|ship| self.sample(player, ship.kind).worn_as(ship)).sum()
    }

    pub fn hostile_fleet(&self, hex: Hex) -> Force {
        let enemy = sheet::enemy_fleet(self.pos, self.me, hex);
        enemy.map(|enemy| self.fleet(enemy, hex)).unwrap_or_default()
    }

    /// The hits that enemy PDS can be expected to score on ships that enter a system.
    pub fn cannon_fire(&self, hex: Hex) -> f32 {
        let gunners = sheet::opponents(self.pos, self.me).into_iter();
        let cannons = gunners.flat_map(|gunner| sheet::cannons_in_range(self.pos, gunner, hex));
        // A PDS that has hit points fires in every round of the approach to its planet.
        let shots = |pds: &Unit| match custodian_rules::battle::piece(self.pos, pds) {
            Some(_) if pds.system == hex => 5.0,
            _ => 1.0,
        };
        cannons.map(|pds| shots(pds) * self.sample(pds.owner, pds.kind).fire).sum()
    }

    /// Command counters are no protection, as they are gone by the next round.
    pub fn menace(&self, hex: Hex) -> Menace {
        let of = |enemy: PlayerId| {
            let raiders = self.ships.iter().filter(|ship| {
                ship.unit.owner == enemy
                    && (1..=ship.range).contains(&self.chart.distance(ship.unit.system, hex))
            });
            let raiders: Vec<&Ship> = raiders.collect();
            let mut menace = Menace::default();
            for group in raiders.chunk_by(|a, b| a.unit.system == b.unit.system) {
                let room: i32 = group.iter().map(|ship| ship.room).sum();
                let waiting = |kind| self.present(enemy, group[0].unit.system, kind).min(room);
                menace.troops +=
                    waiting(GROUND_FORCE) + group.iter().map(|it| it.troops).sum::<i32>();
                menace.fleet = menace.fleet
                    + group.iter().map(|ship| ship.force).sum()
                    + self.sample(enemy, FIGHTER).times(waiting(FIGHTER) as f32);
            }
            (menace, menace.fleet.worth + 2.0 * menace.troops as f32)
        };
        let menaces = sheet::opponents(self.pos, self.me).into_iter().map(of);
        worth::best(menaces).map(|(menace, _)| menace).unwrap_or_default()
    }

    /// A planet with what is built on it.
    fn property(&self, planet: PlanetId) -> f32 {
        let built = self.pos.units.on(planet).filter(|it| [PDS, SPACE_DOCK].contains(&it.kind));
        let buildings: f32 = built.map(|unit| worth::price(self.pos, unit.kind)).sum();
        worth::planet(self.pos, planet) + buildings
    }

    fn own_planets(&self, hex: Hex) -> impl Iterator<Item = PlanetId> {
        self.pos.planets_in(hex).filter(|&planet| self.pos.owner(planet) == Some(self.me))
    }

    /// What the player would lose with the planets of a system.
    pub fn stake(&self, hex: Hex) -> f32 {
        let held: f32 = self.own_planets(hex).map(|planet| self.property(planet)).sum();
        match hex {
            _ if held == 0.0 => 0.0,
            Hex::CENTRE => held + self.glory(hex),
            _ if self.pos[self.me].home == Some(hex) => held + HOME,
            _ => held,
        }
    }

    /// What a stronghold in a system does for objectives, or would do.
    pub fn glory(&self, hex: Hex) -> f32 {
        let (pos, me) = (self.pos, self.me);
        let holding = |held: bool| {
            objectives::gain_if(pos, me, |table| {
                for planet in pos.planets_in(hex) {
                    table.holdings.retain(|holding| holding.planet != planet);
                    if held {
                        let (exhausted, gained_this_round) = (true, false);
                        table.put_holding(Holding {
                            planet,
                            owner: me,
                            exhausted,
                            gained_this_round,
                        });
                    }
                    if held && hex == Hex::CENTRE && self.present(me, hex, SPACE_DOCK) == 0 {
                        table.units.add(me, SPACE_DOCK, hex, Berth::Planet(planet));
                    }
                }
            })
        };
        (holding(true) - holding(false)).max(0.0)
    }

    /// What one more unit in a system would do for objectives.
    pub fn glory_of(&self, kind: UnitType, hex: Hex, berth: Berth) -> f32 {
        objectives::gain_if(self.pos, self.me, |table| {
            table.units.add(self.me, kind, hex, berth);
        })
    }

    /// The loss to be expected in a system that has this fleet and so many ground forces.
    pub fn exposure(&self, menace: Menace, stake: f32, fleet: Force, troops: i32) -> f32 {
        let trooper = self.sample(self.me, GROUND_FORCE);
        let breach = menace.fleet.chance_against(fleet);
        let falls =
            trooper.times(menace.troops as f32).chance_against(trooper.times(troops as f32));
        AGGRESSION * breach * breach * (0.6 * fleet.worth + stake * falls)
    }

    /// The troops on one of the player's planets that it can do without.
    pub fn spare_troops(&self, planet: PlanetId, menace: Menace) -> i32 {
        let (pos, me) = (self.pos, self.me);
        let there =
            count(pos.units.on(planet).filter(|it| it.owner == me && is_troop(pos, it.kind)));
        let Some(hex) = pos.system_of(planet).filter(|_| there > 0) else { return 0 };
        let is_home = pos[me].home == Some(hex);
        let has_dock = sheet::stationed(pos, me, planet, SPACE_DOCK).next().is_some();
        let guard = match menace.troops {
            _ if hex == Hex::CENTRE => {
                let wanted = self.glory_of(GROUND_FORCE, hex, Berth::Planet(planet)) > 0.0;
                if wanted { there } else { 2 + menace.troops / 2 }
            }
            0 => i32::from(pos.round > LAND_GRAB),
            raiders if is_home || has_dock => 1 + raiders / 2,
            _ => 1,
        };
        (there - guard).max(0)
    }

    pub fn spare_troops_in(&self, hex: Hex, menace: Menace) -> i32 {
        self.own_planets(hex).map(|planet| self.spare_troops(planet, menace)).sum()
    }

    /// The planets of a system that the player may invade, with `glory` shared among them.
    pub fn prizes(&self, hex: Hex, glory: f32) -> Vec<Prize> {
        let (pos, me) = (self.pos, self.me);
        let toll = (hex == Hex::CENTRE).then(|| sheet::custodians_toll(pos, me)).flatten();
        let can_lift =
            toll.is_some_and(|toll| sheet::available(pos, me, Currency::Influence) >= toll);
        let glory = glory + if can_lift { worth::POINT } else { 0.0 };
        let open = pos.planets_in(hex).filter(|&planet| {
            pos.owner(planet) != Some(me)
                && (can_lift || sheet::check_landing(pos, me, planet, true).is_ok())
        });
        let planets = count(pos.planets_in(hex)).max(1) as f32;
        let homeland = match pos.native(hex) {
            Some(native) if native == me => 2.0 * HOME,
            // It keeps a rival from scoring.
            Some(native) => 2.0 * pos[native].score() as f32,
            None => 0.0,
        };
        let bonus = (glory + homeland) / planets;
        let prize = |planet: PlanetId| {
            let force = |unit: &Unit| self.sample(unit.owner, unit.kind).worn_as(unit);
            let natives =
                self.sample(me, GROUND_FORCE).times(sheet::resistance(pos, planet) as f32);
            let garrison = natives + sheet::defenders(pos, me, planet).map(force).sum();
            let flak = sheet::garrison(pos, planet, PDS).map(force).sum::<Force>().fire;
            Prize { planet, worth: self.property(planet) + bonus, garrison, flak }
        };
        open.map(prize).collect()
    }
}
