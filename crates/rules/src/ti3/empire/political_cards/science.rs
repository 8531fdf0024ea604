//! Political cards about technology.

use crate::common::planets;
use crate::common::prelude::*;
use crate::common::research::{self, Gain};
use crate::common::targets;
use crate::common::voting::Vote::{ForOrAgainst, Player};
use crate::ti3::base::political_cards::{
    agenda, each_if_rejected, give_up, if_carried, if_rejected, law,
};
use crate::ti3::base::strategy_cards::TECHNOLOGY;
use crate::ti3::trade;

pub fn cards() -> Vec<Card> {
    vec![
        law(
            515,
            "Forbidden Research",
            Player,
            "The elected player gains no technology the next time that the Technology card is \
             used. This is then discarded.",
        )
        .forbid::<Gain>(While::Owned, "Your research is forbidden", |pos, _, _| {
            targets::strategy_is(pos, TECHNOLOGY)
        })
        .ability(
            Ability::must(While::Owned, window::AFTER_PRIMARY)
                .when(|pos, _| targets::strategy_is(pos, TECHNOLOGY))
                .does(|cx, play| {
                    cx.effects.push(Effect::note(play.card, play.player, Until::PhaseEnds));
                    Ok(())
                }),
        )
        .ability(
            Ability::must(While::Owned, window::TURN_ENDS)
                .when(|pos, play| pos.note(play.card, play.player).is_some())
                .does(effects::discard_self),
        )
        .needing(Level::Turns),
        agenda(
            516,
            "Sharing of Technology",
            ForOrAgainst,
            "For: each player may gain one technology that a trade partner has, whatever it \
             requires. Against: all trade agreements end.",
        )
        .ruling(
            "It is printed as a law, but is not one. Racial technologies cannot be shared, and \
             nor can one that this card has just given.",
        )
        .ability(if_carried().does(share))
        .ability(if_rejected().does(|cx, play| {
            trade::end_all(cx, play.card);
            Ok(())
        }))
        .needing(Level::Empires),
        law(
            517,
            "Technological Jihad",
            ForOrAgainst,
            "For: a player who gains a technology rolls a die, and on 9 or more loses a destroyer \
             or a cruiser. Against: everyone exhausts 1 planet for each technology that they did \
             not start with.",
        )
        .ability(
            Ability::must(While::InEffect, research::GAINED)
                .when_mine()
                .needing(Level::Empires)
                .when(|pos, play| {
                    !pos.tracks(Level::Board) || pos.units.of(play.player).any(is_light)
                })
                .does(|cx, play| {
                    let lost = i32::from(effects::roll_one(cx, play)? >= 9);
                    if lost > 0 && !cx.tracks(Level::Board) {
                        cx.remind(
                            play.card,
                            msg!("{} loses a destroyer or a cruiser", play.player),
                        );
                        return Ok(());
                    }
                    give_up(cx, play, lost, |_, unit| is_light(unit))
                }),
        )
        .ability(each_if_rejected().needing(Level::Empires).does(|cx, play| {
            let starting = cx.pos().race(play.player).map_or(&[][..], |race| race.technologies);
            let gained = count(
                research::known(cx.pos(), play.player).filter(|(it, _)| !starting.contains(it)),
            );
            planets::exhaust_some(cx, play.card, play.player, gained)
        })),
    ]
}

fn is_light(unit: &Unit) -> bool {
    matches!(unit.kind, DESTROYER | CRUISER)
}

fn share(cx: &mut Cx, _: &Play) -> Flow {
    for player in cx.pos().play_order() {
        let pos = cx.pos();
        let is_shared = |&card: &CardId| {
            research::racial(pos, card).is_none()
                && !pos.has(player, card)
                && pos.partners(player).any(|it| pos.has(it, card))
        };
        let shared: Vec<_> = research::all(pos).map(|(card, _)| card).filter(is_shared).collect();
        if !shared.is_empty() {
            cx.call(
                research::grant(player)
                    .with(research::WAIVED, true)
                    .with_all(research::AMONG, shared),
            );
        }
    }
    Ok(())
}
