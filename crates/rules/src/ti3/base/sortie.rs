//! The short move that Warfare and Patrol both grant.

use crate::common::prelude::*;
use crate::common::targets;
use crate::common::{counters, movement, planets};

/// Up to two destroyers or cruisers, each moving to an adjacent empty system that gets a counter.
pub struct Sortie {
    pub from: fn(Position, &Unit) -> bool,
    pub to: fn(Position, Hex) -> bool,
}

impl Sortie {
    pub fn is_possible(&self, pos: Position, player: PlayerId) -> bool {
        !self.ships(pos, player, None).is_empty()
    }

    /// The second ship may join the first.
    fn destinations(&self, pos: Position, ship: &Unit, first: Option<&Unit>) -> Vec<Hex> {
        let has_spare = counters::in_reinforcements(pos, ship.owner) > 0;
        let mut exits = paths::exits(pos, ship.owner, ship.system);
        exits.retain(|&hex| {
            let empty =
                planets::is_empty_system(pos, hex) || first.is_some_and(|it| it.system == hex);
            empty && (self.to)(pos, hex) && (has_spare || pos.has_counter(ship.owner, hex))
        });
        exits
    }

    fn ships(&self, pos: Position, player: PlayerId, first: Option<&Unit>) -> Vec<Item> {
        let able = pos.units.of(player).filter(|ship| {
            [DESTROYER, CRUISER].contains(&ship.kind)
                && first.is_none_or(|first| first.id != ship.id)
                && (self.from)(pos, ship)
                && !self.destinations(pos, ship, first).is_empty()
        });
        targets::stacks(pos, able)
    }

    pub fn fly(&self, cx: &mut Cx, play: &Play) -> Flow {
        let (player, mut first) = (play.player, None);
        for text in ["Which ship moves?", "Does a second ship move?"] {
            let answer = cx.ask(|pos| {
                let ships = self.ships(pos, player, first.as_ref());
                let may_pass = (first.is_some() || ships.is_empty()).then_some(Word::PASS);
                Prompt::pick(player, custodian_engine::CHOOSE, play.card, text)
                    .among(ships)
                    .or_words(may_pass)
            })?;
            let Some(&ship) = answer.first().and_then(|id| cx.units.get(id)) else { break };
            let exits = |pos: Position| self.destinations(pos, &ship, first.as_ref());
            let Some(to) = cx.choose(player, play.card, "Where to?", exits)? else { break };
            cx.set_counter(player, to, true);
            cx.log(
                play.card,
                msg!("{} moves 1 {} from {} to {}", player, ship.kind, ship.system, to),
            );
            movement::displace(cx, &[ship.id], to)?;
            first = Some(Unit { system: to, ..ship });
        }
        Ok(())
    }
}
