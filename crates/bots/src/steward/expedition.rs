//! Which ships to send to a system, and what that is worth.
//!
//! One sum covers settling, attacking, reinforcing and advancing: the planets and the battle to be
//! won there, the change in danger at both ends, and how much nearer the ships come to later work.

use custodian_engine::Position;
use custodian_rules::sheet::{self, Approach};
use custodian_rules::unit::{DREADNOUGHT, FIGHTER, GROUND_FORCE};
use custodian_table::{Answer, Berth, Hex, Prompt, UnitId};

use super::cargo::invasion;
use super::forces::{AHEAD, Force};
use super::survey::{Menace, Prize, Ship, Survey, count, is_troop};
use super::worth::best;

/// How much less a thing draws ships for each system that it is further away.
const FADING: f32 = 0.6;
/// A ship that adds nothing stays, and remains free to move.
const EFFORT: f32 = 0.1;
/// A transport that is not needed for one landing can make another.
const TRANSPORT_IN_USE: f32 = 1.5;
/// A fleet that is destroyed is also a threat removed, and its system is opened.
const COMMAND_OF_SPACE: f32 = 1.4;
const OPEN_LANE: f32 = 6.0;
/// Losing a trade agreement.
const BROKEN_AGREEMENT: f32 = 2.5;
/// The least exact chance with which a fleet that looked good enough does sail.
const SOUND: f32 = 0.6;
/// Far below any real loss, for a fleet that must not sail.
const FOLLY: f32 = -1000.0;

pub struct Expedition {
    pub ships: Vec<UnitId>,
    pub worth: f32,
}

/// A system as it is before anything moves.
#[derive(Clone, Copy)]
struct Site {
    hex: Hex,
    menace: Menace,
    stake: f32,
    fleet: Force,
    fighters: i32,
    troops: i32,
    spare_troops: i32,
    /// How strongly it draws loaded transports, empty ones and warships.
    plunder: f32,
    recruits: f32,
    strife: f32,
}

pub struct Planner<'a> {
    survey: &'a Survey<'a>,
    sites: Vec<Site>,
}

/// The system that ships are sent to.
struct Goal {
    site: Site,
    prizes: Vec<Prize>,
    enemy: Force,
    cannon_fire: f32,
    is_partners: bool,
    /// How many more ships fit.
    berths: i32,
}

/// A ship that can come, with how much nearer that brings it to later work.
#[derive(Clone, Copy)]
struct Volunteer<'a> {
    ship: &'a Ship,
    origin: &'a Site,
    headway: f32,
}

impl<'a> Planner<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        let (pos, me) = (survey.pos, survey.me);
        let trooper = survey.sample(me, GROUND_FORCE);
        let strongest = best(pos.hexes().map(|hex| survey.fleet(me, hex)).map(|it| (it, it.worth)));
        let armada = strongest.map(|(fleet, _)| fleet).unwrap_or_default();
        let site = |hex: Hex| {
            let (menace, stake, fleet) =
                (survey.menace(hex), survey.stake(hex), survey.fleet(me, hex));
            let (troops, spare_troops) =
                (survey.present(me, hex, GROUND_FORCE), survey.spare_troops_in(hex, menace));
            let is_centre = hex == Hex::CENTRE;
            let prizes = survey.prizes(hex, if is_centre { survey.glory(hex) } else { 0.0 });
            let enemy = survey.hostile_fleet(hex);
            let odds =
                if enemy.is_empty() { 1.0 } else { 0.15 + 0.5 * armada.chance_against(enemy) };
            let plunder = odds * invasion(&prizes, trooper, 4).1;
            let parade =
                if is_centre { survey.glory_of(DREADNOUGHT, hex, Berth::Space) } else { 0.0 };
            let contested = !enemy.is_empty() || !menace.fleet.is_empty();
            let strife = if contested { plunder + odds * enemy.worth } else { 0.0 }
                + 6.0 * parade
                + 0.1 * stake.min(menace.fleet.worth);
            let (recruits, fighters) =
                (4.0 * spare_troops.min(5) as f32, survey.present(me, hex, FIGHTER));
            Site {
                hex,
                menace,
                stake,
                fleet,
                fighters,
                troops,
                spare_troops,
                plunder,
                recruits,
                strife,
            }
        };
        Self { survey, sites: pos.hexes().map(site).collect() }
    }

    fn site(&self, hex: Hex) -> Option<&Site> {
        self.sites.iter().find(|site| site.hex == hex)
    }

    /// Starts with every ship in reach, and leaves behind one at a time while that is better.
    ///
    /// That takes too many trials for exact odds. So those of the whole party correct the rough
    /// measure of the enemy, and those of the ships that are left decide.
    pub fn expedition(&self, hex: Hex) -> Option<Expedition> {
        let mut party = self.volunteers(hex);
        if party.is_empty() {
            return None;
        }
        let mut goal = self.goal(hex)?;
        if let Some(chance) = self.exact_chance(&goal, &party) {
            goal.enemy = self.strength(&goal, &party).rival_at(chance, goal.enemy);
        }
        let mut worth = self.rate(&goal, &party);
        loop {
            let without = |at: usize| {
                let rest = [&party[..at], &party[at + 1..]].concat();
                (at, self.rate(&goal, &rest))
            };
            let arriving = count(party.iter().filter(|it| it.origin.hex != hex));
            match best((0..party.len()).map(without)) {
                Some((at, better)) if better >= worth || arriving > goal.berths => {
                    party.remove(at);
                    worth = better;
                }
                _ => break,
            }
        }
        let ships = party.iter().map(|volunteer| volunteer.ship.unit.id).collect();
        let is_sound = worth > 0.0 && self.exact_chance(&goal, &party).is_none_or(|it| it >= SOUND);
        is_sound.then_some(Expedition { ships, worth })
    }

    /// The chance that some ships win the battle there, with their fighters, if there is one and
    /// it can be calculated.
    fn exact_chance(&self, goal: &Goal, party: &[Volunteer]) -> Option<f32> {
        let Survey { pos, me, .. } = *self.survey;
        let ships: Vec<UnitId> = party.iter().map(|it| it.ship.unit.id).collect();
        let hex = Some(goal.site.hex).filter(|_| !goal.enemy.is_empty())?;
        let attack =
            custodian_odds::attack(pos, me, &custodian_odds::loaded(pos, &ships, hex), hex, None);
        attack.ok().map(|attack| attack.space.attacker_wins as f32)
    }

    /// The same ships and fighters by the rough measure, after the cannons.
    fn strength(&self, goal: &Goal, party: &[Volunteer]) -> Force {
        let Survey { pos, me, .. } = *self.survey;
        let ships: Vec<UnitId> = party
            .iter()
            .filter(|it| it.origin.hex != goal.site.hex)
            .map(|it| it.ship.unit.id)
            .collect();
        let all = custodian_odds::loaded(pos, &ships, goal.site.hex);
        let flying =
            all.iter().filter_map(|&id| pos.units.get(id)).filter(|it| !is_troop(pos, it.kind));
        let fleet: Force = flying.map(|it| self.survey.sample(me, it.kind).worn_as(it)).sum();
        (fleet + goal.site.fleet).after(goal.cannon_fire)
    }

    fn goal(&self, hex: Hex) -> Option<Goal> {
        let Survey { pos, me, .. } = *self.survey;
        let is_foreign = pos.planets_in(hex).any(|planet| pos.owner(planet) != Some(me));
        let glory = if is_foreign { self.survey.glory(hex) } else { 0.0 };
        let owners = pos.planets_in(hex).filter_map(|planet| pos.owner(planet));
        let mut victims = owners.chain(sheet::enemy_fleet(pos, me, hex));
        Some(Goal {
            site: *self.site(hex)?,
            prizes: self.survey.prizes(hex, glory),
            enemy: self.survey.hostile_fleet(hex),
            cannon_fire: self.survey.cannon_fire(hex),
            is_partners: victims.any(|victim| pos.partners(me).any(|partner| partner == victim)),
            berths: sheet::headroom(pos, me, hex).ships.map_or(i32::MAX, |room| room.max(0)),
        })
    }

    /// Grouped by origin, as all units are. One that is there already may ferry troops.
    fn volunteers(&self, hex: Hex) -> Vec<Volunteer<'_>> {
        let Survey { pos, me, ref chart, .. } = *self.survey;
        let mut approach = None;
        let able = self.survey.own_ships().filter(|ship| match ship.unit.system {
            origin if origin == hex => ship.room > 0 && ship.unit.in_space(),
            origin if sheet::pins(pos, me, origin) || chart.distance(origin, hex) > ship.range => {
                false
            }
            origin if origin.touches(hex) && pos.anomaly(origin).or(pos.anomaly(hex)).is_none() => {
                true
            }
            _ => {
                let approach = approach.get_or_insert_with(|| Approach::new(pos, me, hex));
                sheet::routes(pos, &ship.unit, approach).is_ok()
            }
        });
        able.filter_map(|ship| self.volunteer(ship, hex)).collect()
    }

    fn volunteer<'s>(&'s self, ship: &'s Ship, hex: Hex) -> Option<Volunteer<'s>> {
        let origin = self.site(ship.unit.system)?;
        let (lure, weight): (fn(&Site) -> f32, f32) = match ship.troops + origin.spare_troops {
            _ if !ship.is_transport => (|site| site.strife, 0.14 * ship.force.worth),
            0 => (|site| site.recruits, 0.5),
            _ => (|site| site.plunder, 0.7),
        };
        let pull = |from: Hex| {
            let faded = |site: &Site| {
                let distance = self.survey.chart.distance(from, site.hex).min(8);
                // Nothing is won by standing in a system that the ships could not take.
                let distance = if distance == 0 && site.stake == 0.0 { 2 } else { distance };
                (0..distance).fold(lure(site), |pull, _| pull * FADING)
            };
            self.sites.iter().filter(|site| lure(site) > 0.0).map(faded).fold(0.0, f32::max)
        };
        Some(Volunteer { ship, origin, headway: weight * (pull(hex) - pull(origin.hex)) })
    }

    fn rate(&self, goal: &Goal, party: &[Volunteer]) -> f32 {
        let (survey, site) = (self.survey, &goal.site);
        let (trooper, fighter) =
            (survey.sample(survey.me, GROUND_FORCE), survey.sample(survey.me, FIGHTER));
        let called_for: i32 = goal.prizes.iter().map(|prize| prize.takes(trooper)).sum();
        let (mut fleet, mut troops, mut worth) = (site.fleet, 0, 0.0);
        for group in party.chunk_by(|a, b| a.origin.hex == b.origin.hex) {
            let origin = group[0].origin;
            let room: i32 = group.iter().map(|it| it.ship.room).sum();
            troops += group.iter().map(|it| it.ship.troops).sum::<i32>();
            let needed = origin.spare_troops.min(room).min((called_for - troops).max(0));
            if origin.hex == site.hex {
                troops += needed;
                continue;
            }
            let holds: i32 =
                group.iter().filter(|it| it.ship.is_transport).map(|it| it.ship.room).sum();
            let fighters = origin.fighters.min(holds).min(room - needed);
            let loaded = origin.spare_troops.min(room - fighters);
            let leaving = group.iter().map(|it| it.ship.force).sum::<Force>()
                + fighter.times(fighters as f32);
            let staying = origin.fleet + leaving.times(-1.0);
            worth += survey.exposure(origin.menace, origin.stake, origin.fleet, origin.troops)
                - survey.exposure(origin.menace, origin.stake, staying, origin.troops - loaded);
            (fleet, troops) = (fleet + leaving, troops + loaded);
        }
        let survivors = fleet.after(goal.cannon_fire);
        let chance = survivors.chance_against(goal.enemy) * survivors.hull.min(1.0);
        if chance < AHEAD {
            return if party.is_empty() { 0.0 } else { FOLLY * (1.0 - chance) };
        }
        let (_, conquest) = invasion(&goal.prizes, trooper, troops);
        let spoils = if goal.enemy.is_empty() {
            0.0
        } else {
            COMMAND_OF_SPACE * goal.enemy.worth + OPEN_LANE
        };
        let battle = chance * spoils - survivors.losses_against(goal.enemy);
        let is_war = conquest > 0.0 || !goal.enemy.is_empty();
        let garrison = site.troops + if site.stake + conquest > 0.0 { troops } else { 0 };
        let danger = survey.exposure(site.menace, site.stake + conquest, fleet, garrison)
            - survey.exposure(site.menace, site.stake, site.fleet, site.troops);
        // Ships that wait above an enemy's planets only invite an attack.
        let is_trespass = !is_war && goal.prizes.iter().any(|prize| !prize.garrison.is_empty());
        let headway = party.iter().map(|it| match it.ship.is_transport && conquest > 0.0 {
            true => -TRANSPORT_IN_USE,
            false if is_trespass => it.headway.min(0.0) - EFFORT,
            false => it.headway - EFFORT,
        });
        worth + chance * conquest + battle - danger + headway.sum::<f32>()
            - 1.5 * goal.cannon_fire
            - if goal.is_partners && is_war { BROKEN_AGREEMENT } else { 0.0 }
    }
}

pub fn move_ships(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let [hex] = sheet::active_systems(pos)[..] else { return None };
    let survey = Survey::new(pos, prompt.player);
    let ships = Planner::new(&survey).expedition(hex).map(|it| it.ships).unwrap_or_default();
    let stacks = pos.units.stacks(survey.own_ships().map(|ship| &ship.unit));
    Some(prompt.fill(stacks.iter().map(|stack| {
        (stack.top.id.into(), count(stack.ids.iter().filter(|id| ships.contains(id))))
    })))
}
