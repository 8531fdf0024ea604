//! Measures the site as a browser downloads it, and compares that with the budget.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result, ensure};
use brotlic::CompressorWriter;
use walkdir::WalkDir;

/// The most that the whole site should take after Brotli, in bytes.
const BUDGET: usize = 900_000;
/// The site is over its budget. Until it is brought down, this keeps it from growing unnoticed.
const CEILING: usize = 1_820_000;

/// Prints the size of each file under `site` and the total. Fails above the ceiling.
pub fn check(site: &Path) -> Result<()> {
    let mut total = 0;
    println!("{:>10} {:>10}", "plain", "Brotli");
    for entry in WalkDir::new(site).sort_by_file_name() {
        let entry = entry?;
        if !entry.file_type().is_file() {
            continue;
        }
        let path = entry.path();
        let plain = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let packed = brotli_size(&plain)?;
        let name = path.strip_prefix(site)?.display();
        println!("{:>10} {:>10}  {name}", kilobytes(plain.len()), kilobytes(packed));
        total += packed;
    }
    println!("{:>21}  in all, of a budget of {}", kilobytes(total), kilobytes(BUDGET));
    if let Some(excess) = total.checked_sub(BUDGET).filter(|&excess| excess > 0) {
        println!("warning: the site is {} over its budget", kilobytes(excess));
    }
    below_ceiling(total)
}

fn below_ceiling(total: usize) -> Result<()> {
    ensure!(
        total <= CEILING,
        "the site is {} bytes over its ceiling after Brotli",
        total - CEILING
    );
    Ok(())
}

/// At the encoder's default quality, which is its best, as a host compresses static files.
fn brotli_size(plain: &[u8]) -> Result<usize> {
    let mut encoder = CompressorWriter::new(Vec::new());
    encoder.write_all(plain)?;
    Ok(encoder.into_inner()?.len())
}

fn kilobytes(bytes: usize) -> String {
    format!("{:.1} KB", bytes as f64 / 1000.0)
}

#[cfg(test)]
mod tests {
    use std::hash::{DefaultHasher, Hash, Hasher};

    use xshell::Shell;

    use super::*;

    /// Bytes that do not compress.
    fn noise(bytes: usize) -> Vec<u8> {
        let word = |index: usize| {
            let mut hasher = DefaultHasher::new();
            index.hash(&mut hasher);
            hasher.finish().to_le_bytes()
        };
        (0..bytes / 8).flat_map(word).collect()
    }

    #[test]
    fn one_byte_over_the_ceiling_fails() {
        assert!(below_ceiling(CEILING).is_ok());
        assert!(below_ceiling(CEILING + 1).unwrap_err().to_string().contains("1 bytes over"));
    }

    #[test]
    fn files_in_every_folder_count_at_their_compressed_size() {
        let sh = Shell::new().unwrap();
        let site = sh.create_temp_dir().unwrap();
        sh.change_dir(site.path());
        sh.write_file("blank", vec![0; 1_000_000]).unwrap();
        sh.write_file("app.wasm", noise(CEILING / 2 + 1000)).unwrap();
        assert!(check(site.path()).is_ok());

        sh.write_file("art/map", noise(CEILING / 2 + 1000)).unwrap();
        assert!(check(site.path()).unwrap_err().to_string().contains("over its ceiling"));
    }
}
