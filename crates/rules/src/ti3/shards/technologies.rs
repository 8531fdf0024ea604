//! The technologies of Shards of the Throne.

use crate::common::combat::{CombatEffect, Side};
use crate::common::movement::{Crosses, Range};
use crate::common::prelude::*;
use crate::common::production::BEFORE_PRODUCTION;
use crate::common::research::Needs::All;
use crate::common::research::Price;
use crate::common::targets;
use crate::ti3::base::technologies::{
    ANTIMASS_DEFLECTORS, DEEP_SPACE_CANNON, NEURAL_MOTIVATOR, of_colour,
};

pub const GRAVITY_DRIVE: CardId = CardId(48);
pub const NEURAL_COMPUTING: CardId = CardId(49);
pub const TRANSFABRICATION: CardId = CardId(50);
pub const DURANIUM_ARMOR: CardId = CardId(51);

pub fn install(rules: &mut Builder) {
    [gravity_drive, neural_computing, transfabrication, duranium_armor]
        .into_iter()
        .for_each(|card| rules.card(card()));
}

fn gravity_drive() -> Card {
    let summary = "Your ships do not roll for gravity rifts. Those that start adjacent to a \
                   gravity rift or a wormhole move 1 further.";
    of_colour(Colour::Blue)(GRAVITY_DRIVE, "Gravity Drive", All(&[ANTIMASS_DEFLECTORS]), summary)
        .ruling("Starting in a wormhole system counts if another wormhole is linked to it.")
        .modify::<Crosses>(While::Held, |_, _, it, crosses| {
            *crosses |= it.anomaly == Anomaly::GravityRift
        })
        .modify::<Range>(While::Held, |pos, _, it, range| {
            let slings = |hex| {
                pos.anomaly(hex) == Some(Anomaly::GravityRift) || board::has_wormhole(pos, hex)
            };
            let is_near = || paths::linked(pos, it.player, it.origin).into_iter().any(slings);
            *range += i32::from(it.kind != SPACE_DOCK && is_near());
        })
}

fn neural_computing() -> Card {
    let summary = "Each technology that you buy costs 2 less.";
    of_colour(Colour::Green)(
        NEURAL_COMPUTING,
        "Neural Computing",
        All(&[NEURAL_MOTIVATOR]),
        summary,
    )
    .modify::<Price>(While::Held, |_, _, _, price| *price -= 2)
}

/// Its notes list the types of the units that were scuttled this round.
fn transfabrication() -> Card {
    let summary = "As your production step begins you may scuttle units. Gain 1 trade good for \
                   each that is neither a fighter nor a ground force. Those pieces cannot be \
                   built again this round.";
    of_colour(Colour::Yellow)(TRANSFABRICATION, "Transfabrication", All(&[]), summary)
        .ruling(
            "The units must be in the active system. It is offered when one of them would bring a \
             trade good.",
        )
        .ability(
            Ability::may(While::Held, BEFORE_PRODUCTION)
                .when_mine()
                .when(|pos, play| scrap(pos, play.player).any(|unit| is_worth_a_good(pos, unit)))
                .does(scuttle),
        )
        .modify::<pieces::Stock>(While::Held, |pos, _, it, stock| {
            let notes = pos.effects_of(TRANSFABRICATION, Face::Note);
            let scuttled = notes.filter(|note| note.owner == Some(it.player));
            let kinds = scuttled.flat_map(|note| &note.targets).filter_map(|kind| kind.get());
            let held_back = count(kinds.filter(|&kind: &UnitType| kind == it.kind));
            *stock = stock.map(|pieces| pieces - held_back.min(pieces.max(0)));
        })
        .with(RemindsAt("produce"))
}

/// A player's units in the active system that were bought, or count as such.
fn scrap(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = &Unit> {
    let own = pos.table.units.at(targets::active_system(pos)).filter(move |it| it.owner == player);
    own.filter(move |unit| pos.rules.unit(unit.kind).printed.cost > 0)
}

fn is_worth_a_good(pos: Position, unit: &Unit) -> bool {
    unit.kind != FIGHTER && !board::is_a(pos, unit, GROUND_FORCE)
}

fn scuttle(cx: &mut Cx, play: &Play) -> Flow {
    let lineup = |pos: Position| Lineup::of(pos, scrap(pos, play.player));
    let text = "Which units do you scuttle?";
    let prompt = Prompt::allocate(play.player, question::REMOVE, play.card, text);
    let answer = cx.ask(|pos| prompt.clone().offering(lineup(pos).candidates()))?;
    let chosen = lineup(cx.pos()).picked(&answer);
    let units = chosen.iter().filter_map(|&id| cx.units.get(id));
    let paid = items(units.filter(|unit| is_worth_a_good(cx.pos(), unit)).map(|unit| unit.kind));
    pieces::destroy(cx, play.card, &chosen);
    goods::gain(cx, play.card, play.player, count(&paid));
    if !paid.is_empty() {
        let note = Effect::note(play.card, play.player, Until::RoundEnds);
        cx.effects.push(Effect { targets: paid, ..note });
    }
    Ok(())
}

fn duranium_armor() -> Card {
    let summary = "After each round of combat, repair one of your damaged units in it.";
    of_colour(Colour::Red)(DURANIUM_ARMOR, "Duranium Armor", All(&[DEEP_SPACE_CANNON]), summary)
        .modify::<Side>(While::Held, |_, by, _, it| it.add(by, CombatEffect::Repairs(1)))
}
