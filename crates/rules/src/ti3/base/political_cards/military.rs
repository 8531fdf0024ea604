//! Political cards about fleets and war.

use super::{
    agenda, each_if_carried, each_if_rejected, exhaust_all, give_up, if_carried, law, voted_against,
};
use crate::common::combat::invasion::Bombard;
use crate::common::combat::retreat::Retreat;
use crate::common::combat::{Bonus, Side};
use crate::common::counters::{self, PoolCap};
use crate::common::landing::Invade;
use crate::common::prelude::*;
use crate::common::tactical_action::Activate;
use crate::common::targets;
use crate::common::voting::Vote::{ForOrAgainst, Player};
use crate::common::{hand, planets};

const REGULATED_FLEET: i32 = 5;

pub fn cards() -> Vec<Card> {
    vec![
        agenda(
            460,
            "Arms Reduction",
            ForOrAgainst,
            "For: everyone cuts down to 2 dreadnoughts and 4 cruisers. Against: every planet with \
             a red specialty is exhausted.",
        )
        .ability(each_if_carried().does(|cx, play| {
            [(2, DREADNOUGHT), (4, CRUISER)].into_iter().try_for_each(|(kept, kind)| {
                let excess = count(board::owned(cx.pos(), play.player, kind)) - kept;
                give_up(cx, play, excess, |_, unit| unit.kind == kind)
            })
        }))
        .ability(each_if_rejected().does(|cx, play| {
            exhaust_all(cx, play, |pos, it| pos.rules.planet(it).specialties.contains(&Colour::Red))
        })),
        law(
            461,
            "Code of Honor",
            ForOrAgainst,
            "For: nobody may withdraw or retreat from a space battle. Against: nothing happens.",
        )
        .ruling("The Naalu ability and Skilled Retreat still work.")
        .forbid::<Retreat>(While::InEffect, "Nobody may withdraw or retreat", |_, _, _| true),
        law(
            462,
            "Conventions of War",
            ForOrAgainst,
            "For: planets with a space dock cannot be bombarded. Against: each player who voted \
             against removes one of their space docks outside their home system.",
        )
        .forbid::<Bombard>(While::InEffect, "It has a space dock", |pos, _, it| {
            board::has_garrison(pos, it.planet, SPACE_DOCK)
        })
        .ability(each_if_rejected().when(voted_against).does(|cx, play| {
            give_up(cx, play, 1, |pos, unit| {
                unit.kind == SPACE_DOCK && pos[unit.owner].home != Some(unit.system)
            })
        })),
        law(
            463,
            "Fleet Regulations",
            ForOrAgainst,
            "For: no fleet supply may hold more than 5 counters; any excess is lost at once. \
             Against: everyone adds 1 counter to the fleet supply.",
        )
        .modify::<PoolCap>(While::InEffect, |_, _, it, cap| {
            if it.pool == Pool::Fleet {
                *cap = REGULATED_FLEET;
            }
        })
        .ability(each_if_carried().does(|cx, play| {
            counters::lose(
                cx,
                play.card,
                play.player,
                Pool::Fleet,
                cx[play.player].pools[Pool::Fleet] - REGULATED_FLEET,
            );
            Ok(())
        }))
        .ability(each_if_rejected().does(|cx, play| {
            counters::gain_in(cx, play.card, play.player, Pool::Fleet, 1);
            Ok(())
        })),
        agenda(
            464,
            "Public Execution",
            Player,
            "The elected player discards all action cards, exhausts all planets, and gets -1 on \
             combat rolls for the rest of the round.",
        )
        .ability(if_carried().does(|cx, play| {
            hand::discard_all(cx, play.card, play.player);
            exhaust_all(cx, play, |_, _| true)?;
            effects::for_the_round(cx, play)
        }))
        .modify::<Side>(While::Owned, |_, by, _, it| it.add(by, Bonus::of(-1))),
        short_term_truce(),
        law(
            466,
            "Unconventional Weapons",
            ForOrAgainst,
            "For: dreadnoughts and war suns get -2 on combat rolls. Against: everyone exhausts 1 \
             planet for each of their dreadnoughts and war suns.",
        )
        .modify::<Side>(While::InEffect, |_, by, _, it| {
            it.add(by, Bonus::of(-2).to(&[DREADNOUGHT, WAR_SUN]))
        })
        .ability(each_if_rejected().does(|cx, play| {
            let ships = count(
                cx.units.of(play.player).filter(|unit| matches!(unit.kind, DREADNOUGHT | WAR_SUN)),
            );
            planets::exhaust_some(cx, play.card, play.player, ships)
        })),
    ]
}

/// A note lies on it until the round of the vote has ended.
fn short_term_truce() -> Card {
    const ID: CardId = CardId(465);
    const PRICE: i32 = 10;
    fn has_begun(pos: Position) -> bool {
        pos.effects_of(ID, Face::Note).next().is_none()
    }
    let summary = "For: next round nobody may activate a system with enemy ships or invade an \
                   enemy planet. Anyone may pay 10 influence to discard this. Against: each \
                   player who voted against exhausts a planet, chosen by the player on the left.";
    law(ID.0, "Short Term Truce", ForOrAgainst, summary)
        .ruling("The payment is offered on your turn. The law is discarded when its round ends.")
        .ability(if_carried().needing(Level::Turns).does(|cx, play| {
            cx.effects.push(Effect::note(ID, play.player, Until::RoundEnds));
            Ok(())
        }))
        .forbid::<Activate>(While::InEffect, "There is a truce", |pos, _, it| {
            has_begun(pos) && board::enemy_fleet(pos, it.player, it.system).is_some()
        })
        .forbid::<Invade>(While::InEffect, "There is a truce", |pos, _, it| {
            has_begun(pos) && pos.owner(it.planet).is_some()
        })
        .ability(
            Ability::may(While::InEffect, window::ANY_TIME)
                .needing(Level::Empires)
                .when(|pos, play| {
                    payment::available(pos, play.player, Currency::Influence) >= PRICE
                })
                .does(|cx, play| {
                    payment::pay(cx, ID, play.player, Currency::Influence, PRICE)?;
                    effects::discard_self(cx, play)
                }),
        )
        .ability(
            Ability::must(While::InEffect, window::ROUND_ENDS)
                .needing(Level::Turns)
                .when(|pos, play| has_begun(pos) && play.player == pos.speaker)
                .does(effects::discard_self),
        )
        .ability(each_if_rejected().when(voted_against).does(|cx, play| {
            let (chooser, text) = (
                targets::on_the_left(cx.pos(), play.player),
                msg!("Exhaust a planet of {}", play.player),
            );
            let planet =
                cx.choose(chooser, ID, text, |pos| pos.ready_planets(play.player).collect())?;
            planets::exhaust(cx, ID, planet.into_iter().collect());
            Ok(())
        }))
}
