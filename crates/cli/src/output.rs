//! Results go to standard output, and remarks to standard error. Neither panics on a closed pipe.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

const WIDTH: usize = 96;

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints a result as one line of JSON, or in words.
    pub fn print<T: Serialize + ?Sized>(
        self,
        result: &T,
        words: impl Fn(&T) -> String,
    ) -> Result<()> {
        let text =
            if self.json { serde_json::to_string(result)? } else { harmless(&words(result)) };
        Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
    }
}

pub fn remark(text: &str) {
    // With standard error closed, there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{}", harmless(text));
}

/// Names in a save were typed by others, and must not steer the terminal.
fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

/// Lines up rows of cells in columns.
pub fn columns(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = rows.into_iter().collect();
    let width = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| cell.chars().count())
            .max()
    };
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate();
        let padded = cells.map(|(at, cell)| format!("{cell:0$}  ", width(at).unwrap_or(0)));
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// A list after a heading, wrapped between its entries.
pub fn wrapped(heading: &str, entries: &[String]) -> String {
    let mut lines = vec![heading.to_owned()];
    let indent = heading.len() - heading.trim_start().len() + 2;
    for (at, entry) in entries.iter().enumerate() {
        let entry = format!("{entry}{}", if at + 1 < entries.len() { "," } else { "" });
        match lines.last_mut().filter(|line| line.len() + entry.len() < WIDTH) {
            Some(line) => line.extend([" ", &entry]),
            None => lines.push(" ".repeat(indent) + &entry),
        }
    }
    if entries.is_empty() { String::new() } else { lines.join("\n") + "\n" }
}

/// Indented text, wrapped between its words.
pub fn paragraph(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + word.len() < WIDTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(format!("  {word}")),
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}
