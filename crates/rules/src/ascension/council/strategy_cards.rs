//! The changes to Diplomacy II, Warfare II, Technology II and Production.

use custodian_table::Slot;

use crate::common::cards::{primary, secondary};
use crate::common::combat::Bonus;
use crate::common::prelude::*;
use crate::common::strategic_action::STRATEGIC_ACTION;
use crate::common::tactical_action::{self, ActionCost};
use crate::common::{counters, limits, planets, production, research};
use crate::ti3::base::strategy_cards::{at_a_dock, selling_technology, spend_off_the_board};
use crate::ti3::empire::objectives::is_home_of;
use crate::ti3::options::council::variant::diplomacy::{Annex, WithinReach};
use crate::ti3::options::council::variant::warfare::{AlertBonus, LoadsCargo, Receives};
use crate::ti3::options::council::variant::{
    DIPLOMACY_TWO, PRODUCTION, TECHNOLOGY_TWO, WARFARE_TWO,
};
use crate::ti3::trade::HOSTILITY;

/// A tactical action that a card grants, whose counter comes from the reinforcements.
const FREE_ACTION: Sequence = Sequence::unseen("free-action");
const GRANTED_BY: Slot<CardId> = Slot::new(152);

/// Up to 3 technologies, until the player passes.
const PURCHASES: Sequence = Sequence::unseen("purchases");
/// How many the player had before the latest offer.
const KNOWN: Slot<i32> = Slot::new(156);

const TECHNOLOGY_PRICE: i32 = 5;

pub fn install(rules: &mut Builder) {
    rules.revise_card(DIPLOMACY_TWO, diplomacy);
    rules.revise_card(WARFARE_TWO, warfare);
    rules.sequence(FREE_ACTION, [Step::unseen("choose", take_free_action)]);
    rules.modify::<ActionCost>(rule("SA4-155"), |pos, _, it, cost| {
        if pos.get(GRANTED_BY).is_some() && counters::in_reinforcements(pos, it.player) > 0 {
            *cost = 0;
        }
    });
    let strike = Step::unseen("strike", |cx| {
        if cx.is(slot::STRATEGY, WARFARE_TWO) {
            cx.call(free_action(cx.actor()?, WARFARE_TWO));
        }
        Ok(())
    });
    rules.insert_after(STRATEGIC_ACTION, "secondaries", strike);
}

pub fn later(rules: &mut Builder) {
    rules.revise_card(TECHNOLOGY_TWO, technology);
    rules.sequence(PURCHASES, [Step::unseen("offer", offer_purchase)]);
    rules.revise_card(PRODUCTION, |card| {
        card.summary(
            "Primary: produce at your space docks in one system, activated or not, with 2 \
             resources free. Secondary: produce up to 3 units at one of your space docks, \
             activated or not. Neither activates the system.",
        )
        .without(window::SECONDARY)
        .ability(at_a_dock(secondary()).does(|cx, play| {
            cx.call(production::at_most_at_one_dock(play.player, play.target()?, 3));
            Ok(())
        }))
        .ability(spend_off_the_board(secondary()))
    });
}

fn diplomacy(card: Card) -> Card {
    let summary = "Until your first hostile action of the round, whoever takes one against you \
                   must exhaust a planet. Primary: every opponent places a command counter in one \
                   system where you have a planet. Or use the secondary at no cost. Secondary, \
                   for 3 influence more: annex a planet with no units on it, in or adjacent to a \
                   system where you have a planet or a unit. It cannot be Mecatol Rex, in an \
                   enemy's home system, or one that was annexed this round.";
    card.summary(summary)
        .modify::<WithinReach>(While::Always, |pos, _, it, near| {
            *near = board::adjacent(pos, it.system)
                .chain([it.system])
                .any(|hex| board::is_present(pos, it.player, hex));
        })
        .forbid::<Annex>(While::Always, "It is in an enemy's home system", |pos, _, it| {
            let system = pos.system_of(it.planet);
            let mut enemies = board::opponents(pos, it.player).into_iter();
            enemies.any(|enemy| system.is_some_and(|hex| is_home_of(pos, enemy, hex)))
        })
        .ability(Ability::must(While::Always, HOSTILITY).when_mine().does(censure))
}

/// The card notes itself for a holder who has attacked, and the holder for one who has paid.
fn censure(cx: &mut Cx, play: &Play) -> Flow {
    let (attacker, victim) = (play.player, cx.need(slot::VICTIM)?);
    let broken_peace = |player| Effect::note(play.card, player, Until::RoundEnds).on(play.card);
    let paid = Effect::note(play.card, attacker, Until::ActionEnds).on(victim);
    let is_protected =
        |player| cx.pos().has(player, play.card) && !cx.effects.contains(&broken_peace(player));
    if is_protected(attacker) {
        cx.effects.push(broken_peace(attacker));
        cx.log(rule("SA4-159"), msg!("{} loses the protection of {}", attacker, play.card));
    } else if is_protected(victim) && !cx.effects.contains(&paid) {
        cx.effects.push(paid);
        planets::exhaust_some(cx, play.card, attacker, 1)?;
    }
    Ok(())
}

fn warfare(card: Card) -> Card {
    let summary = "Primary: place the High Alert token in a system. Until the status phase your \
                   ships there have 1 more movement and may take the token along, and all your \
                   combat rolls there get +1. After the secondaries you may take a tactical \
                   action with a counter from your reinforcements. Secondary: move up to 2 of \
                   your ships, with any cargo, from systems that you have not activated to \
                   adjacent systems without enemy ships. Nothing lands, and no counter is placed.";
    card.summary(summary)
        .modify::<AlertBonus>(While::Always, |_, _, _, bonus| *bonus = Bonus::of(1))
        .modify::<Receives>(While::Always, |pos, _, it, is_open| {
            *is_open = board::enemy_fleet(pos, it.player, it.system).is_none();
        })
        .modify::<LoadsCargo>(While::Always, |_, _, _, loads| *loads = true)
}

/// A call in which a card lets a player take a tactical action.
pub fn free_action(player: PlayerId, card: CardId) -> Frame {
    FREE_ACTION.by(player).with(GRANTED_BY, card).with_all(slot::STRATEGY, [])
}

fn take_free_action(cx: &mut Cx) -> Flow {
    let (player, card) = (cx.actor()?, cx.need(GRANTED_BY)?);
    if !cx.tracks(Level::Board) {
        cx.remind(card, msg!("{} may take a tactical action, for no counter", player));
        return Ok(());
    }
    let answer = cx.ask(|pos| {
        let system = |hex| Candidate::new(hex).checked(tactical_action::check(pos, player, hex));
        let text =
            msg!("{}: take a tactical action, with a counter from your reinforcements?", card);
        Prompt::pick(player, question::TURN, card, text)
            .offering(pos.hexes().map(system))
            .or_words([Word::NO])
    })?;
    if let Some(hex) = answer.first() {
        cx.call(tactical_action::call(player, hex));
        cx.call(limits::ENFORCE.call());
    }
    Ok(())
}

fn technology(card: Card) -> Card {
    let summary = "Primary: gain 1 technology, and you may then buy a second for 8 resources. Or \
                   instead buy up to 3 technologies for 5 resources each. Secondary: buy 1 \
                   technology for 5 resources.";
    card.rewritten(summary)
        .ability(primary().does(choose_research))
        .ability(selling_technology::<TECHNOLOGY_PRICE>(secondary()))
        .needing(Level::Empires)
}

fn offer_purchase(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let known = count(research::known(cx.pos(), player));
    let has_passed = cx.is(KNOWN, known) && research::substitute(cx.pos(), player).is_none();
    if !has_passed && cx.next_of(|_| vec![player; 3]).is_some() {
        cx.set(KNOWN, known);
        cx.call(research::sell(player, TECHNOLOGY_PRICE));
    }
    Ok(())
}

fn choose_research(cx: &mut Cx, &Play { player, card, .. }: &Play) -> Flow {
    const TAKE: Word = Word("take one free");
    const BUY: Word = Word("buy up to 3");
    let may_buy = research::is_possible(cx.pos(), player, Some(TECHNOLOGY_PRICE));
    let choices: &[Word] = if may_buy { &[TAKE, BUY] } else { &[TAKE] };
    let text = "Take a free technology, or buy up to 3 for 5 resources each?";
    if cx.choose_word(player, card, text, choices)? == TAKE {
        cx.call(research::grant(player));
        cx.call(research::sell(player, 8));
    } else {
        cx.call(PURCHASES.by(player));
    }
    Ok(())
}
