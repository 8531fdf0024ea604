//! Producing units in one system: each producer in turn, and then one payment for all.

mod free;
mod producer;
mod yard;

use custodian_table::Slot;
pub use free::{choose_free, free_ships};
pub use producer::Producer;
pub use yard::Yard;

use super::limits;
use super::prelude::*;

pub const PRODUCTION: Sequence = Sequence::unseen("production").needing(Level::Board);

/// About the player, as the production step of an action begins.
pub const BEFORE_PRODUCTION: Window = Window::new("before-production", "Before production");

/// The type of unit that is producing.
pub const PRODUCER: Slot<UnitType> = Slot::new(90);
/// Where it stands: see [`Producer::site`].
pub const SITE: Slot<Item> = Slot::new(91);
/// How many more units this production may make, if a card caps it.
const ALLOWANCE: Slot<i32> = Slot::new(92);
/// Whether a card lets only one dock produce.
const ONE_DOCK: Slot<bool> = Slot::new(98);
/// See [`Producer::grant`].
const GRANT: Slot<i32> = Slot::new(160);
/// The most that the units of this production may cost, if a card says.
pub const WORTH: Slot<i32> = Slot::new(161);
/// The card of each [`Extra`] that has been ordered. Its module places it after the payment.
pub const EXTRAS: Slot<CardId> = Slot::new(60);

/// Something besides units that is for sale. It takes no capacity and gets no subsidy.
#[derive(Clone, Debug)]
pub struct Extra {
    pub card: CardId,
    pub cost: i32,
    /// What to show in place of the cost.
    pub note: Option<&'static str>,
    pub most: i32,
    pub verdict: Result<(), Block>,
    /// Whether it is worth resources that are left over.
    pub wanted: bool,
}

query! {
    /// What is for sale besides units, in the production step of an action.
    Extras { player, system: Hex } -> Vec<Extra>
}

query! {
    /// How many units a space dock may produce at once. Its site is its planet, or else its system.
    Capacity { player, site: Item } -> i32
}

query! {
    /// How many units one of this type may produce by itself, with no planet to draw on.
    Output { player, kind: UnitType } -> i32
}

query! {
    /// How many units a planet may produce by itself. It adds to the capacity of a dock there.
    PlanetOutput { player, planet: PlanetId } -> i32
}

query! {
    /// Whether a unit may produce in an action in which it has moved.
    WorksOnTheMove { player, unit: Unit } -> bool
}

query! {
    /// Whether a space dock may produce in the round in which it was placed.
    WorksWhenNew { player } -> bool
}

query! {
    /// Whether all of a player's producers in a system give one order between them.
    Combined { player } -> bool
}

query! {
    /// Whether different units that come in batches may share one.
    MixesBatches { player } -> bool
}

query! {
    /// Resources that come free with each dock's production.
    Subsidy { player } -> i32
}

query! {
    /// The other systems in which the units produced at a dock may be placed.
    Deliveries { player, system: Hex } -> Vec<Hex>
}

query! {
    /// Whether a player's producers in a system are kept from making ships.
    Blockaded { player, system: Hex } -> bool
}

query! {
    /// Whether a player has held a planet for long enough to build a dock there.
    Settled { player, planet: PlanetId } -> bool
}

query! {
    /// What a new dock costs on a planet.
    DockPrice { player, planet: PlanetId } -> i32
}

query! {
    /// Producing with a unit of some type. Its site is its planet, or else its system.
    Produce { player, kind: UnitType, site: Item }
}

query! {
    /// Buying a type of unit in a system.
    Buy { player, kind: UnitType, system: Hex }
}

query! {
    /// Having one type of unit produce another.
    Make { player, producer: UnitType, kind: UnitType }
}

pub fn install(rules: &mut Builder) {
    rules.sequence(
        PRODUCTION,
        [Step::unseen("prepare", prepare), Step::unseen("order", order), Step::unseen("pay", pay)],
    );
}

pub fn call(player: PlayerId, hex: Hex) -> Frame {
    with_bonus(player, hex, 0)
}

/// As [`call`], with resources that cost nothing.
pub fn with_bonus(player: PlayerId, hex: Hex, bonus: i32) -> Frame {
    let call = PRODUCTION.by(player).with(slot::SYSTEM, hex);
    call.with(slot::PRICE, -bonus).with(slot::NEW_DOCKS, false)
}

/// As [`call`], for no more than so many units in all.
pub fn at_most(player: PlayerId, hex: Hex, units: i32) -> Frame {
    call(player, hex).with(ALLOWANCE, units)
}

/// As [`call`], for the first dock that the player uses and nothing else.
pub fn at_one_dock(player: PlayerId, hex: Hex) -> Frame {
    call(player, hex).with(ONE_DOCK, true)
}

/// As [`at_one_dock`], for no more than so many units.
pub fn at_most_at_one_dock(player: PlayerId, hex: Hex, units: i32) -> Frame {
    at_one_dock(player, hex).with(ALLOWANCE, units)
}

/// A call in which a card, and no unit, produces up to so many units: on a planet, or anywhere in
/// a system.
pub fn by_card(player: PlayerId, hex: Hex, planet: Option<PlanetId>, units: i32) -> Frame {
    call(player, hex).with(GRANT, units).with_all(SITE, planet.map(Item::Planet))
}

pub fn is_by_card(pos: Position) -> bool {
    pos.get(GRANT).is_some()
}

/// How many units a dock on a planet may produce at once.
pub fn capacity(pos: Position, player: PlayerId, planet: PlanetId) -> i32 {
    let system = pos.system_of(planet).unwrap_or_default();
    let planet = Some(planet).filter(|_| !docks_float(pos, player));
    Producer { kind: Some(SPACE_DOCK), planet, ..Producer::whole(player, system) }.capacity(pos)
}

/// Whether a player's docks stay in space, and not on planets (TI3-D18.1).
pub fn docks_float(pos: Position, player: PlayerId) -> bool {
    unit_values(pos, player, SPACE_DOCK).movement > 0
}

/// The docks on a planet, or in the space of a system.
pub fn docks_at(pos: Position<'_>, site: Item) -> impl Iterator<Item = &Unit> {
    let docks = pos.table.units.iter().filter(|unit| unit.kind == SPACE_DOCK);
    docks.filter(move |dock| Producer::of(dock).site() == site)
}

/// Whether a player could produce anything in a system.
pub fn is_possible(pos: Position, player: PlayerId, system: Hex, new_docks: bool) -> bool {
    has_choice(pos, Yard { new_docks, extras: new_docks, ..Yard::bare(player, system) })
}

/// Where a card could let a player produce: only systems with a dock count (TI3-D18.2).
pub fn systems(pos: Position, player: PlayerId, bonus: i32) -> Vec<Hex> {
    let has_dock = |&hex: &Hex| board::has_dock(pos, player, hex);
    let works = |&hex: &Hex| has_choice(pos, Yard { owed: -bonus, ..Yard::bare(player, hex) });
    pos.hexes().filter(has_dock).filter(works).collect()
}

fn has_choice(pos: Position, bare: Yard) -> bool {
    let producers = Producer::all(pos, bare.player, bare.system).into_iter().map(Some);
    let mut yards = producers.chain([None]).map(|producer| Yard { producer, ..bare });
    yards.any(|yard| yard.prompt(pos).only_answer().is_none())
}

/// Whether a player may build a new dock on a planet, whatever it costs.
pub fn check_site(pos: Position, player: PlayerId, planet: PlanetId) -> Result<(), Block> {
    let settled = pos.holding(planet).is_some_and(|holding| {
        holding.owner == player
            && pos.value(&Settled { player, planet }, !holding.gained_this_round)
    });
    require(settled, rule("TI3-083"), "You must have held the planet since the round began")?;
    let vacant = pieces::room_on(pos, player, planet, SPACE_DOCK) > 0;
    require(vacant, rule("TI3-083"), "The planet has no room for a space dock")?;
    let system = pos.system_of(planet).unwrap_or_default();
    let clear = board::enemy_fleet(pos, player, system).is_none();
    require(clear, rule("TI3-083"), "Enemy ships are in the system")?;
    check_purchase(pos, player, SPACE_DOCK, system)
}

/// Whether a player may buy a type of unit in a system, whatever it costs.
pub fn check_purchase(
    pos: Position,
    player: PlayerId,
    kind: UnitType,
    system: Hex,
) -> Result<(), Block> {
    pos.permits(&Buy { player, kind, system })?;
    require(
        pieces::obtainable(pos, player, kind, system) > 0,
        rule("TI3-D1.9"),
        "You have no piece of this type left",
    )
}

/// The types of unit that have a price, docks apart.
pub fn wares(pos: Position<'_>) -> impl Iterator<Item = UnitType> + Clone {
    let priced = pos.rules.units().filter(|unit| unit.printed.cost > 0 && unit.id != SPACE_DOCK);
    priced.map(|unit| unit.id)
}

/// Whether what has just produced is a dock.
pub fn by_a_dock(pos: Position, _: &Play) -> bool {
    pos.is(PRODUCER, SPACE_DOCK)
}

fn prepare(cx: &mut Cx) -> Flow {
    if cx.need(slot::NEW_DOCKS)? {
        cx.open(BEFORE_PRODUCTION.about(cx.actor()?));
    }
    Ok(())
}

/// Each producer is queued as its planet or else its type. Extras come with the first order, and
/// new docks with the last.
fn order(cx: &mut Cx) -> Flow {
    let (player, system) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let queue = |pos: Position| {
        let all = match pos.is(ONE_DOCK, true) {
            _ if is_by_card(pos) => return vec![pos.get(SITE).unwrap_or(system.into())],
            true => Producer::separate(pos, player, system),
            false => Producer::all(pos, player, system),
        };
        let all = all.into_iter().filter(|it| it.is_dock() || !pos.is(ONE_DOCK, true));
        let queue =
            items(all.filter_map(|it| it.planet.map(Item::Planet).or(it.kind.map(Item::from))));
        if queue.is_empty() { vec![system.into()] } else { queue }
    };
    let Some(next) = cx.next_of::<Item>(queue) else { return Ok(()) };
    let planet: Option<PlanetId> = next.get();
    let at_planet = Producer::separate(cx.pos(), player, system)
        .into_iter()
        .find(|it| planet.is_some() && it.planet == planet && !is_by_card(cx.pos()));
    cx.set_all(PRODUCER, next.get().or(at_planet.and_then(|it| it.kind)));
    cx.set(SITE, planet.map_or(system.into(), Item::Planet));
    let yard = Yard::at_work(cx.pos(), player);
    let order = cx.ask(|pos| yard.prompt(pos))?;
    let cost = yard.cost(cx.pos(), &order);
    cx.set(slot::PRICE, yard.owed + cost);
    if yard.extras {
        cx.set_all(EXTRAS, order.all::<CardId>());
    }
    let units: Vec<UnitType> = order.all();
    if let Some(allowance) = yard.allowance {
        let bulk = |&kind: &UnitType| unit_values(cx.pos(), player, kind).bulk;
        let used: i32 = units.iter().map(bulk).sum();
        cx.set(ALLOWANCE, allowance - used);
    }
    if let Some(producer) = yard.producer.filter(|_| !units.is_empty()) {
        let made = Arg::units(units.clone());
        cx.log(rule("TI3-080"), msg!("{} produces {} {}", player, made, producer.name(cx.pos())));
        producer.deliver(cx, &order)?;
        if cx.is(ONE_DOCK, true) {
            cx.jump("pay");
        }
        let produced = window::PRODUCED.about(player).with_all(slot::PLANET, planet);
        cx.open(produced.with_all(slot::UNITS, units));
    }
    for (item, _) in order.0 {
        if let Item::Landing(kind, planet) = item {
            pieces::place(cx, rule("TI3-083"), player, (1, kind), planet);
        }
    }
    Ok(())
}

fn pay(cx: &mut Cx) -> Flow {
    let (player, owed) = (cx.actor()?, cx.need(slot::PRICE)?);
    cx.call(limits::ENFORCE.call());
    payment::pay(cx, rule("TI3-D10.4"), player, Currency::Resources, owed)
}
