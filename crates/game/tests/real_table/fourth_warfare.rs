//! The fourth edition's tactical action at a real board.

use custodian_engine::{CHOOSE, CONFIRM, ROLL};
use custodian_rules::question::{ARRIVALS, LAND, LOSSES, PAY, REPORT};
use custodian_rules::sheet;

use super::*;

/// Round 1's action phase, with only the given units outside the homes. Gives the active player
/// and the next.
fn at_first_turn(factions: [&str; 3]) -> (Game, PlayerId, PlayerId) {
    let choice = custodian_rules::choose("ti4", &[], &[]).unwrap();
    let (entrants, mode) = (entrants_for(&choice, &factions), real(Level::Board));
    let setup = Setup { rules: choice, seed: 1, entrants, galaxy: Galaxy::Real, mode };
    let mut game = Game::create(&setup).unwrap();
    while asked(&game).1 != TURN {
        let prompt = prompt(&game);
        let first = Answer::list(prompt.allowed().next().map(|it| it.item));
        let answer = prompt.suggestion.clone().unwrap_or(first);
        say(&mut game, answer);
    }
    assert_eq!(asked(&game).0, PlayerId(0));
    (game, PlayerId(0), PlayerId(1))
}

fn suggested(game: &mut Game, question: Question) {
    assert_eq!(prompt(game).question, question);
    let answer = prompt(game).suggestion.clone().unwrap();
    say(game, answer);
}

/// Reports that everything that can leave home has come to the centre.
fn report_arrival(game: &mut Game) {
    pick(game, REPORT);
    pick(game, Hex::CENTRE);
    assert_eq!(prompt(game).question, ARRIVALS);
    let all = Answer(prompt(game).candidates.iter().map(|it| (it.item, it.most)).collect());
    say(game, all);
}

/// TI4-26
#[test]
fn a_finished_move_may_lift_the_custodians_token() {
    let (mut game, active, _) = at_first_turn(["Xxcha", "Hacan", "Sol"]);
    game.edit([Edit::Goods(active, 2), Edit::Pool(active, custodian_table::Pool::Fleet, 4)])
        .unwrap();
    report_arrival(&mut game);
    suggested(&mut game, CONFIRM);
    if asked(&game).1 == PAY {
        suggested(&mut game, PAY);
    }
    suggested(&mut game, LAND);
    let mecatol = sheet::mecatol_rex(game.pos()).unwrap();
    assert_eq!(game.table().owner(mecatol), Some(active));
    assert_eq!((game.table()[active].score(), game.table()[active].goods), (1, 0));
    assert_eq!(sheet::stationed(game.pos(), active, mecatol, unit::GROUND_FORCE).count(), 4);
    assert_eq!(game.table().units.at(Hex::CENTRE).filter(|it| it.kind == unit::PDS).count(), 0);
}

/// technology-dacxive-animators
#[test]
fn a_combat_that_is_entered_by_its_result_is_still_won() {
    let (mut game, active, rival) = at_first_turn(["Nekro", "Hacan", "Sol"]);
    let mecatol = sheet::mecatol_rex(game.pos()).unwrap();
    let (kind, system, berth) = (unit::GROUND_FORCE, Hex::CENTRE, Berth::Planet(mecatol));
    game.edit([
        Edit::Planet { planet: mecatol, owner: Some(rival), exhausted: false },
        Edit::AddUnits { owner: rival, kind, count: 1, system, berth },
    ])
    .unwrap();
    report_arrival(&mut game);
    suggested(&mut game, LAND);
    assert_eq!(asked(&game), (active, LOSSES));
    let defender = game.table().units.on(mecatol).find(|it| it.owner == rival).unwrap().id;
    pick(&mut game, defender);
    assert_eq!(game.table().owner(mecatol), Some(active));
    assert_eq!(sheet::stationed(game.pos(), active, mecatol, kind).count(), 2 + 1);
}

/// flagship-j-n-s-hylarim
#[test]
fn a_count_of_real_hits_is_followed_by_the_faces_that_matter() {
    let (mut game, active, rival) = at_first_turn(["Jol-Nar", "Hacan", "Sol"]);
    let fleets = [(active, 1, unit::FLAGSHIP), (rival, 3, unit::CRUISER)];
    game.edit(fleets.map(|(owner, count, kind)| ships(owner, count, kind, Hex::CENTRE))).unwrap();
    pick(&mut game, Hex::CENTRE);
    assert_eq!(asked(&game), (active, ROLL));
    say(&mut game, Answer::hits(1));
    assert_eq!(asked(&game), (active, CHOOSE));
    pick(&mut game, 1);
    say(&mut game, Answer::hits(0));
    assert_eq!(fleet(&game, rival, Hex::CENTRE), 0);
}
