//! What a side could do better. It takes many battles to find out, so it is asked for.

use custodian_language::{capitalised, tr};
use custodian_odds::{BetterOrder, OddsError, Reinforcements};
use yew::prelude::*;

use super::Action;
use super::case::Case;
use crate::components::controls::{aside, block, button, chip, chips, group};
use crate::components::odds::{ROLES, percent};
use crate::scene::sends;
use crate::wording::listed;

const TARGETS: [u8; 4] = [50, 75, 90, 95];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// The best casualty order of a side.
    Order(usize),
    /// What brings the attacker to a chance, in percent.
    Reach(u8),
}

pub enum Advice {
    Order(usize, BetterOrder),
    Reach(u8, Option<Reinforcements>),
}

impl Advice {
    pub fn on(case: &Case, question: Question) -> Result<Self, OddsError> {
        let (battle, rules) = (case.battle(), &case.rules);
        Ok(match question {
            Question::Order(at) => {
                Self::Order(at, battle.engaged(rules, |it| it.better_order(at == 0))?)
            }
            Question::Reach(target) => {
                Self::Reach(target, battle.reinforcements(rules, f64::from(target) / 100.0)?)
            }
        })
    }

    const fn question(&self) -> Question {
        match *self {
            Self::Order(at, _) => Question::Order(at),
            Self::Reach(target, _) => Question::Reach(target),
        }
    }

    /// What it says, and the change that follows it.
    fn words(&self, case: &Case) -> (String, Option<(&'static str, Action)>) {
        match self {
            Self::Order(_, better) if better.gain <= 0.0 => {
                (tr("No order that was tried does better than the present one.").into(), None)
            }
            Self::Order(at, BetterOrder { order, wins, gain }) => {
                let mut forces = case.sides[*at].clone();
                forces.order = order.clone();
                let steps: Vec<_> = order.0.iter().map(|&it| case.casualty(it)).collect();
                let steps = capitalised(&steps.join(", "));
                let text = tr!(
                    "{}. That wins {}, which is {} points more.",
                    steps,
                    percent(*wins),
                    format!("{:.1}", 100.0 * gain)
                );
                (text, Some((tr("Use this order"), Action::Side(*at, forces))))
            }
            Self::Reach(_, None) => {
                (tr!("No units for up to {} resources get there.", Reinforcements::MOST_COST), None)
            }
            Self::Reach(_, Some(added)) if added.units.is_empty() => {
                (tr("The attacker is there already.").into(), None)
            }
            Self::Reach(_, Some(Reinforcements { units, cost, attacker_wins })) => {
                let (mut forces, mut names) = (case.sides[0].clone(), Vec::new());
                for &(kind, count) in units {
                    forces.set_count(kind, 0, forces.count(kind, 0) + count);
                    names.push(case.rules.unit(kind).counted(count));
                }
                let text = tr!(
                    "Add {}, for {} resource{s}, to win {}.",
                    listed(&names),
                    cost,
                    percent(*attacker_wins)
                );
                (text, Some((tr("Add them"), Action::Side(0, forces))))
            }
        }
    }
}

pub fn view(case: &Case, advice: Option<&Advice>, act: &Callback<Action>) -> Html {
    let ask = |label: String, question: Question| {
        chip(
            label.into(),
            advice.map(Advice::question) == Some(question),
            sends(act, Action::Ask(question)),
        )
    };
    let answer = advice.map(|advice| advice.words(case)).map(|(text, change)| {
        let change = change.map(|(label, action)| button("", label, sends(act, action)));
        block(
            "counsel",
            [html! { <p role="status">{ text }</p> }].into_iter().chain(change).collect(),
        )
    });
    let parts = [
        aside(tr("The cheapest units that bring the attacker to")),
        chips(TARGETS.map(|target| ask(format!("{target}%"), Question::Reach(target))).into()),
        aside(tr("The best casualty order for the")),
        chips([0, 1].map(|at| ask(tr(ROLES[at]).into(), Question::Order(at))).into()),
    ];
    group(tr("Advice"), parts.into_iter().chain(answer).collect())
}
