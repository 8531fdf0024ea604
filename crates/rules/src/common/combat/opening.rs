//! The effects before a space battle: in the defender's order (TI3-R10), or together.

use super::space_battle::both_remain;
use super::{CombatEffect, Side, Volley, dice, foe, sides, strike, take_hits_from};
use crate::common::prelude::*;

const BARRAGE: Word = Word("anti-fighter barrage");

/// An effect that has yet to resolve.
#[derive(Clone)]
struct Opening {
    player: PlayerId,
    /// The card that it comes from, or [`BARRAGE`].
    name: Item,
    volley: Volley,
    guns: Vec<(UnitType, i32)>,
    hits: i32,
    /// Whether its player picks the ship that is hit.
    picks: bool,
}

fn openings(pos: Position, player: PlayerId) -> Vec<Opening> {
    let side = Side::of(pos, player);
    let fleet = board::fleet(pos, player, side.system);
    let blank = Opening {
        player,
        name: BARRAGE.item(),
        volley: Volley::Barrage,
        guns: Vec::new(),
        hits: 0,
        picks: false,
    };
    let mut openings = Vec::new();
    if foe(pos, player).is_some_and(|foe| board::has_ship(pos, foe, side.system, FIGHTER)) {
        openings.push(Opening {
            guns: dice::guns(pos, fleet.clone(), Volley::Barrage),
            ..blank.clone()
        });
    }
    for (source, effect) in side.profile(pos).0 {
        let Citation::Card(card) = source else { continue };
        let named = Opening { name: card.into(), volley: Volley::Opening, ..blank.clone() };
        match effect {
            CombatEffect::OpeningHits(hits) => openings.push(Opening { hits, ..named }),
            CombatEffect::OpeningStrike => openings.push(Opening { picks: true, ..named }),
            CombatEffect::Broadside(units) => {
                let (able, volley) =
                    (fleet.clone().filter(|ship| units.contains(&ship.kind)), Volley::Broadside);
                openings.push(Opening { volley, guns: dice::guns(pos, able, volley), ..named });
            }
            CombatEffect::OpeningShots { units, ships } => {
                let mut able: Vec<_> =
                    fleet.clone().filter(|ship| units.contains(&ship.kind)).collect();
                able.arrange_by(|ship| dice::needs(pos, side, ship.kind, Volley::Opening));
                let best = able.into_iter().zip(0..ships).map(|(ship, _)| ship);
                openings.push(Opening { guns: dice::guns(pos, best, Volley::Opening), ..named });
            }
            _ => {}
        }
    }
    let done = pos.get_all(slot::DONE);
    openings.retain(|it| {
        let resolved = done.chunks(2).any(|pair| pair == [player.into(), it.name]);
        !resolved && (it.picks || it.hits > 0 || !it.guns.is_empty())
    });
    openings
}

/// Both sides' effects that have yet to resolve, while both have ships.
fn pending(cx: &Cx) -> Flow<Vec<Opening>> {
    let fighting = if both_remain(cx)? { sides(cx)?.to_vec() } else { Vec::new() };
    Ok(fighting.into_iter().flat_map(|player| openings(cx.pos(), player)).collect())
}

/// Resolves both sides' barrages at once, and then comes back for all their other effects.
pub fn together(cx: &mut Cx) -> Flow {
    let mut pending = pending(cx)?;
    if pending.iter().any(|opening| opening.volley == Volley::Barrage) {
        pending.retain(|opening| opening.volley == Volley::Barrage);
    }
    // Rolled hits land after this step, but a picked one lands at once.
    pending.arrange_by(|opening| opening.picks);
    pending.into_iter().try_for_each(|opening| resolve(cx, opening))
}

/// Resolves one effect, and comes back for the next.
pub fn next(cx: &mut Cx) -> Flow {
    let (defender, mut pending) = (cx.need(slot::DEFENDER)?, pending(cx)?);
    // Barrages hit only fighters, so the order of two makes no difference.
    if pending.iter().any(|opening| opening.volley != Volley::Barrage) {
        let mut players: Vec<_> = pending.iter().map(|opening| opening.player).collect();
        players.dedup();
        if players.len() > 1 {
            let text = "Whose pre-combat effect comes next?";
            let chosen = cx.choose(defender, rule("TI3-034"), text, |_| players.clone())?;
            pending.retain(|opening| Some(opening.player) == chosen);
        }
        if pending.len() > 1 {
            let named = |it: &Opening| match it.volley {
                Volley::Barrage => Candidate::word(BARRAGE),
                _ => Candidate::new(it.name),
            };
            let text = "Which pre-combat effect comes next?";
            let prompt = Prompt::pick(defender, custodian_engine::CHOOSE, rule("TI3-034"), text);
            let chosen = cx.ask(|_| prompt.clone().offering(pending.iter().map(named)))?;
            pending.retain(|opening| chosen.amount(opening.name) > 0);
        }
    }
    pending.into_iter().next().map_or(Ok(()), |opening| resolve(cx, opening))
}

fn resolve(cx: &mut Cx, Opening { player, name, volley, guns, hits, picks }: Opening) -> Flow {
    let hex = cx.need(slot::SYSTEM)?;
    cx.push(slot::DONE, player.into());
    cx.push(slot::DONE, name);
    cx.repeat();
    if let Some(card) = name.get::<CardId>() {
        cx.log(card, msg!("{} strikes first with {}", player, card));
    }
    let victim = foe(cx.pos(), player).unwrap_or(player);
    if let Some(card) = name.get::<CardId>().filter(|_| picks) {
        let ships = |pos: Position| Lineup::of(pos, board::fleet(pos, victim, hex)).tops();
        let target = cx.choose(player, card, "Which enemy ship takes a hit?", ships)?;
        return target.map_or(Ok(()), |ship| strike(cx, card, ship));
    }
    take_hits_from(cx, player, victim, volley, hits);
    dice::shoot(cx, Side::of(cx.pos(), player), victim, volley, &guns)
}
