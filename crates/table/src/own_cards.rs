//! Cards that a group has entered itself.

use crate::{CardId, RaceId};

/// It is entered once, and travels whole in each game that uses it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CardPack {
    pub name: String,
    pub cards: Vec<OwnCard>,
}

/// What is printed on a card. Its effect is resolved by hand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnCard {
    pub kind: OwnKind,
    pub name: String,
    pub text: String,
    /// When an action card is played, what a political card's vote decides, or a technology's colour.
    pub sort: String,
    pub points: i32,
    pub cost: i32,
    pub race: Option<RaceId>,
    /// A technology's prerequisites, by name.
    pub needs: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum OwnKind {
    #[default]
    StageOne,
    StageTwo,
    Secret,
    RaceObjective,
    Action,
    Agenda,
    Law,
    Technology,
}

impl OwnKind {
    pub const ALL: [Self; 8] = [
        Self::StageOne,
        Self::StageTwo,
        Self::Secret,
        Self::RaceObjective,
        Self::Action,
        Self::Agenda,
        Self::Law,
        Self::Technology,
    ];

    /// Permanent, as files use it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::StageOne => "stage I objective",
            Self::StageTwo => "stage II objective",
            Self::Secret => "secret objective",
            Self::RaceObjective => "race objective",
            Self::Action => "action card",
            Self::Agenda => "agenda",
            Self::Law => "law",
            Self::Technology => "technology",
        }
    }

    pub const fn is_objective(self) -> bool {
        matches!(self, Self::StageOne | Self::StageTwo | Self::Secret | Self::RaceObjective)
    }

    /// What [`OwnCard::sort`] is called, where it means anything.
    pub const fn sort_name(self) -> Option<&'static str> {
        match self {
            Self::Action => Some("timing"),
            Self::Agenda | Self::Law => Some("vote"),
            Self::Technology => Some("colour"),
            _ => None,
        }
    }
}

impl CardPack {
    pub const MOST_CARDS: usize = 200;
    /// In characters.
    pub const LONGEST_NAME: usize = 60;
    /// In bytes, for all its text together, so that a save has room for it.
    pub const LARGEST: usize = 10_000;
    const FIRST_ID: u16 = 2_000;

    /// Each card, with the id that it has in a game.
    pub fn numbered(&self) -> impl Iterator<Item = (CardId, &OwnCard)> + Clone {
        (Self::FIRST_ID..=u16::MAX).map(CardId).zip(&self.cards)
    }

    /// The limit that it breaks, if any.
    pub fn check(&self) -> Result<(), &'static str> {
        let texts = self
            .cards
            .iter()
            .flat_map(|it| [&it.name, &it.text, &it.sort].into_iter().chain(&it.needs));
        let mut names = self.cards.iter().map(|card| &card.name).chain([&self.name]);
        let mut numbers = self.cards.iter().flat_map(|card| [card.points, card.cost]);
        let limits = [
            (self.cards.len() <= Self::MOST_CARDS, "a pack has at most 200 cards"),
            (
                texts.map(String::len).sum::<usize>() <= Self::LARGEST,
                "a pack has at most 10,000 letters of text, and fewer in other alphabets",
            ),
            (
                names.all(|name| name.chars().count() <= Self::LONGEST_NAME),
                "a name has at most 60 letters",
            ),
            (numbers.all(|number| (0..100).contains(&number)), "points and costs are from 0 to 99"),
        ];
        limits.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, limit)| Err(limit))
    }
}
