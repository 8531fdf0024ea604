//! Necessary Bureaucracy, which makes the council vote twice.

use custodian_table::Slot;

use crate::common::agenda::{self as council, AGENDA, Agenda};
use crate::common::prelude::*;
use crate::common::voting::Vote::ForOrAgainst;
use crate::ti3::base::political_cards::{if_carried, if_rejected, law};

const BUREAUCRACY: CardId = CardId(592);

/// Marks the council that the law has added, and so all that its card calls in turn.
const IS_ADDED: Slot<bool> = Slot::new(101);

pub fn cards() -> Vec<Card> {
    vec![
        law(
            BUREAUCRACY.0,
            "Necessary Bureaucracy",
            ForOrAgainst,
            "For: in later rounds, each vote on a political card is followed by one on the top \
             card of the deck, which brings no third. Against: the top political card is drawn, \
             and is carried without a vote if it has a \"for\" outcome.",
        )
        .ruling("When it is carried, the council votes on the top card at once.")
        .ability(if_carried().does(|cx, play| {
            cx.effects.push(Effect::note(play.card, play.player, Until::RoundEnds));
            Ok(())
        }))
        .ability(if_rejected().does(rubber_stamp))
        .needing(Level::Turns),
    ]
}

pub fn install(rules: &mut Builder) {
    rules.insert_after(AGENDA, "close", Step::unseen("more-business", more_business).closing());
}

/// A note lies on the law for the round in which it was carried.
fn more_business(cx: &mut Cx) -> Flow {
    let has = |face| cx.effects_of(BUREAUCRACY, face).next().is_some();
    let is_due = cx.is(slot::AGENDA, BUREAUCRACY) || !has(Face::Note);
    if has(Face::Front) && is_due && council::is_political(cx.pos()) && !cx.is(IS_ADDED, true) {
        cx.call(council::call(cx.actor()?, None).with(IS_ADDED, true));
    }
    Ok(())
}

fn rubber_stamp(cx: &mut Cx, play: &Play) -> Flow {
    let Some(card) = cx.draw(play.player, deck::POLITICAL)? else { return Ok(()) };
    let agenda = cx.rules.card(card).detail::<Agenda>();
    let carried = agenda
        .filter(|it| matches!(it.vote, ForOrAgainst) && council::redraw(cx.pos(), card).is_none());
    let Some(agenda) = carried else {
        cx.log(play.card, msg!("{} is drawn, and discarded", card));
        cx.discard(card);
        return Ok(());
    };
    cx.log(card, msg!("{} is carried without a vote", card));
    cx.ballots.clear();
    cx.invoke(card, window::CARRIED, play.player, &[]);
    if agenda.law {
        cx.in_play.push(card);
        cx.effects.push(Effect::new(card, Until::Discarded));
    } else {
        cx.discard(card);
    }
    Ok(())
}
