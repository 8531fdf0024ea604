//! A small position for the steward to play from.

use std::sync::Arc;

use custodian_bots::Bot;
use custodian_engine::{Machine, Position, Ruleset};
use custodian_rules::{bare_table, choose, compile};
use custodian_table::{Berth, CardId, Hex, Holding, Phase, PlanetId, PlayerId, Table, UnitType};

/// Sol, whose home is Jord.
pub const ME: PlayerId = PlayerId(0);
pub const RIVAL: PlayerId = PlayerId(1);
pub const HOME: Hex = Hex::new(0, -3);
/// The next two systems on the way from home to the centre.
pub const NEAR: Hex = Hex::new(0, -2);
pub const FAR: Hex = Hex::new(0, -1);

#[derive(Clone)]
pub struct Scene {
    pub rules: Arc<Ruleset>,
    pub table: Table,
}

impl Scene {
    /// Three players in the action phase of round 3, with no units and all their planets exhausted.
    pub fn new() -> Self {
        Self::with(&[])
    }

    /// The same, with some options.
    pub fn with(options: &[&str]) -> Self {
        let choice = choose("ti3", options, &[]).unwrap();
        let rules = compile(&choice).unwrap();
        let race = |name| rules.races().find(|race| race.name == name).unwrap().id;
        let mut table = bare_table(&rules, choice, &["Sol", "Letnev", "N'orr"].map(race)).unwrap();
        (table.round, table.phase) = (3, Phase::Action);
        table.holdings.iter_mut().for_each(|holding| holding.exhausted = true);
        Self { rules: Arc::new(rules), table }
    }

    pub fn pos(&self) -> Position<'_> {
        Position { rules: &self.rules, table: &self.table }
    }

    pub fn planet(&self, name: &str) -> PlanetId {
        self.rules.planets().find(|planet| planet.name == name).unwrap().id
    }

    pub fn card(&self, name: &str) -> CardId {
        self.rules.cards().find(|card| card.name == name).unwrap().id
    }

    /// Lays the tile of a planet.
    pub fn lay(&mut self, name: &str, hex: Hex) {
        self.table.lay(hex, self.rules.tile_of(self.planet(name)));
    }

    /// Gives a player a planet, ready.
    pub fn own(&mut self, owner: PlayerId, name: &str) {
        let planet = self.planet(name);
        self.table.put_holding(Holding {
            planet,
            owner,
            exhausted: false,
            gained_this_round: false,
        });
    }

    pub fn owner(&self, name: &str) -> Option<PlayerId> {
        self.table.owner(self.planet(name))
    }

    pub fn ships(&mut self, owner: PlayerId, count: usize, kind: UnitType, hex: Hex) {
        for _ in 0..count {
            self.table.units.add(owner, kind, hex, Berth::Space);
        }
    }

    pub fn garrison(&mut self, owner: PlayerId, count: usize, kind: UnitType, name: &str) {
        let planet = self.planet(name);
        let hex = self.pos().system_of(planet).unwrap();
        for _ in 0..count {
            self.table.units.add(owner, kind, hex, Berth::Planet(planet));
        }
    }

    /// How many units of a type the steward has in a system.
    pub fn mine(&self, kind: UnitType, hex: Hex) -> usize {
        self.table.units.of(ME).filter(|unit| unit.kind == kind && unit.system == hex).count()
    }

    fn draw(&mut self, name: &str) -> CardId {
        let card = self.rules.card(self.card(name));
        assert!(self.table.pile_mut(card.deck).take(card.id));
        card.id
    }

    pub fn deal(&mut self, player: PlayerId, name: &str) {
        let card = self.draw(name);
        self.table[player].add_to_hand(self.rules.card(card).deck, card);
    }

    pub fn reveal(&mut self, name: &str) {
        let card = self.draw(name);
        self.table.in_play.push(card);
    }

    pub fn put_on_top(&mut self, name: &str) {
        let card = self.draw(name);
        self.table.pile_mut(self.rules.card(card).deck).top.insert(0, card);
    }

    /// Stewards play a sequence through, and the log is returned.
    pub fn play(&mut self, name: &str, actor: PlayerId) -> String {
        let (sequence, _) = self.rules.sequences().find(|(it, _)| it.name == name).unwrap();
        self.table.frames.push(sequence.by(actor));
        let mut machine = Machine::new(self.rules.clone(), self.table.clone());
        let log = machine.run(&mut Bot::Steward).unwrap();
        self.table = machine.table().clone();
        let public = log.iter().filter(|line| line.only_for.is_none());
        public.map(|line| self.pos().text(&line.message) + "\n").collect()
    }

    pub fn turn(&mut self) -> String {
        self.play("turn", ME)
    }
}
