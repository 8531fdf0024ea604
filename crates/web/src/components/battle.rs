//! The space battle or invasion under way: both forces, their modifiers, and the dice on the table.

use custodian_engine::UnitClass;
use custodian_language::tr;
use custodian_rules::promotions;
use custodian_rules::sheet::{self, Salvo, Side, Volley};
use custodian_table::{Arrange, Citation, PlayerId, Unit};
use yew::prelude::*;

use super::controls::{button, chips};
use super::icon::{colour_of, silhouette};
use super::{odds, text};
use crate::scene::Scene;

pub fn battle(scene: &Scene) -> Option<Html> {
    let pos = scene.pos();
    // Ships that have lanes are shown there.
    let has_lanes = custodian_rules::battle::is_on(pos);
    let battle = sheet::battle(pos).filter(|battle| battle.planet.is_some() || !has_lanes)?;
    let (title, volley) = match battle.planet {
        Some(planet) => (tr!("Invasion of {}", scene.title(planet)), Volley::Invasion),
        None => (tr!("Battle in {}", scene.title(battle.system)), Volley::SpaceBattle),
    };
    let side = |player: PlayerId, role: &str| {
        let engaged = |unit: &&Unit| match battle.planet {
            Some(_) => unit.planet() == battle.planet,
            None if pos.rules.unit(unit.kind).class == UnitClass::Passenger => {
                unit.system == battle.system && unit.carrier().is_some()
            }
            None => sheet::fleet(pos, player, battle.system).any(|ship| ship.id == unit.id),
        };
        let mut units: Vec<_> = pos.units.of(player).filter(engaged).collect();
        units.arrange_by(|unit| (std::cmp::Reverse(unit.kind), unit.state.record));
        let salvos = || battle.salvos.iter().filter(|salvo| salvo.player == player);
        let mut bonuses = Vec::new();
        let values = |kind| sheet::unit_values(pos, player, kind);
        for unit in units.iter().filter(|unit| values(unit.kind).combat > 0) {
            for bonus in sheet::roll_modifiers(pos, Side::of(pos, player), unit.kind, volley) {
                if !bonuses.contains(&bonus) {
                    bonuses.push(bonus);
                }
            }
        }
        let bonus = |(source, amount): (Citation, i32)| {
            let title = custodian_rulebook::entry(&scene.rules, &source)?.title;
            Some(button("chip", &format!("{amount:+} {title}"), scene.explains(source)))
        };
        let row = |alike: &[&Unit]| {
            let (unit, damaged) =
                (pos.rules.unit(alike.first()?.kind), alike.iter().filter(|it| it.damaged).count());
            let twice = alike.iter().filter(|it| it.wounds() > 1).count();
            let needs = sheet::roll_needed(pos, Side::of(pos, player), unit.id, volley)
                - promotions::skill(pos, alike.first()?);
            let honours = sheet::honours(pos, alike.first()?);
            Some(html! {
                <li title={tr(unit.plural)}>
                    { silhouette(unit.shape, player) }
                    if alike.len() == 1 && matches!(unit.class, UnitClass::Passenger | UnitClass::Rover) {
                        <b>{ scene.title(unit.id) }</b>
                    } else {
                        <b>{ "×" }{ alike.len() }<span class="unseen">{ " " }{ tr(unit.plural) }</span></b>
                    }
                    if values(unit.id).combat > 0 {
                        <small>{ tr!("on {}+", needs) }</small>
                    }
                    { for honours.iter().map(|it| html! { <small>{ pos.text(it) }</small> }) }
                    if let Some(face) = values(unit.id).evasion {
                        <small>{ "· " }{ tr!("evades on {}+", face) }</small>
                    }
                    if damaged > 0 {
                        <small class="damaged">{ tr!("{} damaged", damaged) }</small>
                    }
                    if twice > 0 {
                        <small class="damaged">{ tr!("({} twice)", twice) }</small>
                    }
                    { for salvos().filter(|salvo| salvo.kind == unit.id).map(dice) }
                </li>
            })
        };
        html! {
            <div class={colour_of(player)}>
                <span>
                    { text::player(scene, player) }{ " " }
                    <small>{ if battle.retreating == Some(player) { tr("retreats") } else { role } }</small>
                </span>
                <ul class="ranks">{ for units.chunk_by(|a, b| (a.kind, a.state.record) == (b.kind, b.state.record)).filter_map(row) }</ul>
                if !bonuses.is_empty() {
                    { chips(bonuses.into_iter().filter_map(bonus).collect()) }
                }
                if salvos().next().is_some() {
                    <b>{ tr!("Scores {} hit{s}", salvos().map(|salvo| salvo.hits).sum::<i32>()) }</b>
                }
            </div>
        }
    };
    Some(html! {
        <section class="contest battle" aria-label={tr("Battle")}>
            <h3>{ title }{ (battle.round > 0).then(|| format!(" · {}", tr!("round {}", battle.round))) }</h3>
            <div class="sides">{ side(battle.attacker, tr("attacks")) }{ side(battle.defender, tr("defends")) }</div>
            { odds::present(scene) }
        </section>
    })
}

/// A pip for each die, filled if it hit.
fn dice(salvo: &Salvo) -> Html {
    const MOST_DRAWN: i32 = 30;
    let pip = |die: i32| html! { <span class={classes!((die < salvo.hits).then_some("hit"))} /> };
    html! {
        <span class="dice" role="img" aria-label={tr!("{} of {} hit", salvo.hits, salvo.dice)}>
            { for (0..salvo.dice.min(MOST_DRAWN)).map(pip) }
        </span>
    }
}
