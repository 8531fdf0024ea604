//! Political cards about space docks and what they produce.

use super::{agenda, each_if_carried, if_carried, law, this_round_if_rejected};
use crate::common::board::{PlanetValues, Values};
use crate::common::combat::{Bonus, Side};
use crate::common::prelude::*;
use crate::common::production::{self, Buy, Capacity, Produce};
use crate::common::targets;
use crate::common::voting::Vote::{ForOrAgainst, Planet, Player};
use crate::common::{agenda as council, voting};
use crate::ti3::base::races::Levy;

pub fn cards() -> Vec<Card> {
    vec![
        law(
            450,
            "Holy Planet of Ixth",
            Planet(|pos, planet| !board::is_home_planet(pos, planet)),
            "Nothing may be produced on the elected planet, which cannot be a home planet.",
        )
        .ruling("A space dock may still be built there. As a law, it can be repealed.")
        .forbid::<Produce>(While::InEffect, "The planet is holy", |_, by, it| by.names(it.site)),
        law(
            451,
            "Humane Labor",
            ForOrAgainst,
            "For: the production limit of every space dock is 2. Against: space docks cannot \
             produce for the rest of the round.",
        )
        .ruling("Technologies and action cards still add to that limit.")
        .modify::<Capacity>(While::InEffect, |_, _, _, capacity| *capacity = 2)
        .ability(this_round_if_rejected())
        .forbid::<Produce>(
            While::Against,
            "Space docks cannot produce this round",
            |_, _, it| it.kind == SPACE_DOCK,
        ),
        law(
            452,
            "Labor Force Politics",
            ForOrAgainst,
            "For: every planet's resources and influence are swapped. Against: for the rest of \
             the round each player may produce at one space dock only.",
        )
        .modify::<PlanetValues>(While::InEffect, |_, _, _, it| {
            std::mem::swap(&mut it.resources, &mut it.influence)
        })
        .ability(this_round_if_rejected())
        .ability(
            Ability::must(While::Against, window::PRODUCED)
                .when_mine()
                .when(production::by_a_dock)
                .does(|cx, play| {
                    let note = Effect::note(play.card, play.player, Until::RoundEnds)
                        .on(cx.need(production::SITE)?);
                    cx.effects.push(note);
                    Ok(())
                }),
        )
        .forbid::<Produce>(
            While::Against,
            "You may use only one space dock this round",
            |pos, by, it| {
                by.card()
                    .and_then(|card| pos.note(card, it.player))
                    .is_some_and(|note| it.kind == SPACE_DOCK && !note.names(it.site))
            },
        ),
        agenda(
            453,
            "Mass Mobilization",
            ForOrAgainst,
            "For: everyone may place 1 free ground force on their planets for each 5 votes cast \
             for this agenda. Against: nobody may buy ground forces for the rest of the round.",
        )
        .ruling("Only the votes in favour count, and the number is rounded down.")
        .ability(each_if_carried().does(mobilise))
        .ability(this_round_if_rejected())
        .forbid::<Buy>(
            While::Against,
            "Nobody may buy ground forces this round",
            |_, _, it| it.kind == GROUND_FORCE,
        ),
        prophecy_of_ixth(),
        law(
            455,
            "Regulated Conscription",
            ForOrAgainst,
            "For: each ground force costs 1 resource, and Sol's levy raises only 1. Against: \
             nothing happens.",
        )
        .modify::<Values>(While::InEffect, |_, _, unit, values| {
            if unit.kind == GROUND_FORCE {
                values.batch = 1;
            }
        })
        .modify::<Levy>(While::InEffect, |_, _, _, raised| *raised = 1)
        .with(RemindsAt("produce")),
        agenda(
            456,
            "Subsidized Industry",
            Player,
            "The elected player places a free space dock on one of their planets.",
        )
        .ability(
            if_carried()
                .when(|pos, play| pieces::spare(pos, play.player, SPACE_DOCK) > 0)
                .choosing("on which planet?", |pos, play| {
                    targets::own_planet_where(pos, play, |it| {
                        !board::has_garrison(pos, it, SPACE_DOCK)
                    })
                })
                .does(|cx, play| {
                    pieces::place(
                        cx,
                        play.card,
                        play.player,
                        (1, SPACE_DOCK),
                        play.target::<PlanetId>()?,
                    );
                    Ok(())
                }),
        ),
    ]
}

fn mobilise(cx: &mut Cx, play: &Play) -> Flow {
    let tally = voting::tally(cx.pos()).into_iter();
    let raised = tally
        .filter(|(choice, _)| *choice == [question::FOR.item()])
        .map(|(_, votes)| votes / 5)
        .sum();
    let answer = cx.ask(|pos| {
        let landings: Vec<_> =
            pos.planets_of(play.player).map(|it| Item::Landing(GROUND_FORCE, it)).collect();
        let text = msg!("Place up to {} free ground force{s}", raised);
        Prompt::allocate(play.player, question::DEPLOY, play.card, text.clone())
            .offering(landings.iter().map(|&landing| Candidate::new(landing).up_to(raised)))
            .within(
                Limit::at_most(raised, Block::new(play.card, text))
                    .shown_as("Placed")
                    .counting(landings.clone()),
            )
            .suggesting_up_to(
                landings.into_iter().cycle().zip(0..raised).map(|(landing, _)| (landing, 1)),
            )
    })?;
    for (item, amount) in answer.0 {
        if let Item::Landing(kind, planet) = item {
            pieces::place(cx, play.card, play.player, (amount, kind), planet);
        }
    }
    Ok(())
}

/// Its notes count the fighters bought this round.
fn prophecy_of_ixth() -> Card {
    const DUE: i32 = 2;
    fn note(cx: &mut Cx, play: &Play, fighters: i32) {
        cx.effects.push(Effect::note(play.card, play.player, Until::RoundEnds).on(fighters));
    }
    let summary = "The elected player's fighters get +1 on combat rolls, until a round in which \
                   that player buys fewer than 2 fighters.";
    agenda(454, "Prophecy of Ixth", Player, summary)
        .ruling("The round of the election does not count against the player.")
        .unverified(
            "No source says whether this is printed as a law. We treat it as a lasting effect \
             that cannot be repealed.",
        )
        .ability(if_carried().needing(Level::Turns).does(|cx, play| {
            note(cx, play, DUE);
            effects::last(cx, play, Until::Discarded)
        }))
        .modify::<Side>(While::Owned, |_, by, _, it| it.add(by, Bonus::of(1).to(&[FIGHTER])))
        .ability(Ability::must(While::Owned, window::PRODUCED).when_mine().does(|cx, play| {
            note(
                cx,
                play,
                count(cx.get_all(slot::UNITS).into_iter().filter(|&kind| kind == FIGHTER)),
            );
            Ok(())
        }))
        .ability(Ability::must(While::Owned, window::ROUND_ENDS).does(|cx, play| {
            if cx.effects_of(play.card, Face::Note).filter_map(Effect::target::<i32>).sum::<i32>()
                < DUE
            {
                council::repeal(cx, play.card);
            }
            Ok(())
        }))
}
