//! The public and secret objectives. Most public ones are printed without a name, so those are ours.

pub use crate::common::measure::*;
use crate::common::prelude::*;
use crate::common::scoring::Measure;
use crate::common::scoring::Need::{self, Have, Pay};
use crate::common::scoring::Reward::{GameOver, Points, Victory};
use crate::common::{movement, planets, research, voting};

pub const IMPERIUM_REX: CardId = CardId(159);
pub const MERCILESS: CardId = CardId(167);

query! {
    /// The players against whom Merciless can be met.
    Prey { player } -> Vec<PlayerId>
}

pub fn cards() -> Vec<Card> {
    [stage_one, stage_two, secret].into_iter().flat_map(|cards| cards()).collect()
}

fn stage_one() -> Vec<Card> {
    let card =
        |id, name, summary, need| objective(deck::STAGE_ONE, id, name, Points(1), summary, &[need]);
    vec![
        card(140, "Five Planets", "Hold 5 planets outside your home system.", Have(5, COLONIES)),
        card(
            141,
            "Hold Mecatol Rex",
            "Have held Mecatol Rex throughout this round's strategy and action phases.",
            Have(1, REX_ALL_ROUND),
        ),
        card(
            142,
            "Three Specialties",
            "Hold a red, a green and a blue technology specialty.",
            Have(3, SPECIALTY_COLOURS),
        ),
        card(143, "Five Technologies", "Have 5 technologies.", Have(5, TECHNOLOGIES)),
        card(
            144,
            "Three of a Colour",
            "Have 3 technologies of one colour.",
            Have(3, DEEPEST_COLOUR),
        ),
        card(145, "All Four Colours", "Have technologies of all 4 colours.", Have(4, COLOURS)),
        card(146, "Six Trade Goods", "Pay 6 trade goods.", Pay(6, Currency::Goods)),
        card(147, "Ten Resources", "Pay 10 resources.", Pay(10, Currency::Resources)),
        card(148, "Ten Influence", "Pay 10 influence.", Pay(10, Currency::Influence)),
        card(
            149,
            "Three Space Docks",
            "Have all 3 of your space docks on the board.",
            Have(3, DOCKS),
        ),
    ]
}

fn stage_two() -> Vec<Card> {
    let card = |id, name, reward, summary, need| {
        objective(deck::STAGE_TWO, id, name, reward, summary, &[need])
    };
    vec![
        card(
            150,
            "Ten Planets",
            Points(2),
            "Hold 10 planets outside your home system.",
            Have(10, COLONIES),
        ),
        card(151, "Nine Technologies", Points(2), "Have 9 technologies.", Have(9, TECHNOLOGIES)),
        card(152, "Twelve Trade Goods", Points(2), "Pay 12 trade goods.", Pay(12, Currency::Goods)),
        card(153, "Twenty Resources", Points(2), "Pay 20 resources.", Pay(20, Currency::Resources)),
        card(154, "Twenty Influence", Points(2), "Pay 20 influence.", Pay(20, Currency::Influence)),
        card(
            155,
            "The Galactic Core",
            Points(3),
            "Control the Mecatol Rex system and every system beside it, asteroid fields and \
             supernovas apart.",
            Have(1, CORE),
        ),
        card(
            156,
            "Outweigh Both Neighbours",
            Points(3),
            "Have more influence on your planets than your two neighbours together.",
            Have(1, INFLUENCE_LEAD),
        ),
        card(
            157,
            "Domination",
            Victory,
            "Hold every planet in the home systems of 2 other players. You win the game.",
            Have(2, CONQUERED_HOMES),
        ),
        card(
            158,
            "Supremacy",
            Victory,
            "Hold 18 planets outside your home system. You win the game.",
            Have(18, COLONIES),
        ),
        objective(
            deck::STAGE_TWO,
            IMPERIUM_REX.0,
            "Imperium Rex",
            GameOver,
            "The game ends when this is revealed. The player with the most victory points wins.",
            &[],
        ),
    ]
}

fn secret() -> Vec<Card> {
    const DOCK: Need = Have(1, REX_WITH_DOCK);
    let card = |id, name, summary, needs: &[Need]| {
        objective(deck::SECRET, id, name, Points(2), summary, needs)
    };
    vec![
        card(
            160,
            "Conqueror",
            "Hold every planet in another player's home system.",
            &[Have(1, CONQUERED_HOMES)],
        ),
        card(
            161,
            "Diversified",
            "Hold Mecatol Rex with a space dock on it, and have 2 technologies in each of 3 \
             colours.",
            &[DOCK, Have(3, PAIRED_COLOURS)],
        ),
        card(
            162,
            "Focused",
            "Hold 4 planets with the same technology specialty.",
            &[Have(4, SAME_SPECIALTY)],
        ),
        card(
            163,
            "Forceful",
            "Hold Mecatol Rex with a space dock on it and 4 dreadnoughts in its system.",
            &[DOCK, Have(4, DREADNOUGHTS_AT_REX)],
        ),
        card(
            164,
            "Industrial",
            "Hold Mecatol Rex, and have 3 space docks and 5 dreadnoughts on the board.",
            &[Have(1, REX), Have(3, DOCKS), Have(5, DREADNOUGHTS)],
        ),
        card(
            165,
            "Keeper of Gates",
            "Have a ship other than a fighter in every system with a wormhole.",
            &[Have(1, EVERY_GATE)],
        ),
        card(
            166,
            "Master of Ships",
            "Hold Mecatol Rex with a space dock on it and 8 ships other than fighters in its \
             system.",
            &[DOCK, Have(8, SHIPS_AT_REX)],
        ),
        card(
            MERCILESS.0,
            "Merciless",
            "This round, have taken the planet that held a neighbour's last space dock.",
            &[Have(1, LAST_DOCKS)],
        )
        .ability(
            Ability::must(While::Always, window::PLANET_GAINED)
                .when_mine()
                .when(took_last_dock)
                .does(|cx, play| {
                    cx.effects.push(Effect::note(MERCILESS, play.player, Until::RoundEnds));
                    Ok(())
                }),
        ),
        card(
            168,
            "Technocrat",
            "Hold 6 planets with a technology specialty.",
            &[Have(6, SPECIALTY_PLANETS)],
        ),
        card(
            169,
            "Usurper",
            "Hold Mecatol Rex with a space dock and 6 ground forces on it.",
            &[DOCK, Have(6, TROOPS_AT_REX)],
        ),
    ]
}

/// The players seated to the left and right, whether or not they are still in the game.
pub fn neighbours(pos: Position, player: PlayerId) -> impl Iterator<Item = PlayerId> {
    let mut seated: Vec<_> = pos.player_ids().collect();
    seated.arrange_by(|&it| pos[it].chair);
    let (seats, own) = (seated.len(), seated.iter().position(|&it| it == player).unwrap_or(0));
    let beside = move |&(at, _): &(usize, _)| [1, seats - 1].contains(&at.abs_diff(own));
    seated.into_iter().enumerate().filter(beside).map(|(_, other)| other)
}

fn took_last_dock(pos: Position, play: &Play) -> bool {
    let prey = pos.value(&Prey { player: play.player }, neighbours(pos, play.player).collect());
    pos.is(slot::UNITS, SPACE_DOCK)
        && prey.into_iter().any(|other| {
            pos.is(slot::FORMER_OWNER, other)
                && board::owned(pos, other, SPACE_DOCK).next().is_none()
        })
}

/// Yellow specialties do not count for objectives (TI3-D10.6).
fn by_specialty(pos: Position, player: PlayerId) -> [i32; 3] {
    [Colour::Red, Colour::Green, Colour::Blue].map(|colour| {
        count(
            pos.planets_of(player).filter(|&it| pos.rules.planet(it).specialties.contains(&colour)),
        )
    })
}

fn on_rex(pos: Position, player: PlayerId, kind: UnitType) -> i32 {
    // A dock in the system's space counts too (FAQ), but only for whoever holds the planet.
    let is_there = |unit: &&Unit| unit.system == Hex::CENTRE && unit.carrier().is_none();
    let units = board::owned(pos, player, kind).filter(is_there);
    if planets::holds_mecatol_rex(pos, player) { count(units) } else { 0 }
}

pub const COLONIES: Measure =
    measure("planets outside your home system", |pos, player| count(board::colonies(pos, player)));
const CONQUERED_HOMES: Measure = measure("other players' home systems held", |pos, player| {
    let held =
        |&other: &PlayerId| board::home_planets(pos, other).all(|it| pos.owner(it) == Some(player));
    count(
        pos.player_ids().filter(|&other| other != player && pos[other].home.is_some()).filter(held),
    )
});
const INFLUENCE_LEAD: Measure =
    measure("influence more than both neighbours together", |pos, player| {
        let total = |player| voting::total_influence(pos, player);
        (total(player) - neighbours(pos, player).map(total).sum::<i32>()).max(0)
    });
const CORE: Measure = on_the_board("the whole core controlled", |pos, player| {
    let core = board::adjacent(pos, Hex::CENTRE).chain([Hex::CENTRE]);
    let mut core = core.filter(|&hex| movement::check_entry(pos, hex).is_ok());
    core.all(|hex| planets::controls_system(pos, player, hex)).into()
});
pub const BESIDE_REX: Measure =
    on_the_board("systems controlled beside Mecatol Rex", |pos, player| {
        count(
            board::adjacent(pos, Hex::CENTRE)
                .filter(|&it| planets::controls_system(pos, player, it)),
        )
    });
const EVERY_GATE: Measure = on_the_board("a ship at every wormhole", |pos, player| {
    let mut gates = pos.hexes().filter(|&hex| board::has_lasting_wormhole(pos, hex));
    gates.all(|hex| board::capital_ships(pos, player, hex).next().is_some()).into()
});
const LAST_DOCKS: Measure =
    on_the_board("last docks taken", |pos, player| count(pos.note(MERCILESS, player)));

const TECHNOLOGIES: Measure =
    of_technologies("technologies", |pos, player| count(research::known(pos, player)));
const COLOURS: Measure = of_technologies("colours of technology", |pos, player| {
    count(by_colour(pos, player).into_iter().filter(|&it| it > 0))
});

const SPECIALTY_COLOURS: Measure = measure("colours of specialty", |pos, player| {
    count(by_specialty(pos, player).into_iter().filter(|&it| it > 0))
});
const SAME_SPECIALTY: Measure = measure("planets with the same specialty", |pos, player| {
    by_specialty(pos, player).into_iter().fold(0, i32::max)
});
pub const SPECIALTY_PLANETS: Measure =
    measure("planets with a specialty", |pos, player| by_specialty(pos, player).into_iter().sum());

pub const DOCKS: Measure =
    on_the_board("space docks", |pos, player| count(board::owned(pos, player, SPACE_DOCK)));
pub const DREADNOUGHTS: Measure =
    on_the_board("dreadnoughts", |pos, player| count(board::owned(pos, player, DREADNOUGHT)));

pub const REX: Measure =
    measure("Mecatol Rex held", |pos, player| planets::holds_mecatol_rex(pos, player).into());
const REX_ALL_ROUND: Measure = measure("Mecatol Rex held all round", |pos, player| {
    let holding = planets::mecatol_rex(pos).and_then(|rex| pos.holding(rex));
    holding.is_some_and(|it| it.owner == player && !it.gained_this_round).into()
});
const REX_WITH_DOCK: Measure =
    on_the_board("space docks on Mecatol Rex", |pos, player| on_rex(pos, player, SPACE_DOCK));
const TROOPS_AT_REX: Measure =
    on_the_board("ground forces on Mecatol Rex", |pos, player| on_rex(pos, player, GROUND_FORCE));
const SHIPS_AT_REX: Measure = on_the_board("ships at Mecatol Rex", |pos, player| {
    count(board::capital_ships(pos, player, Hex::CENTRE))
});
const DREADNOUGHTS_AT_REX: Measure = on_the_board("dreadnoughts at Mecatol Rex", |pos, player| {
    count(board::fleet(pos, player, Hex::CENTRE).filter(|ship| ship.kind == DREADNOUGHT))
});
