//! How a scenario went, and all that is needed to see why.

use std::fmt::Write;

use custodian_engine::Position;
use custodian_table::{Block, Kind, Prompt};

use crate::facts::Scene;
use crate::{Notation, Problem};

const LOG_LINES_SHOWN: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub title: String,
    /// Where the scenario begins, from 1.
    pub line: usize,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// From 1.
    pub line: usize,
    /// The line as it is written.
    pub source: String,
    pub problem: Box<Problem>,
    /// The open question with its choices, and the end of the log.
    pub situation: String,
}

impl Verdict {
    /// The failure in full, headed by `file:line`.
    pub fn report(&self, file: &str) -> Option<String> {
        let Failure { line, source, problem, situation } = self.failure.as_ref()?;
        let body = format!("> {source}\n{problem}\n{situation}");
        let body: Vec<_> = body.lines().map(|line| format!("    {line}\n")).collect();
        Some(format!("{file}:{line}: {}\n{}", self.title, body.concat()))
    }
}

/// A reason with its rule.
pub fn block(pos: Position, block: &Block) -> String {
    format!("{} ({})", pos.text(&block.reason), custodian_rulebook::id(pos.rules, &block.rule))
}

pub fn situation(Scene { pos, prompts, log }: Scene) -> String {
    let mut text: String = prompts.iter().map(|prompt| question(pos, prompt)).collect();
    if prompts.is_empty() {
        text.push_str("Nobody is asked.\n");
    }
    if !log.is_empty() {
        text.push_str("The log ends:\n");
    }
    for line in log.iter().skip(log.len().saturating_sub(LOG_LINES_SHOWN)) {
        let _ = writeln!(text, "  {}", pos.text(&line.message));
    }
    text
}

fn question(pos: Position, prompt: &Prompt) -> String {
    let notation = Notation::new(pos, prompt);
    let (player, asked) = (pos.name(prompt.player.into()), pos.text(&prompt.text));
    let mut lines = vec![format!("{player} is asked {}: {asked}", prompt.question.0)];
    let offered = prompt.allowed().map(|candidate| match candidate.most {
        1 => notation.name(candidate.item),
        most => format!("{} (up to {most})", notation.name(candidate.item)),
    });
    lines.push(match prompt.kind {
        Kind::Number { least, most } => format!("offered: {least} to {most}"),
        _ => format!("offered: {}", offered.collect::<Vec<_>>().join(", ")),
    });
    let blocked: Vec<_> =
        prompt.candidates.iter().filter_map(|it| Some((it.item, it.blocked.as_ref()?))).collect();
    for alike in blocked.chunk_by(|a, b| a.1 == b.1) {
        let names: Vec<_> = alike.iter().map(|&(item, _)| notation.name(item)).collect();
        lines.push(format!("blocked: {}: {}", names.join(", "), block(pos, alike[0].1)));
    }
    lines.extend(prompt.suggestion.as_ref().map(|it| format!("suggested: {}", notation.write(it))));
    lines.join("\n  ") + "\n"
}
