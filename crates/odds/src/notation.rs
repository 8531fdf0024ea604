//! A side of a battle as text: `2 dreadnought, 3 fighter, faction sol, tech fighter-ii`.

use custodian_engine::{Card, Ruleset};
use custodian_rules::{deck, unit};
use custodian_table::{CardId, DeckId, RaceId, UnitType};

use crate::{Casualty, OddsError, Order};

/// The most units that a side may have.
pub const MOST_UNITS: i32 = 120;
const LONGEST: usize = 2_000;
/// The decks that [`Forces::cards`] may come from.
pub const CARD_DECKS: [DeckId; 4] =
    [deck::ACTION, deck::ABILITY, deck::PROMISSORY_NOTE, deck::POLITICAL];

/// What players also call some units.
const ALIASES: [(&str, UnitType); 11] = [
    ("infantry", unit::GROUND_FORCE),
    ("ground force", unit::GROUND_FORCE),
    ("gf", unit::GROUND_FORCE),
    ("ff", unit::FIGHTER),
    ("dd", unit::DESTROYER),
    ("ca", unit::CRUISER),
    ("cv", unit::CARRIER),
    ("dn", unit::DREADNOUGHT),
    ("dread", unit::DREADNOUGHT),
    ("ws", unit::WAR_SUN),
    ("mech", unit::MECHANIZED),
];

/// Some alike units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Units {
    pub count: i32,
    pub kind: UnitType,
    /// How often each has been damaged.
    pub wounds: i32,
}

/// All that one side brings to a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forces {
    pub race: Option<RaceId>,
    pub units: Vec<Units>,
    pub technologies: Vec<CardId>,
    /// What it plays as the battle begins, and the laws that it holds.
    pub cards: Vec<CardId>,
    pub order: Order,
    /// What its system has, for a defender in space.
    pub terrain: Option<Terrain>,
    pub has_mine: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Nebula,
    IonStorm,
    Wormhole,
}

impl Terrain {
    pub const ALL: [Self; 3] = [Self::Nebula, Self::IonStorm, Self::Wormhole];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Nebula => "nebula",
            Self::IonStorm => "ion storm",
            Self::Wormhole => "wormhole",
        }
    }
}

impl Forces {
    pub fn parse(rules: &Ruleset, text: &str) -> Result<Self, OddsError> {
        if text.len() > LONGEST {
            return Err(OddsError::TooLong(LONGEST));
        }
        let mut forces = Self::default();
        for entry in text.split([',', ';', '\n', '+']).map(str::trim).filter(|it| !it.is_empty()) {
            forces.add(rules, &entry.to_lowercase())?;
        }
        Ok(forces)
    }

    pub fn size(&self) -> i32 {
        self.units.iter().fold(0, |size, units| size.saturating_add(units.count))
    }

    fn add(&mut self, rules: &Ruleset, entry: &str) -> Result<(), OddsError> {
        let (word, rest) = entry.split_once([' ', ':']).unwrap_or((entry, ""));
        match word {
            "faction" | "race" => self.race = Some(race(rules, rest)?),
            "tech" | "technology" => {
                self.technologies.push(card(rules.cards_in(deck::TECHNOLOGY), "technology", rest)?);
            }
            "card" => {
                self.cards.push(card(
                    rules.cards().filter(|it| CARD_DECKS.contains(&it.deck)),
                    "card",
                    rest,
                )?);
            }
            "lose" | "damage" => self.order = order(rules, entry)?,
            "mine" => self.has_mine = true,
            "nothing" => {}
            _ => match Terrain::ALL.into_iter().find(|it| is_named(it.name(), entry)) {
                Some(terrain) if self.terrain.is_some_and(|it| it != terrain) => {
                    return Err(OddsError::Misplaced(terrain.name()));
                }
                Some(terrain) => self.terrain = Some(terrain),
                None => self.units.push(units(rules, entry)?),
            },
        }
        if self.size() > MOST_UNITS { Err(OddsError::TooMany) } else { Ok(()) }
    }
}

impl Order {
    /// As it is written in a side: `damage dreadnought then lose fighter`.
    pub fn text(&self, rules: &Ruleset) -> String {
        let step = |casualty: &Casualty| match *casualty {
            Casualty::Damage(kind) => format!("damage {}", rules.unit(kind).name),
            Casualty::Loss(kind) => format!("lose {}", rules.unit(kind).name),
        };
        self.0.iter().map(step).collect::<Vec<_>>().join(" then ")
    }
}

/// `3 cruisers`, `2x cruiser`, `1 damaged dreadnought` or `flagship`.
fn units(rules: &Ruleset, entry: &str) -> Result<Units, OddsError> {
    let digits = entry.find(|c: char| !c.is_ascii_digit()).unwrap_or(entry.len());
    let (count, name) = match entry.split_at(digits) {
        // A name may begin with a digit.
        _ if digits == 0 || find_unit(rules, entry).is_some() => (1, entry),
        (number, rest) => {
            let rest = rest.trim_start();
            let name = rest.strip_prefix("x ").or(rest.strip_prefix('×')).unwrap_or(rest);
            (number.parse().map_err(|_| OddsError::TooMany)?, name.trim_start())
        }
    };
    let (wounds, name) = match (name.strip_prefix("twice damaged "), name.strip_prefix("damaged "))
    {
        (Some(name), _) => (2, name),
        (_, Some(name)) => (1, name),
        _ => (0, name),
    };
    Ok(Units { count, kind: unit_type(rules, name)?, wounds })
}

/// A step without a verb is a loss.
fn order(rules: &Ruleset, entry: &str) -> Result<Order, OddsError> {
    let step = |step: &str| match step.trim().strip_prefix("damage ") {
        Some(name) => unit_type(rules, name).map(Casualty::Damage),
        None => unit_type(rules, step.trim().trim_start_matches("lose ")).map(Casualty::Loss),
    };
    entry.split(" then ").map(step).collect::<Result<_, _>>().map(Order)
}

fn find_unit(rules: &Ruleset, name: &str) -> Option<UnitType> {
    let printed = rules.units().find(|it| is_named(it.name, name)).map(|it| it.id);
    let alias = || ALIASES.iter().find(|(alias, _)| is_named(alias, name)).map(|&(_, kind)| kind);
    printed.or_else(alias).filter(|&kind| rules.has_unit(kind))
}

fn unit_type(rules: &Ruleset, name: &str) -> Result<UnitType, OddsError> {
    find_unit(rules, name).ok_or_else(|| unknown("unit", name, rules.units().map(|it| it.name)))
}

/// By its short name, its title, or a word that only its title has.
fn race(rules: &Ruleset, name: &str) -> Result<RaceId, OddsError> {
    let exact = rules.races().find(|it| is_named(it.name, name) || is_named(it.title, name));
    let mut loose = rules.races().filter(|it| it.title.split(' ').any(|word| is_named(word, name)));
    let found = exact.or_else(|| loose.next().filter(|_| loose.next().is_none()));
    found.map(|it| it.id).ok_or_else(|| unknown("faction", name, rules.races().map(|it| it.name)))
}

fn card<'a>(
    cards: impl Iterator<Item = &'a Card> + Clone,
    kind: &'static str,
    name: &str,
) -> Result<CardId, OddsError> {
    let roman = name.strip_suffix('2').map(|stem| format!("{stem}ii"));
    let found = cards.clone().find(|it| is_named(it.name, roman.as_deref().unwrap_or(name)));
    found.map(|it| it.id).ok_or_else(|| unknown(kind, name, cards.map(|it| it.name)))
}

/// A name's letters and digits, without any plural ending.
fn letters(name: &str) -> impl Iterator<Item = u8> {
    let stem = name.trim().trim_end_matches(['s', 'S']);
    stem.bytes().filter(u8::is_ascii_alphanumeric).map(|it| it.to_ascii_lowercase())
}

fn is_named(known: &str, typed: &str) -> bool {
    letters(known).eq(letters(typed))
}

fn unknown(kind: &'static str, name: &str, known: impl Iterator<Item = &'static str>) -> OddsError {
    let folded = |name: &str| letters(name).map(char::from).collect::<String>();
    let typed = folded(name);
    let likeness = |it: &&str| strsim::jaro_winkler(&folded(it), &typed);
    let closest = known.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    OddsError::Unknown { kind, name: name.trim().into(), closest: closest.map(String::from) }
}
