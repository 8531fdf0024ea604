//! What a solo game leaves out, and how a bot starts.

use custodian_engine::Ruleset;
use custodian_table::{Controller, RaceId, Table};

use super::{bots, is_bot};
use crate::RulesError;
use crate::common::setup::{Inherit, SETUP, UsualRaces};
use crate::ti4::council::agendas;
use crate::ti4::factions::{ARBOREC, NEKRO, YSSARIL};
use crate::ti4::prelude::*;

/// SOLO-003.
const BARRED: [RaceId; 3] = [ARBOREC, NEKRO, YSSARIL];

/// SOLO-008.
const REMOVED_AGENDAS: [CardId; 8] = [
    agendas::CLASSIFIED_DOCUMENT_LEAKS,
    agendas::COLONIAL_REDISTRIBUTION,
    agendas::COMPENSATED_DISARMAMENT,
    agendas::DEMILITARIZED_ZONE,
    agendas::JUDICIAL_ABOLISHMENT,
    agendas::MISCOUNT_DISCLOSED,
    agendas::REPRESENTATIVE_GOVERNMENT,
    agendas::SEED_OF_AN_EMPIRE,
];

pub fn install(rules: &mut Builder) {
    rules.only_for(3..=3);
    rules.modify::<UsualRaces>(rule("SOLO-003"), |_, _, deal, races| {
        races.retain(|&race| !is_bot(deal.player) || suits_a_bot(race));
    });
    rules.forbid::<Inherit>(rule("SOLO-004"), "A bot starts with no technology", |_, _, it| {
        is_bot(it.player)
    });
    REMOVED_AGENDAS.into_iter().for_each(|agenda| rules.remove_card(agenda));
    rules.revise_cards(|card| (card.deck != deck::PROMISSORY_NOTE).then_some(card));
    rules.insert_before(SETUP, "begin", Step::unseen("bots", spread_units));
}

/// In a solo game, gives the first seat to the person and the others to bots, whatever the front
/// end asked for.
pub fn take_seats(rules: &Ruleset, table: &mut Table) -> Result<(), RulesError> {
    if !super::is_played(rules) {
        return Ok(());
    }
    for (seat, player) in table.seats.iter_mut().zip((0..).map(PlayerId)) {
        seat.controller = if is_bot(player) { Controller::Solo } else { Controller::Person };
    }
    let mut races = table.players.iter().skip(1).filter_map(|bot| rules.race(bot.race?));
    match races.find(|race| !suits_a_bot(race.id)) {
        Some(race) => Err(RulesError::BarredBot(race.name)),
        None => Ok(()),
    }
}

/// Whether a bot can play a faction (SOLO-003).
pub fn suits_a_bot(race: RaceId) -> bool {
    !BARRED.contains(&race)
}

/// Evenly, and the richest planet first (SOLO-005).
fn spread_units(cx: &mut Cx) -> Flow {
    for bot in bots(cx.pos()) {
        let mut planets: Vec<_> = board::home_planets(cx.pos(), bot).collect();
        planets.arrange_by(|&planet| -planet_values(cx.pos(), planet).resources);
        for kind in [INFANTRY, PDS, SPACE_DOCK] {
            let grounded = board::owned(cx.pos(), bot, kind).filter(|it| it.planet().is_some());
            for (unit, &planet) in pieces::ids(grounded).into_iter().zip(planets.iter().cycle()) {
                pieces::set_down(cx, unit, planet);
            }
        }
    }
    Ok(())
}
