//! Node.js and npm, for the browser tests.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::{cache, conda, find, output, prefer};

/// The oldest version on which the linters run, as major and minor.
const OLDEST: (u32, u32) = (20, 19);

pub fn provide(sh: &Shell) -> Result<()> {
    let prefix = cache("node")?;
    prefer(sh, &prefix)?;
    let version = output(cmd!(sh, "node --version")).and_then(|text| parse_version(&text));
    if version.is_some_and(|version| version >= OLDEST) && find(sh, "npm").is_some() {
        return Ok(());
    }
    let (major, minor) = OLDEST;
    conda::install(sh, &prefix, &[&format!("nodejs>={major}.{minor}")]).with_context(|| {
        format!("the browser tests need Node.js {major}.{minor} or later, with npm: install it")
    })
}

fn parse_version(text: &str) -> Option<(u32, u32)> {
    let mut numbers = text.strip_prefix('v')?.split('.').map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_read_as_numbers() {
        assert_eq!(parse_version("v20.9.0"), Some((20, 9)));
        assert_eq!(parse_version("v20"), None);
        assert_eq!(parse_version("command not found"), None);
    }
}
