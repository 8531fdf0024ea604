//! Bureaucracy: choosing the next public objective, and scoring out of turn.

use custodian_engine::CHOOSE;

use super::{BUREAUCRACY, strategy};
use crate::common::cards::{primary, secondary};
use crate::common::prelude::*;
use crate::common::scoring::{self, Reveal};
use crate::common::{counters, hand};
use crate::ti3::options::council::political_hand;

pub fn card() -> Card {
    let summary = "When picked, reveal 1 public objective for each bonus counter on it. Primary: \
                   gain 1 command counter. Look at the top 2 public objectives, reveal one and \
                   put the other back on top. Then you may score 1 public objective. Secondary: \
                   draw 1 political card and 1 action card.";
    strategy(BUREAUCRACY, "Bureaucracy", summary)
        .ability(Ability::part(window::ON_PICK).does(|cx, play| {
            for _ in 0..play.get().unwrap_or(0) {
                if cx.outcome.is_none() {
                    scoring::reveal(cx, play.player)?;
                }
            }
            Ok(())
        }))
        .ability(primary().does(|cx, play| counters::gain(cx, BUREAUCRACY, play.player, 1)))
        .ability(
            primary().when(|pos, play| pos.permits(&Reveal { player: play.player }).is_ok()).does(
                |cx, play| {
                    let chosen = match cx.has_real_cards(play.player) {
                        true => name_real_card(cx, play.player)?,
                        false => choose_of_two(cx, play.player)?,
                    };
                    if let Some(card) = chosen {
                        let deck = cx.rules.card(card).deck;
                        cx.pile_mut(deck).take(card);
                        scoring::reveal_this(cx, card);
                    }
                    Ok(())
                },
            ),
        )
        .ability(primary().does(|cx, play| scoring::score_public(cx, play.player)))
        .needing(Level::Turns)
        .ability(secondary().does(|cx, play| {
            political_hand::draw(cx, BUREAUCRACY, play.player, 1)?;
            hand::draw(cx, BUREAUCRACY, play.player, 1)
        }))
}

/// The second card from the top may be of the later stage.
fn name_real_card(cx: &mut Cx, player: PlayerId) -> Flow<Option<CardId>> {
    let [first, second] = scoring::unrevealed(cx.pos());
    let decks = [(deck::STAGE_ONE, first > 0), (deck::STAGE_TWO, first < 2 && second > 0)];
    let piles =
        decks.into_iter().filter_map(|(deck, within_reach)| cx.pile(deck).filter(|_| within_reach));
    let cards: Vec<_> = piles.flat_map(|pile| pile.cards()).collect();
    cx.draw_lot(player, "Look at the top 2 public objectives. Which do you reveal?", &cards)
}

fn choose_of_two(cx: &mut Cx, player: PlayerId) -> Flow<Option<CardId>> {
    let left @ [first, second] = scoring::unrevealed(cx.pos());
    let beneath = if first > 0 { [first - 1, second] } else { [0, second - 1] };
    let top = scoring::draw_objective(cx, player, left)?;
    let seen: Vec<_> =
        top.into_iter().chain(scoring::draw_objective(cx, player, beneath)?).collect();
    // They lie on the deck while the player thinks.
    for &card in seen.iter().rev() {
        let deck = cx.rules.card(card).deck;
        cx.pile_mut(deck).top.insert(0, card);
    }
    let answer = cx.ask(|pos| {
        let best = seen.iter().copied().min_by_key(|&card| scoring::drawback(pos, player, card));
        Prompt::pick(
            player,
            CHOOSE,
            rule("TI3-121"),
            "Which objective do you reveal? The other stays on top",
        )
        .among(seen.iter().copied())
        .between(1, 1)
        .suggesting(Answer::list(best))
        .in_secret()
    })?;
    Ok(answer.first())
}
