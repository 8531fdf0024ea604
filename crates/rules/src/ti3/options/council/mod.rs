//! Options that change the strategy cards and the council.

pub mod intrigue;
pub mod paper;
pub mod political_hand;
pub mod variant;
pub mod voice;

use super::imperial::IMPERIAL_II;
use crate::common::prelude::*;

pub static OPTIONS: &[&Module] = &[
    &variant::VARIANT_STRATEGY_CARDS,
    &variant::LOWER_TARGET,
    &variant::SWAP_DIPLOMACY,
    &variant::SWAP_TRADE,
    &variant::SWAP_WARFARE,
    &variant::SWAP_TECHNOLOGY,
    &IMPERIAL_II,
    &voice::VOICE_OF_THE_COUNCIL,
    &intrigue::POLITICAL_INTRIGUE,
];
