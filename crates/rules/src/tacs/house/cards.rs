//! The strategy and action cards that change for other reasons than combat or the council.

use crate::common::cards::secondary;
use crate::common::counters::{self, CounterPrice};
use crate::common::prelude::*;
use crate::common::voting::Votes;
use crate::ti3::base::action_cards::{SABOTAGE, action};
use crate::ti3::options::council::variant::LEADERSHIP;
use crate::ti3::options::council::voice::VOICE;

const PRIVATEERS: CardId = CardId(253);
const TRANSPORT: CardId = CardId(304);

/// Council Dissolved (TACS-220) has gone already, with the Political card that it names.
pub fn install(rules: &mut Builder) {
    rules.remove_card(SABOTAGE);
    rules.revise_card(TRANSPORT, |card| card.copies(4));
    rules.revise_card(PRIVATEERS, privateers);
    rules.revise_card(LEADERSHIP, leadership);
    rules.revise_card(VOICE, |card| {
        card.summary(
            "The elected player takes this title from its holder. It is worth 1 victory point and \
             5 votes for as long as it is held.",
        )
        .modify::<Votes>(While::Held, |_, _, _, votes| *votes += 5)
    });
}

/// TACS-212
fn privateers(card: Card) -> Card {
    card.rewritten("As an action: take 1 trade good from each opponent.")
        .ability(action().does(|cx, play| {
            for victim in board::opponents(cx.pos(), play.player) {
                goods::take(cx, play.card, play.player, victim, 1);
            }
            Ok(())
        }))
        .needing(Level::Empires)
}

/// TACS-020
fn leadership(card: Card) -> Card {
    let summary = "Primary: gain 3 command counters. You may then use the secondary too. \
                   Secondary, for no strategy counter: buy any number of command counters. The \
                   first costs 1 influence, the second 2, and so on.";
    let buy = secondary().when(|pos, play| affordable(pos, play.player) > 0).does(|cx, play| {
        let (player, most) = (play.player, affordable(cx.pos(), play.player));
        let totals = Arg::list((1..=most).map(|bought| price(cx.pos(), player, bought)));
        let text = msg!("How many command counters do you buy? In all they cost {}", totals);
        let bought = cx.choose_number(player, play.card, text, (1, most))?;
        let price = price(cx.pos(), player, bought);
        payment::pay(cx, play.card, player, Currency::Influence, price)?;
        counters::gain(cx, play.card, player, bought)
    });
    card.summary(summary).without(window::SECONDARY).ability(buy).needing(Level::Empires)
}

fn price(pos: Position, player: PlayerId, bought: i32) -> i32 {
    (1..=bought).map(|nth| pos.value(&CounterPrice { player }, nth).max(1)).sum()
}

fn affordable(pos: Position, player: PlayerId) -> i32 {
    let influence = payment::available(pos, player, Currency::Influence);
    let spare = match pos.tracks(Level::Board) {
        true => counters::in_reinforcements(pos, player),
        false => counters::pieces(pos, player),
    };
    count((1..=spare).take_while(|&bought| price(pos, player, bought) <= influence))
}
