//! Bureaucracy: choosing the next public objective in the open, and turning the Rotation Cycler.

use custodian_engine::{CHOOSE, CONFIRM};

use super::cycler::{self, CYCLER};
use crate::common::cards::primary;
use crate::common::prelude::*;
use crate::common::scoring::{self, Reveal};
use crate::common::strategy_phase::{self, ENDS};
use crate::common::{counters, rotation};
use crate::ti3::options::council::variant::BUREAUCRACY;

pub fn version_4(rules: &mut Builder) {
    rules.revise_card(BUREAUCRACY, |card| {
        let summary = "Whenever a bonus counter is put on it, reveal a public objective. Primary: \
                       gain 1 command counter. Show 3 public objectives, or 2 in stage II: reveal \
                       one, and put each other on the top or bottom of the deck. You may score 1 \
                       public objective, and then pay 1 influence to reverse the Rotation Cycler. \
                       Secondary: draw 1 political card and 1 action card.";
        let unpicked = Ability::must(While::Always, ENDS)
            .when(|pos, play| {
                play.player == pos.speaker && strategy_phase::holder(pos, play.card).is_none()
            })
            .does(|cx, play| scoring::reveal(cx, play.player));
        let card = card.summary(summary).without(window::ON_PICK);
        with_primary(card.ability(unpicked.needing(Level::Turns)), true, show::<2>, score_one)
    });
}

pub fn later(rules: &mut Builder) {
    rules.revise_card(BUREAUCRACY, |card| {
        let summary = "When picked, reveal 1 public objective for each bonus counter on it. \
                       Primary: gain 1 command counter. Show 3 public objectives: reveal one, and \
                       put each other on the top or bottom of the deck. You may score 1 public \
                       objective, and then pay 1 influence to reverse the Rotation Cycler. \
                       Secondary: draw 1 political card and 1 action card.";
        with_primary(card.summary(summary), true, show::<3>, score_one)
    });
}

type Part = fn(&mut Cx, &Play) -> Flow;

/// The card with another primary ability, which may begin with a command counter.
pub fn with_primary(card: Card, gives_counter: bool, show: Part, score: Part) -> Card {
    let gain: Part = |cx, play| counters::gain(cx, play.card, play.player, 1);
    let parts = [gain, show, score, turn_cycler].into_iter().skip((!gives_counter).into());
    parts.fold(card.without(window::PRIMARY), |card, part| {
        card.ability(primary().needing(Level::Turns).does(part))
    })
}

fn score_one(cx: &mut Cx, play: &Play) -> Flow {
    scoring::score_public(cx, play.player)
}

/// Shows 3 cards in stage I, and so many in stage II.
pub fn show<const IN_STAGE_TWO: i32>(cx: &mut Cx, &Play { player, .. }: &Play) -> Flow {
    if cx.pos().permits(&Reveal { player }).is_err() {
        return Ok(());
    }
    let (deck, cards) = match scoring::unrevealed(cx.pos()) {
        [first, _] if first > 0 => (deck::STAGE_ONE, 3),
        _ => (deck::STAGE_TWO, IN_STAGE_TWO),
    };
    let chosen = if cx.has_real_cards(player) {
        let unseen: Vec<_> = cx.pile(deck).into_iter().flat_map(|pile| pile.cards()).collect();
        let text = msg!("Show the top {} public objectives. Which do you reveal?", cards);
        cx.draw_lot(player, text, &unseen)?
    } else {
        let mut shown = Vec::new();
        for _ in 0..cards {
            shown.extend(cx.draw(player, deck)?);
        }
        choose(cx, player, &shown)?
    };
    if let Some(card) = chosen {
        cx.pile_mut(deck).take(card);
        scoring::reveal_this(cx, card);
    }
    Ok(())
}

/// The cards lie on the deck while the player thinks.
fn choose(cx: &mut Cx, player: PlayerId, shown: &[CardId]) -> Flow<Option<CardId>> {
    let Some(deck) = shown.first().map(|&card| cx.rules.card(card).deck) else { return Ok(None) };
    cx.pile_mut(deck).top.splice(0..0, shown.iter().copied());
    cx.log(rule("SA4-150"), msg!("{} shows {}", player, Arg::list(shown.iter().copied())));
    let ask = |text| Prompt::pick(player, CHOOSE, rule("SA4-150"), text);
    let answer = cx.ask(|pos| {
        let best = shown.iter().copied().min_by_key(|&card| scoring::drawback(pos, player, card));
        let prompt = ask("Which objective do you reveal?").among(shown.iter().copied());
        prompt.suggesting(Answer::list(best))
    })?;
    let others = || shown.iter().copied().filter(|&card| answer.amount(card) == 0);
    let prompt = ask("Which go back on top, the first uppermost? The rest go to the bottom");
    let prompt = prompt.among(others()).between(0, 2).suggesting(Answer::default());
    let on_top: Vec<CardId> = cx.ask(|_| prompt.clone())?.all();
    let pile = cx.pile_mut(deck);
    pile.top.retain(|&card| others().all(|other| other != card));
    pile.top.splice(0..0, on_top.iter().copied());
    pile.bottom.extend(others().filter(|card| !on_top.contains(card)));
    let line = msg!("{} leaves {} on top of the deck", player, Arg::list(on_top));
    cx.log_detail(rule("SA4-150"), line);
    Ok(answer.first())
}

/// It is suggested to a player who would then pick earlier.
fn turn_cycler(cx: &mut Cx, &Play { player, .. }: &Play) -> Flow {
    let answer = cx.ask(|pos| {
        let affords = payment::available(pos, player, Currency::Influence) > 0;
        let verdict = require(
            affords || !pos.tracks(Level::Empires),
            rule("SA4-152"),
            "You have no influence to spend",
        );
        let order = rotation::from(pos, pos.speaker);
        let is_late = order.iter().position(|&it| it == player) > Some(order.len() / 2);
        let text = msg!("Pay 1 influence to reverse the {}?", CYCLER);
        let advice = if is_late && affords { Word::YES } else { Word::NO };
        yes_or_no(player, CONFIRM, rule("SA4-152"), text, verdict).suggesting(Answer::one(advice))
    })?;
    if said_yes(&answer) {
        payment::pay(cx, rule("SA4-152"), player, Currency::Influence, 1)?;
        cycler::set(cx, !rotation::is_reversed(cx.pos()));
    }
    Ok(())
}
