//! The custodians token on Mecatol Rex. It is gone once somebody has scored for it.

use super::prelude::*;
use crate::common::action_phase::{OtherAction, OtherActions};

pub const CUSTODIANS: CardId = CardId(1854);

const REPORTED: Sequence = Sequence::unseen("custodians-lifted");

query! {
    /// The influence that lifts the token.
    Toll { player } -> i32
}

/// Without the board nobody lands on screen. A player then reports taking Mecatol Rex, or where
/// planets are not tracked either, lifting the token.
pub fn install(rules: &mut Builder) {
    rules.card(card());
    rules.modify::<OtherActions>(rule("TI4-26"), |pos, _, _, actions| {
        if !pos.tracks(Level::Empires) && are_present(pos) {
            let word = question::LIFTED;
            actions.push(OtherAction { word, verdict: Ok(()), sequence: REPORTED, is_free: true });
        }
    });
    rules.sequence(REPORTED, [Step::unseen("lift", |cx| lift(cx, cx.actor()?))]);
}

fn card() -> Card {
    let summary = "Nobody lands on Mecatol Rex until somebody pays 6 influence to lift this \
                   token, just before landing there. That is worth 1 point, and every round has \
                   an agenda phase from then on.";
    Card::new(CUSTODIANS, deck::TITLE, "Custodians token", summary)
        .modify::<Toll>(While::Always, |_, _, _, toll| *toll += 6)
        .ability(
            Ability::must(While::Always, window::PLANET_GAINED)
                .needing(Level::Empires)
                .when_mine()
                .when(|pos, _| {
                    !pos.tracks(Level::Board)
                        && is_unclaimed(pos)
                        && pos.get(slot::FORMER_OWNER).is_none()
                        && pos.get(slot::PLANET) == planets::mecatol_rex(pos)
                })
                .does(|cx, play| lift(cx, play.player)),
        )
}

fn is_unclaimed(pos: Position) -> bool {
    pos.players.iter().all(|player| !player.has_scored(CUSTODIANS))
}

pub fn are_present(pos: Position) -> bool {
    is_unclaimed(pos) && planets::mecatol_rex(pos).is_some_and(|planet| pos.owner(planet).is_none())
}

pub fn toll(pos: Position, player: PlayerId) -> i32 {
    pos.value(&Toll { player }, 0)
}

/// What a player would pay for the token, if the game has one and it is still there.
pub fn outstanding(pos: Position, player: PlayerId) -> Option<i32> {
    (pos.rules.has_card(CUSTODIANS) && are_present(pos)).then(|| toll(pos, player))
}

/// The caller has seen to it that the player can pay.
pub fn lift(cx: &mut Cx, player: PlayerId) -> Flow {
    payment::pay(cx, CUSTODIANS, player, Currency::Influence, toll(cx.pos(), player))?;
    scoring::add_points(cx, CUSTODIANS, player, 1);
    Ok(())
}
