//! Leadership, Production, Trade II and Technology II.

use super::{LEADERSHIP, PRODUCTION, TECHNOLOGY_TWO, TRADE_TWO, strategy};
use crate::common::cards::{primary, secondary};
use crate::common::prelude::*;
use crate::common::strategy_phase::Namesake;
use crate::common::{counters, production, strategic_action};
use crate::ti3::base::strategy_cards::{
    TECHNOLOGY, TRADE, at_a_dock, free_technology, numbered, selling_technology,
    spend_off_the_board,
};
use crate::ti3::trade;
use crate::ti3::trade::Embargo;

pub fn leadership() -> Card {
    const PRICE: i32 = 2;
    let summary = "Primary: gain 3 command counters. You may then use the secondary too. \
                   Secondary, for no strategy counter: buy up to 3 command counters, for 2 \
                   influence each.";
    numbered(LEADERSHIP, 1, 0, "Leadership", summary)
        .ability(primary().does(|cx, play| {
            cx.call(strategic_action::follow_for_free(play.player, LEADERSHIP));
            counters::gain(cx, LEADERSHIP, play.player, 3)
        }))
        .ability(
            secondary()
                .when(|pos, play| counters::affordable(pos, play.player, PRICE) > 0)
                .does(|cx, play| counters::sell(cx, play, PRICE, 3)),
        )
        .needing(Level::Empires)
}

pub fn production() -> Card {
    const BONUS: i32 = 2;
    let summary = "Primary: produce at your space docks in one system, activated or not, with 2 \
                   resources free. Secondary: produce up to 3 units at your space docks in one \
                   system, activated or not. Neither activates the system.";
    strategy(PRODUCTION, "Production", summary)
        .ability(
            primary()
                .choosing("produce in which system?", |pos, play| {
                    items(production::systems(pos, play.player, BONUS))
                })
                .does(|cx, play| {
                    cx.call(production::with_bonus(play.player, play.target()?, BONUS));
                    Ok(())
                }),
        )
        .ability(at_a_dock(secondary()).does(|cx, play| {
            cx.call(production::at_most(play.player, play.target()?, 3));
            Ok(())
        }))
        .ability(spend_off_the_board(primary()))
        .ability(spend_off_the_board(secondary()))
}

pub fn trade() -> Card {
    let summary = "Primary: gain 3 trade goods, or end up to 2 agreements that are not Hacan's. \
                   Everyone then collects on their agreements, the others 1 trade good less. Then \
                   let players make new agreements, each with your approval. It has no secondary.";
    strategy(TRADE_TWO, "Trade II", summary)
        .with(Namesake(TRADE))
        .ability(primary().does(|cx, play| {
            if !goods_or_embargo(cx, play)? {
                return Ok(());
            }
            for player in cx.clockwise_from(play.player) {
                let income = trade::income(cx.pos(), player) - i32::from(player != play.player);
                trade::pay_out(cx, player, income);
            }
            cx.open(trade::ALL_COLLECTED.about(play.player));
            cx.call(trade::negotiations(play));
            Ok(())
        }))
        .needing(Level::Empires)
}

/// Says whether trade goes on.
fn goods_or_embargo(cx: &mut Cx, play: &Play) -> Flow<bool> {
    const GAIN: Word = Word("gain 3 trade goods");
    const END: Word = Word("end agreements");
    let all = cx.clockwise_from(play.player);
    let embargo = trade::embargo(cx.pos(), play);
    let any = match embargo {
        Embargo::AsPrinted => {
            all.iter().any(|&it| !trade::breakable(cx.pos(), it, &all).is_empty())
        }
        other => other == Embargo::Total,
    };
    let choices: &[Word] = if any { &[GAIN, END] } else { &[GAIN] };
    let text = "Gain 3 trade goods, or end agreements?";
    if cx.choose_word(play.player, TRADE_TWO, text, choices)? == GAIN {
        trade::earn(cx, TRADE_TWO, play.player, 3);
    } else if embargo == Embargo::Total {
        trade::end_all(cx, TRADE_TWO);
        return Ok(false);
    } else if trade::may_break(cx, play, &all)? {
        trade::may_break(cx, play, &all)?;
    }
    Ok(true)
}

pub fn technology() -> Card {
    let summary = "Primary: gain 1 technology. You may then buy a second for 8 resources. \
                   Secondary: buy 1 technology for 6 resources.";
    strategy(TECHNOLOGY_TWO, "Technology II", summary)
        .with(Namesake(TECHNOLOGY))
        .ability(free_technology())
        .ability(selling_technology::<8>(primary()))
        .ability(selling_technology::<6>(secondary()))
        .needing(Level::Empires)
}
