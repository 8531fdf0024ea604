//! Political cards about planets, invasions and wormholes.

use super::{
    agenda, each_if_carried, each_if_rejected, foremost, give_up, if_carried, law,
    this_round_if_rejected,
};
use crate::common::landing::{Invade, LandingFee};
use crate::common::paths::{AllWormholesJoined, Jump};
use crate::common::planets::{self, Gained};
use crate::common::prelude::*;
use crate::common::tactical_action::ActionCost;
use crate::common::targets;
use crate::common::voting::Vote::{ForOrAgainst, Planet, Player, TwoPlanets};

pub fn cards() -> Vec<Card> {
    [about_planets, about_invasions, about_wormholes]
        .into_iter()
        .flat_map(|cards| cards())
        .collect()
}

fn about_planets() -> Vec<Card> {
    let disputed = TwoPlanets(|pos, planet| {
        pos.owner(planet).is_some()
            && !board::is_home_planet(pos, planet)
            && planets::mecatol_rex(pos) != Some(planet)
    });
    vec![
        agenda(
            410,
            "Colonial Redistribution",
            ForOrAgainst,
            "For: the player with the most victory points chooses one of their planets, which \
             loses its ground forces, and names a player with the fewest, who may take it with 3 \
             free ground forces. Against: nothing happens.",
        )
        .ruling(
            "Lots are drawn among tied leaders. A home planet may be chosen, and the leader keeps \
             a planet that is declined.",
        )
        .ability(if_carried().does(redistribute_a_colony)),
        agenda(
            411,
            "Compensated Disarmament",
            Planet(|pos, planet| pos.owner(planet).is_some()),
            "The ground forces on the elected planet are destroyed. Its owner keeps it, and gains \
             1 trade good for each.",
        )
        .ruling("Only a planet that somebody holds can be elected.")
        .ability(if_carried().does(|cx, play| {
            let planet = play.target()?;
            let killed = planets::kill_garrison(cx, play.card, planet, i32::MAX);
            cx.owner(planet)
                .into_iter()
                .for_each(|owner| goods::gain(cx, play.card, owner, killed));
            Ok(())
        })),
        agenda(
            412,
            "Dispute Resolution",
            disputed,
            "Elect two planets with different owners, neither a home planet nor Mecatol Rex. Both \
             lose their ground forces and PDS, and turn neutral.",
        )
        .ruling("A space dock there is lost too, as a neutral planet cannot have one.")
        .ability(if_carried().does(|cx, play| {
            play.all().into_iter().for_each(|planet| planets::turn_neutral(cx, play.card, planet));
            Ok(())
        }))
        .needing(Level::Empires),
        agenda(
            413,
            "Imperial Containment",
            ForOrAgainst,
            "For: for the rest of the round, whoever has the most planets outside their home \
             system pays 1 more command counter for each tactical action. Against: nothing \
             happens.",
        )
        .ruling("The players concerned are fixed when the card is resolved.")
        .ability(if_carried().does(|cx, play| {
            for leader in foremost(cx.pos(), |player| count(board::colonies(cx.pos(), player))) {
                cx.effects.push(Effect::new(play.card, Until::RoundEnds).of(leader));
            }
            Ok(())
        }))
        .modify::<ActionCost>(While::Owned, |_, _, _, counters| *counters += 1)
        .needing(Level::Empires),
        law(
            414,
            "Planetary Security",
            ForOrAgainst,
            "For: a planet outside the home systems turns neutral whenever it has no ground \
             force. Against: nothing happens.",
        )
        .ruling("This is checked when the law is carried, after each turn, and as the round ends.")
        .ability(each_if_carried().does(abandon_unguarded))
        .ability(
            Ability::must(While::InEffect, window::TURN_ENDS)
                .also(window::ROUND_ENDS)
                .does(abandon_unguarded),
        ),
    ]
}

fn redistribute_a_colony(cx: &mut Cx, play: &Play) -> Flow {
    let leaders = foremost(cx.pos(), |player| cx[player].score());
    let Some(leader) = cx.draw_lot(play.player, "Draw one of the leaders", &leaders)? else {
        return Ok(());
    };
    let own = |pos: Position| pos.planets_of(leader).collect();
    let Some(planet) = cx.choose(leader, play.card, "Which planet do you give up?", own)? else {
        return Ok(());
    };
    planets::kill_garrison(cx, play.card, planet, i32::MAX);
    let heir = cx.choose(leader, play.card, msg!("Who may take {}?", planet), |pos| {
        let mut last = foremost(pos, |player| -pos[player].score());
        last.retain(|&player| player != leader);
        last
    })?;
    if let Some(heir) = heir
        && cx.confirm(heir, play.card, msg!("Take {} with 3 free ground forces?", planet))?
    {
        planets::take(cx, play.card, heir, planet, Gained::ByCard);
        pieces::place(cx, play.card, heir, (3, GROUND_FORCE), planet);
    }
    Ok(())
}

/// The player's planets outside the home systems that have no ground force turn neutral.
pub fn abandon_unguarded(cx: &mut Cx, play: &Play) -> Flow {
    let pos = cx.pos();
    let unguarded = |&it: &PlanetId| {
        !board::has_garrison(pos, it, GROUND_FORCE) && !board::is_home_planet(pos, it)
    };
    for planet in pos.planets_of(play.player).filter(unguarded).collect::<Vec<_>>() {
        planets::turn_neutral(cx, play.card, planet);
    }
    Ok(())
}

fn about_invasions() -> Vec<Card> {
    vec![
        law(
            415,
            "Colonization Licensing",
            ForOrAgainst,
            "For: landing on a neutral planet costs as many resources as it has. Against: \
             everyone exhausts 1 planet for each 3 held outside their home system.",
        )
        .modify::<LandingFee>(While::InEffect, |pos, _, it, fee| {
            if pos.owner(it.planet).is_none() {
                *fee += planet_values(pos, it.planet).resources;
            }
        })
        .ability(each_if_rejected().does(|cx, play| {
            planets::exhaust_some(
                cx,
                play.card,
                play.player,
                count(board::colonies(cx.pos(), play.player)) / 3,
            )
        }))
        .needing(Level::Empires),
        law(
            416,
            "Imperial Peace",
            ForOrAgainst,
            "For: Mecatol Rex cannot be invaded. Against: this round, no planet but Mecatol Rex \
             can be invaded.",
        )
        .forbid::<Invade>(While::InEffect, "Mecatol Rex cannot be invaded", |pos, _, it| {
            planets::mecatol_rex(pos) == Some(it.planet)
        })
        .ability(this_round_if_rejected())
        .forbid::<Invade>(
            While::Against,
            "Only Mecatol Rex can be invaded this round",
            |pos, _, it| planets::mecatol_rex(pos) != Some(it.planet),
        ),
        official_sanction(),
        law(
            418,
            "Planetary Conscription",
            ForOrAgainst,
            "For: whoever takes a neutral planet by landing places 1 free ground force there. \
             Against: no landings on neutral planets for the rest of the round.",
        )
        .ability(
            Ability::must(While::InEffect, window::PLANET_GAINED)
                .when_mine()
                .when(targets::settled_a_neutral)
                .does(|cx, play| {
                    pieces::place(
                        cx,
                        play.card,
                        play.player,
                        (1, GROUND_FORCE),
                        cx.need(slot::PLANET)?,
                    );
                    Ok(())
                }),
        )
        .ability(this_round_if_rejected())
        .forbid::<Invade>(
            While::Against,
            "Nobody may land on a neutral planet this round",
            |pos, _, it| pos.owner(it.planet).is_none(),
        ),
    ]
}

pub fn official_sanction() -> Card {
    agenda(
        417,
        "Official Sanction",
        Player,
        "The elected player cannot invade any planet, neutral or enemy, for the rest of the round.",
    )
    .ability(if_carried().does(effects::for_the_round))
    .forbid::<Invade>(While::Owned, "You are under sanction", |_, _, _| true)
    .needing(Level::Turns)
}

fn about_wormholes() -> Vec<Card> {
    vec![
        law(
            419,
            "Closing the Wormholes",
            ForOrAgainst,
            "For: nobody may travel through wormholes. Against: each fleet in a system with a \
             wormhole loses 1 ship other than a fighter.",
        )
        .forbid::<Jump>(While::InEffect, "The wormholes are closed", |_, _, _| true)
        .ability(each_if_rejected().does(|cx, play| {
            for hex in
                cx.hexes().filter(|&hex| board::has_wormhole(cx.pos(), hex)).collect::<Vec<_>>()
            {
                give_up(cx, play, 1, |pos, unit| {
                    unit.system == hex && board::class(pos, unit) == UnitClass::Ship
                })?;
            }
            Ok(())
        })),
        law(
            420,
            "Wormhole Reconstruction",
            ForOrAgainst,
            "For: every wormhole leads to every other, whatever its letter. Against: nothing \
             happens.",
        )
        .modify::<AllWormholesJoined>(While::InEffect, |_, _, _, joined| *joined = true),
    ]
}
