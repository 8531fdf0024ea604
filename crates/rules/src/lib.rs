//! The games, as modules for the engine.
//!
//! `common` holds what every edition shares. An edition's folder has one file for each part of
//! its rulebook, and one folder for each box of components. Front ends and bots use only what is
//! exported here: presets, set-up, the names of the [`question`]s and the [`sheet`].

mod ascension;
pub mod checker;
mod common;
pub mod fight;
mod invariants;
pub mod own_cards;
mod preset;
pub mod question;
mod setup;
pub mod sheet;
pub mod solo;
mod tacs;
mod ti3;
mod ti4;

pub use ascension::galaxy::maps;
pub use common::setup::races_each;
pub use common::{deck, unit};
pub use invariants::{check_between_actions, check_invariants};
pub use preset::{
    PRESETS, Preset, RulesError, check_players, choose, compile, expansion_of, is_on, options,
    options_of, player_counts, preset_of, samples, switched,
};
pub use setup::{Entrant, Galaxy, Setup, bare_table, new_table};
pub use tacs::invented;
pub use ti4::map_string;

/// A battle that is fought ship by ship: what a screen shows of it, and sensible orders for it.
pub mod battle {
    pub use crate::tacs::combat::advice::{Advice, advise};
    pub use crate::tacs::combat::shot::Odds;
    pub use crate::tacs::combat::stage::{
        Fleet, StageError, combatants, is_staged, result, rules, stage, technologies, usual_fleets,
    };
    pub use crate::tacs::combat::view::{
        Battle, Piece, is_on, new_ship, now, odds, piece, takes_plans,
    };
    pub use crate::tacs::combat::zones::of as zones;
}

/// Read-outs of the council, as those of the [`sheet`].
pub mod council {
    pub use crate::ascension::council::commerce::{
        pile as goods_on_agreement, waiting as goods_to_collect,
    };
    pub use crate::ascension::council::cycler::direction as cycler_direction;
    pub use crate::ascension::council::special::{
        all as special_objectives, is_met as meets_special,
    };
    pub use crate::common::agenda::{as_if_decided, as_if_proposed, docket};
    pub use crate::common::payment::from_planets;
    pub use crate::common::scoring::{
        Frequency, counted_points, frequency, open_to as objectives_open_to, own_points, reward,
    };
    pub use crate::common::voting::{may_vote, order as voting_order, outcomes};
    pub use crate::ti3::options::council::intrigue::bargaining::{caster, pledge, vote_asked_for};
    pub use crate::ti3::options::council::intrigue::notes::{Promise, given, promises};
    pub use crate::ti3::options::council::intrigue::representative::{self, Representative, Role};
    pub use crate::ti3::options::council::intrigue::session::{is_in_session, is_yet_to_send};
    pub use crate::ti3::options::council::paper::ballots::yet_to_write;
    pub use crate::ti3::options::council::paper::shown::shown as shown_agenda;
    pub use crate::ti3::options::council::paper::{is_sitting as votes_are_sealed, paper};
}

/// Read-outs of the transaction under way.
pub mod transaction {
    pub use crate::ti4::economy::transactions::{has_refused, partner, partners, terms};
}

/// What ground forces earn under TACS combat.
pub mod promotions {
    pub use crate::tacs::combat::ground::promotions::skill;
    pub use crate::tacs::combat::ground::{Promotion, Record};
}

/// The ids of the strategy cards.
pub mod strategy_card {
    pub use crate::ascension::council::PROSPECT;
    pub use crate::common::strategy_phase::namesake;
    pub use crate::ti3::base::strategy_cards::{
        DIPLOMACY, IMPERIAL, INITIATIVE, LOGISTICS, POLITICAL, TECHNOLOGY, TRADE, WARFARE,
    };
    pub use crate::ti3::options::council::intrigue::{ASSEMBLY_TWO, POLITICAL_TWO};
    pub use crate::ti3::options::council::variant::{
        ASSEMBLY, BUREAUCRACY, DIPLOMACY_TWO, LEADERSHIP, PRODUCTION, TECHNOLOGY_TWO, WARFARE_TWO,
    };
    pub use crate::ti3::options::imperial::IMPERIAL_TWO;

    /// Those of the fourth edition.
    pub mod fourth {
        pub use crate::ti4::economy::strategy_cards::{
            CONSTRUCTION, DIPLOMACY, IMPERIAL, LEADERSHIP, POLITICS, TECHNOLOGY, TRADE, WARFARE,
        };
    }
}
