//! What must hold after every decision of every game, under any rules.

use custodian_engine::{Fault, Machine};
use custodian_game::{Bot, Game, GameError, SaveError};
use custodian_table::{Citation, Generators, LogEntry, PlayerId, SeatId, Table};

/// Opening a save compiles its rules, so a whole game is opened only after this many decisions.
const REOPEN_EVERY: u32 = 64;
/// How far a reopened game is played beside the original.
const PLAYED_ALONGSIDE: u32 = 8;

#[derive(Debug, thiserror::Error)]
pub enum Breach {
    #[error("the program panicked")]
    Panic,
    #[error("nobody is asked, yet the game is not over")]
    DeadEnd,
    #[error("a round never ends")]
    Endless,
    #[error("the rules cannot go on: {0}")]
    Fault(#[from] Fault),
    #[error("an invariant is broken: {0}")]
    Invariant(String),
    #[error("the answer that is suggested for \"{0}\" is illegal")]
    Suggestion(&'static str),
    #[error("{0} is cited, but is not in the rulebook")]
    Citation(String),
    #[error("the save does not decode: {0}")]
    Undecodable(#[from] SaveError),
    #[error("the save does not open: {0}")]
    Unopenable(#[from] GameError),
    #[error("the save {0}")]
    Unfaithful(&'static str),
    #[error("a seat's view {0}")]
    View(&'static str),
}

fn require(holds: bool, breach: Breach) -> Result<(), Breach> {
    if holds { Ok(()) } else { Err(breach) }
}

pub struct Harness {
    bot: Bot,
    /// The citations that have been found in the rulebook.
    known: Vec<Citation>,
}

impl Harness {
    pub fn new(bot: Bot) -> Self {
        Self { bot, known: Vec::new() }
    }

    /// Checks a position and the lines that led to it. Returns the length of its save.
    pub fn check(&mut self, game: &Game, log: &[LogEntry]) -> Result<usize, Breach> {
        require(game.prompts().is_empty() == game.is_finished(), Breach::DeadEnd)?;
        custodian_rules::check_invariants(game.pos()).map_err(Breach::Invariant)?;
        for prompt in game.prompts() {
            let legal =
                prompt.suggestion.as_ref().is_none_or(|answer| prompt.check(answer).is_ok());
            require(legal, Breach::Suggestion(prompt.question.0))?;
        }
        self.check_citations(game, log)?;
        let seats = (0..=u8::MAX).take(game.table().seats.len()).map(|seat| Some(SeatId(seat)));
        for seat in seats.chain([None]).filter(|_| !game.is_finished()) {
            check_view(game.table(), &game.view(seat), seat)?;
        }
        self.check_save(game)
    }

    fn check_citations(&mut self, game: &Game, log: &[LogEntry]) -> Result<(), Breach> {
        let asked = game.prompts().iter().flat_map(|prompt| {
            let blocks = prompt.candidates.iter().filter_map(|it| it.blocked.as_ref());
            let blocks = blocks.chain(prompt.limits.iter().map(|limit| &limit.block));
            blocks.map(|block| &block.rule).chain([&prompt.rule])
        });
        for cited in asked.chain(log.iter().filter_map(|line| line.rule.as_ref())) {
            if !self.known.contains(cited) {
                let missing = || Breach::Citation(custodian_rulebook::id(game.rules(), cited));
                custodian_rulebook::entry(game.rules(), cited).ok_or_else(missing)?;
                self.known.push(cited.clone());
            }
        }
        Ok(())
    }

    fn check_save(&self, game: &Game) -> Result<usize, Breach> {
        let save = game.save();
        let snapshot = custodian_save::decode(&save)?.snapshot;
        require(snapshot == game.snapshot(), Breach::Unfaithful("decodes to another position"))?;
        let resumed = Machine::resume(game.rules().clone(), snapshot)?;
        require(resumed.table() == game.table(), Breach::Unfaithful("resumes to another table"))?;
        require(resumed.prompts() == game.prompts(), Breach::Unfaithful("asks something else"))?;
        if game.table().decisions.is_multiple_of(REOPEN_EVERY) {
            let (mut original, mut reopened) = (game.clone(), Game::load(&save)?);
            original.autoplay(self.bot, PLAYED_ALONGSIDE)?;
            reopened.autoplay(self.bot, PLAYED_ALONGSIDE)?;
            require(
                original.save() == reopened.save(),
                Breach::Unfaithful("plays on differently"),
            )?;
        }
        Ok(save.len())
    }
}

fn check_view(table: &Table, view: &Table, seat: Option<SeatId>) -> Result<(), Breach> {
    require(view.generators == Generators::default(), Breach::View("foretells the dice"))?;
    for (pile, seen) in table.piles.iter().zip(&view.piles) {
        require(seen.cards().next().is_none(), Breach::View("shows the cards of a deck"))?;
        require(seen.size() == pile.size(), Breach::View("miscounts a deck"))?;
    }
    let is_own = |&player: &PlayerId| Some(table[player].seat) == seat;
    let mut face_down = view.tokens.iter().filter(|token| token.face_down && token.face.is_some());
    require(
        face_down.all(|it| it.seen_by.iter().any(is_own)),
        Breach::View("shows a hidden token"),
    )?;
    for (player, seen) in table.players.iter().zip(&view.players) {
        let hidden = seen.hand.iter().all(|card| card.face.is_none())
            && seen.tiles.iter().all(Option::is_none)
            && seen.hand.len() == player.hand.len();
        match Some(player.seat) == seat {
            true => require(seen == player, Breach::View("hides the seat's own cards"))?,
            false => require(hidden, Breach::View("shows another's hand"))?,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use custodian_rules::{Entrant, Galaxy, Setup};

    use super::*;

    #[test]
    fn a_view_that_leaks_is_caught() {
        let rules = custodian_rules::choose("ti3", &[], &[]).unwrap();
        let entrants = vec![Entrant::default(); 3];
        let game = Game::create(&Setup {
            rules,
            seed: 1,
            entrants,
            galaxy: Galaxy::Generated,
            mode: Default::default(),
        });
        let (game, seat) = (game.unwrap(), Some(SeatId(0)));
        let (table, view) = (game.table(), game.view(seat));
        assert!(check_view(table, &view, seat).is_ok());
        let leaks = [
            Table { players: table.players.clone(), ..view.clone() },
            Table { piles: table.piles.clone(), ..view.clone() },
            Table { generators: table.generators, ..view.clone() },
        ];
        assert!(leaks.iter().all(|leak| check_view(table, leak, seat).is_err()));
    }
}
