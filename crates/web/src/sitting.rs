//! A game that is open in this tab: its journal, where that is stored, and whose secrets show.

use custodian_engine::Fault;
use custodian_game::{Correspondence, Game, Journal, Move, MoveError, Receipt, Refusal, Running};
use custodian_language::mark;
use custodian_rules::solo::{self, Briefing};
use custodian_table::{Block, Controller, Face, Item, Prompt, SeatId, Table, rule};

use crate::route::Route;
use crate::services::browser;
use crate::services::library::{Slot, StoreError};

/// In milliseconds: how long the stewards may think before the page is drawn again.
const SLICE: u64 = 40;

pub struct Sitting {
    pub journal: Journal,
    pub slot: Slot,
    /// Why the latest move is not stored, if it is not.
    pub unstored: Option<StoreError>,
    /// Whether the stewards wait to be told to go on.
    pub paused: bool,
    /// The seat that has asked to see its cards, where several people share the screen.
    pub revealed: Option<SeatId>,
    /// The seat link that is open, if this is one. The journal then only shows its table and news.
    pub seat: Option<Correspondence>,
    /// What became of the moves that the game master pasted last.
    pub verdicts: Vec<Result<Receipt, Refusal>>,
    /// The instruction of a solo bot's turn that is shown by itself, if one is.
    pub step: Option<usize>,
    /// The table after each of that turn's decisions, with how long the log then was.
    glimpses: Vec<(usize, Table)>,
    /// The save that this tab last saw in its slot.
    seen: Option<String>,
}

impl Sitting {
    pub fn new(journal: Journal, slot: Slot) -> Self {
        let (unstored, paused, revealed, seat, verdicts, step, glimpses) = Default::default();
        Self {
            journal,
            seen: slot.save(),
            slot,
            unstored,
            paused,
            revealed,
            seat,
            verdicts,
            step,
            glimpses,
        }
    }

    /// Makes a move in the game, or adds it to a seat's move.
    pub fn play(&mut self, made: Move) -> Result<(), MoveError> {
        self.verdicts.clear();
        self.step = None;
        if self.seat.is_none() && !self.game().table().watched {
            return self.journal.play(made);
        }
        let refusal = |reason| Err(MoveError::Refused(Block::new(rule("by-post"), reason)));
        let reply = |seat: &mut Correspondence| match made {
            Move::Answer(_, answer) => seat.answer(answer),
            Move::AnswerAndPay(_, order) => seat.answer_and_pay(order),
            Move::Gift { from, to, goods } => seat.give(from, to, goods),
            _ => refusal(mark("Only the game master can do that. Send a message with your move")),
        };
        self.revise(reply).unwrap_or_else(|| refusal(mark("A spectator's link cannot be played")))
    }

    /// Changes a seat's move, and shows the table as that would leave it.
    pub fn revise<T>(&mut self, change: impl FnOnce(&mut Correspondence) -> T) -> Option<T> {
        let seat = self.seat.as_mut()?;
        let result = change(seat);
        self.journal = seat.journal();
        Some(result)
    }

    /// Whether everybody is here, so that one tap may answer for several of them.
    pub fn is_at_one_table(&self) -> bool {
        self.seat.is_none() && self.game().post().is_none()
    }

    /// Whether this is a game by post whose game master is not answering in a seat's place.
    pub fn is_at_desk(&self) -> bool {
        let asked = self.prompt().map(|prompt| self.game().table()[prompt.player].seat);
        self.game().post().is_some() && asked.is_some() && asked != self.revealed
    }

    pub fn game(&self) -> &Game {
        self.journal.game()
    }

    /// What tells one question from the next. A seat's view counts no decisions but its own.
    pub fn moment(&self) -> u32 {
        let own = self.seat.as_ref().map(|seat| seat.draft().answers.len() as u32);
        own.unwrap_or(self.game().table().decisions)
    }

    pub fn persons(&self) -> Vec<SeatId> {
        let seats = self.game().table().seats.iter().zip((0..).map(SeatId));
        seats.filter(|(seat, _)| seat.controller == Controller::Person).map(|(_, id)| id).collect()
    }

    /// Whose secrets are on show. A lone person has nobody to hide them from.
    pub fn viewer(&self) -> Option<SeatId> {
        match self.persons()[..] {
            _ if self.seat.is_some() => self.seat.as_ref().map(Correspondence::seat),
            [only] if self.game().post().is_none() => Some(only),
            _ => self.revealed,
        }
    }

    /// The prompt that a person is to answer.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.game().prompts().first().filter(|_| !self.game().awaits_steward())
    }

    /// That prompt without what only its player may see, until the player asks to see it.
    pub fn shown_prompt(&self) -> Option<Prompt> {
        let (mut prompt, pos) =
            (self.prompt().filter(|_| !self.is_at_desk())?.clone(), self.game().pos());
        let player = &pos[prompt.player];
        if self.viewer() == Some(player.seat) || pos.has_real_cards(prompt.player) {
            return Some(prompt);
        }
        prompt.candidates.retain(|candidate| match candidate.item {
            Item::Card(card) if pos.effects_of(card, Face::Down).next().is_some() => false,
            Item::Card(card) if !pos.in_play.contains(&card) && !player.cards.contains(&card) => {
                player.hand_size(pos.rules.card(card).deck) == 0
            }
            _ => true,
        });
        (!prompt.secret).then_some(prompt)
    }

    /// Hides the cards of a seat that is not being asked.
    pub fn hide_others(&mut self) {
        let asked = self.prompt().map(|prompt| self.game().table()[prompt.player].seat);
        self.revealed = self.revealed.filter(|&seat| Some(seat) == asked);
    }

    /// The moment after a solo bot's turn, at which the game waits until the turn has been read.
    pub fn report(&self) -> Option<&Prompt> {
        let is_report = |prompt: &&Prompt| prompt.question == solo::question::REPORT;
        self.game().prompts().first().filter(is_report).filter(|_| self.is_at_one_table())
    }

    /// In a solo game, what the person has yet to take in.
    pub fn briefing(&self) -> Option<Briefing> {
        let is_solo = self.game().table().has_solo_bots() && self.is_at_one_table();
        let log: Vec<_> = is_solo.then(|| self.journal.log())?.collect();
        Some(Briefing::of(&log, log.len() - self.journal.log_since(solo::PERSON).count()))
    }

    /// The table to show: as it lay at the present step, if that is known, and else as it lies.
    pub fn view(&self) -> Table {
        let line = self.step.and_then(|step| Some(self.briefing()?.turn.get(step)?.at));
        let then = line.and_then(|line| self.glimpses.iter().find(|(lines, _)| *lines > line));
        then.map_or_else(|| self.game().view(self.viewer()), |(_, table)| table.clone())
    }

    pub fn close_briefing(&mut self) {
        (self.step, self.glimpses) = Default::default();
    }

    pub fn is_thinking(&self) -> bool {
        self.game().awaits_steward() && !self.paused && self.report().is_none()
    }

    /// Lets the stewards play for a moment. With nobody to wait for, they go at a pace to watch.
    pub fn think(&mut self) -> Result<(), Fault> {
        let (deadline, watched) = (browser::now() + SLICE, self.persons().is_empty());
        let is_solo = self.game().table().has_solo_bots();
        while self.is_thinking() {
            let decisions = if is_solo { 1 } else { 2 };
            self.journal.run_stewards(decisions).inspect_err(|_| self.paused = true)?;
            if is_solo {
                self.glimpses.push((self.journal.log().count(), self.game().view(self.viewer())));
            }
            if watched || browser::now() >= deadline {
                break;
            }
        }
        Ok(())
    }

    /// Stores the game, and hides the cards of a seat that is no longer being asked.
    ///
    /// The address bar gets the save as well, so a reload finds the game even without storage.
    pub fn settle(&mut self) {
        if self.game().table().watched {
            return;
        }
        self.hide_others();
        self.journal.keep_time(browser::now());
        // Another tab has moved on unnoticed. Its game stays, and this one becomes a fork.
        if self.slot.save().is_some_and(|stored| Some(stored) != self.seen) {
            self.slot = Slot::unused();
        }
        self.unstored = self.slot.keep(&self.journal).err();
        self.seen = self.slot.save();
        browser::show_address(&self.route());
    }

    pub fn time(&mut self, running: Running) {
        self.journal.clock.set(running, browser::now());
        self.settle();
    }

    /// Downloads the game with its whole history.
    pub fn save_file(&self) {
        browser::download(&self.file_name(), &self.journal.write());
    }

    pub fn file_name(&self) -> String {
        format!("custodian-{}-round-{}.txt", browser::today(), self.game().table().round)
    }

    /// Takes up what another tab has made of this game, if anything. That tab moves the stewards.
    pub fn follow(&mut self) -> bool {
        let moved = self.slot.save() != self.seen;
        let stored = self.unstored.is_none().then(|| self.slot.journal());
        let Some(journal) = stored.flatten() else { return false };
        if !moved {
            self.journal.clock = journal.clock;
            return false;
        }
        *self = Self { paused: true, ..Self::new(journal, self.slot.clone()) };
        browser::show_address(&self.route());
        true
    }

    pub fn route(&self) -> Route {
        Route::Game(self.game().save())
    }
}
