//! Games beside a real board: tracking levels, real dice and cards, overrides and spectators.

#![cfg(test)]

mod cards;
mod council;
mod fourth_edition;
mod fourth_warfare;
mod laws;
mod levels;
mod mixtures;
mod overrides;

use custodian_engine::Card;
use custodian_game::Game;
use custodian_rules::question::{PICK_STRATEGY, TURN};
use custodian_rules::{Entrant, Galaxy, Setup, unit};
use custodian_table::{
    Answer, Berth, CardId, Edit, Hex, Item, Level, Mode, PlayerId, Prompt, Question, RulesChoice,
    UnitType, Word,
};

const SOL: PlayerId = PlayerId(0);
const HACAN: PlayerId = PlayerId(1);
/// Beside Sol's home.
const FRONT: Hex = Hex::new(0, -2);

const fn real(level: Level) -> Mode {
    Mode { level, real_dice: true, real_cards: true }
}

/// One seat for each of the named races.
fn entrants_for(choice: &RulesChoice, races: &[&str]) -> Vec<Entrant> {
    let rules = custodian_rules::compile(choice).unwrap();
    let entrant = |name: &&str| Entrant {
        race: rules.races().find(|it| it.name == *name).map(|it| it.id),
        ..Entrant::default()
    };
    races.iter().map(entrant).collect()
}

fn create(mode: Mode, seed: u64) -> Game {
    let choice = custodian_rules::choose("ti3", &[], &[]).unwrap();
    let entrants = entrants_for(&choice, &["Sol", "Hacan", "Letnev", "L1Z1X", "Mentak", "N'orr"]);
    Game::create(&Setup { rules: choice, seed, entrants, galaxy: Galaxy::Real, mode }).unwrap()
}

/// Round 1's action phase. Sol is to move, with Diplomacy; the others have the next five cards.
fn at_first_turn(mode: Mode) -> Game {
    let mut game = create(mode, 1);
    if prompt(&game).kind.is_chance() {
        say(&mut game, Answer::one(SOL));
    }
    for name in ["Diplomacy", "Political", "Logistics", "Trade", "Warfare", "Imperial"] {
        assert_eq!(prompt(&game).question, PICK_STRATEGY);
        let card = card(&game, name);
        say(&mut game, Answer::one(card));
    }
    assert_eq!(asked(&game), (SOL, TURN));
    game
}

/// Sol has activated a system with two cruisers of Hacan's, and moved in two of its own.
fn at_first_roll(mode: Mode) -> Game {
    let mut game = at_first_turn(mode);
    let home = game.table()[SOL].home.unwrap();
    let starting = game.table().units.at(home).filter(|it| it.in_space()).map(|it| it.id).collect();
    game.edit([
        Edit::RemoveUnits(starting),
        ships(SOL, 2, unit::CRUISER, home),
        ships(HACAN, 2, unit::CRUISER, FRONT),
    ])
    .unwrap();
    say(&mut game, Answer::one(FRONT));
    let everything = prompt(&game).fill(prompt(&game).allowed().map(|it| (it.item, it.most)));
    say(&mut game, everything);
    game
}

fn ships(owner: PlayerId, count: i32, kind: UnitType, system: Hex) -> Edit {
    Edit::AddUnits { owner, kind, count, system, berth: Berth::Space }
}

fn prompt(game: &Game) -> &Prompt {
    &game.prompts()[0]
}

fn asked(game: &Game) -> (PlayerId, Question) {
    (prompt(game).player, prompt(game).question)
}

fn say(game: &mut Game, answer: Answer) {
    game.answer(prompt(game).player, answer).unwrap();
}

fn pick(game: &mut Game, item: impl Into<Item>) {
    say(game, Answer::one(item));
}

fn pick_card(game: &mut Game, name: &str) {
    let card = card(game, name);
    pick(game, card);
}

fn offers(game: &Game, word: Word) -> bool {
    prompt(game).check(&Answer::one(word)).is_ok()
}

fn card(game: &Game, name: &str) -> CardId {
    game.rules().cards().find(|card: &&Card| card.name == name).unwrap().id
}

fn fleet(game: &Game, owner: PlayerId, hex: Hex) -> usize {
    game.table().units.at(hex).filter(|unit| unit.owner == owner).count()
}

fn log(game: &mut Game) -> String {
    game.take_log().iter().map(|line| game.pos().text(&line.message) + "\n").collect()
}
