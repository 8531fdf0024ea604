//! The holes in a text.
//!
//! | hole | filled with |
//! |---|---|
//! | `{}` | The next argument |
//! | `{0}`, `{1}` | That argument, for a language that needs another order |
//! | `{s}` | An "s", unless the last number before it was 1 |
//! | `{is\|are}` | The first form if that number was 1, and else the second |

use std::iter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part<'t> {
    Text(&'t str),
    /// The argument at this index.
    Arg(usize),
    Plural {
        one: &'t str,
        many: &'t str,
    },
}

/// The parts of a template, in order. Braces that make no hole are text.
pub fn parts(template: &str) -> impl Iterator<Item = Part<'_>> {
    let (mut rest, mut unnumbered) = (template, 0..);
    iter::from_fn(move || {
        let hole = rest.strip_prefix('{').and_then(|tail| tail.split_once('}'));
        if let Some((part, after)) =
            hole.and_then(|(hole, after)| Some((read(hole, &mut unnumbered)?, after)))
        {
            rest = after;
            return Some(part);
        }
        let next_brace = rest.match_indices('{').map(|(at, _)| at).find(|&at| at > 0);
        let (run, after) = rest.split_at_checked(next_brace.unwrap_or(rest.len()))?;
        rest = after;
        (!run.is_empty()).then_some(Part::Text(run))
    })
}

fn read<'t>(hole: &'t str, unnumbered: &mut impl Iterator<Item = usize>) -> Option<Part<'t>> {
    match (hole, hole.split_once('|')) {
        ("", _) => unnumbered.next().map(Part::Arg),
        ("s", _) => Some(Part::Plural { one: "", many: "s" }),
        (_, Some((one, many))) => Some(Part::Plural { one, many }),
        (index, None) => index.parse().ok().map(Part::Arg),
    }
}

/// The arguments that a template shows, in rising order. A translation must show the same ones.
pub fn args(template: &str) -> Vec<usize> {
    let index = |part| if let Part::Arg(at) = part { Some(at) } else { None };
    let mut args: Vec<usize> = parts(template).filter_map(index).collect();
    args.sort_unstable();
    args.dedup();
    args
}
