//! The agenda before the council, who has come to it, and the votes so far.

use custodian_language::{capitalised, tr};
use custodian_rules::council::{self, representative};
use custodian_rules::sheet;
use custodian_table::{Arg, CardId, Citation, Effect, Item, Level, PlayerId, msg};
use yew::prelude::*;

use super::gauge::Gauge;
use super::{card, text};
use crate::scene::Scene;

pub fn tally(scene: &Scene) -> Option<Html> {
    let pos = scene.pos();
    let Some((card, _)) = sheet::agenda(pos) else { return ballot_paper(scene) };
    let has_voted = |player: &PlayerId| pos.ballots.iter().any(|ballot| ballot.voter == *player);
    let mut waiting = council::voting_order(pos);
    let is_open = !council::votes_are_sealed(pos);
    waiting.retain(|player| is_open && !has_voted(player) && council::may_vote(pos, *player));
    let to_come: i32 = waiting.iter().map(|&player| sheet::votes(pos, player)).sum();
    let all = to_come + pos.ballots.iter().map(|ballot| ballot.votes).sum::<i32>();
    let with_votes =
        |player, votes: i32| html! { <span>{ text::player(scene, player) }{ " " }{ votes }</span> };
    let row = |(choice, votes): (Vec<Item>, i32)| {
        let voters = pos.ballots.iter().filter(|ballot| ballot.choice == choice);
        html! {
            <Gauge tag="li" size={format!("{}%", votes.saturating_mul(100) / all.max(1))}>
                <b>{ capitalised(&pos.text(&msg!("{}", sheet::choice_name(&choice)))) }</b>
                <b>{ tr!("{} vote{s}", votes) }</b>
                <small class="holders">{ for voters.map(|it| with_votes(it.voter, it.votes)) }</small>
            </Gauge>
        }
    };
    let prediction = |it: &Effect| {
        let line =
            msg!("{} predicts: {} ({})", it.owner?, sheet::choice_name(&it.targets), it.card);
        Some(html! { <li><small>{ text::message(scene, &line) }</small></li> })
    };
    Some(html! {
        <section class="contest" aria-label={tr("Vote")}>
            { card::tile(scene, card, None, card::kind(scene, card), Html::default()) }
            <ol class="standings">{ for sheet::tally(pos).into_iter().map(row) }</ol>
            if sheet::predictions(pos).next().is_some() {
                <ul class="chamber" aria-label={tr("Predictions")}>{ for sheet::predictions(pos).filter_map(prediction) }</ul>
            }
            if council::is_in_session(pos) {
                <ul class="chamber" aria-label={tr("Representatives")}>
                    { for council::voting_order(pos).into_iter().map(|it| delegation(scene, it)) }
                </ul>
            } else if !waiting.is_empty() && pos.tracks(Level::Empires) {
                <small class="holders">
                    { tr("Yet to vote:") }{ for waiting.iter().map(|&it| with_votes(it, sheet::votes(pos, it))) }
                </small>
            }
            if !council::paper(pos).is_empty() {
                <small>{ pos.text(&msg!("Still sealed: {}", Arg::list(council::paper(pos)))) }</small>
            }
        </section>
    })
}

/// The agendas of a secret ballot in their order, and the votes that each player has for them.
fn ballot_paper(scene: &Scene) -> Option<Html> {
    let pos = scene.pos();
    let (paper, waiting) = (council::paper(pos), council::yet_to_write(pos));
    paper.first()?;
    let agenda = |(card, place): (CardId, i32)| {
        html! {
            <li>
                <button onclick={scene.explains(Citation::from(card))}>{ format!("{place}. {}", scene.title(card)) }</button>
            </li>
        }
    };
    let voter = |player: PlayerId| {
        let votes = tr!("{} vote{s}", sheet::votes(pos, player));
        let standing = match waiting.contains(&player) {
            _ if !council::may_vote(pos, player) => tr("no vote").into(),
            true => tr!("{}, yet to write", votes),
            false => votes,
        };
        html! { <li>{ text::player(scene, player) }{ " " }<small>{ standing }</small></li> }
    };
    Some(html! {
        <section class="contest" aria-label={tr("Ballot")}>
            <ol class="chamber" aria-label={tr("Agendas in order")}>{ for paper.into_iter().zip(1..).map(agenda) }</ol>
            if pos.tracks(Level::Empires) {
                <ul class="chamber" aria-label={tr("Voters")}>{ for council::voting_order(pos).into_iter().map(voter) }</ul>
            }
        </section>
    })
}

/// Whom a player has sent, and how the player stands to vote.
fn delegation(scene: &Scene, player: PlayerId) -> Html {
    let pos = scene.pos();
    let sent = representative::sent(pos, player).map(|it| {
        let dead = representative::is_dead(pos, it.card).then_some("dead");
        html! { <button class={classes!(dead)} onclick={scene.explains(Citation::from(it.card))}>{ scene.title(it.card) }</button> }
    });
    let (votes, pledge) = (sheet::votes(pos, player), council::pledge(pos, player));
    let standing = match council::caster(pos, player) {
        _ if representative::is_face_down(pos, player) => msg!("face down"),
        _ if council::is_yet_to_send(pos, player) => msg!("yet to pick"),
        _ if !council::may_vote(pos, player) => msg!("no vote"),
        _ if !pledge.is_empty() => {
            msg!("{} vote{s}, bound: {}", votes, sheet::choice_name(&pledge))
        }
        Some(caster) => msg!("{} vote{s}, cast by {}", votes, caster),
        None => msg!("{} vote{s}", votes),
    };
    html! { <li>{ text::player(scene, player) }{ " " }{ sent }{ " " }<small>{ text::message(scene, &standing) }</small></li> }
}
