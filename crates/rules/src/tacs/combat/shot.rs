//! One shot: where it can go, what it needs, and its exact odds.

use custodian_table::{Callsign, Cannon, Kind, Order, Slot, Zone};

use super::hull::{self, Hull};
use super::{roster, tables, zones};
use crate::common::combat::{CombatEffect, Side, Volley, cannons, dice};
use crate::common::prelude::*;
use crate::common::targets::active_system;

/// The shots that have been aimed and have yet to be fired, in the order in which they will be.
pub(super) const AIMED: Slot<Item> = Slot::new(233);
/// The ships that land or bombard in this round.
pub(super) const EXPOSED: Slot<Callsign> = Slot::new(239);

query! {
    /// The highest natural accuracy with which a player's ships hit one of their own instead.
    Wild { player } -> i32
}

/// Whence a cannon fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    Zone(Zone),
    Planet,
    /// A planet of a neighbouring system.
    DeepSpace,
}

/// All that a shot needs to know of its ship or PDS, which may be gone by then (TACS-062).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gun {
    pub callsign: Callsign,
    pub post: Post,
    record: u32,
}

impl Gun {
    pub fn of(pos: Position, unit: &Unit) -> Self {
        let post = match unit.berth {
            Berth::Space => Post::Zone(unit.state.zone),
            _ if unit.system == active_system(pos) => Post::Planet,
            _ => Post::DeepSpace,
        };
        Self { callsign: unit.callsign(), post, record: unit.state.record }
    }

    pub fn hull(self, pos: Position) -> Hull {
        hull::specs(pos, self.callsign.owner, self.callsign.kind, self.record)
    }

    pub(super) fn items(self) -> [Item; 3] {
        let post = match self.post {
            Post::Zone(zone) => zone as i32,
            Post::Planet => -1,
            Post::DeepSpace => -2,
        };
        [self.callsign.into(), post.into(), self.record.cast_signed().into()]
    }

    pub(super) fn read(items: &[Item]) -> Option<Self> {
        let [callsign, post, record, ..] = *items else { return None };
        let post = match post.get()? {
            -1 => Post::Planet,
            -2 => Post::DeepSpace,
            zone => Post::Zone(zones::numbered(zone)?),
        };
        Some(Self { callsign: callsign.get()?, post, record: record.get::<i32>()?.cast_unsigned() })
    }

    /// Whether a cannon may be aimed at a ship. One that is only blocked may (TACS-060).
    pub fn check(self, cannon: Cannon, ship: &Unit) -> Result<(), Block> {
        let fits = cannon > Cannon::VeryLight || ship.kind == FIGHTER;
        require(fits, rule("TACS-058"), "A Very Light cannon fires only at fighters")?;
        match self.post {
            Post::Zone(zone) => {
                let (cited, reason) = match cannon {
                    Cannon::Assault => (rule("TACS-056"), "An Assault cannon reaches 3 zones"),
                    Cannon::Heavy => (rule("TACS-055"), "A Heavy cannon reaches 2 zones"),
                    Cannon::Medium => (rule("TACS-054"), "A Medium cannon reaches 1 zone"),
                    _ => (rule("TACS-053"), "That cannon reaches only its own zone"),
                };
                require(zone.distance(ship.state.zone) <= tables::range(cannon), cited, reason)
            }
            Post::Planet => Ok(()),
            Post::DeepSpace => {
                let reason = "A Deep Space Cannon reaches only the A zones";
                require(ship.state.zone < Zone::Neutral, rule("TACS-121"), reason)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub gun: Gun,
    pub cannon: Cannon,
    pub target: Callsign,
}

/// What a shot's dice must show against one ship.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    /// After every modifier, so that the margin is the natural roll less this.
    pub accuracy: i32,
    pub potency: i32,
}

/// The exact chances of a shot, if it is fired.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// In ten-thousandths.
    pub hit: i32,
    /// The chance to hit and do damage, in ten-thousandths.
    pub damage: i32,
    /// The least and the most damage, all being as likely.
    pub least: i32,
    pub most: i32,
    /// Whether it is wasted unless lighter cannons clear the way.
    pub blocked: bool,
}

impl Odds {
    pub const CERTAIN: i32 = 10_000;
}

impl Shot {
    /// The shot that an order stands for, while its ship or PDS is there.
    pub fn of(pos: Position, order: Order) -> Option<Self> {
        let Order::Fire { gun, cannon, target, .. } = order else { return None };
        Some(Self { gun: Gun::of(pos, pos.units.called(gun)?), cannon, target })
    }

    pub fn order(self) -> Order {
        let Self { gun, cannon, target } = self;
        Order::Fire { gun: gun.callsign, cannon, target, again: false }
    }

    pub(super) fn items(self) -> [Item; 4] {
        let [callsign, post, record] = self.gun.items();
        [callsign, post, record, self.order().into()]
    }

    pub(super) fn all_in(pos: Position, slot: Slot<Item>) -> Vec<Self> {
        let read = |items: &[Item; 4]| {
            let Order::Fire { cannon, target, .. } = items[3].get()? else { return None };
            Some(Self { gun: Gun::read(items)?, cannon, target })
        };
        pos.get_all(slot).as_chunks().0.iter().filter_map(read).collect()
    }

    pub(super) fn store(cx: &mut Cx, slot: Slot<Item>, shots: &[Self]) {
        cx.set_all(slot, shots.iter().flat_map(|shot| shot.items()));
    }

    pub fn player(self) -> PlayerId {
        self.gun.callsign.owner
    }

    pub fn is_from_a_ship(self) -> bool {
        matches!(self.gun.post, Post::Zone(_))
    }

    /// "Sol dreadnought 1 Heavy at Hacan fighter 3".
    pub fn title(self) -> Message {
        match self.is_from_a_ship() {
            true => msg!(
                "{} {} at {}",
                self.gun.callsign,
                Message::from(self.cannon.name()),
                self.target
            ),
            false => msg!("{} at {}", self.gun.callsign, self.target),
        }
    }

    /// Whether its target is a unit on a planet other than a PDS.
    pub fn is_at_troops(self, pos: Position) -> bool {
        let class = pos.rules.unit(self.target.kind).class;
        class == UnitClass::Ground
    }

    fn side(self, pos: Position) -> Side {
        Side { planet: None, ..Side::of(pos, self.player()) }
    }

    /// The printed bonuses on a volley, which apply to accuracy (TACS-072).
    fn bonus(self, pos: Position, side: Side, volley: Volley) -> i32 {
        let modifiers = dice::modifiers(pos, side, self.gun.callsign.kind, volley);
        modifiers.iter().map(|(_, amount)| amount).sum()
    }

    pub fn needs(self, pos: Position, ship: &Unit) -> Needs {
        let (Hull { size, armour, .. }, side) = (hull::of(pos, ship), self.side(pos));
        if self.is_from_a_ship() {
            let accuracy = match (self.gun.callsign.kind, ship.kind) {
                (FIGHTER, FIGHTER) => tables::DOGFIGHT,
                _ => tables::accuracy(self.cannon, size),
            };
            let accuracy = accuracy - self.bonus(pos, side, Volley::SpaceBattle);
            return Needs { accuracy, potency: tables::potency(self.cannon, armour) };
        }
        // A PDS that has just been destroyed still fires, and is then taken to be in the system.
        let gun = roster::find(pos, self.gun.callsign);
        let gun = gun.unwrap_or(Unit { owner: side.player, kind: PDS, ..*ship });
        let aim =
            cannons::Aim { player: side.player, gun, victim: ship.owner, system: ship.system };
        let bonus = self.bonus(pos, side, Volley::Cannon) + pos.value(&aim, 0);
        let zone = (self.gun.post == Post::Planet).then_some(ship.state.zone);
        let accuracy = tables::pds_accuracy(zone, size) - bonus;
        Needs { accuracy, potency: tables::pds_potency(zone, armour) }
    }

    /// What the one die needs against a ground force.
    pub fn needs_on_the_ground(self, pos: Position, troop: &Unit) -> i32 {
        let side = Side { planet: troop.planet(), ..self.side(pos) };
        match self.is_from_a_ship() {
            true => tables::bombardment(self.cannon),
            false => tables::PDS_AT_TROOPS - self.bonus(pos, side, Volley::Defence),
        }
    }

    /// The card that has each of its misses rolled once more.
    pub fn second_chance(self, pos: Position) -> Option<Citation> {
        let kind = self.gun.callsign.kind;
        let rerolls = |effect| {
            effect == CombatEffect::RerollsMisses(kind)
                || effect == CombatEffect::RerollsNearMisses(kind)
                    && self.gun.post != Post::DeepSpace
        };
        self.side(pos).profile(pos).source(rerolls).cloned()
    }

    /// Whether a ship stands in the line of fire (TACS-055, TACS-105, TACS-121).
    pub fn is_blocked(self, pos: Position, target: &Unit) -> bool {
        let to = target.state.zone;
        let blocks = |ship: &Unit| match self.gun.post {
            Post::Zone(from) => ship.owner != self.player() && ship.state.zone.is_between(from, to),
            Post::Planet => ship.state.zone > to,
            Post::DeepSpace => ship.state.zone < to,
        };
        target.in_space() && board::ships(pos, target.system).any(blocks)
    }

    /// The highest natural roll with which the shot goes astray, the rule for that, and the ships
    /// of its own side that it may then hit. With no such ship it only misses.
    pub fn strays(self, pos: Position, target: &Unit) -> (i32, Citation, Vec<Unit>) {
        let (mut own, _) = roster::sides(pos, self.player(), target.system);
        let Post::Zone(from) = self.gun.post else {
            let is_clear = self.gun.post == Post::Planet && pos.is(EXPOSED, self.target);
            own.retain(|ship| !is_clear && ship.state.zone == target.state.zone);
            let highest_miss = self.needs(pos, target).accuracy.min(Kind::DIE_FACES) - 1;
            return (highest_miss, rule("TACS-106"), own);
        };
        let wild = Wild { player: self.player() };
        if let Some(source) = pos.sources(&wild, 0).pop() {
            own.retain(|ship| {
                ship.callsign() != self.gun.callsign && self.gun.check(self.cannon, ship).is_ok()
            });
            return (pos.value(&wild, 0), source, own);
        }
        own.retain(|ship| ship.state.zone.is_between(from, target.state.zone));
        (i32::from(!own.is_empty()), rule("TACS-064"), own)
    }

    /// The lowest natural roll that hits a ship. A 10 always does (TACS-072).
    pub fn hits_on(self, pos: Position, ship: &Unit) -> i32 {
        self.needs(pos, ship).accuracy.max(self.strays(pos, ship).0 + 1).clamp(1, Kind::DIE_FACES)
    }

    pub fn odds(self, pos: Position, target: &Unit) -> Odds {
        const FACES: i32 = Kind::DIE_FACES;
        let (least, most) = self.gun.hull(pos).damage[self.cannon as usize];
        let sure = Odds { hit: Odds::CERTAIN, damage: Odds::CERTAIN, least, most, blocked: false };
        if target.kind == PDS {
            return sure;
        }
        let at_troops = self.is_at_troops(pos);
        let lowest = match at_troops {
            true => self.needs_on_the_ground(pos, target).clamp(1, FACES),
            false => self.hits_on(pos, target),
        };
        // In tenths, how many dice are rolled on average.
        let dice = FACES + self.second_chance(pos).map_or(0, |_| lowest - 1);
        let hit = (FACES + 1 - lowest) * dice * 100;
        if at_troops {
            return Odds { hit, damage: hit, least: 1, most: 1, blocked: false };
        }
        let Needs { accuracy, potency } = self.needs(pos, target);
        let lesser: i32 =
            (lowest..FACES).map(|it| tables::penetration(potency, it - accuracy)).sum();
        Odds {
            hit,
            damage: (lesser + 20) * dice * 5,
            blocked: self.is_blocked(pos, target),
            ..sure
        }
    }
}
