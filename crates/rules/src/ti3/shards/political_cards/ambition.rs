//! Political cards about secret objectives, and about winning.

use crate::common::agenda::{self as council, Redraw};
use crate::common::planets;
use crate::common::prelude::*;
use crate::common::scoring::{self, Target};
use crate::common::targets;
use crate::common::voting::Vote::{ForOrAgainst, Planet, Player, TwoPlayers};
use crate::ti3::base::political_cards::{
    agenda, change_score, each_if_carried, each_if_rejected, if_carried, law,
};
use crate::ti3::empire::political_cards::honours::has_scored_a_secret;

pub fn cards() -> Vec<Card> {
    vec![
        agenda(
            597,
            "Archived Secret",
            Player,
            "The elected player draws a secret objective. A player who has several chooses which \
             one an effect touches.",
        )
        .ruling("Only one of them can be scored in a status phase.")
        .ability(if_carried().does(draw_a_secret))
        .needing(Level::Turns),
        law(
            581,
            "Build Monument",
            Planet(|_, _| true),
            "Whoever holds the elected planet needs 1 victory point fewer to win.",
        )
        .modify::<Target>(While::InEffect, |pos, by, it, points| {
            *points -= i32::from(pos.planets_of(it.player).any(|planet| by.names(planet)))
        }),
        law(
            582,
            "Corrupt Empire",
            Player,
            "The next player to attack the elected player gains 1 victory point. This is then \
             discarded.",
        )
        .ruling("To attack is to start a space battle or an invasion.")
        .ability(
            Ability::must(While::Owned, window::BEFORE_BATTLE)
                .also(window::INVADED)
                .when(|pos, play| pos.is(slot::DEFENDER, play.player))
                .does(|cx, play| {
                    scoring::add_points(cx, play.card, cx.need(slot::ATTACKER)?, 1);
                    effects::discard_self(cx, play)
                }),
        ),
        agenda(
            583,
            "Equal Threats",
            TwoPlayers,
            "The two elected players swap a secret objective. One who has none takes the other's.",
        )
        .ruling("Scored and preliminary objectives stay where they are.")
        .ability(if_carried().does(swap_secrets))
        .needing(Level::Turns),
        agenda(
            584,
            "Flawed Planning",
            ForOrAgainst,
            "For: unscored preliminary objectives go back to their deck, and everyone draws a \
             secret objective, even a player who has had one. Against: each player who has scored \
             a secret objective gains 1 victory point.",
        )
        .ability(each_if_carried().does(|cx, play| {
            let plans: Vec<_> = cx[play.player].hand_of(deck::PRELIMINARY).collect();
            for card in plans {
                cx[play.player].take_from_hand(card);
                cx.pile_mut(deck::PRELIMINARY).shuffle_in(card);
            }
            while cx[play.player].take_unknown(deck::PRELIMINARY) {}
            draw_a_secret(cx, play)
        }))
        .ability(
            each_if_rejected().when(has_scored_a_secret).does(|cx, play| change_score(cx, play, 1)),
        )
        .needing(Level::Turns),
        agenda(
            585,
            "Lord of Mecatol Rex",
            ForOrAgainst,
            "For: whoever holds Mecatol Rex gains 1 victory point, and loses every unit in their \
             home system. Against: nothing happens. Another card is drawn if Mecatol Rex is \
             neutral.",
        )
        .with(Redraw {
            reason: "Mecatol Rex is neutral",
            applies: |pos| {
                pos.tracks(Level::Empires)
                    && planets::mecatol_rex(pos).and_then(|rex| pos.owner(rex)).is_none()
            },
        })
        .ability(
            each_if_carried()
                .needing(Level::Empires)
                .when(targets::holds_mecatol_rex)
                .does(|cx, play| change_score(cx, play, 1)),
        )
        .ability(each_if_carried().when(targets::holds_mecatol_rex).does(|cx, play| {
            let home = cx[play.player].home;
            let lost =
                pieces::ids(cx.units.of(play.player).filter(|unit| Some(unit.system) == home));
            pieces::destroy(cx, play.card, &lost);
            Ok(())
        })),
        law(
            586,
            "Shard of the Throne",
            Player,
            "The elected player needs 1 victory point fewer to win. The card passes to an \
             attacker who destroys one of its holder's units in combat.",
        )
        .with(RemindsAt("battle"))
        .ruling(
            "Space battles and invasions count, with their barrages and bombardments. PDS fire \
             does not.",
        )
        .modify::<Target>(While::Owned, |_, _, _, points| *points -= 1)
        .ability(
            Ability::must(While::Owned, wreck::UNITS_DESTROYED)
                .when_mine()
                .when(|pos, play| {
                    pos.is(slot::DEFENDER, play.player)
                        && pos.get(wreck::SLAYER) == pos.get(slot::ATTACKER)
                        && !pos.is(wreck::BY_CANNON, true)
                })
                .does(|cx, play| {
                    council::hand_over(cx, play.card, cx.need(slot::ATTACKER)?);
                    scoring::check_victory(cx);
                    Ok(())
                }),
        ),
    ]
}

fn draw_a_secret(cx: &mut Cx, play: &Play) -> Flow {
    scoring::deal(cx, play.card.into(), play.player, deck::SECRET)
}

/// Takes a secret objective out of a hand, if it has one. A real one has no known face.
fn surrender(cx: &mut Cx, card: CardId, player: PlayerId) -> Flow<Option<Option<CardId>>> {
    let text = "Which secret objective do you give away?";
    let prompt = Prompt::pick(player, custodian_engine::CHOOSE, card, text).in_secret();
    let answer =
        cx.ask(|pos| prompt.clone().among(pos[player].hand_of(deck::SECRET)).between(1, 1))?;
    Ok(match answer.first() {
        Some(known) => cx[player].take_from_hand(known).then_some(Some(known)),
        None => cx[player].take_unknown(deck::SECRET).then_some(None),
    })
}

fn swap_secrets(cx: &mut Cx, play: &Play) -> Flow {
    let [one, other] = play.all::<PlayerId>()[..] else { return Ok(()) };
    let given = [surrender(cx, play.card, one)?, surrender(cx, play.card, other)?];
    for ((from, to), given) in [(one, other), (other, one)].into_iter().zip(given) {
        let Some(face) = given else { continue };
        let line = msg!("{} hands {} a secret objective", from, to);
        // A player without real cards must be told which one a real card is.
        let face = match face {
            None if !cx.has_real_cards(to) => cx.draw(from, deck::SECRET)?,
            face => face,
        };
        if let Some(card) = face {
            cx[to].add_to_hand(deck::SECRET, card);
            cx.log(play.card, line);
            cx.tell(to, card, msg!("{} has the secret objective {}", to, card));
        } else {
            cx[to].add_unknown(deck::SECRET);
            cx.remind(play.card, line);
        }
    }
    Ok(())
}
