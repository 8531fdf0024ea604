//! Why a save does not open.

/// Why a text is not a game. Each message says what to do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("this is not a Custodian save; copy the game's whole link and try again")]
    NotASave,
    #[error("this save has been cut short; copy the whole link again")]
    Cut,
    #[error("this save has been altered since it was made; copy the link again from its source")]
    Altered,
    #[error("this save comes from a newer version of Custodian; update to open it")]
    Newer,
    #[error("this is too long to be a save, which has at most {longest} characters")]
    TooLong { longest: usize },
    /// The checksum is right, so the save was written this way.
    #[error("this save describes no possible game ({0}); go back to an earlier one")]
    Impossible(&'static str),
}

pub(crate) type Read<T> = Result<T, SaveError>;

pub(crate) const OUT_OF_RANGE: SaveError = SaveError::Impossible("a number is out of range");

pub(crate) fn require(holds: bool, or_else: &'static str) -> Read<()> {
    if holds { Ok(()) } else { Err(SaveError::Impossible(or_else)) }
}
