//! What becomes of a leader whose ship or planet is lost, and of those who are captured.

use crate::common::combat;
use crate::common::prelude::*;

/// Each captive is an effect of this card, which its captor owns.
pub const CAPTIVE: CardId = CardId(695);

/// About the leader's owner.
pub const KILLED: Window = Window::new("leader-killed", "A leader has been killed");

/// Marks a card that kills the leaders on a planet, where they would otherwise escape.
pub struct KillsLeaders;

#[derive(Clone, Copy)]
pub enum Fate {
    Killed,
    Escapes,
    /// By nobody, the leader is killed.
    Captured(Option<PlayerId>),
}

pub fn card() -> Card {
    let summary = "A captured leader does nothing. In each status phase the captor keeps, \
                   executes or hands over each captive. After taking one of the captor's planets, \
                   you find a captive of your choice on a 9 or 10, and with the last planet you \
                   find them all.";
    super::card(CAPTIVE.0, "Captive", summary)
        .ability(
            Ability::must(While::Always, wreck::UNITS_DESTROYED)
                .when_mine()
                .when(|pos, _| !fallen(pos).is_empty())
                .does(|cx, play| {
                    fallen(cx.pos()).into_iter().try_for_each(|kind| {
                        let fate = fate(cx, play.player, kind)?;
                        meet(cx, play.player, kind, fate)
                    })
                }),
        )
        .ability(
            Ability::must(While::Always, window::PLANET_GAINED)
                .when_mine()
                .when(|pos, _| pos.is(slot::BY_LANDING, true))
                .does(rescue),
        )
}

pub fn fallen(pos: Position) -> Vec<UnitType> {
    let mut kinds = pos.get_all(wreck::KINDS);
    kinds.retain(|&kind| pos.rules.unit(kind).class == UnitClass::Passenger);
    kinds
}

pub fn roll(cx: &mut Cx, player: PlayerId, text: Message) -> Flow<i32> {
    let face = cx.roll(player, rule("TI3-041"), text.clone(), 1)?.iter().sum();
    cx.log(rule("TI3-041"), msg!("{}. {} rolls {}", text, player, face));
    Ok(face)
}

pub fn fate(cx: &mut Cx, owner: PlayerId, kind: UnitType) -> Flow<Fate> {
    let (pos, site) = (cx.pos(), cx.need(wreck::SITE)?);
    let Item::Planet(planet) = site else {
        if !combat::in_space_battle(pos, owner) || pos.get(slot::SYSTEM) != site.get() {
            return Ok(Fate::Killed);
        }
        let captor = combat::foe(pos, owner);
        let text = msg!("The {} is killed on 1-5, escapes on 6-8 and is captured on 9-10", kind);
        return Ok(match roll(cx, owner, text)? {
            ..=5 => Fate::Killed,
            6..=8 => Fate::Escapes,
            _ => Fate::Captured(captor),
        });
    };
    let cause = pos.get(wreck::CAUSE).map(|card| pos.rules.card(card));
    let is_lethal = cause.is_some_and(|card| card.detail::<KillsLeaders>().is_some());
    match pos.get(wreck::SLAYER).filter(|_| cause.is_none()) {
        _ if is_lethal || pos.owner(planet) == Some(owner) => Ok(Fate::Killed),
        _ if pos.is(wreck::AT_HOME, false) => Ok(Fate::Captured(pos.owner(planet))),
        None => Ok(Fate::Escapes),
        invader => {
            let text = msg!("The {} is captured on 1-5, escapes on 6-9 and is killed on 10", kind);
            Ok(match roll(cx, owner, text)? {
                ..=5 => Fate::Captured(invader),
                6..=9 => Fate::Escapes,
                _ => Fate::Killed,
            })
        }
    }
}

/// A leader who is off the board meets a fate. One with nowhere to escape to is killed.
pub fn meet(cx: &mut Cx, owner: PlayerId, kind: UnitType, fate: Fate) -> Flow {
    let havens = |pos: Position| {
        let is_safe = |&planet: &PlanetId| {
            pos.system_of(planet).is_some_and(|hex| board::enemy_fleet(pos, owner, hex).is_none())
                && pieces::room_on(pos, owner, planet, kind) > 0
        };
        pos.planets_of(owner).filter(is_safe).collect::<Vec<_>>()
    };
    let line = match fate {
        Fate::Captured(Some(captor)) if captor != owner => {
            cx.effects.push(captivity(captor, owner, kind));
            msg!("The {} of {} is a captive of {}", kind, owner, captor)
        }
        Fate::Escapes | Fate::Captured(Some(_)) if !havens(cx.pos()).is_empty() => {
            let text = msg!("To which planet does your {} go?", kind);
            let haven = cx.choose(owner, rule("TI3-041"), text, havens)?;
            haven.into_iter().for_each(|planet| _ = pieces::put(cx, owner, 1, kind, planet.into()));
            msg!("The {} of {} is safe on {}", kind, owner, Arg::list(haven))
        }
        _ => {
            let slayer = cx.get(wreck::SLAYER).or_else(|| combat::foe(cx.pos(), owner));
            cx.open(KILLED.about(owner).with_all(wreck::SLAYER, slayer));
            msg!("The {} of {} is killed", kind, owner)
        }
    };
    cx.log(rule("TI3-041"), line);
    Ok(())
}

/// The effect that stands for one captive.
pub fn captivity(captor: PlayerId, owner: PlayerId, kind: UnitType) -> Effect {
    Effect::new(CAPTIVE, Until::Discarded).of(captor).on(owner).on(kind)
}

/// The leaders that a player holds, each with its owner.
pub fn captives(pos: Position, captor: PlayerId) -> Vec<(PlayerId, UnitType)> {
    let held = pos.effects_of(CAPTIVE, Face::Front).filter(|it| it.owner == Some(captor));
    held.filter_map(|it| it.target().zip(it.target())).collect()
}

fn release(cx: &mut Cx, captor: PlayerId, (owner, kind): (PlayerId, UnitType), fate: Fate) -> Flow {
    remove_one(&mut cx.effects, &captivity(captor, owner, kind));
    meet(cx, owner, kind, fate)
}

fn rescue(cx: &mut Cx, play: &Play) -> Flow {
    let (player, Some(captor)) = (play.player, cx.get(slot::FORMER_OWNER)) else { return Ok(()) };
    // A leader who was captured in this very invasion is the invader's, and so is not among them.
    let mut found = captives(cx.pos(), captor);
    if !found.is_empty() && cx.planets_of(captor).next().is_some() {
        if roll(cx, player, msg!("A captive is found on 9-10"))? < 9 {
            return Ok(());
        }
        let mut owners: Vec<_> = found.iter().map(|&(owner, _)| owner).collect();
        owners.arrange();
        owners.dedup();
        let whose = cx.choose(player, CAPTIVE, "Whose leader do you find?", |_| owners.clone())?;
        found.retain(|&(owner, _)| Some(owner) == whose);
        let kinds = |_: Position| found.iter().map(|&(_, kind)| kind).collect();
        let kind = cx.choose(player, CAPTIVE, "Which leader do you find?", kinds)?;
        found = Vec::from_iter(whose.zip(kind));
    }
    found.into_iter().try_for_each(|it| release(cx, captor, it, Fate::Captured(Some(player))))
}

/// The step of the status phase. A captive who is handed to its owner goes free.
pub fn judge_captives(cx: &mut Cx) -> Flow {
    const KEEP: Word = Word("keep");
    const EXECUTE: Word = Word("execute");
    let captors = |pos: Position| {
        pos.play_order().into_iter().filter(|&it| !captives(pos, it).is_empty()).collect()
    };
    let Some(captor) = cx.next_of(captors) else { return Ok(()) };
    for captive @ (owner, kind) in captives(cx.pos(), captor) {
        let text = msg!("You hold the {} of {}. Keep, execute, or hand over to whom?", kind, owner);
        let prompt = Prompt::pick(captor, custodian_engine::CHOOSE, rule("TI3-102"), text)
            .or_words([KEEP, EXECUTE])
            .suggesting(Answer::one(KEEP));
        let answer = cx.ask(|pos| prompt.clone().among(pos.clockwise_after(captor)))?;
        if answer.amount(KEEP) == 0 {
            release(cx, captor, captive, Fate::Captured(answer.first()))?;
        }
    }
    Ok(())
}
