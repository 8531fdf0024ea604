//! What a save holds, field by field. Orders, tags and widths here are permanent.
//!
//! To save a new field, add its name to the end of its record's `later { .. }`.

pub mod blueprint;
mod cards;
mod edits;
mod galaxy;
mod ids;
mod log;
mod orders;
mod post;
mod prompt;
mod text;
mod tokens;
mod units;

use custodian_table::{
    Ballot, CardPack, Controller, Effect, Entry, Face, Frame, Generators, Item, Luck, Outcome,
    OwnCard, OwnKind, Phase, Pile, Player, Pool, Progress, RulesChoice, Score, Seat, Snapshot,
    Table, Until,
};

use self::cards::{hand, sorted};
use self::galaxy::{holdings, systems};
use crate::bits::{Reader, Writer};
use crate::check::check;
use crate::difference;
use crate::error::{Read, require};
use crate::pack::{Pack, choice, record};

record!(Table {
    rules, decisions, generators, seats, players, round, phase, speaker, systems as systems,
    holdings as holdings, units, piles, in_play, bonuses, agreements, effects, ballots, frames,
    outcome, mode, house_rules, overridden, watched,
} later { tokens as tokens });
record!(RulesChoice { preset, switched } later { pack, invented });
record!(CardPack { name, cards });
record!(OwnCard { kind, name, text, sort, points, cost, race, needs });
choice!(OwnKind, 4 bits {
    0 => StageOne, 1 => StageTwo, 2 => Secret, 3 => RaceObjective, 4 => Action, 5 => Agenda, 6 => Law,
    7 => Technology,
});
record!(Generators { dice, decks, bots });
record!(Seat { name, controller });
record!(Player {
    seat, race, home, pools, goods, cards as sorted, used as sorted, hand as hand, tiles, scores,
    passed, eliminated, luck, always_asked,
} later { chair, commodities });
record!(Score { source, points, round });
record!(Luck { hits as small, expected_tenths as small });
record!(Pile { deck, top, shuffled as sorted, bottom, unknown, discards as sorted });
record!(Effect { card, face, owner, targets, until });
record!(Ballot { voter, choice, votes });
record!(Frame { sequence, step, progress, args });
record!(Outcome { winners });

choice!(Controller, 2 bits { 0 => Person, 1 => Steward, 2 => Solo });
choice!(Phase, 3 bits { 0 => Setup, 1 => Strategy, 2 => Action, 3 => Status, 4 => Agenda });
choice!(Pool, 2 bits { 0 => Command, 1 => Fleet, 2 => Strategy });
choice!(Face, 2 bits { 0 => Front, 1 => Against, 2 => Note, 3 => Down });
choice!(Progress, 2 bits { 0 => Queued, 1 => Before, 2 => After });
choice!(Until, 3 bits {
    0 => CombatRoundEnds, 1 => CombatEnds, 2 => ActionEnds, 3 => PhaseEnds, 4 => RoundEnds,
    5 => NextRoundEnds, 6 => Discarded,
});
choice!(Item, 4 bits {
    0 => Word(key), 1 => Number(number), 2 => Player(player), 3 => Race(race), 4 => Card(card),
    5 => Tile(tile), 6 => System(hex), 7 => Planet(planet), 8 => Pool(pool), 9 => Route(route),
    10 => UnitType(kind), 11 => Landing(kind, planet), 12 => Unit(unit), 13 => Damage(unit),
    14 => Order(order), 15 => Callsign(unit),
});
choice!(Entry, 2 bits {
    0 => Answer { player, question, answer }, 1 => Gift { from, to, goods }, 2 => Edit(edit),
    3 => Waiver(rule), 4 => ByHand(matter),
});

/// A tally that is mostly in the tens or hundreds.
mod small {
    use super::{Read, Reader, Writer};

    const ORDER: u32 = 4;

    pub fn write(&tally: &u32, to: &mut Writer) {
        to.golomb(tally.into(), ORDER);
    }

    pub fn read(from: &mut Reader) -> Read<u32> {
        crate::pack::narrow(from.golomb(ORDER)?)
    }
}

impl Pack for Snapshot {
    fn write(&self, to: &mut Writer) {
        let Self { checkpoint, entries, table, recent } = self;
        let before = Writer::pack(checkpoint);
        to.bits.extend(&before);
        entries.write(to);
        difference::write(&before, &Writer::pack(table), to);
        to.flag(recent.is_some());
        if let Some((table, since)) = recent.as_deref() {
            difference::write(&before, &Writer::pack(table), to);
            since.write(to);
        }
    }

    fn read(from: &mut Reader) -> Read<Self> {
        // Each table is packed as if it stood alone, so that their bits can be compared.
        let mut first = Reader::new(from.rest());
        let checkpoint = Table::read(&mut first)?;
        let before = from.take(from.rest().len() - first.rest().len())?;
        let entries = Pack::read(from)?;
        let table = read_beside(&checkpoint, before, from)?;
        let recent = match from.flag()? {
            true => Some(Box::new((read_beside(&checkpoint, before, from)?, Pack::read(from)?))),
            false => None,
        };
        check(&checkpoint, first.players_named.max(from.players_named))?;
        Ok(Self { checkpoint, entries, table, recent })
    }
}

/// Reads a table that was written as its difference from the checkpoint's bits.
fn read_beside(checkpoint: &Table, bits: &[bool], from: &mut Reader) -> Read<Table> {
    let bits = difference::read(bits, from)?;
    let mut reader = Reader::new(&bits);
    let table: Table = reader.whole()?;
    check(&table, reader.players_named)?;
    let cast = |table: &Table| (table.players.len(), table.seats.len());
    require(cast(&table) == cast(checkpoint), "its tables are of different games")?;
    Ok(table)
}
