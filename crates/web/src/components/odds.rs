//! Chances as a bar, and the odds of a game's fights from what the scene shows.

use custodian_language::{mark, tr};
use custodian_odds::{Forecast, Odds};
use custodian_rules::sheet;
use custodian_table::{Answer, Citation, PlayerId, Prompt};
use yew::prelude::*;

use super::controls::{block, button};
use super::gauge::Gauge;
use super::icon::colour_of;
use crate::scene::Scene;

pub const ROLES: [&str; 2] = [mark("Attacker"), mark("Defender")];

/// Only what is certain is shown as certain.
pub fn percent(chance: f64) -> String {
    const ROUNDING: f64 = 1e-9;
    match chance {
        ..=ROUNDING => "0%".into(),
        ..0.0005 => "<0.1%".into(),
        _ if chance >= 1.0 - ROUNDING => "100%".into(),
        0.9995.. => ">99.9%".into(),
        _ => format!("{:.1}%", 100.0 * chance),
    }
}

pub fn shares(odds: &Odds) -> [f64; 3] {
    [odds.attacker_wins, odds.draw, odds.defender_wins]
}

/// One side's wins, the draws, and the other's wins.
pub fn bar(sides: [PlayerId; 2], names: [&str; 2], [one, draw, other]: [f64; 3]) -> Html {
    let part = |class: &'static str, share: f64| html! { <Gauge tag="span" {class} size={format!("{share:.4}")} /> };
    let label = |class: &'static str, name: &str, share: f64| html! { <span {class}>{ name }{ " " }<b>{ percent(share) }</b></span> };
    let [left, right] = sides.map(colour_of);
    html! {
        <div class="odds" role="group" aria-label={tr("Odds")}>
            <p>{ label(left, names[0], one) }{ (draw >= 0.0005).then(|| label("draw", tr("Draw"), draw)) }{ label(right, names[1], other) }</p>
            { block("shares", vec![part(left, one), part("draw", draw), part(right, other)]) }
        </div>
    }
}

fn left_out(scene: &Scene, usual: &str, sources: &[Citation]) -> Html {
    let source = |source: &Citation| {
        let title = custodian_rulebook::entry(&scene.rules, source)?.title;
        Some(button("chip", &title, scene.explains(source.clone())))
    };
    html! { <p class="omissions"><small>{ usual }</small>{ for sources.iter().filter_map(source) }</p> }
}

fn between(scene: &Scene, sides: [PlayerId; 2], odds: &Odds) -> Html {
    let [one, other] = sides.map(|side| scene.title(side));
    bar(sides, [&one, &other], shares(odds))
}

/// The fight under way, if it were fought to its end. Nothing is shown while dice lie on the table.
pub fn present(scene: &Scene) -> Option<Html> {
    let battle = sheet::battle(scene.pos()).filter(|battle| battle.salvos.is_empty())?;
    let odds = custodian_odds::present(scene.pos())?.odds().ok()?;
    let chances = between(scene, [battle.attacker, battle.defender], &odds);
    Some(block(
        "forecast",
        vec![chances, left_out(scene, tr("If fought to the end, without cards"), &odds.left_out)],
    ))
}

/// The fights that a move would start.
pub fn forecast(scene: &Scene, prompt: &Prompt, draft: &Answer) -> Option<Html> {
    let (pos, player) = (scene.pos(), prompt.player);
    let Forecast { space, planets, supposes_cargo, left_out: sources } =
        custodian_odds::forecast(pos, prompt, draft)?;
    let enemy =
        sheet::active_systems(pos).first().and_then(|&hex| sheet::enemy_fleet(pos, player, hex));
    let mut parts: Vec<Html> = space
        .zip(enemy)
        .map(|(odds, enemy)| between(scene, [player, enemy], &odds))
        .into_iter()
        .collect();
    parts.extend(planets.iter().map(|&(planet, chance)| {
        html! { <p class="takes">{ tr!("Takes {}", scene.title(planet)) }{ " " }<b>{ percent(chance) }</b></p> }
    }));
    parts.push(left_out(
        scene,
        if supposes_cargo { tr("With full holds, and without cards") } else { tr("Without cards") },
        &sources,
    ));
    Some(block("forecast", parts))
}
