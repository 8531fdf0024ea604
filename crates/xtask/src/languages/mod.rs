//! Keeps each language's PO files in step with the English texts of the source.

mod literals;
mod sources;

use std::{fs, io::BufWriter, path::Path};

use anyhow::{Context, Result, ensure};
use custodian_language::template;
use polib::{catalog::Catalog, message::Message, metadata::CatalogMetadata, po_file};

use self::sources::{Domain, Text};
use crate::workspace::Workspace;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Adds new texts without a translation, and drops those that are gone.
    Update,
    /// Fails if an update would change anything.
    Check,
}

pub fn run(workspace: &Workspace, mode: Mode) -> Result<()> {
    let domains = sources::domains(workspace.root())?;
    for folder in fs::read_dir(workspace.root().join("www/languages"))? {
        let folder = folder?.path();
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        let known = translations(&folder, &domains)?;
        let mut lacking = 0;
        for domain in &domains {
            let (path, catalog) = (folder.join(domain.file), merged(&code, domain, &known)?);
            lacking += catalog.messages().filter(|it| !it.is_translated()).count();
            let mut file = BufWriter::new(Vec::new());
            po_file::write(&catalog, &mut file)?;
            let file = file.into_inner()?;
            match mode {
                Mode::Update => fs::write(&path, file)?,
                Mode::Check => ensure!(
                    fs::read(&path).is_ok_and(|kept| kept == file),
                    "{code}/{} is out of date: run `cargo xtask languages`",
                    domain.file
                ),
            }
        }
        let total: usize = domains.iter().map(|domain| domain.texts.len()).sum();
        println!("{code}: {} of {total} texts are translated", total - lacking);
    }
    Ok(())
}

/// Those of all the language's files together, since a text may move from one to another.
fn translations(folder: &Path, domains: &[Domain]) -> Result<Catalog> {
    let mut known = Catalog::new(CatalogMetadata::new());
    for path in domains.iter().map(|domain| folder.join(domain.file)).filter(|it| it.exists()) {
        let catalog = po_file::parse(&path).with_context(|| path.display().to_string())?;
        for message in catalog.messages() {
            known.append_or_update(entry(message.msgid(), message.msgstr()?, ""));
        }
    }
    Ok(known)
}

fn merged(code: &str, domain: &Domain, known: &Catalog) -> Result<Catalog> {
    let mut catalog = Catalog::new(CatalogMetadata {
        project_id_version: "Custodian".into(),
        language: code.into(),
        mime_version: "1.0".into(),
        content_type: "text/plain; charset=UTF-8".into(),
        content_transfer_encoding: "8bit".into(),
        ..CatalogMetadata::new()
    });
    let mut last_source = "";
    for Text { english, source } in &domain.texts {
        let translation =
            known.find_message(None, english, None).map_or(Ok(""), |it| it.msgstr())?;
        ensure!(
            translation.is_empty() || template::args(translation) == template::args(english),
            "in {code}/{}, {translation:?} does not have the holes of {english:?}",
            domain.file
        );
        // Browsers download these files, so a source is named only above its first text.
        let named = if source == last_source { "" } else { source };
        catalog.append_or_update(entry(english, translation, named));
        last_source = source;
    }
    Ok(catalog)
}

fn entry(english: &str, translation: &str, source: &str) -> Message {
    Message::build_singular()
        .with_msgid(english.into())
        .with_msgstr(translation.into())
        .with_source(source.into())
        .done()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merge(english: &str, known: &[(&str, &str)]) -> Result<Vec<(String, String)>> {
        let texts = vec![Text { english: english.into(), source: "a.rs".into() }];
        let mut catalog = Catalog::new(CatalogMetadata::new());
        known.iter().for_each(|(id, text)| catalog.append_or_update(entry(id, text, "")));
        let merged = merged("es", &Domain { file: "app.po", texts }, &catalog)?;
        Ok(merged.messages().map(|it| (it.msgid().into(), it.msgstr().unwrap().into())).collect())
    }

    #[test]
    fn a_translation_lasts_as_long_as_its_english() {
        let known = [("Pass", "Pasar"), ("Gone", "Ido")];
        assert_eq!(merge("Pass", &known).unwrap(), [("Pass".into(), "Pasar".into())]);
        assert_eq!(merge("Skip", &known).unwrap(), [("Skip".into(), String::new())]);
    }

    #[test]
    fn a_translation_that_drops_an_argument_is_refused() {
        assert!(merge("{} of {}", &[("{} of {}", "{1} {0}")]).is_ok());
        assert!(merge("{} of {}", &[("{} of {}", "de {}")]).is_err());
    }
}
