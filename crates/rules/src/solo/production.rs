//! A bot's Production, from its free build on (SOLO-113 to SOLO-130).

use custodian_table::{Place, Slot};

use super::question::{FILL_UP, FIRST_SHIP, LEVY, RAISE, SECOND_SHIP};
use super::sheet::PRODUCTION_DONE;
use super::{Distances, has_produced};
use crate::common::production::{Buy, PRODUCER, Producer};
use crate::ti4::prelude::*;

pub(super) const BUILD: Sequence = Sequence::unseen("bot-production").needing(Level::Board);

/// The resources that have been raised, and not yet spent.
const PURSE: Slot<i32> = Slot::new(139);
const ROOM: Slot<i32> = Slot::new(140);

/// A bot that is short gets its first war sun for as little as this (SOLO-122).
const CHEAPEST_WAR_SUN: i32 = 10;
const SHIPS: [UnitType; 6] = [WAR_SUN, FLAGSHIP, DREADNOUGHT, CARRIER, CRUISER, DESTROYER];

pub(super) fn install(rules: &mut Builder) {
    rules.sequence(BUILD, [Step::unseen("build", build)]);
}

/// How many more units the present Production may make.
pub fn room_left(pos: Position) -> i32 {
    pos.get(ROOM).unwrap_or(0)
}

/// Whether a bot has the technology for a war sun, and one in its reinforcements.
pub fn builds_war_suns(pos: Position, bot: PlayerId, system: Hex) -> bool {
    pos.permits(&Buy { player: bot, kind: WAR_SUN, system }).is_ok()
        && pieces::spare(pos, bot, WAR_SUN) > 0
}

/// A dock in a system that the bot could produce with.
pub(super) fn dock(pos: Position, bot: PlayerId, hex: Hex) -> Option<Producer> {
    Producer::separate(pos, bot, hex).into_iter().find(|it| it.is_dock())
}

pub(super) fn exhaust(cx: &mut Cx, cited: Citation, bot: PlayerId, planets: Vec<PlanetId>) {
    if !planets.is_empty() {
        planets.iter().for_each(|&planet| payment::set_exhausted(cx, planet, true));
        cx.log(cited, msg!("{} exhausts {}", bot, Arg::list(planets)));
    }
}

/// A dock at work, and what it has made.
struct Works {
    dock: Producer,
    made: Vec<UnitType>,
}

impl Works {
    fn is_blockaded(&self, pos: Position) -> bool {
        let Producer { player, system, .. } = self.dock;
        board::enemy_fleet(pos, player, system).is_some() && !board::has_fleet(pos, player, system)
    }

    /// The dock's planet, or for a Floating Factory the bot's richest one there.
    fn barracks(&self, pos: Position) -> Option<PlanetId> {
        let own =
            pos.planets_in(self.dock.system).filter(|&it| pos.owner(it) == Some(self.dock.player));
        self.dock.planet.or(own.max_by_key(|&it| planet_values(pos, it).resources))
    }

    /// The flagship that a first ship would take up, to build it farther from home (SOLO-124).
    fn old_flagship(&self, pos: Position) -> Option<Unit> {
        let home = Distances::from_home(pos, self.dock.player);
        let mut flagships = board::owned(pos, self.dock.player, FLAGSHIP);
        flagships.find(|it| home.to(it.system) < home.to(self.dock.system)).copied()
    }

    /// What one purchase of a type costs in answer to a question, if it can be made at all.
    fn price(&self, pos: Position, question: Question, kind: UnitType) -> Option<i32> {
        let Producer { player, system, .. } = self.dock;
        let (values, room) =
            (unit_values(pos, player, kind), limits::headroom(pos, player, system));
        let purse = pos.get(PURSE).unwrap_or(0);
        let fits = match kind {
            INFANTRY => self.barracks(pos).is_some() || room.troops >= values.batch,
            _ if self.is_blockaded(pos) => false,
            FIGHTER => room.fighters >= values.batch,
            _ => room.ships.is_none_or(|ships| ships > 0),
        };
        let is_rebuilt =
            (question, kind) == (FIRST_SHIP, FLAGSHIP) && self.old_flagship(pos).is_some();
        let price = match (question, kind) {
            (LEVY, _) => 0,
            (FIRST_SHIP, WAR_SUN) => values.cost.min(purse.max(CHEAPEST_WAR_SUN)),
            _ => values.cost,
        };
        let is_possible = fits
            && price <= purse
            && (question == LEVY || values.batch <= room_left(pos))
            && (is_rebuilt || pieces::spare(pos, player, kind) > 0)
            && pos.permits(&Buy { player, kind, system }).is_ok();
        is_possible.then_some(price)
    }

    /// Asks for one purchase and makes it. Says whether there was one.
    fn buy(&mut self, cx: &mut Cx, question: Question) -> Flow<bool> {
        let (cited, kinds): (_, &[UnitType]) = match question {
            LEVY => (rule("SOLO-113"), &[INFANTRY, FIGHTER]),
            FIRST_SHIP => (rule("SOLO-121"), &SHIPS),
            SECOND_SHIP => (rule("SOLO-127"), &SHIPS),
            _ => (rule("SOLO-128"), &[INFANTRY, FIGHTER, DESTROYER]),
        };
        let bot = self.dock.player;
        let answer = cx.ask(|pos| {
            let possible =
                kinds.iter().copied().filter(|&it| self.price(pos, question, it).is_some());
            Prompt::pick(bot, question, cited.clone(), "What is built?").among(possible).or_pass()
        })?;
        let Some(kind) = answer.first() else { return Ok(false) };
        let (price, batch) =
            (self.price(cx.pos(), question, kind), unit_values(cx.pos(), bot, kind).batch);
        let (purse, room) = (cx.get(PURSE).unwrap_or(0), room_left(cx.pos()));
        cx.set(PURSE, purse - price.unwrap_or(0));
        cx.set(ROOM, room - if question == LEVY { 1 } else { batch });
        if let Some(old) = self.old_flagship(cx.pos()).filter(|_| kind == FLAGSHIP) {
            cx.units.remove(&[old.id]);
            cx.log(rule("SOLO-124"), msg!("{} takes its flagship off {}", bot, old.system));
        }
        (0..batch).for_each(|_| self.place(cx, kind));
        Ok(true)
    }

    fn place(&mut self, cx: &mut Cx, kind: UnitType) {
        let Producer { player, system, .. } = self.dock;
        let planet = self.barracks(cx.pos()).filter(|_| kind == INFANTRY);
        cx.units.add(player, kind, system, planet.map_or(Berth::Space, Berth::Planet));
        self.made.push(kind);
    }

    fn raise(&self, cx: &mut Cx) -> Flow {
        let bot = self.dock.player;
        let prompt = Prompt::allocate(bot, RAISE, rule("SOLO-117"), "What is spent?");
        let answer = cx.ask(|pos| {
            let goods = Candidate::word(question::TRADE_GOODS).up_to(pos[bot].goods);
            prompt.clone().among(pos.ready_planets(bot)).offering([goods])
        })?;
        let (planets, goods) = (answer.all(), answer.amount(question::TRADE_GOODS));
        let raised: i32 = planets.iter().map(|&it| planet_values(cx.pos(), it).resources).sum();
        exhaust(cx, rule("SOLO-117"), bot, planets);
        goods::lose(cx, rule("SOLO-119"), bot, goods);
        cx.set(PURSE, raised + goods);
        Ok(())
    }

    fn finish(mut self, cx: &mut Cx, cited: Citation) {
        if self.made.is_empty() {
            return;
        }
        let Producer { player, system, planet, .. } = self.dock;
        self.made.arrange_by(|&kind| std::cmp::Reverse(kind));
        let site = planet.map_or(Place::Space(system), Place::Planet);
        cx.log(cited, msg!("{} produces {} at {}", player, Arg::units(self.made.clone()), site));
        let produced = window::PRODUCED.about(player).with(slot::SYSTEM, system);
        cx.open(produced.with(PRODUCER, SPACE_DOCK).with_all(slot::UNITS, self.made));
        cx.call(limits::ENFORCE.call());
    }
}

fn build(cx: &mut Cx) -> Flow {
    let (bot, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let Some(dock) = dock(cx.pos(), bot, hex) else { return Ok(()) };
    if !has_produced(cx.pos(), bot) {
        cx.effects.push(Effect::note(PRODUCTION_DONE, bot, Until::RoundEnds));
    }
    let limit: i32 = Producer::all(cx.pos(), bot, hex).iter().map(|it| it.capacity(cx.pos())).sum();
    cx.set(ROOM, limit);
    let mut works = Works { dock, made: Vec::new() };
    works.buy(cx, LEVY)?;
    if !works.is_blockaded(cx.pos()) {
        works.raise(cx)?;
        works.buy(cx, FIRST_SHIP)?;
        works.buy(cx, SECOND_SHIP)?;
        while works.buy(cx, FILL_UP)? {}
    }
    works.finish(cx, rule("SOLO-121"));
    Ok(())
}

/// The secondary ability of Warfare: only the free build (SOLO-055).
pub(super) fn levy_at_home(cx: &mut Cx, bot: PlayerId) -> Flow {
    if let Some(dock) = cx[bot].home.and_then(|home| dock(cx.pos(), bot, home)) {
        let mut works = Works { dock, made: Vec::new() };
        cx.set(slot::SYSTEM, dock.system);
        works.buy(cx, LEVY)?;
        works.finish(cx, rule("SOLO-055"));
    }
    Ok(())
}
