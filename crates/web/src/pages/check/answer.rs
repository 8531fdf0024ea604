//! The answer: yes or no, each finding with a way to its rule, and the systems concerned.

use std::rc::Rc;

use custodian_engine::Position;
use custodian_language::tr;
use custodian_rules::checker::{Enquiry, Finding, Verdict, Weight};
use custodian_table::{Arrange, Hex};
use yew::prelude::*;

use super::form::Form;
use super::{Action, Overlay};
use crate::components::controls::button;
use crate::components::editor::Topic;
use crate::components::icon::Icon;
use crate::components::map::Excerpt;
use crate::components::text;
use crate::scene::Scene;

/// The map, and the verdict.
pub fn answer(scene: &Rc<Scene>, form: &Form, copied: bool) -> (Html, Html) {
    let enquiry = form.sketch.enquiry.as_ref();
    let mut verdict = form
        .sketch
        .verdict()
        .unwrap_or_else(|| Verdict { findings: form.sketch.audit(), paths: Vec::new() });
    let (class, word) = match (enquiry, verdict.is_yes()) {
        (Some(enquiry), _) if names_no_unit(enquiry) => {
            verdict.findings.clear();
            ("unasked", tr("Choose a unit"))
        }
        (Some(_), true) => ("yes", tr("Yes")),
        (Some(_), false) => ("no", tr("No")),
        (None, true) => ("yes", tr("Nothing is illegal")),
        (None, false) => ("no", tr("Against the rules")),
    };
    let (marked, mut hexes) = concerned(form.pos, enquiry);
    hexes.extend(verdict.paths.iter().flatten());
    hexes.arrange();
    hexes.dedup();
    let tap = form.act.reform(|hex| Action::Open(Some(Overlay::Editor(Topic::System(hex)))));
    let chart = html! { <Excerpt {scene} {hexes} marked={Vec::from_iter(marked)} paths={verdict.paths.clone()} {tap} /> };
    let answer = html! {
        <section class={classes!("verdict", class)} aria-label={tr("Answer")}>
            <header>
                <h2 aria-live="polite">{ word }</h2>
                { button("chip", if copied { tr("Link copied") } else { tr("Copy link") }, form.does(Action::CopyLink)) }
            </header>
            <ul>{ for verdict.findings.iter().map(|it| finding(scene, it)) }</ul>
            { (class == "no").then(|| form.remedies()) }
        </section>
    };
    (chart, answer)
}

fn names_no_unit(enquiry: &Enquiry) -> bool {
    match enquiry {
        Enquiry::Move { units, .. } => units.is_empty(),
        Enquiry::Build { units, .. } | Enquiry::Land { units, .. } => units.is_empty(),
        _ => false,
    }
}

fn finding(scene: &Scene, finding: &Finding) -> Html {
    let (class, icon, said) = match finding.weight {
        Weight::Forbids => ("forbids", Icon::BLOCKED, tr("Against:")),
        Weight::Warns => ("warns", Icon::INFO, tr("Note:")),
        Weight::Allows => ("allows", Icon::CHECK, tr("For:")),
    };
    let rule = custodian_rulebook::entry(&scene.rules, &finding.rule).map(|entry| entry.title);
    html! {
        <li {class}>
            <button onclick={scene.explains(finding.rule.clone())}>
                { icon.view() }
                <span>
                    <span class="unseen">{ said }{ " " }</span>
                    { text::message(scene, &finding.text) }{ ". " }<small>{ rule }</small>
                </span>
            </button>
        </li>
    }
}

/// The system that a question is about, and all that are worth drawing.
fn concerned(pos: Position, enquiry: Option<&Enquiry>) -> (Option<Hex>, Vec<Hex>) {
    let around = |hex: Option<Hex>, is_near: &dyn Fn(Hex) -> bool| {
        (hex, pos.hexes().filter(|&it| is_near(it)).collect())
    };
    match enquiry {
        Some(&Enquiry::Move { ref units, to, .. }) => {
            let mut origins: Vec<Hex> =
                units.iter().filter_map(|&id| Some(pos.units.get(id)?.system)).collect();
            origins.extend(super::fleets::lane_start(pos));
            let lies_between =
                |hex: Hex, from: Hex| from.distance(hex) + hex.distance(to) == from.distance(to);
            around(Some(to), &|hex| {
                hex == to || origins.iter().any(|&from| lies_between(hex, from))
            })
        }
        Some(&Enquiry::Retreat { from, .. }) => around(Some(from), &|hex| hex.distance(from) <= 1),
        Some(
            &(Enquiry::Build { planet, .. }
            | Enquiry::Bombard { planet, .. }
            | Enquiry::Land { planet, .. }),
        ) => (None, pos.system_of(planet).into_iter().collect()),
        Some(_) => (None, Vec::new()),
        None => around(None, &|_| true),
    }
}
