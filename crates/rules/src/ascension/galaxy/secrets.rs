//! Secret objectives: each person is dealt one to spare, and gives it back as the set-up ends.

use custodian_engine::CHOOSE;
use custodian_table::TileId;

use super::{is_duel, seating};
use crate::ascension::LATER_EDITION;
use crate::common::prelude::*;
use crate::common::scoring;
use crate::common::setup::Copies;
use crate::ti3::base::tiles::{self, ASTEROID_FIELD, EMPTY, NEBULA, SUPERNOVA};

pub static SECOND_BOX: Module = Module {
    name: "second-box",
    title: "A second box",
    summary: "The secret objectives are doubled, and more empty and red-bordered systems can be \
              dealt.",
    rule: rule("SAL-005"),
    builds_on: &[&LATER_EDITION],
    install: |rules| {
        rules.modify::<Copies>(rule("SAL-005"), |_, _, &Copies(item), copies| {
            let is_spare = |id: TileId| [EMPTY, ASTEROID_FIELD, NEBULA, SUPERNOVA].contains(&id.0);
            if let Some(id) = item.get().filter(|&id| is_spare(id)) {
                let in_the_box = tiles::tiles().into_iter().find(|tile| tile.id == id);
                *copies += in_the_box.map_or(0, |tile| tile.copies.into());
            }
        });
    },
};

pub fn install(rules: &mut Builder) {
    rules.modify::<Copies>(rule("SA4-005"), |pos, _, &Copies(item), copies| {
        let is_secret = item.get().is_some_and(|card| pos.rules.card(card).deck == deck::SECRET);
        if is_secret && (pos.seats.len() > 6 || pos.rules.has(&SECOND_BOX)) {
            *copies *= 2;
        }
    });
}

/// Those who hold their person's objectives until they are shared out.
fn holders(pos: Position) -> Vec<PlayerId> {
    let mut holders = seating::order(pos);
    holders.retain(|&player| seating::leads(pos, player) && !is_duel(pos));
    holders
}

pub fn deal(cx: &mut Cx) -> Flow {
    for player in holders(cx.pos()) {
        for _ in 0..=seating::run_with(cx.pos(), player).len() {
            scoring::deal(cx, rule("SA4-005"), player, deck::SECRET)?;
        }
    }
    Ok(())
}

pub fn keep(cx: &mut Cx) -> Flow {
    let Some(holder) = cx.next_of(holders) else {
        cx.call(window::GAME_BEGINS.open());
        return Ok(());
    };
    let races = seating::run_with(cx.pos(), holder);
    if cx[holder].has_unknown(deck::SECRET) {
        while cx[holder].take_unknown(deck::SECRET) {}
        races.iter().for_each(|&race| cx[race].add_unknown(deck::SECRET));
        cx.remind(rule("SA4-024"), msg!("{} discards 1 secret objective, unseen", holder));
        return Ok(());
    }
    for &race in races.iter().rev() {
        let text = match races.len() {
            1 => msg!("Which secret objective do you keep?"),
            _ => msg!("Which secret objective goes to {}?", race),
        };
        let answer = cx.ask(|pos| {
            let hand = || pos[holder].hand_of(deck::SECRET);
            let prompt = Prompt::pick(holder, CHOOSE, rule("SA4-024"), text.clone()).among(hand());
            prompt.between(1, 1).suggesting(Answer::list(hand().take(1))).under_seal()
        })?;
        let Some(card) = answer.first() else { continue };
        cx[holder].take_from_hand(card);
        if race == holder {
            give_back(cx, holder);
        }
        cx[race].add_to_hand(deck::SECRET, card);
        cx.tell(race, card, msg!("{} keeps {}", race, card));
    }
    Ok(())
}

/// Into the deck, since a discard pile lies face up.
fn give_back(cx: &mut Cx, player: PlayerId) {
    for card in cx[player].hand_of(deck::SECRET).collect::<Vec<_>>() {
        cx[player].take_from_hand(card);
        cx.pile_mut(deck::SECRET).shuffle_in(card);
    }
}
