//! The agendas that arm and disarm, and those that put a price on research.

use custodian_engine::Wormhole;

use super::attachments::clear_planet;
use super::*;
use crate::common::agenda::ENDED;
use crate::common::board::Values;
use crate::common::counters::PoolCap;
use crate::common::pieces::RoomOn;
use crate::common::planets::Gained;
use crate::ti4::adjacency::adjoining;
use crate::ti4::affairs::initiatives::{garrison_every_planet, research_one};
use crate::ti4::economy::research::RESEARCHED;

const FLEET_POOL_CAP: i32 = 4;

/// The parts of Ixthian Artifact between which its die decides.
const REVELATION: Window = Window::new("artifact-studied", "On a roll of 6 to 10");
const BLAST: Window = Window::new("artifact-explodes", "On a roll of 1 to 5");

pub fn cards() -> Vec<Card> {
    [of_forces, of_planets, of_research].into_iter().flat_map(|cards| cards()).collect()
}

fn of_forces() -> Vec<Card> {
    vec![
        directive(
            1750,
            "Arms Reduction",
            Vote::ForOrAgainst,
            "For: everyone destroys all but 2 of their dreadnoughts and all but 4 of their \
             cruisers. Against: as the next strategy phase begins, every planet with a technology \
             specialty is exhausted.",
        )
        .ability(each_if_carried().does(|cx, play| keep_only(cx, play, 2, DREADNOUGHT)))
        .ability(each_if_carried().does(|cx, play| keep_only(cx, play, 4, CRUISER)))
        .ability(this_round_if_rejected())
        .ability(at_next_picks(While::Against).does(|cx, play| {
            served(cx, play);
            exhaust_all(cx, play, |pos, planet| !pos.rules.planet(planet).specialties.is_empty())
        })),
        law(
            1751,
            "Fleet Regulations",
            Vote::ForOrAgainst,
            "For: no fleet pool may hold more than 4 tokens. Against: everyone adds a token from \
             the reinforcements to the fleet pool.",
        )
        .modify::<PoolCap>(While::InEffect, |_, _, it, cap| {
            if it.pool == Pool::Fleet {
                *cap = FLEET_POOL_CAP.min(*cap);
            }
        })
        .ability(each_if_carried().does(|cx, play| {
            let excess = cx[play.player].pools[Pool::Fleet] - FLEET_POOL_CAP;
            counters::lose(cx, play.card, play.player, Pool::Fleet, excess);
            Ok(())
        }))
        .ability(each_if_rejected().does(|cx, play| {
            counters::gain_in(cx, play.card, play.player, Pool::Fleet, 1);
            Ok(())
        })),
        law(
            1752,
            "Homeland Defense Act",
            Vote::ForOrAgainst,
            "For: a planet may have any number of PDS. Against: everyone destroys 1 of their PDS.",
        )
        .ruling("When the law ends, a planet's PDS beyond 2 go back to the reinforcements.")
        .modify::<RoomOn>(While::InEffect, |pos, _, it, room| {
            let is_closed =
                pos.effects_of(DEMILITARIZED_ZONE, Face::Front).any(|law| law.names(it.planet));
            if it.kind == PDS && !is_closed {
                *room = pos.rules.unit(PDS).pieces.unwrap_or(*room);
            }
        })
        .ability(
            each_if_rejected().does(|cx, play| give_up(cx, play, 1, |_, unit| unit.kind == PDS)),
        )
        .ability(Ability::part(ENDED).needing(Level::Turns).does(remove_surplus_pds)),
        law(
            1753,
            "Regulated Conscription",
            Vote::ForOrAgainst,
            "For: the cost of fighters or infantry buys 1 of them, not 2. Against: nothing.",
        )
        .modify::<Values>(While::InEffect, |_, _, it, values| {
            if [FIGHTER, INFANTRY].contains(&it.kind) {
                values.batch = 1;
            }
        }),
        directive(
            1754,
            "Swords to Plowshares",
            Vote::ForOrAgainst,
            "For: everyone destroys half of their infantry on each of their planets, rounded up, \
             and gains 1 trade good for each. Against: everyone places 1 infantry on each of \
             their planets.",
        )
        .ability(each_if_carried().does(|cx, play| {
            let mut lost = 0;
            for planet in cx.planets_of(play.player).collect::<Vec<_>>() {
                let half = (count(board::garrison(cx.pos(), planet, INFANTRY)) + 1) / 2;
                lost += planets::kill_garrison(cx, play.card, planet, half);
            }
            gain_goods(cx, play, lost)
        }))
        .ability(each_if_rejected().does(garrison_every_planet)),
    ]
}

fn of_planets() -> Vec<Card> {
    let colonies = Vote::Among("Elect a planet outside the home systems and Mecatol Rex", |pos| {
        electable(pos, &|planet| pos.rules.planet(planet).nature.is_some())
    });
    vec![
        directive(
            COLONIAL_REDISTRIBUTION.0,
            "Colonial Redistribution",
            colonies,
            "All units on the elected planet are destroyed. Its holder then names a player with \
             the fewest points, who may place 1 infantry there, and so takes it.",
        )
        .ability(if_carried().does(clear_planet))
        .ability(if_carried().needing(Level::Empires).does(resettle)),
        directive(
            COMPENSATED_DISARMAMENT.0,
            "Compensated Disarmament",
            Vote::Among("Elect a planet", |pos| electable(pos, &|_| true)),
            "All ground forces on the elected planet are destroyed, and its holder gains 1 trade \
             good for each.",
        )
        .ability(if_carried().does(|cx, play| {
            let planet = play.target()?;
            let lost = planets::kill_garrison(cx, play.card, planet, i32::MAX);
            if let Some(holder) = cx.owner(planet) {
                goods::gain(cx, play.card, holder, lost);
            }
            Ok(())
        })),
    ]
}

fn of_research() -> Vec<Card> {
    vec![
        law(
            1755,
            "Anti-Intellectual Revolution",
            Vote::ForOrAgainst,
            "For: after researching a technology, a player destroys 1 of their ships other than a \
             fighter. Against: as the next strategy phase begins, everyone exhausts 1 planet for \
             each of their technologies.",
        )
        .ability(this_round_if_rejected())
        .ability(at_next_picks(While::Against).does(|cx, play| {
            if !served(cx, play) {
                return Ok(());
            }
            let technologies = count(cx.pos().cards_of(play.player, deck::TECHNOLOGY));
            planets::exhaust_some(cx, play.card, play.player, technologies)
        }))
        .ability(Ability::must(While::InEffect, RESEARCHED).when_mine().does(
            |cx, play| give_up(cx, play, 1, |pos, unit| board::class(pos, unit) == UnitClass::Ship),
        )),
        directive(
            1756,
            "Ixthian Artifact",
            Vote::ForOrAgainst,
            "For: the Speaker rolls a die. On 6 to 10 everyone may research 2 technologies. On 1 \
             to 5 all units in Mecatol Rex's system are destroyed, and in each adjacent system \
             each player destroys 3 of their units. Against: nothing.",
        )
        .ability(if_carried().needing(Level::Turns).does(|cx, play| {
            let roll = effects::roll_one(cx, &Play { player: cx.speaker, ..play.clone() })?;
            cx.invoke(play.card, if roll > 5 { REVELATION } else { BLAST }, cx.speaker, &[]);
            Ok(())
        }))
        .ability(
            Ability::part_for_each(REVELATION)
                .needing(Level::Empires)
                .does(|cx, play| research_one(cx, play).and_then(|()| research_one(cx, play))),
        )
        .ability(Ability::part(BLAST).does(explode)),
        directive(
            1757,
            "Wormhole Research",
            Vote::ForOrAgainst,
            "For: each player with a ship in a wormhole system may research a technology, and \
             then all ships in systems with an alpha or beta wormhole are destroyed. Against: \
             those who voted against it return 1 token from their command sheet.",
        )
        .ability(
            each_if_carried()
                .when(|pos, play| {
                    pos.hexes().any(|it| {
                        board::has_wormhole(pos, it) && board::has_fleet(pos, play.player, it)
                    })
                })
                .does(research_one),
        )
        .ability(if_carried().does(|cx, play| {
            let is_gate =
                |&hex: &Hex| cx.pos().wormholes(hex).iter().any(|&it| it != Wormhole::Delta);
            let lost =
                pieces::ids(cx.hexes().filter(is_gate).flat_map(|hex| board::ships(cx.pos(), hex)));
            pieces::destroy(cx, play.card, &lost);
            Ok(())
        }))
        .ability(each_if_rejected().when(voted_against).does(|cx, play| {
            let pools = |pos: Position| {
                Pool::ALL.into_iter().filter(|&it| pos[play.player].pools[it] > 0).collect()
            };
            if let Some(pool) =
                cx.choose(play.player, play.card, "From which pool do you return a token?", pools)?
            {
                counters::lose(cx, play.card, play.player, pool, 1);
            }
            Ok(())
        })),
    ]
}

fn keep_only(cx: &mut Cx, play: &Play, kept: i32, kind: UnitType) -> Flow {
    let excess = count(board::owned(cx.pos(), play.player, kind)) - kept;
    give_up(cx, play, excess, |_, unit| unit.kind == kind)
}

fn remove_surplus_pds(cx: &mut Cx, play: &Play) -> Flow {
    for holding in cx.holdings.clone() {
        let (owner, planet) = (holding.owner, holding.planet);
        let excess = -pieces::room_on(cx.pos(), owner, planet, PDS);
        let surplus = pieces::first(excess, board::stationed(cx.pos(), owner, planet, PDS));
        if !surplus.is_empty() {
            cx.log(play.card, msg!("{} removes {} PDS from {}", owner, excess, planet));
            cx.units.remove(&surplus);
        }
    }
    Ok(())
}

/// Where no infantry may be placed, the planet stays its holder's (TI4-E15).
fn resettle(cx: &mut Cx, play: &Play) -> Flow {
    let planet = play.target()?;
    let Some(holder) = cx.owner(planet) else { return Ok(()) };
    if pieces::room_on(cx.pos(), holder, planet, INFANTRY) < 1 {
        return Ok(());
    }
    let text = msg!("Who may place an infantry on {}?", planet);
    let Some(heir) = cx.choose(holder, play.card, text, hindmost)? else { return Ok(()) };
    if cx.confirm(heir, play.card, msg!("Place an infantry on {}?", planet))? {
        if heir != holder {
            planets::take(cx, play.card, heir, planet, Gained::ByCard);
        }
        if cx.tracks(Level::Board) {
            pieces::place(cx, play.card, heir, (1, INFANTRY), planet);
        }
    }
    Ok(())
}

/// All are destroyed at once, and only what adjoins for everybody is caught (TI4-E14).
fn explode(cx: &mut Cx, play: &Play) -> Flow {
    let (players, mut lost) = (cx.pos().play_order(), pieces::ids(cx.units.at(Hex::CENTRE)));
    let mut around = adjoining(cx.pos(), play.player, Hex::CENTRE);
    around
        .retain(|hex| players.iter().all(|&it| adjoining(cx.pos(), it, Hex::CENTRE).contains(hex)));
    for player in players {
        for &hex in &around {
            let text = msg!("{}: destroy 3 of your units in {}", play.card, hex);
            lost.extend(choose_losses(cx, player, play.card, text, 3, |pos| {
                pos.units.at(hex).filter(|unit| unit.owner == player).copied().collect()
            })?);
        }
    }
    pieces::destroy(cx, play.card, &lost);
    Ok(())
}
