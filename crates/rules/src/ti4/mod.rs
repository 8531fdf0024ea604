//! The fourth edition's base game: a sibling of the third over the common game.
//!
//! A card or ability stands in the folder of the part of the game that it changes.

pub mod adjacency;
pub mod affairs;
pub mod commodities;
pub mod council;
pub mod custodians;
pub mod economy;
pub mod factions;
pub mod galaxy;
pub mod map_string;
pub mod note;
pub mod prelude;
pub mod round;
pub mod secrets;
pub mod setup;
pub mod status_phase;
pub mod technology;
pub mod tiles;
pub mod units;
pub mod warfare;

use custodian_engine::Deck;
use prelude::*;

pub static MODULE: Module = Module {
    name: "ti4",
    title: "Fourth edition",
    summary: "The base game of the fourth edition.",
    rule: rule("TI4-36"),
    builds_on: &[&crate::common::MODULE],
    install,
};

pub static OPTIONS: &[&Module] =
    &[&economy::strategy_cards::REVISED_DIPLOMACY, &setup::FOURTEEN_POINTS];

/// Modifiers apply from the faction sheet outwards.
const DECKS: [Deck; 11] = [
    Deck { id: deck::ABILITY, slug: "ability", name: "faction ability", precedence: 0 },
    Deck { id: deck::FLAGSHIP, slug: "flagship", name: "flagship", precedence: 0 },
    Deck { id: deck::TECHNOLOGY, slug: "technology", name: "technology", precedence: 1 },
    Deck { id: deck::POLITICAL, slug: "agenda", name: "agenda", precedence: 2 },
    Deck { id: deck::ACTION, slug: "action", name: "action card", precedence: 3 },
    Deck { id: deck::PROMISSORY_NOTE, slug: "note", name: "promissory note", precedence: 3 },
    Deck { id: deck::STRATEGY, slug: "strategy", name: "strategy card", precedence: 4 },
    Deck { id: deck::STAGE_ONE, slug: "stage-1", name: "stage I objective", precedence: 4 },
    Deck { id: deck::STAGE_TWO, slug: "stage-2", name: "stage II objective", precedence: 4 },
    Deck { id: deck::SECRET, slug: "secret", name: "secret objective", precedence: 4 },
    Deck { id: deck::TITLE, slug: "token", name: "token", precedence: 0 },
];

/// The longer phrases come first.
const VOCABULARY: &[(&str, &str)] = &[
    ("command or strategy counter", "tactic or strategy token"),
    ("{} command, {} fleet", "{} tactic, {} fleet"),
    ("Bonus counters", "Trade goods on cards"),
    ("Add bonus counters", "Put a trade good on each card that is left"),
    ("bonus counter", "trade good"),
    ("command pool", "tactic pool"),
    ("fleet supply", "fleet pool"),
    ("Fleet supply", "Fleet pool"),
    ("Space battle", "Space combat"),
    ("Invasion combat", "Ground combat"),
    ("PDS fire at the invaders", "Space cannon defense"),
    ("PDS fire", "Space cannon offense"),
    (" counter", " token"),
    ("A political card has been read out", "An agenda has been revealed"),
    ("a political card", "an agenda"),
    ("political card", "agenda card"),
    ("Galactic council", "Agenda"),
    ("pace battle", "pace combat"),
    ("PDS have fired", "Space cannon have fired"),
    ("over its supply", "over your fleet pool"),
    ("A special system", "An anomaly"),
    ("Which race", "Which faction"),
    ("the races", "the factions"),
    ("another race", "another faction"),
    ("That race", "That faction"),
    ("Your race", "Your faction"),
    ("race and seat", "faction and seat"),
    ("Races", "Factions"),
    ("Race", "Faction"),
    ("trade agreements", "commodities"),
];

fn install(rules: &mut Builder) {
    rules.vocabulary(VOCABULARY);
    DECKS.into_iter().for_each(|deck| rules.deck(deck));
    units::UNITS.into_iter().for_each(|unit| rules.unit(unit));
    tiles::tiles().into_iter().for_each(|tile| rules.tile(tile));
    factions::FACTIONS.into_iter().for_each(|faction| rules.race(faction));
    for install in [
        custodians::install,
        galaxy::install,
        setup::install,
        round::install,
        status_phase::install,
        warfare::install,
        council::install,
        affairs::install,
        economy::install,
    ] {
        install(rules);
    }
}
