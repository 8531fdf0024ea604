//! What objective cards are written with, and the counts that every edition's objectives ask for.

use custodian_table::DeckId;

use super::prelude::*;
use super::research;
use super::scoring::{Measure, Need, Objective, Reward};

pub fn objective(
    deck: DeckId,
    id: u16,
    name: &'static str,
    reward: Reward,
    summary: &'static str,
    needs: &[Need],
) -> Card {
    Card::new(CardId(id), deck, name, summary)
        .governed_by(Objective { reward, needs: needs.to_vec() })
}

pub const fn measure(name: &'static str, count: fn(Position, PlayerId) -> i32) -> Measure {
    Measure { name, count, level: Level::Empires, of_technologies: false }
}

pub const fn of_technologies(name: &'static str, count: fn(Position, PlayerId) -> i32) -> Measure {
    Measure { of_technologies: true, ..measure(name, count) }
}

pub const fn on_the_board(name: &'static str, count: fn(Position, PlayerId) -> i32) -> Measure {
    Measure { level: Level::Board, ..measure(name, count) }
}

pub fn by_colour(pos: Position, player: PlayerId) -> [i32; 4] {
    Colour::ALL
        .map(|colour| count(research::known(pos, player).filter(|(_, it)| it.colour == colour)))
}

pub const DEEPEST_COLOUR: Measure = of_technologies("technologies of one colour", |pos, player| {
    by_colour(pos, player).into_iter().fold(0, i32::max)
});

pub const PAIRED_COLOURS: Measure =
    of_technologies("colours with 2 technologies", |pos, player| {
        count(by_colour(pos, player).into_iter().filter(|&it| it > 1))
    });
