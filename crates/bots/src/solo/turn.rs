//! The action charts, and the system that an action is taken in.

use custodian_rules::sheet::{self, count};
use custodian_rules::solo::{self, Action, Distances};
use custodian_table::{Answer, Arg, CardId, Hex, Message, Pool, Word, msg};

use super::mind::{Mind, initiative};

/// What is tried when an action is impossible (SOLO-079). `None` is the strategic action.
const LOOP: [Option<Action>; 4] =
    [Some(Action::Offensive), Some(Action::Expansion), Some(Action::Production), None];

const WARFARE: i32 = 6;

pub fn action(mind: &mut Mind) -> Option<Answer> {
    let (pos, sheet) = (mind.pos, &mind.pos[mind.bot]);
    let number = |card: CardId| initiative(pos, card);
    let card = mind.all().into_iter().min_by_key(|&card| (number(card) == WARFARE, number(card)));
    let has_begun = sheet::strategy_cards(pos, mind.bot).any(|card| sheet.used.contains(&card));
    if let Some(card) = card.filter(|_| !has_begun) {
        let reason = "Its first action is its lower strategy card, unless that is Warfare";
        return mind.answer(card, "SOLO-068", reason);
    }
    if let Some(action) = Action::EMERGENCIES.into_iter().find(|it| mind.is_offered(it.word())) {
        return mind.answer(action.word(), "SOLO-082", "Enemy units are in its home system");
    }
    let first = match sheet.pools[Pool::Command] {
        ..=0 => {
            let last = card.map_or(Word::PASS.item(), Into::into);
            return mind.answer(last, "SOLO-081", "It has no tactic token left");
        }
        _ if solo::is_bought_off(pos) => Some(Action::Expansion),
        1 if !solo::has_produced(pos, mind.bot) => {
            mind.because("SOLO-076", "It has 1 tactic token, and has not produced in this round");
            Some(Action::Production)
        }
        tokens => match solo::die(pos) {
            Some(die) => chart(mind, tokens, die),
            None => return Mind::roll(),
        },
    };
    let onwards = LOOP.into_iter().cycle().skip_while(|&it| it != first).take(LOOP.len());
    for step in onwards {
        match step.map(|action| action.word().item()).or(card.map(Into::into)) {
            Some(choice) if mind.is_offered(choice) => return Some(Answer::one(choice)),
            choice => {
                let block = choice.and_then(|it| mind.prompt.candidate(it)?.blocked.clone());
                let why = block.map_or(msg!("both its cards are used"), |block| block.reason);
                mind.because("SOLO-079", msg!("It cannot take {}: {}", name(step), why));
            }
        }
    }
    Some(Answer::one(Word::PASS))
}

fn name(step: Option<Action>) -> Arg {
    step.map_or(msg!("a strategic action").into(), |action| Arg::word(action.word()))
}

fn chart(mind: &mut Mind, tokens: i32, die: i32) -> Option<Action> {
    let (cited, faces, step) = match die {
        _ if tokens >= 3 && die <= 5 => ("SOLO-070", "1 to 5", Some(Action::Expansion)),
        _ if tokens >= 3 => ("SOLO-071", "6 to 10", Some(Action::Offensive)),
        1 | 2 => ("SOLO-072", "1 or 2", None),
        3 | 4 => ("SOLO-073", "3 or 4", Some(Action::Production)),
        5..8 => ("SOLO-074", "5 to 7", Some(Action::Expansion)),
        _ => ("SOLO-075", "8 to 10", Some(Action::Offensive)),
    };
    let reason =
        msg!("With {} tactic token{s}, {} is {}", tokens, Message::from(faces), name(step));
    mind.because(cited, reason);
    step
}

pub fn system(mind: &mut Mind) -> Option<Answer> {
    let (pos, bot, action) = (mind.pos, mind.bot, solo::plan(mind.pos)?.action);
    let home = Distances::from_home(pos, bot);
    if mind.left.len() == 1 {
        mind.because("SOLO-017", "No other system qualifies");
    }
    match action {
        Action::Expansion => {
            let is_spent = |hex| pos.planets_in(hex).all(|planet| pos.owner(planet) == Some(bot));
            mind.narrow("SOLO-098", "A planet that it does not control", &|hex| {
                is_spent(hex).into()
            });
        }
        Action::Offensive => {
            mind.narrow("SOLO-135", "Within 2 systems of its home", &|hex| {
                (home.to(hex) > 2).into()
            });
        }
        Action::Rally => {
            mind.narrow("SOLO-085", "The fewest units", &|hex| count(pos.units.at(hex)))
        }
        Action::Production | Action::Rearm | Action::Retake => mind.nearest_mecatol_rex("SOLO-110"),
    }
    if mind.left.len() > 1 && matches!(action, Action::Expansion | Action::Offensive) {
        let Some(die) = solo::die(pos) else {
            mind.because("SOLO-099", msg!("A die decides among {} systems", count(&mind.left)));
            return Mind::roll();
        };
        // The first priority has been given as a reason already, with the call for the die.
        mind.reasons.clear();
        let enemies = |hex: Hex| count(sheet::ships(pos, hex).filter(|ship| ship.owner != bot));
        let centre = Distances::from_mecatol_rex(pos, bot);
        match (action, die) {
            (Action::Expansion, ..=4) => {
                mind.narrow("SOLO-099", "On 1 to 4, the farthest from its home", &|hex| {
                    -home.to(hex)
                });
            }
            (Action::Expansion, _) => {
                mind.nearest("SOLO-100", "On 5 to 10, the nearest to Mecatol Rex", &centre)
            }
            (_, ..=5) => mind.narrow("SOLO-136", "On 1 to 5, the fewest enemy ships", &enemies),
            _ => mind.nearest("SOLO-137", "On 6 to 10, the nearest to Mecatol Rex", &centre),
        }
    }
    mind.settle()
}
