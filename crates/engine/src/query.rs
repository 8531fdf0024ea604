//! Questions about the rules, which cards may change: values and prohibitions.

use std::any::{Any, TypeId};
use std::cell::LazyCell;

use custodian_table::{CardId, Citation, Effect, Face, FromItem, Item, PlayerId, RaceId};

use crate::Position;

/// A value that modifiers may change, such as a player's fleet limit.
pub trait Query: 'static {
    type Value;

    /// The player whom the question is about.
    fn subject(&self) -> Option<PlayerId>;
}

/// Something that a player might do, and that a card may forbid.
pub trait Choice: 'static {
    fn subject(&self) -> Option<PlayerId>;
}

/// Declares a [`Query`], or without `-> Value` a [`Choice`]. Its subject is its field `player`.
#[macro_export]
macro_rules! query {
    ($(#[$doc:meta])* $name:ident { player $(, $field:ident: $type:ty)* } -> $value:ty) => {
        $crate::query!(@struct $(#[$doc])* $name $($field: $type),*);
        impl $crate::Query for $name {
            type Value = $value;
            fn subject(&self) -> Option<custodian_table::PlayerId> {
                Some(self.player)
            }
        }
    };
    ($(#[$doc:meta])* $name:ident { player $(, $field:ident: $type:ty)* }) => {
        $crate::query!(@struct $(#[$doc])* $name $($field: $type),*);
        impl $crate::Choice for $name {
            fn subject(&self) -> Option<custodian_table::PlayerId> {
                Some(self.player)
            }
        }
    };
    (@struct $(#[$doc:meta])* $name:ident $($field:ident: $type:ty),*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name {
            pub player: custodian_table::PlayerId,
            $(pub $field: $type,)*
        }
    };
}

/// When a card's registration counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum While {
    /// While the subject has the card: see [`Position::has`].
    Held,
    /// Once for each effect of the card's front, whoever the subject is.
    InEffect,
    /// Once for each effect of the card's front that the subject owns.
    Owned,
    /// Once for each effect of the card's "against" outcome.
    Against,
    /// In every game that has the card or module.
    Always,
}

/// Whose card or effect a registration is being applied for.
#[derive(Clone, Copy, Debug)]
pub struct Bearer<'a> {
    /// The card or rule that made the registration.
    pub source: &'a Citation,
    pub player: Option<PlayerId>,
    pub targets: &'a [Item],
}

impl Bearer<'_> {
    pub fn is(&self, player: PlayerId) -> bool {
        self.player == Some(player)
    }

    /// The card that made the registration, unless a module did.
    pub fn card(&self) -> Option<CardId> {
        match self.source {
            Citation::Card(card) => Some(*card),
            Citation::Rule(_) => None,
        }
    }

    pub fn names(&self, item: impl Into<Item>) -> bool {
        self.targets.contains(&item.into())
    }

    /// The first target that is a `T`.
    pub fn target<T: FromItem>(&self) -> Option<T> {
        self.targets.iter().find_map(|item| item.get())
    }
}

pub(crate) type Modify<Q> = fn(Position, Bearer, &Q, &mut <Q as Query>::Value);

pub(crate) struct Ban<C> {
    pub reason: &'static str,
    pub applies: fn(Position, Bearer, &C) -> bool,
}

/// A modifier or a prohibition, with its source.
pub(crate) struct Hook {
    pub query: TypeId,
    pub source: Citation,
    /// The race on whose sheet its card is printed.
    pub race: Option<RaceId>,
    pub scope: While,
    /// A [`Modify`] or a [`Ban`] of the query's type.
    pub action: Box<dyn Any + Send + Sync>,
}

impl Position<'_> {
    /// Calls `apply` for each of some hooks, once for each holder or effect that puts it in force.
    ///
    /// Nearly every question goes through here, and nearly every hook is out of force. So the
    /// cards that could count are summed up at most once, and most hooks are passed over without
    /// a search.
    pub(crate) fn for_each_in_force(
        self,
        hooks: &[Hook],
        subject: Option<PlayerId>,
        apply: &mut dyn FnMut(&Hook, Bearer),
    ) {
        let sheet = subject.map(|player| &self.table[player]);
        let in_effect = LazyCell::new(|| Sieve::of(self.effects.iter().map(|it| it.card)));
        let named = LazyCell::new(|| {
            let own = self.effects.iter().filter(|it| it.owner == subject);
            Sieve::of(own.flat_map(|it| &it.targets).filter_map(|it| it.get()))
        });
        for hook in hooks {
            let source = &hook.source;
            let plain = Bearer { source, player: subject, targets: &[] };
            match (hook.scope, source) {
                (While::Always, _) | (_, Citation::Rule(_)) => apply(hook, plain),
                (While::Held, &Citation::Card(card)) => {
                    let might_hold = sheet.is_some_and(|sheet| match hook.race {
                        Some(_) => sheet.race == hook.race || named.might_have(card),
                        None => sheet.cards.contains(&card),
                    });
                    if might_hold && subject.is_some_and(|player| self.has(player, card)) {
                        apply(hook, plain);
                    }
                }
                (_, &Citation::Card(card)) if !in_effect.might_have(card) => {}
                (scope, &Citation::Card(card)) => {
                    scope.effects(self, card, subject).for_each(|it| {
                        apply(hook, Bearer { source, player: it.owner, targets: &it.targets });
                    })
                }
            }
        }
    }
}

/// A set of cards that may err towards having one.
struct Sieve([u64; 4]);

impl Sieve {
    fn of(cards: impl Iterator<Item = CardId>) -> Self {
        let mut words = [0; 4];
        cards.for_each(|card| words[card.index() / 64 % 4] |= 1 << (card.index() % 64));
        Self(words)
    }

    fn might_have(&self, card: CardId) -> bool {
        self.0[card.index() / 64 % 4] & 1 << (card.index() % 64) != 0
    }
}

impl While {
    /// The effects of `card` that this scope covers.
    pub(crate) fn effects(
        self,
        pos: Position<'_>,
        card: CardId,
        subject: Option<PlayerId>,
    ) -> impl Iterator<Item = &Effect> {
        let face = if self == Self::Against { Face::Against } else { Face::Front };
        pos.table
            .effects_of(card, face)
            .filter(move |effect| self != Self::Owned || effect.owner == subject)
    }
}
