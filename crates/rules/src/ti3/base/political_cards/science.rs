//! Political cards about technology.

use custodian_engine::Halt;

use super::{agenda, each_if_rejected, if_carried, if_rejected, law, this_round_if_rejected};
use crate::common::combat::{Volley, take_hits_at};
use crate::common::prelude::*;
use crate::common::research::{self, Discount, Gain, Price};
use crate::common::targets;
use crate::common::voting::Vote::{self, ForOrAgainst};
use crate::common::voting::colour_word;
use crate::common::{agenda as council, hand, limits, planets};
use crate::ti3::base::strategy_cards::TECHNOLOGY;
use crate::ti3::options::exploration::landfall;

pub fn cards() -> Vec<Card> {
    vec![
        agenda(
            480,
            "Ancient Artifact",
            ForOrAgainst,
            "For: roll a die. On 6 or more everyone gains 2 technologies. Otherwise every unit in \
             the Mecatol Rex system is destroyed, and in each adjacent system every fleet and \
             every planet's ground forces suffer 3 dice that hit on 5. Against: nothing happens.",
        )
        .ruling(
            "Mecatol Rex keeps its owner. PDS and space docks are destroyed there, but not in the \
             adjacent systems. Any custodians are removed.",
        )
        .ability(if_carried().does(open_the_artifact)),
        law(
            481,
            "Regressive Rhetoric",
            ForOrAgainst,
            "For: technologies cost 2 more, and a player who does not use the Technology \
             secondary may draw 1 action card. Against: everyone discards 1 action card.",
        )
        .modify::<Price>(While::InEffect, |_, _, _, price| *price += 2)
        .ability(
            Ability::may(While::InEffect, window::NOT_FOLLOWED)
                .when_mine()
                .when(|pos, _| targets::strategy_is(pos, TECHNOLOGY))
                .does(|cx, play| hand::draw(cx, play.card, play.player, 1)),
        )
        .ability(each_if_rejected().does(|cx, play| hand::discard(cx, play.card, play.player, 1))),
        law(
            482,
            "Research Grant",
            ForOrAgainst,
            "For: each specialty gives its discount on technologies of every colour. Against: \
             nobody may gain a yellow technology for the rest of the round.",
        )
        .modify::<Discount>(While::InEffect, |_, _, _, discount| *discount = 1)
        .ability(this_round_if_rejected())
        .forbid::<Gain>(While::Against, "No yellow technologies this round", |_, _, it| {
            it.colour == Colour::Yellow
        }),
        law(
            483,
            "Subsidized Studies",
            Vote::Colour,
            "Technologies of the elected colour cost 3 less, and all others 2 more.",
        )
        .modify::<Price>(While::InEffect, |_, by, it, price| {
            *price += if by.names(colour_word(it.colour)) { -3 } else { 2 }
        }),
        law(
            484,
            "Technology Buy-back",
            ForOrAgainst,
            "For: in each status phase a player may give up a technology for 6 trade goods, \
             unless another of theirs requires it. Against: nobody may gain a technology for the \
             rest of the round.",
        )
        .ruling(
            "A player may sell one technology in each status phase. Whatever that leaves without \
             room aboard is lost.",
        )
        .ability(
            Ability::may(While::InEffect, window::STATUS_PHASE)
                .choosing("give up which technology?", dispensable)
                .does(|cx, play| {
                    cx[play.player].lose(play.target()?);
                    goods::gain(cx, play.card, play.player, 6);
                    cx.call(limits::ENFORCE.call());
                    Ok(())
                }),
        )
        .ability(this_round_if_rejected())
        .forbid::<Gain>(While::Against, "No technologies this round", |_, _, _| true)
        .needing(Level::Empires),
        agenda(
            485,
            "Technology Investigation Committee",
            ForOrAgainst,
            "For: nobody may buy a technology for the rest of the round. Against: everyone \
             discards 1 action card at random, and the council votes on 2 more political cards.",
        )
        .ruling("A free technology is not bought, so it may still be taken.")
        .ability(if_carried().needing(Level::Turns).does(|cx, play| {
            cx.effects.push(Effect::new(play.card, Until::RoundEnds));
            Ok(())
        }))
        .forbid::<Gain>(While::InEffect, "Nobody may buy a technology this round", |_, _, it| {
            it.bought
        })
        .ability(
            each_if_rejected().does(|cx, play| hand::discard_at_random(cx, play.card, play.player)),
        )
        .ability(if_rejected().needing(Level::Turns).does(|cx, play| {
            (0..2).for_each(|_| cx.call(council::call(play.player, None)));
            Ok(())
        })),
        law(
            486,
            "Technology Tariffs",
            ForOrAgainst,
            "For: red technologies cost 4 more. Against: nobody may gain a green technology for \
             the rest of the round.",
        )
        .modify::<Price>(While::InEffect, |_, _, it, price| {
            *price += 4 * i32::from(it.colour == Colour::Red)
        })
        .ability(this_round_if_rejected())
        .forbid::<Gain>(While::Against, "No green technologies this round", |_, _, it| {
            it.colour == Colour::Green
        }),
    ]
}

/// The technologies without which all the player's others would still have what they require.
fn dispensable(pos: Position, play: &Play) -> Vec<Item> {
    let known = research::known(pos, play.player);
    let is_needed = |card: CardId| {
        let mut dependants = known.clone().filter(|(_, it)| it.needs.cards().contains(&card));
        dependants
            .any(|(_, it)| !it.needs.are_met(|other| other != card && pos.has(play.player, other)))
    };
    items(known.clone().map(|(card, _)| card).filter(|&card| !is_needed(card)))
}

fn open_the_artifact(cx: &mut Cx, play: &Play) -> Flow {
    if effects::roll_one(cx, play)? >= 6 {
        for player in cx.pos().play_order() {
            (0..2).for_each(|_| cx.call(research::grant(player)));
        }
        return Ok(());
    }
    let doomed = pieces::ids(cx.units.at(Hex::CENTRE));
    pieces::destroy(cx, play.card, &doomed);
    if let Some(rex) = planets::mecatol_rex(cx.pos()) {
        landfall::remove_counters(cx, play.card, rex);
    }
    let blast = |cx: &mut Cx| {
        Ok::<_, Halt>(count(effects::roll(cx, play, 3)?.iter().filter(|&&face| face >= 5)))
    };
    for hex in board::adjacent(cx.pos(), Hex::CENTRE).collect::<Vec<_>>() {
        let owner = board::ships(cx.pos(), hex).next().map(|ship| ship.owner);
        if let Some(owner) = owner {
            let hits = blast(cx)?;
            take_hits_at(cx, owner, Volley::Card, hits, hex);
        }
        for planet in cx.pos().planets_in(hex).collect::<Vec<_>>() {
            if board::has_garrison(cx.pos(), planet, GROUND_FORCE) {
                let hits = blast(cx)?;
                planets::kill_garrison(cx, play.card, planet, hits);
            }
        }
    }
    Ok(())
}
