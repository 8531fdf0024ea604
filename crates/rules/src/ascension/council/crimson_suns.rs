//! Crimson Suns: declarations of war, which make good some of the ships that are lost.

use custodian_engine::CHOOSE;

use super::{each, half_resources, rule_card};
use crate::ascension::{LATER_EDITION, PATCH};
use crate::common::prelude::*;
use crate::common::status_phase::STATUS_PHASE;
use crate::common::{combat, deeds};
use crate::ti3::trade::{self, AGREED, PARTNER};

/// Each declaration is an effect of this card that names the enemy.
const WAR: CardId = CardId(1159);
const MOST: i32 = 2;

pub static CRIMSON_SUNS: Module = Module {
    name: "crimson-suns",
    title: "Crimson Suns",
    summary: "Players declare war, and are repaid part of the ships that they lose in it.",
    rule: rule("SA4-275"),
    builds_on: &[&PATCH],
    install: |rules| {
        rules.only_for(3..=8);
        rules.card(declaration());
        let step = Step::new("wars", "Declare war", rule("SA4-275"), |cx| each(cx, declare));
        rules.insert_before(STATUS_PHASE, "goods", step.needing(Level::Empires));
    },
};

fn declaration() -> Card {
    let summary = "After a space battle against this enemy you gain trade goods for your ships \
                   lost in it: half their cost if you attacked and a quarter if you defended, \
                   rounded down. It ends if the two of you make a trade agreement.";
    rule_card(WAR, "Declaration of War", summary)
        .ability(Ability::must(While::Always, AGREED).needing(Level::Empires).when_mine().does(
            |cx, play| {
                let partner = cx.need(PARTNER)?;
                withdraw(cx, play.player, partner);
                withdraw(cx, partner, play.player);
                Ok(())
            },
        ))
        .ability(
            Ability::must(While::Owned, wreck::UNITS_DESTROYED)
                .when_mine()
                .when(fights_the_enemy)
                .when(|pos, _| !pos.is(wreck::BY_CANNON, true))
                .does(|cx, play| {
                    let lost = half_resources(cx.pos(), play.player, &cx.get_all(wreck::KINDS));
                    deeds::tally(cx, play, Until::ActionEnds, lost.into());
                    Ok(())
                }),
        )
        .ability(
            Ability::must(While::Owned, window::AFTER_COMBAT).when(fights_the_enemy).does(repay),
        )
}

fn war(player: PlayerId, enemy: PlayerId) -> Effect {
    Effect::new(WAR, Until::Discarded).of(player).on(enemy)
}

fn fights_the_enemy(pos: Position, play: &Play) -> bool {
    combat::in_space_battle(pos, play.player) && combat::foe(pos, play.player) == play.get()
}

fn repay(cx: &mut Cx, &Play { player, .. }: &Play) -> Flow {
    let losses = deeds::noted(cx.pos(), WAR, player, Until::ActionEnds);
    let halves: i32 = losses.iter().filter_map(|item| item.get::<i32>()).sum();
    let share = if cx.is(slot::ATTACKER, player) { 2 } else { 4 };
    cx.forget_note(WAR, player);
    goods::gain(cx, rule("SA4-276"), player, halves / (2 * share));
    Ok(())
}

fn withdraw(cx: &mut Cx, player: PlayerId, enemy: PlayerId) {
    if remove_one(&mut cx.effects, &war(player, enemy)) {
        cx.log(rule("SA4-280"), msg!("{} is no longer at war with {}", player, enemy));
    }
}

fn price(pos: Position) -> i32 {
    if pos.rules.has(&LATER_EDITION) { 1 } else { 2 }
}

/// War is suggested on a player who is no partner and whose ships are next to one's own, if
/// planets can pay for it.
fn offer(pos: Position, player: PlayerId) -> Prompt {
    let is_at_war = |enemy| pos.effects.contains(&war(player, enemy));
    let (opponents, price) = (board::opponents(pos, player), price(pos));
    let has_room = count(opponents.iter().filter(|&&it| is_at_war(it))) < MOST;
    let affords = payment::available(pos, player, Currency::Influence) >= price;
    let candidate = |&enemy: &PlayerId| match is_at_war(enemy) {
        true => Candidate::new(enemy).noting("withdraw your declaration"),
        false => Candidate::new(enemy)
            .checked(require(has_room, rule("SA4-281"), "You have 2 declarations already"))
            .checked(require(affords, rule("SA4-275"), msg!("It costs {} influence", price))),
    };
    let is_threat = |&&enemy: &&PlayerId| {
        let own = pos.hexes().filter(|&hex| board::has_fleet(pos, player, hex));
        !is_at_war(enemy)
            && pos.partners(player).all(|partner| partner != enemy)
            && own
                .flat_map(|hex| board::adjacent(pos, hex))
                .any(|it| board::has_fleet(pos, enemy, it))
    };
    let is_cheap = has_room && payment::from_planets(pos, player, Currency::Influence) >= price;
    let advice = opponents.iter().filter(|_| is_cheap).find(is_threat);
    Prompt::pick(player, CHOOSE, rule("SA4-275"), msg!("Declare war, for {} influence?", price))
        .offering(opponents.iter().map(candidate))
        .or_pass()
        .suggesting(Answer::one(advice.map_or(Word::PASS.item(), |&enemy| enemy.into())))
}

fn declare(cx: &mut Cx, player: PlayerId) -> Flow {
    while let Some(enemy) = cx.ask(|pos| offer(pos, player))?.first() {
        if cx.effects.contains(&war(player, enemy)) {
            withdraw(cx, player, enemy);
            continue;
        }
        payment::pay(cx, rule("SA4-275"), player, Currency::Influence, price(cx.pos()))?;
        cx.effects.push(war(player, enemy));
        cx.log(WAR, msg!("{} declares war on {}", player, enemy));
        trade::end(cx, rule("SA4-279"), player, enemy);
    }
    Ok(())
}
