//! How a battle may end: the chances, the survivors, and the course of the rounds.

use custodian_engine::Ruleset;
use custodian_language::tr;
use custodian_odds::{Odds, Standing, Survivors};
use custodian_table::{Citation, PlayerId};
use yew::prelude::*;

use super::Verdict;
use super::case::{Case, Stage};
use crate::components::controls::{aside, group};
use crate::components::gauge::Gauge;
use crate::components::icon::{colour_of, silhouette};
use crate::components::odds::{ROLES, bar, percent, shares};
use crate::pages::rules::{Address, Leaf};

const PLAYERS: [PlayerId; 2] = [PlayerId(0), PlayerId(1)];
/// The likeliest ends have a line each in the chart, and the rest one for each side.
const MOST_LINES: usize = 12;
const MOST_ROUNDS: usize = 6;

pub fn headline(case: &Case, verdict: &Verdict) -> Html {
    let taken = |chance: f64| {
        bar(PLAYERS, [tr("Takes the planet"), tr("Fails")], [chance, 0.0, 1.0 - chance])
    };
    match verdict {
        Verdict::Exact(odds) => bar(PLAYERS, ROLES.map(tr), shares(odds)),
        Verdict::Attack(attack) => attack
            .takes_planet
            .map_or_else(|| bar(PLAYERS, ROLES.map(tr), shares(&attack.space)), taken),
        Verdict::Sampled(estimate) => html! {
            <>
                { if case.stage == Stage::Space { bar(PLAYERS, ROLES.map(tr), estimate.shares()) } else { taken(estimate.shares()[0]) } }
                <small class="margin">{ tr!("± {} points, from {} battles", format!("{:.1}", 100.0 * estimate.margin()), estimate.battles()) }</small>
            </>
        },
    }
}

pub fn details(case: &Case, verdict: &Verdict) -> Html {
    let parts = match verdict {
        Verdict::Exact(odds) => {
            vec![
                ends(case, tr("How it ends"), odds),
                rounds(case),
                assumptions(case, &odds.left_out),
            ]
        }
        Verdict::Attack(attack) => vec![
            group(tr("In space"), vec![bar(PLAYERS, ROLES.map(tr), shares(&attack.space))]),
            ends(case, tr("How the battle in space ends"), &attack.space),
            aside(tr(
                "The attacker's troops come aboard as far as there is room, and all that survive land on one planet. Both sides take their hits in the usual order.",
            )),
            assumptions(case, &attack.left_out),
        ],
        Verdict::Sampled(_) => vec![aside(tr(
            "These battles are fought ship by ship, so Custodian plays them out with its suggested orders and no cards. The true chance is within the margin 19 times in 20. The attacker's troops arrive aboard its ships.",
        ))],
    };
    parts.into_iter().collect()
}

fn fleet(rules: &Ruleset, side: PlayerId, survivors: &Survivors) -> Html {
    let units = survivors.units.iter().map(|&(kind, count)| {
        let unit = rules.unit(kind);
        html! { <span title={tr(unit.plural)}>{ count }{ silhouette(unit.shape, side) }<span class="unseen">{ " " }{ tr(unit.plural) }</span></span> }
    });
    units.collect()
}

/// From the attacker's best end down to the defender's.
fn ends(case: &Case, title: &str, odds: &Odds) -> Html {
    let mut chances: Vec<f64> =
        odds.fates.iter().flat_map(|it| &it.survivors).map(|it| it.chance).collect();
    let mut least = 0.005;
    while chances.len() > MOST_LINES {
        chances.retain(|&chance| chance >= least);
        least *= 1.2;
    }
    let least = chances.into_iter().fold(1.0, f64::min);
    let lines = |at: usize| {
        let (likely, rare): (Vec<_>, Vec<_>) =
            odds.fates[at].survivors.iter().partition(|it| it.chance >= least);
        let likely = likely
            .into_iter()
            .map(|it| (colour_of(PLAYERS[at]), fleet(&case.rules, PLAYERS[at], it), it.chance));
        let rest = (
            colour_of(PLAYERS[at]),
            html! { <small>{ tr!("{}, otherwise", tr(ROLES[at])) }</small> },
            rare.iter().map(|it| it.chance).sum(),
        );
        [rest].into_iter().chain(likely).collect::<Vec<_>>()
    };
    let mut all = lines(0);
    all.push(("", html! { <small>{ tr("Nobody is left") }</small> }, odds.draw));
    all.extend(lines(1).into_iter().rev());
    all.retain(|line| line.2 >= 0.0005);
    let longest = all.iter().map(|line| line.2).fold(0.0, f64::max);
    let line = |(colour, label, chance): (&'static str, Html, f64)| {
        html! { <li class={colour}><span>{ label }</span><Gauge tag="span" class="length" size={format!("{:.3}", chance / longest)} /><b>{ percent(chance) }</b></li> }
    };
    let [attacker, defender] = odds.fates.each_ref().map(|fate| fate.expected_loss);
    let losses = tr!(
        "On average the attacker loses units worth {} resources, and the defender {}.",
        format!("{attacker:.1}"),
        format!("{defender:.1}")
    );
    group(
        title,
        vec![
            html! { <ul class="ends">{ for all.into_iter().map(line) }</ul> },
            html! { <p>{ losses }</p> },
        ],
    )
}

/// For the decision to retreat.
fn rounds(case: &Case) -> Html {
    let standings =
        case.battle().engaged(&case.rules, |it| it.by_round(MOST_ROUNDS)).unwrap_or_default();
    let mut rows = Vec::new();
    for (&Standing { attacker_wins, draw, defender_wins, undecided }, round) in
        standings.iter().zip(0..).skip(1)
    {
        let cells = [attacker_wins, draw, defender_wins, undecided]
            .map(|chance| html! { <td>{ percent(chance) }</td> });
        rows.push(html! { <tr><th scope="row">{ round }</th>{ for cells }</tr> });
        if undecided < 0.02 {
            break;
        }
    }
    let heads = [
        tr("After round"),
        tr("Attacker has won"),
        tr("Nobody is left"),
        tr("Defender has won"),
        tr("Goes on"),
    ];
    let table = html! {
        <table class="rounds">
            <thead><tr>{ for heads.map(|head| html! { <th scope="col">{ head }</th> }) }</tr></thead>
            <tbody>{ for rows }</tbody>
        </table>
    };
    let retreat = (case.stage == Stage::Space).then(|| aside(tr("A retreat takes place only if the battle goes on after the round in which it was announced.")));
    group(tr("Round by round"), [table].into_iter().chain(retreat).collect())
}

fn assumptions(case: &Case, left_out: &[Citation]) -> Html {
    let entries =
        left_out.iter().filter_map(|source| custodian_rulebook::entry(&case.rules, source));
    let link = |entry: custodian_rulebook::Entry| {
        html! { <>{ ", " }<a href={Address::under(&case.choice).to(Leaf::Entry(entry.id)).href()}>{ entry.title }</a></> }
    };
    html! { <p class="aside">{ tr("These figures are exact. Left out: retreats, cards that are not switched on") }{ for entries.map(link) }{ "." }</p> }
}
