//! What answers a single die.

use custodian_engine::Deck;
use custodian_table::{Callsign, DeckId};

use crate::common::counters;
use crate::common::prelude::*;
use crate::common::targets;
use crate::tacs::combat::die::{self, DIE_ROLLED, Purpose, SHOT};
use crate::tacs::combat::ground::exchange::{self, TROOPS_ROLLED};
use crate::tacs::combat::shot::Shot;
use crate::ti3::trade;

const JOL_NAR_CALCULATION: CardId = CardId(82);
const RECHECK: CardId = CardId(227);
const SHIELDS_HOLDING: CardId = CardId(228);
const FAULTY_TARGETING: CardId = CardId(349);
const WAR_CRIMES: CardId = CardId(514);
const LET_STAND: CardId = CardId(1470);

const SHORTCUT: Deck = Deck { id: DeckId(36), slug: "shortcut", name: "shortcut", precedence: 4 };

pub(super) fn install(rules: &mut Builder) {
    rules.deck(SHORTCUT);
    rules.card(let_stand());
    rules.revise_card(RECHECK, recheck);
    rules.revise_card(FAULTY_TARGETING, faulty_targeting);
    rules.revise_card(SHIELDS_HOLDING, shields_holding);
    rules.revise_card(JOL_NAR_CALCULATION, calculation);
    rules.revise_card(WAR_CRIMES, |card| {
        let outrage = Ability::must(While::InEffect, DIE_ROLLED).when_mine().does(|cx, play| {
            let shot = die::shot(cx.pos())?;
            if !shot.is_from_a_ship() && !shot.is_at_troops(cx.pos()) {
                trade::end(cx, play.card, play.player, shot.target.owner);
            }
            Ok(())
        });
        card.ability(outrage)
    });
}

/// Whether a player who has not let the dice stand would want the die on the table changed: a
/// failure of the player's own, or a success against the player.
fn regrets(pos: Position, play: &Play) -> bool {
    let (Some(die), Ok(shot)) = (die::on_table(pos), die::shot(pos)) else { return false };
    let is_unwelcome = match die.gun.owner == play.player {
        true => !die.succeeds,
        false => die.succeeds && die.needs > 1 && shot.target.owner == play.player,
    };
    is_unwelcome && pos.note(LET_STAND, play.player).is_none()
}

fn is_from_a_pds(pos: Position, _: &Play) -> bool {
    die::on_table(pos).is_some_and(|die| die.gun.kind == PDS)
}

/// Whether an accuracy die has hit one of the player's ships.
fn is_hit(pos: Position, play: &Play) -> bool {
    let is_at_me = die::shot(pos).is_ok_and(|shot| shot.target.owner == play.player);
    die::on_table(pos).is_some_and(|die| die.purpose == Purpose::Accuracy && die.succeeds)
        && is_at_me
        && pos.note(LET_STAND, play.player).is_none()
}

fn reroll(cx: &mut Cx, play: &Play) -> Flow {
    die::reroll(cx, play.card)
}

/// Without it, whoever holds a reroll would be asked about every other die of a battle.
fn let_stand() -> Card {
    let summary = "You are asked about no further die of a cannon in this battle round.";
    let could_answer = |pos: Position, play: &Play| {
        let (holds, is_mine) =
            (|card| pos[play.player].has_in_hand(card), pos.is(slot::SUBJECT, play.player));
        let calculates =
            pos.has(play.player, JOL_NAR_CALCULATION) && targets::has_strategy_counter(pos, play);
        let rerolls = holds(RECHECK)
            || is_mine && calculates
            || !is_mine && holds(FAULTY_TARGETING) && is_from_a_pds(pos, play);
        rerolls && regrets(pos, play) || holds(SHIELDS_HOLDING) && is_hit(pos, play)
    };
    let wave_on = Ability::may(While::Always, DIE_ROLLED).when(could_answer).does(|cx, play| {
        cx.effects.push(Effect::note(play.card, play.player, Until::CombatRoundEnds));
        Ok(())
    });
    Card::new(LET_STAND, SHORTCUT.id, "Let the Dice Stand", summary)
        .ruling("It is no rule of TACS, but saves questions. Others can see that you have used it.")
        .ability(wave_on)
}

/// TACS-213
fn recheck(card: Card) -> Card {
    let on_the_ground = Ability::play(TROOPS_ROLLED)
        .when(targets::is_fighting)
        .choosing("which die?", |pos, play| items(exchange::regretted(pos, play.player)))
        .does(exchange::reroll);
    card.summary("After an accuracy, potency or ground die in your combat: it is rolled again.")
        .copies(8)
        .ability(Ability::play(DIE_ROLLED).when(regrets).does(reroll))
        .ability(on_the_ground)
}

/// TACS-205
fn faulty_targeting(card: Card) -> Card {
    card.summary("After an opponent's PDS die: it is rolled again.")
        .without(custodian_engine::CARD_PLAYED)
        .without(window::ANY_TIME)
        .ability(
            Ability::play(DIE_ROLLED).when_theirs().when(is_from_a_pds).when(regrets).does(reroll),
        )
}

/// A shot whose target has no number finds nothing.
fn deflect(cx: &mut Cx, play: &Play) -> Flow {
    let shot = die::shot(cx.pos())?;
    cx.log(play.card, msg!("{}: the shields hold", shot.title()));
    Shot::store(cx, SHOT, &[Shot { target: Callsign { number: 0, ..shot.target }, ..shot }]);
    Ok(())
}

fn shields_holding(card: Card) -> Card {
    let summary = "After an accuracy roll hits one of your ships: cancel that hit. You may cancel \
                   one more in the same battle round.";
    let is_open = |pos: Position, play: &Play| {
        is_hit(pos, play) && die::shot(pos).is_ok_and(|shot| shot.target.number > 0)
    };
    let first = Ability::play(DIE_ROLLED).when(is_open).does(|cx, play| {
        effects::for_one_combat_round(cx, play)?;
        deflect(cx, play)
    });
    let second = Ability::may(While::Owned, DIE_ROLLED).when(is_open).does(|cx, play| {
        cx.effects.retain(|it| (it.card, it.owner) != (play.card, Some(play.player)));
        deflect(cx, play)
    });
    card.rewritten(summary)
        .ruling("The TACS rules leave it as printed, so we read its 2 hits as accuracy rolls.")
        .ability(first)
        .ability(second)
}

fn calculation(card: Card) -> Card {
    let calculate =
        |window| Ability::may(While::Held, window).repeatable().when(targets::has_strategy_counter);
    let in_space = calculate(DIE_ROLLED).when_mine().when(regrets).does(|cx, play| {
        counters::spend(cx, play.player, Pool::Strategy, 1);
        reroll(cx, play)
    });
    let on_the_ground = calculate(TROOPS_ROLLED)
        .choosing("which die?", |pos, play| {
            let dice = exchange::regretted(pos, play.player).into_iter();
            items(dice.filter(|die| die.unit().owner == play.player))
        })
        .does(|cx, play| {
            counters::spend(cx, play.player, Pool::Strategy, 1);
            exchange::reroll(cx, play)
        });
    card.ability(in_space).ability(on_the_ground)
}
