//! Two fleets, set up by steppers, for a battle that is fought without a game.

use std::cell::RefCell;
use std::rc::Rc;

use custodian_engine::{Card, Ruleset, UnitDef};
use custodian_game::{Game, Journal};
use custodian_rules::battle::{self, Fleet};
use custodian_table::{CardId, Controller, PlayerId, RaceId, RulesChoice, UnitType};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{alert, page, problem, sit_down};
use crate::components::controls::{aside, block, chip, chips, folded, line, radio, stepper};
use crate::components::icon::{colour_of, silhouette};
use crate::scene::{capitalised, counted, sends};
use crate::services::browser;

thread_local! {
    /// The fleets as they were left, so that a battle can be fought again with a change.
    static LAST: RefCell<Option<[Fleet; 2]>> = const { RefCell::new(None) };
}

const ROLES: [&str; 2] = ["Attacker", "Defender"];

#[derive(Clone, Copy)]
pub enum Change {
    Race(RaceId),
    Units(UnitType, i32),
    Technology(CardId),
    Controller(Controller),
}

#[derive(Clone, Copy)]
pub enum Action {
    Change(PlayerId, Change),
    Fight,
}

pub struct Battle {
    rules: Option<Rc<(RulesChoice, Ruleset)>>,
    fleets: [Fleet; 2],
    error: Option<String>,
}

impl Component for Battle {
    type Message = Action;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        let rules = battle::rules().ok().map(Rc::new);
        let usual = || rules.as_ref().map(|it| battle::usual_fleets(&it.1));
        let fleets = LAST.with_borrow(Clone::clone).or_else(usual).unwrap_or_default();
        Self { rules, fleets, error: None }
    }

    fn update(&mut self, _: &Context<Self>, action: Action) -> bool {
        self.error = None;
        match action {
            Action::Change(side, change) => self.change(side, change),
            Action::Fight => self.error = self.fight().err().map(|error| error.to_string()),
        }
        LAST.set(Some(self.fleets.clone()));
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let Some((_, rules)) = self.rules.as_deref() else {
            return problem("Battle", "This version has no rules for such a battle.");
        };
        let act = cx.link().callback(|action| action);
        let side = |(side, (fleet, role)): (u8, (&Fleet, &str))| {
            let change = act.reform(move |change| Action::Change(PlayerId(side), change));
            form(rules, PlayerId(side), role, fleet, &change)
        };
        let content = html! {
            <>
                { aside("Fight one battle by the Tactical Advantage Combat System, with no game. The attacker's troops arrive aboard its ships, and the defender's stand on the planet.") }
                { block("fleets", (0..).zip(self.fleets.iter().zip(ROLES)).map(side).collect()) }
                <div class="launch">
                    { self.error.as_deref().map(alert) }
                    <button class="primary" onclick={sends(&act, Action::Fight)}>{ "Fight the battle" }</button>
                </div>
            </>
        };
        page("Battle", content)
    }
}

impl Battle {
    fn change(&mut self, side: PlayerId, change: Change) {
        let [attacker, defender] = &mut self.fleets;
        let (fleet, enemy) = if side.0 == 0 { (attacker, defender) } else { (defender, attacker) };
        match change {
            Change::Race(race) if race == enemy.race => {
                std::mem::swap(&mut fleet.race, &mut enemy.race)
            }
            Change::Race(race) => fleet.race = race,
            Change::Units(kind, amount) => {
                fleet.units.retain(|&(_, other)| other != kind);
                fleet.units.push((amount.min(Fleet::MOST), kind));
            }
            Change::Technology(card) if fleet.technologies.contains(&card) => {
                fleet.technologies.retain(|&other| other != card);
            }
            Change::Technology(card) => fleet.technologies.push(card),
            Change::Controller(controller) => fleet.seat.controller = controller,
        }
        // A race's own technology does not go over to another.
        if let Some((_, rules)) = self.rules.as_deref() {
            for Fleet { race, technologies, .. } in &mut self.fleets {
                technologies.retain(|&card| rules.card(card).race.is_none_or(|it| it == *race));
            }
        }
    }

    fn fight(&self) -> Result<(), Box<dyn std::error::Error>> {
        let (choice, _) = self.rules.as_deref().ok_or("there are no rules")?;
        let game = Game::stage(choice.clone(), browser::random(), self.fleets.clone())?;
        sit_down(Journal::new(game));
        Ok(())
    }
}

fn form(
    rules: &Ruleset,
    side: PlayerId,
    role: &str,
    fleet: &Fleet,
    change: &Callback<Change>,
) -> Html {
    let now = fleet.race;
    let race = change.reform(move |event: Event| {
        let id = event.target_unchecked_into::<HtmlSelectElement>().value().parse();
        Change::Race(id.map_or(now, RaceId))
    });
    let units = |unit: &UnitDef| {
        let (kind, name) = (unit.id, capitalised(unit.plural));
        let amount = fleet.units.iter().find(|it| it.1 == kind).map_or(0, |it| it.0);
        let set = change.reform(move |amount| Change::Units(kind, amount));
        let amount = stepper(&name, amount, set);
        line(html! { <>{ silhouette(unit.shape, side) }{ " " }{ name }</> }, vec![amount])
    };
    let technology = |card: &Card| {
        let label = html! { <span title={card.summary}>{ card.name }</span> };
        chip(
            label,
            fleet.technologies.contains(&card.id),
            sends(change, Change::Technology(card.id)),
        )
    };
    let commander = |(label, controller): (&str, Controller)| {
        let pick = change.reform(move |_| Change::Controller(controller));
        radio(role, (label, ""), fleet.seat.controller == controller, pick)
    };
    let owned = counted(i32::try_from(fleet.technologies.len()).unwrap_or(0), "technology");
    html! {
        <section class={classes!("card", colour_of(side))} aria-label={role.to_owned()}>
            <h2>{ role }</h2>
            <select aria-label="Race" onchange={race}>
                { for rules.races().map(|it| html! { <option value={it.id.0.to_string()} selected={it.id == fleet.race}>{ it.name }</option> }) }
            </select>
            { block("radios segmented", [("Person", Controller::Person), ("Steward", Controller::Steward)].map(commander).into()) }
            { for battle::combatants(rules).map(units) }
            { folded(&owned, chips(battle::technologies(rules, fleet.race).map(technology).collect())) }
        </section>
    }
}
