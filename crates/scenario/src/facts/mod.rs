//! The sentences that follow `given` and `expect`.
//!
//! Each [`Form`] is a pattern and a function. The function looks at the position and yields
//! [`Fact`]s, each knowing whether it holds and, if it can be given, how to make it hold.

mod cards;
mod effects;
mod galaxy;
mod particulars;
mod play;
mod prompts;
mod sentence;
mod setup;
mod sheets;
mod tokens;
mod units;
mod values;
mod veterans;

use std::fmt::Display;

use custodian_engine::Position;
use custodian_table::{LogEntry, Prompt, Table};

use self::sentence::{Said, holes};
use crate::Problem;
use crate::notation::spelling::closest;

pub use self::effects::describe as describe_effect;
pub use self::prompts::{asked, same_rule};
pub use self::setup::describe as describe_setup;
pub use self::tokens::describe as describe_token;
pub use self::units::describe as describe_units;

type Facts = Result<Vec<Fact>, Problem>;
type Form = (&'static str, fn(&mut Said) -> Facts);
type Change = Box<dyn FnOnce(&mut Table) -> Result<(), Problem>>;

/// Of two forms that fit a sentence, the earlier wins.
const FORMS: [&[Form]; 11] = [
    prompts::FORMS,
    veterans::FORMS,
    setup::FORMS,
    tokens::FORMS,
    effects::FORMS,
    play::FORMS,
    galaxy::FORMS,
    cards::FORMS,
    units::FORMS,
    values::FORMS,
    sheets::FORMS,
];

/// All that a sentence can be about.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub pos: Position<'a>,
    pub prompts: &'a [Prompt],
    pub log: &'a [LogEntry],
}

struct Fact {
    /// Whether it holds, and what is there. `None` for what can only be given.
    seen: Option<(bool, String)>,
    change: Option<Change>,
}

impl Fact {
    fn seen(holds: bool, found: impl Into<String>) -> Self {
        Self { seen: Some((holds, found.into())), change: None }
    }

    fn equal<T: PartialEq + Display>(found: T, wanted: T, what: &str) -> Self {
        Self::seen(found == wanted, format!("{what}: {found}"))
    }

    fn only_given() -> Self {
        Self { seen: None, change: None }
    }

    fn given_by(self, change: impl FnOnce(&mut Table) + 'static) -> Self {
        self.given_if(|table| {
            change(table);
            Ok(())
        })
    }

    fn given_if(self, change: impl FnOnce(&mut Table) -> Result<(), Problem> + 'static) -> Self {
        Self { change: Some(Box::new(change)), ..self }
    }

    fn alone(self) -> Facts {
        Ok(vec![self])
    }
}

/// The table on which the sentence is true.
pub fn give(pos: Position, sentence: &str) -> Result<Table, Problem> {
    let mut table = pos.table.clone();
    for fact in read(Scene { pos, prompts: &[], log: &[] }, sentence)? {
        fact.change.ok_or(Problem::OnlyExpected)?(&mut table)?;
    }
    table.units.renumber();
    Ok(table)
}

/// Checks a sentence. After `not`, no entry of its list may hold.
pub fn expect(scene: Scene, sentence: &str) -> Result<(), Problem> {
    let denied = sentence.split_once(' ').filter(|(word, _)| word.eq_ignore_ascii_case("not"));
    for fact in read(scene, denied.map_or(sentence, |(_, rest)| rest))? {
        let (holds, found) = fact.seen.ok_or(Problem::OnlyGiven)?;
        if holds == denied.is_some() {
            return Err(Problem::Unmet { expected: sentence.into(), found });
        }
    }
    Ok(())
}

/// If no form that fits makes sense, the complaint is that of the one that got furthest.
fn read(scene: Scene, sentence: &str) -> Facts {
    let forms = || FORMS.into_iter().flatten();
    let mut furthest: Option<(usize, Problem)> = None;
    for (pattern, read) in forms() {
        for holes in holes(pattern, sentence) {
            let mut said = Said::new(scene, holes);
            match read(&mut said) {
                Ok(facts) => return Ok(facts),
                Err(_) if furthest.as_ref().is_some_and(|(far, _)| *far >= said.progress()) => {}
                Err(problem) => furthest = Some((said.progress(), problem)),
            }
        }
    }
    let patterns = || forms().map(|(pattern, _)| pattern.to_string()).collect();
    Err(furthest.map_or_else(|| Problem::NoSuchFact(closest(sentence, patterns(), 3)), |it| it.1))
}

/// "Jord, Lodor", or "nothing".
fn listed<T: Into<custodian_table::Item>>(
    pos: Position,
    things: impl IntoIterator<Item = T>,
) -> String {
    let names: Vec<String> = things.into_iter().map(|thing| pos.name(thing.into())).collect();
    if names.is_empty() { "nothing".into() } else { names.join(", ") }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_every_form() {
        let manual = include_str!("../../../../docs/scenarios.md");
        for (pattern, _) in super::FORMS.into_iter().flatten() {
            assert!(manual.contains(&format!("`{pattern}`")), "{pattern}");
        }
    }
}
