//! Well-formed saves of impossible tables, which changing bits at random would seldom reach.
//!
//! The first byte chooses a kept game. Each further three make one change to its table.

use custodian_table::{
    Berth, CardId, Controller, Hex, Item, Phase, PlanetId, PlayerId, Pool, Progress, RaceId, Table,
    UnitId,
};

use crate::kept::{self, nth};
use crate::{Parser, uses};

const MOST_CHANGES: usize = 12;
const NUMBERS: [i32; 7] = [-9_999, -1, 0, 1, 3, 200, 9_999];

pub const TABLE: Parser = Parser {
    name: "table",
    samples: || (0..).zip(&*kept::SAVES).map(|(it, _)| vec![it, it, 1, 2, it + 7, 3, 4]).collect(),
    accepts: |input| {
        let Some((&number, changes)) = input.split_first() else { return false };
        let Some(Ok(mut save)) = nth(&kept::SAVES, number).map(|it| custodian_save::decode(it))
        else {
            return false;
        };
        for table in [&mut save.snapshot.checkpoint, &mut save.snapshot.table] {
            for &[kind, which, how] in changes.as_chunks().0.iter().take(MOST_CHANGES) {
                change(table, kind, which, how);
            }
        }
        uses::play(&custodian_save::encode(&save))
    },
};

fn at<T>(all: &mut [T], byte: u8) -> Option<&mut T> {
    all.get_mut(usize::from(byte).checked_rem(all.len())?)
}

fn remove<T>(all: &mut Vec<T>, byte: u8) -> Option<T> {
    Some(all.remove(usize::from(byte).checked_rem(all.len())?))
}

fn change(table: &mut Table, kind: u8, which: u8, how: u8) -> Option<()> {
    let number = *nth(&NUMBERS, how)?;
    let somebody = *nth(&table.player_ids().collect::<Vec<_>>(), how)?;
    // Most of these are on the map.
    let hex = Hex::new((how % 9).cast_signed() - 4, (how / 9 % 9).cast_signed() - 4);
    let piled: Vec<CardId> = table.piles.iter().flat_map(|pile| pile.cards()).collect();
    let card = piled.get(usize::from(how) * piled.len() / 256).copied().unwrap_or(CardId::NONE);
    let units: Vec<UnitId> = table.units.iter().map(|unit| unit.id).collect();
    let unit = nth(&units, which).copied().unwrap_or(UnitId(0));
    let planet = PlanetId(how.into());
    let item = item(which, how, number, somebody, card, hex);
    match kind % 32 {
        0 => table.round = number,
        1 => {
            table.phase = *nth(
                &[Phase::Setup, Phase::Strategy, Phase::Action, Phase::Status, Phase::Agenda],
                how,
            )?
        }
        2 => at(&mut table.players, which)?.goods = number,
        3 => at(&mut table.players, which)?.pools[*nth(&Pool::ALL, how)?] = number,
        4 => at(&mut table.players, which)?.race = (how < 200).then_some(RaceId(how % 20)),
        5 => at(&mut table.players, which)?.home = (how < 200).then_some(hex),
        6 => table
            .players
            .iter_mut()
            .skip(usize::from(which % 4))
            .for_each(|it| it.eliminated = true),
        7 => at(&mut table.players, which)?.cards.clear(),
        8 => {
            let cards = &mut at(&mut table.players, which)?.cards;
            cards.push(card);
            cards.sort();
        }
        9 => table.add_score(somebody, card, *nth(&NUMBERS, which)?),
        10 => {
            at(&mut table.seats, which)?.controller =
                *nth(&[Controller::Steward, Controller::Solo], how)?
        }
        11 => drop(remove(&mut table.systems, which)?),
        12 => {
            at(&mut table.systems, which)?.tile =
                nth(&table.systems.clone(), how)?.tile.filter(|_| how < 200)
        }
        13 => table.systems.truncate(usize::from(which % 3)),
        14 => at(&mut table.holdings, which)?.owner = somebody,
        15 => table.holdings.clear(),
        16 => table.units.get_mut(unit)?.owner = somebody,
        17 => table.units.get_mut(unit)?.system = hex,
        18 => table.units.get_mut(unit)?.berth = *nth(&[Berth::Space, Berth::Planet(planet)], how)?,
        19 => drop(table.units.remove(units.get(..usize::from(which)).unwrap_or(&units))),
        20 => table.units.get_mut(unit)?.kind = table.units.get(*nth(&units, how)?)?.kind,
        21 => drop(remove(&mut table.piles, which)?),
        22 => at(&mut table.piles, which)?.shuffled.clear(),
        23 => table.in_play.push(card),
        24 => at(&mut table.effects, which)?.targets = vec![item; usize::from(how % 3)],
        25 => drop(remove(&mut table.frames, which)?),
        26 => table.frames.push(nth(&table.frames, which)?.clone()),
        27 => {
            at(&mut table.frames, which)?.progress =
                *nth(&[Progress::Queued, Progress::Before, Progress::After], how)?
        }
        28 => drop(remove(&mut at(&mut table.frames, which)?.args, how)?),
        29 => at(&mut at(&mut table.frames, which / 8)?.args, how / 8)?.1 = vec![item],
        30 => at(&mut table.tokens, which)?.face = (how < 200).then_some(card),
        _ => at(&mut table.effects, which)?.card = card,
    }
    Some(())
}

fn item(which: u8, how: u8, number: i32, player: PlayerId, card: CardId, hex: Hex) -> Item {
    match which % 6 {
        0 => Item::Number(number),
        1 => Item::Player(player),
        2 => Item::Card(card),
        3 => Item::System(hex),
        4 => Item::Planet(PlanetId(how.into())),
        _ => Item::Unit(UnitId(how.into())),
    }
}
