//! Seat links and move strings, each in an envelope of its own.

use custodian_table::Prompt;

use crate::bits::{Reader, Writer};
use crate::check::check;
use crate::envelope::{Envelope, checksum};
use crate::error::{Read, require};
use crate::pack::{Pack, choice, record};
use crate::post::{
    Asked, Correspondent, Gift, Post, PostedMove, Prepared, SeatLink, Stamp, StandingOrders,
};
use crate::{Fingerprint, paste};

const LINK: Envelope = Envelope { mark: "Cs", longest: 60_000 };
const MOVE: Envelope = Envelope { mark: "Cp", longest: 4_000 };

record!(Post { game, seats, hours, summaries });
record!(Correspondent { key, moves, answered, receipts, orders, held, read, owes_since });
record!(StandingOrders {
    skips_idle,
    skips_upkeep,
    muted,
    declined,
    casualties,
    stands_fast,
    picks,
    picks_round,
    plan
});
record!(Prepared { occasion, answer });
record!(Stamp { game, seat, key, moves, read });
record!(SeatLink { stamp, table, asked, has_held, due, orders, news });
record!(PostedMove { stamp, gifts, answers, orders, remark });
record!(Gift { from, to, goods });
choice!(Asked, 2 bits { 0 => Nothing(awaited), 1 => ByTheTable, 2 => This(prompt) });

impl Pack for Box<Prompt> {
    fn write(&self, to: &mut Writer) {
        Prompt::write(self, to);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        Prompt::read(from).map(Self::new)
    }
}

impl SeatLink {
    pub fn encode(&self) -> String {
        LINK.seal(&Writer::pack(self))
    }

    /// Reads the seat link in a text. `None` if nothing there begins like one.
    pub fn find(text: &str) -> Option<Read<Self>> {
        paste::find_in(&LINK, text).map(|code| Self::open(&code))
    }

    fn open(code: &str) -> Read<Self> {
        let bits = LINK.open(code)?;
        let mut reader = Reader::new(&bits);
        let link: Self = reader.whole()?;
        check(&link.table, reader.players_named)?;
        let is_seated = link.table.players.iter().any(|it| it.seat == link.stamp.seat);
        require(is_seated && link.table.watched, "it is no seat's view")?;
        Ok(link)
    }
}

impl PostedMove {
    pub fn encode(&self) -> String {
        MOVE.seal(&Writer::pack(self))
    }

    /// Reads every move in a text, each once. The players that they name are not checked.
    pub fn find_all(text: &str) -> Vec<Read<Self>> {
        paste::find_all_in(&MOVE, text).iter().map(|code| Self::open(code)).collect()
    }

    /// What tells this move from the seat's others.
    pub fn receipt(&self) -> Fingerprint {
        Fingerprint(checksum(self.encode().bytes()) as u16)
    }

    fn open(code: &str) -> Read<Self> {
        let made: Self = Reader::new(&MOVE.open(code)?).whole()?;
        require(made.remark.chars().count() <= Self::LONGEST_REMARK, "its remark is too long")?;
        Ok(made)
    }
}
