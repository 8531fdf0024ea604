//! The commands of a game by post.

use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Args, Subcommand};
use custodian::{GameMaster, Owed, Prompt, SeatLink};
use serde::Serialize;

use crate::arguments::{Saved, Seated};
use crate::output::{Output, columns, remark};
use crate::{input, wording};

#[derive(Debug, Subcommand)]
pub enum Post {
    /// Go on by post, and print the game master's file
    Begin(Saved),
    /// List who owes what, and by when
    Desk(Saved),
    /// Print a seat's link, or without --seat a spectator's
    Link(Seated),
    /// Enter the move strings in some texts, and print the next file
    Receive {
        #[command(flatten)]
        game: Saved,
        /// A message that holds moves, a file, or - for standard input
        #[arg(required = true, value_name = "TEXT")]
        texts: Vec<String>,
    },
    /// Print what everybody may know of the latest update
    Summary(Saved),
    /// Give each decision so many hours, or 0 for no limit, and print the next file
    Deadline {
        #[command(flatten)]
        game: Saved,
        hours: u16,
    },
    /// Make the passive choice for a seat, and print the next file
    Default(OneSeat),
    /// Hand a seat to the steward, and print the next file
    Steward {
        #[command(flatten)]
        seat: OneSeat,
        /// Hand it back to its player
        #[arg(long)]
        back: bool,
    },
    /// As a player: read a seat link, decide, and print the move string
    Reply(Reply),
}

#[derive(Debug, Args)]
pub struct OneSeat {
    #[command(flatten)]
    game: Saved,
    /// The seat, from 1
    #[arg(long, value_name = "N")]
    seat: usize,
}

#[derive(Debug, Args)]
pub struct Reply {
    /// A seat link, a file, or - for standard input
    link: String,
    /// As for `play`
    #[arg(value_name = "ANSWER")]
    answers: Vec<String>,
    /// A standing order: "skip idle", "casualties: fighter, destroyer"
    #[arg(long = "order", value_name = "ORDER")]
    orders: Vec<String>,
    /// Words for the game master
    #[arg(long, value_name = "TEXT")]
    say: Option<String>,
}

/// The game master's file after a change.
#[derive(Serialize)]
struct Updated {
    file: String,
    owed: Vec<Owed>,
}

/// A seat's move so far.
#[derive(Serialize)]
struct Replied {
    #[serde(rename = "move")]
    made: Option<String>,
    news: Vec<String>,
    next: Vec<Prompt>,
}

pub fn run(command: Post, output: Output) -> Result<()> {
    let open =
        |it: &Saved| Ok::<_, anyhow::Error>(GameMaster::load(&input::text_or_file(&it.save)?)?);
    let change = |game: &Saved, act: &dyn Fn(&mut GameMaster) -> Result<(), custodian::Error>| {
        let mut master = open(game)?;
        act(&mut master)?;
        print_file(master, output)
    };
    match command {
        Post::Begin(game) => print_file(begin(&input::text_or_file(&game.save)?)?, output),
        Post::Desk(game) => output.print(&open(&game)?.owed()[..], desk),
        Post::Link(game) => output.print(&open(&game.saved)?.link(game.seat)?, String::clone),
        Post::Receive { game, texts } => receive(open(&game)?, &texts, output),
        Post::Summary(game) => output.print(&open(&game)?.summary(), String::clone),
        Post::Deadline { game, hours } => {
            change(&game, &|it| it.set_deadline((hours > 0).then_some(hours)))
        }
        Post::Default(OneSeat { game, seat }) => change(&game, &|it| it.apply_default(seat)),
        Post::Steward { seat: OneSeat { game, seat }, back } => {
            change(&game, &|it| it.set_steward(seat, !back))
        }
        Post::Reply(given) => reply(&given, output),
    }
}

fn begin(save: &str) -> Result<GameMaster> {
    let mut failure = None;
    let draw = || getrandom::u32().inspect_err(|&error| failure = Some(error)).unwrap_or_default();
    let master = GameMaster::begin(save, draw)?;
    failure.map_or(Ok(master), |error| Err(anyhow!("cannot draw the seats' keys ({error})")))
}

/// The file is printed even if a move is refused, as the others stand.
fn receive(mut master: GameMaster, texts: &[String], output: Output) -> Result<()> {
    let texts = texts.iter().map(|text| input::text_or_file(text)).collect::<Result<Vec<_>>>()?;
    let verdicts = master.receive(&texts.join(",\n"));
    for verdict in &verdicts {
        remark(&verdict.clone().unwrap_or_else(|refusal| format!("refused: {refusal}")));
    }
    print_file(master, output)?;
    let refused = verdicts.iter().filter(|verdict| verdict.is_err()).count();
    ensure!(refused == 0, "{refused} of {} refused", verdicts.len());
    Ok(())
}

fn reply(Reply { link, answers, orders, say }: &Reply, output: Output) -> Result<()> {
    let mut link = SeatLink::load(&input::text_or_file(link)?)?;
    for order in orders {
        link.set_order(order)?;
    }
    for answer in answers {
        let shown: String = answer.chars().take(80).collect();
        link.answer(answer).with_context(|| format!("cannot play \"{shown}\""))?;
    }
    link.set_remark(say.as_deref().unwrap_or_default());
    let (made, news) = (link.move_string(), link.news());
    let replied = Replied { made, news, next: link.game().prompts(link.seat())? };
    if !output.json {
        replied.news.iter().filter(|_| answers.is_empty()).for_each(|line| remark(line));
        replied.next.iter().for_each(|prompt| remark(&wording::prompt(prompt)));
    }
    output.print(&replied, |it| it.made.clone().unwrap_or_default())
}

fn print_file(mut master: GameMaster, output: Output) -> Result<()> {
    let updated = Updated { file: master.save(now()), owed: master.owed() };
    output.print(&updated, |it| it.file.clone())
}

fn desk(owed: &[Owed]) -> String {
    let row = |it: &Owed| {
        let due = it.due.map(|due| match due.checked_sub(now()) {
            Some(left) => format!("due in {} h", left.div_ceil(3600)),
            None => "overdue".into(),
        });
        vec![format!("Seat {}", it.seat), it.race.clone(), it.text.clone(), due.unwrap_or_default()]
    };
    if owed.is_empty() { "Nobody owes a decision.".into() } else { columns(owed.iter().map(row)) }
}

fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs())
}
