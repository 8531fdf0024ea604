//! Prompts, which only a seat link holds.

use std::borrow::Cow;
use std::sync::{Mutex, PoisonError};

use custodian_table::{Block, Candidate, Kind, Limit, Prompt, Question, Term, Word};

use crate::bits::{Reader, Writer};
use crate::error::{Read, require};
use crate::pack::{Pack, choice, record};

/// Far more words and questions than all rules have together.
const MOST_NAMES: usize = 4_096;

record!(Prompt {
    player,
    question,
    kind,
    text,
    rule,
    candidates,
    limits,
    suggestion,
    secret,
    sealed,
    insists
});
record!(Candidate { item, word, note, most, blocked });
record!(Limit { meter, terms, pooled, distinct, least, most, block });
record!(Term { item, weight, batch });
record!(Block { rule, reason });
choice!(Kind, 3 bits {
    0 => Pick { least, most }, 1 => Number { least, most }, 2 => Allocate, 3 => Assign, 4 => Order,
    5 => Roll { dice }, 6 => Draw, 7 => Die { least, most },
});

macro_rules! names {
    ($($name:ident),*) => {$(
        impl Pack for $name {
            fn write(&self, to: &mut Writer) {
                Cow::Borrowed(self.0).write(to);
            }

            fn read(from: &mut Reader) -> Read<Self> {
                interned(Pack::read(from)?).map(Self)
            }
        }
    )*};
}

names!(Question, Word);

/// The rules write these names as constants, so one that is read must last as long. Each is kept
/// once, however many links are opened.
fn interned(name: Cow<'static, str>) -> Read<&'static str> {
    static NAMES: Mutex<Vec<&str>> = Mutex::new(Vec::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = names.iter().find(|known| **known == name) {
        return Ok(known);
    }
    require(names.len() < MOST_NAMES, "it has too many words")?;
    let name = name.into_owned().leak();
    names.push(name);
    Ok(name)
}
