//! Abilities: what a card does when a timing window opens.

use custodian_table::{
    Block, Candidate, CardId, Effect, Frame, FromItem, Item, Key, Level, PlayerId, Until, Word, msg,
};

use crate::{Cx, Fault, Flow, Position, While, query, slot, window};

query! {
    /// Playing a card from the hand.
    PlayFromHand { player, card: CardId }
}

query! {
    /// Declaring a target for a card.
    Aim { player, card: CardId, target: Item }
}

/// A moment at which abilities may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub key: Key,
    pub name: &'static str,
    /// Shown to a player who may react: "Before the space battle".
    pub timing: &'static str,
}

impl Window {
    pub const fn new(name: &'static str, timing: &'static str) -> Self {
        Self { key: Key::of(name), name, timing }
    }

    /// A call that opens the window: first its compulsory abilities resolve, then each player in
    /// play order may use optional ones.
    pub fn open(self) -> Frame {
        let call = window::WINDOW.call().with(slot::WINDOW, self.key);
        call.with_all(slot::DECLINED, []).with_all(slot::USED, []).with_all(slot::USERS, [])
    }

    /// Opens the window for something that `subject` did or suffered.
    pub fn about(self, subject: PlayerId) -> Frame {
        self.open().with(slot::SUBJECT, subject)
    }
}

/// One use of an ability.
#[derive(Clone, Debug)]
pub struct Play {
    pub player: PlayerId,
    pub card: CardId,
    /// The targets of the effect that grants the ability, if any, then those chosen so far.
    pub targets: Vec<Item>,
}

impl Play {
    /// The first target that is a `T`.
    pub fn get<T: FromItem>(&self) -> Option<T> {
        self.targets.iter().find_map(|item| item.get())
    }

    /// As [`Play::get`], for a target that must have been chosen.
    pub fn target<T: FromItem>(&self) -> Flow<T> {
        Ok(self.get().ok_or(Fault::MissingArgument)?)
    }

    pub fn all<T: FromItem>(&self) -> Vec<T> {
        self.targets.iter().filter_map(|item| item.get()).collect()
    }

    pub fn chose(&self, item: impl Into<Item>) -> bool {
        self.targets.contains(&item.into())
    }

    /// This play as a lasting effect, with its player as the owner and its targets.
    pub fn lasting(&self, until: Until) -> Effect {
        Effect { targets: self.targets.clone(), ..Effect::new(self.card, until).of(self.player) }
    }
}

pub(crate) type Condition = fn(Position, &Play) -> bool;
pub(crate) type Finder = fn(Position, &Play) -> Vec<Item>;
pub(crate) type Resolve = fn(&mut Cx, &Play) -> Flow;

/// A choice that is declared before the ability resolves.
pub(crate) struct Target {
    pub text: &'static str,
    pub find: Finder,
    pub words: &'static [Word],
    pub most: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Hand,
    /// A card that the player has, or an effect.
    Table(While),
    /// Run only by [`Cx::invoke`], for one player or for each.
    Invoked {
        by_each: bool,
    },
}

/// Something that a card does. It declares its targets, may be cancelled, and then resolves.
pub struct Ability {
    pub(crate) windows: Vec<Window>,
    pub(crate) source: Source,
    pub(crate) optional: bool,
    pub(crate) repeatable: bool,
    pub(crate) level: Level,
    pub(crate) conditions: Vec<Condition>,
    pub(crate) targets: Vec<Target>,
    pub(crate) resolve: Resolve,
}

impl Ability {
    fn new(window: Window, source: Source, optional: bool) -> Self {
        Self {
            windows: vec![window],
            source,
            optional,
            repeatable: false,
            level: Level::Board,
            conditions: Vec::new(),
            targets: Vec::new(),
            resolve: |_, _| Ok(()),
        }
    }

    /// The card may be played from the hand in this window.
    pub fn play(window: Window) -> Self {
        Self::new(window, Source::Hand, true)
    }

    /// The ability may be used in this window. That of an effect is its owner's, or everyone's.
    pub fn may(scope: While, window: Window) -> Self {
        Self::new(window, Source::Table(scope), true)
    }

    /// As [`Ability::may`], but compulsory.
    pub fn must(scope: While, window: Window) -> Self {
        Self::new(window, Source::Table(scope), false)
    }

    /// A part of the card's text that the rules call for by name, such as an agenda's outcome.
    pub fn part(window: Window) -> Self {
        Self::new(window, Source::Invoked { by_each: false }, false)
    }

    /// As [`Ability::part`], resolved by each player in play order.
    pub fn part_for_each(window: Window) -> Self {
        Self::new(window, Source::Invoked { by_each: true }, false)
    }

    #[must_use]
    pub fn also(mut self, window: Window) -> Self {
        self.windows.push(window);
        self
    }

    /// Says that it works without the full board. Below its level, players resolve it by hand.
    #[must_use]
    pub fn needing(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Lets a player use it more than once in one window.
    #[must_use]
    pub fn repeatable(self) -> Self {
        Self { repeatable: true, ..self }
    }

    #[must_use]
    pub fn when(mut self, condition: Condition) -> Self {
        self.conditions.push(condition);
        self
    }

    /// Only when the window is about the ability's player.
    #[must_use]
    pub fn when_mine(self) -> Self {
        self.when(|pos, play| pos.is(slot::SUBJECT, play.player))
    }

    /// Only when the window is about somebody else.
    #[must_use]
    pub fn when_theirs(self) -> Self {
        self.when(|pos, play| !pos.is(slot::SUBJECT, play.player))
    }

    /// Declares a target. Without one for each such choice, the ability cannot be used.
    #[must_use]
    pub fn choosing(self, text: &'static str, find: Finder) -> Self {
        self.choosing_up_to(1, text, find)
    }

    /// Declares from 1 to `most` targets.
    #[must_use]
    pub fn choosing_up_to(mut self, most: i32, text: &'static str, find: Finder) -> Self {
        self.targets.push(Target { text, find, words: &[], most });
        self
    }

    /// Declares one of some fixed options.
    #[must_use]
    pub fn choosing_word(mut self, text: &'static str, words: &'static [Word]) -> Self {
        self.targets.push(Target { text, find: |_, _| Vec::new(), words, most: 1 });
        self
    }

    #[must_use]
    pub fn does(self, resolve: Resolve) -> Self {
        Self { resolve, ..self }
    }

    /// Whether its player is asked before it is used.
    pub fn is_optional(&self) -> bool {
        self.optional
    }

    pub fn is_played_from_hand(&self) -> bool {
        self.source == Source::Hand
    }

    pub fn windows(&self) -> &[Window] {
        &self.windows
    }

    pub(crate) fn is_usable(&self, pos: Position, play: &Play) -> bool {
        self.conditions.iter().all(|holds| holds(pos, play)) && self.can_declare(pos, play, 0)
    }

    /// The choices for target `at` from which every later target can still be chosen.
    pub(crate) fn choices<'a>(
        &'a self,
        pos: Position<'a>,
        play: &'a Play,
        at: usize,
    ) -> impl Iterator<Item = Candidate> + 'a {
        let all = self.targets.get(at).into_iter().flat_map(move |target| {
            let aim = |target| Aim { player: play.player, card: play.card, target };
            let mut found = (target.find)(pos, play);
            found.retain(|&target| pos.permits(&aim(target)).is_ok());
            let found = found.into_iter().map(Candidate::new);
            found.chain(target.words.iter().copied().map(Candidate::word))
        });
        all.filter(move |choice| {
            at + 1 >= self.targets.len() || {
                let mut further = play.clone();
                further.targets.push(choice.item);
                self.can_declare(pos, &further, at + 1)
            }
        })
    }

    fn can_declare(&self, pos: Position, play: &Play, from: usize) -> bool {
        from >= self.targets.len() || self.choices(pos, play, from).next().is_some()
    }
}

/// An ability whose timing fits, for a player who has it.
#[derive(Clone, Debug)]
pub struct Offer {
    pub play: Play,
    /// Whether its conditions hold and it has targets.
    pub usable: bool,
    pub(crate) ability: i32,
    /// The card that is played in this one's place.
    pub(crate) proxy: Option<CardId>,
}

impl Offer {
    pub fn candidate(&self) -> Candidate {
        let card = self.play.card;
        let unusable = || Block::new(card, "Its condition is not met, or it has no target");
        Candidate {
            note: self.proxy.map(|proxy| msg!("by {}", proxy)),
            blocked: (!self.usable).then(unusable),
            ..Candidate::new(card)
        }
    }

    /// A call that uses the ability. Unless it is cancelled, its card is then added to
    /// [`slot::USED`] in the calling frame.
    pub fn call(&self) -> Frame {
        self.frame(window::PLAY.call()).with_all(slot::PROXY, self.proxy)
    }

    pub(crate) fn frame(&self, call: Frame) -> Frame {
        call.with(slot::ACTOR, self.play.player)
            .with(slot::SOURCE, self.play.card)
            .with(slot::ABILITY, self.ability)
            .with(slot::CANCELLED, false)
            .with_all(slot::TARGETS, self.play.targets.iter().copied())
    }
}
