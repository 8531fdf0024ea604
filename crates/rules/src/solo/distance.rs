//! Distance as the bots count it (SOLO-R02).

use crate::ti4::prelude::*;

/// The fewest steps from some systems to each other one, through the wormholes that a bot may
/// use, whatever ships and anomalies lie between.
pub struct Distances(Vec<(Hex, i32)>);

impl Distances {
    /// Beyond any system that can be reached.
    const FAR: i32 = 99;

    fn from(pos: Position, bot: PlayerId, starts: &mut dyn Iterator<Item = Hex>) -> Self {
        let mut known: Vec<(Hex, i32)> = starts.map(|hex| (hex, 0)).collect();
        known.dedup();
        let mut at = 0;
        while let Some(&(hex, steps)) = known.get(at) {
            for next in paths::exits(pos, bot, hex) {
                if known.iter().all(|&(other, _)| other != next) {
                    known.push((next, steps + 1));
                }
            }
            at += 1;
        }
        Self(known)
    }

    pub fn from_home(pos: Position, bot: PlayerId) -> Self {
        Self::from(pos, bot, &mut pos[bot].home.into_iter())
    }

    pub fn from_mecatol_rex(pos: Position, bot: PlayerId) -> Self {
        Self::from(pos, bot, &mut [Hex::CENTRE].into_iter())
    }

    /// From the nearest unit of the person or of the other bot.
    pub fn from_enemies(pos: Position, bot: PlayerId) -> Self {
        Self::from(pos, bot, &mut pos.hexes().filter(|&it| board::has_enemy_units(pos, bot, it)))
    }

    pub fn to(&self, hex: Hex) -> i32 {
        self.0.iter().find(|&&(known, _)| known == hex).map_or(Self::FAR, |&(_, steps)| steps)
    }
}
