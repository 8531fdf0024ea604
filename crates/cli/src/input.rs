//! Text from an argument, a file or standard input, as people's editors and shells save it.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

const LARGEST_FILE: u64 = 4 << 20;

/// Standard input for `-`, the contents of a file that exists, or else the argument itself.
pub fn text_or_file(argument: &str) -> Result<String> {
    let path = Path::new(argument);
    if argument == "-" || path.exists() { file(path) } else { Ok(argument.into()) }
}

pub fn file(path: &Path) -> Result<String> {
    if path == Path::new("-") {
        return read(io::stdin()).context("cannot read standard input");
    }
    let text = File::open(path).map_err(Into::into).and_then(read);
    text.with_context(|| format!("cannot read {}", path.display()))
}

fn read(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    source.take(LARGEST_FILE + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LARGEST_FILE, "it is larger than {} MiB", LARGEST_FILE >> 20);
    Ok(decode(&bytes).trim_start_matches('\u{feff}').into())
}

/// UTF-8, or the UTF-16 that Windows PowerShell and Notepad write, with or without its mark.
fn decode(bytes: &[u8]) -> String {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into(),
    };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}
