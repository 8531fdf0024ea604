//! The laws that are attached to a planet, and stay with it whoever holds it.

use custodian_engine::Trait::{self, Cultural, Hazardous, Industrial};

use super::*;
use crate::common::board::PlanetValues;
use crate::common::pieces::RoomOn;
use crate::common::production::Produce;
use crate::ti4::economy::research::Waivers;

/// The colour of prerequisite that a research team stands for.
struct Team(Colour);

const CULTURAL: Vote = Vote::Among("Elect a cultural planet", |pos| of_trait(pos, Cultural));
const HAZARDOUS: Vote = Vote::Among("Elect a hazardous planet", |pos| of_trait(pos, Hazardous));
const INDUSTRIAL: Vote = Vote::Among("Elect an industrial planet", |pos| of_trait(pos, Industrial));

fn of_trait(pos: Position, nature: Trait) -> Vec<Item> {
    electable(pos, &|planet| pos.rules.planet(planet).nature == Some(nature))
}

pub fn cards() -> Vec<Card> {
    vec![
        law(
            1720,
            "Core Mining",
            HAZARDOUS,
            "Attached to the elected planet: 1 infantry there is destroyed, and the planet has 2 \
             more resources.",
        )
        .ability(if_carried().does(|cx, play| {
            let lost = pieces::first(1, board::garrison(cx.pos(), play.target()?, INFANTRY));
            pieces::destroy(cx, play.card, &lost);
            Ok(())
        }))
        .modify::<PlanetValues>(While::InEffect, |_, by, it, values| {
            values.resources += 2 * i32::from(by.names(it.0));
        }),
        law(
            1721,
            "Senate Sanctuary",
            CULTURAL,
            "Attached to the elected planet, which has 2 more influence.",
        )
        .modify::<PlanetValues>(While::InEffect, |_, by, it, values| {
            values.influence += 2 * i32::from(by.names(it.0));
        }),
        law(
            1722,
            "Terraforming Initiative",
            HAZARDOUS,
            "Attached to the elected planet, which has 1 more resource and 1 more influence.",
        )
        .modify::<PlanetValues>(While::InEffect, |_, by, it, values| {
            values.resources += i32::from(by.names(it.0));
            values.influence += i32::from(by.names(it.0));
        }),
        law(
            DEMILITARIZED_ZONE.0,
            "Demilitarized Zone",
            CULTURAL,
            "Attached to the elected planet: all units there are destroyed, and no unit may land, \
             be produced or be placed there.",
        )
        .ability(if_carried().does(clear_planet))
        .modify::<RoomOn>(While::InEffect, |pos, by, it, room| {
            // Its units are still there for a moment after the vote.
            if by.names(it.planet) && pos.units.on(it.planet).next().is_none() {
                *room = 0;
            }
        }),
        law(
            1723,
            "Holy Planet of Ixth",
            CULTURAL,
            "Attached to the elected planet, whose holder gains 1 point. From then on, whoever \
             gains it gains 1 point and whoever loses it loses 1. Units there cannot use \
             Production.",
        )
        .ability(if_carried().does(|cx, play| {
            if let Some(holder) = cx.owner(play.target()?) {
                scoring::add_points(cx, play.card, holder, 1);
            }
            Ok(())
        }))
        .ability(
            as_it_changes_hands(window::PLANET_LOST).does(|cx, play| change_score(cx, play, -1)),
        )
        .ability(
            as_it_changes_hands(window::PLANET_GAINED).does(|cx, play| change_score(cx, play, 1)),
        )
        .forbid::<Produce>(
            While::InEffect,
            "Nothing is produced on the holy planet",
            |_, by, it| by.names(it.site),
        )
        .needing(Level::Empires),
        research_team(
            1724,
            "Research Team: Biotic",
            INDUSTRIAL,
            Colour::Green,
            "Attached to the elected planet. In research, its holder may exhaust this card to \
             skip 1 green prerequisite.",
        ),
        research_team(
            1725,
            "Research Team: Cybernetic",
            INDUSTRIAL,
            Colour::Yellow,
            "Attached to the elected planet. In research, its holder may exhaust this card to \
             skip 1 yellow prerequisite.",
        ),
        research_team(
            1726,
            "Research Team: Propulsion",
            INDUSTRIAL,
            Colour::Blue,
            "Attached to the elected planet. In research, its holder may exhaust this card to \
             skip 1 blue prerequisite.",
        ),
        research_team(
            1727,
            "Research Team: Warfare",
            HAZARDOUS,
            Colour::Red,
            "Attached to the elected planet. In research, its holder may exhaust this card to \
             skip 1 red prerequisite.",
        ),
    ]
}

fn as_it_changes_hands(window: Window) -> Ability {
    Ability::must(While::InEffect, window)
        .when_mine()
        .when(|pos, play| pos.get(slot::PLANET) == play.get())
}

/// The card stays exhausted if its planet changes hands (TI4-12).
fn research_team(
    id: u16,
    name: &'static str,
    vote: Vote,
    colour: Colour,
    summary: &'static str,
) -> Card {
    law(id, name, vote, summary).with(Team(colour)).modify::<Waivers>(
        While::InEffect,
        |pos, by, it, waivers| {
            if let (Some(card), Some(planet)) = (by.card(), by.target())
                && let Some(&Team(colour)) = pos.rules.card(card).detail()
                && pos.owner(planet) == Some(it.player)
                && pos.players.iter().all(|player| !player.used.contains(&card))
            {
                waivers.push((card, colour));
            }
        },
    )
}

/// Destroys every unit on the elected planet.
pub(super) fn clear_planet(cx: &mut Cx, play: &Play) -> Flow {
    let units = pieces::ids(cx.units.on(play.target()?));
    pieces::destroy(cx, play.card, &units);
    Ok(())
}
