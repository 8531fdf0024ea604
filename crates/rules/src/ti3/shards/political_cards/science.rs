//! Political cards about technology.

use crate::common::combat::{CombatEffect, Side};
use crate::common::prelude::*;
use crate::common::research::{self, Gain, Price};
use crate::common::targets;
use crate::common::voting::Vote::{ForOrAgainst, Planet};
use crate::ti3::base::political_cards::{each_if_carried, each_if_rejected, exhaust_all, law};
use crate::ti3::base::strategy_cards::TECHNOLOGY;
use crate::ti3::base::technologies::WAR_SUN_PLANS;

const DOCUMENTING_RESEARCH: CardId = CardId(594);

pub fn cards() -> Vec<Card> {
    vec![
        law(
            DOCUMENTING_RESEARCH.0,
            "Documenting Research",
            ForOrAgainst,
            "For: with the Technology secondary, a technology that the primary has just given \
             costs nothing. Against: every planet with a technology specialty is exhausted.",
        )
        .ability(
            Ability::must(While::InEffect, research::GAINED)
                .when_mine()
                .when(|pos, play| {
                    targets::strategy_is(pos, TECHNOLOGY)
                        && pos.get(slot::STRATEGY).is_some_and(|it| pos.has(play.player, it))
                })
                .does(|cx, play| {
                    let note = Effect::note(play.card, play.player, Until::ActionEnds)
                        .on(cx.need(slot::CARD)?);
                    cx.effects.push(note);
                    Ok(())
                }),
        )
        .modify::<Price>(While::InEffect, |pos, _, it, price| {
            if pos
                .effects_of(DOCUMENTING_RESEARCH, Face::Note)
                .any(|note| note.names(it.technology))
            {
                *price = 0;
            }
        })
        .ability(each_if_rejected().does(|cx, play| {
            exhaust_all(cx, play, |pos, it| !pos.rules.planet(it).specialties.is_empty())
        }))
        .needing(Level::Empires),
        law(
            595,
            "Fund Research Complex",
            Planet(|_, _| true),
            "Technologies cost whoever holds the elected planet 2 less.",
        )
        .modify::<Price>(While::InEffect, |pos, by, it, price| {
            *price -= 2 * i32::from(pos.planets_of(it.player).any(|planet| by.names(planet)))
        }),
        law(
            596,
            "Publicize Weapon Schematics",
            ForOrAgainst,
            "For: everyone gains the War Sun technology, whatever it requires. When a player's \
             fighters roll two natural 10s in a round, those hits must be taken on an enemy war \
             sun, if there is one. Against: nothing happens.",
        )
        .ruling("Each pair of 10s counts. The technology is kept if the law is discarded.")
        .ability(
            each_if_carried()
                .needing(Level::Empires)
                .when(|pos, play| !pos.has(play.player, WAR_SUN_PLANS))
                .does(publish),
        )
        .modify::<Side>(While::InEffect, |pos, by, side, it| {
            let is_prey = |ship: &Unit| ship.kind == WAR_SUN && ship.owner != side.player;
            if side.planet.is_none() && board::ships(pos, side.system).any(is_prey) {
                it.add(by, CombatEffect::Swarms(WAR_SUN));
            }
        }),
    ]
}

fn publish(cx: &mut Cx, play: &Play) -> Flow {
    let (player, technology) = (play.player, WAR_SUN_PLANS);
    if research::substitute(cx.pos(), player).is_some() {
        cx.call(research::grant(player));
    } else if cx
        .pos()
        .permits(&Gain { player, technology, colour: Colour::Red, bought: false })
        .is_ok()
    {
        research::gain(cx, player, technology);
    }
    Ok(())
}
