//! The form for one side of a battle.

use custodian_language::{capitalised, tr};
use custodian_odds::{Casualty, Forces, Order};
use custodian_table::{CardId, Controller, PlayerId, RaceId, UnitType, remove_one};
use yew::prelude::*;

use super::Action;
use super::case::{Case, Stage};
use crate::components::card::worn;
use crate::components::controls::{
    Click, block, button, chip, chips, folded, line, radio, stepper, value,
};
use crate::components::icon::{Icon, colour_of, silhouette};
use crate::components::odds::ROLES;

struct Form<'a> {
    case: &'a Case,
    at: usize,
    forces: &'a Forces,
    act: &'a Callback<Action>,
}

pub fn form(case: &Case, at: usize, controller: Controller, act: &Callback<Action>) -> Html {
    let (form, menu) = (Form { case, at, forces: &case.sides[at], act }, &case.menus[at]);
    let commander = |(label, choice): (&str, Controller)| {
        radio(
            tr(ROLES[at]),
            (label, ""),
            controller == choice,
            act.reform(move |_| Action::Controller(at, choice)),
        )
    };
    let followers = menu.followers.iter().map(|&kind| {
        let has = form.forces.count(kind, 0) > 0;
        chip(
            capitalised(tr(case.rules.unit(kind).name)).into(),
            has,
            form.tap(|it| it.set_count(kind, 0, (!has).into())),
        )
    });
    let hired = menu.followers.iter().filter(|&&kind| form.forces.count(kind, 0) > 0);
    html! {
        <section class={classes!("card", colour_of(form.player()))} aria-label={tr(ROLES[at])}>
            <header><h2>{ tr(ROLES[at]) }</h2>{ form.race() }</header>
            if case.is_sampled() {
                { block("radios segmented", [(tr("Person"), Controller::Person), (tr("Steward"), Controller::Steward)].map(commander).into()) }
            }
            { for menu.units.iter().flat_map(|&kind| form.units(kind)) }
            { form.terrain() }
            { form.cards(tr("Technologies"), &menu.technologies, |it| &mut it.technologies) }
            { form.cards(tr("Cards"), &menu.cards, |it| &mut it.cards) }
            { shelf(tr("Leaders and mercenaries"), hired.map(|&kind| tr(case.rules.unit(kind).name)).collect(), followers.collect()) }
            { form.order() }
        </section>
    }
}

/// Some chips, folded under the names of those that are on.
fn shelf(title: &str, chosen: Vec<&str>, all: Vec<Html>) -> Option<Html> {
    let summary =
        if chosen.is_empty() { title.into() } else { format!("{title}: {}", chosen.join(", ")) };
    (!all.is_empty()).then(|| folded(&summary, chips(all)))
}

impl Form<'_> {
    fn player(&self) -> PlayerId {
        PlayerId((self.at > 0).into())
    }

    /// A tap that changes the side.
    fn tap(&self, change: impl FnOnce(&mut Forces)) -> Click {
        let mut forces = self.forces.clone();
        change(&mut forces);
        crate::scene::sends(self.act, Action::Side(self.at, forces))
    }

    fn race(&self) -> Html {
        let (at, forces, now) = (self.at, self.forces.clone(), self.forces.race);
        let onchange = self.act.reform(move |event: Event| {
            Action::Side(
                at,
                Forces { race: value(&event).parse().ok().map(RaceId), ..forces.clone() },
            )
        });
        let races = self.case.rules.races();
        html! {
            <select aria-label={tr("Race")} {onchange}>
                <option selected={now.is_none()}>{ tr("No abilities") }</option>
                { for races.map(|it| html! { <option value={it.id.0.to_string()} selected={Some(it.id) == now}>{ tr(it.name) }</option> }) }
            </select>
        }
    }

    /// A line for the whole ones, and once there are any, one for each degree of damage.
    fn units(&self, kind: UnitType) -> Vec<Html> {
        let (case, at, unit) = (self.case, self.at, self.case.rules.unit(kind));
        let is_there = self.forces.units.iter().any(|units| units.kind == kind);
        let sustains = if is_there && !case.is_sampled() {
            case.battle().sustains(&case.rules, at == 0, kind)
        } else {
            0
        };
        let row = |wounds: i32| {
            let (name, forces) = (capitalised(&worn(tr(unit.plural), wounds)), self.forces.clone());
            let set = self.act.reform(move |count| {
                let mut forces = forces.clone();
                forces.set_count(kind, wounds, count);
                Action::Side(at, forces)
            });
            let label = match wounds {
                0 => html! { <>{ silhouette(unit.shape, self.player()) }{ name.clone() }</> },
                1 => html! { <small class="worn">{ tr("and damaged") }</small> },
                _ => html! { <small class="worn">{ tr("and twice damaged") }</small> },
            };
            html! { <div key={name.clone()}>{ line(label, vec![stepper(&name, self.forces.count(kind, wounds), set)]) }</div> }
        };
        (0..=2)
            .filter(|&wounds| wounds <= sustains || self.forces.count(kind, wounds) > 0)
            .map(row)
            .collect()
    }

    fn terrain(&self) -> Option<Html> {
        let (menu, forces) = (&self.case.menus[self.at], self.forces);
        let terrains = menu.terrains.iter().map(|&terrain| {
            let is_on = forces.terrain == Some(terrain);
            chip(
                capitalised(tr(terrain.name())).into(),
                is_on,
                self.tap(|it| it.terrain = (!is_on).then_some(terrain)),
            )
        });
        let mine = menu.has_mine.then(|| {
            chip(tr("Space mine").into(), forces.has_mine, self.tap(|it| it.has_mine ^= true))
        });
        let all: Vec<Html> = terrains.chain(mine).collect();
        (!all.is_empty()).then(|| chips(all))
    }

    /// One that came in a link is shown even if it is not on the menu.
    fn cards(
        &self,
        title: &str,
        menu: &[CardId],
        list: fn(&mut Forces) -> &mut Vec<CardId>,
    ) -> Option<Html> {
        let (rules, chosen) = (&self.case.rules, list(&mut self.forces.clone()).clone());
        let card = |&id: &CardId| {
            let toggle = self.tap(|it| {
                if !remove_one(list(it), &id) {
                    list(it).push(id);
                }
            });
            chip(
                html! { <span title={tr(rules.card(id).summary)}>{ tr(rules.card(id).name) }</span> },
                chosen.contains(&id),
                toggle,
            )
        };
        let all = menu.iter().chain(chosen.iter().filter(|it| !menu.contains(it)));
        shelf(
            title,
            chosen.iter().map(|&it| tr(rules.card(it).name)).collect(),
            all.map(card).collect(),
        )
    }

    fn order(&self) -> Option<Html> {
        let case = self.case;
        let is_calculated = case.stage != Stage::Attack && !case.is_sampled();
        let order = is_calculated
            .then(|| case.battle().engaged(&case.rules, |it| it.order(self.at == 0)).ok())??;
        let step = |(at, &casualty): (usize, &Casualty)| {
            let name = capitalised(&case.casualty(casualty));
            let earlier = at.checked_sub(1).map(|before| {
                let moved = self.tap(|it| {
                    it.order = order.clone();
                    it.order.0.swap(before, at);
                });
                Icon::UP.button(tr!("Earlier: {}", name), moved)
            });
            line(format!("{}. {name}", at + 1).into(), earlier.into_iter().collect())
        };
        let is_usual = self.forces.order.0.is_empty();
        let reset = (!is_usual).then(|| {
            button("", tr("Back to the usual order"), self.tap(|it| it.order = Order::default()))
        });
        let steps =
            block("casualties", order.0.iter().enumerate().map(step).chain(reset).collect());
        (order.0.len() > 1).then(|| {
            folded(
                if is_usual { tr("Casualty order: usual") } else { tr("Casualty order: your own") },
                steps,
            )
        })
    }
}
