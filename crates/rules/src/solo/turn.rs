//! A bot's turn: its plan, and where its tactical action differs from a person's.

use custodian_table::Slot;

use super::deliberation::{self, consult};
use super::question::{ACTION, CONVOY, FOCUS, REPORT, SYSTEM};
use super::{
    Action, Convoy, briefing, factions, is_bot, is_home_invaded, production, take_over, trade,
};
use crate::common::action_phase::{TURN, pending_strategies};
use crate::common::combat::invasion::{bombers, check_bombard};
use crate::common::movement::{Crosses, Enter, Stops};
use crate::common::strategic_action;
use crate::common::tactical_action::{self, TACTICAL_ACTION};
use crate::ti4::prelude::*;

const BOT_TURN: Sequence = Sequence::unseen("bot-turn").needing(Level::Board);

const CHOSEN: Slot<Item> = Slot::new(135);
const TARGET: Slot<Hex> = Slot::new(136);
/// The defended planets there, the one that is invaded first.
const FOCUSED: Slot<PlanetId> = Slot::new(137);
const BOUGHT_OFF: Slot<bool> = Slot::new(138);

/// What a bot has decided so far in its turn.
#[derive(Clone, Copy)]
pub struct Plan {
    pub action: Action,
    pub target: Option<Hex>,
    /// The defended planet that it invades.
    pub focus: Option<PlanetId>,
    /// Whether other planets there were defended too, before any bombardment.
    pub is_split: bool,
}

impl Plan {
    /// Whether it moves and lands as an Offensive does, which a Production may too (SOLO-111).
    pub fn attacks(self, pos: Position, bot: PlayerId) -> bool {
        let is_contested =
            |hex| board::has_enemy_units(pos, bot, hex) || board::has_foreign_planet(pos, bot, hex);
        match self.action.kind() {
            Action::Production => self.target.is_some_and(is_contested),
            kind => kind == Action::Offensive,
        }
    }
}

pub fn plan(pos: Position) -> Option<Plan> {
    let action = Action::named(pos.get(CHOSEN)?)?;
    let (target, defended) = (pos.get(TARGET), pos.get_all(FOCUSED));
    Some(Plan { action, target, focus: defended.first().copied(), is_split: defended.len() > 1 })
}

/// Whether the person has paid the bot to leave an Offensive in this turn.
pub fn is_bought_off(pos: Position) -> bool {
    pos.is(BOUGHT_OFF, true)
}

/// Whether a planet has enemy infantry or PDS (SOLO-R21).
fn is_defended(pos: Position, bot: PlayerId, planet: PlanetId) -> bool {
    pos.units.on(planet).any(|unit| unit.owner != bot && unit.kind != SPACE_DOCK)
}

/// Whether any of a bot's ships in a planet's system may bombard it.
pub fn could_bombard(pos: Position, bot: PlayerId, planet: PlanetId) -> bool {
    let mut ships = pos.system_of(planet).into_iter().flat_map(|hex| bombers(pos, bot, hex));
    board::has_garrison(pos, planet, INFANTRY)
        && ships.any(|it| check_bombard(pos, it, planet).is_ok())
}

pub(super) fn install(rules: &mut Builder) {
    rules.modify::<Crosses>(rule("SOLO-020"), |_, _, it, may| {
        *may |= is_bot(it.player) && it.anomaly == Anomaly::AsteroidField;
    });
    rules.modify::<Stops>(rule("SOLO-020"), |_, _, it, may| {
        *may |= is_bot(it.player) && it.anomaly == Anomaly::AsteroidField;
    });
    rules.forbid::<Enter>(rule("SOLO-021"), "A bot never enters a gravity rift", |pos, _, it| {
        is_bot(it.player) && pos.anomaly(it.system) == Some(Anomaly::GravityRift)
    });
    rules.insert_before(TURN, "act", Step::unseen("bot", hand_over));
    rules.insert_after(TURN, "again", Step::unseen("bot-report", report));
    rules.sequence(
        BOT_TURN,
        [
            Step::unseen("ability", factions::spend_fourth_token),
            Step::unseen("action", choose_action),
            Step::unseen("system", choose_system),
            Step::unseen("buy-off", buy_off),
            Step::unseen("act", act),
        ],
    );
    rules.insert_before(TACTICAL_ACTION, "move", Step::unseen("bot-move", bring_units));
    rules.insert_before(TACTICAL_ACTION, "cannons", Step::unseen("bot-truce", trade::offer_truce));
    rules.insert_before(TACTICAL_ACTION, "produce", Step::unseen("bot-produce", produce));
}

fn hand_over(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    if is_bot(player) {
        cx.log_detail(rule("SOLO-067"), briefing::opening_line(player));
        cx.call(BOT_TURN.by(player).with_all(FOCUSED, []).with(trade::TRUCE, false));
        cx.jump("end");
    } else {
        cx.set_all(trade::APPROACHED, []);
    }
    Ok(())
}

/// Waits for nobody, but gives a front end a moment at which to show the whole turn.
fn report(cx: &mut Cx) -> Flow {
    let bot = cx.actor()?;
    if is_bot(bot) && !cx[bot].passed {
        let prompt = Prompt::pick(bot, REPORT, rule("SOLO-067"), "The bot's turn is over");
        cx.ask(|_| prompt.clone().or_words([Word::YES]).insisting())?;
        cx.log_detail(rule("SOLO-067"), briefing::closing_line(bot));
    }
    Ok(())
}

fn actions(pos: Position, bot: PlayerId) -> Prompt {
    let mut actions = Vec::new();
    if pos[bot].pools[Pool::Command] > 0 {
        actions.extend(Action::USUAL);
        actions.extend(Action::EMERGENCIES.into_iter().filter(|_| is_home_invaded(pos, bot)));
    }
    let offer = |action: Action| {
        let is_off = action == Action::Offensive && is_bought_off(pos);
        let unpaid = require(!is_off, rule("SOLO-216"), "it has been paid not to");
        Candidate::word(action.word()).checked(unpaid.and_then(|()| action.check(pos, bot)))
    };
    Prompt::pick(bot, ACTION, rule("SOLO-070"), "Which action?")
        .among(pending_strategies(pos, bot))
        .offering(actions.into_iter().map(offer))
        .or_words(pending_strategies(pos, bot).next().is_none().then_some(Word::PASS))
}

fn choose_action(cx: &mut Cx) -> Flow {
    let bot = cx.actor()?;
    match consult(cx, &|pos| actions(pos, bot))? {
        Some(Item::Card(card)) => cx.call(strategic_action::call(bot, card)),
        Some(chosen) if Action::named(chosen).is_some() => {
            cx.set(CHOSEN, chosen);
            return Ok(());
        }
        _ => {
            cx[bot].passed = true;
            cx.log(rule("SOLO-080"), msg!("{} passes", bot));
            cx.log_detail(rule("SOLO-067"), briefing::passing_line(bot));
        }
    }
    cx.leave();
    Ok(())
}

fn needed_plan(cx: &Cx) -> Flow<(PlayerId, Plan)> {
    Ok((cx.actor()?, plan(cx.pos()).ok_or(custodian_engine::Fault::MissingArgument)?))
}

fn choose_system(cx: &mut Cx) -> Flow {
    let (bot, Plan { action, .. }) = needed_plan(cx)?;
    // The table may have been edited since the action was chosen.
    if action.check(cx.pos(), bot).is_err() {
        cx.jump("action");
        return Ok(());
    }
    let prompt = Prompt::pick(bot, SYSTEM, action.rule(), "Which system?");
    let chosen = consult(cx, &|pos| prompt.clone().among(action.systems(pos, bot)))?;
    let target: Option<Hex> = chosen.and_then(Item::get);
    cx.set_all(TARGET, target);
    let line = msg!("{} chooses {}, in {}", bot, Arg::word(action.word()), cx.need(TARGET)?);
    cx.log(action.rule(), line);
    Ok(())
}

/// After the target is known, and before the token is placed (SOLO-217).
fn buy_off(cx: &mut Cx) -> Flow {
    let (bot, Plan { action, .. }) = needed_plan(cx)?;
    match action.kind() {
        Action::Offensive if trade::buys_off(cx, bot, cx.need(TARGET)?)? => {
            cx.set(BOUGHT_OFF, true);
            cx.jump("action");
        }
        Action::Production => cx.call(trade::BETWEEN_BOTS.by(bot)),
        _ => {}
    }
    Ok(())
}

fn act(cx: &mut Cx) -> Flow {
    cx.call(tactical_action::call(cx.actor()?, cx.need(TARGET)?));
    Ok(())
}

fn bring_units(cx: &mut Cx) -> Flow {
    let Some(plan) = plan(cx.pos()) else { return Ok(()) };
    let (Some(bot), hex) = (take_over(cx), cx.need(slot::SYSTEM)?) else { return Ok(()) };
    let cited = match plan.action.kind() {
        _ if plan.attacks(cx.pos(), bot) => rule("SOLO-138"),
        Action::Production => rule("SOLO-112"),
        _ => rule("SOLO-101"),
    };
    let convoy = |pos: Position| Convoy::new(pos, bot, hex, plan.action);
    let prompt = Prompt::allocate(bot, CONVOY, cited.clone(), "Which units come?");
    let answer = cx.ask(|pos| prompt.clone().among(convoy(pos).units()))?;
    let moved = convoy(cx.pos()).sail(cx, &cited, &answer);
    cx.set(slot::MOVED, moved);
    let defended =
        |pos: Position| items(pos.planets_in(hex).filter(|&it| is_defended(pos, bot, it)));
    let focus = deliberation::pick(cx, bot, (FOCUS, "SOLO-142"), &defended)?;
    let mut defended: Vec<_> = defended(cx.pos()).into_iter().filter_map(Item::get).collect();
    defended.arrange_by(|&planet| focus.first() != Some(planet));
    cx.set_all(FOCUSED, defended);
    cx.call(limits::ENFORCE.call());
    if moved {
        cx.open(window::SHIPS_MOVED.about(bot));
    }
    Ok(())
}

/// An Offensive ends with a whole Production, its transaction included (SOLO-147).
fn produce(cx: &mut Cx) -> Flow {
    let Some(kind) = plan(cx.pos()).map(|plan| plan.action.kind()) else { return Ok(()) };
    let (Some(bot), hex) = (take_over(cx), cx.need(slot::SYSTEM)?) else { return Ok(()) };
    if kind != Action::Expansion && production::dock(cx.pos(), bot, hex).is_some() {
        if kind == Action::Offensive {
            cx.call(trade::BETWEEN_BOTS.by(bot));
        }
        cx.call(production::BUILD.by(bot).with(slot::SYSTEM, hex));
    }
    Ok(())
}
