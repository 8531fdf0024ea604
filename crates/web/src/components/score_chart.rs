//! Every player's score after each round, as a line chart.

use custodian_language::tr;
use custodian_table::{Player, PlayerId};
use yew::prelude::*;

use super::icon::{colour_of, emblem_path};
use crate::scene::Scene;

const WIDTH: i32 = 420;
const HEIGHT: i32 = 180;
/// About how many numbers an axis shows.
const LABELS: i32 = 10;
/// Scores and rounds can be edited to anything. Beyond this they are drawn at the edge.
const FARTHEST: i32 = 99;
/// Between the emblems of players who end level, and between their lines.
const EMBLEM_GAP: i32 = 13;
const LINE_GAP: f32 = 1.6;

pub fn score_chart(scene: &Scene) -> Html {
    let table = &scene.table;
    let rounds = table.round.clamp(1, FARTHEST);
    let lines: Vec<Vec<i32>> = table.players.iter().map(|it| running_totals(it, rounds)).collect();
    let top = lines.iter().flatten().copied().fold(1, i32::max);
    let x = |round: i32| round * WIDTH / rounds;
    let y = |score: i32| HEIGHT - score * HEIGHT / top;
    let marks = |last: i32| (0..=last).filter(move |it| it % (1 + last / (LABELS + 3)) == 0);
    let level = |score: i32| {
        html! {
            <>
                <path class="grid" d={format!("M0 {}h{WIDTH}", y(score))} />
                <text x="-14" y={(y(score) + 4).to_string()}>{ score }</text>
            </>
        }
    };
    let round = |round: i32| {
        let label = if round == 0 { tr("Round").into() } else { round.to_string() };
        html! { <text x={x(round).to_string()} y={(HEIGHT + 22).to_string()}>{ label }</text> }
    };
    let ties = |at: usize| lines[..at].iter().filter(|it| it.last() == lines[at].last()).count();
    let line = |(player, totals): (PlayerId, &Vec<i32>)| {
        let points: String =
            (0..).zip(totals).map(|(at, &score)| format!("{},{} ", x(at), y(score))).collect();
        let shift = (f32::from(player.0) - lines.len() as f32 / 2.0) * LINE_GAP;
        let left = WIDTH + EMBLEM_GAP * (1 + ties(player.index()) as i32);
        let end = y(totals.last().copied().unwrap_or(0));
        html! {
            <g class={colour_of(player)}>
                <title>{ scene.title(player) }</title>
                <polyline {points} transform={format!("translate(0 {})", shift as i32)} />
                <path d={emblem_path(player)} transform={format!("translate({left} {end}) scale(.6)")} />
            </g>
        }
    };
    let widest = (0..lines.len()).map(ties).max().unwrap_or(0) as i32;
    let frame = format!("-26 -12 {} {}", WIDTH + 36 + EMBLEM_GAP * (1 + widest), HEIGHT + 40);
    html! {
        <svg class="score-chart" role="img" aria-label={tr("Scores round by round")} viewBox={frame}>
            { for marks(top).map(level) }
            { for marks(rounds).map(round) }
            { for table.player_ids().zip(&lines).map(line) }
        </svg>
    }
}

/// The score before the first round and after each. The last is the whole score, even if the
/// round has been edited back.
fn running_totals(player: &Player, rounds: i32) -> Vec<i32> {
    let total = |round: i32| {
        let scores = player.scores.iter().filter(|score| score.round.min(rounds) <= round);
        scores.map(|score| score.points).sum::<i32>().clamp(0, FARTHEST)
    };
    (0..=rounds).map(total).collect()
}

#[cfg(test)]
mod tests {
    use custodian_table::{CardId, Score};

    use super::*;

    #[test]
    fn points_count_from_the_round_in_which_they_were_scored() {
        let scores = [(2, 1), (1, 3), (-1, 4), (1, 9)];
        let scores = scores.map(|(points, round)| Score { source: CardId::NONE, points, round });
        let player = Player { scores: scores.into(), ..Player::default() };
        assert_eq!(running_totals(&player, 5), [0, 2, 2, 3, 2, 3]);
    }
}
