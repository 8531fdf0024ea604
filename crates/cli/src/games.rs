//! The commands that make a game or move it on.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, anyhow};
use custodian::{Game, SeatLink, Setup};
use serde::Serialize;

use crate::arguments::{Bot, New, Saved, Seated};
use crate::output::{Output, remark};
use crate::{input, wording};

const LOG_LINES_SHOWN: usize = 30;

/// A game after a move, and what happened.
#[derive(Serialize)]
struct Moved {
    save: String,
    log: Vec<String>,
}

pub fn open(saved: &Saved) -> Result<Game> {
    Ok(open_seated(saved)?.0)
}

/// With the seat whose link it is, if it is one.
fn open_seated(Saved { save }: &Saved) -> Result<(Game, Option<usize>)> {
    let text = input::text_or_file(save)?;
    if custodian_save::SeatLink::find(&text).is_some() && Game::load(&text).is_err() {
        let link = SeatLink::load(&text)?;
        return Ok((link.game(), Some(link.seat())));
    }
    let may_be_path = text == *save && custodian_save::find(save).is_none();
    let game = Game::load(&text).map_err(|error| match may_be_path {
        true => anyhow!("there is no such file, and {error}"),
        false => error.into(),
    })?;
    game.warning().inspect(|warning| remark(&format!("warning: {warning}")));
    Ok((game, None))
}

pub fn show(Seated { saved, seat }: &Seated, output: Output) -> Result<()> {
    let (game, own) = open_seated(saved)?;
    output.print(&game.view(seat.or(own))?, wording::view)
}

pub fn create(new: New, output: Output) -> Result<()> {
    let seed = new.seed.map_or_else(getrandom::u64, Ok);
    let seed = seed.map_err(|error| anyhow!("cannot draw a random seed ({error}); give --seed"))?;
    let mut setup = Setup::new(&new.rules.printed.preset, new.players, seed);
    setup.pack = new.rules.pack_text()?;
    (setup.options, setup.without) = (new.rules.printed.options, new.rules.printed.without);
    (setup.races, setup.names) = (new.races, new.names);
    setup.map = new.map.as_deref().map(input::text_or_file).transpose()?;
    print_save(&Game::create(&setup)?, Vec::new(), output)
}

pub fn choices(Seated { saved, seat }: &Seated, output: Output) -> Result<()> {
    let game = open(saved)?;
    let mut prompts = Vec::new();
    for seat in seat.map_or_else(|| game.waiting_for(), |seat| vec![seat]) {
        prompts.extend(game.prompts(seat)?);
    }
    let view = game.view(None)?;
    output.print(&prompts, |prompts| match &prompts[..] {
        [] => wording::state(&view),
        _ => prompts.iter().map(wording::prompt).collect(),
    })
}

/// Without a seat, each answer is that of whoever is asked next.
pub fn play(Seated { saved, seat }: &Seated, answers: &[String], output: Output) -> Result<()> {
    let mut game = open(saved)?;
    let mut log = Vec::new();
    for answer in answers {
        let seat = seat.or(game.waiting_for().first().copied()).unwrap_or(1);
        let shown: String = answer.chars().take(80).collect();
        log.extend(game.answer(seat, answer).with_context(|| format!("cannot play \"{shown}\""))?);
    }
    print_save(&game, log, output)
}

pub fn autoplay(
    saved: &Saved,
    bot: Bot,
    decisions: u32,
    seed: Option<u64>,
    output: Output,
) -> Result<()> {
    let bot = match bot {
        Bot::Steward => custodian::Bot::Steward,
        Bot::Random => custodian::Bot::Random,
    };
    let mut game = open(saved)?;
    let log = game.autoplay(bot, decisions, seed)?;
    print_save(&game, log, output)
}

/// Only the save goes to standard output, so that it can be piped. A person also sees what happened.
fn print_save(game: &Game, log: Vec<String>, output: Output) -> Result<()> {
    if !output.json && io::stderr().is_terminal() {
        log.iter().skip(log.len().saturating_sub(LOG_LINES_SHOWN)).for_each(|line| remark(line));
        remark(&wording::state(&game.view(None)?));
    }
    output.print(&Moved { save: game.save(), log }, |moved| moved.save.clone())
}
