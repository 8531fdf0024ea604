//! The questions that the checker takes, and how one travels in a link.

use custodian_table::{
    CardId, Frame, FromItem, Hex, Item, Key, PlanetId, PlayerId, Slot, Table, UnitId, UnitType,
    items,
};

/// A unit type is listed once for each unit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Enquiry {
    /// In a tactical action. Fighters, ground forces and PDS among the units are cargo.
    Move {
        player: PlayerId,
        units: Vec<UnitId>,
        to: Hex,
    },
    /// At the dock on a planet. A space dock among the units is a new one for that planet.
    Build {
        player: PlayerId,
        planet: PlanetId,
        units: Vec<UnitType>,
    },
    /// `price` is before discounts, and `None` for a free technology.
    Research {
        player: PlayerId,
        technology: CardId,
        price: Option<i32>,
    },
    Retreat {
        player: PlayerId,
        from: Hex,
    },
    /// `invading` says that ground forces land too.
    Bombard {
        player: PlayerId,
        planet: PlanetId,
        invading: bool,
    },
    Land {
        player: PlayerId,
        planet: PlanetId,
        units: Vec<UnitType>,
    },
    Score {
        player: PlayerId,
        objective: CardId,
    },
    /// `moment` is the key of one of the [`super::moments`].
    Play {
        player: PlayerId,
        card: CardId,
        moment: Key,
    },
}

const FRAME: Key = Key::of("enquiry");
const ARGUMENTS: Slot<Item> = Slot::new(0);
/// No question needs more, and a link that has more is not worth the wait.
const MOST_ARGUMENTS: usize = 200;

impl Enquiry {
    /// Leaves the question on a table, as a frame that never begins, so that a save carries both.
    pub fn attach(&self, table: &mut Table) {
        let (kind, player, rest): (&str, _, Vec<Item>) = match *self {
            Self::Move { player, ref units, to } => ("move", player, with(to, units)),
            Self::Build { player, planet, ref units } => ("build", player, with(planet, units)),
            Self::Research { player, technology, price } => {
                ("research", player, with(technology, price.as_slice()))
            }
            Self::Retreat { player, from } => ("retreat", player, items([from])),
            Self::Bombard { player, planet, invading } => {
                ("bombard", player, with(planet, &[invading]))
            }
            Self::Land { player, planet, ref units } => ("land", player, with(planet, units)),
            Self::Score { player, objective } => ("score", player, items([objective])),
            Self::Play { player, card, moment } => ("play", player, with(card, &[moment])),
        };
        table.frames.retain(|frame| frame.sequence != FRAME);
        let frame = Frame::new(FRAME).with_all(ARGUMENTS, with(player, &rest));
        table.frames.push(Frame { step: Key::of(kind), ..frame });
    }

    /// Takes back what [`Enquiry::attach`] left.
    pub fn detach(table: &mut Table) -> Option<Self> {
        let frame = table.frames.pop_if(|frame| frame.sequence == FRAME)?;
        let arguments = frame.arg(ARGUMENTS.id).filter(|all| all.len() <= MOST_ARGUMENTS)?;
        let player = one(arguments)?;
        let is = |kind: &str| frame.step == Key::of(kind);
        Some(match () {
            () if is("move") => Self::Move { player, units: all(arguments), to: one(arguments)? },
            () if is("build") => {
                Self::Build { player, planet: one(arguments)?, units: all(arguments) }
            }
            () if is("research") => {
                Self::Research { player, technology: one(arguments)?, price: one(arguments) }
            }
            () if is("retreat") => Self::Retreat { player, from: one(arguments)? },
            () if is("bombard") => {
                Self::Bombard { player, planet: one(arguments)?, invading: one(arguments)? }
            }
            () if is("land") => {
                Self::Land { player, planet: one(arguments)?, units: all(arguments) }
            }
            () if is("score") => Self::Score { player, objective: one(arguments)? },
            () if is("play") => {
                Self::Play { player, card: one(arguments)?, moment: one(arguments)? }
            }
            () => return None,
        })
    }
}

fn with<T: Into<Item> + Copy>(first: impl Into<Item>, rest: &[T]) -> Vec<Item> {
    [first.into()].into_iter().chain(items(rest.iter().copied())).collect()
}

fn all<T: FromItem>(arguments: &[Item]) -> Vec<T> {
    arguments.iter().filter_map(|item| item.get()).collect()
}

fn one<T: FromItem>(arguments: &[Item]) -> Option<T> {
    arguments.iter().find_map(|item| item.get())
}
