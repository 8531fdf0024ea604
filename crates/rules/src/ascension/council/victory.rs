//! When the game is won and by whom, and what the lead in points brings.

use custodian_engine::CHOOSE;
use custodian_table::Key;

use super::rule_card;
use crate::ascension::LATER_EDITION;
use crate::common::prelude::*;
use crate::common::rotation;
use crate::common::scoring::{self, NeedsHome, OwnPoints, RECKONED, Triumph, Winners};
use crate::common::status_phase::STATUS_PHASE;
use crate::common::strategy_phase::STRATEGY_PHASE;

const VICTORY: Sequence = Sequence::unseen("victory");
const SUDDEN_VICTORY: CardId = CardId(1157);
const SHARED: Word = Word("a shared win");
const OCCUPATION: i32 = 3;

query! {
    /// The trade goods that the leader gains, starting from the lead.
    LeadBonus { player } -> i32
}

pub fn install(rules: &mut Builder) {
    rules.forbid::<Triumph>(rule("SA4-209"), "Others may yet draw level", |_, _, _| true);
    rules.sequence(VICTORY, [Step::unseen("judge", judge)]);
    let check = Step::new("victory", "Check for victory", cited(rules.has(&LATER_EDITION)), judge);
    rules.insert_after(STATUS_PHASE, "score", check);
    let bonus = Step::new("lead", "The leader gains trade goods", rule("SA4-232"), reward_lead);
    rules.insert_after(STRATEGY_PHASE, "begin", bonus);
}

pub fn later(rules: &mut Builder) {
    let summary = "The game is won the moment that a player has the points. The objective step is \
                   one moment for all.";
    let check = Ability::must(While::Always, RECKONED)
        .needing(Level::Turns)
        .when(|pos, play| scoring::has_reached_target(pos, play.player) && !is_claiming(pos))
        .does(|cx, _| {
            cx.call(VICTORY.call());
            Ok(())
        });
    rules.card(rule_card(SUDDEN_VICTORY, "Sudden Victory", summary).ability(check));
    rules.modify::<OwnPoints>(rule("SAL-161"), |pos, _, it, points| {
        let is_occupied = pos.tracks(Level::Empires) && !scoring::holds_home(pos, it.player);
        // Those who never needed their home to score are spared (SAL-080).
        if is_occupied && pos.value(&NeedsHome { player: it.player }, true) {
            *points = (*points - OCCUPATION).max(0);
        }
    });
    rules.modify::<scoring::ScoresInExile>(rule("SAL-160"), |_, _, _, may| *may = true);
}

fn cited(is_later: bool) -> Citation {
    if is_later { rule("SAL-154") } else { rule("SA4-209") }
}

/// Whether the objective step is under way.
fn is_claiming(pos: Position) -> bool {
    let steps = ["special", "score"].map(Key::of);
    pos.frames.iter().any(|it| it.sequence == STATUS_PHASE.key && steps.contains(&it.step))
}

fn team(pos: Position, player: PlayerId) -> Vec<PlayerId> {
    pos.value(&Winners { player }, vec![player])
}

/// Of those who have reached the goal, the ones with most points and then most planets.
fn contenders(pos: Position) -> Vec<PlayerId> {
    let standing = |player: PlayerId| {
        let planets = team(pos, player).into_iter().map(|it| count(board::colonies(pos, it)));
        (scoring::counted_points(pos, player), planets.sum::<i32>())
    };
    let mut players = pos.clockwise_from(pos.speaker);
    players.retain(|&player| scoring::has_reached_target(pos, player));
    let best = players.iter().map(|&player| standing(player)).max();
    players.retain(|&player| Some(standing(player)) == best);
    players
}

fn judge(cx: &mut Cx) -> Flow {
    let tied = contenders(cx.pos());
    let Some(&first) = tied.first().filter(|_| cx.outcome.is_none()) else { return Ok(()) };
    let first_team = team(cx.pos(), first);
    let winners = match tied.iter().all(|it| first_team.contains(it)) {
        true => first_team,
        false => elect(cx, &tied)?.map_or(tied, |winner| team(cx.pos(), winner)),
    };
    scoring::end_game(cx, cited(cx.rules.has(&LATER_EDITION)), winners);
    Ok(())
}

/// The others have a vote each. Unless one player has the most, the win is shared.
fn elect(cx: &mut Cx, tied: &[PlayerId]) -> Flow<Option<PlayerId>> {
    let mut votes = Answer::default();
    for voter in rotation::from(cx.pos(), cx.speaker) {
        if !tied.contains(&voter) {
            let text = "They are level in points and planets. Who wins?";
            let prompt = Prompt::pick(voter, CHOOSE, rule("SA4-212"), text)
                .among(tied.iter().copied())
                .or_words([SHARED])
                .suggesting(Answer::one(SHARED));
            let choice = cx.ask(|_| prompt.clone())?.first().unwrap_or(SHARED.item());
            let named = if choice == SHARED { Arg::word(SHARED) } else { choice.into() };
            cx.log(rule("SA4-212"), msg!("{} votes for {}", voter, named));
            votes.add(choice, 1);
        }
    }
    let beats_all = |&player: &PlayerId| {
        let others = votes.0.iter().filter(|&&(it, _)| it != Item::Player(player));
        votes.amount(player) > others.map(|&(_, votes)| votes).max().unwrap_or(0)
    };
    Ok(tied.iter().copied().find(beats_all))
}

fn reward_lead(cx: &mut Cx) -> Flow {
    let points = |player| scoring::own_points(cx.pos(), player);
    let mut players = cx.clockwise_from(cx.speaker);
    players.arrange_by(|&player| -points(player));
    if let [player, second, ..] = players[..] {
        let bonus = cx.pos().value(&LeadBonus { player }, points(player) - points(second));
        goods::gain(cx, rule("SA4-232"), player, bonus);
    }
    Ok(())
}
