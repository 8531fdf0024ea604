//! Political cards that make attacks dearer, or invite them.

use crate::common::combat::cannons::Fire;
use crate::common::movement::Enter;
use crate::common::prelude::*;
use crate::common::tactical_action::Activate;
use crate::common::targets;
use crate::common::voting::Vote::{ForOrAgainst, Player};
use crate::common::{counters, hand, scoring};
use crate::ti3::base::political_cards::{
    change_score, each_if_rejected, if_rejected, law, this_round_if_rejected,
};
use crate::ti3::trade;

const NEUTRALITY_FEE: i32 = 3;

pub fn cards() -> Vec<Card> {
    vec![
        law(
            510,
            "Enemy of the Throne",
            Player,
            "The next attacker to win a space battle against the elected player gains 2 trade \
             goods, 1 command counter and 1 action card. This is then discarded.",
        )
        .with(RemindsAt("battle"))
        .ability(
            Ability::must(While::Owned, window::AFTER_COMBAT)
                .when(|pos, play| {
                    pos.get(slot::PLANET).is_none()
                        && pos.is(slot::DEFENDER, play.player)
                        && pos.get(slot::WINNER) == pos.get(slot::ATTACKER)
                })
                .does(|cx, play| {
                    let hunter = cx.need(slot::ATTACKER)?;
                    goods::gain(cx, play.card, hunter, 2);
                    counters::gain(cx, play.card, hunter, 1)?;
                    hand::draw(cx, play.card, hunter, 1)?;
                    effects::discard_self(cx, play)
                }),
        ),
        law(
            511,
            "Minister of Peace",
            Player,
            "The elected player may discard this to keep another player's ships from moving into \
             a system with a third player's fleet. The activation stands.",
        )
        .ruling("It is offered as the system is activated, before the ships are named.")
        .ability(
            Ability::may(While::Owned, window::ACTIVATED)
                .when_theirs()
                .when(|pos, play| fleet_faced(pos).is_some_and(|owner| owner != play.player))
                .does(|cx, play| {
                    // Discarding a card clears its notes, so that comes first.
                    effects::discard_self(cx, play)?;
                    let note = Effect::note(play.card, cx.need(slot::SUBJECT)?, Until::ActionEnds);
                    let system = cx.need(slot::SYSTEM)?;
                    cx.effects.push(note.on(system));
                    Ok(())
                }),
        )
        .forbid::<Enter>(
            While::Always,
            "The Minister of Peace has called off the move",
            |pos, by, it| {
                by.card()
                    .and_then(|card| pos.note(card, it.player))
                    .is_some_and(|note| note.names(it.system))
            },
        ),
        law(
            512,
            "Neutrality Pact",
            ForOrAgainst,
            "For: activating a system that has enemy units and no planet costs 3 influence. \
             Against: everyone places a counter from their reinforcements in a system with their \
             space dock that they have not activated.",
        )
        .forbid::<Activate>(While::InEffect, "You cannot pay 3 influence", |pos, _, it| {
            is_neutral_zone(pos, it.player, it.system)
                && payment::available(pos, it.player, Currency::Influence) < NEUTRALITY_FEE
        })
        .ability(
            Ability::must(While::InEffect, window::ACTIVATED)
                .when_mine()
                .when(|pos, play| is_neutral_zone(pos, play.player, targets::active_system(pos)))
                .does(|cx, play| {
                    payment::pay(cx, play.card, play.player, Currency::Influence, NEUTRALITY_FEE)
                }),
        )
        .ability(
            each_if_rejected()
                .choosing("in which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        board::has_dock(pos, play.player, hex) && !pos.has_counter(play.player, hex)
                    })
                })
                .does(|cx, play| counters::place(cx, play.card, play.player, play.target()?)),
        ),
        law(
            513,
            "Non-Aggression Pact",
            ForOrAgainst,
            "For: the first player to activate a system with enemy ships loses 1 victory point, \
             and this is then discarded. Against: the next public objective is revealed.",
        )
        .ability(
            Ability::must(While::InEffect, window::ACTIVATED)
                .when_mine()
                .when(|pos, _| fleet_faced(pos).is_some())
                .does(|cx, play| {
                    change_score(cx, play, -1)?;
                    effects::discard_self(cx, play)
                }),
        )
        .ability(
            if_rejected().needing(Level::Turns).does(|cx, play| scoring::reveal(cx, play.player)),
        ),
        law(
            514,
            "Redefining War Crimes",
            ForOrAgainst,
            "For: firing PDS at a fleet ends any trade agreement with its owner. Against: for the \
             rest of the round PDS fire only at invading ground forces.",
        )
        .ability(Ability::must(While::InEffect, window::CANNONS_FIRE).when_mine().does(
            |cx, play| {
                trade::end(cx, play.card, play.player, cx.need(slot::VICTIM)?);
                Ok(())
            },
        ))
        .ability(this_round_if_rejected())
        .forbid::<Fire>(
            While::Against,
            "PDS fire only at invaders this round",
            |_, _, _| true,
        ),
    ]
}

/// The enemy who has ships in the system that has just been activated.
fn fleet_faced(pos: Position) -> Option<PlayerId> {
    board::enemy_fleet(pos, pos.get(slot::SUBJECT)?, pos.get(slot::SYSTEM)?)
}

fn is_neutral_zone(pos: Position, player: PlayerId, hex: Hex) -> bool {
    pos.planets_in(hex).next().is_none() && board::has_enemy_units(pos, player, hex)
}
