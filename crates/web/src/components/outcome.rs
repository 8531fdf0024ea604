//! The end of a game: who won, and where each point came from.

use custodian_table::{Outcome, PlayerId};
use yew::prelude::*;

use super::icon::{colour_of, emblem};
use super::text;
use crate::route::Route;
use crate::scene::{Scene, counted};

pub fn outcome(scene: &Scene, outcome: &Outcome) -> Html {
    let table = &scene.table;
    let names: Vec<String> = outcome.winners.iter().map(|&winner| scene.title(winner)).collect();
    let verdict = match &names[..] {
        [] => "Nobody wins".into(),
        [winner] => format!("Victory for {winner}"),
        several => format!("{} share the victory", several.join(" and ")),
    };
    let mut ranking: Vec<PlayerId> = table.player_ids().collect();
    ranking.sort_by_key(|player| (!outcome.winners.contains(player), -table[*player].score()));
    let best = table.players.iter().map(|player| player.score()).fold(1, i32::max);
    let standing = |player: PlayerId| {
        let sources = table[player]
            .scores
            .iter()
            .map(|it| format!("{} {}", scene.title(it.source), it.points));
        let share = table[player].score().saturating_mul(100) / best;
        html! {
            <li class={colour_of(player)} style={format!("--share: {share}%")}>
                <span>{ text::player_and_sitter(scene, player) }</span>
                <b>{ counted(table[player].score(), "point") }</b>
                <small>{ sources.collect::<Vec<_>>().join(" · ") }</small>
            </li>
        }
    };
    html! {
        <section key="outcome" class="question outcome">
            <div class="question-body">
                <div class="laurel">{ for outcome.winners.iter().map(|&winner| emblem(winner)) }</div>
                <h2>{ verdict }</h2>
                <p>{ "after " }{ counted(table.round, "round") }</p>
                <ol class="standings">{ for ranking.into_iter().map(standing) }</ol>
            </div>
            <footer class="answers"><a class="button primary" href={Route::NewGame.href()}>{ "New game" }</a></footer>
        </section>
    }
}
