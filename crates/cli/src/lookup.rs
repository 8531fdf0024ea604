//! Looking up a rule, and checking a position.

use anyhow::{Result, ensure};
use custodian::{Breach, Entry, Rulebook};

use crate::arguments::{Rules, Saved};
use crate::games;
use crate::output::{Output, columns, paragraph};

const MOST_ENTRIES: usize = 10;
/// For people, the rest are listed by title.
const SHOWN_IN_FULL: usize = 3;

pub fn rules(query: &str, rules: &Rules, output: Output) -> Result<()> {
    let [with, without] = rules.changes();
    let found: Vec<_> =
        Rulebook::new(&rules.preset, &with, &without)?.search(query).take(MOST_ENTRIES).collect();
    output.print(&found, |found| {
        if found.is_empty() {
            return "Nothing was found. Try other words, or fewer.".into();
        }
        let (best, rest) = found.split_at(found.len().min(SHOWN_IN_FULL));
        let rest = columns(rest.iter().map(|it| vec![format!("  {}", it.id), it.title.clone()]));
        let rest = if rest.is_empty() { rest } else { format!("See also\n{rest}") };
        best.iter().map(in_full).collect::<String>() + &rest
    })
}

fn in_full(entry: &Entry) -> String {
    let notes = [
        ("Our ruling", &entry.ruling),
        ("Unverified", &entry.unverified),
        ("Stand-in", &entry.stand_in),
    ];
    let notes =
        notes.into_iter().filter_map(|(label, note)| Some(format!("{label}: {}", note.as_ref()?)));
    let source = (!entry.source.is_empty()).then(|| format!("Source: {}", entry.source));
    let parts = [entry.text.clone(), entry.facts.join("; ")].into_iter().chain(notes).chain(source);
    let body: String = parts.map(|part| paragraph(&part)).collect();
    format!("{} ({})\n{body}\n", entry.title, entry.id)
}

pub fn check(game: &Saved, output: Output) -> Result<()> {
    let breaches = games::open(game)?.breaches();
    output.print(&breaches, |breaches| {
        let row = |it: &Breach| {
            vec![
                if it.certain { "illegal" } else { "doubtful" }.into(),
                it.rule.clone(),
                it.text.clone(),
            ]
        };
        if breaches.is_empty() {
            "Nothing is illegal.".into()
        } else {
            columns(breaches.iter().map(row))
        }
    })?;
    ensure!(breaches.iter().all(|breach| !breach.certain), "the position breaks the rules");
    Ok(())
}
