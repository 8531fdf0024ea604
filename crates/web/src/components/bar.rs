//! The bar above the map: round, phase, initiative order, score, and the way to everything else.

use custodian_language::tr;
use custodian_rules::battle;
use custodian_rules::sheet::{self, Strategy};
use custodian_table::{CardId, Phase, PlayerId, Table};
use yew::prelude::*;

use super::icon::{Icon, colour_of};
use super::text;
use crate::action::{Action, Drawer};
use crate::scene::{Scene, sends};
use crate::sitting::Sitting;

fn round_and_phase(table: &Table) -> (String, &'static str) {
    let phase = match table.phase {
        _ if battle::is_staged(table) => return (tr("Battle").into(), tr("Without a game")),
        _ if table.outcome.is_some() => tr("Game over"),
        Phase::Setup => return (tr("Set-up").into(), tr("Before round 1")),
        Phase::Strategy => tr("Strategy phase"),
        Phase::Action => tr("Action phase"),
        Phase::Status => tr("Status phase"),
        Phase::Agenda => tr("Agenda phase"),
    };
    (tr!("Round {}", table.round), phase)
}

/// How far a game has come, in one line.
pub fn progress(table: &Table) -> String {
    let (round, phase) = round_and_phase(table);
    format!("{round} · {phase}")
}

pub fn bar(scene: &Scene, sitting: &Sitting, act: &Callback<Action>) -> Html {
    let (round, phase) = round_and_phase(&scene.table);
    let asked = sitting.game().prompts().first().map(|prompt| prompt.player);
    let mut order = scene.pos().play_order();
    let is_game = !battle::is_staged(&scene.table);
    order.extend(scene.table.player_ids().filter(|&player| scene.table[player].eliminated));
    let open = |drawer: Drawer| Action::Open(Some(drawer));
    let tools = [
        (Icon::OBJECTIVES, tr("Objectives"), open(Drawer::Objectives)),
        (Icon::LAWS, tr("Laws"), open(Drawer::Laws)),
        (Icon::TECHNOLOGY, tr("Tech"), open(Drawer::Technology(asked.unwrap_or_default()))),
        (Icon::LOG, tr("Log"), open(Drawer::Log)),
        (Icon::LINK, tr("Share"), open(Drawer::Share)),
        (Icon::MENU, tr("Menu"), open(Drawer::Menu)),
    ];
    // A battle by itself has no objectives and no laws.
    let tools = tools.into_iter().skip(if is_game { 0 } else { 2 }).map(|(icon, name, action)| {
        html! { <button class="quiet" onclick={sends(act, action)}>{ icon.view() }{ name }</button> }
    });
    html! {
        <header class="bar">
            <h1 class="progress">
                <b>
                    { round }
                    if let Some(place) = sheet::round_marker(scene.pos()) {
                        { " " }
                        <small title={tr("The round marker")}>
                            <span class="unseen">{ tr("marker") }{ " " }</span>{ format!("{place}/{}", sheet::LAST_ROUND) }
                        </small>
                    }
                </b>
                { " " }<small>{ phase }{ cycler(scene) }</small>
            </h1>
            if is_game {
                <ol class="order" aria-label={tr("Players in order of play")}>
                    { for order.into_iter().map(|player| seat(scene, player, asked == Some(player), act)) }
                </ol>
            }
            <nav class="tools">{ for tools }</nav>
        </header>
    }
}

/// Which way the Rotation Cycler points, in a game that has it.
fn cycler(scene: &Scene) -> Option<Html> {
    let direction = custodian_rules::council::cycler_direction(scene.pos())?;
    let label = tr!("The Rotation Cycler points {}", tr(direction));
    let arrow = if direction == "clockwise" { " ↻" } else { " ↺" };
    Some(html! { <span role="img" aria-label={label.clone()} title={label}>{ arrow }</span> })
}

pub fn score(scene: &Scene, player: PlayerId) -> Option<Html> {
    let score = scene.score(player)?;
    Some(
        html! { <b class="score">{ score }<span class="unseen">{ " " }{ tr("points") }</span></b> },
    )
}

/// How the game is won or when it ends: "first to 10", "the round marker is at 2 of 8".
pub fn finish(scene: &Scene, player: PlayerId) -> String {
    match sheet::round_marker(scene.pos()) {
        Some(place) => tr!("the round marker is at {} of {}", place, sheet::LAST_ROUND),
        None => tr!("first to {}", sheet::victory_target(scene.pos(), player)),
    }
}

fn seat(scene: &Scene, player: PlayerId, is_asked: bool, act: &Callback<Action>) -> Html {
    let (pos, sheet) = (scene.pos(), &scene.table[player]);
    let strategy = |card: CardId| {
        let printed = pos.rules.card(card);
        html! {
            <span class={classes!(sheet.used.contains(&card).then_some("used"))}>
                { printed.detail::<Strategy>().map(|it| it.initiative) }
                <span class="strategy-name">{ " " }{ tr(printed.name) }</span>
            </span>
        }
    };
    let mut cards = sheet::strategy_cards(pos, player).peekable();
    let status = match () {
        () if sheet.eliminated => tr("out").into(),
        () if sheet.passed && pos.phase == Phase::Action => tr("passed").into(),
        () if cards.peek().is_some() => cards.map(strategy).collect(),
        () if pos.speaker == player => tr("Speaker").into(),
        () => html! { <bdi>{ scene.sitter(player) }</bdi> },
    };
    let points = scene.score(player).map(|it| format!(": {}", tr!("{} victory point{s}", it)));
    let rests = sheet.eliminated || sheet.passed && pos.phase == Phase::Action;
    html! {
        <li key={player.0}>
            <button
                class={classes!("seat", colour_of(player), rests.then_some("passed"))}
                aria-current={is_asked.then_some("true")}
                title={scene.title(player) + &points.unwrap_or_default()}
                onclick={sends(act, Action::Open(Some(Drawer::Player(player))))}
            >
                { text::player(scene, player) }{ " " }
                <small class="strategies">{ status }</small>{ " " }
                { score(scene, player) }
            </button>
        </li>
    }
}
