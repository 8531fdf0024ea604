//! Options that change the strategy cards and the council.

pub mod political_hand;
pub mod variant;
pub mod voice;

use super::imperial::IMPERIAL_TWO;
use crate::ti3::prelude::*;

pub static OPTIONS: &[&Module] = &[
    &variant::VARIANT_STRATEGY_CARDS,
    &variant::LOWER_TARGET,
    &variant::SWAP_DIPLOMACY,
    &variant::SWAP_TRADE,
    &variant::SWAP_WARFARE,
    &variant::SWAP_TECHNOLOGY,
    &IMPERIAL_TWO,
    &voice::VOICE_OF_THE_COUNCIL,
];
