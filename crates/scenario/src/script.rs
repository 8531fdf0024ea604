//! Reading a scenario file into lines. Names are looked up later, as each line is run.

use crate::notation::spelling::entries;
use crate::{Failure, Problem};

const LONGEST_LINE: usize = 2_000;
const MOST_LINES: usize = 20_000;
/// Of any die that some rule rolls.
const HIGHEST_FACE: i32 = 99;
const MOST_DICE: usize = 999;

#[derive(Clone)]
pub struct Line<'t> {
    pub number: usize,
    pub source: &'t str,
    pub order: Order<'t>,
}

#[derive(Clone)]
pub enum Order<'t> {
    Rules {
        presets: Vec<&'t str>,
        with: Vec<&'t str>,
        without: Vec<&'t str>,
    },
    Players(Vec<&'t str>),
    /// The lines of one of the group's own cards, with bars between.
    Card(&'t str),
    Scenario(&'t str),
    Proves(Vec<&'t str>),
    Given(&'t str),
    Start {
        sequence: &'t str,
        by: Option<&'t str>,
    },
    Answer {
        reply: Reply<'t>,
        only_if_asked: bool,
    },
    Refuse {
        reply: Reply<'t>,
        rule: &'t str,
    },
    /// `None` leaves to chance the dice that are not listed.
    Dice(Option<Vec<i32>>),
    Draws(Vec<&'t str>),
    SkipTo {
        question: &'t str,
        player: Option<&'t str>,
    },
    SkipUntil(&'t str),
    Expect(&'t str),
}

/// `Sol (pay): Jord`.
#[derive(Clone, Copy)]
pub struct Reply<'t> {
    pub player: &'t str,
    pub question: Option<&'t str>,
    pub answer: &'t str,
}

/// One scenario, after the lines that its file shares.
pub struct Script<'t> {
    pub title: &'t str,
    pub heading: Line<'t>,
    pub lines: Vec<Line<'t>>,
}

impl Line<'_> {
    pub fn fails(&self, problem: impl Into<Problem>) -> Failure {
        failure(self.number, self.source, problem.into())
    }
}

fn failure(line: usize, source: &str, problem: Problem) -> Failure {
    let source = source.chars().take(LONGEST_LINE).collect();
    Failure { line, source, problem: problem.into(), situation: String::new() }
}

pub fn parse(file: &str) -> Result<Vec<Script<'_>>, Failure> {
    let (mut shared, mut scripts) = (Vec::new(), Vec::<Script>::new());
    for (source, number) in file.trim_start_matches('\u{feff}').lines().zip(1..) {
        let source = source.split('#').next().unwrap_or_default().trim();
        let fails = |problem| failure(number, source, problem);
        if source.len() > LONGEST_LINE || number > MOST_LINES {
            return Err(fails(Problem::Layout(
                "a file has at most 20,000 lines of 2,000 characters",
            )));
        }
        if source.is_empty() {
            continue;
        }
        let line = Line { number, source, order: order(source).map_err(fails)? };
        match (&line.order, scripts.last_mut()) {
            (&Order::Scenario(title), _) => {
                scripts.push(Script { title, heading: line, lines: shared.clone() });
            }
            (_, Some(script)) => script.lines.push(line),
            (Order::Rules { .. } | Order::Players(_) | Order::Card(_) | Order::Given(_), None) => {
                shared.push(line)
            }
            _ => return Err(fails(Problem::Layout("this belongs under a \"scenario\" line"))),
        }
    }
    if scripts.is_empty() {
        return Err(failure(1, "", Problem::Layout("the file has no \"scenario\" line")));
    }
    Ok(scripts)
}

/// Parts text at a word.
fn split<'t>(text: &'t str, word: &str) -> (&'t str, Option<&'t str>) {
    text.split_once(word).map_or((text, None), |(head, tail)| (head.trim(), Some(tail.trim())))
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

fn order(source: &str) -> Result<Order<'_>, Problem> {
    let (keyword, rest) = first_word(source);
    let words = || entries(rest).flat_map(str::split_whitespace);
    Ok(match keyword.to_lowercase().as_str() {
        _ if rest.is_empty() && !keyword.contains(':') => return Err(Problem::NoSuchLine),
        "rules" => {
            let (rest, without) = split(rest, " without ");
            let (preset, with) = split(rest, " with ");
            let [with, without] = [with, without].map(|it| entries(it.unwrap_or("")).collect());
            Order::Rules { presets: preset.split(" and ").collect(), with, without }
        }
        "players" => Order::Players(entries(rest).collect()),
        "card" => Order::Card(rest),
        "scenario" => Order::Scenario(rest),
        "proves" => Order::Proves(words().collect()),
        "given" => Order::Given(rest),
        "expect" => Order::Expect(rest),
        "start" => {
            let (sequence, by) = split(rest, " by ");
            Order::Start { sequence, by }
        }
        "dice" if rest == "any" => Order::Dice(None),
        "dice" => Order::Dice(Some(dice(words()).ok_or(Problem::Shape("dice 7 3 10x2"))?)),
        "draws" => Order::Draws(entries(rest).collect()),
        "skip" => skip(rest)?,
        "refuse" => {
            let shape = || Problem::Shape("refuse Sol: pass => TI3-098");
            let (said, rule) = rest.rsplit_once("=>").ok_or_else(shape)?;
            Order::Refuse { reply: reply(said).ok_or_else(shape)?.0, rule: rule.trim() }
        }
        _ => {
            let (reply, only_if_asked) = reply(source).ok_or(Problem::NoSuchLine)?;
            Order::Answer { reply, only_if_asked }
        }
    })
}

fn skip(text: &str) -> Result<Order<'_>, Problem> {
    match first_word(text) {
        ("until", fact) if !fact.is_empty() => Ok(Order::SkipUntil(fact)),
        ("to", "end") => Ok(Order::SkipUntil("nobody is asked")),
        ("to", goal) if !goal.is_empty() => {
            let (question, player) = first_word(goal);
            Ok(Order::SkipTo { question, player: Some(player).filter(|it| !it.is_empty()) })
        }
        _ => Err(Problem::Shape("skip to produce Sol, skip until round 2, or skip to end")),
    }
}

/// The reply, and whether it has a question mark.
fn reply(text: &str) -> Option<(Reply<'_>, bool)> {
    let (head, answer) = text.split_once(':')?;
    let (player, question) = split(head.trim_end_matches(['?', ')', ' ']), "(");
    let reply = Reply { player: player.trim_end_matches('?'), question, answer: answer.trim() };
    Some((reply, head.contains('?')))
}

/// `10x3` is three tens.
fn dice<'t>(words: impl Iterator<Item = &'t str>) -> Option<Vec<i32>> {
    let mut faces = Vec::new();
    for word in words.filter(|&word| word != "/") {
        let (face, times) = word.split_once(['x', '×']).unwrap_or((word, "1"));
        let face: i32 = face.parse().ok().filter(|face| (0..=HIGHEST_FACE).contains(face))?;
        faces.extend(vec![face; times.parse().ok().filter(|&times| times <= MOST_DICE)?]);
    }
    Some(faces)
}
