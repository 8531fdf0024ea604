//! Bits as letters and digits, between a header and a checksum.
//!
//! The envelope is the same in every format version, so that any release can tell a damaged save
//! from a newer one.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::SaveError;
use crate::error::Read;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const FORMAT_VERSION: u8 = b'1';
const LENGTH_DIGITS: usize = 4;
const CHECKSUM_DIGITS: usize = 6;
/// 21 digits hold 125 bits, which wastes almost nothing and fits a `u128`.
const BLOCK_DIGITS: usize = 21;
const BLOCK_BITS: usize = bits_in(BLOCK_DIGITS);

pub struct Envelope {
    /// The letters that say what is inside.
    pub mark: &'static str,
    pub longest: usize,
}

impl Envelope {
    pub fn seal(&self, bits: &[bool]) -> String {
        let mut body = String::new();
        for block in bits.chunks(BLOCK_BITS) {
            let digits = (1..BLOCK_DIGITS).find(|&digits| bits_in(digits) >= block.len());
            let digits = digits.unwrap_or(BLOCK_DIGITS);
            let number = block.iter().fold(0, |number, &bit| number << 1 | u128::from(bit));
            body.extend(spell(number << (bits_in(digits) - block.len()), digits));
        }
        self.wrap(FORMAT_VERSION, &body)
    }

    pub fn open(&self, text: &str) -> Read<Vec<bool>> {
        let mut bits = Vec::new();
        for block in self.body(text)?.chunks(BLOCK_DIGITS) {
            let number = number(block).ok_or(SaveError::Altered)?;
            bits.extend((0..bits_in(block.len())).rev().map(|place| number >> place & 1 == 1));
        }
        Ok(bits)
    }

    /// The digits inside, if the envelope is whole and of a known version.
    pub fn body<'a>(&self, text: &'a str) -> Read<&'a [u8]> {
        if text.len() > self.longest {
            return Err(SaveError::TooLong { longest: self.longest });
        }
        let rest = text.strip_prefix(self.mark).ok_or(SaveError::NotASave)?.as_bytes();
        let (&version, rest) = rest.split_first().ok_or(SaveError::Cut)?;
        if !version.is_ascii_digit() {
            return Err(SaveError::NotASave);
        }
        let rest = rest.get(LENGTH_DIGITS..).ok_or(SaveError::Cut)?;
        let (body, sum) = rest.split_last_chunk::<CHECKSUM_DIGITS>().ok_or(SaveError::Cut)?;
        let intact = number(sum) == Some(body_checksum(version, body));
        match self.stated_length(text) {
            Some(stated) if stated > text.len() && !intact => Err(SaveError::Cut),
            stated if stated != Some(text.len()) || !intact => Err(SaveError::Altered),
            _ if version != FORMAT_VERSION => Err(SaveError::Newer),
            _ => Ok(body),
        }
    }

    /// How long the envelope that begins `text` says that it is.
    pub fn stated_length(&self, text: &str) -> Option<usize> {
        let (version, rest) = text.strip_prefix(self.mark)?.as_bytes().split_first()?;
        let length = usize::try_from(number(rest.get(..LENGTH_DIGITS)?)?).ok()?;
        (version.is_ascii_digit() && length <= self.longest).then_some(length)
    }

    fn wrap(&self, version: u8, body: &str) -> String {
        let length = self.mark.len() + 1 + LENGTH_DIGITS + body.len() + CHECKSUM_DIGITS;
        let mut text = String::from(self.mark);
        text.push(version.into());
        text.extend(spell(length as u128, LENGTH_DIGITS));
        text.push_str(body);
        text.extend(spell(body_checksum(version, body.as_bytes()), CHECKSUM_DIGITS));
        text
    }
}

pub fn checksum(bytes: impl Iterator<Item = u8>) -> u32 {
    // Saves are short, and the download is smaller without a table.
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(&bytes.collect::<Vec<_>>())
}

/// The length is left out, so that an altered length is not mistaken for a cut.
fn body_checksum(version: u8, body: &[u8]) -> u128 {
    checksum(std::iter::once(version).chain(body.iter().copied())).into()
}

const fn bits_in(digits: usize) -> usize {
    62u128.pow(digits as u32).ilog2() as usize
}

fn spell(number: u128, digits: usize) -> impl Iterator<Item = char> {
    let digit = move |place| DIGITS[(number / 62u128.pow(place as u32) % 62) as usize].into();
    (0..digits).rev().map(digit)
}

fn number(digits: &[u8]) -> Option<u128> {
    digits.iter().try_fold(0, |number, digit| {
        Some(number * 62 + DIGITS.iter().position(|known| known == digit)? as u128)
    })
}

#[cfg(test)]
mod tests {
    use crate::{SAVE, SaveError};

    #[test]
    fn a_whole_envelope_of_a_later_version_is_newer() {
        assert_eq!(SAVE.open(&SAVE.wrap(b'2', "anything")), Err(SaveError::Newer));
    }

    #[test]
    fn bits_of_any_length_come_back_with_little_padding() {
        for length in 0..300 {
            let bits = SAVE.open(&SAVE.seal(&vec![true; length])).unwrap();
            let (kept, padding) = bits.split_at(length);
            assert!(!kept.contains(&false) && !padding.contains(&true) && padding.len() < 6);
        }
    }
}
