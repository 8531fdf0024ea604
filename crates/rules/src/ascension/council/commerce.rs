//! Trade goods and agreements, and the patch's own Trade III, on which goods pile up.

use super::NEWER_EDITION;
use crate::ascension::PATCH;
use crate::common::cards::{primary, secondary};
use crate::common::planets;
use crate::common::prelude::*;
use crate::common::status_phase::STATUS_PHASE;
use crate::common::strategy_phase::Namesake;
use crate::ti3::base::strategy_cards::{TRADE, numbered};
use crate::ti3::options::council::variant::{TRADE_TWO, economy};
use crate::ti3::options::forces::mercenaries::{self, MERCENARIES};
use crate::ti3::trade::{self, BETRAYED, Embargo, PARTNER, SelfAgreements};

/// Each pile is a note of this card, which the collector owns, with the partner and the amount.
const TRADE_THREE: CardId = CardId(1153);

query! {
    /// What a ready planet puts towards trade goods in the status phase.
    GoodsYield { player, planet: PlanetId } -> i32
}

pub static TRADE_II: Module = Module {
    name: "trade-ii",
    title: "Trade II",
    summary: "The Shattered Empire card takes the place of the patch's Trade III.",
    rule: rule("SA4-026"),
    builds_on: &[&PATCH],
    install: |_| {},
};

pub(super) fn install(rules: &mut Builder) {
    if rules.has(&MERCENARIES) {
        rules.remove_card(mercenaries::TRADE_III);
    }
    if rules.has(&TRADE_II) {
        rules.card(economy::trade());
    } else {
        rules.remove_card(TRADE_TWO);
        rules.card(trade_three());
    }
    rules.modify::<goods::Supply>(rule("SA4-225"), |_, _, _, supply| *supply = i32::MAX);
    rules.modify::<SelfAgreements>(rule("SA4-226"), |pos, _, _, most| {
        *most = match pos.players.len() {
            2 => 2,
            3 | 4 => 1,
            _ => 0,
        }
    });
    let produce = Step::new("goods", "Produce trade goods", rule("SA4-037"), |cx| {
        cx.pos().play_order().into_iter().for_each(|player| produce(cx, player));
        Ok(())
    });
    rules.insert_before(STATUS_PHASE, "refresh", produce.needing(Level::Empires));
}

/// Nobody is asked, as the planets are about to be readied anyway.
fn produce(cx: &mut Cx, player: PlayerId) {
    let pos = cx.pos();
    let gives =
        |planet| pos.value(&GoodsYield { player, planet }, planet_values(pos, planet).resources);
    let spent: Vec<_> = pos.ready_planets(player).filter(|&planet| gives(planet) > 0).collect();
    let produced = spent.iter().map(|&planet| gives(planet)).sum::<i32>() / 2;
    if produced > 0 {
        planets::exhaust(cx, rule("SA4-037"), spent);
        goods::gain(cx, rule("SA4-037"), player, produced);
    }
}

fn trade_three() -> Card {
    let summary = "Primary: each agreement's value in trade goods is put on it. Then gain 3 trade \
                   goods and collect what lies on your agreements; or end all agreements, each \
                   player collecting half of what lies on theirs, rounded up. Then let players \
                   make new ones, each with your approval. Secondary: collect what lies on your \
                   agreements. When combat ends one, the defender collects and the attacker does \
                   not.";
    numbered(TRADE_THREE, 5, 1, "Trade III", summary)
        .with(Namesake(TRADE))
        .standing_in(NEWER_EDITION)
        .ruling("What lies on an agreement that ends in any other way goes back to the supply.")
        .ability(primary().does(open_market))
        .ability(secondary().when(|pos, play| waiting(pos, play.player) > 0).does(|cx, play| {
            collect(cx, play.player, waiting(cx.pos(), play.player));
            Ok(())
        }))
        .ability(Ability::must(While::Always, BETRAYED).when_mine().does(|cx, play| {
            let defender = cx.need(PARTNER)?;
            let salvaged = pile(cx.pos(), defender, play.player);
            set_pile(cx, play.player, defender, 0);
            set_pile(cx, defender, play.player, 0);
            goods::gain(cx, rule("SA4-163"), defender, salvaged);
            Ok(())
        }))
        .needing(Level::Empires)
}

fn is_pile(note: &Effect, player: PlayerId, partner: PlayerId) -> bool {
    (note.card, note.owner, note.until) == (TRADE_THREE, Some(player), Until::Discarded)
        && note.names(partner)
}

/// The trade goods that lie on a player's side of the agreement with a partner.
pub fn pile(pos: Position, player: PlayerId, partner: PlayerId) -> i32 {
    let note = pos.effects.iter().find(|note| is_pile(note, player, partner));
    note.and_then(Effect::target).unwrap_or(0)
}

fn set_pile(cx: &mut Cx, player: PlayerId, partner: PlayerId, goods: i32) {
    cx.effects.retain(|note| !is_pile(note, player, partner));
    if goods > 0 {
        cx.effects.push(Effect::note(TRADE_THREE, player, Until::Discarded).on(partner).on(goods));
    }
}

/// A player's partners, each once.
fn partners(pos: Position, player: PlayerId) -> Vec<PlayerId> {
    pos.player_ids().filter(|&other| pos.partners(player).any(|it| it == other)).collect()
}

/// All that lies on a player's agreements.
pub fn waiting(pos: Position, player: PlayerId) -> i32 {
    partners(pos, player).into_iter().map(|partner| pile(pos, player, partner)).sum()
}

/// Leaves so many trade goods on a player's agreements, and returns the rest to the supply.
pub(super) fn cut_piles(cx: &mut Cx, player: PlayerId, mut kept: i32) {
    for partner in partners(cx.pos(), player) {
        let left = pile(cx.pos(), player, partner).min(kept);
        set_pile(cx, player, partner, left);
        kept -= left;
    }
}

fn collect(cx: &mut Cx, player: PlayerId, goods: i32) {
    cx.player_ids().for_each(|partner| set_pile(cx, player, partner, 0));
    trade::pay_out(cx, player, goods);
}

/// Each agreement gets what it adds to the income of those before it, so that a bonus for all of
/// a player's agreements is paid once.
fn pile_up(cx: &mut Cx, player: PlayerId) {
    let (partners, mut paid) = (partners(cx.pos(), player), 0);
    for other in cx.player_ids() {
        let mut goods = 0;
        if partners.contains(&other) {
            let income = trade::income_from(cx.pos(), player, &|partner| partner <= other);
            (goods, paid) = (pile(cx.pos(), player, other) + income - paid, income);
        }
        set_pile(cx, player, other, goods);
    }
    if paid > 0 {
        let all = waiting(cx.pos(), player);
        cx.log_detail(TRADE_THREE, msg!("{} has {} trade good{s} to collect", player, all));
    }
}

fn open_market(cx: &mut Cx, play: &Play) -> Flow {
    const GAIN: Word = Word("gain 3 trade goods and collect");
    const END: Word = Word("end all agreements");
    cx.player_ids().for_each(|player| pile_up(cx, player));
    let embargo = trade::embargo(cx.pos(), play);
    let may_end = match embargo {
        Embargo::AsPrinted => !cx.agreements.is_empty(),
        other => other == Embargo::Total,
    };
    let choices: &[Word] = if may_end { &[GAIN, END] } else { &[GAIN] };
    if cx.choose_word(play.player, play.card, "Collect, or end all agreements?", choices)? == GAIN {
        trade::earn(cx, play.card, play.player, 3);
        collect(cx, play.player, waiting(cx.pos(), play.player));
    } else {
        for player in cx.player_ids() {
            let half = (waiting(cx.pos(), player) + 1) / 2;
            collect(cx, player, if embargo == Embargo::Total { 0 } else { half });
        }
        trade::end_all(cx, play.card);
        if embargo == Embargo::Total {
            return Ok(());
        }
    }
    cx.call(trade::negotiations(play));
    Ok(())
}
