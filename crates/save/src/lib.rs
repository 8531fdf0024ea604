//! Turns a game into a short string of letters and digits, and back.
//!
//! Whatever [`decode`] accepts is safe to show and to play on. `docs/save-format.md` has the layout.

mod bits;
mod check;
mod difference;
mod envelope;
mod error;
mod layout;
mod pack;
mod paste;
mod post;
pub mod raw;

use custodian_table::{LogEntry, Snapshot, Table};

use crate::bits::{Reader, Writer};
use crate::envelope::Envelope;
use crate::pack::{Pack, record};

pub use error::SaveError;
pub use layout::blueprint::{decode_map, encode_map};
pub use paste::find;
pub use post::{
    Asked, Correspondent, Gift, Post, PostedMove, Prepared, SeatLink, Stamp, StandingOrders,
};

/// The most characters that a save may have.
pub const LONGEST_SAVE: usize = 20_000;
/// The most characters that an encoded log may have.
pub const LONGEST_LOG: usize = 2_000_000;

const SAVE: Envelope = Envelope { mark: "Cu", longest: LONGEST_SAVE };
const LOG: Envelope = Envelope { mark: "Cl", longest: LONGEST_LOG };

/// A game between two decisions, with what tells it from other games and other moments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    /// The revision of the rules that wrote the save.
    pub revision: u16,
    pub game: GameId,
    /// Some earlier positions, which tell a later save of a game from a fork of it.
    pub ancestry: Vec<Fingerprint>,
    pub snapshot: Snapshot,
    pub post: Option<Post>,
}

record!(Save { revision, game, ancestry, snapshot } later { post });

/// The same in every save of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

/// A short hash of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(pub u16);

impl Fingerprint {
    pub fn of(table: &Table) -> Self {
        Self(envelope::checksum(Writer::pack(table).into_iter().map(u8::from)) as u16)
    }
}

/// Writes a save string. One save always gives the same string.
pub fn encode(save: &Save) -> String {
    SAVE.seal(&Writer::pack(save))
}

/// Reads a bare save string. [`find`] takes one out of a link or a message.
pub fn decode(text: &str) -> Result<Save, SaveError> {
    let save: Save = Reader::new(&SAVE.open(text)?).whole()?;
    let seats = save.snapshot.table.seats.len();
    error::require(save.post.iter().all(|it| it.seats.len() == seats), "a seat has no records")?;
    Ok(save)
}

/// Writes lines of the log as letters and digits.
pub fn encode_log(log: &[LogEntry]) -> String {
    let mut writer = Writer::default();
    pack::write_list(log, &mut writer);
    LOG.seal(&writer.bits)
}

/// Reads what [`encode_log`] wrote. The players that it names are not checked against any table.
pub fn decode_log(text: &str) -> Result<Vec<LogEntry>, SaveError> {
    Reader::new(&LOG.open(text)?).whole()
}

impl Pack for GameId {
    fn write(&self, to: &mut Writer) {
        to.fixed(self.0, u64::BITS);
    }

    fn read(from: &mut Reader) -> error::Read<Self> {
        from.fixed(u64::BITS).map(Self)
    }
}

impl Pack for Fingerprint {
    fn write(&self, to: &mut Writer) {
        to.fixed(self.0.into(), u16::BITS);
    }

    fn read(from: &mut Reader) -> error::Read<Self> {
        pack::narrow(from.fixed(u16::BITS)?).map(Self)
    }
}
