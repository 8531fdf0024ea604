//! What takes the map's place when the board is not tracked. It is to be read across a table.

use custodian_language::tr;
use custodian_rules::sheet::{self, Currency};
use custodian_table::{CardId, Citation, Effect, Level, LogEntry, Phase, PlayerId, Tone, msg};
use yew::prelude::*;

use super::checklist;
use crate::action::{Action, Drawer};
use crate::components::controls::{aside, block, group};
use crate::components::icon::colour_of;
use crate::components::{bar, card, log, text};
use crate::scene::{Scene, sends};
use crate::sitting::Sitting;

pub fn overview(scene: &Scene, sitting: &Sitting, act: &Callback<Action>) -> Html {
    let (pos, asked) = (scene.pos(), sitting.prompt().map(|prompt| prompt.player));
    let ranks = pos.play_order().into_iter().map(|it| rank(scene, it, asked == Some(it), act));
    let finish = bar::finish(scene, asked.unwrap_or_default());
    let standings = vec![
        group(&tr!("Order of play · {}", finish), ranks.collect()),
        cards(tr("Objectives"), tr("None is revealed yet."), objectives(scene)),
        cards(
            tr("Laws"),
            tr("None is in force."),
            sheet::laws(pos).map(|it| law(scene, it)).collect(),
        ),
    ];
    let mut guide = vec![checklist::view(scene, sitting)];
    guide.extend(asked.filter(|_| pos.tracks(Level::Empires)).map(|it| empire(scene, it)));
    html! {
        // Each question is read from the top.
        <section key={pos.decisions} class="overview" aria-label={tr("The table")} tabindex="0">
            { reminders(scene, sitting) }
            { block("editor-page", standings) }
            { block("editor-page guide", guide) }
        </section>
    }
}

/// What the latest move has left for the players to do.
fn reminders(scene: &Scene, sitting: &Sitting) -> Option<Html> {
    let is_due = |line: &&LogEntry| {
        line.tone == Tone::Reminder && log::is_readable(scene, sitting.viewer(), line)
    };
    let line = |line: &LogEntry| {
        let summary = match line.rule {
            // A line that names its card leaves the whole of that card's text to the players.
            Some(Citation::Card(card)) if line.message.args.contains(&card.into()) => {
                Some(tr(scene.rules.card(card).summary))
            }
            _ => None,
        };
        (html! { <p>{ text::message(scene, &line.message) }</p> }, summary)
    };
    let (mut parts, mut last) = (Vec::new(), None);
    for (line, summary) in sitting.journal.latest().iter().filter(is_due).map(line) {
        parts.push(line);
        parts.extend(summary.filter(|_| summary != last).map(aside));
        last = summary;
    }
    (!parts.is_empty()).then(|| block("due", vec![group(tr("Do this on the table"), parts)]))
}

fn cards(title: &str, if_none: &str, mut tiles: Vec<Html>) -> Html {
    if tiles.is_empty() {
        tiles.push(aside(if_none));
    }
    group(title, tiles)
}

fn rank(scene: &Scene, player: PlayerId, is_asked: bool, act: &Callback<Action>) -> Html {
    let (pos, sheet) = (scene.pos(), &scene.table[player]);
    let strategy = |card: CardId| {
        html! { <span class={classes!(sheet.used.contains(&card).then_some("used"))}>{ scene.title(card) }</span> }
    };
    let has_passed = sheet.passed && pos.phase == Phase::Action;
    let marks = [(pos.speaker == player, tr("Speaker")), (has_passed, tr("passed"))];
    let marks = marks.iter().filter(|(holds, _)| *holds);
    let means = pos.tracks(Level::Empires).then(|| {
        let resources = custodian_rules::council::from_planets(pos, player, Currency::Resources);
        let mut means = vec![
            tr!("{} planet{s}", pos.planets_of(player).count()),
            tr!("{} resource{s}", resources),
            tr!("{} good{s}", sheet.goods),
            tr!("{} vote{s}", sheet::votes(pos, player)),
        ];
        if sheet::has_transactions(pos.rules) {
            means.insert(3, tr!("{} {commodity|commodities}", sheet.commodities));
        }
        html! { <small class="means">{ means.join(" · ") }</small> }
    });
    html! {
        <button
            class={classes!("rank", colour_of(player), has_passed.then_some("passed"))}
            aria-current={is_asked.then_some("true")}
            onclick={sends(act, Action::Open(Some(Drawer::Player(player))))}
        >
            <span class="badge">{ sheet::initiative(pos, player).map_or("–".into(), |it| it.to_string()) }</span>
            <span class="face">
                { text::player_and_sitter(scene, player) }
                <span class="holders">
                    { for sheet::strategy_cards(pos, player).map(strategy) }
                    { for marks.map(|(_, mark)| html! { <small>{ *mark }</small> }) }
                </span>
            </span>
            { bar::score(scene, player) }
            { means }
        </button>
    }
}

fn objectives(scene: &Scene) -> Vec<Html> {
    let pos = scene.pos();
    if !sheet::has_points(pos.rules) {
        let own = |player| {
            let tile =
                move |it| card::tile(scene, it, None, text::player(scene, player), Html::default());
            sheet::own_objectives(pos, player).into_iter().map(tile)
        };
        return pos.player_ids().flat_map(own).collect();
    }
    let tile = |card: CardId| {
        let scorers = pos.player_ids().filter(|&player| pos[player].has_scored(card));
        let worth = match pos.rules.card(card).detail::<sheet::Objective>().map(|it| it.reward) {
            Some(sheet::Reward::Points(points)) => tr!("{} point{s}", points),
            _ => String::new(),
        };
        card::tile(
            scene,
            card,
            None,
            worth.into(),
            scorers.map(|it| text::player(scene, it)).collect(),
        )
    };
    sheet::public_objectives(pos).map(tile).collect()
}

fn law(scene: &Scene, law: &Effect) -> Html {
    let named = card::named(law).into_iter();
    let named = named.map(|it| html! { <span>{ text::message(scene, &msg!("{}", it)) }</span> });
    card::tile(scene, law.card, None, Html::default(), named.collect())
}

/// A player's planets, and the technologies whose prerequisites the player has.
fn empire(scene: &Scene, player: PlayerId) -> Html {
    let (pos, name) = (scene.pos(), scene.title(player));
    let planets = pos.holdings_of(player).map(|held| card::planet(scene, held));
    let open = sheet::technologies(pos).map(|(card, _)| card);
    let open = open.filter(|&card| sheet::check_research(pos, player, card, None).is_ok());
    let technology = |card: CardId| {
        let onclick = scene.explains(Citation::from(card));
        html! { <button class="chip" {onclick}>{ card::badge(scene, card) }{ scene.title(card) }</button> }
    };
    html! {
        <>
            { group(&tr!("Planets of {}", name), vec![block("tiles small", planets.collect())]) }
            { group(&tr!("{} may research", name), vec![block("chips", open.map(technology).collect())]) }
        </>
    }
}
