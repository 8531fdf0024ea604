//! The objectives of the status phase, and who may score them.

use custodian_engine::{Trait, Wormhole};

use crate::common::cards::ability;
use crate::common::measure::*;
use crate::common::research;
use crate::common::scoring::Need::{self, Have, Pay, PayCards, PayCounters};
use crate::common::scoring::Reward::Points;
use crate::common::scoring::{Measure, NeedsHome, Score, ScoresInExile};
use crate::ti4::adjacency::adjoining;
use crate::ti4::factions::{NEKRO, SAAR};
use crate::ti4::prelude::*;
use crate::ti4::technology::has_upgrade;

pub fn install(rules: &mut Builder) {
    rules.modify::<NeedsHome>(rule("TI4-52"), |_, _, _, needs| *needs = false);
    let reason = "You do not hold every planet of your home system";
    rules.forbid::<Score>(rule("TI4-52"), reason, |pos, _, &Score { player, card }| {
        let is_public = pos.rules.card(card).deck != deck::SECRET || pos.in_play.contains(&card);
        is_public && is_in_exile(pos, player)
    });
    let summary = "You may score public objectives without the planets of your home system.";
    rules.card(
        ability(SAAR, 1695, "Nomadic", summary)
            .modify::<ScoresInExile>(While::Held, |_, _, _, may| *may = true),
    );
    for (deck, first, points, cards) in [
        (deck::STAGE_ONE, 1660, 1, STAGE_ONE),
        (deck::STAGE_TWO, 1670, 2, STAGE_TWO),
        (deck::SECRET, 1680, 1, SECRET),
    ] {
        for (id, &(name, summary, needs)) in (first..).zip(cards) {
            rules.card(objective(deck, id, name, Points(points), summary, needs));
        }
    }
}

/// Whether the loss of a home planet keeps a player from public objectives.
pub fn is_in_exile(pos: Position, player: PlayerId) -> bool {
    pos.tracks(Level::Empires)
        && !scoring::holds_home(pos, player)
        && !pos.value(&ScoresInExile { player }, false)
}

/// Names, summaries and needs, in the order of their ids.
type Printed = &'static [(&'static str, &'static str, &'static [Need])];

const STAGE_ONE: Printed = &[
    ("Corner the Market", "Hold 4 planets that have the same trait.", &[Have(4, SAME_TRAIT)]),
    ("Develop Weaponry", "Have 2 unit upgrades.", &[Have(2, UPGRADES)]),
    ("Diversify Research", "Have 2 technologies in each of 2 colours.", &[Have(2, PAIRED_COLOURS)]),
    ("Erect a Monument", "Pay 8 resources.", &[Pay(8, Currency::Resources)]),
    ("Expand Borders", "Hold 6 planets outside the home systems.", &[Have(6, COLONIES)]),
    (
        "Found Research Outposts",
        "Hold 3 planets that have a technology specialty.",
        &[Have(3, SPECIALTIES)],
    ),
    (
        "Intimidate Council",
        "Have ships in 2 systems that adjoin Mecatol Rex's.",
        &[Have(2, AROUND_MECATOL_REX)],
    ),
    (
        "Lead from the Front",
        "Pay 3 tokens from your tactic and strategy pools, in any mix.",
        &[PayCounters(3)],
    ),
    ("Negotiate Trade Routes", "Pay 5 trade goods.", &[Pay(5, Currency::Goods)]),
    ("Sway the Council", "Pay 8 influence.", &[Pay(8, Currency::Influence)]),
];

const STAGE_TWO: Printed = &[
    ("Centralize Galactic Trade", "Pay 10 trade goods.", &[Pay(10, Currency::Goods)]),
    ("Conquer the Weak", "Hold a planet in another player's home system.", &[Have(1, CONQUESTS)]),
    (
        "Form Galactic Brain Trust",
        "Hold 5 planets that have a technology specialty.",
        &[Have(5, SPECIALTIES)],
    ),
    ("Found a Golden Age", "Pay 16 resources.", &[Pay(16, Currency::Resources)]),
    (
        "Galvanize the People",
        "Pay 6 tokens from your tactic and strategy pools, in any mix.",
        &[PayCounters(6)],
    ),
    ("Manipulate Galactic Law", "Pay 16 influence.", &[Pay(16, Currency::Influence)]),
    (
        "Master the Sciences",
        "Have 2 technologies in each of the 4 colours.",
        &[Have(4, PAIRED_COLOURS)],
    ),
    ("Revolutionize Warfare", "Have 3 unit upgrades.", &[Have(3, UPGRADES)]),
    ("Subdue the Galaxy", "Hold 11 planets outside the home systems.", &[Have(11, COLONIES)]),
    ("Unify the Colonies", "Hold 6 planets that have the same trait.", &[Have(6, SAME_TRAIT)]),
];

const SECRET: Printed = &[
    (
        "Adapt New Strategies",
        "Have 2 faction technologies. A Valefar Assimilator does not count, whatever it copies.",
        &[Have(2, FACTION_TECHNOLOGIES)],
    ),
    (
        "Become the Gatekeeper",
        "Have ships in a system with an alpha wormhole, and in one with a beta wormhole.",
        &[Have(2, GATES)],
    ),
    ("Control the Region", "Have ships in 6 systems.", &[Have(6, PATROLLED)]),
    (
        "Cut Supply Lines",
        "Have a ship in a system with another player's space dock.",
        &[Have(1, BLOCKADES)],
    ),
    ("Establish a Perimeter", "Have 4 PDS on the board.", &[Have(4, CANNONS)]),
    ("Forge an Alliance", "Hold 4 cultural planets.", &[Have(4, CULTURAL)]),
    ("Form a Spy Network", "Discard 5 action cards.", &[PayCards(5)]),
    ("Fuel the War Machine", "Have 3 space docks on the board.", &[Have(3, DOCKS)]),
    ("Gather a Mighty Fleet", "Have 5 dreadnoughts on the board.", &[Have(5, DREADNOUGHTS)]),
    (
        "Learn the Secrets of the Cosmos",
        "Have ships in 3 systems that each adjoin an anomaly.",
        &[Have(3, BESIDE_ANOMALIES)],
    ),
    (
        "Master the Laws of Physics",
        "Have 4 technologies of one colour.",
        &[Have(4, DEEPEST_COLOUR)],
    ),
    ("Mine Rare Metals", "Hold 4 hazardous planets.", &[Have(4, HAZARDOUS)]),
    ("Monopolize Production", "Hold 4 industrial planets.", &[Have(4, INDUSTRIAL)]),
    (
        "Occupy the Seat of the Empire",
        "Hold Mecatol Rex, and have 3 ships in its system.",
        &[Have(1, MECATOL_REX), Have(3, OVER_MECATOL_REX)],
    ),
    (
        "Threaten Enemies",
        "Have a ship in a system that adjoins another player's home system.",
        &[Have(1, THREATS)],
    ),
];

/// A player's planets of one trait.
pub fn of_trait(pos: Position, player: PlayerId, nature: Trait) -> Vec<PlanetId> {
    pos.planets_of(player).filter(|&it| pos.rules.planet(it).nature == Some(nature)).collect()
}

fn held_where(pos: Position, player: PlayerId, test: &dyn Fn(PlanetId) -> bool) -> i32 {
    count(pos.planets_of(player).filter(|&planet| test(planet)))
}

/// How many of the systems with a player's ships pass a test.
fn fleets_where(pos: Position, player: PlayerId, test: &dyn Fn(Hex) -> bool) -> i32 {
    count(pos.hexes().filter(|&hex| board::has_fleet(pos, player, hex) && test(hex)))
}

/// How many of the systems with a player's ships adjoin one that passes a test.
fn fleets_beside(pos: Position, player: PlayerId, test: &dyn Fn(Hex) -> bool) -> i32 {
    fleets_where(pos, player, &|hex| adjoining(pos, player, hex).into_iter().any(test))
}

fn is_rival_home(pos: Position, player: PlayerId, hex: Hex) -> bool {
    pos.native(hex).is_some_and(|native| native != player)
}

const SAME_TRAIT: Measure = measure("planets with the same trait", |pos, player| {
    Trait::ALL.into_iter().map(|nature| count(of_trait(pos, player, nature))).fold(0, i32::max)
});
const CULTURAL: Measure =
    measure("cultural planets", |pos, player| count(of_trait(pos, player, Trait::Cultural)));
const HAZARDOUS: Measure =
    measure("hazardous planets", |pos, player| count(of_trait(pos, player, Trait::Hazardous)));
const INDUSTRIAL: Measure =
    measure("industrial planets", |pos, player| count(of_trait(pos, player, Trait::Industrial)));
const COLONIES: Measure = measure("planets outside the home systems", |pos, player| {
    held_where(pos, player, &|planet| !board::is_home_planet(pos, planet))
});
const SPECIALTIES: Measure = measure("planets with a technology specialty", |pos, player| {
    held_where(pos, player, &|planet| !pos.rules.planet(planet).specialties.is_empty())
});
const CONQUESTS: Measure = measure("planets in other players' home systems", |pos, player| {
    held_where(pos, player, &|it| {
        pos.system_of(it).is_some_and(|it| is_rival_home(pos, player, it))
    })
});
const MECATOL_REX: Measure =
    measure("Mecatol Rex held", |pos, player| planets::holds_mecatol_rex(pos, player).into());

/// Two upgrades of one type of unit count once (TI4-E25).
const UPGRADES: Measure = of_technologies("unit upgrades", |pos, player| {
    count(pos.rules.units().filter(|unit| has_upgrade(pos, player, unit.id)))
});
const FACTION_TECHNOLOGIES: Measure = of_technologies("faction technologies", |pos, player| {
    let own = pos[player].race.filter(|&faction| faction != NEKRO);
    let factions = pos[player].cards.iter().filter_map(|&card| research::racial(pos, card));
    count(factions.filter(|it| Some(it.race) == own))
});

const PATROLLED: Measure =
    on_the_board("systems with your ships", |pos, player| fleets_where(pos, player, &|_| true));
const AROUND_MECATOL_REX: Measure =
    on_the_board("systems next to Mecatol Rex with your ships", |pos, player| {
        fleets_beside(pos, player, &|hex| hex == Hex::CENTRE)
    });
const BESIDE_ANOMALIES: Measure =
    on_the_board("systems next to an anomaly with your ships", |pos, player| {
        fleets_beside(pos, player, &|hex| pos.anomaly(hex).is_some())
    });
const THREATS: Measure =
    on_the_board("systems next to another player's home with your ships", |pos, player| {
        fleets_beside(pos, player, &|hex| is_rival_home(pos, player, hex))
    });
const GATES: Measure = on_the_board("alpha and beta wormholes with your ships", |pos, player| {
    let is_guarded = |it| fleets_where(pos, player, &|hex| pos.wormholes(hex).contains(&it)) > 0;
    i32::from(is_guarded(Wormhole::Alpha)) + i32::from(is_guarded(Wormhole::Beta))
});
const BLOCKADES: Measure =
    on_the_board("systems with your ships and another player's space dock", |pos, player| {
        let is_foreign_dock = |unit: &Unit| unit.kind == SPACE_DOCK && unit.owner != player;
        fleets_where(pos, player, &|hex| pos.units.at(hex).any(is_foreign_dock))
    });
const OVER_MECATOL_REX: Measure = on_the_board("ships in Mecatol Rex's system", |pos, player| {
    count(board::fleet(pos, player, Hex::CENTRE))
});
const CANNONS: Measure =
    on_the_board("PDS on the board", |pos, player| count(board::owned(pos, player, PDS)));
const DOCKS: Measure = on_the_board("space docks on the board", |pos, player| {
    count(board::owned(pos, player, SPACE_DOCK))
});
const DREADNOUGHTS: Measure = on_the_board("dreadnoughts on the board", |pos, player| {
    count(board::owned(pos, player, DREADNOUGHT))
});
