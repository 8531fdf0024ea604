//! Read-outs of commodities, promissory notes, attachments and the custodians token.

use custodian_engine::{Card, Position, Ruleset};
use custodian_table::{CardId, Effect, Face, PlanetId, PlayerId, RaceId, Until};

use crate::common::agenda::{Agenda, laws};
use crate::common::planets::mecatol_rex;
use crate::deck;
use crate::ti4::council::phase::AGENDA_PHASE;
use crate::ti4::custodians::{CUSTODIANS, are_present};
use crate::ti4::economy::transactions::TRANSACTION;
use crate::ti4::note;

/// Whether players have commodities and make transactions, in place of trade agreements and gifts.
pub fn has_transactions(rules: &Ruleset) -> bool {
    rules.sequence(TRANSACTION.key).is_some()
}

/// What an agenda is called: a law, or whatever the edition calls the others.
pub fn agenda_kind(rules: &Ruleset, agenda: &Agenda) -> &'static str {
    match (agenda.law, rules.sequence(AGENDA_PHASE.key)) {
        (true, _) => "law",
        (false, Some(_)) => "directive",
        (false, None) => "agenda",
    }
}

/// The faction whose own promissory note a card is.
pub fn note_issuer(card: &Card) -> Option<RaceId> {
    card.detail().map(|&note::Issuer(faction)| faction)
}

/// The laws that name a planet.
pub fn attachments(pos: Position<'_>, planet: PlanetId) -> impl Iterator<Item = CardId> {
    laws(pos).filter(move |law| law.names(planet)).map(|law| law.card)
}

/// The custodians token, if it lies on this planet.
pub fn custodians_on(pos: Position, planet: PlanetId) -> Option<CardId> {
    let lies_here = pos.rules.has_card(CUSTODIANS) && mecatol_rex(pos) == Some(planet);
    (lies_here && are_present(pos)).then_some(CUSTODIANS)
}

/// Where a promissory note of a game with transactions is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoteHeld {
    /// [`CardId::NONE`] if the viewer may not know which it is.
    pub card: CardId,
    pub owner: PlayerId,
    pub holder: PlayerId,
    pub is_face_up: bool,
}

impl NoteHeld {
    /// The effect that records it, while somebody other than its owner holds it.
    pub fn effect(self) -> Effect {
        let face = if self.is_face_up { Face::Front } else { Face::Down };
        Effect { face, ..Effect::new(self.card, Until::Discarded).of(self.holder).on(self.owner) }
    }
}

/// The notes that are away from their owners, and then those that are known not to be.
pub fn notes(pos: Position) -> Vec<NoteHeld> {
    let mut notes = Vec::new();
    if !has_transactions(pos.rules) {
        return notes;
    }
    for effect in pos.effects.iter().filter(|it| it.until == Until::Discarded) {
        let card = effect.card;
        let is_note = card == CardId::NONE || pos.rules.card(card).deck == deck::PROMISSORY_NOTE;
        if let (true, Some(holder), Some(owner)) = (is_note, effect.owner, effect.target()) {
            let held = NoteHeld { card, owner, holder, is_face_up: effect.face == Face::Front };
            notes.extend((held.effect() == *effect).then_some(held));
        }
    }
    for owner in pos.clockwise_from(pos.speaker) {
        for note::Note { card, .. } in note::issued(pos, owner) {
            if !notes.iter().any(|it| it.owner == owner && [card, CardId::NONE].contains(&it.card))
            {
                notes.push(NoteHeld { card, owner, holder: owner, is_face_up: false });
            }
        }
    }
    notes
}
