//! The custodians token on Mecatol Rex. It is gone once somebody has scored for it.

use super::prelude::*;

pub const CUSTODIANS: CardId = CardId(1854);

query! {
    /// The influence that lifts the token.
    Toll { player } -> i32
}

pub fn card() -> Card {
    let summary = "Nobody lands on Mecatol Rex until somebody pays 6 influence to lift this \
                   token, just before landing there. That is worth 1 point, and every round has \
                   an agenda phase from then on.";
    Card::new(CUSTODIANS, deck::TITLE, "Custodians token", summary)
        .modify::<Toll>(While::Always, |_, _, _, toll| *toll += 6)
}

pub fn are_present(pos: Position) -> bool {
    pos.players.iter().all(|player| !player.has_scored(CUSTODIANS))
        && planets::mecatol_rex(pos).is_some_and(|planet| pos.owner(planet).is_none())
}

pub fn toll(pos: Position, player: PlayerId) -> i32 {
    pos.value(&Toll { player }, 0)
}

/// The caller has seen to it that the player can pay.
pub fn lift(cx: &mut Cx, player: PlayerId) -> Flow {
    payment::pay(cx, CUSTODIANS, player, Currency::Influence, toll(cx.pos(), player))?;
    scoring::add_points(cx, CUSTODIANS, player, 1);
    Ok(())
}
