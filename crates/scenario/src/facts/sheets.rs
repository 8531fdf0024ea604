//! Facts about what a player has: `Sol has 3 trade goods, 2 command, Sabotage`.

use custodian_engine::{Card, Position};
use custodian_rules::{deck, solo};
use custodian_table::{CardId, DeckId, Effect, PlayerId, Pool, Until};

use super::sentence::measure;
use super::{Fact, Facts, Form, Said, cards, values};
use crate::notation::Lexicon;
use crate::notation::spelling::fold;
use crate::{NameError, Problem, lookup};

pub const FORMS: &[Form] = &[("PLAYER has THINGS", has)];

fn has(said: &mut Said) -> Facts {
    let (pos, player) = (said.pos, said.player()?);
    let mut named = Vec::new();
    said.each(|entry| {
        let card = lookup::card(pos, "card", |_| true, entry);
        if let (Err(NameError::Unknown { .. }), Some((amount, name))) = (&card, measure(entry)) {
            return quantity(pos, player, &name, amount).ok_or_else(|| unknown_quantity(entry));
        }
        let card = card?;
        named.push(card);
        Ok(cards::held(pos, player, card, named.iter().filter(|&&it| it == card).count()))
    })
}

fn unknown_quantity(entry: &str) -> Problem {
    let known =
        "trade goods; command; fleet; strategy; points; planets; action cards; technologies";
    let choices = [known].into_iter().chain(values::OF_PLAYERS.iter().map(|(name, _)| *name));
    let choices = choices.map(String::from).collect();
    NameError::Unknown { kind: "quantity", name: entry.into(), choices }.into()
}

fn quantity(pos: Position, player: PlayerId, name: &str, amount: i32) -> Option<Fact> {
    let sheet = &pos[player];
    let is = |known: &str| fold(known) == name;
    let size = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
    if let Some(pool) =
        Lexicon::of(pos, "pool", Pool::ALL).find_folded(name).and_then(|it| it.get())
    {
        let pool: Pool = pool;
        let fact = Fact::equal(sheet.pools[pool], amount, &pos.name(pool.into()));
        return Some(fact.given_by(move |table| table[player].pools[pool] = amount));
    }
    if is("trade goods") {
        let fact = Fact::equal(sheet.goods, amount, "trade goods");
        return Some(fact.given_by(move |table| table[player].goods = amount));
    }
    if is("commodities") || is("commodity") {
        let fact = Fact::equal(sheet.commodities, amount, "commodities");
        return Some(fact.given_by(move |table| table[player].commodities = amount));
    }
    if is("Imperial markers") {
        let marker = Effect::note(solo::IMPERIAL_MARKER, player, Until::Discarded);
        let fact = Fact::equal(solo::markers(pos, player), amount, "Imperial markers");
        return Some(fact.given_by(move |table| {
            table.forget_note(marker.card, player);
            table.effects.extend((0..amount).map(|_| marker.clone()));
        }));
    }
    if is("points") || is("victory points") {
        return Some(Fact::equal(sheet.score(), amount, "points").given_by(move |table| {
            let missing = amount - table[player].score();
            table.add_score(player, CardId::NONE, missing);
        }));
    }
    if is("planets") {
        return Some(Fact::equal(size(pos.planets_of(player).count()), amount, "planets"));
    }
    let deck = cards::deck_called(pos, name).or(is("technologies").then_some(deck::TECHNOLOGY));
    let Some(deck) = deck else {
        return values::value(pos, values::OF_PLAYERS, player, name, amount);
    };
    let held = sheet.hand_of(deck).chain(pos.cards_of(player, deck).map(|card| card.id));
    let held: Vec<CardId> = held.collect();
    let found = format!("{}: {}", held.len(), super::listed(pos, held.clone()));
    Some(fill_hand(pos, Fact::seen(size(held.len()) == amount, found), (player, deck), amount))
}

/// A hand is filled with cards that can only be played as an action, so that they ask nothing.
fn fill_hand(pos: Position, fact: Fact, (player, deck): (PlayerId, DeckId), size: i32) -> Fact {
    let reacts = |card: &&Card| {
        let mut windows = card.abilities().iter().flat_map(|ability| ability.windows());
        windows.any(|window| window.name != "action")
    };
    let restless: Vec<CardId> =
        pos.rules.cards_in(deck).filter(reacts).map(|card| card.id).collect();
    fact.given_if(move |table| {
        while table[player].hand_size(deck) != size {
            let cards = table.pile(deck).into_iter().flat_map(|pile| &pile.shuffled).copied();
            let card = cards.min_by_key(|card| restless.contains(card));
            let card = card.filter(|_| table[player].hand_size(deck) < size);
            let card =
                card.ok_or(Problem::Impossible(format!("the hand cannot be brought to {size}")))?;
            custodian_table::remove_one(&mut table.pile_mut(deck).shuffled, &card);
            table[player].add_to_hand(deck, card);
        }
        Ok(())
    })
}
