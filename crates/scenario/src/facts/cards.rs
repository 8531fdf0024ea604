//! Facts about where cards lie.

use custodian_engine::{Card, Marker, Position};
use custodian_rules::deck;
use custodian_table::{Arrange, CardId, DeckId, Pile, PlayerId, Table};

use super::sentence::list;
use super::{Fact, Facts, Form, Said, listed, values};
use crate::notation::spelling::fold;
use crate::{NameError, Problem, lookup};

pub const FORMS: &[Form] = &[
    ("PLAYER has used CARDS", used),
    ("PLAYER shows CARDS", shown),
    ("PLAYER has scored CARD for NUMBER", scored_for),
    ("PLAYER has scored OBJECTIVES", scored),
    ("CARD has NUMBER bonus counters", bonus),
    ("public objectives CARDS", revealed),
    ("CARDS are in play", in_play),
    ("CARDS are discarded", |said| lying(said, |pile| &mut pile.discards)),
    ("CARDS are on top of the deck", |said| lying(said, |pile| &mut pile.top)),
    ("CARDS are at the bottom of the deck", |said| lying(said, |pile| &mut pile.bottom)),
    ("CARDS are in the deck", in_deck),
    ("DECK deck has NUMBER cards", deck_size),
];

pub fn is_drawn(card: &Card) -> bool {
    deck::DRAWN.contains(&card.deck)
}

fn is_public_objective(card: &Card) -> bool {
    [deck::STAGE_ONE, deck::STAGE_TWO].contains(&card.deck)
}

/// Takes a card out of its deck or its discards, for the caller to put elsewhere.
pub fn fetch(
    pos: Position,
    card: CardId,
) -> impl FnOnce(&mut Table) -> Result<(), Problem> + use<> {
    let (deck, name) = (pos.rules.card(card).deck, pos.rules.card(card).name);
    move |table| {
        let pile = table.pile_mut(deck);
        // Cards that have been put in order are the last to be disturbed.
        if custodian_table::remove_one(&mut pile.shuffled, &card) || pile.take(card) {
            return Ok(());
        }
        Err(Problem::Impossible(format!("the deck has no copy of {name} left")))
    }
}

/// Where the copies of a card are.
pub fn whereabouts(pos: Position, card: CardId) -> String {
    let mut places = Vec::new();
    for player in pos.player_ids().filter(|&it| pos[it].has_in_hand(card) || pos.has(it, card)) {
        places.push(format!("with {}", pos.name(player.into())));
    }
    let pile = pos.pile(pos.rules.card(card).deck).cloned().unwrap_or_default();
    let spots = [
        (&pos.in_play, "in play"),
        (&pile.top, "on top of the deck"),
        (&pile.shuffled, "in the deck"),
        (&pile.bottom, "at the bottom of the deck"),
        (&pile.discards, "discarded"),
    ];
    places.extend(spots.iter().filter(|(cards, _)| cards.contains(&card)).map(|it| it.1.into()));
    let places = if places.is_empty() { "with nobody".into() } else { places.join(" and ") };
    format!("{} is {places}", pos.name(card.into()))
}

/// A card in a hand, or face up in front of a player. It is the `copy`th of its name in its list.
pub fn held(pos: Position, player: PlayerId, card: CardId, copy: usize) -> Fact {
    let (printed, found) = (pos.rules.card(card), whereabouts(pos, card));
    let (deck, fetch) = (printed.deck, fetch(pos, card));
    let copies = pos[player].hand_of(deck).filter(|&held| held == card).count();
    let fact = Fact::seen(copies >= copy || (copy == 1 && pos.has(player, card)), found);
    if printed.race.is_some() {
        return fact;
    }
    if [deck::TREATY, deck::DESTINY].contains(&deck) {
        return fact.given_by(move |table| table[player].add_to_hand(deck, card));
    }
    if !is_drawn(printed) {
        return fact.given_by(move |table| take_face_up(table, player, card, deck));
    }
    // A hired mercenary's card lies face up.
    if deck == deck::MERCENARY {
        return fact.given_if(move |table| fetch(table).map(|()| table[player].gain(card)));
    }
    fact.given_if(move |table| fetch(table).map(|()| table[player].add_to_hand(deck, card)))
}

/// Every player may have a technology, but only one a strategy card.
fn take_face_up(table: &mut Table, player: PlayerId, card: CardId, deck: DeckId) {
    for other in table.player_ids().filter(|&other| other == player || deck == deck::STRATEGY) {
        table[other].lose(card);
    }
    table[player].gain(card);
}

/// Cards from a deck that lie face up in front of a player.
fn shown(said: &mut Said) -> Facts {
    let (pos, player) = (said.pos, said.player()?);
    said.each(|name| {
        let card = drawn_card(pos, name)?;
        let fetch = fetch(pos, card);
        Ok(Fact::seen(pos.has(player, card), whereabouts(pos, card))
            .given_if(move |table| fetch(table).map(|()| table[player].gain(card))))
    })
}

fn used(said: &mut Said) -> Facts {
    let (pos, player) = (said.pos, said.player()?);
    said.each(|name| {
        let card = lookup::card(pos, "face-up card", |card| !is_drawn(card), name)?;
        let (deck, used) = (pos.rules.card(card).deck, &pos[player].used);
        let found = format!("has used {}", listed(pos, used.clone()));
        Ok(Fact::seen(used.contains(&card), found).given_by(move |table| {
            take_face_up(table, player, card, deck);
            table[player].mark_used(card);
        }))
    })
}

/// When given, a public objective is revealed if it has yet to be, and a secret one lies face up.
fn score(pos: Position, player: PlayerId, card: CardId, points: Option<i32>) -> Fact {
    let scores = &pos[player].scores;
    let told = scores.iter().map(|it| format!("{} for {}", pos.name(it.source.into()), it.points));
    let found = format!("scores: [{}]", told.collect::<Vec<_>>().join(", "));
    let holds =
        pos[player].has_scored(card) && points.is_none_or(|n| n == pos[player].points_from(card));
    let printed = pos.rules.card(card);
    let (public, secret) =
        (is_public_objective(printed), deck::HIDDEN_OBJECTIVES.contains(&printed.deck));
    let (points, fetch) = (points.unwrap_or(values::points(printed)), fetch(pos, card));
    Fact::seen(holds, found).given_if(move |table| {
        if public && !table.in_play.contains(&card) {
            fetch(table)?;
            table.in_play.push(card);
        } else if secret {
            if !table[player].take_from_hand(card) {
                fetch(table)?;
            }
            table[player].gain(card);
        }
        table.add_score(player, card, points);
        Ok(())
    })
}

fn scored(said: &mut Said) -> Facts {
    let (pos, player) = (said.pos, said.player()?);
    let is_objective =
        |card: &Card| is_public_objective(card) || deck::HIDDEN_OBJECTIVES.contains(&card.deck);
    let objective = |name: &str| lookup::card(pos, "objective", is_objective, name);
    said.each(|name| Ok(score(pos, player, objective(name)?, None)))
}

fn scored_for(said: &mut Said) -> Facts {
    let (pos, player) = (said.pos, said.player()?);
    // A card may also take points away.
    let (name, points) = (said.text(), crate::notation::number(said.text())?.clamp(-999, 999));
    score(pos, player, lookup::card(pos, "card", |_| true, name)?, Some(points)).alone()
}

fn bonus(said: &mut Said) -> Facts {
    let (card, count) = (lookup::card(said.pos, "card", |_| true, said.text())?, said.number()?);
    Fact::equal(said.pos.bonus(card), count, "bonus counters")
        .given_by(move |table| table.set_bonus(card, count))
        .alone()
}

fn on_the_table(pos: Position, card: CardId) -> Fact {
    let fetch = fetch(pos, card);
    Fact::seen(pos.in_play.contains(&card), whereabouts(pos, card))
        .given_if(move |table| fetch(table).map(|()| table.in_play.push(card)))
}

fn revealed(said: &mut Said) -> Facts {
    let pos = said.pos;
    let objective = |name: &str| lookup::card(pos, "public objective", is_public_objective, name);
    said.each(|name| Ok(on_the_table(pos, objective(name)?)))
}

fn drawn_card(pos: Position, name: &str) -> Result<CardId, NameError> {
    lookup::card(pos, "card in any deck", is_drawn, name)
}

fn in_play(said: &mut Said) -> Facts {
    let pos = said.pos;
    said.each(|name| Ok(on_the_table(pos, drawn_card(pos, name)?)))
}

fn in_deck(said: &mut Said) -> Facts {
    let pos = said.pos;
    said.each(|name| {
        let card = drawn_card(pos, name)?;
        let holds = pos.piles.iter().flat_map(Pile::cards).any(|other| other == card);
        Ok(Fact::seen(holds, whereabouts(pos, card)))
    })
}

/// Cards in one part of their pile. On top or at the bottom, they are listed from the top down.
fn lying(said: &mut Said, part: fn(&mut Pile) -> &mut Vec<CardId>) -> Facts {
    let pos = said.pos;
    let mut piles = pos.piles.clone();
    let fact = |name| {
        let is_piled = |card: &Card| is_drawn(card) || card.detail::<Marker>().is_some();
        let card = lookup::card(pos, "card in any deck", is_piled, name)?;
        // A deck of tokens keeps only those that have been drawn.
        let printed = pos.rules.card(card);
        let (deck, fetch) = (printed.deck, is_drawn(printed).then(|| fetch(pos, card)));
        let pile = piles.iter_mut().find(|pile| pile.deck == deck);
        let holds = pile.is_some_and(|pile| {
            let place = part(pile).iter().position(|&other| other == card);
            let passed = place.map(|place| part(pile).drain(..=place).count());
            // Only the discards may be listed in any order.
            pile.discards = pos.pile(deck).map(|it| it.discards.clone()).unwrap_or_default();
            passed.is_some()
        });
        Ok(Fact::seen(holds, whereabouts(pos, card)).given_if(move |table| {
            fetch.map_or(Ok(()), |fetch| fetch(table))?;
            let pile = table.pile_mut(deck);
            part(pile).push(card);
            pile.discards.arrange();
            Ok(())
        }))
    };
    list(said.text())?.map(fact).collect()
}

/// A deck by its name, such as "action card", or by its slug.
pub fn deck_called(pos: Position, folded: &str) -> Option<DeckId> {
    let bears =
        |deck: &&custodian_engine::Deck| [deck.name, deck.slug].map(fold).contains(&folded.into());
    pos.rules.decks().find(bears).map(|deck| deck.id)
}

/// When given, the rest of the deck is discarded.
fn deck_size(said: &mut Said) -> Facts {
    let (pos, name) = (said.pos, said.text());
    let deck = deck_called(pos, &fold(name)).ok_or_else(|| {
        let choices = pos.rules.decks().map(|deck| deck.slug.into()).collect();
        NameError::Unknown { kind: "deck", name: name.into(), choices }
    })?;
    let size = said.number()?.unsigned_abs() as usize;
    let fact = Fact::equal(pos.pile(deck).map_or(0, Pile::size), size, "cards");
    fact.given_if(move |table| {
        let pile = table.pile_mut(deck);
        while pile.size() > size
            && let Some(card) = pile.shuffled.pop()
        {
            pile.discard(card);
        }
        let short = || Problem::Impossible(format!("the deck cannot be brought to {size} cards"));
        (pile.size() == size).then_some(()).ok_or_else(short)
    })
    .alone()
}
