//! Playing a real card.
//!
//! The engine does not know a real hand, so it stops at no window for it. It remembers the windows
//! that have just passed instead. To play a card is to name it, go back to its window, and give
//! again whatever has been answered since, as far as that still fits.

use std::sync::Arc;

use custodian_table::{
    Answer, Block, CardId, Edit, Entry, Kind, LogEntry, PlayerId, Prompt, Table, Word, rule,
};

use crate::{
    Ability, Agent, Machine, MoveError, Nobody, Position, REACT, Ruleset, Window, edit, slot,
};

/// A window stays within reach until this many further choices have been made.
const CHOICES_KEPT: usize = 2;
/// More rolls than come between two choices.
const MOST_RECALLED: usize = 64;

/// A window in which nobody wanted anything more.
#[derive(Clone)]
pub(crate) struct Passed {
    pub checkpoint: Arc<Table>,
    /// What people have answered since, and whether each was a choice and not chance.
    pub since: Vec<(Entry, bool)>,
}

/// A card that a player might have in a real hand, and whose timing fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playable {
    pub card: CardId,
    /// The window that has just passed, or `None` if the open question takes the card.
    pub passed: Option<Window>,
}

fn is_played_from_hand(rules: &Ruleset, card: CardId) -> bool {
    rules.card(card).abilities.iter().any(Ability::is_played_from_hand)
}

/// The table as it would be if the player held one of every playable card not seen elsewhere.
fn with_every_card(rules: &Ruleset, table: &Table, player: PlayerId) -> Table {
    let mut table = table.clone();
    for card in rules.cards().filter(|card| is_played_from_hand(rules, card.id)) {
        edit::name(rules, &mut table, player, card.id);
    }
    table
}

impl Machine {
    /// What a player with real cards could play now, the most recent moment first.
    pub fn playable(&self, player: PlayerId) -> Vec<Playable> {
        let mut playable: Vec<Playable> = Vec::new();
        if !self.holds_real_cards(player) {
            return playable;
        }
        let now = self.playable_now(player).into_iter().map(|card| Playable { card, passed: None });
        let earlier = self.passed.iter().rev().flat_map(|passed| self.playable_in(passed, player));
        for found in now.chain(earlier) {
            if playable.iter().all(|known| known.card != found.card) {
                playable.push(found);
            }
        }
        playable
    }

    /// Plays one of the [`Machine::playable`] cards.
    pub fn play_card(
        &mut self,
        player: PlayerId,
        card: CardId,
    ) -> Result<Vec<LogEntry>, MoveError> {
        let untimely = || MoveError::Refused(Block::new(card, "Its timing does not fit now"));
        if !self.holds_real_cards(player) {
            return Err(untimely());
        }
        let mut next = self.clone();
        if !self.playable_now(player).contains(&card) {
            let fits =
                |passed: &Passed| self.playable_in(passed, player).iter().any(|it| it.card == card);
            next.rewind(self.passed.iter().rposition(fits).ok_or_else(untimely)?, player, card)?;
        } else if !self.table[player].has_in_hand(card) {
            next.enter(Entry::Edit(Edit::Name(player, card)), &mut Nobody)?;
        }
        let log = next.answer(player, Answer::one(card), &mut Nobody)?;
        *self = next;
        Ok(log)
    }

    fn holds_real_cards(&self, player: PlayerId) -> bool {
        player.index() < self.table.players.len() && self.table.has_real_cards(player)
    }

    fn playable_now(&self, player: PlayerId) -> Vec<CardId> {
        let asked = |prompt: &&Prompt| {
            prompt.player == player && matches!(prompt.kind, Kind::Pick { most: 1, .. })
        };
        let Some(prompt) = self.prompt.as_ref().filter(asked) else { return Vec::new() };
        let mut scratch = self.clone();
        scratch.checkpoint = Arc::new(with_every_card(&self.rules, &self.checkpoint, player));
        let rebuilt = scratch.run(&mut Nobody).ok().and(scratch.prompt.take());
        let rebuilt = rebuilt.filter(|it| (it.player, it.question) == (player, prompt.question));
        let cards = rebuilt.iter().flat_map(Prompt::allowed).filter_map(|it| it.item.get());
        let is_new = |&card: &CardId| prompt.candidate(card.into()).is_none();
        cards
            .filter(is_new)
            .filter(|&card| {
                is_played_from_hand(&self.rules, card) && scratch.table[player].has_in_hand(card)
            })
            .collect()
    }

    fn playable_in(&self, passed: &Passed, player: PlayerId) -> Vec<Playable> {
        let table = with_every_card(&self.rules, &passed.checkpoint, player);
        let pos = Position { rules: &self.rules, table: &table };
        let window = table.get(slot::WINDOW).and_then(|key| self.rules.window(key));
        let offers =
            window.filter(|_| !table[player].eliminated).map(|it| pos.open_offers(it, player));
        let cards = offers.into_iter().flatten().map(|offer| offer.play.card);
        let cards = cards.filter(|&card| table[player].has_in_hand(card));
        cards.map(|card| Playable { card, passed: window }).collect()
    }

    /// Goes back to a passed window, as far as the question to a player who now holds the card.
    fn rewind(&mut self, at: usize, player: PlayerId, card: CardId) -> Result<(), MoveError> {
        let Some(Passed { checkpoint, since }) = self.passed.drain(at..).next() else {
            return Ok(());
        };
        let mut table = Arc::unwrap_or_clone(checkpoint);
        edit::name(&self.rules, &mut table, player, card);
        table.set_all(
            slot::DECLINED,
            table.get_all(slot::DECLINED).into_iter().filter(|&it| it != player),
        );
        // The count goes on, so that a link made after the card is newer than one made before.
        table.decisions = self.table.decisions;
        // A count of hits says nothing about the faces, on which the card may bear.
        let by_faces = |entry: &Entry| !matches!(entry, Entry::Answer { answer, .. } if answer.amount(Word::HITS) > 0);
        self.pending = since.into_iter().map(|(entry, _)| entry).take_while(by_faces).collect();
        self.pending_depth = table.frames.len();
        (self.checkpoint, self.entries, self.logged) = (Arc::new(table), Vec::new(), 0);
        self.run(&mut Nobody).map_err(MoveError::Fault)?;
        match self.prompts() {
            [prompt] if (prompt.player, prompt.question) == (player, REACT) => Ok(()),
            _ => Err(MoveError::Refused(Block::new(rule("real-cards"), "That moment has gone by"))),
        }
    }

    /// What a save needs in order to bring the passed windows back.
    pub fn recent(&self) -> Option<Box<(Table, Vec<Entry>)>> {
        let oldest = self.passed.first()?;
        let since = oldest.since.iter().map(|(entry, _)| entry.clone()).collect();
        Some(Box::new((Table::clone(&oldest.checkpoint), since)))
    }

    /// Finds the passed windows again by playing up to the present. If that leads anywhere else,
    /// as it does when a bot has moved in between, they stay forgotten.
    pub(crate) fn recall(&mut self, (table, since): (Table, Vec<Entry>)) {
        let mut again = Self::new(self.rules.clone(), table);
        let replays = since.len() <= MOST_RECALLED
            && again.run(&mut Nobody).is_ok()
            && since.into_iter().all(|entry| again.enter(entry, &mut Nobody).is_ok());
        if replays && again.snapshot() == self.snapshot() {
            self.passed = again.passed;
        }
    }

    /// Keeps the passed windows in step with a new entry.
    pub(crate) fn remember(&mut self, entry: &Entry) {
        if !matches!(entry, Entry::Answer { .. }) {
            // Going back would undo a correction or a gift.
            return self.passed.clear();
        }
        let is_choice = self.prompts().iter().any(|prompt| !prompt.kind.is_chance());
        self.passed.retain_mut(|passed| {
            passed.since.push((entry.clone(), is_choice));
            passed.since.iter().filter(|(_, is_choice)| *is_choice).count() < CHOICES_KEPT
        });
    }

    /// Gives again the answers that a rewind took back, for as long as they fit.
    pub(crate) fn catch_up(&mut self, agent: &mut dyn Agent) -> Result<Vec<LogEntry>, MoveError> {
        let (Some(prompt), Some(Entry::Answer { player, question, answer })) =
            (&self.prompt, self.pending.first())
        else {
            self.pending.clear();
            return Ok(Vec::new());
        };
        let in_window = self.table.frames.len() >= self.pending_depth && prompt.question == REACT
            || self.table.frames.len() > self.pending_depth
                && self.table.get(slot::SOURCE).is_some();
        if in_window {
            return Ok(Vec::new());
        }
        if (prompt.player, prompt.question.key()) != (*player, *question)
            || prompt.check(answer).is_err()
        {
            self.pending.clear();
            return Ok(Vec::new());
        }
        let entry = self.pending.remove(0);
        self.enter(entry, agent)
    }
}
