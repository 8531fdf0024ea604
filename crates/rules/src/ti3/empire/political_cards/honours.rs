//! Political cards that give victory points.

use crate::common::agenda::{self as council, LendsPoints};
use crate::common::combat;
use crate::common::prelude::*;
use crate::common::scoring::{self, Objective, Reward, SCORED};
use crate::common::voting::Vote::{self, ForOrAgainst, Player};
use crate::ti3::base::political_cards::{
    agenda, change_score, each_if_carried, each_if_rejected, foremost, if_carried, if_rejected,
    law, voted_for,
};

const PUBLIC_OBJECTIVE: Vote = Vote::Among("Elect a public objective", |pos| {
    let gives_points = |&card: &CardId| {
        pos.rules
            .card(card)
            .detail::<Objective>()
            .is_some_and(|it| matches!(it.reward, Reward::Points(_)))
    };
    items(scoring::public_objectives(pos).filter(gives_points))
});

pub fn cards() -> Vec<Card> {
    vec![
        law(
            503,
            "Emperor",
            Player,
            "The elected player has 1 more victory point while this is in play.",
        )
        .with(LendsPoints)
        .ability(if_carried().does(gain_a_point))
        .needing(Level::Turns),
        law(
            504,
            "Glory of the Empire",
            ForOrAgainst,
            "For: each secret objective that is scored from now on gives 1 more victory point. \
             Against: each player who has scored a secret objective gains 1 victory point.",
        )
        .ruling(
            "A preliminary objective is not a secret one. The point is kept if the law is \
             discarded.",
        )
        .ability(
            Ability::must(While::InEffect, SCORED)
                .when_mine()
                .when(|pos, _| {
                    pos.get(slot::CARD).is_some_and(|it| pos.rules.card(it).deck == deck::SECRET)
                })
                .does(gain_a_point),
        )
        .ability(each_if_rejected().when(has_scored_a_secret).does(gain_a_point))
        .needing(Level::Turns),
        law(
            505,
            "Incentive Program",
            PUBLIC_OBJECTIVE,
            "The elected public objective is worth 1 more victory point, also to those who have \
             scored it already.",
        )
        .ruling("The points are lost if the law is discarded.")
        .with(LendsPoints)
        .ability(
            each_if_carried()
                .when(|pos, play| play.get().is_some_and(|it| pos[play.player].has_scored(it)))
                .does(gain_a_point),
        )
        .ability(
            Ability::must(While::InEffect, SCORED)
                .when_mine()
                .when(|pos, play| pos.get(slot::CARD) == play.get())
                .does(gain_a_point),
        )
        .needing(Level::Turns),
        agenda(
            506,
            "Mutiny",
            ForOrAgainst,
            "For: each player who voted for this gains 1 victory point. Against: each of them \
             loses 1.",
        )
        .ability(each_if_carried().when(voted_for).does(gain_a_point))
        .ability(each_if_rejected().when(voted_for).does(|cx, play| change_score(cx, play, -1)))
        .needing(Level::Empires),
        agenda(
            507,
            "Recognize Accomplishments",
            PUBLIC_OBJECTIVE,
            "Everyone may score the elected public objective again. Nobody loses the points that \
             it has given.",
        )
        .ability(if_carried().does(|cx, play| {
            let objective: CardId = play.target()?;
            for player in cx.player_ids() {
                let scores = cx[player].scores.iter_mut().filter(|it| it.source == objective);
                scores.for_each(|score| score.source = play.card);
            }
            cx.log(play.card, msg!("Everyone may score {} again", objective));
            Ok(())
        }))
        .needing(Level::Turns),
        agenda(
            508,
            "Seed of an Empire",
            ForOrAgainst,
            "For: the players with the most victory points gain 1. Against: those with the fewest \
             gain 1.",
        )
        .ability(if_carried().does(|cx, play| reward_the_foremost(cx, play, 1)))
        .ability(if_rejected().does(|cx, play| reward_the_foremost(cx, play, -1)))
        .needing(Level::Turns),
        law(
            509,
            "The Crown of Emphidia",
            Player,
            "The elected player has 1 more victory point. The card and its point pass to whoever \
             wins an invasion combat against its holder.",
        )
        .with(RemindsAt("invade"))
        .ruling("A defender who beats off the holder's invasion wins it too.")
        .with(LendsPoints)
        .ability(if_carried().needing(Level::Turns).does(gain_a_point))
        .ability(
            Ability::must(While::Owned, window::AFTER_COMBAT).when(lost_an_invasion).does(
                |cx, play| {
                    let winner = cx.need(slot::WINNER)?;
                    change_score(cx, play, -cx[play.player].points_from(play.card))?;
                    council::hand_over(cx, play.card, winner);
                    scoring::add_points(cx, play.card, winner, 1);
                    Ok(())
                },
            ),
        ),
    ]
}

fn gain_a_point(cx: &mut Cx, play: &Play) -> Flow {
    change_score(cx, play, 1)
}

pub fn has_scored_a_secret(pos: Position, play: &Play) -> bool {
    pos[play.player].scores.iter().any(|it| pos.rules.card(it.source).deck == deck::SECRET)
}

/// With a `sign` of -1, the players who are last.
fn reward_the_foremost(cx: &mut Cx, play: &Play, sign: i32) -> Flow {
    for player in foremost(cx.pos(), |player| sign * cx[player].score()) {
        scoring::add_points(cx, play.card, player, 1);
    }
    Ok(())
}

fn lost_an_invasion(pos: Position, play: &Play) -> bool {
    pos.get(slot::PLANET).is_some()
        && combat::is_fighting(pos, play.player)
        && pos.get(slot::WINNER).is_some_and(|winner| winner != play.player)
}
