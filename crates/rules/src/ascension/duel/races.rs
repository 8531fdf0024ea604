//! What four races gain or keep in a duel, for what they lose by having one opponent.

use super::{duelling, in_a_duel};
use crate::common::cards::ability;
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::{counters, research};
use crate::ti3::base::races::{JOL_NAR, MENTAK, XXCHA};
use crate::ti3::base::strategy_cards::{DIPLOMACY, TECHNOLOGY};
use crate::ti3::options::race_technologies::commerce::Tithe;

const PIRACY: CardId = CardId(75);

pub fn install(rules: &mut Builder) {
    rules.modify::<Tithe>(rule("SA4-334"), |pos, _, _, goods| in_a_duel(pos, goods, 1));
    let encore = || {
        Ability::may(While::Held, window::AFTER_PRIMARY)
            .when(duelling)
            .when_mine()
            .when(targets::has_strategy_counter)
    };
    let summary = "In a game for two: with every second use of your piracy, you also take 1 trade \
                   good from the supply.";
    let after_piracy = Ability::must(While::Held, window::TURN_ENDS)
        .when(duelling)
        .when_mine()
        .when(|pos, _| pos.is(slot::CARD, PIRACY));
    rules.card(
        ability(MENTAK, 1295, "Mentak duellists", summary).ability(after_piracy.does(plunder)),
    );
    let summary = "In a game for two: after you play Technology, you may pay 2 resources and 1 \
                   strategy counter for one more technology.";
    rules.card(
        ability(JOL_NAR, 1296, "Jol-Nar duellists", summary)
            .ability(
                encore()
                    .when(|pos, play| {
                        targets::strategy_is(pos, TECHNOLOGY)
                            && payment::available(pos, play.player, Currency::Resources) >= 2
                            && research::is_possible(pos, play.player, None)
                    })
                    .does(|cx, play| {
                        cx.call(research::grant(play.player));
                        pay(cx, play, Currency::Resources, 2)
                    }),
            )
            .needing(Level::Empires),
    );
    let summary = "In a game for two: after you play Diplomacy, you may pay 3 influence and 1 \
                   strategy counter to use its primary ability again.";
    rules.card(
        ability(XXCHA, 1297, "Xxcha duellists", summary)
            .ability(
                encore()
                    .when(|pos, play| {
                        targets::strategy_is(pos, DIPLOMACY)
                            && payment::available(pos, play.player, Currency::Influence) >= 3
                    })
                    .does(|cx, play| {
                        cx.invoke(cx.need(slot::STRATEGY)?, window::PRIMARY, play.player, &[]);
                        pay(cx, play, Currency::Influence, 3)
                    }),
            )
            .needing(Level::Empires),
    );
}

fn pay(cx: &mut Cx, play: &Play, currency: Currency, price: i32) -> Flow {
    counters::spend(cx, play.player, Pool::Strategy, 1);
    payment::pay(cx, play.card, play.player, currency, price)
}

fn plunder(cx: &mut Cx, play: &Play) -> Flow {
    if cx.note(play.card, play.player).is_none() {
        cx.effects.push(Effect::note(play.card, play.player, Until::Discarded));
    } else {
        cx.forget_note(play.card, play.player);
        goods::gain(cx, play.card, play.player, 1);
    }
    Ok(())
}
