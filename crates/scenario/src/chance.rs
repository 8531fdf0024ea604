//! The dice and draws that a scenario lays down.

use std::collections::VecDeque;

use custodian_engine::{Agent, Position};
use custodian_table::{Answer, Kind, Prompt};

use crate::script::{Line, Order};
use crate::{Failure, Notation, Problem};

/// Each is kept with the line that gave it. They are gathered before the scenario runs, so a
/// `dice` line may follow the answer that sets off its roll.
#[derive(Default)]
pub struct Chance<'s> {
    dice: VecDeque<(i32, &'s Line<'s>)>,
    draws: VecDeque<(&'s str, &'s Line<'s>)>,
    any_dice: bool,
    /// The first roll for which there were too few dice.
    pub shortage: Option<Problem>,
}

impl<'s> Chance<'s> {
    pub fn of(lines: &'s [Line<'s>]) -> Self {
        let mut chance = Self::default();
        for line in lines {
            match &line.order {
                Order::Dice(None) => chance.any_dice = true,
                Order::Dice(Some(faces)) => chance.dice.extend(faces.iter().map(|&it| (it, line))),
                Order::Draws(names) => chance.draws.extend(names.iter().map(|&it| (it, line))),
                _ => {}
            }
        }
        chance
    }

    pub fn left_over(&self) -> Option<Failure> {
        let dice = self.dice.iter().map(|&(face, line)| (face.to_string(), line));
        let left = dice.chain(self.draws.iter().map(|&(name, line)| (name.into(), line)));
        let (names, lines): (Vec<_>, Vec<_>) = left.unzip();
        Some(lines.first()?.fails(Problem::LeftOver(names.join(", "))))
    }

    fn roll(&mut self, pos: Position, prompt: &Prompt, wanted: usize) -> Option<Answer> {
        let left = self.dice.len();
        if left >= wanted {
            return Some(Answer::list(self.dice.drain(..wanted).map(|(face, _)| face)));
        }
        if !self.any_dice {
            let roll = format!("{}: {}", pos.name(prompt.player.into()), pos.text(&prompt.text));
            self.shortage.get_or_insert(Problem::TooFewDice { roll, wanted, left });
        }
        None
    }

    /// A draw that cannot give the next name is left to the generator.
    fn draw(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer> {
        let drawn = Notation::new(pos, prompt).find(self.draws.front()?.0).ok()?;
        self.draws.pop_front();
        Some(Answer::one(drawn))
    }
}

impl Agent for Chance<'_> {
    fn answer(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer> {
        match prompt.kind {
            Kind::Roll { dice } => self.roll(pos, prompt, usize::try_from(dice).ok()?),
            Kind::Die { .. } => self.roll(pos, prompt, 1),
            Kind::Draw => self.draw(pos, prompt),
            _ => None,
        }
    }
}
