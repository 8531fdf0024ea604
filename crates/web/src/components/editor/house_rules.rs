//! A group's own rules, each a note at one step.

use custodian_language::tr;
use custodian_table::{Edit, HouseRule, Key};
use yew::prelude::*;

use super::{Editor, Page};
use crate::components::controls::{self, aside, group, line, text_field};

impl Page<'_> {
    pub(super) fn house_rules(&self) -> Vec<Html> {
        let (mut steps, mut menus): (Vec<((Key, Key), String)>, _) = (Vec::new(), Vec::new());
        for (sequence, all) in self.pos.rules.sequences() {
            let Some(title) = sequence.title else { continue };
            let mut options = Vec::new();
            for step in all {
                let Some((name, _)) = step.shown else { continue };
                let place = (sequence.key, step.key);
                let selected = self.state.step == Some(place);
                options.push(
                    html! { <option value={steps.len().to_string()} {selected}>{ self.scene.phrase(name) }</option> },
                );
                steps.push((place, [title, name].map(|it| self.scene.phrase(it)).join(" · ")));
            }
            if !options.is_empty() {
                menus.push(
                    html! { <optgroup label={self.scene.phrase(title)}>{ for options }</optgroup> },
                );
            }
        }
        let kept = |rule: &HouseRule| {
            let step = steps.iter().find(|(place, _)| *place == (rule.sequence, rule.step));
            let label = html! { <><bdi>{ &rule.text }</bdi><br /><small>{ step.map(|it| it.1.clone()) }</small></> };
            line(label, vec![self.remover(&rule.text, vec![Edit::HouseRule(rule.clone(), false)])])
        };
        let mut parts: Vec<Html> = self.pos.house_rules.iter().map(kept).collect();

        let state = self.state.clone();
        let onchange = self.set.reform(move |event: Event| {
            let chosen = controls::value(&event).parse().ok().and_then(|at: usize| steps.get(at));
            Editor { step: chosen.map(|it| it.0), ..state.clone() }
        });
        let mut form = vec![html! {
            <select aria-label={tr("Step")} {onchange}>
                <option value="" selected={self.state.step.is_none()}>{ tr("Choose the step where it applies") }</option>
                { for menus }
            </select>
        }];
        form.extend(self.state.step.map(|(sequence, step)| {
            let add = move |text| vec![Edit::HouseRule(HouseRule { sequence, step, text }, true)];
            text_field(tr("The house rule"), tr("Add"), HouseRule::LONGEST, self.edit.reform(add))
        }));
        form.push(aside(tr("It shows at that step as a reminder. Custodian does not enforce it.")));
        parts.push(group(tr("A new house rule"), form));
        parts
    }
}
