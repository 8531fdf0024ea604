//! Read-outs for rules that fix the map, the cast or the length of the game.

use custodian_engine::{Deck, Position, Race, Ruleset};
use custodian_table::{CardId, Face, Player, PlayerId, Table};

use super::Objective;
use crate::common::galaxy::Plan;
use crate::common::setup::Playable;
use crate::deck;
use crate::ti3::options::fall::treaties_given;

/// Whether the game is played for victory points.
pub fn has_points(rules: &Ruleset) -> bool {
    rules.cards_in(deck::STAGE_ONE).next().is_some()
}

/// A player's own objectives, as far as the position shows them.
pub fn own_objectives(pos: Position, player: PlayerId) -> Vec<CardId> {
    let exposed =
        pos.effects.iter().filter(|it| it.face == Face::Front && it.owner == Some(player));
    let hand = pos[player].hand.iter().filter_map(|card| card.face);
    let mut cards: Vec<_> =
        pos[player].cards.iter().copied().chain(hand).chain(exposed.map(|it| it.card)).collect();
    cards.retain(|&card| pos.rules.card(card).detail::<Objective>().is_some());
    cards.sort_unstable();
    cards.dedup();
    cards
}

/// The deck whose cards are given away, in a game that has one, and how many a player has given.
pub fn cards_given(pos: Position, player: PlayerId) -> Option<(Deck, i32)> {
    Some((*pos.rules.deck(deck::TREATY)?, treaties_given(pos, player)))
}

fn seated(players: usize) -> Table {
    Table { players: vec![Player::default(); players], ..Table::default() }
}

/// The races that can take part in a game of so many.
pub fn playable_races(rules: &Ruleset, players: usize) -> Vec<Race> {
    let pos = Position { rules, table: &seated(players) };
    let can_play =
        |race: &&Race| pos.permits(&Playable { player: PlayerId(0), race: race.id }).is_ok();
    rules.races().filter(can_play).copied().collect()
}

/// Whether the rules leave no tile to be placed in a game of so many.
pub fn has_fixed_map(rules: &Ruleset, players: usize) -> bool {
    Plan::of(Position { rules, table: &seated(players) }).open.is_empty()
}
