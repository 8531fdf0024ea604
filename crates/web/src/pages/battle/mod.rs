//! The battle page: two sides by steppers, and their odds on each tap.

mod advice;
mod case;
mod results;
mod side;

use std::cell::RefCell;

use custodian_game::Journal;
use custodian_language::{tr, tr_error};
use custodian_odds::{Attack, Estimate, Forces, Odds, OddsError};
use custodian_rules::{PRESETS, choose, preset_of};
use custodian_table::{Controller, RulesChoice};
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use self::advice::{Advice, Question};
use self::case::{Case, Failure, Stage};
use super::{alert, page, problem, sit_down};
use crate::components::controls::{block, button, folded, radio, value};
use crate::components::options::{Options, titles};
use crate::route::Route;
use crate::scene::sends;
use crate::services::browser;

/// After so many battles the margin is at most 2 points.
const ENOUGH_BATTLES: u32 = 2_400;
/// How long battles are played before the page may draw, in milliseconds.
const SLICE: u64 = 12;

thread_local! {
    /// The battle as it was left, so that it can be fought again with a change.
    static LAST: RefCell<String> = const { RefCell::new(String::new()) };
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub query: String,
}

#[derive(Clone)]
pub enum Action {
    Rules(RulesChoice),
    Stage(Stage),
    /// A side, 0 for the attacker, as it is to be.
    Side(usize, Forces),
    Swap,
    Controller(usize, Controller),
    Ask(Question),
    Sample,
    Copy,
    Copied(bool),
    Fight,
}

enum Verdict {
    Exact(Odds),
    Attack(Attack),
    Sampled(Box<Estimate>),
}

pub struct Battle(Result<Sheet, String>);

struct Sheet {
    case: Case,
    verdict: Result<Verdict, OddsError>,
    advice: Option<Advice>,
    controllers: [Controller; 2],
    /// Plays more battles when it is due.
    sampler: Option<Timeout>,
    copied: Option<bool>,
    error: Option<String>,
}

impl Component for Battle {
    type Message = Action;
    type Properties = Props;

    fn create(cx: &Context<Self>) -> Self {
        let query = Some(cx.props().query.clone())
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| LAST.with_borrow(Clone::clone));
        let sheet = Case::read(&query).map(|case| {
            let (advice, controllers, sampler, copied, error) = Default::default();
            Sheet { verdict: judge(&case), case, advice, controllers, sampler, copied, error }
        });
        cx.link().send_message(Action::Sample);
        Self(sheet.map_err(|error| tr!("This link cannot be used: {}", tr_error(&error))))
    }

    fn update(&mut self, cx: &Context<Self>, action: Action) -> bool {
        let Ok(sheet) = &mut self.0 else { return false };
        if !matches!(action, Action::Sample) {
            sheet.error = None;
        }
        if let Err(error) = sheet.apply(cx, action) {
            sheet.error = Some(tr_error(&error));
        }
        let is_rough =
            matches!(&sheet.verdict, Ok(Verdict::Sampled(it)) if it.battles() < ENOUGH_BATTLES);
        let link = cx.link().clone();
        sheet.sampler =
            is_rough.then(|| Timeout::new(0, move || link.send_message(Action::Sample)));
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        match &self.0 {
            Ok(sheet) => page(tr("Battle odds"), sheet.view(&cx.link().callback(|action| action))),
            Err(error) => problem(tr("Battle odds"), error),
        }
    }
}

fn judge(case: &Case) -> Result<Verdict, OddsError> {
    let battle = case.battle();
    match case.stage {
        _ if case.is_sampled() => Estimate::new(case.rules.clone(), case.choice.clone(), &battle)
            .map(|it| Verdict::Sampled(it.into())),
        Stage::Attack => battle.whole_attack(&case.rules).map(Verdict::Attack),
        Stage::Space | Stage::Ground => battle.odds(&case.rules).map(Verdict::Exact),
    }
}

impl Sheet {
    fn apply(&mut self, cx: &Context<Battle>, action: Action) -> Result<(), Failure> {
        let case = &mut self.case;
        match action {
            Action::Rules(choice) => case.adopt(choice)?,
            Action::Stage(stage) => {
                case.stage = stage;
                case.stock_menus();
            }
            Action::Side(_, forces) if forces.size() > custodian_odds::MOST_UNITS => {
                return Err(OddsError::TooMany.into());
            }
            Action::Side(at, forces) => {
                if std::mem::replace(&mut case.sides[at], forces).race != case.sides[at].race {
                    case.stock_menus();
                    let (side, menu) = (&mut case.sides[at], &case.menus[at]);
                    side.technologies.retain(|card| menu.technologies.contains(card));
                    side.cards.retain(|card| menu.cards.contains(card));
                }
            }
            Action::Swap => {
                let [attacker, defender] = &mut case.sides;
                std::mem::swap(attacker, defender);
                (defender.terrain, defender.has_mine) =
                    (attacker.terrain.take(), std::mem::take(&mut attacker.has_mine));
                case.stock_menus();
            }
            other => return self.act(cx, other),
        }
        (self.verdict, self.advice, self.copied) = (judge(case), None, None);
        LAST.set(case.query());
        browser::show_address(&Route::Battle(case.query()));
        Ok(())
    }

    /// Does what leaves the battle as it is.
    fn act(&mut self, cx: &Context<Battle>, action: Action) -> Result<(), Failure> {
        match action {
            Action::Controller(at, controller) => self.controllers[at] = controller,
            Action::Ask(question) => self.advice = Some(Advice::on(&self.case, question)?),
            Action::Sample => {
                let until = browser::now() + SLICE;
                while let Ok(Verdict::Sampled(estimate)) = &mut self.verdict
                    && estimate.battles() < ENOUGH_BATTLES
                    && browser::now() < until
                {
                    estimate.play().unwrap_or_else(|error| self.verdict = Err(error));
                }
            }
            Action::Copy => {
                let link = browser::link(&Route::Battle(self.case.query()));
                cx.link().send_future(async move { Action::Copied(browser::copy(&link).await) });
            }
            Action::Copied(copied) => self.copied = Some(copied),
            Action::Fight => {
                LAST.set(self.case.query());
                sit_down(Journal::new(self.case.game(self.controllers)?));
            }
            Action::Rules(_) | Action::Stage(_) | Action::Side(..) | Action::Swap => {}
        }
        Ok(())
    }

    fn view(&self, act: &Callback<Action>) -> Html {
        let case = &self.case;
        let sides = (0..2).map(|at| side::form(case, at, self.controllers[at], act));
        let copy = match self.copied {
            None => tr("Copy the link"),
            Some(true) => tr("Copied"),
            Some(false) => tr("Copy the address bar"),
        };
        let error = self.error.clone().or(self.verdict.as_ref().err().map(|error| tr_error(error)));
        html! {
            <div class="calculator">
                { self.setting(act) }
                { block("fleets", sides.collect()) }
                <div class="findings">
                    { for self.verdict.iter().map(|verdict| results::details(case, verdict)) }
                    if matches!(self.verdict, Ok(Verdict::Exact(_))) {
                        { advice::view(case, self.advice.as_ref(), act) }
                    }
                    { block("answers", vec![button("", tr("Swap sides"), sends(act, Action::Swap)), button("", copy, sends(act, Action::Copy))]) }
                </div>
                <div class="launch">
                    { error.as_deref().map(alert) }
                    { for self.verdict.iter().map(|verdict| results::headline(case, verdict)) }
                    if case.is_sampled() {
                        { button("primary", tr("Fight the battle"), sends(act, Action::Fight)) }
                    }
                </div>
            </div>
        }
    }

    fn setting(&self, act: &Callback<Action>) -> Html {
        let case = &self.case;
        let present = preset_of(&case.choice).map(|preset| preset.name);
        let presets = PRESETS.iter().filter(|it| !it.is_solo() || Some(it.name) == present);
        let usual = case.choice.clone();
        let onchange = act.reform(move |event: Event| {
            Action::Rules(choose(&value(&event), &[], &[]).unwrap_or_else(|_| usual.clone()))
        });
        let stages = Stage::ALL
            .into_iter()
            .filter(|it| it.0 != Stage::Ground || !case.is_sampled())
            .map(|(stage, _, title)| {
                let is_chosen = stage == case.stage
                    || case.is_sampled() && (stage, case.stage) == (Stage::Attack, Stage::Ground);
                radio(
                    "fight",
                    (tr(title), ""),
                    is_chosen,
                    act.reform(move |_| Action::Stage(stage)),
                )
            });
        let options = titles(&case.choice);
        let options = tr!(
            "Options: {}",
            if options.is_empty() { tr("as usual").into() } else { options.join(", ") }
        );
        html! {
            <div class="setting">
                <select aria-label={tr("Rules")} {onchange}>
                    { for presets.map(|it| html! { <option value={it.name} selected={Some(it.name) == present}>{ tr(it.title) }</option> }) }
                </select>
                { block("radios segmented", stages.collect()) }
                { folded(&options, html! { <Options choice={case.choice.clone()} choose={act.reform(Action::Rules)} /> }) }
            </div>
        }
    }
}
