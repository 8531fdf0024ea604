//! The log of a bot's turn, read as instructions for somebody at a real board.

use custodian_table::{LogEntry, Tone};

use crate::ti4::prelude::*;

const MOVE: &str = "Move {} from {} to {}";

/// Lines about the bot whose turn it is, and the same as orders, without their first argument.
const ORDERS: &[(&str, &str)] = &[
    ("{} moves {} from {} to {}", MOVE),
    ("{} activates {}", "Put one of its tactic tokens in {}"),
    ("{} lands {} on {}", "Land {} on {}"),
    ("{} takes {}", "Give it {}, exhausted"),
    ("{} takes {} from {}", "Give it {}, exhausted, from {}"),
    ("{} produces {} at {}", "Build {} at {}"),
    ("{} places {} at {}", "Place {} at {}"),
    ("{} loses {} at {}", "Remove its {} from {}"),
    ("{} exhausts {}", "Exhaust {}"),
    ("{} readies {}", "Ready {}"),
    ("{} uses {}", "It uses {}"),
    ("{} chooses {}, in {}", "It chooses {}, in {}"),
];

/// One thing that has happened, and is to be done on the board.
#[derive(Clone)]
pub struct Instruction {
    pub text: Message,
    pub rule: Option<Citation>,
    /// The rolls and priorities that led to it.
    pub reasons: Vec<LogEntry>,
    /// Where its line stands in the log.
    pub at: usize,
}

impl Instruction {
    /// The systems between which it moves ships.
    pub fn course(&self) -> Option<(Hex, Hex)> {
        let mut text = &self.text;
        while let Some(Arg::Message(inner)) = text.args.first() {
            text = inner;
        }
        match text.args[..] {
            [_, Arg::Item(Item::System(from)), Arg::Item(Item::System(to))] if text.id == MOVE => {
                Some((from, to))
            }
            _ => None,
        }
    }
}

pub(super) fn opening_line(bot: PlayerId) -> Message {
    msg!("{} takes its turn", bot)
}

pub(super) fn closing_line(bot: PlayerId) -> Message {
    msg!("{} ends its turn", bot)
}

/// Ends a turn that is not reported, and so leaves its lines to the next briefing.
pub(super) fn passing_line(bot: PlayerId) -> Message {
    msg!("{} takes no more turns in this round", bot)
}

/// What the person has yet to take in.
pub struct Briefing {
    /// The bot whose turn is under way, if one's is.
    pub bot: Option<PlayerId>,
    pub instructions: Vec<Instruction>,
    /// How many of them come before that turn.
    pub earlier: usize,
}

impl Briefing {
    /// From the line of the person's last move, or from the end of a bot's turn since. A bot's
    /// turn that is under way is there whole.
    pub fn of(log: &[&LogEntry], last_move: usize) -> Self {
        let marker = |line: &LogEntry, marks: fn(PlayerId) -> Message| match line.message.args[..] {
            [Arg::Item(Item::Player(bot))] if line.message == marks(bot) => Some(bot),
            _ => None,
        };
        let ended = log.iter().rposition(|line| marker(line, closing_line).is_some());
        let lines = log.iter().enumerate().skip(ended.map_or(0, |at| at + 1));
        let unfinished =
            lines.clone().rev().take_while(|(_, line)| marker(line, passing_line).is_none());
        let turn =
            unfinished.filter_map(|(at, line)| Some((at, marker(line, opening_line)?))).next();
        let begins = turn.map_or(log.len(), |(at, _)| at);
        let mut briefing =
            Self { bot: turn.map(|(_, bot)| bot), instructions: Vec::new(), earlier: 0 };
        let mut reasons = Vec::new();
        for (at, &line) in lines.filter(|&(at, _)| at >= last_move.min(begins) && at != begins) {
            // Payments are a detail of the log, but must be made on the board.
            match line.tone {
                Tone::Reason => reasons.push(line.clone()),
                Tone::Detail if line.message.id.contains(" roll") => reasons.push(line.clone()),
                Tone::Detail if !line.message.id.starts_with("{} pays") => {}
                _ => {
                    let text = as_order(&line.message, briefing.bot.filter(|_| at > begins));
                    let (rule, reasons) = (line.rule.clone(), std::mem::take(&mut reasons));
                    briefing.instructions.push(Instruction { text, rule, reasons, at });
                    briefing.earlier += usize::from(at < begins);
                }
            }
        }
        briefing
    }
}

fn as_order(line: &Message, bot: Option<PlayerId>) -> Message {
    let mut order = line.clone();
    match (order.args.first_mut(), ORDERS.iter().find(|(told, _)| *told == line.id)) {
        (Some(Arg::Message(inner)), _) => *inner = as_order(inner, bot),
        (Some(subject), Some(&(_, id))) if bot.map(Arg::from).as_ref() == Some(subject) => {
            order.id = id.into();
            order.args.remove(0);
        }
        _ => {}
    }
    order
}
