//! The bits in any envelope, as bytes. A fuzzer needs these to get past the checksum.

use crate::envelope::Envelope;

/// The body of a whole string that begins with `mark`, filled up with zero bits.
pub fn open(mark: &'static str, text: &str) -> Option<Vec<u8>> {
    let bits = envelope(mark).open(text).ok()?;
    let byte = |bits: &[bool]| {
        (0..8).fold(0, |byte, at| byte << 1 | u8::from(bits.get(at) == Some(&true)))
    };
    Some(bits.chunks(8).map(byte).collect())
}

/// A string with the right length and checksum, whatever its body is.
pub fn seal(mark: &'static str, body: &[u8]) -> String {
    let bits = body.iter().flat_map(|byte| (0..8).rev().map(move |at| byte >> at & 1 == 1));
    envelope(mark).seal(&bits.collect::<Vec<_>>())
}

fn envelope(mark: &'static str) -> Envelope {
    Envelope { mark, longest: crate::LONGEST_LOG }
}
