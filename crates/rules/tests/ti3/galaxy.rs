//! The tiles in play, the rules for placing them, and the generated galaxy.

use std::collections::BTreeSet;
use std::fmt::Debug;

use custodian_engine::{Anomaly, Machine, Nobody, Position, Tile, TileKind};
use custodian_rules::Galaxy;
use custodian_table::{Answer, FromItem, Hex, Item, Player, PlayerId, Stream, TileId};

use crate::{RULES, begin};

/// Players, the tiles in play, and those dealt to each (TI3-D3.1).
const POOLS: [(usize, usize, usize); 4] = [(3, 24, 8), (4, 32, 8), (5, 31, 6), (6, 30, 5)];

fn tile(id: TileId) -> &'static Tile {
    RULES.tile(id).unwrap()
}

fn has_planets(id: TileId) -> bool {
    !tile(id).planets.is_empty()
}

fn touches_special(pos: Position, hex: Hex) -> bool {
    hex.neighbours().into_iter().filter_map(|it| pos.tile(it)).any(|it| it.anomaly.is_some())
}

fn ring(hex: Hex) -> u16 {
    hex.distance(Hex::CENTRE)
}

fn homes(players: usize) -> Vec<Hex> {
    let homes: &[(i8, i8)] = match players {
        3 => &[(0, -3), (3, 0), (-3, 3)],
        4 => &[(2, -3), (2, 1), (-2, 3), (-2, -1)],
        5 => &[(2, -3), (3, 0), (0, 3), (-3, 3), (-2, -1)],
        _ => &[(0, -3), (3, -3), (3, 0), (0, 3), (-3, 3), (-3, 0)],
    };
    homes.iter().map(|&(q, r)| Hex::new(q, r)).collect()
}

/// Every place on the board (TI3-D3.7).
fn board(players: usize) -> BTreeSet<Hex> {
    let homes = homes(players);
    let near_home = |hex: &Hex| homes.iter().any(|home| home.distance(*hex) <= 1);
    let rim = Hex::ring(3).into_iter().filter(|hex| players > 3 || near_home(hex));
    [Hex::CENTRE].into_iter().chain(Hex::ring(1)).chain(Hex::ring(2)).chain(rim).collect()
}

/// TI3-D3.1, TI3-D3.2 and TI3-D3.7.
fn check_finished(pos: Position, in_play: usize) {
    let players = pos.players.len();
    assert_eq!(pos.hexes().collect::<BTreeSet<_>>(), board(players));
    assert_eq!(pos.tile(Hex::CENTRE).unwrap().name(), "Mecatol Rex");
    for (player, home) in pos.player_ids().zip(homes(players)) {
        assert_eq!(pos.tile(home).unwrap().id, pos.race(player).unwrap().home);
    }
    let laid = || pos.hexes().map(|hex| pos.tile(hex).unwrap());
    assert_eq!(laid().filter(|it| it.kind == TileKind::Dealt).count(), in_play);
    for tile in RULES.tiles() {
        let dropped = match (players, tile.anomaly) {
            (3, Some(Anomaly::AsteroidField)) => 1,
            (3, None) if tile.planets.is_empty() && tile.wormholes.is_empty() => 3,
            _ => 0,
        };
        let used = laid().filter(|it| it.id == tile.id).count();
        assert!(used + dropped <= tile.copies.into(), "{used} of {}", tile.name());
    }
}

/// TI3-D3.5.
#[test]
fn a_generated_galaxy_is_legal() {
    for (players, in_play, _) in POOLS {
        for seed in 0..10 {
            let machine = begin(players, seed, Galaxy::Generated);
            let pos = machine.pos();
            check_finished(pos, in_play);
            let mut specials = pos.hexes().filter(|&it| pos.tile(it).unwrap().anomaly.is_some());
            assert!(!specials.any(|hex| touches_special(pos, hex)), "{players}, seed {seed}");
        }
    }
}

/// Builds a galaxy at random. It keeps its own account of the hands and the board, because the
/// game runs on past any choice that is forced.
struct Builders {
    machine: Machine,
    whim: Stream,
    hands: Vec<Vec<TileId>>,
    open: BTreeSet<Hex>,
    specials: Vec<Hex>,
    /// Those whose last tile had no planet.
    owing: BTreeSet<PlayerId>,
}

impl Builders {
    fn new(players: usize, seed: u64) -> Self {
        let machine = begin(players, seed, Galaxy::BuiltByPlayers);
        let hand = |player: &Player| player.tiles.iter().flatten().copied().collect();
        let hands = machine.table().players.iter().map(hand).collect();
        let mut open = board(players);
        open.retain(|hex| *hex != Hex::CENTRE && !homes(players).contains(hex));
        let (specials, owing) = Default::default();
        Self { machine, whim: Stream::new(seed, 0), hands, open, specials, owing }
    }

    /// The player must be offered just these, and takes any of them.
    fn choose<T>(&mut self, player: PlayerId, legal: &BTreeSet<T>) -> T
    where
        T: FromItem + Into<Item> + Ord + Copy + Debug,
    {
        let chosen = *self.whim.choose(&Vec::from_iter(legal.iter().copied())).unwrap();
        if legal.len() > 1 {
            let offered = self.machine.prompts()[0].allowed().filter_map(|it| it.item.get());
            assert_eq!(&offered.collect::<BTreeSet<T>>(), legal);
            self.machine.answer(player, Answer::one(chosen), &mut Nobody).unwrap();
        }
        chosen
    }

    /// A ring is finished before the next begins (TI3-D3.4).
    fn gaps(&self) -> BTreeSet<Hex> {
        let innermost = self.open.iter().copied().map(ring).min();
        self.open.iter().copied().filter(|&hex| Some(ring(hex)) == innermost).collect()
    }

    /// TI3-D3.5.
    fn fits(&self, id: TileId, hex: Hex) -> bool {
        tile(id).anomaly.is_none() || !self.specials.iter().any(|special| special.touches(hex))
    }

    fn take_turn(&mut self, player: PlayerId) {
        let hand = self.hands[player.index()].iter().copied().collect();
        // TI3-D3.6.
        let hand = if_possible(hand, |id| !self.owing.contains(&player) || has_planets(id));
        let hand = if_possible(hand, |id| self.gaps().into_iter().any(|hex| self.fits(id, hex)));
        let id = self.choose(player, &hand);
        let hex = self.choose(player, &if_possible(self.gaps(), |hex| self.fits(id, hex)));

        let hand = &mut self.hands[player.index()];
        hand.remove(hand.iter().position(|&held| held == id).unwrap());
        self.open.remove(&hex);
        self.specials.extend(tile(id).anomaly.map(|_| hex));
        self.owing.remove(&player);
        self.owing.extend((!has_planets(id)).then_some(player));
    }
}

/// Those that keep a rule, or all if none does.
fn if_possible<T: Ord + Copy>(all: BTreeSet<T>, keeps: impl Fn(T) -> bool) -> BTreeSet<T> {
    let kept: BTreeSet<T> = all.iter().copied().filter(|&it| keeps(it)).collect();
    if kept.is_empty() { all } else { kept }
}

#[test]
fn players_are_offered_just_what_the_placement_rules_allow() {
    for (players, in_play, dealt) in POOLS {
        for seed in 0..25 {
            let mut builders = Builders::new(players, seed);
            assert!(builders.hands.iter().all(|hand| hand.len() == dealt));
            let speaker = builders.machine.table().speaker;
            if players == 5 {
                // TI3-D3.3.
                let face_down = builders.choose(speaker, &Hex::ring(1).into_iter().collect());
                assert!(builders.machine.pos().tile(face_down).is_none());
                builders.open.remove(&face_down);
            }
            // Round the table and back again (TI3-D3.4).
            let mut order = builders.machine.table().clockwise_from(speaker);
            for _ in 0..dealt {
                order.iter().for_each(|&player| builders.take_turn(player));
                order.reverse();
            }
            check_finished(builders.machine.pos(), in_play);
        }
    }
}
