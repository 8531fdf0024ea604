//! Producing units in one system: each space dock in turn, and then one payment for all.

use custodian_table::Term;

use super::limits;
use super::prelude::*;
use super::setup::stands_on_planets;
use crate::common::pieces::Place;

const PRODUCTION: Sequence = Sequence::unseen("production").needing(Level::Board);

query! {
    /// How many units the dock on a planet may produce at once.
    Capacity { player, planet: PlanetId } -> i32
}

query! {
    /// Resources that come free with each dock's production.
    Subsidy { player } -> i32
}

query! {
    /// The other systems in which the units produced in one may be placed.
    Deliveries { player, system: Hex } -> Vec<Hex>
}

query! {
    /// Producing at the dock on a planet.
    Produce { player, planet: PlanetId }
}

query! {
    /// Buying a type of unit.
    Buy { player, kind: UnitType }
}

pub fn install(rules: &mut Builder) {
    rules.sequence(PRODUCTION, [Step::unseen("order", order), Step::unseen("pay", pay)]);
}

pub fn call(player: PlayerId, hex: Hex) -> Frame {
    PRODUCTION.by(player).with(slot::SYSTEM, hex).with(slot::PRICE, 0).with(slot::NEW_DOCKS, false)
}

pub fn capacity(pos: Position, player: PlayerId, planet: PlanetId) -> i32 {
    pos.value(&Capacity { player, planet }, planet_values(pos, planet).resources + 2)
}

/// Whether a player could produce anything in a system.
pub fn is_possible(pos: Position, player: PlayerId, system: Hex, new_docks: bool) -> bool {
    let yard = |dock| Yard { player, system, dock, new_docks, owed: 0 };
    docks(pos, player, system).into_iter().any(|it| yard(it).prompt(pos).only_answer().is_none())
}

/// The planets with a player's dock, or a lone `None` if there is no dock.
fn docks(pos: Position, player: PlayerId, hex: Hex) -> Vec<Option<PlanetId>> {
    let docks = board::owned(pos, player, SPACE_DOCK).filter(|dock| dock.system == hex);
    let planets: Vec<_> = docks.map(Unit::planet).collect();
    if planets.is_empty() { vec![None] } else { planets }
}

/// Whether the dock on a planet may produce at all.
pub fn check_dock(pos: Position, player: PlayerId, planet: PlanetId) -> Result<(), Block> {
    let new = board::stationed(pos, player, planet, SPACE_DOCK).any(|it| it.marks.has(Marks::NEW));
    require(!new, rule("TI3-084"), "A new space dock produces nothing until the next round")?;
    pos.permits(&Produce { player, planet })
}

/// Whether a player may build a new dock on a planet, whatever it costs.
pub fn check_site(pos: Position, player: PlayerId, planet: PlanetId) -> Result<(), Block> {
    let holding = pos.holding(planet).filter(|holding| holding.owner == player);
    let settled = holding.is_some_and(|holding| !holding.gained_this_round);
    require(settled, rule("TI3-083"), "You must have held the planet since the round began")?;
    let vacant = pieces::room_on(pos, player, planet, SPACE_DOCK) > 0;
    require(vacant, rule("TI3-083"), "The planet has a space dock already")?;
    let clear =
        pos.system_of(planet).is_some_and(|it| board::enemy_fleet(pos, player, it).is_none());
    require(clear, rule("TI3-083"), "Enemy ships are in the system")?;
    check_stock(pos, player, SPACE_DOCK)
}

fn check_stock(pos: Position, player: PlayerId, kind: UnitType) -> Result<(), Block> {
    pos.permits(&Buy { player, kind })?;
    let in_stock = pieces::spare(pos, player, kind) > 0;
    require(in_stock, rule("TI3-D1.9"), "All your pieces of this type are on the board")
}

/// One dock's order, with any new docks for its system.
pub struct Yard {
    pub player: PlayerId,
    pub system: Hex,
    pub dock: Option<PlanetId>,
    pub new_docks: bool,
    /// What earlier docks of this production have cost.
    pub owed: i32,
}

impl Yard {
    pub fn prompt(&self, pos: Position) -> Prompt {
        let player = self.player;
        let mut prompt =
            Prompt::allocate(player, question::PRODUCE, rule("TI3-080"), self.text(pos));
        let budget = payment::available(pos, player, Currency::Resources) - self.owed;
        let (units, docks) = (self.unit_prices(pos), self.dock_prices(pos));
        let too_dear = |most: i32| {
            let reason = msg!("You can spend {}", Currency::Resources.amount(most));
            Limit::at_most(most.max(0), Block::new(rule("TI3-D10.4"), reason))
        };
        let spent = too_dear(budget + self.subsidy(pos)).shown_as("Resources");
        prompt = prompt.within(Limit { terms: [&units[..], &docks[..]].concat(), ..spent });
        if let Some(planet) = self.dock {
            let most = capacity(pos, player, planet);
            let full =
                Block::new(rule("TI3-082"), msg!("This dock produces at most {} unit{s}", most));
            let kinds = units.iter().filter_map(|term| term.item.get());
            prompt = prompt
                .offering(kinds.clone().map(|kind| self.candidate(pos, planet, kind, most)))
                .within(Limit::at_most(most, full).shown_as("Units").counting(kinds));
        }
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
            .within(stock.counting(docks.iter().map(|term| term.item)))
            .within(Limit { terms: docks, ..too_dear(budget) })
    }

    fn text(&self, pos: Position) -> Message {
        let Some(planet) = self.dock else { return msg!("Build a space dock?") };
        let room = limits::headroom(pos, self.player, self.system);
        let fighters = msg!("{} more fighter{s}", room.fighters.max(0));
        match room.ships.map(|ships| ships.max(0)) {
            Some(ships) => {
                msg!(
                    "Produce at {}. There is room for {} more ship{s} and {}",
                    planet,
                    ships,
                    fighters
                )
            }
            None => msg!("Produce at {}. There is room for {}", planet, fighters),
        }
    }

    fn candidate(&self, pos: Position, planet: PlanetId, kind: UnitType, most: i32) -> Candidate {
        let (player, values) = (self.player, unit_values(pos, self.player, kind));
        let note = match values.batch {
            1 => msg!("costs {}", values.cost),
            batch => msg!("{} for {}", batch, values.cost),
        };
        let room: i32 = self.places(pos, kind).iter().map(|&it| self.room(pos, it, kind)).sum();
        let free =
            stands_on_planets(pos, kind) || board::enemy_fleet(pos, player, self.system).is_none();
        Candidate::new(kind)
            .up_to(most.min(room).min(pieces::spare(pos, player, kind)))
            .noting(note)
            .checked(check_dock(pos, player, planet))
            .checked(require(free, rule("TI3-081"), "Enemy ships blockade the dock"))
            .checked(check_stock(pos, player, kind))
            .checked(require(room > 0, rule("TI3-D7.3"), "A planet holds at most 2 PDS"))
    }

    fn price(&self, pos: Position, item: Item, kind: UnitType) -> Term {
        let values = unit_values(pos, self.player, kind);
        Term { item, weight: values.cost, batch: values.batch }
    }

    fn unit_prices(&self, pos: Position) -> Vec<Term> {
        let kinds = pos.rules.units().map(|unit| unit.id);
        let kinds = kinds.filter(|&kind| self.dock.is_some() && kind != SPACE_DOCK);
        kinds.map(|kind| self.price(pos, kind.into(), kind)).collect()
    }

    fn dock_prices(&self, pos: Position) -> Vec<Term> {
        let sites = pos.planets_in(self.system).filter(|&planet| {
            self.new_docks && pos.owner(planet) == Some(self.player) && Some(planet) != self.dock
        });
        sites.map(|planet| self.price(pos, Item::Landing(SPACE_DOCK, planet), SPACE_DOCK)).collect()
    }

    fn subsidy(&self, pos: Position) -> i32 {
        let works = self.dock.is_some_and(|planet| check_dock(pos, self.player, planet).is_ok());
        if works { pos.value(&Subsidy { player: self.player }, 0) } else { 0 }
    }

    /// What an order costs. The subsidy pays only for what the dock itself produces.
    pub fn cost(&self, pos: Position, order: &Answer) -> i32 {
        let sum = |terms: Vec<Term>| terms.iter().map(|term| term.of(order)).sum::<i32>();
        (sum(self.unit_prices(pos)) - self.subsidy(pos)).max(0) + sum(self.dock_prices(pos))
    }

    /// Where a unit may be placed, the dock's own place first.
    fn places(&self, pos: Position, kind: UnitType) -> Vec<Place> {
        let (player, system) = (self.player, self.system);
        let elsewhere = pos.value(&Deliveries { player, system }, Vec::new());
        if !stands_on_planets(pos, kind) {
            return [system].into_iter().chain(elsewhere).map(Place::Space).collect();
        }
        let planets = elsewhere.into_iter().flat_map(|hex| pos.planets_in(hex));
        let own = planets.filter(|&planet| pos.owner(planet) == Some(player));
        self.dock.into_iter().chain(own).map(Place::Planet).collect()
    }

    fn room(&self, pos: Position, place: Place, kind: UnitType) -> i32 {
        match place {
            Place::Planet(planet) => pieces::room_on(pos, self.player, planet, kind),
            Place::Space(_) => pieces::spare(pos, self.player, kind),
        }
    }

    fn deliver(&self, cx: &mut Cx, kind: UnitType, amount: i32) -> Flow {
        let text = msg!("Where do you place {}?", Arg::Units(vec![(kind, amount)]));
        let answer = cx.ask(|pos| {
            let places = self.places(pos, kind);
            let room = |&place: &Place| Candidate::new(place).up_to(self.room(pos, place, kind));
            Prompt::pick(self.player, custodian_engine::CHOOSE, rule("TI3-D10.1"), text.clone())
                .offering(places.iter().map(room))
                .between(amount, amount)
                .suggesting_up_to(places.iter().map(|&place| (place.into(), amount)))
        })?;
        for place in self.places(cx.pos(), kind) {
            pieces::put(cx, self.player, answer.amount(place), kind, place);
        }
        Ok(())
    }
}

fn order(cx: &mut Cx) -> Flow {
    let (player, system) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let docks = docks(cx.pos(), player, system);
    let listed =
        |_: Position| docks.iter().map(|it| it.map_or(system.into(), Item::Planet)).collect();
    let Some(site) = cx.next_of::<Item>(listed) else { return Ok(()) };
    let (dock, owed) = (site.get(), cx.need(slot::PRICE)?);
    let new_docks = cx.need(slot::NEW_DOCKS)? && docks.last() == Some(&dock);
    let yard = Yard { player, system, dock, new_docks, owed };
    let order = cx.ask(|pos| yard.prompt(pos))?;
    let cost = yard.cost(cx.pos(), &order);
    cx.set(slot::PRICE, owed + cost);
    let units: Vec<UnitType> = order.all();
    if let Some(planet) = dock.filter(|_| !units.is_empty()) {
        let line = msg!("{} produces {} at {}", player, Arg::units(units.clone()), planet);
        cx.log(rule("TI3-080"), line);
        let produced = window::PRODUCED.about(player).with(slot::PLANET, planet);
        cx.call(produced.with_all(slot::UNITS, units));
    }
    for &(item, amount) in &order.0 {
        match item {
            Item::UnitType(kind) => yard.deliver(cx, kind, amount)?,
            Item::Landing(kind, planet) => {
                pieces::place(cx, rule("TI3-083"), player, (1, kind), planet)
            }
            _ => {}
        }
    }
    Ok(())
}

fn pay(cx: &mut Cx) -> Flow {
    let (player, owed) = (cx.actor()?, cx.need(slot::PRICE)?);
    cx.call(limits::ENFORCE.call());
    payment::pay(cx, rule("TI3-D10.4"), player, Currency::Resources, owed)
}
