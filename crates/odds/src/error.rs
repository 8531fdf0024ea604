//! Why no odds are given.

use crate::MOST_UNITS;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OddsError {
    #[error("these rules have no {kind} called \"{name}\"{}", hint(.closest))]
    Unknown { kind: &'static str, name: String, closest: Option<String> },
    #[error("a side has at most {MOST_UNITS} units")]
    TooMany,
    #[error("a side is written in at most {0} characters")]
    TooLong(usize),
    #[error("a flagship's numbers depend on its faction; add one, such as \"faction sol\"")]
    NoFaction,
    #[error("a {0} cannot be damaged that often")]
    TooDamaged(&'static str),
    #[error("\"{0}\" is for the defender of a space battle, and only one terrain can be given")]
    Misplaced(&'static str),
    #[error("the battle has too many courses to follow; use fewer units, or fewer types of them")]
    TooIntricate,
    #[error("these rules fight ship by ship, so their odds can only be estimated")]
    ShipByShip,
    #[error("{0}")]
    Unplayable(String),
}

fn hint(closest: &Option<String>) -> String {
    closest.as_ref().map(|name| format!("; did you mean \"{name}\"?")).unwrap_or_default()
}
