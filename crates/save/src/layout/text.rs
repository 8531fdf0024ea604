//! Text: what players type, and the ids of messages and rules.

use std::borrow::Cow;

use crate::bits::{Reader, Writer};
use crate::error::{OUT_OF_RANGE, Read, require};
use crate::pack::{Pack, narrow};

/// The commonest characters, which take six bits.
const COMMON: &[u8; 32] = b"abcdefghijklmnopqrstuvwxyz .,-{}";
const COMMON_BITS: u32 = 5;
/// The letters of one alphabet mostly share all but these low bits of their code points.
const PAGE_BITS: u32 = 7;
const PAGE_NUMBER_BITS: u32 = 9;
/// In bytes.
const LONGEST_PHRASE: usize = 1_000;

impl Pack for String {
    fn write(&self, to: &mut Writer) {
        write_text(self, to);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        let mut page = 0;
        let count = from.count()?;
        let character = |_| {
            if from.flag()? {
                return Ok(COMMON[from.fixed(COMMON_BITS)? as usize].into());
            }
            if from.flag()? {
                page = from.short(PAGE_NUMBER_BITS)?;
            }
            char::from_u32(narrow(page << PAGE_BITS | from.fixed(PAGE_BITS)?)?).ok_or(OUT_OF_RANGE)
        };
        (0..count).map(character).collect()
    }
}

fn write_text(text: &str, to: &mut Writer) {
    to.count(text.chars().count());
    let mut page = 0;
    for code in text.chars().map(u64::from) {
        let common = COMMON.iter().position(|&common| u64::from(common) == code);
        to.flag(common.is_some());
        if let Some(place) = common {
            to.fixed(place as u64, COMMON_BITS);
            continue;
        }
        if to.flag(code >> PAGE_BITS != page) {
            page = code >> PAGE_BITS;
            to.short(page, PAGE_NUMBER_BITS);
        }
        to.fixed(code, PAGE_BITS);
    }
}

/// A phrase of the program's own is spelled out once, and then referred to by number.
impl Pack for Cow<'static, str> {
    fn write(&self, to: &mut Writer) {
        let known = to.phrases.iter().position(|phrase| phrase == self);
        to.count(known.map_or(0, |place| place + 1));
        if known.is_none() {
            write_text(self, to);
            to.phrases.push(self.to_string());
        }
    }

    fn read(from: &mut Reader) -> Read<Self> {
        if let Some(place) = from.count()?.checked_sub(1) {
            return Ok(from.phrases.get(place).ok_or(OUT_OF_RANGE)?.clone().into());
        }
        let phrase = String::read(from)?;
        require(phrase.len() <= LONGEST_PHRASE, "a text is too long")?;
        from.phrases.push(phrase.clone());
        Ok(phrase.into())
    }
}
