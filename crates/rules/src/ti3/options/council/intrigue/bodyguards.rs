//! The bodyguards who are not spies.

use custodian_engine::{CHOOSE, CONFIRM};

use super::notes::is_friendly_or_empty;
use super::representative::Role::{Bodyguard, Councilor};
use super::representative::{self, Bonus, card, on, remember};
use super::session::{self, Attend, DECIDED};
use super::targeting::{self, ASSASSINATION, CULPRIT, Die, SPY_TARGETS, TARGETED, kill};
use crate::common::hand;
use crate::common::prelude::*;
use crate::common::voting::{self, Cast, Weight};
use crate::ti3::base::races::{JOL_NAR, L1Z1X, LETNEV, MENTAK, NAALU, NORR, XXCHA};
use crate::ti3::empire::races::MUAAT;
use crate::ti3::shards::races::{CREUSS, NEKRO};

fn when_targeted() -> Ability {
    on(SPY_TARGETS).when_mine()
}

pub fn cards() -> Vec<Card> {
    vec![
        card(
            757,
            CREUSS,
            "San Omairo",
            1,
            &[Bodyguard],
            "If a spy targets this one, look at the action cards of the spy's player and take one.",
        )
        .ability(
            Ability::must(While::Owned, SPY_TARGETS)
                .when_mine()
                .does(|cx, play| hand::take_chosen(cx, play, cx.need(CULPRIT)?)),
        ),
        card(758, JOL_NAR, "Yaluga Huin", 1, &[Bodyguard, Councilor], "Cannot be killed.")
            .forbid::<Die>(While::Owned, "This one cannot be killed", |_, _, _| true),
        card(
            759,
            L1Z1X,
            "44G5I-O",
            1,
            &[Bodyguard],
            "A player whose spy targets this one must abstain.",
        )
        .ability(when_targeted().does(|cx, play| {
            session::bar(cx, play.card, cx.need(CULPRIT)?);
            Ok(())
        })),
        captain_lassir(),
        card(
            761,
            MENTAK,
            "Orid Gim",
            2,
            &[Bodyguard],
            "A player whose spy targets him pays you 3 trade goods, or else the spy is killed.",
        )
        .ability(when_targeted().does(|cx, play| {
            let culprit = cx.need(CULPRIT)?;
            match pays(cx, play, culprit, 3, "to save your spy")? {
                true => Ok(()),
                false => kill(cx, play.card, culprit, Some(play.player)),
            }
        })),
        card(
            752,
            MUAAT,
            "Flaim Haash",
            1,
            &[Bodyguard],
            "A player whose spy targets him has 5 votes fewer, down to none.",
        )
        .ability(when_targeted().does(|cx, play| {
            remember(cx, play.card, items(cx.get(CULPRIT)));
            Ok(())
        }))
        .modify::<Weight>(While::InEffect, |_, by, it, votes| {
            *votes -= 5 * i32::from(by.names(it.player))
        }),
        card(
            763,
            NAALU,
            "S'srool D'amil",
            0,
            &[Bodyguard],
            "A spy that tries to assassinate this one is assassinated instead.",
        )
        .ability(
            when_targeted()
                .when(|pos, _| pos.is(ASSASSINATION, true))
                .does(|cx, play| targeting::assassinate(cx, play, cx.need(CULPRIT)?)),
        ),
        card(
            764,
            NEKRO,
            "Wendigo",
            0,
            &[Bodyguard],
            "A player who votes \"for\" pays you 1 trade good, or 1 action card at random.",
        )
        .ruling("The vote of a player who has neither still counts.")
        .ability(
            on(window::VOTE_CAST)
                .when_theirs()
                .when(|pos, _| {
                    pos.get(slot::SUBJECT).is_some_and(|it| voting::voted(pos, it, question::FOR))
                })
                .does(exact_toll),
        ),
        card(765, NORR, "Qui'rek", 2, &[Bodyguard], "A spy that targets him is killed.").ability(
            when_targeted()
                .does(|cx, play| kill(cx, play.card, cx.need(CULPRIT)?, Some(play.player))),
        ),
        card(
            766,
            XXCHA,
            "Brothers Qquiar",
            2,
            &[Bodyguard],
            "3 more votes if no spy has targeted them.",
        )
        .modify::<Bonus>(While::Owned, |pos, _, it, votes| {
            *votes += 3 * i32::from(!pos.is(TARGETED, it.player))
        }),
    ]
}

/// Asks whether a player pays the representative's player, and has that done.
pub fn pays(
    cx: &mut Cx,
    play: &Play,
    debtor: PlayerId,
    price: i32,
    purpose: &'static str,
) -> Flow<bool> {
    let answer = cx.ask(|pos| {
        let text = msg!("Pay {} {} trade good{s} {}?", play.player, price, Message::from(purpose));
        let able = require(pos[debtor].goods >= price, play.card, "You have too few trade goods");
        yes_or_no(debtor, CONFIRM, play.card, text, able)
    })?;
    if said_yes(&answer) {
        goods::take(cx, play.card, play.player, debtor, price);
    }
    Ok(said_yes(&answer))
}

fn exact_toll(cx: &mut Cx, play: &Play) -> Flow {
    const GOOD: Word = Word("a trade good");
    const CARD: Word = Word("an action card");
    let voter: PlayerId = cx.need(slot::SUBJECT)?;
    let answer = cx.ask(|pos| {
        let has_card = hand::size(pos, voter) > 0 || !pos.tracks(Level::Board);
        Prompt::pick(
            voter,
            CHOOSE,
            play.card,
            msg!("What do you pay {} for your vote?", play.player),
        )
        .or_words((pos[voter].goods > 0).then_some(GOOD))
        .or_words(has_card.then_some(CARD))
        .between(1, 1)
    })?;
    goods::take(cx, play.card, play.player, voter, answer.amount(GOOD));
    if answer.amount(CARD) > 0 { hand::take_at_random(cx, play, voter) } else { Ok(()) }
}

/// His lasting effect names its own player, which tells it from the one of the council.
fn captain_lassir() -> Card {
    let summary = "After the vote you may place a free dreadnought in a friendly or empty system. \
                   You then never vote or send a representative again.";
    card(760, LETNEV, "Captain Lassir", 2, &[Bodyguard], summary)
        .ability(on(DECIDED).when(|_, play| play.targets.is_empty()).does(|cx, play| {
            let player = play.player;
            let able = require(
                pieces::spare(cx.pos(), player, DREADNOUGHT) > 0,
                play.card,
                "You have no dreadnought left",
            );
            let text = "Take a free dreadnought, and leave the council for good?";
            let prompt = yes_or_no(player, CONFIRM, rule("TI3-C46"), text, able);
            if !said_yes(&cx.ask(|_| prompt.clone().suggesting(Answer::one(Word::NO)))?) {
                return Ok(());
            }
            cx.effects.push(play.lasting(Until::Discarded).on(player));
            representative::launch(cx, play, DREADNOUGHT, is_friendly_or_empty)
        }))
        .forbid::<Cast>(While::Owned, "You have left the council for good", |_, by, it| {
            by.names(it.player)
        })
        .forbid::<Attend>(While::Owned, "You have left the council for good", |_, by, it| {
            by.names(it.player)
        })
}
