//! The units that are printed on one faction's sheet, and every unit upgrade (TI4-86).
//!
//! Such a card replaces all of a unit's numbers. Later cards replace earlier ones, so a faction's
//! upgrade comes after the usual one for the same unit (TI4-E25).

use custodian_engine::Colour::{Blue, Green, Red, Yellow};
use custodian_engine::{Bearer, UnitValues};
use custodian_table::RaceId;

use crate::common::board::Values;
use crate::common::cards::ability;
use crate::common::combat::cannons::CannonRange;
use crate::common::combat::{CombatEffect, Salvo, Side, salvo};
use crate::common::limits::Burden;
use crate::common::production::{Capacity, Output};
use crate::ti4::factions::{ARBOREC, L1Z1X, MUAAT, NAALU, SAAR, SARDAKK, SOL};
use crate::ti4::prelude::*;
use crate::ti4::round::TURN_BEGINS;
use crate::ti4::technology::{self, only_for};
use crate::ti4::units::*;

pub const EXOTRIREME_II: CardId = CardId(1596);

/// The type of unit whose numbers a card gives.
#[derive(Clone, Copy, Debug)]
pub struct Refits(pub UnitType);

/// The lowest roll with which a destroyed infantry comes back.
struct Revives(i32);

pub fn install(rules: &mut Builder) {
    [generic, of_factions, on_sheets]
        .into_iter()
        .flat_map(|cards| cards())
        .for_each(|card| rules.card(card));
}

/// Makes a card give its holder's units of one type their numbers.
pub fn refitting(card: Card, kind: UnitType, values: UnitValues) -> Card {
    let step = match kind {
        INFANTRY => "invade",
        PDS => "cannons",
        SPACE_DOCK => "produce",
        CARRIER | CRUISER => "move",
        _ => "battle",
    };
    card.with(RemindsAt(step)).with(Refits(kind)).with(values).modify::<Values>(
        While::Held,
        |pos, by, unit, values| {
            if let Some(card) = refit_of(pos, by, unit.kind) {
                *values = card.detail().copied().unwrap_or(*values);
            }
        },
    )
}

/// The card of a registration, if it is for this type of unit.
fn refit_of<'a>(pos: Position<'a>, by: Bearer, kind: UnitType) -> Option<&'a Card> {
    let card = pos.rules.card(by.card()?);
    card.detail().is_some_and(|&Refits(own)| own == kind).then_some(card)
}

fn produces<const VALUE: i32>(pos: Position, by: Bearer, unit: &Output, output: &mut i32) {
    if refit_of(pos, by, unit.kind).is_some() {
        *output = VALUE;
    }
}

fn upgrade(
    id: CardId,
    name: &'static str,
    needs: &'static [Colour],
    (kind, values): (UnitType, UnitValues),
    summary: &'static str,
) -> Card {
    refitting(technology::upgrade(id, name, kind, needs, summary), kind, values)
}

fn on_sheet(
    id: CardId,
    faction: RaceId,
    name: &'static str,
    (kind, values): (UnitType, UnitValues),
    summary: &'static str,
) -> Card {
    refitting(ability(faction, id.0, name, summary), kind, values)
}

const fn factory(movement: i32, capacity: i32) -> UnitValues {
    UnitValues { movement, capacity, ..UnitValues::NONE }
}

fn generic() -> Vec<Card> {
    vec![
        upgrade(
            CardId(1580),
            "Carrier II",
            &[Blue, Blue],
            (CARRIER, ship(3, 9, 2, 6)),
            "Your carriers move 2 and carry 6.",
        ),
        upgrade(
            CardId(1581),
            "Cruiser II",
            &[Green, Red, Yellow],
            (CRUISER, ship(2, 6, 3, 1)),
            "Your cruisers hit on 6, move 3 and carry 1.",
        ),
        upgrade(
            CardId(1582),
            "Destroyer II",
            &[Red, Red],
            (DESTROYER, barrage(6, 3, ship(1, 8, 2, 0))),
            "Your destroyers hit on 8, and their anti-fighter barrage is 3 dice that hit on 6.",
        ),
        hardened(upgrade(
            CardId(1583),
            "Dreadnought II",
            &[Blue, Blue, Yellow],
            (DREADNOUGHT, dreadnought(5, 2, 1)),
            "Your dreadnoughts move 2, and Direct Hit cannot destroy them.",
        )),
        upgrade(
            CardId(1584),
            "Fighter II",
            &[Blue, Green],
            (FIGHTER, pair(8, 2)),
            "Your fighters hit on 8, and move 2 by themselves. Each one beyond your capacity \
             counts against your fleet pool.",
        ),
        reviving(
            6,
            upgrade(
                CardId(1585),
                "Infantry II",
                &[Green, Green],
                (INFANTRY, pair(7, 0)),
                "Your infantry hit on 7. Roll a die for each that is destroyed: on 6 or more it \
                 comes back on one of your home planets as your next turn begins.",
            ),
        ),
        upgrade(
            CardId(1586),
            "PDS II",
            &[Red, Yellow],
            (PDS, pds(5)),
            "Your PDS hit on 5, and may fire at ships in adjacent systems, through wormholes too.",
        )
        .modify::<CannonRange>(While::Held, |_, _, it, range| {
            *range = (*range).max((it.kind == PDS).into())
        }),
        upgrade(
            CardId(1587),
            "Space Dock II",
            &[Yellow, Yellow],
            (SPACE_DOCK, DOCK),
            "Each of your space docks produces up to 4 more units than its planet has resources.",
        )
        .modify::<Capacity>(While::Held, |_, _, it, most| {
            *most += if matches!(it.site, Item::Planet(_)) { 2 } else { 0 }
        }),
        upgrade(
            CardId(1588),
            "War Sun",
            &[Red, Red, Red, Yellow],
            (WAR_SUN, war_sun(12, 2)),
            "You may produce war suns. Other players' units in a system with one have no \
             planetary shield.",
        ),
    ]
}

fn of_factions() -> Vec<Card> {
    vec![
        reviving(
            6,
            upgrade(
                CardId(1589),
                "Letani Warrior II",
                &[Green, Green],
                (INFANTRY, pair(7, 0)),
                "Your infantry hit on 7 and have Production 2. Roll a die for each that is \
                 destroyed: on 6 or more it comes back on one of your home planets as your next \
                 turn begins.",
            ),
        )
        .with(only_for(ARBOREC))
        .modify::<Output>(While::Held, produces::<2>),
        upgrade(
            CardId(1590),
            "Floating Factory II",
            &[Yellow, Yellow],
            (SPACE_DOCK, factory(2, 5)),
            "Your space docks lie in space, move 2, carry 5 and have Production 7. One that is \
             blockaded is destroyed.",
        )
        .with(only_for(SAAR))
        .modify::<Output>(While::Held, produces::<7>),
        upgrade(
            CardId(1591),
            "Prototype War Sun II",
            &[Red, Red, Red, Yellow],
            (WAR_SUN, war_sun(10, 3)),
            "Your war suns cost 10 and move 3.",
        )
        .with(only_for(MUAAT)),
        upgrade(
            CardId(1592),
            "Advanced Carrier II",
            &[Blue, Blue],
            (CARRIER, sturdy(ship(3, 9, 2, 8))),
            "Your carriers move 2, carry 8 and can sustain damage.",
        )
        .with(only_for(SOL)),
        reviving(
            5,
            upgrade(
                CardId(1593),
                "Spec Ops II",
                &[Green, Green],
                (INFANTRY, pair(6, 0)),
                "Your infantry hit on 6. Roll a die for each that is destroyed: on 5 or more it \
                 comes back on one of your home planets as your next turn begins.",
            ),
        )
        .with(only_for(SOL)),
        hardened(upgrade(
            CardId(1594),
            "Super-Dreadnought II",
            &[Blue, Blue, Yellow],
            (DREADNOUGHT, dreadnought(4, 2, 2)),
            "Your dreadnoughts hit and bombard on 4, move 2 and carry 2. Direct Hit cannot \
             destroy them.",
        ))
        .with(only_for(L1Z1X)),
        upgrade(
            CardId(1595),
            "Hybrid Crystal Fighter II",
            &[Blue, Green],
            (FIGHTER, pair(7, 2)),
            "Your fighters hit on 7, and move 2 by themselves. Each one beyond your capacity \
             counts as half a ship against your fleet pool.",
        )
        .with(only_for(NAALU))
        .modify::<Burden>(While::Held, |_, _, it, halves| *halves -= i32::from(it.kind == FIGHTER)),
        hardened(upgrade(
            EXOTRIREME_II,
            "Exotrireme II",
            &[Blue, Blue, Yellow],
            (DREADNOUGHT, bombardment(4, 2, dreadnought(5, 2, 1))),
            "Your dreadnoughts move 2, and Direct Hit cannot destroy them. After a round of space \
             combat, you may destroy one of them to destroy up to 2 ships in its system.",
        ))
        .with(only_for(SARDAKK))
        .ability(
            Ability::may(While::Held, window::AFTER_ROUND)
                .repeatable()
                .when(targets::in_space_battle)
                .when(super::round::goes_on)
                .when(|pos, play| targets::has_here(pos, play, DREADNOUGHT))
                .does(ram),
        ),
    ]
}

fn on_sheets() -> Vec<Card> {
    vec![
        on_sheet(
            CardId(1597),
            ARBOREC,
            "Letani Warrior I",
            (INFANTRY, pair(8, 0)),
            "Your infantry have Production 1.",
        )
        .modify::<Output>(While::Held, produces::<1>),
        on_sheet(
            CardId(1598),
            SAAR,
            "Floating Factory I",
            (SPACE_DOCK, factory(1, 4)),
            "Your space docks lie in space, and move and retreat as ships do. They move 1, carry \
             4 and have Production 5. One that is blockaded is destroyed.",
        )
        .modify::<Output>(While::Held, produces::<5>),
        on_sheet(
            CardId(1599),
            MUAAT,
            "Prototype War Sun I",
            (WAR_SUN, war_sun(12, 1)),
            "You need no technology to produce war suns, and they move 1.",
        ),
        on_sheet(
            CardId(1600),
            SOL,
            "Advanced Carrier I",
            (CARRIER, ship(3, 9, 1, 6)),
            "Your carriers carry 6.",
        ),
        on_sheet(
            CardId(1601),
            SOL,
            "Spec Ops I",
            (INFANTRY, pair(7, 0)),
            "Your infantry hit on 7.",
        ),
        on_sheet(
            CardId(1602),
            L1Z1X,
            "Super-Dreadnought I",
            (DREADNOUGHT, dreadnought(5, 1, 2)),
            "Your dreadnoughts carry 2.",
        ),
        on_sheet(
            CardId(1603),
            NAALU,
            "Hybrid Crystal Fighter I",
            (FIGHTER, pair(8, 0)),
            "Your fighters hit on 8.",
        ),
        on_sheet(
            CardId(1604),
            SARDAKK,
            "Exotrireme I",
            (DREADNOUGHT, bombardment(4, 2, dreadnought(5, 1, 1))),
            "Your dreadnoughts bombard with 2 dice that hit on 4.",
        ),
    ]
}

fn hardened(card: Card) -> Card {
    card.modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::Hardened(DREADNOUGHT)))
}

/// A damaged dreadnought is the one that goes, and the dearest opposing ships are suggested.
fn ram(cx: &mut Cx, play: &Play) -> Flow {
    let (player, hex) = (play.player, cx.need(slot::SYSTEM)?);
    let own = board::fleet(cx.pos(), player, hex).filter(|ship| ship.kind == DREADNOUGHT);
    let spent = pieces::ids(own.max_by_key(|ship| ship.damaged));
    let victim = crate::common::combat::foe(cx.pos(), player).unwrap_or(player);
    let ships =
        |pos: Position| Lineup::of(pos, &Side::of(pos, victim).units(pos)).cheapest_first(pos);
    let prompt =
        Prompt::pick(player, custodian_engine::CHOOSE, play.card, "Which ships are destroyed?");
    let answer = cx.ask(|pos| {
        let mut ships = ships(pos);
        ships.0.reverse();
        prompt.clone().offering(ships.candidates()).between(1, 2).suggesting_up_to(ships.all())
    })?;
    let rammed = ships(cx.pos()).picked(&answer);
    pieces::destroy(cx, play.card, &[spent, rammed].concat());
    Ok(())
}

/// The infantry that wait on a card are a note of it, with their number.
fn reviving(needs: i32, card: Card) -> Card {
    let is_in_force = |pos: Position, play: &Play| {
        let mut cards = pos[play.player].cards.iter().rev().copied();
        cards.find(|&card| technology::upgraded(pos, card) == Some(INFANTRY)) == Some(play.card)
    };
    let falls = Ability::must(While::Held, wreck::UNITS_DESTROYED).when_mine().when(is_in_force);
    let returns = Ability::must(While::Always, TURN_BEGINS).when_mine();
    card.with(Revives(needs))
        .ability(falls.when(|pos, _| pos.is(wreck::KINDS, INFANTRY)).does(roll_for_the_fallen))
        .ability(returns.when(|pos, play| waiting(pos, play) > 0).does(bring_back))
}

fn waiting(pos: Position, play: &Play) -> i32 {
    pos.note(play.card, play.player).and_then(Effect::target).unwrap_or(0)
}

fn roll_for_the_fallen(cx: &mut Cx, play: &Play) -> Flow {
    let Some(&Revives(needs)) = cx.rules.card(play.card).detail() else { return Ok(()) };
    let fallen = count(cx.get_all(wreck::KINDS).into_iter().filter(|&kind| kind == INFANTRY));
    let dice = Salvo::new(play.player, INFANTRY, needs, fallen);
    let saved = salvo::test(cx, &play.card.into(), "A roll for each of the fallen", dice)?;
    if saved > 0 {
        let all = saved + waiting(cx.pos(), play);
        cx.forget_note(play.card, play.player);
        cx.effects.push(Effect::note(play.card, play.player, Until::Discarded).on(all));
        cx.log(play.card, msg!("{} puts {} infantry on {}", play.player, saved, play.card));
    }
    Ok(())
}

fn bring_back(cx: &mut Cx, play: &Play) -> Flow {
    let (player, back) = (play.player, waiting(cx.pos(), play));
    let homes = |pos: Position| {
        board::home_planets(pos, player).filter(|&it| pos.owner(it) == Some(player)).collect()
    };
    if let Some(home) = cx.choose::<PlanetId>(
        player,
        play.card,
        "To which home planet do your infantry return?",
        homes,
    )? {
        pieces::place(cx, play.card, player, (back, INFANTRY), home);
    }
    cx.forget_note(play.card, player);
    Ok(())
}
