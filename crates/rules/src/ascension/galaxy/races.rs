//! Picking a race openly, or drawing one in secret.
//!
//! A secret race is on no sheet until it is shown, so no name, log line or view can give it away.

use custodian_table::RaceId;

use super::{SET_UP, seating};
use crate::common::prelude::*;
use crate::common::setup::{self, Playable};

const SECRET_RACE: CardId = CardId(1250);
const KEEP: Word = Word("keep it");
const REJECT: Word = Word("draw again");

pub fn install(rules: &mut Builder) {
    let summary = "A race that was drawn at random. It is shown as the set-up ends.";
    rules.card(Card::new(SECRET_RACE, SET_UP, "Secret race", summary).governed_by(()));
}

/// A player's race, open or secret, if this table knows it.
pub fn of(pos: Position, player: PlayerId) -> Option<RaceId> {
    let mut secrets = pos.effects_of(SECRET_RACE, Face::Down);
    pos[player].race.or_else(|| secrets.find(|it| it.owner == Some(player))?.target())
}

fn check(pos: Position, player: PlayerId, race: RaceId) -> Result<(), Block> {
    let is_free = pos.player_ids().all(|other| of(pos, other) != Some(race));
    require(is_free, rule("SA4-006"), "It has been taken")?;
    pos.permits(&Playable { player, race })
}

fn free(pos: Position, player: PlayerId) -> Vec<RaceId> {
    pos.rules.races().map(|race| race.id).filter(|&race| check(pos, player, race).is_ok()).collect()
}

fn without_a_race(pos: Position) -> Vec<PlayerId> {
    seating::order(pos).into_iter().filter(|&player| of(pos, player).is_none()).collect()
}

pub fn pick(cx: &mut Cx) -> Flow {
    let Some(player) = cx.next_of(without_a_race) else { return Ok(()) };
    let answer = cx.ask(|pos| {
        let text = "Take a race openly, or pass to draw one in secret";
        let candidate = |race| Candidate::new(race).checked(check(pos, player, race));
        Prompt::pick(player, question::PICK_RACE, rule("SA4-006"), text)
            .offering(pos.rules.races().map(|race| candidate(race.id)))
            .or_pass()
            .suggesting(Answer::one(Word::PASS))
    })?;
    match answer.first() {
        Some(race) => take(cx, rule("SA4-006"), player, race),
        None => cx.log(rule("SA4-006"), msg!("{} passes, to draw a race in secret", player)),
    }
    Ok(())
}

/// Once a player has a race, the log calls the player by it. So this line names the seat.
fn take(cx: &mut Cx, rule: Citation, player: PlayerId, race: RaceId) {
    cx[player].race = Some(race);
    cx.log(rule, msg!("Seat {} plays {}", i32::from(cx[player].seat.0) + 1, Item::Race(race)));
}

fn draw(cx: &mut Cx, player: PlayerId) -> Flow<Option<RaceId>> {
    let races = free(cx.pos(), player);
    cx.draw_lot(player, "Which race was drawn?", &races)
}

/// A real race sheet stays unknown here until it is shown.
pub fn deal(cx: &mut Cx) -> Flow {
    let Some(player) = cx.next_of(without_a_race) else { return Ok(()) };
    if cx.has_real_cards(player) {
        let line =
            msg!("{} draws a race in secret, and may draw again twice. A third is shown", player);
        cx.remind(rule("SA4-007"), line);
        return Ok(());
    }
    for warning in ["The next is secret too.", "The next is final, and is shown to all."] {
        let Some(race) = draw(cx, player)? else { return Ok(()) };
        let text = msg!("You draw {}. Keep it? {}", Item::Race(race), Message::from(warning));
        let prompt = Prompt::pick(player, question::KEEP_RACE, rule("SA4-008"), text);
        let prompt = prompt.or_words([KEEP, REJECT]).suggesting(Answer::one(KEEP)).in_secret();
        if cx.ask(|_| prompt.clone())?.amount(KEEP) > 0 {
            let secret = Effect::new(SECRET_RACE, Until::Discarded).of(player).on(race);
            cx.effects.push(Effect { face: Face::Down, ..secret });
            cx.log(rule("SA4-007"), msg!("{} keeps a secret race", player));
            cx.tell(player, rule("SA4-007"), msg!("Your race is {}", Item::Race(race)));
            return Ok(());
        }
        cx.log(rule("SA4-008"), msg!("{} rejects a race", player));
    }
    if let Some(race) = draw(cx, player)? {
        take(cx, rule("SA4-009"), player, race);
    }
    Ok(())
}

/// Each home takes the place of its starting location.
pub fn show(cx: &mut Cx) -> Flow {
    for player in seating::order(cx.pos()) {
        if cx[player].race.is_none() {
            let race = of(cx.pos(), player).map_or_else(|| draw(cx, player), |it| Ok(Some(it)))?;
            race.into_iter().for_each(|race| take(cx, rule("SA4-023"), player, race));
        }
        if let Some(hex) = cx.pos().doorstep(player) {
            setup::settle_home(cx.rules, cx, player, hex);
        }
    }
    cx.effects.retain(|effect| effect.card != SECRET_RACE);
    Ok(())
}
