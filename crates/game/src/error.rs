//! Why a game does not start or open.

use custodian_engine::Fault;
use custodian_rules::RulesError;
use custodian_rules::battle::StageError;
use custodian_save::SaveError;

#[derive(Debug, thiserror::Error)]
pub enum GameError {
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Battle(#[from] StageError),
    #[error("this game has {0} that its rules do not know; update Custodian to open it")]
    UnknownComponent(&'static str),
    #[error("the game cannot start: {0}")]
    Fault(#[from] Fault),
}
