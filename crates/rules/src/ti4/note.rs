//! Promissory notes: who holds which, and how they are played and returned.
//!
//! A note in its owner's hand is not recorded. One in another hand is a face-down effect of its
//! holder that names its owner, and it turns face up in the holder's play area.

use custodian_table::RaceId;

use super::prelude::*;
pub use crate::common::cards::promissory_note as note;

/// The part of a note that resolves as another player gets it.
pub const RECEIVED: Window = Window::new("note-received", "On receipt");
/// The part of a note that resolves as it leaves a play area, for its last holder.
pub const RETURNED: Window = Window::new("note-returned", "As it goes back");

/// Marks a note that only one faction has. Every player has each of the others.
pub struct Issuer(pub RaceId);

query! {
    /// Handing a promissory note to anybody.
    Promise { player }
}

/// One note, by its card and the player whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub card: CardId,
    pub owner: PlayerId,
}

pub fn faction_note(id: u16, faction: RaceId, name: &'static str, summary: &'static str) -> Card {
    note(id, name, summary).with(Issuer(faction))
}

impl Note {
    /// The note that is being played.
    pub fn of(play: &Play) -> Flow<Self> {
        Ok(Self { card: play.card, owner: play.target()? })
    }

    fn is(self, effect: &Effect) -> bool {
        effect.card == self.card
            && effect.face != Face::Note
            && effect.until == Until::Discarded
            && effect.target() == Some(self.owner)
    }

    pub fn holder(self, pos: Position) -> PlayerId {
        pos.effects.iter().find(|it| self.is(it)).and_then(|it| it.owner).unwrap_or(self.owner)
    }

    /// Puts it in a player's hand.
    pub fn pass(self, cx: &mut Cx, to: PlayerId) {
        cx.effects.retain(|effect| !self.is(effect));
        if to != self.owner {
            let held = Effect::new(self.card, Until::Discarded).of(to).on(self.owner);
            cx.effects.push(Effect { face: Face::Down, ..held });
            cx.invoke(self.card, RECEIVED, to, &[self.owner.into()]);
        }
    }

    pub fn go_home(self, cx: &mut Cx) {
        let holder = self.holder(cx.pos());
        if cx.effects.iter().any(|it| self.is(it) && it.face == Face::Front) {
            cx.invoke(self.card, RETURNED, holder, &[self.owner.into()]);
        }
        self.pass(cx, self.owner);
        cx.log_detail(self.card, msg!("{} goes back to {}", self.card, self.owner));
    }
}

/// The notes that a player owns, wherever they are.
pub fn issued(pos: Position<'_>, owner: PlayerId) -> impl Iterator<Item = Note> {
    let is_theirs = move |card: &&Card| {
        card.detail().is_none_or(|&Issuer(faction)| pos[owner].race == Some(faction))
    };
    let cards = pos.rules.cards_in(deck::PROMISSORY_NOTE).filter(is_theirs);
    cards.map(move |card| Note { card: card.id, owner })
}

/// Other players' notes that a player has, in the hand or else in the play area.
pub fn received(pos: Position<'_>, player: PlayerId, face: Face) -> impl Iterator<Item = Note> {
    let held = pos.table.effects.iter().filter(move |it| {
        (it.face, it.owner, it.until) == (face, Some(player), Until::Discarded)
            && pos.rules.card(it.card).deck == deck::PROMISSORY_NOTE
    });
    held.filter_map(|it| Some(Note { card: it.card, owner: it.target()? }))
}

pub fn hand(pos: Position, player: PlayerId) -> Vec<Note> {
    let own = issued(pos, player).filter(|note| note.holder(pos) == player);
    own.chain(received(pos, player, Face::Down)).collect()
}

fn owners(pos: Position, play: &Play) -> Vec<Item> {
    let held = received(pos, play.player, Face::Down).filter(|note| note.card == play.card);
    items(held.map(|note| note.owner))
}

/// A note may be played in this window. Its owner is the play's first target.
pub fn play(window: Window) -> Ability {
    Ability::may(While::Always, window).choosing("Whose note?", owners)
}

/// As [`play`], in a window that is about the note's owner.
pub fn play_on_owner(window: Window) -> Ability {
    Ability::may(While::Always, window).choosing("Whose note?", |pos, play| {
        let mut owners = owners(pos, play);
        owners.retain(|&owner| pos.get(slot::SUBJECT).map(Item::from) == Some(owner));
        owners
    })
}

/// Sends a note that has been played back to its owner, and says who that is.
pub fn give_back(cx: &mut Cx, play: &Play) -> Flow<PlayerId> {
    let note = Note::of(play)?;
    note.go_home(cx);
    Ok(note.owner)
}

/// Turns a note face up, where it is in effect for its holder.
pub fn lay_out(cx: &mut Cx, play: &Play) -> Flow {
    let note = Note::of(play)?;
    cx.effects.iter_mut().filter(|it| note.is(it)).for_each(|it| it.face = Face::Front);
    Ok(())
}

/// A face-up note goes back when its holder activates a system with units of its owner.
pub fn until_attacked() -> Ability {
    Ability::must(While::Owned, window::ACTIVATED)
        .when_mine()
        .when(|pos, play| {
            play.get().is_some_and(|it| board::has_units(pos, it, targets::active_system(pos)))
        })
        .does(|cx, play| give_back(cx, play).map(drop))
}
