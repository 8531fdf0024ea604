//! One string of bits, written as its difference from another.
//!
//! Working on bits means that no field of the table needs a difference of its own.

use crate::bits::{Reader, Writer, unzigzag, zigzag};
use crate::error::{OUT_OF_RANGE, Read, require};
use crate::pack::narrow;

/// A shorter match would cost more to point at than to repeat.
const SHORTEST_MATCH: usize = u32::BITS as usize;
const COPY_ORDER: u32 = 7;
const EDIT_ORDER: u32 = 4;
/// More than the longest save can spell out.
const MOST_BITS: usize = crate::LONGEST_SAVE * 6;

/// Writes edits, each "copy so many bits, insert these, skip so many", and then a last copy.
pub fn write(old: &[bool], new: &[bool], to: &mut Writer) {
    if !to.flag(old != new) {
        return;
    }
    let mut index: Vec<(u32, usize)> = windows(old).zip(0..).collect();
    index.sort_unstable();
    let (mut at, mut rest) = (0, new);
    loop {
        let copied = old[at..].iter().zip(rest).take_while(|(old, new)| old == new).count();
        (at, rest) = (at + copied, &rest[copied..]);
        to.golomb(copied as u64, COPY_ORDER);
        if !to.flag(!rest.is_empty()) {
            return;
        }
        let mut matches = windows(rest).enumerate();
        let next =
            matches.find_map(|(inserted, bits)| Some((inserted, nearest(&index, bits, at)?)));
        let (inserted, resumed) = next.unwrap_or((rest.len(), at));
        to.golomb(inserted as u64, EDIT_ORDER);
        to.bits.extend(&rest[..inserted]);
        to.golomb(zigzag(resumed as i64 - at as i64), EDIT_ORDER);
        (at, rest) = (resumed, &rest[inserted..]);
    }
}

pub fn read(old: &[bool], from: &mut Reader) -> Read<Vec<bool>> {
    if !from.flag()? {
        return Ok(old.to_vec());
    }
    let (mut at, mut new) = (0, Vec::new());
    loop {
        let copied: usize = narrow(from.golomb(COPY_ORDER)?)?;
        new.extend(old.get(at..).and_then(|rest| rest.get(..copied)).ok_or(OUT_OF_RANGE)?);
        require(new.len() <= MOST_BITS, "the table is too large")?;
        if !from.flag()? {
            return Ok(new);
        }
        let inserted = narrow(from.golomb(EDIT_ORDER)?)?;
        new.extend(from.take(inserted)?);
        at = narrow((at + copied) as i64 + unzigzag(from.golomb(EDIT_ORDER)?))?;
    }
}

/// Each run of [`SHORTEST_MATCH`] bits, as a number.
fn windows(bits: &[bool]) -> impl Iterator<Item = u32> {
    let slide = |window: &mut u32, &bit| {
        *window = *window << 1 | u32::from(bit);
        Some(*window)
    };
    bits.iter().scan(0, slide).skip(SHORTEST_MATCH - 1)
}

/// The place closest to `at` where the old string has these bits.
fn nearest(index: &[(u32, usize)], bits: u32, at: usize) -> Option<usize> {
    let after = index.partition_point(|&entry| entry < (bits, at));
    let around = index.iter().skip(after.saturating_sub(1)).take(2);
    let places = around.filter(|(window, _)| *window == bits).map(|&(_, place)| place);
    places.min_by_key(|place| place.abs_diff(at))
}
