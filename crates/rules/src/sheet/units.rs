//! Read-outs of the types of unit: who can have them, and the cards that go with them.

use custodian_engine::{Card, Honours, Position, Ruleset, UnitClass, UnitDef, UnitValues};
use custodian_table::{Message, PlayerId, Unit, UnitType, msg};

use crate::common::board::owned;
use crate::common::cargo::has_boundless_hold;
use crate::deck;
use crate::tacs::combat::ground::promotions;
use crate::ti3::options::forces::{leaders, mercenaries};
use crate::unit::FLAGSHIP;

/// The cards that say what a type of unit does: a mercenary's, a leader's, or every race's flagship.
pub fn unit_cards(rules: &Ruleset, kind: UnitType) -> impl Iterator<Item = &Card> {
    let unit = rules.unit(kind);
    let deck = match unit.class {
        UnitClass::Rover => Some(deck::MERCENARY),
        UnitClass::Passenger => Some(deck::FORCES),
        _ => (kind == FLAGSHIP).then_some(deck::FLAGSHIP),
    };
    let cards = deck.into_iter().flat_map(|deck| rules.cards_in(deck));
    cards.filter(|card| card.race.is_some() || card.name.eq_ignore_ascii_case(unit.name))
}

/// The one of the [`unit_cards`] that applies to a player.
pub fn unit_card(pos: Position<'_>, player: PlayerId, kind: UnitType) -> Option<&Card> {
    unit_cards(pos.rules, kind).find(|card| card.race.is_none() || pos.has(player, card.id))
}

/// The types of unit that a player has, or has the pieces and cards for.
pub fn roster(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = &UnitDef> {
    pos.rules.units().filter(move |unit| {
        let kind = unit.id;
        let is_provided = match pos[player].race {
            _ if mercenaries::is_mercenary(pos, kind) => false,
            Some(race) if unit.class == UnitClass::Passenger => {
                leaders::leaders_of(race).contains(&kind)
            }
            _ => kind != FLAGSHIP || unit_card(pos, player, kind).is_some(),
        };
        is_provided || owned(pos, player, kind).next().is_some()
    })
}

/// A label and a value for each of a unit's numbers that is worth saying.
pub fn unit_facts(values: UnitValues) -> Vec<(&'static str, Message)> {
    let above = |usual: i32, number: i32| (number > usual).then(|| msg!("{}", number));
    let batch = (values.batch > 1).then(|| msg!("{} for {}", values.cost, values.batch));
    let boundless = has_boundless_hold(values).then(|| msg!("any number"));
    let combat = if values.on_ground.is_some() { "Combat in space" } else { "Combat" };
    let facts = [
        ("Cost", batch.or(above(0, values.cost))),
        ("Production capacity used", above(1, values.bulk)),
        (combat, above(0, values.combat)),
        ("Dice", above(1, values.dice)),
        ("Combat on the ground", values.on_ground.and_then(|(combat, _)| above(0, combat))),
        ("Dice on the ground", values.on_ground.and_then(|(_, dice)| above(1, dice))),
        ("Evasion", values.evasion.and_then(|face| above(0, face))),
        ("Movement", above(0, values.movement)),
        ("Capacity", above(0, values.capacity)),
        ("Room for ground forces", boundless.or(above(0, values.troop_capacity))),
        ("Room for fighters", above(0, values.fighter_capacity)),
        ("Sustain damage", values.sustains_damage.then(|| msg!("yes"))),
    ];
    let mut facts: Vec<_> =
        facts.into_iter().filter_map(|(label, value)| Some((label, value?))).collect();
    for (name, roll) in unit_abilities(values) {
        facts.push((name, roll.map_or(msg!("yes"), |(roll, dice)| msg!("{}+ ×{}", roll, dice))));
    }
    facts
}

/// The volleys that have a roll of their own, each with that and its dice, and the planetary shield.
pub fn unit_abilities(values: UnitValues) -> Vec<(&'static str, Option<(i32, i32)>)> {
    let mut abilities = Vec::new();
    for (name, roll, dice) in [
        ("Anti-fighter barrage", values.barrage_on, values.barrage_dice),
        ("Bombardment", values.bombard_on, values.bombard_dice),
        ("Space cannon", values.cannon_on, values.cannon_dice),
    ] {
        abilities.extend(roll.filter(|_| dice > 0).map(|roll| (name, Some((roll, dice)))));
    }
    abilities.extend(values.shields.then_some(("Planetary shield", None)));
    abilities
}

/// What a unit has earned or been granted, in words.
pub fn honours(pos: Position, unit: &Unit) -> Vec<Message> {
    match promotions::can_be_promoted(pos, unit) {
        true => promotions::in_force(pos, unit).names(&pos.table.rules),
        false => pos.value(&Honours { player: unit.owner, unit: *unit }, Vec::new()),
    }
}
