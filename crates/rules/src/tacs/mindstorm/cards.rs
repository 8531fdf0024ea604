//! The cards that act on Mindstorm's ballot.

use custodian_engine::CHOOSE;

use super::VOTES_SHOWN;
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::voting::{self, Cast};
use crate::ti3::options::council::paper::ballots::{self, Line};
use crate::ti3::options::council::paper::cards::*;
use crate::ti3::options::council::paper::shown::shown;
use crate::ti3::options::council::paper::{CHOSEN, CONVENING, paper};

const RHETORIC_VOTES: i32 = 10;

pub fn install(rules: &mut Builder) {
    let unruled = "The TACS rules do not say what it does to a ballot of several agendas.";
    rules.revise_card(VETO, |card| veto(card).ruling(unruled));
    rules.revise_card(XXCHA_VETO, |card| xxcha_veto(card, true).ruling(unruled));
    rules.revise_card(COUNCIL_ELDER, |card| council_elder(card).ruling(unruled));
    rules.revise_card(DETERMINE_POLICY, determine_policy);
    rules.revise_card(DISCREDIT, discredit);
    rules.revise_card(THUGS, thugs);
    rules.revise_card(BRIBERY, |card| {
        let summary =
            "Before the ballots are written: you have 1 more vote on each agenda that you vote on.";
        before_writing(card, summary).ruling("It counts on any agenda that you give a vote.")
    });
    rules.revise_card(FANTASTIC_RHETORIC, |card| {
        let summary = "Before the ballots are written: you have 10 more votes, all on one agenda.";
        before_writing(card, summary).ruling("You name the agenda in secret, with your ballot.")
    });
}

fn before_writing(card: Card, summary: &'static str) -> Card {
    let play = Ability::play(window::BEFORE_VOTES)
        .when(|pos, play| !paper(pos).is_empty() && voting::may_vote(pos, play.player))
        .does(effects::for_the_action);
    card.rewritten(summary).ability(play).needing(Level::Empires)
}

/// Adds the votes of Fantastic Rhetoric (TACS-218) and Bribery (TACS-215) to a ballot.
pub fn add_votes(cx: &mut Cx, lines: &mut Vec<Line>, voter: PlayerId) -> Flow {
    let has_played =
        |cx: &Cx, card| cx.effects_of(card, Face::Front).any(|it| it.owner == Some(voter));
    if has_played(cx, FANTASTIC_RHETORIC) {
        let favourite = lines.iter().filter(|it| it.voter == voter).max_by_key(|it| it.votes);
        let favourite = favourite.map(|line| (line.agenda.into(), 1));
        let answer = cx.ask(|pos| {
            Prompt::pick(voter, CHOOSE, FANTASTIC_RHETORIC, "Which agenda gets your 10 more votes?")
                .among(agendas_where(pos, |vote| vote.can_be_held(pos)))
                .between(1, 1)
                .suggesting_up_to(favourite)
                .under_seal()
        })?;
        if let Some(agenda) = answer.first() {
            ballots::add(cx, lines, voter, agenda, RHETORIC_VOTES)?;
        }
    }
    if has_played(cx, BRIBERY) {
        lines.iter_mut().filter(|line| line.voter == voter).for_each(|line| line.votes += 1);
    }
    Ok(())
}

/// TACS-216
fn determine_policy(card: Card) -> Card {
    let summary = "Before the agendas are chosen: replace your proposed agenda with any card of \
                   the political deck. It must be among those chosen.";
    let replace = Ability::play(CONVENING).does(|cx, play| {
        let Some(new) = search_the_deck(cx, play)? else { return Ok(()) };
        if let Some(old) = shown(cx.pos(), play.player) {
            cx[play.player].lose(old);
            cx.discard(old);
        }
        cx[play.player].gain(new);
        cx.log(new, msg!("{} shows the agenda {}", play.player, new));
        cx.effects.push(play.lasting(Until::ActionEnds).on(new));
        Ok(())
    });
    card.rewritten(summary)
        .ruling(
            "The old agenda is discarded and the deck is shuffled. The new one takes one of the \
             picks and must be voted on, even if it is the picker's own.",
        )
        .ability(replace)
        .needing(Level::Turns)
}

/// TACS-217
fn discredit(card: Card) -> Card {
    let cancel = Ability::play(VOTES_SHOWN)
        .choosing("whose votes?", |pos, play| {
            let lines = ballots::sealed(pos);
            targets::opponent_who(pos, play, |voter| lines.iter().any(|it| it.voter == voter))
        })
        .choosing("on which agenda?", |pos, play| {
            let lines = ballots::sealed(pos).into_iter();
            items(lines.filter(|it| play.chose(it.voter)).map(|it| it.agenda))
        })
        .does(|cx, play| {
            ballots::retain(cx, &|_, it| !(play.chose(it.voter) && play.chose(it.agenda)));
            Ok(())
        });
    card.rewritten("After the ballots are shown: cancel one player's votes on one agenda.")
        .ability(cancel)
        .needing(Level::Empires)
}

/// TACS-219
fn thugs(card: Card) -> Card {
    let silence = Ability::play(CHOSEN).choosing("who may not vote?", targets::opponent);
    card.rewritten("After the agendas are chosen: one opponent cannot vote on any this round.")
        .ability(silence.does(effects::for_the_round))
        .forbid::<Cast>(While::InEffect, "Thugs keep you from voting", |_, by, it| {
            by.names(it.player)
        })
        .needing(Level::Turns)
}
