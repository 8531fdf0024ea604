//! Play by post, with no server. `docs/by-post.md` is its manual.
//!
//! The game master holds the whole game, with a [`Post`] in its save. Each seat gets a link with
//! what it may know, which opens as a [`Correspondence`], and sends back a move string.
//!
//! A seat may answer ahead: its later questions in one turn, or a sealed one that the rules have
//! yet to come to. The game master holds each such answer until its [`occasion`] comes.

mod correspondence;
mod desk;
mod link;
mod moves;
mod orders;
mod summary;

use custodian_engine::{Fault, Machine, MoveError, redact, slot};
use custodian_save::{Correspondent, Fingerprint, Post};
use custodian_table::{
    Answer, Face, Frame, Item, Key, Pile, Player, Prompt, SeatId, Table, UnitType,
};

pub use self::correspondence::Correspondence;
pub use self::desk::Owed;
pub use self::moves::{Receipt, Refusal};
use crate::Game;

/// More than all players are asked in one round of sealed choices.
const MOST_SEALED: usize = 128;

/// A fingerprint of a question and of the public position in which it is asked. It is the same in
/// the whole game and in a seat's view, and leaves out what may change while the question is open:
/// trade goods, and whatever others have sealed.
fn occasion(table: &Table, prompt: &Prompt) -> Fingerprint {
    let mut public = redact(table, None);
    let step = public.frames.last().map_or(Key::default(), |frame| frame.step);
    let window = public.get(slot::WINDOW).unwrap_or_default();
    let things = prompt.candidates.iter().filter(|it| it.word.is_none()).map(|it| it.item);
    let mut named: Vec<Item> = vec![prompt.player.into(), step.into(), window.into()];
    named.extend(things.filter(|item| item.get::<UnitType>().is_none()));
    public.frames = vec![Frame::new(prompt.question.key()).with_all(slot::QUEUE, named)];
    for player in &mut public.players {
        let Player { pools, cards, scores, passed, .. } = std::mem::take(player);
        *player = Player { pools, cards, scores, passed, ..Player::default() };
    }
    for pile in &mut public.piles {
        *pile = Pile { discards: std::mem::take(&mut pile.discards), ..Pile::default() };
    }
    public.effects.retain(|effect| effect.face == Face::Front);
    let (seats, house_rules) = (Vec::new(), Vec::new());
    Fingerprint::of(&Table {
        seats,
        house_rules,
        decisions: 0,
        overridden: false,
        watched: false,
        ..public
    })
}

/// The open prompt, and whose it is.
fn asked(machine: &Machine) -> Option<(SeatId, &Prompt)> {
    machine.prompts().first().map(|prompt| (machine.table()[prompt.player].seat, prompt))
}

/// The first held answer, if this is its occasion.
fn held_answer(seat: &Correspondent, table: &Table, prompt: &Prompt) -> Option<Answer> {
    let next = seat.held.first().filter(|it| it.occasion == occasion(table, prompt))?;
    prompt.check(&next.answer).is_ok().then(|| next.answer.clone())
}

impl Game {
    /// The game master's records, in a game by post.
    pub fn post(&self) -> Option<&Post> {
        self.post.as_ref()
    }

    fn correspondent(&self, seat: SeatId) -> Option<&Correspondent> {
        self.post()?.seats.get(seat.index())
    }

    fn correspondent_mut(&mut self, seat: SeatId) -> Option<&mut Correspondent> {
        self.post.as_mut()?.seats.get_mut(seat.index())
    }

    /// What a seat has left word to answer to a machine's prompt, and whether that was held.
    fn word_left(&self, machine: &Machine) -> Option<(Answer, bool)> {
        let (seat, prompt) = asked(machine)?;
        let seat = self.correspondent(seat)?;
        let held = held_answer(seat, machine.table(), prompt).map(|answer| (answer, true));
        held.or_else(|| Some((orders::answer(machine.pos(), prompt, &seat.orders)?, false)))
    }

    pub(crate) fn has_word_left(&self) -> bool {
        self.word_left(&self.machine).is_some()
    }

    /// Gives the held answer or the standing order for the open prompt, if there is one.
    pub(crate) fn follow_word_left(&mut self) -> Result<bool, Fault> {
        let (Some((answer, was_held)), Some((seat, prompt))) =
            (self.word_left(&self.machine), asked(&self.machine))
        else {
            return Ok(false);
        };
        let question = prompt.question.0;
        self.answer(prompt.player, answer).map_err(|error| match error {
            MoveError::Fault(fault) => fault,
            MoveError::Refused(_) => Fault::BadAgent(question),
        })?;
        if let Some(seat) = self.correspondent_mut(seat).filter(|_| was_held) {
            seat.held.remove(0);
        }
        Ok(true)
    }

    /// For each person who owes a decision, the game as it stands when that is asked. Only sealed
    /// choices are owed by several at once.
    fn awaited(&self) -> Vec<(SeatId, Machine)> {
        let (mut met, mut awaited) = (Vec::new(), Vec::new());
        let mut machine = self.machine.clone();
        for _ in 0..MOST_SEALED {
            let Some((seat, prompt)) = asked(&machine) else { break };
            let owes = !machine.table().is_bot(prompt.player) && self.word_left(&machine).is_none();
            if !met.contains(&seat) {
                met.push(seat);
                awaited.extend(owes.then(|| (seat, machine.clone())));
            }
            let next = prompt.sealed.then(|| orders::passive(machine.pos(), prompt));
            let Some(next) = next.and_then(|answer| machine.past_seal(answer)) else { break };
            machine = next;
        }
        awaited
    }

    fn awaiting(&self, seat: SeatId) -> Option<Machine> {
        self.awaited().into_iter().find(|(it, _)| *it == seat).map(|(_, machine)| machine)
    }
}
