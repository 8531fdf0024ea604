//! The odds of a battle, and advice on bettering them.

use std::time::Instant;

use anyhow::Result;
use clap::Args;
use custodian::{Advice, Battle, Calculator, Fate, Odds, Standing};
use serde::Serialize;

use crate::arguments::Rules;
use crate::output::{Output, columns, wrapped};

/// For people, less likely survivors are not listed.
const LEAST_SHOWN: f64 = 0.005;
const BAR: f64 = 50.0;

#[derive(Debug, Args)]
pub struct Question {
    #[command(flatten)]
    rules: Rules,
    /// Such as "2 dreadnought, 3 fighter, faction sol, tech fighter-ii"
    #[arg(long, value_name = "SIDE")]
    attacker: String,
    /// As the attacker, and perhaps "nebula"
    #[arg(long, value_name = "SIDE")]
    defender: String,
    /// An invasion, in which the attacker's ships only bombard
    #[arg(long)]
    ground: bool,
    /// The space battle, and then the chance of taking the planet
    #[arg(long, conflicts_with_all = ["ground", "rounds", "best_order", "reach"])]
    attack: bool,
    /// Also give the odds after each of so many rounds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=50))]
    rounds: Option<u8>,
    /// Also look for each side's best casualty order
    #[arg(long)]
    best_order: bool,
    /// Also look for the cheapest units that give the attacker this chance
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(1..=100))]
    reach: Option<u8>,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    odds: Odds,
    /// For the odds alone, without compiling the rules or any advice.
    seconds: f64,
    rounds: Option<Vec<Standing>>,
    best_orders: Option<[Advice; 2]>,
    reinforcements: Option<Advice>,
}

pub fn run(question: &Question, output: Output) -> Result<()> {
    let [with, without] = question.rules.changes();
    let calculator = Calculator::new(&question.rules.preset, &with, &without)?;
    let mut battle = Battle::in_space(&question.attacker, &question.defender);
    (battle.ground, battle.attack) = (question.ground, question.attack);
    let began = Instant::now();
    let odds = calculator.odds(&battle)?;
    let seconds = began.elapsed().as_secs_f64();
    let rounds = question.rounds.map(|it| calculator.rounds(&battle, it.into())).transpose()?;
    let best = |attacking| calculator.best_order(&battle, attacking);
    let best_orders = if question.best_order { Some([best(true)?, best(false)?]) } else { None };
    let wanted = question.reach.map(|percent| f64::from(percent) / 100.0);
    let reinforcements =
        wanted.map(|it| calculator.reinforcements(&battle, it)).transpose()?.flatten();
    let report = Report { odds, seconds, rounds, best_orders, reinforcements };
    output.print(&report, |report| outcome(&report.odds) + &advice(report, wanted))
}

fn percent(chance: f64) -> String {
    format!("{:5.1}%", 100.0 * chance)
}

fn outcome(odds: &Odds) -> String {
    let shares = [
        ("Attacker wins", odds.attacker_wins),
        ("Draw", odds.draw),
        ("Defender wins", odds.defender_wins),
    ];
    let landing = odds.takes_planet.map(|chance| ("Planet taken", chance));
    let mut text = columns(
        shares.into_iter().chain(landing).map(|(name, chance)| vec![name.into(), percent(chance)]),
    );
    if !odds.exact {
        text += &format!(
            "These are estimates, within {:.1} points 19 times in 20.\n",
            100.0 * odds.margin
        );
    }
    text += &wrapped("Left out:", &odds.left_out);
    for (name, fate) in [("attacker", &odds.attacker), ("defender", &odds.defender)] {
        text.extend(fate.as_ref().map(|fate| survivors(name, fate)));
    }
    text
}

fn survivors(name: &str, fate: &Fate) -> String {
    let likely = fate.survivors.iter().filter(|(_, chance)| *chance >= LEAST_SHOWN);
    let row = |(units, chance): &(String, f64)| {
        vec![
            format!("  {}", percent(*chance)),
            "#".repeat((chance * BAR).round() as usize),
            units.clone(),
        ]
    };
    let rows = columns(likely.map(row));
    let end = if rows.is_empty() { "." } else { ", and wins with:" };
    format!("\nThe {name} loses {:.1} resources on average{end}\n{rows}", fate.expected_loss)
}

fn advice(report: &Report, wanted: Option<f64>) -> String {
    let mut text = String::new();
    if let Some(rounds) = &report.rounds {
        let heading =
            ["After round", "Attacker", "Draw", "Defender", "Undecided"].map(String::from).into();
        let row = |(round, it): (usize, &Standing)| {
            let chances = [it.attacker_wins, it.draw, it.defender_wins, it.undecided].map(percent);
            [round.to_string()].into_iter().chain(chances).collect()
        };
        text += &format!(
            "\n{}",
            columns([heading].into_iter().chain(rounds.iter().enumerate().map(row)))
        );
    }
    let usual = [("attacker", report.odds.attacker_wins), ("defender", report.odds.defender_wins)];
    for (order, (name, usual)) in report.best_orders.iter().flatten().zip(usual) {
        text += &match 100.0 * (order.wins - usual) {
            ..0.05 => format!("\nNo order was found that gains the {name} much.\n"),
            gain => {
                format!("\nThe {name} gains {gain:.1} points by this order:\n  {}\n", order.add)
            }
        };
    }
    text + &match (&report.reinforcements, wanted) {
        (Some(it), _) if it.cost == 0 => "\nThe attacker has that chance already.\n".into(),
        (Some(Advice { add, cost, wins, .. }), _) => {
            let plural = if *cost == 1 { "" } else { "s" };
            format!(
                "\nFor {cost} resource{plural}, {add} would make it {}.\n",
                percent(*wins).trim()
            )
        }
        (None, Some(_)) => "\nNo units for up to 16 resources give that chance.\n".into(),
        (None, None) => String::new(),
    }
}
