//! One producer's order: what is on offer, and what it costs.

use custodian_table::Term;

use super::{
    ALLOWANCE, Blockaded, Combined, DockPrice, EXTRAS, Extra, Extras, GRANT, MixesBatches,
    PRODUCER, Producer, SITE, Subsidy, WORTH, check_purchase, check_site, wares,
};
use crate::common::limits;
use crate::common::prelude::*;
use crate::common::setup::stands_on_planets;

/// One producer's order, with any new docks for its system.
#[derive(Clone, Copy, Debug)]
pub struct Yard {
    pub player: PlayerId,
    pub system: Hex,
    pub producer: Option<Producer>,
    pub new_docks: bool,
    pub extras: bool,
    /// What earlier orders of this production have cost, less any bonus.
    pub owed: i32,
    /// How many more units a card allows.
    pub allowance: Option<i32>,
}

impl Yard {
    /// With nothing to produce yet.
    pub fn bare(player: PlayerId, system: Hex) -> Self {
        Self {
            player,
            system,
            producer: None,
            new_docks: false,
            extras: false,
            owed: 0,
            allowance: None,
        }
    }

    pub fn of(producer: Producer) -> Self {
        Self { producer: Some(producer), ..Self::bare(producer.player, producer.system) }
    }

    /// The one whose order is being taken.
    pub fn at_work(pos: Position, player: PlayerId) -> Self {
        let (system, planet) =
            (pos.get(slot::SYSTEM).unwrap_or_default(), pos.get(SITE).and_then(Item::get));
        let is_last = pos.get(custodian_engine::slot::QUEUE).is_none();
        let is_first = pos.frames.last().is_some_and(|frame| frame.arg(EXTRAS.id).is_none());
        Self {
            player,
            system,
            producer: Some(Producer {
                player,
                system,
                kind: pos.get(PRODUCER),
                planet,
                grant: pos.get(GRANT),
            })
            .filter(|it| it.parts(pos).is_none_or(|parts| !parts.is_empty())),
            new_docks: is_last && pos.is(slot::NEW_DOCKS, true),
            extras: is_first && pos.is(slot::NEW_DOCKS, true),
            owed: pos.get(slot::PRICE).unwrap_or(0),
            allowance: pos.get(ALLOWANCE),
        }
    }

    pub fn prompt(&self, pos: Position) -> Prompt {
        let player = self.player;
        let mut prompt =
            Prompt::allocate(player, question::PRODUCE, rule("TI3-080"), self.text(pos));
        let budget = payment::available(pos, player, Currency::Resources) - self.owed;
        let budget = pos.get(WORTH).map_or(budget, |worth| worth.min(budget));
        let (units, docks) = (self.unit_prices(pos), self.dock_prices(pos));
        let unsubsidised = [&docks[..], &self.extra_prices(pos)].concat();
        let too_dear = |most: i32| {
            let reason = msg!("You can spend {}", Currency::Resources.amount(most));
            Limit::at_most(most.max(0), Block::new(rule("TI3-D10.4"), reason))
        };
        let spent = too_dear(budget + self.subsidy(pos)).shown_as("Resources");
        prompt = prompt.within(Limit {
            terms: [&units[..], &unsubsidised].concat(),
            pooled: self.mixes(pos),
            ..spent
        });
        if let Some(producer) = self.producer {
            let most = self.most(pos);
            let bulks = wares(pos).map(|it| (it.into(), unit_values(pos, player, it).bulk));
            let (meter, reason) = match bulks.clone().all(|(_, bulk)| bulk == 1) {
                true => ("Units", msg!("At most {} unit{s} can be made", most)),
                false => ("Capacity", msg!("The production capacity is {}", most)),
            };
            let full = Block::new(rule("TI3-082"), reason);
            prompt = prompt
                .offering(wares(pos).map(|kind| self.candidate(pos, producer, kind)))
                .within(Limit::at_most(most, full).shown_as(meter).weighing(bulks));
            if producer.is_adrift(pos) {
                prompt.limits.extend(hold_limits(pos, producer));
            }
        }
        prompt.limits.extend(self.extra_limits(pos));
        prompt.limits.extend(self.quotas(pos));
        let sites = docks.iter().filter_map(|term| match term.item {
            Item::Landing(_, planet) => Some(
                Candidate::new(term.item)
                    .noting(msg!("costs {}", term.weight))
                    .checked(check_site(pos, player, planet)),
            ),
            _ => None,
        });
        let none_left = Block::new(rule("TI3-D1.9"), "You have no more space docks");
        let stock = Limit::at_most(pieces::spare(pos, player, SPACE_DOCK), none_left);
        prompt
            .offering(sites)
            .offering(self.extras(pos).into_iter().map(
                |Extra { card, cost, note, most, verdict, .. }| {
                    let note = note.map_or_else(|| msg!("costs {}", cost), Message::from);
                    Candidate::new(card).up_to(most).noting(note).checked(verdict)
                },
            ))
            .within(stock.counting(docks.iter().map(|term| term.item)))
            .within(Limit { terms: unsubsidised, ..too_dear(budget) })
    }

    fn mixes(&self, pos: Position) -> bool {
        pos.value(&MixesBatches { player: self.player }, false)
    }

    fn quotas(&self, pos: Position) -> Vec<Limit> {
        let Self { player, system, .. } = *self;
        let limit = |quota: limits::Quota| {
            let sites = pos.planets_in(system).filter(|_| quota.kinds.contains(&SPACE_DOCK));
            Limit::at_most(quota.room.max(0), quota.block)
                .counting(sites.map(|it| Item::Landing(SPACE_DOCK, it)))
                .counting(quota.kinds.iter().copied())
        };
        pos.value(&limits::Quotas { player, system }, Vec::new()).into_iter().map(limit).collect()
    }

    /// How much capacity the order may use.
    pub fn most(&self, pos: Position) -> i32 {
        let capacity = self.producer.map_or(0, |producer| producer.capacity(pos));
        self.allowance.map_or(capacity, |allowance| allowance.min(capacity))
    }

    fn text(&self, pos: Position) -> Message {
        let Some(producer) = self.producer else {
            let sells_extras = self.extras(pos).iter().any(|extra| extra.verdict.is_ok());
            return if sells_extras {
                msg!("Build anything?")
            } else {
                msg!("Build a space dock?")
            };
        };
        let room = limits::headroom(pos, self.player, self.system);
        let mut fits = msg!("{} more fighter{s}", room.fighters.max(0));
        if let Some(ships) = room.ships {
            fits = msg!("{} more ship{s} and {}", ships.max(0), fits);
        }
        msg!("Produce {}. There is room for {}", producer.name(pos), fits)
    }

    fn candidate(&self, pos: Position, producer: Producer, kind: UnitType) -> Candidate {
        let Self { player, system, .. } = *self;
        let note = match self.price(pos, kind) {
            Term { weight, batch: 1, .. } => msg!("costs {}", weight),
            Term { weight, batch, .. } => msg!("{} for {}", batch, weight),
        };
        let note = match unit_values(pos, player, kind).bulk {
            1 => note,
            bulk => msg!("{}, and takes {} capacity", note, bulk),
        };
        let able = producer.capacity_for(pos, kind);
        let most = self.most(pos).min(pieces::obtainable(pos, player, kind, system));
        let most = able.as_ref().map_or(most, |&able| most.min(able));
        let room: i32 = match producer.is_adrift(pos) {
            true => i32::MAX,
            false => producer.places(pos, kind).iter().map(|&(_, room)| room).sum(),
        };
        let besieged = board::enemy_fleet(pos, player, system).is_some();
        let free =
            stands_on_planets(pos, kind) || !pos.value(&Blockaded { player, system }, besieged);
        Candidate::new(kind)
            .up_to(most.min(room))
            .noting(note)
            .checked(producer.check(pos))
            .checked(able.map(drop))
            .checked(require(free, rule("TI3-081"), "Enemy ships blockade the system"))
            .checked(check_purchase(pos, player, kind, system))
            .checked(require(room > 0, rule("TI3-D7.3"), "A planet holds at most 2 PDS"))
    }

    /// What a type of unit costs here. A producer that makes one unit cannot buy a pair.
    pub fn price(&self, pos: Position, kind: UnitType) -> Term {
        let values = unit_values(pos, self.player, kind);
        let output = self.producer.map_or(1, |producer| producer.output(pos));
        Term { item: kind.into(), weight: values.cost, batch: values.batch.min(output).max(1) }
    }

    fn unit_prices(&self, pos: Position) -> Vec<Term> {
        wares(pos).filter(|_| self.producer.is_some()).map(|kind| self.price(pos, kind)).collect()
    }

    fn dock_prices(&self, pos: Position) -> Vec<Term> {
        let (player, taken) =
            (self.player, self.producer.filter(|it| it.is_dock()).and_then(|it| it.planet));
        let sites = pos.planets_in(self.system).filter(|&planet| {
            self.new_docks && pos.owner(planet) == Some(player) && Some(planet) != taken
        });
        let term = |planet: PlanetId| {
            let usual = unit_values(pos, player, SPACE_DOCK).cost;
            let weight = pos.value(&DockPrice { player, planet }, usual);
            Term { item: Item::Landing(SPACE_DOCK, planet), weight, batch: 1 }
        };
        sites.map(term).collect()
    }

    pub fn extras(&self, pos: Position) -> Vec<Extra> {
        let Self { player, system, .. } = *self;
        if self.extras { pos.value(&Extras { player, system }, Vec::new()) } else { Vec::new() }
    }

    /// Extras of one deck compete for the same places.
    fn extra_limits(&self, pos: Position) -> Vec<Limit> {
        let deck = |extra: &Extra| pos.rules.card(extra.card).deck;
        let extras = self.extras(pos);
        let limit = |alike: &[Extra]| {
            let roomiest = alike.iter().max_by_key(|extra| extra.most)?;
            let full = Block::new(roomiest.card, msg!("There is room for {}", roomiest.most));
            Some(Limit::at_most(roomiest.most, full).counting(alike.iter().map(|it| it.card)))
        };
        extras.chunk_by(|one, other| deck(one) == deck(other)).filter_map(limit).collect()
    }

    fn extra_prices(&self, pos: Position) -> Vec<Term> {
        let term = |extra: &Extra| Term { item: extra.card.into(), weight: extra.cost, batch: 1 };
        self.extras(pos).iter().map(term).collect()
    }

    pub fn subsidy(&self, pos: Position) -> i32 {
        let counts = |it: Producer| {
            it.is_dock()
                || it.grant.is_none() && pos.value(&Combined { player: self.player }, false)
        };
        let works = self.producer.is_some_and(|it| counts(it) && it.check(pos).is_ok());
        if works { pos.value(&Subsidy { player: self.player }, 0) } else { 0 }
    }

    /// What an order costs. The subsidy pays only for what the dock itself produces.
    pub fn cost(&self, pos: Position, order: &Answer) -> i32 {
        let unbounded = Limit::at_least(0, Block::new(rule("TI3-D10.4"), ""));
        let units = Limit { terms: self.unit_prices(pos), pooled: self.mixes(pos), ..unbounded };
        let sum = |terms: Vec<Term>| terms.iter().map(|term| term.of(order)).sum::<i32>();
        (units.sum(order) - self.subsidy(pos)).max(0)
            + sum(self.dock_prices(pos))
            + sum(self.extra_prices(pos))
    }
}

/// Without a planet, cargo needs room aboard ships, which may be built with it (TI3-D18.1).
fn hold_limits(pos: Position, producer: Producer) -> [Limit; 2] {
    let holds = producer.holds(pos);
    [(holds.all(), 1), (holds.any, 0)].map(|(room, troops)| {
        let weight = |kind: UnitType| {
            let values = unit_values(pos, producer.player, kind);
            match kind {
                GROUND_FORCE => troops,
                _ if stands_on_planets(pos, kind) => 1,
                _ => -values.capacity - troops * values.troop_capacity,
            }
        };
        let block = Block::new(rule("TI3-D10.1"), "You have no planet or ship here with room");
        Limit::at_most(room.max(0), block).weighing(wares(pos).map(|it| (it.into(), weight(it))))
    })
}
