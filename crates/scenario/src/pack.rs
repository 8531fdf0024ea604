//! A pack of a group's own cards, as a text file. `docs/own-cards.md` is the reference.

use custodian_engine::Ruleset;
use custodian_rules::RulesError;
use custodian_table::{CardPack, OwnCard, OwnKind};

use crate::parse_race;

/// In bytes. A pack within its limits is far smaller.
const LARGEST_FILE: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error("line {0} of the pack: {1}")]
    Line(usize, String),
    #[error("{0}")]
    Limit(&'static str),
    #[error(transparent)]
    Rules(#[from] RulesError),
}

/// Rules that have every race that a pack may name.
pub fn with_every_race() -> Result<Ruleset, RulesError> {
    custodian_rules::compile(&custodian_rules::choose("ti3-full", &[], &[])?)
}

/// As [`parse`], with every race.
pub fn open(file: &str) -> Result<CardPack, PackError> {
    parse(&with_every_race()?, file)
}

pub fn parse(races: &Ruleset, file: &str) -> Result<CardPack, PackError> {
    if file.len() > LARGEST_FILE {
        return Err(PackError::Limit("this file is too large to be a pack of cards"));
    }
    let mut pack = CardPack::default();
    for (line, number) in file.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..) {
        if !line.is_empty() && !line.starts_with('#') {
            read(races, &mut pack, line).map_err(|fault| PackError::Line(number, fault))?;
        }
    }
    pack.check().map(|()| pack).map_err(PackError::Limit)
}

/// Adds what one line says to a pack.
pub(crate) fn read(races: &Ruleset, pack: &mut CardPack, line: &str) -> Result<(), String> {
    let kinds = || OwnKind::ALL.map(OwnKind::name).join(", ");
    let (key, value) = line
        .split_once(':')
        .ok_or("write a word, a colon and a value, as in \"law: Free Trade\"")?;
    let (key, value) = (key.trim().to_lowercase(), value.trim().to_string());
    if let Some(kind) = OwnKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(&key))
    {
        pack.cards.push(OwnCard {
            kind,
            name: value,
            points: kind.is_objective().into(),
            ..OwnCard::default()
        });
        return Ok(());
    }
    let number = || value.parse().map_err(|_| format!("\"{value}\" is not a whole number"));
    match (key.as_str(), pack.cards.last_mut()) {
        ("pack", _) => pack.name = value,
        ("text", Some(card)) => card.text = format!("{} {value}", card.text).trim().into(),
        ("timing" | "vote" | "colour" | "color", Some(card)) => card.sort = value,
        ("points", Some(card)) => card.points = number()?,
        ("cost", Some(card)) => card.cost = number()?,
        ("race", Some(card)) => {
            card.race = Some(parse_race(races, &value).map_err(|it| it.to_string())?)
        }
        ("needs", Some(card)) => card.needs = list(&value),
        (_, None) => return Err(format!("a card begins with one of: {}", kinds())),
        _ => {
            return Err(format!(
                "\"{key}\" is none of text, timing, vote, colour, points, cost, race and needs, nor one of: {}",
                kinds()
            ));
        }
    }
    Ok(())
}

/// The names between some commas.
pub fn list(names: &str) -> Vec<String> {
    names.split(',').map(str::trim).filter(|name| !name.is_empty()).map(String::from).collect()
}

/// A card's lines.
pub(crate) fn lines(races: &Ruleset, card: &OwnCard) -> Vec<String> {
    let race = card.race.and_then(|race| races.race(race)).map_or("", |race| race.name);
    let number =
        |number: i32, applies: bool| if applies { number.to_string() } else { String::new() };
    let fields = [
        ("race", race.into()),
        (card.kind.sort_name().unwrap_or("timing"), card.sort.clone()),
        ("points", number(card.points, card.kind.is_objective())),
        ("cost", number(card.cost, card.cost > 0)),
        ("needs", card.needs.join(", ")),
        ("text", card.text.clone()),
    ];
    let given = fields.into_iter().filter(|(_, value)| !value.is_empty());
    let line =
        |(key, value): (&str, String)| format!("{key}: {}", value.replace(['\n', '\r'], " "));
    [(card.kind.name(), card.name.clone())].into_iter().chain(given).map(line).collect()
}

pub fn write(races: &Ruleset, pack: &CardPack) -> String {
    let cards = pack.cards.iter().map(|card| format!("\n{}\n", lines(races, card).join("\n")));
    format!("pack: {}\n{}", pack.name, cards.collect::<String>())
}
