//! The patch's options that change what a player may have or do, or how one leaves the game.

pub mod destiny;
mod increased_limits;
mod simultaneous;
mod surrender;

use custodian_engine::Module;

pub static OPTIONS: &[&Module] = &[
    &increased_limits::INCREASED_LIMITS,
    &simultaneous::SIMULTANEOUS_ACTION,
    &surrender::SURRENDER,
    &destiny::PATHS_OF_DESTINY,
    &destiny::NO_STAND_INS,
];
