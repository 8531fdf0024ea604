//! The solo bots: charts of priorities, with a die where the charts call for one.
//!
//! The rules keep a bot's [`plan`](custodian_rules::solo::plan) and its die in the frame. Each
//! question has an adviser here, which reads those and says why it answers as it does.

mod abilities;
mod convoy;
mod council;
mod fallback;
mod invasion;
mod losses;
mod mind;
mod production;
mod purse;
mod strategy;
mod turn;

use custodian_engine::{Position, REACT};
use custodian_rules::question;
use custodian_rules::solo::question as bot;
use custodian_table::{Answer, Controller, LogEntry, PlayerId, Prompt, Question, Table};

use self::mind::Mind;

/// A solo bot's answer, and the lines for the log that say why.
pub struct Decision {
    pub answer: Answer,
    pub reasons: Vec<LogEntry>,
}

type Adviser = fn(&mut Mind) -> Option<Answer>;

const ADVISERS: &[(Question, Adviser)] = &[
    (question::PICK_STRATEGY, strategy::pick),
    (question::GAIN_COUNTERS, strategy::gain_tokens),
    (bot::BUY_TOKENS, strategy::buy_tokens),
    (bot::SHELTER, strategy::shelter),
    (bot::READY, strategy::ready),
    (bot::DOCK_SITE, strategy::dock_site),
    (bot::OLD_DOCK, strategy::old_dock),
    (bot::PDS_SITE, strategy::pds_site),
    (bot::LIFT, strategy::lift),
    (bot::ACTION, turn::action),
    (bot::SYSTEM, turn::system),
    (bot::CONVOY, convoy::muster),
    (bot::FOCUS, invasion::focus),
    (question::BOMBARD, invasion::bombard),
    (question::LAND, invasion::land),
    (question::FIRE, losses::fire),
    (question::RETREAT, losses::stand),
    (question::CASUALTIES, losses::suffer),
    (question::REMOVE, losses::suffer),
    (bot::LEVY, production::levy),
    (bot::RAISE, purse::raise),
    (bot::FIRST_SHIP, production::first_ship),
    (bot::SECOND_SHIP, production::dearest_ship),
    (bot::FILL_UP, production::fill_up),
    (question::PAY, purse::pay),
    (bot::PREFERENCE, council::prefer),
    (bot::VOTES, council::vote),
    (bot::BOUGHT_VOTES, council::cover),
    (question::BREAK_TIE, council::break_tie),
    (bot::DROP, abilities::orbital_drop),
    (bot::FORGE_SITE, abilities::forge_site),
    (bot::FORGE, abilities::forge),
    (REACT, abilities::react),
];

pub fn plays(table: &Table, player: PlayerId) -> bool {
    let seat = table.players.get(player.index()).and_then(|it| table.seats.get(it.seat.index()));
    seat.is_some_and(|seat| seat.controller == Controller::Solo)
}

/// A legal answer to any prompt. Its chances come from the table, so a save decides the same.
pub fn decide(pos: Position, prompt: &Prompt) -> Decision {
    let mut mind = Mind::new(pos, prompt);
    let charted = ADVISERS.iter().find(|(question, _)| *question == prompt.question);
    let advisers = charted.map(|&(_, it)| it).into_iter().chain([abilities::aim, fallback::advise]);
    for adviser in advisers {
        if let Some(answer) = adviser(&mut mind).filter(|answer| prompt.check(answer).is_ok()) {
            return Decision { answer, reasons: mind.reasons };
        }
        mind.reasons.clear();
    }
    Decision { answer: crate::random::answer(prompt, &mut mind.stream), reasons: mind.reasons }
}
