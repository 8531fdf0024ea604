//! Facts about laws and other effects that last.

use custodian_engine::Position;
use custodian_rules::deck;
use custodian_table::{Effect, Face, Item, Until};

use super::sentence::{holes, list};
use super::{Fact, Facts, Form, Said, cards};
use crate::notation::spelling::fold;
use crate::notation::{Lexicon, number};
use crate::{NameError, Problem, lookup};

pub const FORMS: &[Form] = &[
    ("law CARD electing THINGS", elected_law),
    ("laws CARDS", |said| {
        let pos = said.pos;
        said.each(|name| law(pos, name, Vec::new()))
    }),
    ("effect against DETAILS", |said| effect(said, Face::Against)),
    ("effect DETAILS", |said| effect(said, Face::Front)),
    ("note DETAILS", |said| effect(said, Face::Note)),
    ("face down DETAILS", |said| effect(said, Face::Down)),
];

const SPANS: [(&str, Until); 7] = [
    ("combat round ends", Until::CombatRoundEnds),
    ("combat ends", Until::CombatEnds),
    ("action ends", Until::ActionEnds),
    ("phase ends", Until::PhaseEnds),
    ("round ends", Until::RoundEnds),
    ("next round ends", Until::NextRoundEnds),
    ("discarded", Until::Discarded),
];

/// The sentence that gives an effect.
pub fn describe(pos: Position, effect: &Effect) -> String {
    let lexicon = Lexicon::of(pos, "thing", lookup::targets(pos));
    let name = |item: Item| lexicon.write(item).unwrap_or_else(|| pos.name(item));
    let face = match effect.face {
        Face::Front => "effect",
        Face::Against => "effect against",
        Face::Note => "note",
        Face::Down => "face down",
    };
    let mut words = format!("{face} {}", name(effect.card.into()));
    words.extend(effect.owner.map(|owner| format!(" for {}", pos.name(owner.into()))));
    let targets: Vec<_> = effect.targets.iter().map(|&target| name(target)).collect();
    words.extend((!targets.is_empty()).then(|| format!(" on {}", targets.join(", "))));
    let span = SPANS.iter().find(|(_, until)| *until == effect.until);
    words.extend(span.map(|(name, _)| format!(" until {name}")));
    words
}

/// Players, planets, systems, types of unit, cards, numbers, and words in quotes.
fn things(pos: Position, text: &str) -> Result<Vec<Item>, Problem> {
    let lexicon = Lexicon::of(pos, "player, planet, system, unit or card", lookup::targets(pos));
    let thing = |name: &str| match name.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(word) => Ok(custodian_table::Key::of(word).into()),
        // A leader or a mercenary is both a unit and a card, and the card has an id to go by.
        None => {
            let unit = || lookup::unit_type(pos, name).map(Item::from);
            let named = |_| lexicon.find(name).or_else(|error| unit().or(Err(error)));
            Ok(number(name).map(Item::from).or_else(named)?)
        }
    };
    list(text)?.map(thing).collect()
}

/// What the sentence leaves out may be anything.
fn in_force(pos: Position, wanted: &Effect, until: Option<Until>) -> Fact {
    let holds = pos.effects_of(wanted.card, wanted.face).any(|effect| {
        wanted.owner.is_none_or(|owner| effect.owner == Some(owner))
            && wanted.targets.iter().all(|target| effect.targets.contains(target))
            && until.is_none_or(|until| effect.until == until)
    });
    let effects = pos.effects.iter().filter(|effect| effect.card == wanted.card);
    let found: Vec<_> = effects.map(|effect| describe(pos, effect)).collect();
    let none = || format!("no effect; {}", cards::whereabouts(pos, wanted.card));
    Fact::seen(holds, if found.is_empty() { none() } else { found.join("; ") })
}

fn elected_law(said: &mut Said) -> Facts {
    let name = said.text();
    law(said.pos, name, things(said.pos, said.text())?)?.alone()
}

/// An elected player is the law's owner, and anything else is its target.
fn law(pos: Position, name: &str, mut elected: Vec<Item>) -> Result<Fact, Problem> {
    let card = lookup::card(pos, "political card", |card| card.deck == deck::POLITICAL, name)?;
    let owner = elected.first().and_then(|first| first.get());
    let targets = elected.split_off(usize::from(owner.is_some()));
    let law = Effect { owner, targets, ..Effect::new(card, Until::Discarded) };
    let fetch = cards::fetch(pos, card);
    Ok(in_force(pos, &law, Some(Until::Discarded)).given_if(move |table| {
        fetch(table)?;
        table.in_play.push(card);
        table.effects.push(law);
        Ok(())
    }))
}

/// Parts a last clause from the text, if `read` understands it. A card's name may hold the keyword.
fn clause<T>(
    text: &mut &str,
    keyword: &str,
    read: impl Fn(&str) -> Result<T, Problem>,
) -> Option<T> {
    let readings = holes(&format!("HEAD {keyword} TAIL"), text);
    let (head, value) = readings.iter().rev().find_map(|it| Some((it[0], read(it[1]).ok()?)))?;
    *text = head;
    Some(value)
}

fn span(name: &str) -> Result<Until, Problem> {
    let span = SPANS.iter().find(|(known, _)| fold(known) == fold(name));
    let choices = SPANS.map(|(name, _)| name.into()).to_vec();
    Ok(span.ok_or(NameError::Unknown { kind: "span", name: name.into(), choices })?.1)
}

/// `CARD [for PLAYER] [on THINGS] [until SPAN]`.
fn effect(said: &mut Said, face: Face) -> Facts {
    let (pos, mut text) = (said.pos, said.text());
    let until = clause(&mut text, "until", span);
    // Some players have the name of their home planet.
    let player = |name: &str| Ok(vec![lookup::player(pos, name)?.into()]);
    let targets = clause(&mut text, "on", |names| things(pos, names).or_else(|_| player(names)));
    let targets = targets.unwrap_or_default();
    let owner = clause(&mut text, "for", |name| Ok(lookup::player(pos, name)?));
    let card = lookup::card(pos, "card", |_| true, text)?;
    let effect = Effect { card, face, owner, targets, until: until.unwrap_or(Until::RoundEnds) };
    in_force(pos, &effect, until).given_by(move |table| table.effects.push(effect)).alone()
}
