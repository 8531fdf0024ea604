//! What can be read off a position about a fight, for working out its odds.
//!
//! Every number here comes from the functions that the fight itself uses.

use custodian_table::{Table, Token};

use crate::common::combat::bombardment::{bombers, check_bombard};
pub use crate::common::combat::dice::armament;
pub use crate::common::combat::hits::is_soft_target;
use crate::common::combat::{
    CombatEffect, Fought, Salvo, Side, Volley, WholeCombat, cannons, dice,
};
pub use crate::common::combat::{Procedure, Reaction};
use crate::common::prelude::*;
use crate::common::{cargo, landing, tactical_action};
use crate::ti3::options::exploration::space_mines::{self, SPACE_MINE};
use crate::ti4::warfare::{self, dice::Shots, space_cannon};

/// A space battle, or the invasion of one planet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub attacker: PlayerId,
    pub defender: PlayerId,
    pub system: Hex,
    pub planet: Option<PlanetId>,
}

/// The dice that one player rolls outside the rounds, with every modifier in what they need.
#[derive(Clone, Debug)]
pub struct Fusillade {
    pub side: Side,
    pub victim: PlayerId,
    pub salvos: Vec<Salvo>,
}

/// The windows in which an ability could change a fight.
const WINDOWS: [Window; 10] = [
    wreck::UNITS_DESTROYED,
    window::BEFORE_BATTLE,
    window::BEFORE_INVASION,
    warfare::COMBAT_BEGINS,
    window::BEFORE_ROUND,
    window::DICE_ROLLED,
    window::BEFORE_CASUALTIES,
    window::SHIP_DAMAGED,
    window::AFTER_ROUND,
    window::INVADED,
];

impl Fight {
    /// The attacker's, and then the defender's.
    pub fn sides(self) -> [Side; 2] {
        let Self { attacker, defender, system, planet } = self;
        [(attacker, true), (defender, false)].map(|(player, attacking)| Side {
            player,
            system,
            planet,
            attacking,
        })
    }

    pub fn procedure(self, pos: Position) -> Procedure {
        pos.value(&Fought { player: self.attacker }, Procedure::InTurn)
    }

    /// A call in which the engine plays it, from the cannons or the bombardment on.
    pub fn call(self, pos: Position) -> Frame {
        let (from, until) = match (self.planet, self.procedure(pos)) {
            (Some(_), _) => ("invade", "produce"),
            (None, Procedure::Fourth) => ("cannons", "invade"),
            (None, _) => ("cannons", "approach"),
        };
        tactical_action::part(self.attacker, self.system, from, until)
    }

    /// Every player's cannon fire at the ships, in order.
    pub fn cannon_fire(self, pos: Position) -> Vec<Fusillade> {
        let Self { attacker, system, .. } = self;
        if !pos.units.iter().any(|unit| matches!(unit.kind, PDS | FLAGSHIP))
            && pos.effects.is_empty()
        {
            return Vec::new();
        }
        let mut players = pos.clockwise_from(attacker);
        if self.procedure(pos) == Procedure::Fourth {
            let shots = players
                .into_iter()
                .filter_map(|it| space_cannon::at_ships(pos, it, attacker, system));
            return shots.map(|shots| aimed(pos, shots)).collect();
        }
        let first = usize::from(!players.is_empty());
        players.rotate_left(first);
        let fire = |player: PlayerId| {
            let victim = cannons::target(pos, player, attacker, system)?;
            let side = Side { player, system, planet: None, attacking: false };
            let guns = pieces::ids(cannons::in_range(pos, player, system));
            Some(Fusillade { side, victim, salvos: cannons::aim(pos, side, victim, &guns) })
        };
        players.into_iter().filter_map(fire).collect()
    }

    /// The bombardment of the planet by every ship that may.
    pub fn bombardment(self, pos: Position) -> Fusillade {
        let [side, _] = self.sides();
        let may = |ship: &&Unit| self.planet.is_some_and(|it| check_bombard(pos, ship, it).is_ok());
        let ships = bombers(pos, self.attacker, self.system).filter(may);
        aimed(
            pos,
            Shots::of(pos, (side, self.defender), Volley::Bombardment, ships).with_extra_shot(pos),
        )
    }

    /// The planet's cannon fire at the invaders.
    pub fn defence(self, pos: Position) -> Fusillade {
        let [invaders, side] = self.sides();
        let is_silent = invaders.profile(pos).has(CombatEffect::SilencesCannons);
        let dice = self.planet.filter(|_| !is_silent).map_or(0, |it| cannons::defending(pos, it));
        let (printed, _) = armament(pos, self.defender, PDS, Volley::Defence);
        let salvos = (dice > 0).then(|| Salvo::new(self.defender, PDS, printed, dice));
        let shots = Shots {
            side,
            victim: self.attacker,
            volley: Volley::Defence,
            salvos: salvos.into_iter().collect(),
        };
        aimed(pos, shots.with_extra_shot(pos))
    }

    /// The roll with which a mine hits each of the attacker's ships, if one lies in wait.
    pub fn mine(self, pos: Position) -> Option<i32> {
        space_mines::threat(pos, self.attacker, self.system)
    }

    /// Gives the defender a mine in the system. False if the rules have none.
    pub fn lay_mine(self, rules: &custodian_engine::Ruleset, table: &mut Table) -> bool {
        if rules.has_card(SPACE_MINE) {
            let mine = Token::face_up(rules.card(SPACE_MINE).deck, SPACE_MINE, self.system);
            table.put_token(Token { owner: Some(self.defender), ..mine });
        }
        rules.has_card(SPACE_MINE)
    }

    /// Whether the attacker may land on the planet.
    pub fn may_land(self, pos: Position) -> bool {
        self.planet.is_some_and(|planet| landing::check(pos, self.attacker, planet, true).is_ok())
    }
}

fn aimed(pos: Position, Shots { side, victim, volley, mut salvos }: Shots) -> Fusillade {
    for salvo in &mut salvos {
        let modifiers = dice::modifiers_against(pos, side, Some(victim), salvo.kind, volley);
        salvo.needs -= modifiers.iter().map(|(_, amount)| amount).sum::<i32>();
    }
    Fusillade { side, victim, salvos }
}

/// The face-up cards and abilities of a player that act in a fight, and not through its profile.
pub fn abilities(pos: Position, player: PlayerId) -> Vec<CardId> {
    let mut cards = Vec::new();
    for window in WINDOWS {
        for card in pos.rules.listening_cards(window) {
            let is_law = || {
                pos.effects_of(card, Face::Front)
                    .any(|it| it.owner == Some(player) && it.until == Until::Discarded)
            };
            // What else answers a loss bears only on the game after the fight.
            let bears =
                window != wreck::UNITS_DESTROYED || pos.rules.card(card).deck == deck::ABILITY;
            if bears && !cards.contains(&card) && (pos.has(player, card) || is_law()) {
                cards.push(card);
            }
        }
    }
    cards
}

/// How long a card lasts that is played, or is in force, as a fight begins.
pub fn span(card: &Card) -> Until {
    match card.deck == deck::POLITICAL || card.detail::<WholeCombat>().is_some() {
        true => Until::CombatEnds,
        false => Until::CombatRoundEnds,
    }
}

/// The table once some units have come to a system. Troops come aboard, as far as there is room.
pub fn after_moving(pos: Position, units: &[UnitId], hex: Hex) -> Table {
    let mut table = pos.table.clone();
    let mut units: Vec<Unit> = units.iter().filter_map(|&id| pos.units.get(id)).copied().collect();
    units.arrange_by(|unit| !unit.in_space());
    for unit in units {
        let now = Position { table: &table, ..pos };
        let ships = pieces::ids(board::capital_ships(now, unit.owner, hex));
        let berth =
            if unit.in_space() { Some(Berth::Space) } else { cargo::stow(now, &unit, &ships) };
        berth.into_iter().for_each(|berth| table.units.shift(unit.id, hex, berth));
    }
    table
}
