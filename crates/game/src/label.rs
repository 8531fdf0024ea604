//! What a move is called on the undo button. Everybody sees that, so it gives no secret away.

use custodian_engine::{Position, REACT};
use custodian_rules::question::{self, TURN};
use custodian_table::{
    Answer, Arg, CardId, Hex, Item, Message, Prompt, Question, Table, Word, msg,
};

/// A longer answer is cut short.
const MOST_PARTS: usize = 3;

/// What is done with the answer, where the answer alone would not say.
const VERBS: &[(Question, &str)] = &[
    (question::PICK_STRATEGY, "pick"),
    (question::VOTE, "vote"),
    (question::VOTE_WITH, "vote with"),
    (question::PARTNER, "deal with"),
    (question::MOVE_SHIPS, "move"),
    (question::LOAD, "load"),
    (question::CASUALTIES, "lose"),
    (question::REMOVE, "remove"),
    (question::LAND, "land"),
    (question::BOMBARD, "bombard with"),
    (question::PRODUCE, "build"),
    (question::PAY, "pay with"),
    (question::DISCARD, "discard"),
];

/// `after` is the table once the answer has been given.
pub fn of_answer(pos: Position, after: &Table, prompt: &Prompt, answer: &Answer) -> Message {
    let is_secret = |&(item, _): &(Item, i32)| match item {
        Item::Card(card) if is_face_up(after, card) => false,
        Item::Card(card) => prompt.secret || pos[prompt.player].has_in_hand(card),
        Item::Word(_) => false,
        _ => prompt.secret,
    };
    // A ballot names only open cards and plain words, but which of them is the secret.
    labelled(pos, prompt, answer, prompt.sealed || answer.0.iter().any(is_secret))
}

/// The label that the player who answered may read.
pub fn of_own_answer(pos: Position, prompt: &Prompt, answer: &Answer) -> Message {
    let Message { id, mut args } = labelled(pos, prompt, answer, false);
    // Each begins with the player's name, which goes without saying here.
    args.drain(..args.len().min(1));
    Message { id: id.trim_start_matches("{}: ").to_owned().into(), args }
}

fn labelled(pos: Position, prompt: &Prompt, answer: &Answer, hidden: bool) -> Message {
    let what = if hidden { msg!("a secret choice") } else { listed(pos, prompt, answer) };
    let is_yes_or_no = answer.amount(Word::YES) + answer.amount(Word::NO) > 0;
    let verb = VERBS.iter().find(|(question, _)| *question == prompt.question && !hidden);
    match (verb, answer.first::<Hex>()) {
        (_, Some(hex)) if prompt.question == TURN => msg!("{}: activate {}", prompt.player, hex),
        _ if prompt.question == REACT && answer.amount(Word::PASS) > 0 => {
            msg!("{}: play nothing", prompt.player)
        }
        _ if is_yes_or_no && !prompt.secret => {
            msg!("{}: {} to “{}”", prompt.player, what, prompt.text.clone())
        }
        (Some(&(_, verb)), _) => msg!("{}: {} {}", prompt.player, Message::from(verb), what),
        (None, _) => msg!("{}: {}", prompt.player, what),
    }
}

fn is_face_up(table: &Table, card: CardId) -> bool {
    table.in_play.contains(&card)
        || table.piles.iter().any(|pile| pile.discards.contains(&card))
        || table.players.iter().any(|it| it.cards.contains(&card) || it.has_scored(card))
}

fn listed(pos: Position, prompt: &Prompt, answer: &Answer) -> Message {
    let part = |&(item, amount): &(Item, i32)| {
        let word = prompt.candidate(item).and_then(|candidate| candidate.word);
        let unit = item.get().and_then(|id| pos.units.get(id)).map(|unit| unit.kind);
        let name = word.map_or_else(|| pos.lasting_name(item), Arg::word);
        match (item, unit.or(item.get())) {
            (Item::Landing(kind, planet), _) => {
                msg!("{} on {}", Arg::Units(vec![(kind, amount)]), planet)
            }
            (_, Some(kind)) => msg!("{}", Arg::Units(vec![(kind, amount)])),
            _ if amount == 1 => msg!("{}", name),
            _ => msg!("{} × {}", amount, name),
        }
    };
    let parts = answer.0.iter().take(MOST_PARTS).map(part);
    match parts.reduce(|list, part| msg!("{}, {}", list, part)) {
        Some(list) if answer.0.len() > MOST_PARTS => msg!("{} and more", list),
        Some(list) => list,
        None => msg!("nothing"),
    }
}
