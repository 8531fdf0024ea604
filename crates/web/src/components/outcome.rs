//! The end of a game: who won, where each point came from, and everybody's time and luck.

use custodian_game::Clock;
use custodian_language::tr;
use custodian_rules::{deck, sheet};
use custodian_table::{Arrange, Luck, Outcome, PlayerId, Score};
use yew::prelude::*;

use super::gauge::Gauge;
use super::icon::{colour_of, emblem};
use super::prompt::QUESTION;
use super::score_chart::score_chart;
use super::{card, text, turn};
use crate::route::Route;
use crate::scene::Scene;
use crate::wording::listed;

pub fn outcome(scene: &Scene, outcome: &Outcome, clock: &Clock) -> Html {
    let table = &scene.table;
    let names: Vec<String> = outcome.winners.iter().map(|&winner| scene.title(winner)).collect();
    let verdict = match &names[..] {
        [] => tr("Nobody wins").into(),
        [winner] => tr!("Victory for {}", winner),
        several => tr!("{} share the victory", listed(several)),
    };
    let mut ranking: Vec<PlayerId> = table.player_ids().collect();
    let points = |player| scene.score(player).unwrap_or(0);
    ranking.arrange_by(|player| (!outcome.winners.contains(player), -points(*player)));
    let best = table.player_ids().map(points).fold(1, i32::max);
    let standing = |player: PlayerId| {
        let has_won = outcome.winners.contains(&player);
        let (share, result) = match scene.score(player) {
            Some(score) => (score.saturating_mul(100) / best, tr!("{} point{s}", score)),
            None if has_won => (100, tr("wins").into()),
            None => (0, String::new()),
        };
        // The clock stopped with the last move, so it does not matter what time it is.
        let time = Some(clock.spent(player, 0)).filter(|&it| it > 0).map(turn::duration);
        let facts = [(tr("Time"), time), (tr("Dice"), luck(table[player].luck))];
        let facts = facts.into_iter().filter_map(|(name, it)| Some(card::fact(name, it?.into())));
        html! {
            <Gauge tag="li" class={colour_of(player)} size={format!("{share}%")}>
                <span>{ text::player_and_sitter(scene, player) }</span>
                <b>{ result }</b>
                <dl class="record">{ for facts }</dl>
                <small class="sources">{ for table[player].scores.iter().map(|it| source(scene, it)) }{ secrets(scene, player) }</small>
            </Gauge>
        }
    };
    html! {
        <section key="outcome" class="question outcome">
            <div class="question-body">
                if !outcome.winners.is_empty() {
                    <div class="laurel">{ for outcome.winners.iter().map(|&winner| emblem(winner)) }</div>
                }
                <h2 id={QUESTION} tabindex="-1">{ verdict }</h2>
                <p>{ tr!("after {} round{s}", table.round) }</p>
                { sheet::has_points(&scene.rules).then(|| score_chart(scene)) }
                <ol class="standings">{ for ranking.into_iter().map(standing) }</ol>
            </div>
            <footer class="answers"><a class="button primary" href={Route::NewGame.href()}>{ tr("New game") }</a></footer>
        </section>
    }
}

/// What decides a game without points: a player's objective, and the cards that they were given.
fn secrets(scene: &Scene, player: PlayerId) -> Option<Html> {
    let objectives = sheet::own_objectives(scene.pos(), player).into_iter();
    let objectives =
        objectives.map(|card| html! { <span><b>{ scene.title(card) }</b>{ " " }</span> });
    let given = deck::GIVEN.into_iter().flat_map(|deck| scene.table[player].hand_of(deck));
    let given = given.map(|card| html! { <span>{ scene.title(card) }{ " " }</span> });
    scene.score(player).is_none().then(|| objectives.chain(given).collect())
}

/// Where and when some points came from.
pub fn source(scene: &Scene, score: &Score) -> Html {
    html! {
        <span><b>{ format!("{:+}", score.points) }</b>{ " " }{ tr!("{}, round {}", scene.title(score.source), score.round) }{ " " }</span>
    }
}

/// `None` for a player who never rolled.
fn luck(Luck { hits, expected_tenths }: Luck) -> Option<String> {
    let lead = i64::from(hits) * 10 - i64::from(expected_tenths);
    let (whole, tenths) = (lead.abs() / 10, lead.abs() % 10);
    let hits = tr!("{} hit{s}", hits);
    match lead {
        _ if expected_tenths == 0 => None,
        0 => Some(tr!("{}, just as expected", hits)),
        1.. => Some(tr!("{}, {}.{} more than expected", hits, whole, tenths)),
        _ => Some(tr!("{}, {}.{} fewer than expected", hits, whole, tenths)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_is_hits_against_what_the_same_dice_give_on_average() {
        let told = |hits, expected_tenths| luck(Luck { hits, expected_tenths });
        assert_eq!(told(7, 48).as_deref(), Some("7 hits, 2.2 more than expected"));
        assert_eq!(told(1, 14).as_deref(), Some("1 hit, 0.4 fewer than expected"));
        assert_eq!(told(0, 0), None);
    }
}
