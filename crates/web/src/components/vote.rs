//! The agenda before the council, and the votes so far.

use custodian_rules::sheet;
use custodian_table::{Item, PlayerId, msg};
use yew::prelude::*;

use super::{card, text};
use crate::scene::{Scene, capitalised, counted};

pub fn tally(scene: &Scene) -> Option<Html> {
    let pos = scene.pos();
    let (card, agenda) = sheet::agenda(pos)?;
    let has_voted = |player: &PlayerId| pos.ballots.iter().any(|ballot| ballot.voter == *player);
    let mut waiting = pos.clockwise_after(pos.speaker);
    waiting.push(pos.speaker);
    waiting.retain(|player| !has_voted(player));
    let to_come: i32 = waiting.iter().map(|&player| sheet::votes(pos, player)).sum();
    let all = to_come + pos.ballots.iter().map(|ballot| ballot.votes).sum::<i32>();
    let with_votes =
        |player, votes: i32| html! { <span>{ text::player(scene, player) }{ " " }{ votes }</span> };
    let row = |(choice, votes): (Vec<Item>, i32)| {
        let voters = pos.ballots.iter().filter(|ballot| ballot.choice == choice);
        html! {
            <li style={format!("--share: {}%", votes.saturating_mul(100) / all.max(1))}>
                <b>{ capitalised(&pos.text(&msg!("{}", sheet::choice_name(&choice)))) }</b>
                <b>{ counted(votes, "vote") }</b>
                <small class="holders">{ for voters.map(|it| with_votes(it.voter, it.votes)) }</small>
            </li>
        }
    };
    Some(html! {
        <section class="contest" aria-label="Vote">
            { card::tile(scene, card, None, if agenda.law { "law" } else { "agenda" }.into(), Html::default()) }
            <ol class="standings">{ for sheet::tally(pos).into_iter().map(row) }</ol>
            if !waiting.is_empty() {
                <small class="holders">
                    { "Yet to vote:" }{ for waiting.iter().map(|&it| with_votes(it, sheet::votes(pos, it))) }
                </small>
            }
        </section>
    })
}
