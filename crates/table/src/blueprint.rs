//! A map that is drawn once, and played many times.

use crate::{System, Token};

/// It holds no secret: its face-down tokens have no face until a game draws one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blueprint {
    /// As typed, within the limits of a seat's name.
    pub name: String,
    /// Sorted by hex. A starting location is a tile like any other.
    pub systems: Vec<System>,
    /// Sorted.
    pub tokens: Vec<Token>,
}
