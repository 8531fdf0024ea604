//! The councilors who gain votes, or something after the vote, or whose deaths have consequences.

use custodian_engine::{CHOOSE, CONFIRM};
use custodian_table::{Kind, RaceId};

use super::bargaining::{OFFERS, pairs};
use super::notes::{self, Promise};
use super::representative::{self, AddBonus, Bonus, Role, launch, on, remember};
use super::session::{self, ALL_REVEALED, DECIDED, is_outvoted};
use super::targeting::{ASSASSINATION, CULPRIT, KILLED, kill};
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::voting::{self, VotingOrder};
use crate::common::{counters, hand, planets, strategy_phase};
use crate::ti3::base::races::{JOL_NAR, L1Z1X, LETNEV, MENTAK, NAALU, NORR, SOL, XXCHA, YSSARIL};
use crate::ti3::empire::races::{MUAAT, SAAR, WINNU, YIN};
use crate::ti3::shards::races::{ARBOREC, CREUSS, NEKRO};

pub fn cards() -> Vec<Card> {
    [orators, martyrs, opportunists].into_iter().flat_map(|cards| cards()).collect()
}

pub fn councilor(
    id: u16,
    race: RaceId,
    name: &'static str,
    votes: i32,
    summary: &'static str,
) -> Card {
    representative::card(id, race, name, votes, &[Role::Councilor], summary)
}

/// The player whose strategic action has called the council.
pub fn active_player(pos: Position) -> Option<PlayerId> {
    strategy_phase::holder(pos, pos.get(slot::STRATEGY)?)
}

/// Those who have more votes, or change how others' count.
fn orators() -> Vec<Card> {
    vec![
        councilor(
            767,
            ARBOREC,
            "Dirzuga Mantasa",
            4,
            "Other councilors add no votes, printed or from their abilities.",
        )
        .forbid::<AddBonus>(
            While::InEffect,
            "Other councilors add no votes",
            |pos, by, it| !by.is(it.player) && representative::is(pos, it.player, Role::Councilor),
        ),
        councilor(
            768,
            CREUSS,
            "Sai Seravus",
            2,
            "1 more vote for each system with a wormhole that you control.",
        )
        .modify::<Bonus>(While::Owned, |pos, _, it, votes| {
            *votes += count(pos.hexes().filter(|&hex| {
                board::has_wormhole(pos, hex) && planets::controls_system(pos, it.player, hex)
            }));
        }),
        councilor(
            769,
            JOL_NAR,
            "Ta Zern",
            2,
            "1 more vote for each technology of yours that you did not start with.",
        )
        .modify::<Bonus>(While::Owned, |pos, _, it, votes| {
            let starting = pos.race(it.player).map_or(&[][..], |race| race.technologies);
            *votes += count(
                pos.cards_of(it.player, deck::TECHNOLOGY).filter(|it| !starting.contains(&it.id)),
            );
        }),
        councilor(770, LETNEV, "Legate Erran", 4, "You vote last.").modify::<VotingOrder>(
            While::InEffect,
            |_, by, _, order| {
                if let Some(last) = by.player.filter(|player| remove_one(order, player)) {
                    order.push(last);
                }
            },
        ),
        councilor(
            771,
            MUAAT,
            "Moltosh Flae",
            3,
            "4 more votes if you have a war sun in or next to the Mecatol Rex system.",
        )
        .modify::<Bonus>(While::Owned, |pos, _, it, votes| {
            let looms = board::owned(pos, it.player, WAR_SUN)
                .any(|it| it.system.distance(Hex::CENTRE) <= 1);
            *votes += 4 * i32::from(looms);
        }),
        councilor(772, NAALU, "S'sruuk G'ella", 4, "2 more votes when you vote \"for\".")
            .modify::<Bonus>(While::Owned, |pos, _, it, votes| {
                *votes += 2 * i32::from(voting::voted(pos, it.player, question::FOR))
            }),
        councilor(773, SAAR, "Elder Sarrig", 4, "3 more votes if you are the Speaker.")
            .modify::<Bonus>(While::Owned, |pos, _, it, votes| {
                *votes += 3 * i32::from(pos.speaker == it.player)
            }),
        councilor(774, WINNU, "Perdin Perdona", 2, "3 more votes when you vote \"against\".")
            .modify::<Bonus>(While::Owned, |pos, _, it, votes| {
                *votes += 3 * i32::from(voting::voted(pos, it.player, question::AGAINST))
            }),
        councilor(
            775,
            XXCHA,
            "Xxekir Grom",
            2,
            "3 more votes if the active player offers you no promissory note.",
        )
        .ruling("It also applies when you are the active player.")
        .modify::<Bonus>(While::Owned, |pos, _, it, votes| {
            let courted = active_player(pos)
                .is_some_and(|active| pairs(pos, OFFERS).contains(&[active, it.player]));
            *votes += 3 * i32::from(!courted);
        }),
        councilor(
            776,
            YSSARIL,
            "Zo Cou",
            3,
            "As you vote, you may discard action cards for 1 more vote each.",
        )
        .ability(on(window::VOTE_CAST).when_mine().does(discard_for_votes))
        .modify::<Bonus>(While::Owned, |_, by, _, votes| *votes += by.target().unwrap_or(0)),
    ]
}

fn discard_for_votes(cx: &mut Cx, play: &Play) -> Flow {
    const ANY_HAND: i32 = 20;
    let player = play.player;
    let most = if cx.tracks(Level::Board) { hand::size(cx.pos(), player) } else { ANY_HAND };
    let text = "How many action cards do you discard for votes?";
    let prompt = Prompt::new(Kind::Number { least: 0, most }, player, CHOOSE, play.card, text);
    let cards = cx.ask(|_| prompt.clone().suggesting(Answer::one(0)))?.first().unwrap_or(0);
    if cards > 0 {
        hand::discard(cx, play.card, player, cards)?;
        remember(cx, play.card, vec![cards.into()]);
        let votes = voting::recount(cx, player);
        cx.log(play.card, msg!("{} now casts {} vote{s}", player, votes));
    }
    Ok(())
}

/// Those whose deaths have consequences.
fn martyrs() -> Vec<Card> {
    vec![
        councilor(
            782,
            ARBOREC,
            "Dirzuga Ohao",
            3,
            "If killed, this one returns to you after the vote.",
        )
        .ability(on(KILLED).when_mine().does(|cx, play| {
            cx.forget_note(play.card, play.player);
            cx.effects.push(Effect::note(play.card, play.player, Until::ActionEnds));
            Ok(())
        })),
        councilor(
            783,
            NEKRO,
            "Beelzebul",
            0,
            "After the spies have acted, every councilor dies, this one too, and the political \
             card is discarded.",
        )
        .ruling("No other political card is drawn.")
        .ability(on(ALL_REVEALED).does(|cx, play| {
            let councilors = cx.clockwise_from(play.player).into_iter();
            let councilors: Vec<_> = councilors
                .filter(|&it| representative::is(cx.pos(), it, Role::Councilor))
                .collect();
            cx.log(play.card, msg!("{} is discarded", cx.need(slot::AGENDA)?));
            cx.cancel_cause();
            councilors.into_iter().try_for_each(|it| kill(cx, play.card, it, Some(play.player)))
        })),
        councilor(
            784,
            NORR,
            "An'grag",
            4,
            "If he is killed, the killer's player places a command counter from the \
             reinforcements in a system that you name.",
        )
        .ability(on(KILLED).when_mine().when(|pos, _| pos.get(CULPRIT).is_some()).does(avenge)),
        councilor(
            785,
            YIN,
            "Talla Darator",
            4,
            "If this one is assassinated, the spy's player must abstain.",
        )
        .ability(on(KILLED).when_mine().when(|pos, _| pos.is(ASSASSINATION, true)).does(
            |cx, play| {
                session::bar(cx, play.card, cx.need(CULPRIT)?);
                Ok(())
            },
        )),
    ]
}

fn avenge(cx: &mut Cx, play: &Play) -> Flow {
    let culprit: PlayerId = cx.need(CULPRIT)?;
    if !cx.tracks(Level::Board) {
        cx.remind(
            play.card,
            msg!("{} places a command counter where {} says", culprit, play.player),
        );
        return Ok(());
    }
    let open = |pos: Position| {
        let has_spare = counters::in_reinforcements(pos, culprit) > 0;
        pos.hexes().filter(|&hex| has_spare && !pos.has_counter(culprit, hex)).collect()
    };
    let hex = cx.choose(
        play.player,
        play.card,
        msg!("Where does {} place a command counter?", culprit),
        open,
    )?;
    hex.map_or(Ok(()), |hex| counters::place(cx, play.card, culprit, hex))
}

fn on_abstaining() -> Ability {
    on(DECIDED).when(|pos, play| voting::choice_of(pos, play.player).is_empty())
}

/// Those who gain something once the vote is over.
fn opportunists() -> Vec<Card> {
    vec![
        councilor(
            786,
            L1Z1X,
            "R7-82",
            4,
            "If you abstain, place a free cruiser in your home system.",
        )
        .ruling("It cannot be placed among enemy ships.")
        .ability(on_abstaining().does(|cx, play| {
            launch(cx, play, CRUISER, |pos, player, hex| pos[player].home == Some(hex))
        })),
        councilor(
            787,
            MENTAK,
            "S'ula Mentarion",
            4,
            "After the vote, look at the top political card. You may put it at the bottom of the \
             deck.",
        )
        .ability(on(DECIDED).does(scry)),
        councilor(
            788,
            SOL,
            "Claire Gibson",
            4,
            "If you are outvoted, take back one of your promissory notes from a player who voted \
             another way.",
        )
        .ability(
            on(DECIDED)
                .when(is_outvoted)
                .choosing("take a note back from whom?", |pos, play| {
                    let differs = |other| {
                        ![&[][..], voting::choice_of(pos, play.player)]
                            .contains(&voting::choice_of(pos, other))
                    };
                    targets::opponent_who(pos, play, |it| {
                        differs(it) && !held_by(pos, play.player, it).is_empty()
                    })
                })
                .does(reclaim),
        ),
        councilor(
            789,
            SOL,
            "Ronald Wiley",
            3,
            "If you abstain, place 2 free ground forces on one of your planets.",
        )
        .ability(on_abstaining().choosing("on which planet?", targets::own_planet).does(
            |cx, play| {
                let planet: PlanetId = play.target()?;
                match cx.tracks(Level::Board) {
                    true => pieces::place(cx, play.card, play.player, (2, GROUND_FORCE), planet),
                    false => cx.remind(
                        play.card,
                        msg!("{} places 2 ground forces on {}", play.player, planet),
                    ),
                }
                Ok(())
            },
        )),
        councilor(
            790,
            WINNU,
            "Berekar Berekon",
            3,
            "If you are outvoted, place a free cruiser in a system that you control.",
        )
        .ability(
            on(DECIDED)
                .when(is_outvoted)
                .does(|cx, play| launch(cx, play, CRUISER, planets::controls_system)),
        ),
    ]
}

fn scry(cx: &mut Cx, play: &Play) -> Flow {
    if cx.has_real_cards(play.player) {
        cx.remind(
            play.card,
            msg!("{} looks at the top political card, and may put it at the bottom", play.player),
        );
        return Ok(());
    }
    let Some(card) = cx.draw(play.player, deck::POLITICAL)? else { return Ok(()) };
    // It lies on the deck while the player thinks.
    cx.pile_mut(deck::POLITICAL).top.insert(0, card);
    let text = msg!("The top political card is {}. Put it at the bottom?", card);
    let prompt = yes_or_no(play.player, CONFIRM, play.card, text, Ok(())).in_secret();
    if said_yes(&cx.ask(|_| prompt.clone())?)
        && remove_one(&mut cx.pile_mut(deck::POLITICAL).top, &card)
    {
        cx.pile_mut(deck::POLITICAL).bottom.push(card);
        cx.log(play.card, msg!("{} puts the top political card at the bottom", play.player));
    }
    Ok(())
}

fn held_by(pos: Position, giver: PlayerId, holder: PlayerId) -> Vec<CardId> {
    let promises = notes::promises(pos).into_iter();
    promises.filter(|it| (it.giver, it.holder) == (giver, holder)).map(|it| it.note).collect()
}

fn reclaim(cx: &mut Cx, play: &Play) -> Flow {
    let (giver, holder) = (play.player, play.target()?);
    let answer = cx.ask(|pos| {
        let known = held_by(pos, giver, holder).into_iter().filter(|&note| note != CardId::NONE);
        Prompt::pick(giver, CHOOSE, play.card, "Which note?").among(known).between(1, 1).in_secret()
    })?;
    notes::take_back(cx, Promise { note: answer.first().unwrap_or(CardId::NONE), giver, holder });
    cx.log(play.card, msg!("{} takes a promissory note back from {}", giver, holder));
    Ok(())
}
