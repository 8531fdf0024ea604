//! Playing a choice out on a copy of the table, to see what comes of it.

use custodian_engine::{Agent, CHOOSE, CONFIRM, Position, TARGET};
use custodian_rules::{deck, question};
use custodian_table::{Answer, CardId, Citation, Generators, PlayerId, Prompt, Table, remove_one};

use super::{offhand, options, worth};
use crate::random;

/// How often a rehearsal is repeated if dice are rolled in it.
const SAMPLES: u8 = 4;
/// How many of a card's choices are thought through. Any further ones are made offhand.
const DEPTH: usize = 3;

/// A table with guesses for all that the player cannot see.
pub struct Rehearsal<'a> {
    pos: Position<'a>,
    me: PlayerId,
    pub table: Table,
    /// It ends when no more than this many frames are left.
    horizon: usize,
}

/// One way to go on from the present step.
pub struct Line {
    pub standing: f32,
    /// The choices that cards put to the player, with the answers given.
    pub choices: Vec<(Prompt, Answer)>,
}

/// Whether a prompt is a card's own question, which no adviser understands.
pub fn is_card_choice(prompt: &Prompt) -> bool {
    [TARGET, CHOOSE, CONFIRM].contains(&prompt.question) && matches!(prompt.rule, Citation::Card(_))
}

impl<'a> Rehearsal<'a> {
    /// Of the rest of the present sequence.
    pub fn new(pos: Position<'a>, me: PlayerId) -> Self {
        Self { pos, me, table: guess(pos), horizon: pos.frames.len().saturating_sub(1) }
    }

    /// Goes on to the end of the sequence that called the present one.
    #[must_use]
    pub fn with_caller(self) -> Self {
        let mut beneath = self.table.frames.iter().take(self.horizon);
        Self { horizon: beneath.rposition(|frame| frame.has_begun()).unwrap_or(0), ..self }
    }

    /// The best line after an answer to the present prompt, settling one choice at a time.
    pub fn best_line(&self, opening: Option<(&Prompt, &Answer)>) -> Line {
        let mut line = self.play(opening, &[]);
        for at in 0..DEPTH {
            let Some((prompt, given)) = line.choices.get(at).cloned() else { break };
            for option in
                options::shortlist(self.pos, &prompt).into_iter().filter(|it| *it != given)
            {
                let earlier = line.choices.iter().take(at).map(|(_, answer)| answer.clone());
                let other = self.play(opening, &earlier.chain([option]).collect::<Vec<_>>());
                if other.standing > line.standing + 0.01 {
                    line = other;
                }
            }
        }
        line
    }

    fn play(&self, opening: Option<(&Prompt, &Answer)>, script: &[Answer]) -> Line {
        let take = |sample: u8| {
            let generators = Generators::new(sample.into());
            let mut cast = Cast { me: self.me, opening, script, choices: Vec::new() };
            let table = Table { generators, ..self.table.clone() };
            let table = self.pos.rules.rehearse(table, self.horizon, &mut cast);
            let standing = worth::standing(Position { table: &table, ..self.pos }, self.me);
            (Line { standing, choices: cast.choices }, table.generators.dice != generators.dice)
        };
        let (mut line, had_dice) = take(0);
        if had_dice {
            let others: f32 = (1..SAMPLES).map(|sample| take(sample).0.standing).sum();
            line.standing = (line.standing + others) / f32::from(SAMPLES);
        }
        line
    }
}

/// Deals the cards that the player has not seen to the hidden hands and the decks.
fn guess(pos: Position) -> Table {
    let mut table = pos.table.clone();
    let mut stream = Generators::new(pos.round.unsigned_abs().into()).decks;
    for deck in deck::DRAWN {
        let cards = pos.rules.cards_in(deck);
        let mut unseen: Vec<CardId> = cards.flat_map(|it| (0..it.copies).map(|_| it.id)).collect();
        let held =
            pos.players.iter().flat_map(|it| it.hand_of(deck).chain(it.cards.iter().copied()));
        let pile = table.pile_mut(deck);
        for card in held.chain(pos.in_play.iter().chain(&pile.discards).copied()) {
            remove_one(&mut unseen, &card);
        }
        stream.shuffle(&mut unseen);
        pile.shuffled = unseen.split_off(unseen.len().saturating_sub(pile.unknown.into()));
        pile.unknown = 0;
        let hands = table.players.iter_mut().flat_map(|player| &mut player.hand);
        for hidden in hands.filter(|card| card.deck == deck && card.face.is_none()) {
            hidden.face = unseen.pop();
        }
    }
    table
}

/// Answers for everyone: for the player from a script while that lasts, and otherwise offhand.
struct Cast<'a> {
    me: PlayerId,
    opening: Option<(&'a Prompt, &'a Answer)>,
    script: &'a [Answer],
    choices: Vec<(Prompt, Answer)>,
}

impl Agent for Cast<'_> {
    fn answer(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer> {
        let is_asked = |(asked, _): &mut (&Prompt, _)| {
            (asked.player, asked.question) == (prompt.player, prompt.question)
        };
        if let Some((_, answer)) = self.opening.take_if(is_asked) {
            return Some(answer.clone());
        }
        // Leaving a turn unanswered ends the rehearsal.
        if prompt.kind.is_chance() || prompt.question == question::TURN {
            return None;
        }
        let is_choice = prompt.player == self.me && is_card_choice(prompt);
        let scripted = self.script.get(self.choices.len()).filter(|_| is_choice);
        let answer = (scripted.filter(|answer| prompt.check(answer).is_ok()).cloned())
            .or_else(|| offhand(pos, prompt))
            .unwrap_or_else(|| random::answer(prompt, &mut pos.generators.for_bot(pos.decisions)));
        if is_choice {
            self.choices.push((prompt.clone(), answer.clone()));
        }
        Some(answer)
    }
}
