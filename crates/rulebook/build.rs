//! Lists the texts of the options and the patches. Each is a file, or a folder of files, with its module's name.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDERS: [&str; 4] = ["text/ti3/options", "text/ascension", "text/tacs", "text/ti4"];

fn children(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|child| Ok(child?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (mut list, mut options) = (String::new(), Vec::new());
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        options.extend(children(Path::new(folder))?);
    }
    for option in options {
        let module = option.file_stem().ok_or("an option's text has no name")?;
        for file in if option.is_dir() { children(&option)? } else { vec![option.clone()] } {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {file:?})");
            list += &format!("({module:?}, include_str!({path})),");
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("options.rs"), format!("&[{list}]"))?)
}
