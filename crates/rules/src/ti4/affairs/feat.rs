//! The secret objectives that are scored in the action phase, the moment that they are achieved.

use crate::common::action_phase::{OtherAction, OtherActions};
use crate::common::measure::objective;
use crate::common::scoring::{Reward, Score};
use crate::ti4::prelude::*;

const CLAIM: Sequence = Sequence::unseen("claim-feat");

/// Marks such an objective.
pub struct Feat;

pub fn install(rules: &mut Builder) {
    let reason = "It is scored in the action phase, as it is achieved";
    rules.forbid::<Score>(rule("TI4-52"), reason, |pos, _, it| is_feat(pos, it.card));
    // Only the players see a combat that is fought on a real table.
    rules.modify::<OtherActions>(rule("TI4-52"), |pos, _, it, actions| {
        if pos.is_real() && !pos.is_bot(it.player) && !within_reach(pos, it.player).is_empty() {
            actions.push(OtherAction {
                word: question::ACHIEVED,
                verdict: Ok(()),
                sequence: CLAIM,
                is_free: true,
            });
        }
    });
    rules.sequence(CLAIM, [Step::unseen("claim", claim)]);
}

/// The card, to which abilities made by [`achieved_in`] are added.
pub fn feat(id: u16, name: &'static str, summary: &'static str) -> Card {
    objective(deck::SECRET, id, name, Reward::Points(1), summary, &[]).with(Feat)
}

/// Offers the objective to each player who has it, and for whom the ability's conditions hold.
pub fn achieved_in(window: Window) -> Ability {
    Ability::must(While::Always, window).does(|cx, play| achieve(cx, play.card, play.player))
}

fn is_feat(pos: Position, card: CardId) -> bool {
    pos.rules.card(card).detail::<Feat>().is_some()
}

/// Those that a player holds or might hold, and any that has been made public.
fn within_reach(pos: Position, player: PlayerId) -> Vec<CardId> {
    let mut cards = scoring::possible_secrets(pos, player);
    if !super::objectives::is_in_exile(pos, player) {
        cards.extend(scoring::public_objectives(pos));
    }
    cards.retain(|&card| is_feat(pos, card) && !pos[player].has_scored(card));
    cards
}

/// Lets a player score an objective that has just been achieved, if the player has it. It is one
/// for each combat at most (TI4-52).
fn achieve(cx: &mut Cx, card: CardId, player: PlayerId) -> Flow {
    let has_scored_here = cx
        .effects
        .iter()
        .any(|it| (it.face, it.owner) == (Face::Note, Some(player)) && is_feat(cx.pos(), it.card));
    if cx.phase != Phase::Action || has_scored_here {
        return Ok(());
    }
    let answer = cx.ask(|pos| {
        let has_it = require(within_reach(pos, player).contains(&card), card, "You do not hold it");
        let (text, word) = match pos[player].has_unknown(deck::SECRET) {
            true => (msg!("Do you hold {}, and score it now?", card), Word::NO),
            false => {
                (msg!("Score {} now?", card), if has_it.is_ok() { Word::YES } else { Word::NO })
            }
        };
        let secret = pos[player].hand_of(deck::SECRET).next().is_some();
        let prompt = yes_or_no(player, custodian_engine::CONFIRM, card, text, has_it);
        Prompt { secret, ..prompt }.suggesting(Answer::one(word))
    })?;
    if !said_yes(&answer) {
        return Ok(());
    }
    if cx.get(slot::ROUND).is_some() {
        cx.effects.push(Effect::note(card, player, Until::CombatEnds));
    }
    score(cx, player, card)
}

fn claim(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let text = "Which secret objective did you achieve?";
    let prompt = Prompt::pick(player, question::SCORE, rule("TI4-52"), text);
    let answer = cx.ask(|pos| prompt.clone().among(within_reach(pos, player)).or_pass())?;
    answer.first().map_or(Ok(()), |card| score(cx, player, card))
}

fn score(cx: &mut Cx, player: PlayerId, card: CardId) -> Flow {
    let score = if cx.in_play.contains(&card) { scoring::score } else { scoring::score_secret };
    score(cx, player, card)
}
