//! Standing orders as text, such as `casualties: fighter, destroyer`.

use std::fmt::Debug;

use custodian_engine::Position;
use custodian_rules::deck;
use custodian_save::StandingOrders;
use custodian_table::{AskWhen, Item, Priority, RetreatWhen, Stance, items};

use crate::lookup;
use crate::notation::spelling::fold;
use crate::notation::{Lexicon, NameError};

const ORDERS: [&str; 11] = [
    "skip idle",
    "skip upkeep",
    "mute",
    "decline",
    "casualties",
    "stand fast",
    "picks",
    "stance",
    "priority",
    "retreat",
    "ask",
];

/// Changes one standing order. A list that is left empty lifts it.
pub fn parse_order(pos: Position, text: &str, to: &mut StandingOrders) -> Result<(), NameError> {
    let (name, value) = text.split_once(':').unwrap_or((text, ""));
    let names = || value.split(',').map(str::trim).filter(|name| !name.is_empty());
    let switch = || match fold(value) {
        yes if yes.is_empty() || yes == fold("yes") => Ok(true),
        no if no == fold("no") => Ok(false),
        _ => Err(unknown("answer", value, ["yes", "no"].map(String::from))),
    };
    let cards = |kind, fits: fn(&custodian_engine::Card) -> bool| {
        names().map(|name| lookup::card(pos, kind, fits, name)).collect::<Result<_, _>>()
    };
    match ORDERS.into_iter().find(|order| fold(order) == fold(name)).unwrap_or_default() {
        "skip idle" => to.skips_idle = switch()?,
        "skip upkeep" => to.skips_upkeep = switch()?,
        "mute" => to.muted = cards("card", |card| !card.abilities().is_empty())?,
        "decline" => to.declined = cards("strategy card", |card| card.deck == deck::STRATEGY)?,
        "casualties" => {
            to.casualties =
                names().map(|it| lookup::unit_type(pos, it)).collect::<Result<_, _>>()?
        }
        "stand fast" => to.stands_fast = switch()?,
        "picks" => {
            let mut all = items(pos.rules.cards_in(deck::STRATEGY).map(|card| card.id));
            all.extend(pos.rules.races().map(|race| Item::from(race.id)));
            all.extend(pos.rules.tiles().map(|tile| Item::from(tile.id)));
            let all = Lexicon::of(pos, "strategy card, race or tile", all);
            to.picks = names().map(|name| all.find(name)).collect::<Result<_, _>>()?;
            to.picks_round = pos.next_strategy_round();
        }
        "stance" => to.plan.stance = setting(Stance::ALL, value)?,
        "priority" => to.plan.priority = setting(Priority::ALL, value)?,
        "retreat" => to.plan.retreat = setting(RetreatWhen::ALL, value)?,
        "ask" => to.plan.ask = setting(AskWhen::ALL, value)?,
        _ => return Err(unknown("standing order", name, ORDERS.map(String::from))),
    }
    Ok(())
}

fn setting<T: Copy + Debug>(all: &[T], value: &str) -> Result<T, NameError> {
    let name = |it: &T| format!("{it:?}").to_lowercase();
    let typed = value.to_lowercase().replace([' ', '-'], "");
    let found = all.iter().find(|it| name(it) == typed);
    found.copied().ok_or_else(|| unknown("setting", value, all.iter().map(name)))
}

fn unknown(kind: &'static str, name: &str, choices: impl IntoIterator<Item = String>) -> NameError {
    NameError::Unknown { kind, name: name.trim().into(), choices: choices.into_iter().collect() }
}
