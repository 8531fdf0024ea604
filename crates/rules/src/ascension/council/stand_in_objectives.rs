//! The stage I objectives that stand in for the patch's own, whose texts are not known.

use custodian_engine::Wormhole;

use super::{NEWER_EDITION, half_resources};
use crate::common::combat::{self, Salvo, Volley};
use crate::common::deeds::{self, watching};
use crate::common::paths::Approach;
use crate::common::planets::WAS_READY;
use crate::common::prelude::*;
use crate::common::scoring::{self, Need, Need::Have, Reward::Points};
use crate::ti3::base::objectives::{DOCKS, measure, objective, on_the_board};
use crate::ti3::empire::objectives::controlled;
use crate::ti3::options::forces::leaders::{self, LEADERS};

const SURPRISE: CardId = CardId(1170);
const ATTRITION: CardId = CardId(1172);
const TWO_FRONTS: CardId = CardId(1175);
const REGICIDE: CardId = CardId(1178);
const GIANT: CardId = CardId(1184);
const TWO_SYSTEMS: CardId = CardId(1185);

/// Three Space Docks, Storm a Planet and Win a Battle.
const REPLACED: [CardId; 3] = [CardId(149), CardId(180), CardId(181)];
/// Hope's End and Mallice.
const OUTPOSTS: [PlanetId; 2] = [PlanetId(67), PlanetId(90)];

fn card(id: u16, name: &'static str, summary: &'static str, needs: &[Need]) -> Card {
    objective(deck::STAGE_ONE, id, name, Points(1), summary, needs).standing_in(NEWER_EDITION)
}

fn have(least: i32, name: &'static str, count: fn(Position, PlayerId) -> i32) -> Need {
    Have(least, on_the_board(name, count))
}

/// A deed is noted only while its card is revealed or may yet be, which keeps saves short.
fn deed(window: Window) -> Ability {
    watching(window).when(|pos, play| {
        scoring::open_to(pos, play.player).any(|card| card == play.card)
            || scoring::unrevealed(pos)[0] > 0
    })
}

pub fn install(rules: &mut Builder) {
    let has_leaders = rules.has(&LEADERS);
    let cards = of_war().into_iter().chain(of_reach());
    cards.filter(|card| has_leaders || card.id != REGICIDE).for_each(|card| rules.card(card));
}

fn of_war() -> Vec<Card> {
    vec![
        card(
            SURPRISE.0,
            "Seize a Ready Planet",
            "This round, have taken an enemy planet that was ready.",
            &[have(1, "ready enemy planets taken this round", |pos, player| {
                deeds::this_round(pos, SURPRISE, player)
            })],
        )
        .ability(
            deed(window::PLANET_GAINED)
                .when_mine()
                .when(|pos, _| pos.is(WAS_READY, true))
                .does(note_once),
        ),
        card(
            ATTRITION.0,
            "Destroy Four Ships",
            "This round, have destroyed 4 ships other than fighters by combat rolls.",
            &[have(4, "ships destroyed by combat rolls this round", |pos, player| {
                deeds::this_round(pos, ATTRITION, player)
            })],
        )
        .ability(deed(wreck::UNITS_DESTROYED).when(by_combat_rolls).does(tally_ships)),
        card(
            TWO_FRONTS.0,
            "Two Fronts",
            "This round, have destroyed units of 2 players in space battles or invasions.",
            &[have(2, "players whose units you destroyed this round", |pos, player| {
                deeds::this_round(pos, TWO_FRONTS, player)
            })],
        )
        .ability(
            deed(wreck::UNITS_DESTROYED)
                .when(by_combat_rolls)
                .when(|pos, play| combat::is_fighting(pos, play.player))
                .does(deeds::note_subject),
        ),
        card(
            REGICIDE.0,
            "Topple a Leader",
            "Have killed an enemy leader this round, or hold one captive.",
            &[have(1, "leaders killed this round or held captive", |pos, player| {
                deeds::this_round(pos, REGICIDE, player) + count(leaders::captives(pos, player))
            })],
        )
        .ability(deed(leaders::fates::KILLED).when(deeds::is_slayer).does(note_once)),
    ]
}

fn of_reach() -> Vec<Card> {
    vec![
        card(
            1171,
            "Far-Flung Colonies",
            "Hold 2 planets outside your home system that are 4 or more moves apart.",
            &[have(4, "moves between two of your planets", |pos, player| {
                let systems = board::colonies(pos, player).filter_map(|it| pos.system_of(it));
                span(pos, player, &systems.collect::<Vec<_>>())
            })],
        ),
        card(
            1173,
            "Five Fleets",
            "Have ships in 5 systems other than your home system.",
            &[have(5, "systems with your ships", |pos, player| {
                count(fleets(pos, player).into_iter().filter(|&it| pos[player].home != Some(it)))
            })],
        ),
        card(
            1174,
            "Two Hazards",
            "Control 2 systems with a red border.",
            &[have(2, "red-bordered systems controlled", |pos, player| {
                count(controlled(pos, player).filter(|&hex| pos.anomaly(hex).is_some()))
            })],
        ),
        card(
            1176,
            "Distant Expedition",
            "Have 2 ships that are 4 or more moves from your home system.",
            &[have(2, "ships 4 or more moves from home", |pos, player| {
                let far = from_home(pos, player, |moves| moves >= 4).into_iter();
                count(far.flat_map(|hex| board::fleet(pos, player, hex)))
            })],
        ),
        card(
            1177,
            "Forward Base",
            "Hold a planet 3 moves from your home system, with a PDS and 2 ground units on it.",
            &[have(1, "such planets held", |pos, player| {
                let is_base = |&planet: &PlanetId| {
                    let own = pos.units.on(planet).filter(|unit| unit.owner == player);
                    count(own.clone().filter(|it| board::class(pos, it) == UnitClass::Ground)) >= 2
                        && own.clone().any(|unit| unit.kind == PDS)
                };
                let systems = from_home(pos, player, |moves| moves == 3).into_iter();
                count(systems.flat_map(|hex| pos.planets_in(hex)).filter(is_base))
            })],
        ),
        card(
            1179,
            "Hold an Outpost",
            "Have held Mallice or Hope's End since the round began.",
            &[Have(
                1,
                measure("of them held all round", |pos, player| {
                    let settled = pos.holdings_of(player).filter(|it| !it.gained_this_round);
                    count(settled.filter(|it| OUTPOSTS.contains(&it.planet)))
                }),
            )],
        ),
        card(
            1180,
            "One Kind of Gate",
            "Have ships at every alpha wormhole, or at every beta wormhole.",
            &[have(1, "kinds of wormhole with your ships at each", |pos, player| {
                count([Wormhole::Alpha, Wormhole::Beta].into_iter().filter(|kind| {
                    let mut gates = pos.hexes().filter(|&it| {
                        pos.wormholes(it).contains(kind) && board::has_lasting_wormhole(pos, it)
                    });
                    gates.clone().next().is_some()
                        && gates.all(|hex| board::has_fleet(pos, player, hex))
                }))
            })],
        ),
        card(
            1181,
            "Unbroken Line",
            "Have ships in an unbroken chain of touching systems, two of which are 3 or more \
             apart.",
            &[have(3, "systems between the ends of a chain of your ships", longest_chain)],
        ),
    ]
}

pub fn later(rules: &mut Builder) {
    REPLACED.into_iter().for_each(|card| rules.remove_card(card));
    let cards = [
        card(
            1182,
            "Most Planets",
            "Hold the most planets outside your home system. A tie will do.",
            &[Have(
                1,
                measure("the lead in planets", |pos, player| {
                    let held = |player| count(board::colonies(pos, player));
                    (held(player) > 0 && pos.player_ids().all(|it| held(it) <= held(player))).into()
                }),
            )],
        )
        .ruling("You need at least one."),
        card(
            1183,
            "Outlying Docks",
            "Have 3 space docks, at least 2 of them outside your home system.",
            &[
                Have(3, DOCKS),
                have(2, "space docks outside your home system", |pos, player| {
                    let docks = board::owned(pos, player, SPACE_DOCK);
                    count(docks.filter(|dock| pos[player].home != Some(dock.system)))
                }),
            ],
        ),
        card(
            GIANT.0,
            "Strike a Great Fleet",
            "This round, have attacked a fleet worth 12 or more resources and scored 3 or more \
             hits on it.",
            &[have(1, "such attacks this round", |pos, player| {
                deeds::this_round(pos, GIANT, player)
            })],
        )
        .ruling("The fleet is valued as the battle begins. The hits are those of its rounds.")
        .ability(
            deed(window::BEFORE_BATTLE)
                .when_mine()
                .when(faces_a_great_fleet)
                .does(|cx, play| deeds::note(cx, play, Until::CombatEnds, cx.need(slot::SYSTEM)?)),
        )
        .ability(deed(window::BEFORE_CASUALTIES).does(tally_hits)),
        card(
            TWO_SYSTEMS.0,
            "Conquer in Two Systems",
            "This round, have taken enemy planets in 2 systems.",
            &[have(2, "systems in which you took an enemy planet this round", |pos, player| {
                deeds::this_round(pos, TWO_SYSTEMS, player)
            })],
        )
        .ability(
            deed(window::PLANET_GAINED)
                .when_mine()
                .when(|pos, _| pos.get(slot::FORMER_OWNER).is_some())
                .does(|cx, play| {
                    let system = cx.pos().system_of(cx.need(slot::PLANET)?);
                    system.map_or(Ok(()), |hex| deeds::note(cx, play, Until::RoundEnds, hex))
                }),
        ),
    ];
    cards.into_iter().for_each(|card| rules.card(card));
}

fn note_once(cx: &mut Cx, play: &Play) -> Flow {
    deeds::note(cx, play, Until::RoundEnds, true)
}

fn by_combat_rolls(pos: Position, play: &Play) -> bool {
    deeds::is_slayer(pos, play) && pos.get(wreck::CAUSE).is_none() && pos.get(slot::HITS).is_some()
}

fn tally_ships(cx: &mut Cx, play: &Play) -> Flow {
    for kind in cx.get_all(wreck::KINDS) {
        let is_needed = deeds::this_round(cx.pos(), play.card, play.player) < 4;
        if is_needed && cx.rules.unit(kind).class == UnitClass::Ship {
            deeds::tally(cx, play, Until::RoundEnds, kind.into());
        }
    }
    Ok(())
}

fn faces_a_great_fleet(pos: Position, _: &Play) -> bool {
    pos.get(slot::DEFENDER).zip(pos.get(slot::SYSTEM)).is_some_and(|(foe, hex)| {
        let kinds: Vec<_> = board::fleet(pos, foe, hex).map(|ship| ship.kind).collect();
        half_resources(pos, foe, &kinds) >= 2 * 12
    })
}

/// The battle's note has the system, and then the hits of each round.
fn tally_hits(cx: &mut Cx, play: &Play) -> Flow {
    let noted = deeds::noted(cx.pos(), play.card, play.player, Until::CombatEnds);
    if noted.is_empty() || !cx.is(slot::VOLLEY, Volley::SpaceBattle) {
        return Ok(());
    }
    let earlier: i32 = noted.iter().filter_map(|item| item.get::<i32>()).sum();
    let hits = Salvo::hits_of(cx, play.player);
    deeds::tally(cx, play, Until::CombatEnds, hits.into());
    if earlier + hits >= 3 { note_once(cx, play) } else { Ok(()) }
}

fn fleets(pos: Position, player: PlayerId) -> Vec<Hex> {
    pos.hexes().filter(|&hex| board::has_fleet(pos, player, hex)).collect()
}

/// The systems whose distance from a player's home passes a test.
fn from_home(pos: Position, player: PlayerId, test: fn(i32) -> bool) -> Vec<Hex> {
    let Some(home) = pos[player].home else { return Vec::new() };
    let approach = Approach::new(pos, player, home);
    pos.hexes().filter(|&hex| approach.distance(hex).is_some_and(test)).collect()
}

/// The most moves between two of some systems.
fn span(pos: Position, player: PlayerId, systems: &[Hex]) -> i32 {
    let furthest = |&from: &Hex| {
        let approach = Approach::new(pos, player, from);
        systems.iter().filter_map(|&to| approach.distance(to)).max()
    };
    systems.iter().skip(1).filter_map(furthest).max().unwrap_or(0)
}

fn longest_chain(pos: Position, player: PlayerId) -> i32 {
    let fleets = fleets(pos, player);
    let reach = |&start: &Hex| {
        let mut chain = vec![start];
        let is_next = |chain: &[Hex], hex: Hex| {
            !chain.contains(&hex) && chain.iter().any(|link| link.touches(hex))
        };
        while let Some(&next) = fleets.iter().find(|&&hex| is_next(&chain, hex)) {
            chain.push(next);
        }
        chain.into_iter().map(|hex| hex.distance(start)).max()
    };
    fleets.iter().filter_map(reach).max().unwrap_or(0).into()
}
