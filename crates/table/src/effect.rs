//! Effects that last: laws, cards played "for this round", and facts that a card must remember.

use crate::{CardId, FromItem, Item, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    pub card: CardId,
    pub face: Face,
    /// Whom it belongs or applies to. A law for everyone has no owner.
    pub owner: Option<PlayerId>,
    pub targets: Vec<Item>,
    pub until: Until,
}

/// Which of a card's texts is in effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Front,
    /// The outcome of an agenda that was voted down.
    Against,
    /// Something that the card needs to remember. It is not shown as being in effect.
    Note,
    /// Lies face down: only its owner and the players whom it names know its card. To others, and
    /// when the card is real, that is [`CardId::NONE`].
    Down,
}

/// When an effect ends. The end of a span also ends every shorter one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Until {
    CombatRoundEnds,
    CombatEnds,
    ActionEnds,
    PhaseEnds,
    RoundEnds,
    NextRoundEnds,
    /// While the card stays in play.
    Discarded,
}

impl Effect {
    pub fn new(card: CardId, until: Until) -> Self {
        Self { card, face: Face::Front, owner: None, targets: Vec::new(), until }
    }

    pub fn note(card: CardId, owner: PlayerId, until: Until) -> Self {
        Self { face: Face::Note, ..Self::new(card, until).of(owner) }
    }

    pub fn against(card: CardId, until: Until) -> Self {
        Self { face: Face::Against, ..Self::new(card, until) }
    }

    #[must_use]
    pub fn of(self, owner: PlayerId) -> Self {
        Self { owner: Some(owner), ..self }
    }

    #[must_use]
    pub fn on(mut self, target: impl Into<Item>) -> Self {
        self.targets.push(target.into());
        self
    }

    pub fn names(&self, item: impl Into<Item>) -> bool {
        self.targets.contains(&item.into())
    }

    /// The first target that is a `T`.
    pub fn target<T: FromItem>(&self) -> Option<T> {
        self.targets.iter().find_map(|item| item.get())
    }
}
