//! Random edits, waivers, level changes and undos, mixed into games.

use custodian_engine::Marker;
use custodian_game::{Bot, Journal, Move, MoveError};
use custodian_rules::deck;
use custodian_table::{
    Agreement, Ballot, Controller, Effect, Kind, Place, Pool, Seat, SeatId, Spot, Stream, Token,
    Until,
};

use super::*;

const MOVES: usize = 400;

/// Chooses things from a game at random.
struct Mischief<'a> {
    game: &'a Game,
    stream: &'a mut Stream,
}

impl Mischief<'_> {
    fn one<T: Clone>(&mut self, things: impl IntoIterator<Item = T>) -> Option<T> {
        self.stream.choose(&things.into_iter().collect::<Vec<_>>()).cloned()
    }

    fn flag(&mut self) -> bool {
        self.stream.below(2) == 0
    }

    fn edit(&mut self) -> Option<Edit> {
        let (table, rules) = (self.game.table(), self.game.rules());
        let (player, other) = (self.one(table.player_ids())?, self.one(table.player_ids())?);
        let (system, count, flag) = (self.one(table.hexes())?, self.one(0..6)?, self.flag());
        let (card, planet) =
            (self.one(rules.cards().map(|it| it.id))?, self.one(rules.planets().map(|it| it.id))?);
        let unit = self.one(table.units.iter().map(|it| it.id))?;
        let berths = self.game.pos().planets_in(system).map(Berth::Planet);
        let berth = self.one(berths.chain([Berth::Space, Berth::Aboard(unit)]))?;
        let spots = [
            Spot::Box,
            Spot::Deck,
            Spot::Discards,
            Spot::InPlay,
            Spot::Hand(player),
            Spot::FaceUp(player),
        ];
        let controller = self.one([Controller::Person, Controller::Steward])?;
        let place = self.one([Place::Space(system), Place::Planet(planet)])?;
        let markers = rules.cards().filter(|it| it.detail::<Marker>().is_some());
        let marker = self.one(markers).unwrap_or(rules.card(card));
        let token = Token::face_up(marker.deck, marker.id, place);
        let edits = [
            Edit::Mode(Mode {
                level: self.one(Level::ALL)?,
                real_dice: flag,
                real_cards: self.flag(),
            }),
            Edit::Mode(Mode { level: Level::Board, real_dice: flag, real_cards: self.flag() }),
            Edit::Seat(SeatId(player.0), Seat { name: "<b>é".into(), controller }),
            Edit::Race(player, self.one(rules.races().map(|it| it.id))?),
            Edit::Round(count),
            Edit::Speaker(player),
            Edit::Passed(player, flag),
            Edit::Eliminated(player, flag && count == 0),
            Edit::Goods(player, count),
            Edit::Commodities(player, count),
            Edit::Pool(player, self.one(Pool::ALL)?, count),
            Edit::Points { player, source: CardId::NONE, points: count - 3 },
            Edit::Agreement(Agreement([(player, count), (other, 1)]), flag),
            Edit::Ballot(Ballot { voter: player, choice: vec![other.into()], votes: count }),
            Edit::Card { card, from: self.one(spots)?, to: self.one(spots)? },
            Edit::Card { card, from: Spot::Deck, to: Spot::Hand(player) },
            Edit::Card {
                card: self.one(table.in_play.iter().copied()).unwrap_or(card),
                from: Spot::InPlay,
                to: Spot::Deck,
            },
            Edit::Card {
                card: self.one(table[player].cards.clone()).unwrap_or(card),
                from: Spot::FaceUp(player),
                to: Spot::Box,
            },
            Edit::Name(player, card),
            Edit::PlayedByHand(player, card),
            Edit::Unknown(player, deck::ACTION, count * 2),
            Edit::Bonus(card, count),
            Edit::Effect(Effect::new(card, Until::Discarded), true),
            Edit::Effect(Effect::new(card, Until::RoundEnds).of(player).on(other), true),
            Edit::Tile(system, self.one(rules.tiles().map(|it| it.id)).filter(|_| count > 0)),
            Edit::Home(player, system),
            Edit::Planet { planet, owner: Some(player).filter(|_| count > 0), exhausted: flag },
            Edit::Counter(player, system, flag),
            Edit::AddUnits {
                owner: player,
                kind: self.one(rules.units().map(|it| it.id))?,
                count,
                system,
                berth,
            },
            Edit::RemoveUnits(vec![unit]),
            Edit::MoveUnits { units: vec![unit], system, berth },
            Edit::Damage(unit, flag),
            Edit::Token(Token::face_down(marker.deck, place), true),
            Edit::Token(self.one(table.tokens.clone()).unwrap_or(token.clone()), false),
            Edit::Token(Token { owner: flag.then_some(player), ..token }, true),
        ];
        self.one(edits)
    }

    fn answer(&mut self) -> Move {
        let prompt = prompt(self.game);
        if let Kind::Roll { dice } = prompt.kind {
            let mut upto = |most: i32| self.one(0..=most).unwrap();
            let answer = match prompt.takes_hits() && upto(1) == 0 {
                true => Answer::hits(upto(dice)),
                false => Answer::list((0..dice).map(|_| 1 + upto(Kind::DIE_FACES - 1))),
            };
            return Move::Answer(prompt.player, answer);
        }
        let bot = if self.flag() { Bot::Random } else { Bot::Steward };
        Move::Answer(prompt.player, bot.answer(self.game.pos(), prompt, self.stream))
    }

    /// Of `odds` moves, some 7 are overrides and the rest answers.
    fn next(&mut self, odds: usize) -> Option<Move> {
        let prompt = prompt(self.game);
        Some(match self.stream.below(odds) {
            0..4 => Move::Edit(vec![self.edit()?]),
            4 => {
                let blocks = prompt.candidates.iter().filter_map(|it| it.blocked.as_ref());
                Move::Waive(
                    self.one(blocks.chain(prompt.limits.iter().map(|it| &it.block)))?.rule.clone(),
                )
            }
            5 if self.flag() => Move::ByHand(self.one(self.game.pos().open_matters())?.0),
            6 => {
                let player = self.one(self.game.table().player_ids())?;
                Move::PlayCard(player, self.one(self.game.playable(player))?.card)
            }
            _ => self.answer(),
        })
    }
}

fn base_game(seed: u64) {
    let stream = &mut Stream::new(seed, 0);
    let mut game = create(Mode::default(), seed);
    if !seed.is_multiple_of(3) {
        let entrants = vec![Entrant::default(); 3 + (seed % 4) as usize];
        let (rules, mode) = (game.table().rules.clone(), Mode::default());
        game = Game::create(&Setup { rules, seed, entrants, galaxy: Galaxy::Generated, mode })
            .unwrap();
        game.autoplay(Bot::Steward, stream.below(200) as u32).unwrap();
    }
    mix(game, seed, stream, 20);
}

/// The expansions at a real table, at each level in turn. Most games start some rounds in, once
/// fleets have met, and half have few overrides, so that their battles and votes run their course.
fn full_game(seed: u64) {
    let stream = &mut Stream::new(seed, 1);
    let (preset, players) = match seed % 5 {
        4 => ("ti3-fall", 4 + stream.below(4)),
        _ => ("ti3-full", 3 + stream.below(6)),
    };
    real_game(preset, players, seed, stream);
}

fn tacs_game(seed: u64) {
    real_game("tacs", 3 + seed as usize % 5, seed, &mut Stream::new(seed, 1));
}

fn fourth_edition_game(seed: u64) {
    real_game("ti4", 3 + seed as usize / 4 % 4, seed, &mut Stream::new(seed, 1));
}

fn real_game(preset: &str, players: usize, seed: u64, stream: &mut Stream) {
    let rules = custodian_rules::choose(preset, &[], &[]).unwrap();
    let entrants = vec![Entrant::default(); players];
    let mode = real([Level::Turns, Level::Empires, Level::Board, Level::Board][seed as usize % 4]);
    let setup = Setup { rules, seed, entrants, galaxy: Galaxy::Generated, mode };
    let game = if seed.is_multiple_of(3) {
        let galaxy = if mode.level == Level::Board { Galaxy::Generated } else { Galaxy::Real };
        Game::create(&Setup { galaxy, ..setup }).unwrap()
    } else {
        let mut game = Game::create(&Setup { mode: Mode::default(), ..setup }).unwrap();
        game.autoplay(Bot::Steward, 200 + stream.below(500) as u32).unwrap();
        if game.is_finished() {
            return;
        }
        game.edit([Edit::Mode(mode)]).unwrap();
        game
    };
    let odds = if stream.below(2) == 0 { 20 } else { 200 };
    mix(game, seed, stream, odds);
}

fn mix(game: Game, seed: u64, stream: &mut Stream, odds: usize) {
    let mut journal = Journal::new(game);
    for _ in 0..MOVES {
        let before = journal.game().clone();
        if before.is_finished() {
            return;
        }
        assert!(!before.prompts().is_empty(), "seed {seed}: nobody is asked");
        let Some(made) = (Mischief { game: &before, stream }).next(odds) else { continue };
        match journal.play(made.clone()) {
            Ok(()) => {}
            Err(MoveError::Fault(fault)) => panic!("seed {seed}: {made:?}: {fault}"),
            // An edit may leave a question without an answer, but never without a way on.
            Err(_) if matches!(made, Move::Answer(..)) => {
                assert!(before.table().overridden, "seed {seed}: {made:?}");
                journal.play(Move::ByHand(custodian_table::Matter::Question)).unwrap();
            }
            Err(_) => continue,
        }
        let after = journal.game().snapshot();
        if stream.below(4) == 0 {
            journal.undo().unwrap();
            assert_eq!(
                journal.game().snapshot(),
                before.snapshot(),
                "seed {seed}: undoing {made:?}"
            );
            assert_eq!(journal.game().prompts(), before.prompts(), "seed {seed}: undoing {made:?}");
            journal.redo().unwrap();
            assert_eq!(journal.game().snapshot(), after, "seed {seed}: redoing {made:?}");
        }
        journal.run_stewards(5).unwrap_or_else(|fault| panic!("seed {seed}: {fault}"));
    }
}

#[test]
fn no_mixture_panics_or_gets_stuck_and_undo_restores_exactly() {
    (0..12).for_each(base_game);
}

#[test]
fn nor_does_one_with_both_expansions_and_real_dice_and_cards() {
    (0..5).for_each(full_game);
}

#[test]
fn nor_does_one_of_tacs() {
    (0..4).for_each(tacs_game);
}

#[test]
fn nor_does_one_of_the_fourth_edition() {
    (0..6).for_each(fourth_edition_game);
}

#[test]
#[ignore = "takes minutes"]
fn many_more_mixtures_of_the_fourth_edition() {
    (6..120).for_each(fourth_edition_game);
}

#[test]
#[ignore = "takes minutes"]
fn many_more_mixtures_of_tacs() {
    (4..60).for_each(tacs_game);
}

#[test]
#[ignore = "takes minutes"]
fn many_more_mixtures_with_both_expansions() {
    (5..200).for_each(full_game);
}

#[test]
#[ignore = "takes minutes"]
fn many_more_mixtures() {
    (12..600).for_each(base_game);
}
