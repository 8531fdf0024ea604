//! The laws that change movement or combat.

use custodian_engine::{Trait, Wormhole};

use super::dice;
use super::technologies::SPACIAL_CONDUIT_CYLINDER;
use crate::common::board::Values;
use crate::common::combat::bombardment::Bombard;
use crate::common::combat::{Bonus, Salvo, Side};
use crate::common::movement::Crosses;
use crate::common::paths::{AllWormholesJoined, Jump};
use crate::common::production;
use crate::ti4::council::agendas::*;
use crate::ti4::economy::research::Ignored;
use crate::ti4::prelude::*;
use crate::ti4::{adjacency, technology};

pub fn cards() -> Vec<Card> {
    [of_movement, of_arms, of_office].into_iter().flat_map(|cards| cards()).collect()
}

fn of_movement() -> Vec<Card> {
    vec![
        law(
            1552,
            "Enforced Travel Ban",
            Vote::ForOrAgainst,
            "For: alpha and beta wormholes join no systems for movement. Against: every PDS in or \
             adjacent to a system with a wormhole is destroyed.",
        )
        .forbid::<Jump>(While::InEffect, "Alpha and beta wormholes are closed", |pos, _, it| {
            let ends = [it.from, it.to];
            let is_conduit = pos.effects_of(SPACIAL_CONDUIT_CYLINDER, Face::Front).any(|conduit| {
                ends.iter().any(|&end| conduit.names(end))
                    && ends.iter().all(|&end| board::has_units(pos, it.player, end))
            });
            !is_conduit && !ends.iter().all(|&end| pos.wormholes(end).contains(&Wormhole::Delta))
        })
        .ability(each_if_rejected().does(|cx, play| {
            let pos = cx.pos();
            let is_near = |unit: &&Unit| {
                adjacency::in_or_beside(pos, play.player, unit.system)
                    .into_iter()
                    .any(|it| board::has_wormhole(pos, it))
            };
            let lost = pieces::ids(board::owned(pos, play.player, PDS).filter(is_near));
            pieces::destroy(cx, play.card, &lost);
            Ok(())
        })),
        law(
            1553,
            "Shared Research",
            Vote::ForOrAgainst,
            "For: units may move through nebulae. Against: each player puts a command token from \
             the reinforcements in their home system, if they can.",
        )
        .modify::<Crosses>(While::InEffect, |_, _, it, may| *may |= it.anomaly == Anomaly::Nebula)
        .ability(each_if_rejected().does(|cx, play| match cx[play.player].home {
            Some(home) if counters::in_reinforcements(cx.pos(), play.player) > 0 => {
                counters::place(cx, play.card, play.player, home)
            }
            _ => Ok(()),
        })),
        law(
            1554,
            "Wormhole Reconstruction",
            Vote::ForOrAgainst,
            "For: every system with an alpha or beta wormhole adjoins every other. Against: each \
             player puts a command token from the reinforcements in each system with a wormhole \
             and ships of theirs.",
        )
        .modify::<AllWormholesJoined>(While::InEffect, |_, _, _, joined| *joined = true)
        .ability(each_if_rejected().does(|cx, play| {
            let pos = cx.pos();
            let held = pos.hexes().filter(|&hex| {
                board::has_wormhole(pos, hex) && board::has_fleet(pos, play.player, hex)
            });
            held.collect::<Vec<_>>()
                .into_iter()
                .try_for_each(|hex| counters::place(cx, play.card, play.player, hex))
        })),
    ]
}

fn of_arms() -> Vec<Card> {
    vec![
        law(
            1555,
            "Conventions of War",
            Vote::ForOrAgainst,
            "For: units on cultural planets cannot be bombarded. Against: each player who voted \
             against discards all their action cards.",
        )
        .forbid::<Bombard>(While::InEffect, "It is a cultural planet", |pos, _, it| {
            pos.rules.planet(it.planet).nature == Some(Trait::Cultural)
        })
        .ability(each_if_rejected().when(voted_against).does(discard_hand)),
        law(
            1556,
            "Publicize Weapon Schematics",
            Vote::ForOrAgainst,
            "For: once any player has a war sun technology, those need no prerequisites. No war \
             sun can sustain damage. Against: each player with a war sun technology discards all \
             their action cards.",
        )
        .modify::<Values>(While::InEffect, |_, _, it, values| {
            values.sustains_damage &= it.kind != WAR_SUN
        })
        .modify::<Ignored>(While::InEffect, |pos, _, it, ignored| {
            const ALL: i32 = 4;
            let is_known = || {
                pos.play_order()
                    .into_iter()
                    .any(|player| technology::has_upgrade(pos, player, WAR_SUN))
            };
            if technology::upgraded(pos, it.technology) == Some(WAR_SUN) && is_known() {
                *ignored += ALL;
            }
        })
        .ability(
            each_if_rejected()
                .when(|pos, play| technology::has_upgrade(pos, play.player, WAR_SUN))
                .does(discard_hand),
        ),
    ]
}

fn of_office() -> Vec<Card> {
    vec![
        law(
            1557,
            "Prophecy of Ixth",
            Vote::Player,
            "The elected player's fighters add 1 to their combat rolls. It is discarded when that \
             player uses Production and produces fewer than 2 fighters.",
        )
        .modify::<Side>(While::Owned, |_, by, _, it| {
            it.add(by, Bonus::of(1).to(&[FIGHTER]).in_rounds())
        })
        .ability(
            Ability::must(While::Owned, window::PRODUCED)
                .when_mine()
                .when(|pos, _| {
                    let fighters =
                        pos.get_all(slot::UNITS).into_iter().filter(|&kind| kind == FIGHTER);
                    !production::is_by_card(pos) && count(fighters) < 2
                })
                .does(effects::discard_self),
        ),
        law(
            1558,
            "Shard of the Throne",
            Vote::Player,
            "The elected player takes this card and gains 1 point. Whoever wins a combat against \
             its holder takes the card and the point.",
        )
        .ability(if_carried().needing(Level::Turns).does(|cx, play| change_score(cx, play, 1)))
        .ability(
            Ability::must(While::Owned, window::AFTER_COMBAT)
                .when(targets::is_fighting)
                .when(|pos, play| pos.get(slot::WINNER).is_some_and(|winner| winner != play.player))
                .does(|cx, play| usurp(cx, play, cx.need(slot::WINNER)?)),
        )
        .ability(
            Ability::may(While::Always, window::ANY_TIME)
                .needing(Level::Turns)
                .when(|pos, _| !pos.tracks(Level::Board))
                .choosing("against whom did you win a combat?", |pos, play| {
                    let holders = pos.effects_of(play.card, Face::Front).filter_map(|it| it.owner);
                    items(holders.filter(|&holder| holder != play.player))
                })
                .does(|cx, play| {
                    usurp(cx, &Play { player: play.target()?, ..play.clone() }, play.player)
                }),
        )
        .ruling("Without the board, the winner claims it on their turn."),
        law(
            1559,
            "The Crown of Thalnos",
            Vote::Player,
            "In each round of combat, the elected player may reroll any dice. Each unit whose \
             reroll scores no hit is destroyed.",
        )
        .ruling(
            "Only misses are rerolled. Those of one type of unit are put down to as few units as \
             could have rolled them.",
        )
        .ability(
            Ability::may(While::Owned, window::DICE_ROLLED)
                .when_mine()
                .when(|pos, play| Salvo::of(&pos, play.player).any(|it| dice::misses(&it) > 0))
                .does(gamble),
        ),
    ]
}

fn gamble(cx: &mut Cx, play: &Play) -> Flow {
    let (side, mut salvos) = (Side::of(cx.pos(), play.player), Salvo::all(cx));
    let missed =
        Salvo::of(cx, play.player).map(|it| Candidate::new(it.kind).up_to(dice::misses(&it)));
    let text = "How many misses of each type of unit do you reroll?";
    let prompt =
        Prompt::allocate(play.player, custodian_engine::CHOOSE, play.card, text).offering(missed);
    let answer = cx.ask(|_| prompt.clone())?;
    let mut lost = Vec::new();
    for salvo in salvos.iter_mut().filter(|it| it.player == play.player) {
        let mut units = side.units(cx.pos());
        units.retain(|unit| unit.kind == salvo.kind);
        units.arrange_by(|unit| !unit.damaged);
        let (each, mut left) =
            ((salvo.dice / count(&units).max(1)).max(1), answer.amount(salvo.kind));
        // Units with one die roll together. Others roll one by one, as each needs a hit of its own.
        while left > 0 {
            let (rolled, rollers) = if each == 1 { (left, left) } else { (left.min(each), 1) };
            let mut again = [Salvo::new(play.player, salvo.kind, salvo.needs, rolled)];
            dice::cast(cx, side, play.card.into(), msg!("Reroll"), &mut again)?;
            (salvo.hits, salvo.tens) = (salvo.hits + again[0].hits, salvo.tens + again[0].tens);
            let spared = units.iter().filter(|unit| !lost.contains(&unit.id));
            lost.extend(pieces::first(rollers - again[0].hits, spared));
            left -= rolled;
        }
    }
    dice::lay_out(cx, salvos);
    pieces::destroy(cx, play.card, &lost);
    Ok(())
}
