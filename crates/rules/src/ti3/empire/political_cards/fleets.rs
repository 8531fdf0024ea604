//! Political cards about what ships cost, and how many a fleet may have.

use crate::common::board::Values;
use crate::common::limits::{ENFORCE, FleetLimit};
use crate::common::prelude::*;
use crate::common::production::Buy;
use crate::common::voting::Vote::ForOrAgainst;
use crate::common::{counters, status_phase};
use crate::ti3::base::political_cards::{
    agenda, each_if_carried, each_if_rejected, give_up, law, this_round_if_rejected,
};

const FLEET_RESTRICTIONS: CardId = CardId(491);
const MOST_OF_A_TYPE: i32 = 2;

pub fn cards() -> Vec<Card> {
    vec![
        law(
            490,
            "Fighter Tax",
            ForOrAgainst,
            "For: each fighter costs 1 resource. Against: everyone destroys 3 of their fighters.",
        )
        .modify::<Values>(While::InEffect, |_, _, unit, values| {
            if unit.kind == FIGHTER {
                values.batch = 1;
            }
        })
        .with(RemindsAt("produce"))
        .ability(
            each_if_rejected()
                .does(|cx, play| give_up(cx, play, 3, |_, unit| unit.kind == FIGHTER)),
        ),
        law(
            FLEET_RESTRICTIONS.0,
            "Fleet Restrictions",
            ForOrAgainst,
            "For: nobody may have more than 2 ships of one type in a system, fighters included. \
             Against: for each system where a player has more, that player pays 1 trade good or \
             loses the excess.",
        )
        .ruling(
            "Ships over the limit are removed at once, also when they have just moved or been \
             built.",
        )
        .forbid::<Buy>(While::InEffect, "You have 2 of them there already", |pos, _, it| {
            count(board::fleet(pos, it.player, it.system).filter(|ship| ship.kind == it.kind))
                >= MOST_OF_A_TYPE
        })
        .with(RemindsAt("move"))
        .ability(each_if_rejected().does(pay_or_disband)),
        agenda(
            492,
            "Interstellar Arms Dealers",
            ForOrAgainst,
            "For: everyone may pay 3 resources to place a destroyer and a dreadnought in a system \
             with their space dock. Against: ships other than fighters cost 1 more for the rest \
             of the round.",
        )
        .ruling("The dock must not be blockaded.")
        .ability(
            each_if_carried().does(|cx, play| commission(cx, play, &[DESTROYER, DREADNOUGHT], 3)),
        )
        .ability(this_round_if_rejected())
        .modify::<Values>(While::Against, |pos, _, unit, values| {
            values.cost += i32::from(pos.rules.unit(unit.kind).class == UnitClass::Ship)
        }),
        law(
            493,
            "War Funding",
            ForOrAgainst,
            "For: the fleet supply is no limit in the action phase; ships over it are removed as \
             the status phase begins. Against: everyone loses 1 counter from the fleet supply.",
        )
        .modify::<FleetLimit>(While::InEffect, |pos, _, _, limit| {
            *limit = limit.filter(|_| pos.phase != Phase::Action)
        })
        .ability(
            Ability::must(While::InEffect, status_phase::BEGINS)
                .when(|pos, play| play.player == pos.speaker)
                .does(|cx, _| {
                    cx.call(ENFORCE.call());
                    Ok(())
                }),
        )
        .ability(each_if_rejected().does(|cx, play| {
            counters::lose(cx, play.card, play.player, Pool::Fleet, 1);
            Ok(())
        })),
        agenda(
            494,
            "Warship Commission",
            ForOrAgainst,
            "For: everyone may place a free dreadnought in a system with their space dock. \
             Against: cruisers, dreadnoughts and war suns cost 2 more for the rest of the round.",
        )
        .ruling("The dock must not be blockaded.")
        .ability(each_if_carried().does(|cx, play| commission(cx, play, &[DREADNOUGHT], 0)))
        .ability(this_round_if_rejected())
        .modify::<Values>(While::Against, |_, _, unit, values| {
            values.cost += 2 * i32::from(matches!(unit.kind, CRUISER | DREADNOUGHT | WAR_SUN))
        }),
    ]
}

pub fn install(rules: &mut Builder) {
    rules.insert_after(
        ENFORCE,
        "enforce",
        Step::unseen("restrict", restrict).needing(Level::Board),
    );
}

/// Lets a player place one each of some ships at a dock, for a price in resources.
fn commission(cx: &mut Cx, play: &Play, kinds: &[UnitType], price: i32) -> Flow {
    let (pos, player) = (cx.pos(), play.player);
    let kinds: Vec<_> =
        kinds.iter().filter(|&&it| pieces::spare(pos, player, it) > 0).map(|&it| (it, 1)).collect();
    if kinds.is_empty() || payment::available(pos, player, Currency::Resources) < price {
        return Ok(());
    }
    let mut text = msg!("Where do you place {}?", Arg::Units(kinds.clone()));
    if price > 0 {
        text = msg!("{} It costs {}", text, Currency::Resources.amount(price));
    }
    let prompt = Prompt::pick(player, custodian_engine::CHOOSE, play.card, text);
    let answer = cx.ask(|pos| {
        let is_open = |&hex: &Hex| {
            board::has_dock(pos, player, hex) && board::enemy_fleet(pos, player, hex).is_none()
        };
        let prompt = prompt.clone().among(pos.hexes().filter(is_open)).or_pass();
        match pos.hexes().find(is_open) {
            Some(hex) => prompt.suggesting(Answer::one(hex)),
            None => prompt,
        }
    })?;
    let Some(hex) = answer.first::<Hex>() else { return Ok(()) };
    payment::pay(cx, play.card, player, Currency::Resources, price)?;
    for (kind, amount) in kinds {
        pieces::place(cx, play.card, player, (amount, kind), hex);
    }
    Ok(())
}

/// The types of which a player has too many ships in a system, and by how many.
fn excess(pos: Position, player: PlayerId, hex: Hex) -> Vec<(UnitType, i32)> {
    let ships = |kind| count(board::fleet(pos, player, hex).filter(|ship| ship.kind == kind));
    let over = pos.rules.units().map(|unit| (unit.id, ships(unit.id) - MOST_OF_A_TYPE));
    over.filter(|&(_, excess)| excess > 0).collect()
}

fn disband(cx: &mut Cx, play: &Play, hex: Hex) -> Flow {
    excess(cx.pos(), play.player, hex).into_iter().try_for_each(|(kind, excess)| {
        give_up(cx, play, excess, |_, unit| {
            unit.in_space() && (unit.system, unit.kind) == (hex, kind)
        })
    })
}

/// A lost carrier may strand fighters, so the other limits are then enforced afresh.
fn restrict(cx: &mut Cx) -> Flow {
    let pos = cx.pos();
    if pos.effects_of(FLEET_RESTRICTIONS, Face::Front).next().is_none() {
        return Ok(());
    }
    let in_space = pos.table.units.iter().filter(|unit| unit.in_space());
    let mut fleets: Vec<_> = in_space.map(|unit| (unit.owner, unit.system)).collect();
    fleets.dedup();
    if let Some((player, hex)) =
        fleets.into_iter().find(|&(player, hex)| !excess(pos, player, hex).is_empty())
    {
        disband(cx, &Play { player, card: FLEET_RESTRICTIONS, targets: Vec::new() }, hex)?;
        cx.jump("enforce");
    }
    Ok(())
}

fn pay_or_disband(cx: &mut Cx, play: &Play) -> Flow {
    for hex in cx.hexes().collect::<Vec<_>>() {
        let excess = excess(cx.pos(), play.player, hex);
        if excess.is_empty() {
            continue;
        }
        let text = msg!("Pay 1 trade good to keep {} in {}?", Arg::Units(excess), hex);
        if cx[play.player].goods > 0 && cx.confirm(play.player, play.card, text)? {
            goods::lose(cx, play.card, play.player, 1);
        } else {
            disband(cx, play, hex)?;
        }
    }
    Ok(())
}
