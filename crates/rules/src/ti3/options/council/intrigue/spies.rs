//! The representatives who are spies, whatever else they are.

use custodian_engine::CONFIRM;

use super::bargaining;
use super::representative::Role::{Bodyguard, Councilor, Spy};
use super::representative::{self, Bonus, card, on, remember};
use super::session::{ACTS, DECIDED};
use super::targeting::{self, Assail, CULPRIT, Die, KILLED, STRIKES, Unnoticed, fatal_blow, kill};
use crate::common::agenda::OUTCOME;
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::voting::{self, Weight};
use crate::common::{hand, research};
use crate::ti3::base::races::{HACAN, JOL_NAR, L1Z1X, LETNEV, MENTAK, NORR, SOL, YSSARIL};
use crate::ti3::empire::races::{MUAAT, SAAR, WINNU, YIN};
use crate::ti3::shards::races::{ARBOREC, CREUSS, NEKRO};

pub fn cards() -> Vec<Card> {
    [assassins, schemers, gamblers].into_iter().flat_map(|cards| cards()).collect()
}

fn acts() -> Ability {
    Ability::part(ACTS).needing(Level::Empires)
}

fn strikes() -> Ability {
    Ability::part(STRIKES).needing(Level::Empires)
}

/// The spy targets a representative, and not to assassinate it.
fn approaches() -> Ability {
    acts().does(|cx, play| targeting::target(cx, play, false))
}

fn attacks() -> Ability {
    acts().does(|cx, play| targeting::target(cx, play, true))
}

fn assassin(card: Card) -> Card {
    card.ability(attacks()).ability(fatal_blow())
}

fn on_a_kill() -> Ability {
    on(KILLED).when_theirs().when(|pos, play| pos.is(CULPRIT, play.player))
}

fn assassins() -> Vec<Card> {
    vec![
        assassin(card(
            740,
            HACAN,
            "Alrung",
            0,
            &[Spy, Bodyguard],
            "Assassinates a representative.",
        )),
        assassin(card(
            741,
            LETNEV,
            "Darktalon Treilla",
            0,
            &[Spy],
            "Assassinates a representative, and gains the printed votes of any that she kills.",
        ))
        .ability(on_a_kill().does(|cx, play| {
            let victim = representative::sent(cx.pos(), cx.need(slot::SUBJECT)?);
            remember(cx, play.card, items(victim.map(|it| it.votes)));
            Ok(())
        }))
        .modify::<Bonus>(While::Owned, |_, by, _, votes| {
            *votes += by.targets.iter().filter_map(|it| it.get::<i32>()).sum::<i32>()
        }),
        assassin(card(
            742,
            MENTAK,
            "Cador Gim",
            0,
            &[Spy],
            "Assassinates a representative. An enemy spy that kills him dies too.",
        ))
        .ability(
            on(KILLED)
                .when_mine()
                .when(|pos, _| pos.get(CULPRIT).is_some_and(|it| representative::is(pos, it, Spy)))
                .does(|cx, play| kill(cx, play.card, cx.need(CULPRIT)?, Some(play.player))),
        ),
        assassin(card(
            743,
            MUAAT,
            "Hosh Gahloki",
            0,
            &[Spy],
            "Assassinates a representative. For a kill, draw 1 action card.",
        ))
        .ability(on_a_kill().does(|cx, play| hand::draw(cx, play.card, play.player, 1))),
        assassin(card(
            744,
            SOL,
            "Rev. Hendrickson",
            0,
            &[Spy, Bodyguard],
            "Assassinates a representative. A bodyguard that he picks does not count as targeted.",
        ))
        .with(Unnoticed),
        assassin(card(
            745,
            WINNU,
            "Menda Mendala",
            0,
            &[Spy],
            "Assassinates a representative. Enemy spies cannot kill this one.",
        ))
        .forbid::<Die>(While::Owned, "Spies cannot kill this one", |_, _, it| it.by_spy),
        card(
            746,
            YIN,
            "Imar Yissadar",
            0,
            &[Spy],
            "Assassinates a representative. If that is a bodyguard, both die.",
        )
        .ability(attacks())
        .ability(strikes().does(|cx, play| {
            let victim = play.target()?;
            if !representative::is(cx.pos(), victim, Bodyguard) {
                return targeting::assassinate(cx, play, victim);
            }
            kill(cx, play.card, victim, Some(play.player))?;
            kill(cx, play.card, play.player, None)
        })),
        assassin(card(
            747,
            YSSARIL,
            "Ne Ruk",
            0,
            &[Spy],
            "Assassinates a representative and then returns to you, so that you cannot vote.",
        ))
        .ability(acts().when(|pos, play| representative::attends(pos, play.player)).does(
            |cx, play| {
                representative::withdraw(cx, play.player);
                cx.log(play.card, msg!("{} leaves the council", play.card));
                Ok(())
            },
        )),
    ]
}

fn with_hidden_representative(pos: Position, play: &Play) -> Vec<Item> {
    targets::opponent_who(pos, play, |it| representative::is_face_down(pos, it))
}

fn remember_named(cx: &mut Cx, play: &Play) -> Flow {
    cx.log(play.card, msg!("{} names {}", play.card, play.target::<PlayerId>()?));
    remember(cx, play.card, play.targets.clone());
    Ok(())
}

fn schemers() -> Vec<Card> {
    vec![
        card(
            748,
            ARBOREC,
            "Letani Miasmiala",
            0,
            &[Spy],
            "Targets a representative. If that is a councilor, you may kill this spy to cast its \
             player's votes.",
        )
        .ability(approaches())
        .ability(
            strikes()
                .when(|pos, play| {
                    play.get().is_some_and(|it| representative::is(pos, it, Councilor))
                })
                .does(|cx, play| {
                    let victim: PlayerId = play.target()?;
                    if cx.confirm(
                        play.player,
                        play.card,
                        msg!("Kill {} to cast the votes of {}?", play.card, victim),
                    )? {
                        bargaining::take_over_votes(cx, play, victim);
                        kill(cx, play.card, play.player, None)?;
                    }
                    Ok(())
                }),
        ),
        card(
            749,
            CREUSS,
            "Soo Leirah",
            1,
            &[Spy],
            "Targets a representative, whose ability is off unless it has been resolved already.",
        )
        .ruling(
            "A bodyguard's answer to being targeted resolves first. Votes and roles are not \
             abilities.",
        )
        .ability(approaches())
        .ability(strikes().does(|cx, play| {
            let victim = play.target()?;
            let ability =
                representative::sent(cx.pos(), victim).map(|it| it.card).unwrap_or_default();
            if cx.effects_of(ability, Face::Front).all(|it| it.targets.is_empty()) {
                representative::silence(cx, victim);
                cx.log(play.card, msg!("The ability of {} is off", ability));
            }
            Ok(())
        })),
        card(
            750,
            JOL_NAR,
            "Deluin Fillac",
            3,
            &[Spy, Councilor],
            "Look at a face-down representative. You may make its player swap it for another.",
        )
        .ruling("A spy that is swapped in after its player's turn among the spies does not act.")
        .ability(acts().choosing("look at whose?", with_hidden_representative).does(peek)),
        card(
            751,
            SAAR,
            "Elder Gurno",
            0,
            &[Spy, Bodyguard],
            "Name a face-down representative. It cannot target yours.",
        )
        .ability(acts().choosing("name whose?", with_hidden_representative).does(remember_named))
        .forbid::<Assail>(While::InEffect, "It is being watched", |_, by, it| {
            by.names(it.player) && by.is(it.victim)
        }),
        // Its id is above Flaim Haash's, so that what he leaves is what is halved.
        card(
            762,
            YSSARIL,
            "So Ata",
            1,
            &[Spy],
            "Name a player. That player's votes are halved, with all bonuses.",
        )
        .ruling("What is left is rounded up.")
        .ability(acts().choosing("whose votes?", targets::opponent).does(remember_named))
        .modify::<Weight>(While::InEffect, |_, by, it, votes| {
            if by.names(it.player) {
                *votes -= *votes / 2;
            }
        }),
    ]
}

fn peek(cx: &mut Cx, play: &Play) -> Flow {
    let other: PlayerId = play.target()?;
    let seen = representative::face_down(cx.pos(), other).map(|it| it.card);
    let line = msg!("{} looks at the representative of {}", play.player, other);
    let text = match seen {
        Some(card) => {
            cx.log(play.card, line);
            cx.tell(play.player, card, msg!("{} has sent {}", other, card));
            msg!("{} has sent {}. Make them send another?", other, card)
        }
        None => {
            cx.remind(play.card, line);
            msg!("Make {} send another?", other)
        }
    };
    let has_another =
        require(count(representative::living(cx.pos(), other)) > 1, play.card, "There is no other");
    let prompt = yes_or_no(play.player, CONFIRM, play.card, text, has_another);
    if said_yes(&cx.ask(|_| Prompt { secret: seen.is_some(), ..prompt.clone() })?) {
        cx.log(play.card, msg!("{} must send another representative", other));
        representative::pick(cx, other, seen)?;
    }
    Ok(())
}

/// The spy remembers whom it has named, if anybody, and then an outcome.
fn name_an_outcome(cx: &mut Cx, play: &Play) -> Flow {
    let outcome = voting::name_outcome(
        cx,
        play.player,
        play.card.into(),
        msg!("{}: name an outcome", play.card),
    )?;
    let named = voting::named(&outcome);
    let line = match play.get::<PlayerId>() {
        Some(voter) => msg!("{} wants {} to vote: {}", play.card, voter, named),
        None => msg!("{} wants the council to vote: {}", play.card, named),
    };
    cx.log(play.card, line);
    remember(cx, play.card, [play.targets.clone(), outcome].concat());
    Ok(())
}

/// Whether the player whom a spy has named voted as it asked.
fn obeyed(pos: Position, play: &Play) -> Option<bool> {
    let (voter, outcome) = play.targets.split_first()?;
    Some(voting::choice_of(pos, voter.get()?) == outcome)
}

fn gamblers() -> Vec<Card> {
    vec![
        card(
            753,
            L1Z1X,
            "A6AH3",
            0,
            &[Spy],
            "Name an outcome. If the council decides otherwise, kill one councilor whose player \
             did not vote for it.",
        )
        .ability(acts().does(name_an_outcome))
        .ability(
            on(DECIDED)
                .when(|pos, play| !play.targets.is_empty() && play.targets != pos.get_all(OUTCOME))
                .choosing("whose councilor dies?", |pos, play| {
                    targets::opponent_who(pos, play, |it| {
                        representative::is(pos, it, Councilor)
                            && voting::choice_of(pos, it) != play.targets
                    })
                })
                .does(|cx, play| match play.all().pop() {
                    Some(victim) => kill(cx, play.card, victim, Some(play.player)),
                    None => Ok(()),
                }),
        ),
        card(
            754,
            NEKRO,
            "Asmodai",
            0,
            &[Spy],
            "Name a player and an outcome. If that player votes for it, copy one of their \
             technologies.",
        )
        .ability(acts().choosing("name a player", targets::opponent).does(name_an_outcome))
        .ability(on(DECIDED).when(|pos, play| obeyed(pos, play) == Some(true)).does(
            |cx, play| {
                cx.call(research::copy(play.player, play.target()?));
                Ok(())
            },
        )),
        card(
            755,
            NORR,
            "Redband R't'an",
            0,
            &[Spy],
            "Targets a representative, and names an outcome. The target dies after the vote \
             unless its player voted for that.",
        )
        .ability(approaches())
        .ability(strikes().does(name_an_outcome))
        .ability(
            on(DECIDED)
                .when(|pos, play| obeyed(pos, play) == Some(false))
                .when(|pos, play| play.get().is_some_and(|it| representative::attends(pos, it)))
                .does(|cx, play| kill(cx, play.card, play.target()?, Some(play.player))),
        ),
        card(
            756,
            SAAR,
            "Melkov",
            2,
            &[Spy],
            "Name an outcome. Gain 1 trade good for each player who votes for it.",
        )
        .ability(acts().does(name_an_outcome))
        .ability(on(DECIDED).when(|_, play| !play.targets.is_empty()).does(|cx, play| {
            let voters = count(cx.ballots.iter().filter(|it| it.choice == play.targets));
            goods::gain(cx, play.card, play.player, voters);
            Ok(())
        })),
    ]
}
