//! The councilors who bear on the bargaining.

use custodian_engine::CHOOSE;

use super::bargaining::{self, GIFTS, NOTE_GIVEN, pairs};
use super::bodyguards::pays;
use super::councilors::{active_player, councilor};
use super::notes;
use super::representative::{on, remember};
use super::session::{self, DECIDED};
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::voting;
use crate::ti3::base::races::{HACAN, NAALU, XXCHA};
use crate::ti3::empire::races::YIN;

pub fn cards() -> Vec<Card> {
    vec![
        councilor(
            777,
            HACAN,
            "Garrus",
            4,
            "Once a round, if you are given trade goods during the bargaining, gain 1 more.",
        )
        .ability(on(bargaining::BEGINS).does(|cx, play| {
            remember(cx, play.card, vec![cx[play.player].goods.into()]);
            Ok(())
        }))
        .ability(
            on(bargaining::ENDS)
                .when(|pos, play| {
                    play.get().is_some_and(|before: i32| pos[play.player].goods > before)
                })
                .when(|pos, play| pos.note(play.card, play.player).is_none())
                .does(|cx, play| {
                    cx.effects
                        .push(Effect::note(play.card, play.player, Until::RoundEnds).on(true));
                    goods::gain(cx, play.card, play.player, 1);
                    Ok(())
                }),
        ),
        councilor(
            778,
            HACAN,
            "Huldran",
            2,
            "Each other player who has received no promissory note in this council pays you 1 \
             trade good, or must abstain.",
        )
        .ability(on(bargaining::ENDS).does(|cx, play| {
            for other in cx.clockwise_after(play.player) {
                let exempt = pairs(cx.pos(), GIFTS).iter().any(|&[_, holder]| holder == other);
                if !exempt
                    && voting::may_vote(cx.pos(), other)
                    && !pays(cx, play, other, 1, "to keep your vote")?
                {
                    session::bar(cx, play.card, other);
                }
            }
            Ok(())
        })),
        councilor(
            779,
            NAALU,
            "S'sruuk H'eyra",
            2,
            "If you vote as the active player does, that player gives you a promissory note, \
             unless they have given you one in this council.",
        )
        .ability(on(DECIDED).does(|cx, play| {
            let (pos, choice) = (cx.pos(), voting::choice_of(cx.pos(), play.player));
            let owes = |&active: &PlayerId| {
                active != play.player
                    && !choice.is_empty()
                    && voting::choice_of(pos, active) == choice
                    && !pairs(pos, GIFTS).contains(&[active, play.player])
                    && notes::has_any_left(pos, active)
            };
            if let Some(active) = active_player(pos).filter(owes) {
                let note = notes::pick(cx, active, play.player)?;
                bargaining::give(cx, note, active, play.player);
            }
            Ok(())
        })),
        councilor(
            780,
            XXCHA,
            "Ggrucoto Rinn",
            3,
            "You cast the votes of a player who accepts trade goods from you in the bargaining. \
             That player can take no promissory note.",
        )
        .ruling("You make your offers before any note is offered, one to each player.")
        .ability(on(bargaining::BEGINS).does(bribe)),
        councilor(
            781,
            YIN,
            "Rhal Darish",
            3,
            "Gain 3 trade goods when you give a promissory note in this council.",
        )
        .ability(on(NOTE_GIVEN).when_mine().does(|cx, play| {
            goods::gain(cx, play.card, play.player, 3);
            Ok(())
        })),
    ]
}

fn bribe(cx: &mut Cx, play: &Play) -> Flow {
    let (player, mut asked) = (play.player, Vec::new());
    loop {
        let answer = cx.ask(|pos| {
            let open =
                |it| pos[player].goods > 0 && !asked.contains(&it) && bargaining::is_free(pos, it);
            let prompt = Prompt::pick(
                player,
                CHOOSE,
                play.card,
                "Offer trade goods for the right to cast whose votes?",
            );
            prompt.among(targets::opponent_who(pos, play, open)).or_pass()
        })?;
        let Some(voter) = answer.first() else { return Ok(()) };
        asked.push(voter);
        let price =
            cx.choose_number(player, play.card, "How many do you offer?", (1, cx[player].goods))?;
        let text = msg!("Take {} trade good{s}, and let {} cast your votes?", price, player);
        if cx.confirm(voter, play.card, text)? {
            goods::take(cx, play.card, voter, player, price);
            bargaining::take_over_votes(cx, play, voter);
        }
    }
}
