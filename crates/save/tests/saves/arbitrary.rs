//! Saves of any shape that a table allows, whether or not a game could reach them.

use custodian_save::{Fingerprint, GameId, Save};
use custodian_table::*;
use proptest::collection::{btree_map, btree_set, vec};
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

const PLAYERS: u8 = 8;

fn player() -> impl Strategy<Value = PlayerId> {
    (0..PLAYERS).prop_map(PlayerId)
}

fn card() -> impl Strategy<Value = CardId> {
    prop_oneof![9 => 0..520u16, 1 => any::<u16>()].prop_map(CardId)
}

fn key() -> impl Strategy<Value = Key> {
    any::<u32>().prop_map(Key::from_bits)
}

fn hex() -> impl Strategy<Value = Hex> {
    (-5..=5i8, -5..=5i8).prop_map(|(q, r)| Hex::new(q, r))
}

fn number() -> impl Strategy<Value = i32> {
    prop_oneof![0..12, -9_999..=9_999]
}

fn sorted<S: Strategy<Value: Ord>>(each: S, most: usize) -> impl Strategy<Value = Vec<S::Value>> {
    vec(each, 0..most).prop_map(|mut values| {
        values.sort();
        values
    })
}

pub fn item() -> BoxedStrategy<Item> {
    let route = |via: Vec<Hex>| via.into_iter().try_fold(Route::default(), Route::through);
    prop_oneof![
        key().prop_map(Item::Word),
        number().prop_map(Item::Number),
        player().prop_map(Item::Player),
        card().prop_map(Item::Card),
        hex().prop_map(Item::System),
        select(Pool::ALL.to_vec()).prop_map(Item::Pool),
        vec(hex(), 0..=Route::LONGEST).prop_filter_map("too long", route).prop_map(Item::Route),
        any::<(u8, u16)>().prop_flat_map(|(small, large)| select(vec![
            Item::Race(RaceId(small)),
            Item::Tile(TileId(large)),
            Item::Planet(PlanetId(large)),
            Item::UnitType(UnitType(small)),
            Item::Landing(UnitType(small), PlanetId(large)),
            Item::Unit(UnitId(large)),
            Item::Damage(UnitId(large)),
        ])),
    ]
    .boxed()
}

prop_compose! {
    fn seat()(name in "\\PC{0,16}|[ -~а-я]{0,32}", controller in select(vec![Controller::Person, Controller::Steward])) -> Seat {
        Seat { name, controller }
    }
}

prop_compose! {
    fn sheet()(
        seat in 0..PLAYERS, race in option::of(any::<u8>()), home in option::of(hex()),
        [command, fleet, strategy, goods] in [(); 4].map(|()| number()),
        cards in sorted(card(), 14), used in sorted(card(), 3),
        hand in sorted((0..9u8, option::of(card())), 9), tiles in sorted(option::of(0..99u16), 4),
        scores in vec((card(), number(), number()), 0..4),
        (passed, eliminated, hits, expected_tenths) in any::<(bool, bool, u32, u32)>(),
    ) -> Player {
        Player {
            seat: SeatId(seat), race: race.map(RaceId), home, goods, cards, used, passed, eliminated,
            pools: Pools([command, fleet, strategy]),
            hand: hand.into_iter().map(|(deck, face)| HandCard { deck: DeckId(deck), face }).collect(),
            tiles: tiles.into_iter().map(|tile| tile.map(TileId)).collect(),
            scores: scores.into_iter().map(|(source, points, round)| Score { source, points, round }).collect(),
            luck: Luck { hits, expected_tenths }, always_asked: hits % 2 == 0,
            chair: (hits % 8) as u16,
commodities: (hits % 7) as i32,
        }
    }
}

prop_compose! {
    fn pile()(
        top in vec(card(), 0..3), shuffled in sorted(card(), 40), bottom in vec(card(), 0..3),
        unknown in any::<u16>(), discards in sorted(card(), 9),
    ) -> Pile {
        Pile { deck: DeckId(0), top, shuffled, bottom, unknown, discards }
    }
}

prop_compose! {
    fn frame()(
        sequence in key(), step in key(),
        progress in select(vec![Progress::Queued, Progress::Before, Progress::After]),
        args in vec((any::<u8>().prop_map(SlotId), vec(item(), 0..3)), 0..3),
    ) -> Frame {
        Frame { sequence, step, progress, args }
    }
}

prop_compose! {
    fn effect()(
        card in card(), face in select(vec![Face::Front, Face::Against, Face::Note]),
        owner in option::of(player()), targets in vec(item(), 0..3),
        until in select(vec![Until::CombatRoundEnds, Until::RoundEnds, Until::Discarded]),
    ) -> Effect {
        Effect { card, face, owner, targets, until }
    }
}

prop_compose! {
    /// Stacks, cargo far from its ship, and the gaps in the ids that losses leave.
    fn units()(
        stacks in vec((player(), 0..12u8, hex(), 0..4, any::<(u16, u8)>(), 1..4), 0..30),
        lost in vec((0..60u16).prop_map(UnitId), 0..5), renumbered in any::<bool>(),
    ) -> Units {
        let (mut units, mut ships) = (Units::default(), Vec::new());
        for (owner, kind, system, place, (which, marks), count) in stacks {
            let berth = match (place, ships.get(usize::from(which) % ships.len().max(1))) {
                (0, _) => Berth::Planet(PlanetId(which)),
                (1, Some(&ship)) => Berth::Aboard(ship),
                _ => Berth::Space,
            };
            for _ in 0..count {
                let id = units.add(owner, UnitType(kind), system, berth);
                ships.extend((berth == Berth::Space).then_some(id));
                if let Some(unit) = units.get_mut(id).filter(|_| which % 3 == 0) {
                    (unit.damaged, unit.marks) = (which % 2 == 0, Marks(marks));
                }
            }
        }
        units.remove(&lost);
        if renumbered {
            units.renumber();
        }
        units
    }
}

prop_compose! {
    fn token()(
        deck in 12..14u8, face in option::weighted(0.2, card()), owner in option::weighted(0.2, player()),
        face_down in any::<bool>(), seen_by in btree_set(player(), 0..2),
        place in prop_oneof![hex().prop_map(Place::Space), (0..99u16).prop_map(|it| PlanetId(it).into())],
    ) -> Token {
        Token { deck: DeckId(deck), face, owner, face_down, seen_by: seen_by.into_iter().collect(), place, border: match place { Place::Space(hex) if face_down => Some(hex.neighbours()[0]), _ => None } }
    }
}

prop_compose! {
    fn board()(
        systems in btree_map(hex(), (option::of(any::<u16>()), sorted(player(), 3)), 0..40),
        holdings in btree_map(0..200u16, (player(), any::<(bool, bool)>()), 0..30),
        units in units(), tokens in sorted(token(), 20), piles in btree_map(any::<u8>(), pile(), 0..3),
        seats in vec(seat(), usize::from(PLAYERS)), players in vec(sheet(), usize::from(PLAYERS)),
    ) -> Table {
        let system = |(hex, (tile, counters)): (_, (Option<u16>, _))| {
            System { hex, tile: tile.map(TileId), counters }
        };
        let holding = |(planet, (owner, (exhausted, gained_this_round)))| {
            Holding { planet: PlanetId(planet), owner, exhausted, gained_this_round }
        };
        Table {
            systems: systems.into_iter().map(system).collect(),
            holdings: holdings.into_iter().map(holding).collect(),
            piles: piles.into_iter().map(|(deck, pile)| Pile { deck: DeckId(deck), ..pile }).collect(),
            units, tokens, seats, players, ..Table::default()
        }
    }
}

prop_compose! {
    fn table()(
        board in board().boxed(), (preset, options) in (key(), sorted(key(), 4)),
        (decisions, seed) in any::<(u32, u64)>(), (round, speaker) in (number(), player()),
        phase in select(vec![Phase::Setup, Phase::Strategy, Phase::Action, Phase::Status, Phase::Agenda]),
        (in_play, bonuses) in (vec(card(), 0..9), sorted((card(), number()), 3)),
        agreements in vec([(); 2].map(|()| (player(), number())).prop_map(Agreement), 0..4),
        (effects, frames) in (vec(effect(), 0..4), vec(frame(), 0..6)),
        ballots in vec((player(), vec(item(), 0..2), number()), 0..3),
        winners in option::of(vec(player(), 0..3)),
    ) -> Table {
        let ballot = |(voter, choice, votes)| Ballot { voter, choice, votes };
        Table {
            rules: RulesChoice { preset, switched: options, ..RulesChoice::default() }, generators: Generators::new(seed),
            ballots: ballots.into_iter().map(ballot).collect(),
            outcome: winners.map(|winners| Outcome { winners }),
            decisions, round, speaker, phase, in_play, bonuses, agreements, effects, frames, ..board
        }
    }
}

fn entry() -> impl Strategy<Value = Entry> {
    prop_oneof![
        (player(), key(), vec((item(), number()), 0..4)).prop_map(|(player, question, amounts)| {
            Entry::Answer { player, question, answer: Answer(amounts) }
        }),
        (player(), player(), number()).prop_map(|(from, to, goods)| Entry::Gift {
            from,
            to,
            goods
        }),
    ]
}

prop_compose! {
    /// The present table is the checkpoint, the checkpoint with some parts changed, or unrelated.
    pub fn save()(
        checkpoint in table().boxed(), other in table().boxed(), change in 0..3,
        entries in vec(entry(), 0..4), (revision, game) in any::<(u16, u64)>(),
        ancestry in vec(any::<u16>().prop_map(Fingerprint), 0..8),
    ) -> Save {
        let table = match change {
            0 => checkpoint.clone(),
            1 => Table { round: other.round, frames: other.frames, piles: other.piles, ..checkpoint.clone() },
            _ => other,
        };
        let recent = (change > 0).then(|| Box::new((table.clone(), entries.clone())));
        let snapshot = Snapshot { checkpoint, entries, table, recent };
        Save { revision, game: GameId(game), ancestry, snapshot, post: None }
    }
}
