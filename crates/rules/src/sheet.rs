//! Read-outs of a position, for front ends and bots. None of them changes anything.

mod dealings;
mod leaders;
mod scenario;
mod units;

use custodian_engine::{Card, Position, UnitClass};
use custodian_table::{Answer, Berth, CardId, Hex, Key, Message, PlanetId, PlayerId, msg};

pub use self::dealings::{
    NoteHeld, agenda_kind, attachments, custodians_on, has_transactions, note_issuer, notes,
};
pub use self::leaders::{Whereabouts, leaders};
pub use self::scenario::{cards_given, has_fixed_map, has_points, own_objectives, playable_races};
pub use self::units::{honours, roster, unit_abilities, unit_card, unit_cards, unit_facts};
use crate::common::action_phase::ACTION_PHASE;
pub use crate::common::action_phase::{next_player, pending_strategies};
pub use crate::common::agenda::{Agenda, current as agenda, laws};
pub use crate::common::board::{
    Yield, capital_ships, count, enemy_fleet, fleet, garrison, home_planets, is_home, opponents,
    planet_values, ships, stationed, unit_values,
};
pub use crate::common::cargo::{Room, has_boundless_hold, is_pooled, room as cargo_room};
pub use crate::common::combat::cannons::in_range as cannons_in_range;
pub use crate::common::combat::dice::{modifiers as roll_modifiers, needs as roll_needed};
pub use crate::common::combat::invasion::defenders;
pub use crate::common::combat::{Bonus, CombatEffect, Profile, Salvo, Side, Volley};
pub use crate::common::counters::{in_reinforcements as spare_counters, pins};
pub use crate::common::galaxy::{self, tokens::resistance};
pub use crate::common::hand::limit as hand_limit;
pub use crate::common::landing::check as check_landing;
pub use crate::common::limits::{Headroom, fleet_limit, headroom};
pub use crate::common::movement::{self, check_terrain, range as move_range, routes};
pub use crate::common::paths::{Approach, exits};
pub use crate::common::payment::{Currency, available};
pub use crate::common::pieces::reinforcements;
pub use crate::common::planets::mecatol_rex;
pub use crate::common::production::{Buy, Yard, capacity as production_capacity, check_site};
pub use crate::common::research::{
    Needs, Technology, all as technologies, check as check_research, price as technology_price,
};
pub use crate::common::scoring::{
    Measure, Need, Objective, Reward, check as check_objective, public_objectives, victory_target,
};
pub use crate::common::setup::starting_units;
pub use crate::common::strategy_phase::{Strategy, held as strategy_cards, initiative};
use crate::common::tactical_action::TACTICAL_ACTION;
pub use crate::common::voting::{Vote, named as choice_name, tally, votes};
pub use crate::common::{production, research};
pub use crate::ti3::empire::tiles::refresh::{refresh_ability, refresh_yield};
pub use crate::ti3::options::exploration::landfall::lots as possible_counters;
pub use crate::ti3::options::fall::{Event, LAST_ROUND, marker_at, round_marker};
pub use crate::ti3::options::forces::leaders::{captives, captivity};
pub use crate::ti3::trade::{free_contracts, income as trade_income};
pub use crate::ti4::adjacency::neighbours;
pub use crate::ti4::commodities::most as most_commodities;
pub use crate::ti4::council::prediction::all as predictions;
pub use crate::ti4::custodians::outstanding as custodians_toll;
use crate::{common::slot, deck};

/// A space battle or an invasion that is under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    pub attacker: PlayerId,
    pub defender: PlayerId,
    pub system: Hex,
    /// The planet, in an invasion.
    pub planet: Option<PlanetId>,
    /// 0 before the first.
    pub round: i32,
    /// The dice that lie on the table.
    pub salvos: Vec<Salvo>,
    pub retreating: Option<PlayerId>,
}

pub fn battle(pos: Position) -> Option<Battle> {
    Some(Battle {
        attacker: pos.get(slot::ATTACKER)?,
        defender: pos.get(slot::DEFENDER)?,
        system: pos.get(slot::SYSTEM)?,
        planet: pos.get(slot::PLANET),
        round: pos.get(slot::ROUND)?,
        salvos: Salvo::all(&pos),
        retreating: pos.get(slot::RETREATING),
    })
}

/// The system of the present action or production; two in a transfer.
pub fn active_systems(pos: Position) -> Vec<Hex> {
    pos.get_all(slot::SYSTEM)
}

/// What the present production has cost so far.
pub fn owed(pos: Position) -> i32 {
    pos.get(slot::PRICE).unwrap_or(0)
}

/// What would not fit in the system of the present production, if an order were built.
pub fn crowding(pos: Position, player: PlayerId, order: &Answer) -> Option<Message> {
    let (hex, mut table) = (pos.get(slot::SYSTEM)?, pos.table.clone());
    for kind in order.all() {
        if matches!(pos.rules.unit(kind).class, UnitClass::Ship | UnitClass::Fighter) {
            table.units.add(player, kind, hex, Berth::Space);
        }
    }
    let room = headroom(Position { table: &table, ..pos }, player, hex);
    let ships = room.ships.filter(|&ships| ships < 0);
    let ships = ships.map(|ships| msg!("{} ship{s} over your fleet supply", -ships));
    let fighters = (room.fighters < 0).then(|| msg!("{} fighter{s} with no room", -room.fighters));
    let excess =
        ships.into_iter().chain(fighters).reduce(|one, other| msg!("{} and {}", one, other));
    excess.map(|excess| msg!("This leaves {}, to be removed at once", excess))
}

/// Whose turn it is in the action phase.
pub fn active_player(pos: Position) -> Option<PlayerId> {
    pos.get(slot::LAST_TURN)
}

/// The strategy card that is being carried out or picked.
pub fn active_strategy(pos: Position) -> Option<CardId> {
    pos.get(slot::STRATEGY)
}

/// The sequence whose steps make the checklist that is of use now. Between turns it is the
/// tactical action, which is what most turns are spent on.
pub fn checklist_sequence(pos: Position) -> Option<Key> {
    let begun = pos.frames.iter().rev().filter(|frame| frame.has_begun());
    let mut sequences = begun.filter_map(|frame| pos.rules.sequence(frame.sequence));
    let (innermost, _) = sequences.find(|(sequence, _)| sequence.title.is_some())?;
    Some(if innermost == ACTION_PHASE { TACTICAL_ACTION.key } else { innermost.key })
}

/// The quick-reference sheets: a title, and the sequences whose steps it lists, if an edition has them.
pub fn reference_sheets() -> [(&'static str, Vec<Key>); 2] {
    use crate::common::combat::{invasion::INVASION, space_battle::SPACE_BATTLE};
    use crate::common::{status_phase, strategy_phase};
    use crate::ti3::transfer_action;
    let turn = [
        strategy_phase::STRATEGY_PHASE,
        ACTION_PHASE,
        TACTICAL_ACTION,
        transfer_action::TRANSFER,
        status_phase::STATUS_PHASE,
        crate::ti4::council::phase::AGENDA_PHASE,
    ];
    [
        ("The turn", turn.map(|it| it.key).into()),
        (
            "Combat",
            vec![
                SPACE_BATTLE.key,
                INVASION.key,
                crate::ti4::warfare::ground_combat::GROUND_COMBAT.key,
            ],
        ),
    ]
}

/// What is printed on a card besides its text: a label and a value for each fact.
pub fn card_facts(card: &Card) -> Vec<(&'static str, Message)> {
    let mut facts = card.detail().copied().map(unit_facts).unwrap_or_default();
    if let Some(strategy) = card.detail::<Strategy>() {
        facts.push(("Initiative", msg!("{}", strategy.initiative)));
    }
    if let Some(Technology { colour, needs }) = card.detail() {
        let is_upgrade = card.detail::<crate::ti4::technology::Upgrade>().is_some();
        facts.push(if is_upgrade {
            ("Kind", "unit upgrade".into())
        } else {
            ("Colour", colour.name().into())
        });
        facts.push(("Needs", needs.text()));
    }
    if let Some(objective) = card.detail::<Objective>() {
        let worth = match objective.reward {
            Reward::Points(points) => msg!("{} point{s}", points),
            Reward::Victory => msg!("the game"),
            Reward::GameOver => msg!("nothing"),
        };
        facts.push(("Worth", worth));
    }
    if card.detail::<Event>().is_some() {
        facts.push(("Event", "Resolved when drawn".into()));
    } else if let Some(Agenda { law, vote }) = card.detail() {
        facts.push((if *law { "Law" } else { "Agenda" }, vote.name().into()));
    }
    if card.deck == deck::ACTION {
        let first = card.abilities().first().and_then(|ability| ability.windows().first());
        facts.extend(first.map(|window| ("Play", window.timing.into())));
        facts.extend((card.copies > 1).then(|| ("Copies", msg!("{}", i32::from(card.copies)))));
    }
    facts
}
