//! The presets, and the options that do not go together.

use super::{Bar, Preset};
use crate::{ascension, solo, tacs, ti3, ti4};

pub static PRESETS: &[Preset] = &[
    Preset {
        name: "ti3",
        title: "Third edition",
        summary: "The base game of the third edition, with its errata.",
        options: &[],
        bars: &[],
        game: &ti3::MODULE,
    },
    Preset {
        name: "ti3-full",
        title: "Third edition, with both expansions",
        summary: "Shattered Empire and Shards of the Throne, with their usual options.",
        options: &[
            "shattered-empire",
            "shards-of-the-throne",
            "distant-suns",
            "leaders",
            "sabotage-runs",
            "variant-strategy-cards",
            "variant-objectives",
            "race-technologies",
            "artifacts",
            "shock-troops",
            "space-mines",
            "wormhole-nexus",
            "facilities",
            "tactical-retreats",
            "territorial-distant-suns",
            "new-domain-counters",
            "custodians",
            "voice-of-the-council",
            "preliminary-objectives",
            "flagships",
            "final-frontier",
            "mechanized-units",
            "mercenaries",
            "political-intrigue",
        ],
        bars: &[],
        game: &ti3::MODULE,
    },
    Preset {
        name: "ti3-fall",
        title: "Fall of the Empire",
        summary: "The scenario of Shards of the Throne: the last 8 rounds of the Lazax Empire.",
        options: &["shards-of-the-throne", "mechanized-units", "fall-of-the-empire"],
        bars: &[],
        game: &ti3::MODULE,
    },
    Preset {
        name: "ascension-4",
        title: "Shattered Ascension 4.0",
        summary: "A large fan patch to the third edition with Shattered Empire.",
        options: ASCENSION_OPTIONS,
        bars: &[OLD_VARIANTS, STRATEGY_SWAPS, OTHER_PATCH, (&["shards-of-the-throne"], "SA4-001")],
        game: &ascension::VERSION_4,
    },
    Preset {
        name: "ascension-later",
        title: "Shattered Ascension, later edition",
        summary: "The patch's later edition, which can take parts of Shards of the Throne.",
        options: ASCENSION_OPTIONS,
        bars: &[
            OLD_VARIANTS,
            STRATEGY_SWAPS,
            OTHER_PATCH,
            (&["political-intrigue"], "SAL-377"),
            (&["preliminary-objectives"], "SAL-378"),
            (&["fall-of-the-empire"], "SAL-001"),
        ],
        game: &ascension::LATER_EDITION,
    },
    Preset {
        name: "tacs",
        title: "Tactical Advantage Combat System",
        summary: "Battles of zones, cannons and promotions, with the house rules that they came \
                  with, over the third edition and Shattered Empire.",
        options: &[
            "shattered-empire",
            "homeworlds",
            "variant-strategy-cards",
            "race-technologies",
            "artifacts",
            "space-mines",
            "tactical-retreats",
            "voice-of-the-council",
            "tacs-combat",
            "mindstorm",
        ],
        bars: &[
            (&["shards-of-the-throne"], "TACS-001"),
            (
                &[
                    "leaders",
                    "sabotage-runs",
                    "shock-troops",
                    "wormhole-nexus",
                    "facilities",
                    "custodians",
                ],
                "TACS-014",
            ),
            (&["variant-objectives", "no-imperium-rex", "age-of-empire"], "TACS-015"),
        ],
        game: &tacs::house::HOUSE,
    },
    Preset {
        name: "ti4",
        title: "Fourth edition",
        summary: "The base game of the fourth edition, with its errata.",
        options: &[],
        bars: &[],
        game: &ti4::MODULE,
    },
    Preset {
        name: "ti4-solo",
        title: "Fourth edition, solo",
        summary: "You against two scripted bots, which Custodian runs.",
        options: &[],
        bars: &[],
        game: &solo::MODULE,
    },
];

/// TACS is a layer over the official game.
const OTHER_PATCH: Bar = (&["tacs-combat", "mindstorm"], "TACS-001");

const ASCENSION_OPTIONS: &[&str] = &[
    "shattered-empire",
    "distant-suns",
    "leaders",
    "variant-strategy-cards",
    "variant-objectives",
    "race-technologies",
    "artifacts",
    "shock-troops",
    "space-mines",
    "wormhole-nexus",
    "facilities",
    "tactical-retreats",
    "new-domain-counters",
    "custodians",
    "voice-of-the-council",
    "dimension-rifts",
];

const OLD_VARIANTS: Bar = (
    &[
        "long-war",
        "no-imperium-rex",
        "age-of-empire",
        "homeworlds",
        "star-in-the-crown",
        "ancient-throne",
        "sabotage-runs",
    ],
    "SA4-029",
);

/// The patch has its own set of strategy cards, and its own way to set the goal.
const STRATEGY_SWAPS: Bar = (
    &[
        "imperial-ii",
        "lower-target",
        "swap-diplomacy",
        "swap-trade",
        "swap-warfare",
        "swap-technology",
    ],
    "SA4-028",
);

/// Two options that cannot be played together, by name, and the rule that says so.
pub const EXCLUSIONS: &[(&str, &str, &str)] = &[
    ("no-imperium-rex", "age-of-empire", "TI3-117"),
    ("star-in-the-crown", "ancient-throne", "TI3-D14.6c"),
    ("imperial-ii", "variant-strategy-cards", "TI3-R22"),
    ("imperial-ii", "star-in-the-crown", "TI3-R22"),
    ("imperial-ii", "ancient-throne", "TI3-R22"),
    ("variant-strategy-cards", "star-in-the-crown", "TI3-D14.6b"),
    ("variant-strategy-cards", "ancient-throne", "TI3-D14.6c"),
    ("mindstorm", "political-intrigue", "TACS-023"),
];

/// Options that are played with nothing but what they build on, and the rule that says so.
pub const SELF_CONTAINED: &[(&str, &str)] = &[("fall-of-the-empire", "TI3-142")];
