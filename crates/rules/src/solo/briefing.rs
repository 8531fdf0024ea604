//! The log of a bot's turn, read as instructions for somebody at a real board.

use custodian_table::{LogEntry, Route, Tone};

use super::PERSON;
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
    ("{} pays {} with {}", "Pay {} with {}"),
    ("{} adds {} counter{s} to the {}", "Add {} counter{s} to its {}"),
    ("{} sustains damage on {}", "Mark damage on {}"),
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
    /// The systems through which it moves ships, from first to last.
    pub fn course(&self) -> Vec<Hex> {
        let (mut text, mut route) = (&self.text, Route::default());
        while let Some(Arg::Message(inner)) = text.args.first() {
            if let Some(&Arg::Item(Item::Route(named))) = text.args.last() {
                route = named;
            }
            text = inner;
        }
        match text.args[..] {
            [_, Arg::Item(Item::System(from)), Arg::Item(Item::System(to))] if text.id == MOVE => {
                [&[from], route.via(), &[to]].concat()
            }
            _ => Vec::new(),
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
    /// What came before that turn, apart from the person's own doings.
    pub earlier: Vec<Instruction>,
    pub turn: Vec<Instruction>,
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
            Self { bot: turn.map(|(_, bot)| bot), earlier: Vec::new(), turn: Vec::new() };
        let mut reasons = Vec::new();
        for (at, &line) in lines.filter(|&(at, _)| at >= last_move.min(begins) && at != begins) {
            // Payments are a detail of the log, but must be made on the board.
            match line.tone {
                Tone::Reason => reasons.push(line.clone()),
                Tone::Detail if tells_of_dice(&line.message) => reasons.push(line.clone()),
                Tone::Detail if !line.message.id.starts_with("{} pays") => {}
                _ if at < begins && turn.is_some() && is_about_the_person(&line.message) => {
                    reasons.clear()
                }
                _ => {
                    let text = as_order(&line.message, briefing.bot.filter(|_| at > begins));
                    let (rule, reasons) = (line.rule.clone(), std::mem::take(&mut reasons));
                    let list = if at > begins { &mut briefing.turn } else { &mut briefing.earlier };
                    list.push(Instruction { text, rule, reasons, at });
                }
            }
        }
        briefing
    }
}

fn tells_of_dice(line: &Message) -> bool {
    let in_a_part = |arg: &Arg| matches!(arg, Arg::Message(part) if tells_of_dice(part));
    line.id.contains(" roll") || line.args.iter().any(in_a_part)
}

fn is_about_the_person(line: &Message) -> bool {
    line.args.first() == Some(&PERSON.into())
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
