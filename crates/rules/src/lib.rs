//! The games, as modules for the engine.
//!
//! `common` holds what every edition shares. An edition's folder has one file for each part of
//! its rulebook, and one folder for each box of components. Front ends and bots use only what is
//! exported here: presets, set-up, the names of the [`question`]s and the [`sheet`].

pub mod checker;
mod common;
mod invariants;
mod preset;
pub mod question;
mod setup;
pub mod sheet;
mod ti3;

pub use common::{deck, unit};
pub use invariants::check_invariants;
pub use preset::{
    PRESETS, Preset, RulesError, check_players, choose, compile, options, options_of, preset_of,
    samples,
};
pub use setup::{Entrant, Galaxy, Setup, bare_table, new_table};

/// The ids of the strategy cards.
pub mod strategy_card {
    pub use crate::ti3::base::strategy_cards::{
        DIPLOMACY, IMPERIAL, INITIATIVE, LOGISTICS, POLITICAL, TECHNOLOGY, TRADE, WARFARE,
    };
}
