//! Cards.
use crate::ti3::prelude::*;
pub fn cards() -> Vec<Card> {
    Vec::new()
}
