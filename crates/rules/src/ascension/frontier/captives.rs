//! The later edition's fates. A captive stays on the board, as a passenger of its captor's.
//!
//! Whose leader a captive is lies in an effect, as under the official rule.

use custodian_engine::CHOOSE;

use super::leaders::{certain_fate, lodge, on_falling, quarters, victor};
use crate::common::planets;
use crate::common::prelude::*;
use crate::common::status_phase::STATUS_PHASE;
use crate::ti3::options::forces::leaders::fates::{self, CAPTIVE, Fate, captives, captivity};
use crate::ti3::options::forces::leaders::{KINDS, passenger};

const RULE: Citation = rule("SAL-129");

/// In the order of [`KINDS`].
const IN_CHAINS: [(UnitType, &str, &str); 5] = [
    (UnitType(40), "captive general", "captive generals"),
    (UnitType(41), "captive admiral", "captive admirals"),
    (UnitType(42), "captive scientist", "captive scientists"),
    (UnitType(43), "captive diplomat", "captive diplomats"),
    (UnitType(44), "captive agent", "captive agents"),
];

pub fn install(rules: &mut Builder) {
    for ((id, name, plural), (.., shape)) in IN_CHAINS.into_iter().zip(KINDS) {
        rules.unit(passenger(id, name, plural, shape));
    }
    let summary = "A captive stays where it was taken, does nothing, and is carried like a \
                   leader. When its planet is taken or its ship destroyed, it rolls for its fate \
                   again. In the status phase the captor keeps it, hands it to a player nearby, \
                   or exhausts a planet to execute it.";
    rules.revise_card(CAPTIVE, |card| {
        card.rewritten(summary).ability(on_falling().does(|cx, play| {
            fates::fallen(cx.pos()).into_iter().try_for_each(|kind| fall(cx, play.player, kind))
        }))
    });
    let judge = Step::new("captives", "Deal with captives", rule("SAL-134"), judge);
    rules.replace_step(STATUS_PHASE, judge.needing(Level::Board));
}

/// Each kind of leader, with the same kind in chains.
fn kinds() -> impl Iterator<Item = (UnitType, UnitType)> {
    KINDS.into_iter().zip(IN_CHAINS).map(|((free, ..), (chained, ..))| (free, chained))
}

/// Takes a captive off its captor's list, and says who it is.
fn unchain(cx: &mut Cx, captor: PlayerId, chained: UnitType) -> Option<(PlayerId, UnitType)> {
    let (owner, kind) = identify(cx.pos(), captor, chained)?;
    remove_one(&mut cx.effects, &captivity(captor, owner, kind));
    Some((owner, kind))
}

fn identify(pos: Position, captor: PlayerId, chained: UnitType) -> Option<(PlayerId, UnitType)> {
    let (kind, _) = kinds().find(|&(_, it)| it == chained)?;
    captives(pos, captor).into_iter().find(|&(_, it)| it == kind)
}

fn fall(cx: &mut Cx, loser: PlayerId, kind: UnitType) -> Flow {
    let is_captive = kinds().any(|(_, chained)| chained == kind);
    let Some((owner, kind)) =
        (if is_captive { unchain(cx, loser, kind) } else { Some((loser, kind)) })
    else {
        return Ok(());
    };
    let (pos, site) = (cx.pos(), cx.need(wreck::SITE)?);
    let hex = site.get().or_else(|| pos.system_of(site.get()?)).unwrap_or_default();
    let fate = match (certain_fate(pos, loser), victor(pos, loser)) {
        (Some(fate), _) => fate,
        (None, None) if !is_captive => fates::fate(cx, owner, kind)?,
        (None, victor) => roll_fate(cx, owner, kind, victor)?,
    };
    match fate {
        Fate::Captured(Some(captor)) if captor != owner => {
            // Of the ships, the dearest.
            let mut cells = quarters(cx.pos(), captor, hex).into_iter();
            match cells.rfind(|&cell| {
                cell == site || matches!((site.get::<Hex>(), cell), (Some(_), Item::Unit(_)))
            }) {
                Some(cell) => imprison(cx, captor, (owner, kind), cell),
                None => set_free(cx, owner, kind, hex)?,
            }
            Ok(())
        }
        Fate::Captured(Some(_)) | Fate::Escapes => set_free(cx, owner, kind, hex),
        _ => fates::meet(cx, owner, kind, Fate::Killed),
    }
}

/// A captive rolls for its fate where it is, with its captor as the victor.
pub fn roll_fate_of_captive(
    cx: &mut Cx,
    captor: PlayerId,
    owner: PlayerId,
    kind: UnitType,
) -> Flow {
    let chained = kinds().find(|&(free, _)| free == kind).map(|(_, chained)| chained);
    let Some(&unit) = cx.units.of(captor).find(|unit| Some(unit.kind) == chained) else {
        return Ok(());
    };
    let fate = roll_fate(cx, owner, kind, Some(captor))?;
    if matches!(fate, Fate::Captured(_)) {
        return Ok(());
    }
    remove_one(&mut cx.effects, &captivity(captor, owner, kind));
    cx.units.remove(&[unit.id]);
    match fate {
        Fate::Escapes => set_free(cx, owner, kind, unit.system),
        _ => fates::meet(cx, owner, kind, fate),
    }
}

fn roll_fate(cx: &mut Cx, owner: PlayerId, kind: UnitType, victor: Option<PlayerId>) -> Flow<Fate> {
    let text = msg!("The {} is killed on 1, captured on 2-8 and escapes on 9-10", kind);
    Ok(match fates::roll(cx, owner, text)? {
        1 => Fate::Killed,
        2..=8 if victor.is_some() => Fate::Captured(victor),
        _ => Fate::Escapes,
    })
}

fn put(cx: &mut Cx, owner: PlayerId, kind: UnitType, quarter: Item) {
    let unit = cx.units.add(owner, kind, Hex::CENTRE, Berth::Space);
    lodge(cx, unit, quarter);
}

fn imprison(cx: &mut Cx, captor: PlayerId, (owner, kind): (PlayerId, UnitType), cell: Item) {
    kinds()
        .filter(|&(free, _)| free == kind)
        .for_each(|(_, chained)| put(cx, captor, chained, cell));
    cx.effects.push(captivity(captor, owner, kind));
    cx.log(RULE, msg!("The {} of {} is a captive of {}", kind, owner, captor));
}

/// With nothing of its owner's left in the system, the leader goes to a planet elsewhere.
fn set_free(cx: &mut Cx, owner: PlayerId, kind: UnitType, hex: Hex) -> Flow {
    let text = msg!("Where does your {} return to play?", kind);
    let Some(quarter) = cx.choose(owner, RULE, text, |pos| quarters(pos, owner, hex))? else {
        return fates::meet(cx, owner, kind, Fate::Escapes);
    };
    put(cx, owner, kind, quarter);
    cx.log(RULE, msg!("The {} of {} is free in {}", kind, owner, hex));
    Ok(())
}

fn judge(cx: &mut Cx) -> Flow {
    const KEEP: Word = Word("keep");
    const EXECUTE: Word = Word("execute");
    let captors = |pos: Position| {
        pos.play_order().into_iter().filter(|&it| !captives(pos, it).is_empty()).collect()
    };
    let Some(captor) = cx.next_of(captors) else { return Ok(()) };
    for unit in cx.units.of(captor).copied().collect::<Vec<_>>() {
        let Some(captive @ (owner, kind)) = identify(cx.pos(), captor, unit.kind) else { continue };
        let near = |pos: Position, taker: PlayerId| {
            let systems = board::adjacent(pos, unit.system).chain([unit.system]);
            systems.flat_map(|hex| quarters(pos, taker, hex)).collect::<Vec<_>>()
        };
        let answer = cx.ask(|pos| {
            let cited = || rule("SAL-134");
            let taker = |it| {
                Candidate::new(it).checked(require(
                    !near(pos, it).is_empty(),
                    cited(),
                    "That player has no fleet or planet beside the captive",
                ))
            };
            let can_pay = require(
                pos.ready_planets(captor).next().is_some(),
                cited(),
                "You have no ready planet to exhaust",
            );
            let text =
                msg!("You hold the {} of {}. Keep, execute, or hand over to whom?", kind, owner);
            Prompt::pick(captor, CHOOSE, cited(), text)
                .offering([Candidate::word(KEEP), Candidate::word(EXECUTE).checked(can_pay)])
                .offering(pos.clockwise_after(captor).into_iter().map(taker))
                .suggesting(Answer::one(KEEP))
        })?;
        if answer.amount(KEEP) > 0 {
            continue;
        }
        let cell = match answer.first() {
            Some(taker) => {
                cx.choose(taker, RULE, msg!("Where do you put the {}?", kind), |pos| {
                    near(pos, taker)
                })?
            }
            None => planets::exhaust_some(cx, CAPTIVE, captor, 1).map(|()| None)?,
        };
        unchain(cx, captor, unit.kind);
        match answer.first().zip(cell) {
            Some((taker, cell)) if taker != owner => imprison(cx, taker, captive, cell),
            Some((_, cell)) => {
                put(cx, owner, kind, cell);
                cx.log(RULE, msg!("{} sets the {} of {} free", captor, kind, owner));
            }
            None => fates::meet(cx, owner, kind, Fate::Killed)?,
        }
        cx.units.remove(&[unit.id]);
    }
    Ok(())
}
