//! Making trade agreements.

use custodian_engine::Position;
use custodian_rules::sheet;
use custodian_table::{Answer, PlayerId, Prompt};

use super::worth::best;

/// The partner with the best contract; among equals, one who lives too far away to fight.
pub fn propose(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let rate = |partner: PlayerId| {
        let contract = sheet::free_contracts(pos, partner).into_iter().max().unwrap_or(0);
        let homes = pos[prompt.player].home.zip(pos[partner].home);
        let distance = homes.map_or(0, |(mine, theirs)| mine.distance(theirs));
        (partner, contract as f32 + 0.1 * f32::from(distance))
    };
    let (partner, _) = best(prompt.allowed().filter_map(|it| it.item.get()).map(rate))?;
    Some(Answer::one(partner))
}
