//! The kinds of question, each with a first enquiry for any position.

use super::{Enquiry, fourth, moment_now};
use crate::common::prelude::*;

/// What a technology costs to buy, before discounts.
pub fn technology_price(pos: Position) -> i32 {
    use crate::ti3::base::strategy_cards::TECHNOLOGY_PRICE;
    if fourth::applies(pos) { fourth::TECHNOLOGY_PRICE } else { TECHNOLOGY_PRICE }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Move,
    Build,
    Research,
    Retreat,
    Bombard,
    Land,
    Score,
    Play,
}

impl Kind {
    pub const ALL: [Self; 8] = [
        Self::Move,
        Self::Build,
        Self::Research,
        Self::Retreat,
        Self::Bombard,
        Self::Land,
        Self::Score,
        Self::Play,
    ];

    /// What follows "Can I".
    pub const fn verb(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::Build => "build",
            Self::Research => "research",
            Self::Retreat => "retreat",
            Self::Bombard => "bombard",
            Self::Land => "land",
            Self::Score => "score",
            Self::Play => "play a card",
        }
    }

    /// A likely question of this kind, to be adjusted. `None` if the position has nothing to ask
    /// it about.
    pub fn first_enquiry(self, pos: Position, player: PlayerId) -> Option<Enquiry> {
        let fleets = || pos.hexes().filter(|&hex| board::has_fleet(pos, player, hex));
        let fleet = fleets().next().or(pos[player].home).or(pos.hexes().next());
        let target = || {
            let mut below = fleets().flat_map(|hex| pos.planets_in(hex));
            below.find(|&it| pos.owner(it) != Some(player)).or(pos.planets().next())
        };
        let first_of = |deck| pos.rules.cards_in(deck).map(|card| card.id).next();
        Some(match self {
            Self::Move => {
                let from = fleet?;
                let units = board::capital_ships(pos, player, from).map(|it| it.id).collect();
                let to = pos.hexes().find(|hex| hex.distance(from) == 2).unwrap_or(from);
                Enquiry::Move { player, units, to }
            }
            Self::Build => {
                let docks = pos.units.of(player).filter(|unit| unit.kind == SPACE_DOCK);
                let planet = docks
                    .filter_map(|it| it.planet().or(pos.planets_in(it.system).next()))
                    .chain(pos.planets())
                    .next()?;
                Enquiry::Build { player, planet, units: vec![CRUISER] }
            }
            Self::Research => {
                let technology =
                    pos.rules.cards_in(deck::TECHNOLOGY).find(|it| !pos.has(player, it.id))?.id;
                Enquiry::Research { player, technology, price: Some(technology_price(pos)) }
            }
            Self::Retreat => {
                let battle = fleets().find(|&hex| board::enemy_fleet(pos, player, hex).is_some());
                Enquiry::Retreat { player, from: battle.or(fleet)? }
            }
            Self::Bombard => Enquiry::Bombard { player, planet: target()?, invading: true },
            Self::Land => Enquiry::Land { player, planet: target()?, units: vec![GROUND_FORCE] },
            Self::Score => {
                let revealed = crate::common::scoring::public_objectives(pos).next();
                Enquiry::Score {
                    player,
                    objective: revealed.or(first_of(deck::STAGE_ONE)).or(first_of(deck::SECRET))?,
                }
            }
            Self::Play => {
                let moment = moment_now(pos).unwrap_or(window::ACTION.key);
                Enquiry::Play { player, card: first_of(deck::ACTION)?, moment }
            }
        })
    }
}

impl Enquiry {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Move { .. } => Kind::Move,
            Self::Build { .. } => Kind::Build,
            Self::Research { .. } => Kind::Research,
            Self::Retreat { .. } => Kind::Retreat,
            Self::Bombard { .. } => Kind::Bombard,
            Self::Land { .. } => Kind::Land,
            Self::Score { .. } => Kind::Score,
            Self::Play { .. } => Kind::Play,
        }
    }

    /// Who asks.
    pub fn player(&self) -> PlayerId {
        match *self {
            Self::Move { player, .. }
            | Self::Build { player, .. }
            | Self::Research { player, .. }
            | Self::Retreat { player, .. }
            | Self::Bombard { player, .. }
            | Self::Land { player, .. }
            | Self::Score { player, .. }
            | Self::Play { player, .. } => player,
        }
    }
}
