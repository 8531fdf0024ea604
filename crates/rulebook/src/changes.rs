//! What changes between two rulesets.

use custodian_engine::Ruleset;

use crate::{Entry, entries};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Added(Entry),
    Removed(Entry),
    /// A component with other values, or a rule and what stands in its place.
    Altered {
        from: Box<Entry>,
        to: Box<Entry>,
    },
}

/// What a player who knows one ruleset must learn for the other, in the order of the book.
pub fn changes(from: &Ruleset, to: &Ruleset) -> Vec<Change> {
    between(entries(from), entries(to))
}

/// The id of the rule with which an entry's chain of replacements began.
fn origin(entry: &Entry) -> &str {
    entry.replaces.as_deref().map_or(&entry.id, origin)
}

fn between(mut from: Vec<Entry>, to: Vec<Entry>) -> Vec<Change> {
    let mut changes = Vec::new();
    for new in to {
        let old = from.iter().position(|old| origin(old) == origin(&new)).map(|at| from.remove(at));
        match old {
            Some(old)
                if (&old.text, &old.facts, old.ruling) == (&new.text, &new.facts, new.ruling) => {}
            Some(old) => changes.push(Change::Altered { from: old.into(), to: new.into() }),
            None => changes.push(Change::Added(new)),
        }
    }
    changes.extend(from.into_iter().map(Change::Removed));
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(id: &str, text: &str) -> Entry {
        Entry { id: id.into(), text: text.into(), ..Entry::default() }
    }

    #[test]
    fn a_replacement_is_set_beside_what_it_replaced_in_either_direction() {
        let (kept, old, gone, new) =
            (entry("K", "k"), entry("A", "a"), entry("G", "g"), entry("N", "n"));
        let patch = Entry { replaces: Some(old.clone().into()), ..entry("P", "p") };
        let (base, patched) =
            (vec![kept.clone(), old.clone(), gone.clone()], vec![kept, patch.clone(), new.clone()]);
        let altered = |from: &Entry, to: &Entry| Change::Altered {
            from: from.clone().into(),
            to: to.clone().into(),
        };
        assert_eq!(
            between(base.clone(), patched.clone()),
            [altered(&old, &patch), Change::Added(new), Change::Removed(gone)]
        );
        assert_eq!(between(patched, base)[0], altered(&patch, &old));
    }
}
