//! The agendas about laws, votes, points, cards and wealth.

use custodian_engine::Trait;
use custodian_table::DeckId;

use super::*;
use crate::common::agenda::{self, Redraw};
use crate::common::hand::HandLimit;
use crate::common::scoring::StageSize;
use crate::common::voting::{self, Cast, Votes, VotingInfluence};
use crate::question::{AGAINST, FOR};
use crate::ti4::affairs::objectives::of_trait;
use crate::ti4::council::phase::REOPENED;
use crate::ti4::secrets;

const WITHOUT_LAWS: Redraw =
    Redraw { reason: "No law is in play", applies: |pos| agenda::laws(pos).next().is_none() };

pub fn cards() -> Vec<Card> {
    [of_laws, of_points, of_means].into_iter().flat_map(|cards| cards()).collect()
}

fn of_laws() -> Vec<Card> {
    vec![
        directive(
            JUDICIAL_ABOLISHMENT.0,
            "Judicial Abolishment",
            Vote::Law,
            "The elected law is discarded. With no law in play, the next agenda is revealed \
             instead.",
        )
        .with(WITHOUT_LAWS)
        .ability(if_carried().needing(Level::Turns).does(repeal_named)),
        directive(
            MISCOUNT_DISCLOSED.0,
            "Miscount Disclosed",
            Vote::Law,
            "The elected law is voted on afresh, and stays in force until then. With no law in \
             play, the next agenda is revealed instead.",
        )
        .ruling(
            "If the law is replaced by the next agenda as it is put to the vote again, it is \
             discarded.",
        )
        .with(WITHOUT_LAWS)
        .ability(if_carried().needing(Level::Turns).does(|cx, play| {
            cx.set(REOPENED, play.target()?);
            Ok(())
        })),
        directive(
            1730,
            "New Constitution",
            Vote::ForOrAgainst,
            "For: all laws are discarded, and as the next strategy phase begins everyone exhausts \
             their planets in their home system. Against: nothing. With no law in play, the next \
             agenda is revealed instead.",
        )
        .with(WITHOUT_LAWS)
        .ability(if_carried().needing(Level::Turns).does(|cx, play| {
            let laws: Vec<_> = agenda::laws(cx.pos()).map(|law| law.card).collect();
            laws.into_iter().for_each(|law| agenda::repeal(cx, law));
            cx.effects.push(Effect::new(play.card, Until::RoundEnds));
            Ok(())
        }))
        .ability(at_next_picks(While::InEffect).does(|cx, play| {
            let mut home: Vec<_> = board::home_planets(cx.pos(), play.player).collect();
            home.retain(|&planet| cx.owner(planet) == Some(play.player));
            served(cx, play);
            planets::exhaust(cx, play.card, home);
            Ok(())
        })),
        law(
            REPRESENTATIVE_GOVERNMENT.0,
            "Representative Government",
            Vote::ForOrAgainst,
            "For: planets give no votes, and each player has 1 vote on each agenda. Against: as \
             the next strategy phase begins, those who voted against exhaust their cultural \
             planets.",
        )
        .modify::<VotingInfluence>(While::InEffect, |_, _, _, influence| *influence = 0)
        .modify::<Votes>(While::InEffect, |_, _, _, votes| *votes = 1)
        .ability(if_rejected().needing(Level::Turns).does(|cx, play| {
            for voter in voters(cx, play, AGAINST)? {
                cx.effects.push(Effect::against(play.card, Until::RoundEnds).of(voter));
            }
            Ok(())
        }))
        .ability(at_next_picks(While::Against).does(|cx, play| {
            served(cx, play);
            planets::exhaust(cx, play.card, of_trait(cx.pos(), play.player, Trait::Cultural));
            Ok(())
        })),
        directive(
            PUBLIC_EXECUTION.0,
            "Public Execution",
            Vote::Player,
            "The elected player discards all action cards, passes the Speaker token to the left \
             if holding it, and has no vote for the rest of this agenda phase.",
        )
        .with(Unwelcome)
        .ability(if_carried().does(discard_hand))
        .ability(if_carried().needing(Level::Turns).does(|cx, play| {
            if cx.speaker == play.player {
                cx.speaker = targets::on_the_left(cx.pos(), play.player);
                cx.log(play.card, msg!("{} becomes Speaker", cx.speaker));
            }
            effects::last(cx, play, Until::PhaseEnds)
        }))
        .forbid::<Cast>(
            While::Owned,
            "You have no vote for the rest of this phase",
            |_, _, _| true,
        ),
    ]
}

fn of_points() -> Vec<Card> {
    vec![
        directive(
            1731,
            "Archived Secret",
            Vote::Player,
            "The elected player draws a secret objective.",
        )
        .ability(if_carried().does(|cx, play| secrets::draw(cx, play.card, play.player))),
        law(
            CLASSIFIED_DOCUMENT_LEAKS.0,
            "Classified Document Leaks",
            Vote::Among("Elect a scored secret objective", scored_secrets),
            "The elected secret objective becomes a public one. With none scored, the next agenda \
             is revealed instead.",
        )
        .ability(if_carried().does(|cx, play| {
            let secret = play.target()?;
            // One that was scored by a correction has never left the deck.
            if cx.players.iter_mut().any(|player| player.lose(secret))
                || cx.pile_mut(deck::SECRET).take(secret)
            {
                cx.in_play.push(secret);
            }
            Ok(())
        })),
        directive(
            1732,
            "Incentive Program",
            Vote::ForOrAgainst,
            "For: an extra stage I objective is revealed. Against: an extra stage II objective is \
             revealed.",
        )
        .ability(if_carried().does(|cx, play| reveal_extra(cx, play, deck::STAGE_ONE)))
        .ability(if_rejected().does(|cx, play| reveal_extra(cx, play, deck::STAGE_TWO)))
        .modify::<StageSize>(While::Always, |pos, by, it, size| {
            let extra = pos.effects.iter().filter(|note| {
                by.card().is_some_and(|card| note.face == Face::Note && note.names(card))
            });
            *size += count(extra.filter(|note| pos.rules.card(note.card).deck == it.deck));
        }),
        directive(
            1733,
            "Mutiny",
            Vote::ForOrAgainst,
            "For: those who voted for it gain 1 point. Against: those who voted for it lose 1 \
             point.",
        )
        .ability(if_carried().does(|cx, play| settle_mutiny(cx, play, 1)))
        .ability(if_rejected().does(|cx, play| settle_mutiny(cx, play, -1))),
        directive(
            SEED_OF_AN_EMPIRE.0,
            "Seed of an Empire",
            Vote::ForOrAgainst,
            "For: whoever has the most points gains 1. Against: whoever has the fewest gains 1.",
        )
        .ability(
            if_carried()
                .does(|cx, play| reward(cx, play, foremost(cx.pos(), |it| cx[it].score()), 1)),
        )
        .ability(if_rejected().does(|cx, play| reward(cx, play, hindmost(cx.pos()), 1))),
    ]
    .into_iter()
    .map(|card| card.needing(Level::Turns))
    .collect()
}

fn of_means() -> Vec<Card> {
    vec![
        directive(
            1734,
            "Economic Equality",
            Vote::ForOrAgainst,
            "Everyone gives up all trade goods. For: everyone then gains 5.",
        )
        .ability(
            each_if_carried()
                .also(window::REJECTED)
                .does(|cx, play| lose_goods(cx, play, i32::MAX)),
        )
        .ability(each_if_carried().does(|cx, play| gain_goods(cx, play, 5)))
        .needing(Level::Empires),
        law(
            1735,
            "Executive Sanctions",
            Vote::ForOrAgainst,
            "For: nobody may hold more than 3 action cards. Against: everyone discards an action \
             card at random.",
        )
        .modify::<HandLimit>(While::InEffect, |_, _, _, limit| *limit = limit.map(|it| it.min(3)))
        .ability(
            each_if_rejected().does(|cx, play| hand::discard_at_random(cx, play.card, play.player)),
        ),
        directive(
            1736,
            "Unconventional Measures",
            Vote::ForOrAgainst,
            "For: those who voted for it draw 2 action cards. Against: those who voted for it \
             discard all their action cards.",
        )
        .ability(
            each_if_carried()
                .when(voted_for)
                .does(|cx, play| hand::draw(cx, play.card, play.player, 2)),
        )
        .ability(each_if_rejected().when(voted_for).does(discard_hand)),
    ]
}

fn scored_secrets(pos: Position) -> Vec<Item> {
    let secrets = pos.rules.cards_in(deck::SECRET).map(|card| card.id);
    items(secrets.filter(|&card| pos.players.iter().any(|player| player.has_scored(card))))
}

/// The objective is noted as an extra one, which takes no place among those still to come.
fn reveal_extra(cx: &mut Cx, play: &Play, deck: DeckId) -> Flow {
    if let Some(card) = cx.draw(play.player, deck)? {
        let extra = Effect::new(card, Until::Discarded).on(play.card);
        cx.effects.push(Effect { face: Face::Note, ..extra });
        scoring::reveal_this(cx, card);
    }
    Ok(())
}

/// Who voted one way. Without vote totals, the Speaker says.
fn voters(cx: &mut Cx, play: &Play, way: Word) -> Flow<Vec<PlayerId>> {
    let mut voters = cx.pos().play_order();
    if cx.tracks(Level::Empires) || cx.ballots.len() > 1 {
        voters.retain(|&voter| voting::voted(cx.pos(), voter, way));
    } else {
        let text = msg!("{}: who voted {}?", play.card, Arg::word(way));
        let named =
            cx.choose_many(cx.speaker, play.card, text, (0, i32::MAX), |pos| pos.play_order())?;
        voters.retain(|voter| named.contains(voter));
    }
    Ok(voters)
}

fn settle_mutiny(cx: &mut Cx, play: &Play, points: i32) -> Flow {
    let mutineers = voters(cx, play, FOR)?;
    reward(cx, play, mutineers, points)
}

fn reward(cx: &mut Cx, play: &Play, players: Vec<PlayerId>, points: i32) -> Flow {
    players.into_iter().for_each(|player| scoring::add_points(cx, play.card, player, points));
    Ok(())
}
