//! A bot's strategy cards: its picks, and its own text for each of the eight.

use super::deliberation::{self, ONE_TO_TEN, ZERO_TO_NINE, pick};
use super::question::{BUY_TOKENS, DOCK_SITE, LIFT, OLD_DOCK, PDS_SITE, READY, SHELTER};
use super::{is_bot, production, sheet, take_over, trade};
use crate::common::production::docks_float;
use crate::common::strategic_action::{FOLLOW, STRATEGIC_ACTION};
use crate::common::strategy_phase::{PICK, Pick, Strategy};
use crate::ti4::commodities;
use crate::ti4::economy::strategy_cards::{POLITICS, ResearchFee};
use crate::ti4::factions::{HACAN, JOL_NAR};
use crate::ti4::prelude::*;

type Part = fn(&mut Cx, PlayerId) -> Flow;

/// The primary and secondary abilities, by the cards' numbers.
const CARDS: [(Part, Part); 8] = [
    (lead, buy_tokens),
    (shelter, ready_two),
    (become_speaker, |_, _| Ok(())),
    (construct, follow_construction),
    (run_trade, follow_trade),
    (lift_token, production::levy_at_home),
    (|cx, bot| sheet::research(cx, bot, 0), follow_technology),
    (rule_the_empire, |cx, bot| {
        sheet::gain_marker(cx, bot);
        Ok(())
    }),
];

pub const INFLUENCE_PER_TOKEN: i32 = 3;

pub fn install(rules: &mut Builder) {
    rules.forbid::<Pick>(rule("SOLO-023"), "The bot is Speaker already", |pos, _, it| {
        is_bot(it.player) && pos.speaker == it.player && it.card == POLITICS
    });
    rules.insert_before(PICK, "choose", Step::unseen("bot", roll_for_pick));
    rules.insert_before(STRATEGIC_ACTION, "primary", Step::unseen("bot", primary));
    rules.insert_before(FOLLOW, "offer", Step::unseen("bot", secondary));
}

fn parts(pos: Position, card: CardId) -> Option<(Part, Part)> {
    let number = pos.rules.card(card).detail::<Strategy>()?.initiative;
    CARDS.get(usize::try_from(number - 1).ok()?).copied()
}

fn roll_for_pick(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    if is_bot(player) {
        deliberation::roll(cx, rule("SOLO-022"), player, ZERO_TO_NINE)?;
    }
    Ok(())
}

fn primary(cx: &mut Cx) -> Flow {
    let (Some(bot), card) = (take_over(cx), cx.need(slot::STRATEGY)?) else { return Ok(()) };
    cx[bot].mark_used(card);
    cx.log(card, msg!("{} uses {}", bot, card));
    parts(cx.pos(), card).map_or(Ok(()), |(primary, _)| primary(cx, bot))?;
    cx.call(limits::ENFORCE.call());
    cx.open(window::AFTER_PRIMARY.about(bot));
    Ok(())
}

/// Always taken, and never paid for with a token (SOLO-034).
fn secondary(cx: &mut Cx) -> Flow {
    let (Some(bot), card) = (take_over(cx), cx.need(slot::STRATEGY)?) else { return Ok(()) };
    parts(cx.pos(), card).map_or(Ok(()), |(_, secondary)| secondary(cx, bot))?;
    cx.call(limits::ENFORCE.call());
    cx.open(window::FOLLOWED.about(bot));
    Ok(())
}

fn lead(cx: &mut Cx, bot: PlayerId) -> Flow {
    counters::gain_in(cx, rule("SOLO-035"), bot, Pool::Command, 2);
    Ok(())
}

fn buy_tokens(cx: &mut Cx, bot: PlayerId) -> Flow {
    if counters::in_reinforcements(cx.pos(), bot) == 0 {
        return Ok(());
    }
    let prompt = Prompt::allocate(bot, BUY_TOKENS, rule("SOLO-036"), "Which planets buy tokens?");
    let spent: Vec<PlanetId> = cx.ask(|pos| prompt.clone().among(pos.ready_planets(bot)))?.all();
    let influence: i32 = spent.iter().map(|&it| planet_values(cx.pos(), it).influence).sum();
    production::exhaust(cx, rule("SOLO-036"), bot, spent);
    counters::gain_in(cx, rule("SOLO-036"), bot, Pool::Command, influence / INFLUENCE_PER_TOKEN);
    Ok(())
}

fn shelter(cx: &mut Cx, bot: PlayerId) -> Flow {
    let held = |pos: Position| items(pos.hexes().filter(|&it| board::owns_planet_in(pos, bot, it)));
    let Some(hex) = pick(cx, bot, (SHELTER, "SOLO-039"), &held)?.first() else { return Ok(()) };
    for other in cx.clockwise_after(bot) {
        counters::place(cx, cx.need(slot::STRATEGY)?, other, hex)?;
    }
    let mut tired: Vec<_> = cx.exhausted_planets(bot).collect();
    tired.retain(|&planet| cx.pos().system_of(planet) == Some(hex));
    ready(cx, rule("SOLO-039"), bot, tired);
    Ok(())
}

fn ready_two(cx: &mut Cx, bot: PlayerId) -> Flow {
    let prompt = Prompt::pick(bot, READY, rule("SOLO-040"), "Which planets are readied?");
    let answer = cx.ask(|pos| prompt.clone().among(pos.exhausted_planets(bot)).between(2, 2))?;
    ready(cx, rule("SOLO-040"), bot, answer.all());
    Ok(())
}

fn ready(cx: &mut Cx, cited: Citation, bot: PlayerId, planets: Vec<PlanetId>) {
    if !planets.is_empty() {
        planets.iter().for_each(|&planet| payment::set_exhausted(cx, planet, false));
        cx.log(cited, msg!("{} readies {}", bot, Arg::list(planets)));
    }
}

fn become_speaker(cx: &mut Cx, bot: PlayerId) -> Flow {
    cx.speaker = bot;
    cx.log(rule("SOLO-041"), msg!("{} becomes Speaker", bot));
    Ok(())
}

fn construct(cx: &mut Cx, bot: PlayerId) -> Flow {
    // A Floating Factory is never taken up again (SOLO-201).
    if !place_dock(cx, bot, !docks_float(cx.pos(), bot))? {
        place_pds(cx, bot)?;
    }
    place_pds(cx, bot)
}

fn follow_construction(cx: &mut Cx, bot: PlayerId) -> Flow {
    if place_dock(cx, bot, false)? { Ok(()) } else { place_pds(cx, bot) }
}

fn sites(pos: Position<'_>, bot: PlayerId, kind: UnitType) -> impl Iterator<Item = PlanetId> {
    pos.table.planets_of(bot).filter(move |&planet| pieces::room_on(pos, bot, planet, kind) > 0)
}

/// Says whether a dock was placed or moved.
fn place_dock(cx: &mut Cx, bot: PlayerId, may_move: bool) -> Flow<bool> {
    let must_move = pieces::spare(cx.pos(), bot, SPACE_DOCK) == 0;
    if must_move && !may_move {
        return Ok(false);
    }
    let answer = cx.ask(|pos| {
        let docks = || board::owned(pos, bot, SPACE_DOCK);
        let is_free = |&it: &PlanetId| docks().all(|dock| pos.system_of(it) != Some(dock.system));
        let prompt = Prompt::pick(bot, DOCK_SITE, rule("SOLO-043"), "Where does a dock go?");
        prompt.among(sites(pos, bot, SPACE_DOCK).filter(is_free)).or_pass()
    })?;
    let Some(site) = answer.first::<PlanetId>() else { return Ok(false) };
    if must_move {
        let built =
            |pos: Position| items(board::owned(pos, bot, SPACE_DOCK).flat_map(Unit::planet));
        let Some(old) = pick(cx, bot, (OLD_DOCK, "SOLO-044"), &built)?.first() else {
            return Ok(false);
        };
        let dock = pieces::ids(board::stationed(cx.pos(), bot, old, SPACE_DOCK));
        cx.units.remove(&dock);
        cx.log(rule("SOLO-044"), msg!("{} takes its space dock off {}", bot, old));
    }
    pieces::place(cx, rule("SOLO-043"), bot, (1, SPACE_DOCK), site);
    Ok(true)
}

fn place_pds(cx: &mut Cx, bot: PlayerId) -> Flow {
    if pieces::spare(cx.pos(), bot, PDS) > 0 {
        let site = pick(cx, bot, (PDS_SITE, "SOLO-046"), &|pos| items(sites(pos, bot, PDS)))?;
        if let Some(planet) = site.first::<PlanetId>() {
            pieces::place(cx, rule("SOLO-046"), bot, (1, PDS), planet);
        }
    }
    Ok(())
}

fn run_trade(cx: &mut Cx, bot: PlayerId) -> Flow {
    goods::gain(cx, rule("SOLO-050"), bot, 3);
    commodities::replenish(cx, rule("SOLO-050"), bot);
    if let Some(partner) = trade::last_partner(cx.pos(), bot) {
        cx.explain(rule("SOLO-051"), msg!("{} last traded with {}", bot, partner));
        commodities::replenish(cx, rule("SOLO-051"), partner);
    }
    cx.call(trade::BETWEEN_BOTS.by(bot));
    Ok(())
}

/// A bot that the holder has named has replenished already.
fn follow_trade(cx: &mut Cx, bot: PlayerId) -> Flow {
    if cx[bot].race == Some(HACAN) && cx[bot].commodities < commodities::most(cx.pos(), bot) {
        commodities::replenish(cx, rule("SOLO-053"), bot);
    }
    Ok(())
}

fn lift_token(cx: &mut Cx, bot: PlayerId) -> Flow {
    if let Some(hex) = pick(cx, bot, (LIFT, "SOLO-054"), &|pos| items(pos.activated(bot)))?.first()
    {
        cx.set_counter(bot, hex, false);
        cx[bot].pools[Pool::Command] += 1;
        let line = msg!("{} takes its command token from {} back to its tactic pool", bot, hex);
        cx.log(rule("SOLO-054"), line);
    }
    Ok(())
}

/// Brilliant makes it free (SOLO-R11).
fn follow_technology(cx: &mut Cx, bot: PlayerId) -> Flow {
    let price = if cx[bot].race == Some(JOL_NAR) {
        0
    } else {
        cx.pos().value(&ResearchFee { player: bot }, 4)
    };
    sheet::research(cx, bot, price)
}

fn rule_the_empire(cx: &mut Cx, bot: PlayerId) -> Flow {
    let card = cx.need(slot::STRATEGY)?;
    if sheet::is_home_safe(cx.pos(), bot) {
        let face = deliberation::roll(cx, rule("SOLO-062"), bot, ONE_TO_TEN)?;
        cx.explain(rule("SOLO-062"), msg!("With all its home planets, it scores on 8 to 10"));
        scoring::add_points(cx, card, bot, (face >= 8).into());
    }
    if planets::holds_mecatol_rex(cx.pos(), bot) {
        cx.explain(rule("SOLO-063"), msg!("It controls Mecatol Rex"));
        scoring::add_points(cx, card, bot, 1);
    } else if cx.outcome.is_none() {
        sheet::gain_marker(cx, bot);
    }
    Ok(())
}
