//! Writes each parser's samples to a folder of its name under the given one, and prints the names.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let corpus = PathBuf::from(env::args_os().nth(1).ok_or("name the folder to write to")?);
    for parser in custodian_fuzz::PARSERS {
        let folder = corpus.join(parser.name);
        fs::create_dir_all(&folder)?;
        for (number, sample) in (parser.samples)().iter().enumerate() {
            fs::write(folder.join(format!("sample-{number}")), sample)?;
        }
        println!("{}", parser.name);
    }
    Ok(())
}
