//! Checks that a table from outside holds only components that its rules know.

use custodian_engine::Ruleset;
use custodian_table::{CardId, Table, Unit};

use crate::GameError;

pub fn check(rules: &Ruleset, table: &Table) -> Result<(), GameError> {
    let require = |holds: bool, what| holds.then_some(()).ok_or(GameError::UnknownComponent(what));
    let players = || table.players.iter();

    require(players().flat_map(|it| it.race).all(|race| rules.race(race).is_some()), "a race")?;
    require(cards(table).all(|card| rules.has_card(card)), "a card")?;

    let in_hands = players().flat_map(|player| &player.hand).map(|card| card.deck);
    let mut decks = table.piles.iter().map(|pile| pile.deck).chain(in_hands);
    require(decks.all(|deck| rules.deck(deck).is_some()), "a deck")?;

    let dealt = players().flat_map(|player| &player.tiles).copied();
    let mut tiles = table.systems.iter().map(|system| system.tile).chain(dealt).flatten();
    require(tiles.all(|tile| rules.tile(tile).is_some()), "a tile")?;

    let garrisoned = table.units.iter().filter_map(Unit::planet);
    let mut planets = table.holdings.iter().map(|held| held.planet).chain(garrisoned);
    require(planets.all(|planet| rules.tile_of(planet).is_some()), "a planet")?;

    require(table.units.iter().all(|unit| rules.unit(unit.kind).id == unit.kind), "a unit")?;
    require(!table.players.is_empty(), "an empty table")
}

fn cards(table: &Table) -> impl Iterator<Item = CardId> {
    let held = table.players.iter().flat_map(|player| {
        let face_up = player.cards.iter().chain(&player.used).copied();
        let scored =
            player.scores.iter().map(|score| score.source).filter(|&it| it != CardId::NONE);
        face_up.chain(player.hand.iter().filter_map(|card| card.face)).chain(scored)
    });
    let piled = table.piles.iter().flat_map(|it| it.cards().chain(it.discards.iter().copied()));
    held.chain(piled)
        .chain(table.in_play.iter().copied())
        .chain(table.bonuses.iter().map(|&(card, _)| card))
        .chain(table.effects.iter().map(|effect| effect.card).filter(|&it| it != CardId::NONE))
}
