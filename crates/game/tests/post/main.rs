//! Games by post, played as people would: by seat links and move strings alone.
#![cfg(test)]

mod battle;
mod desk;
mod orders;
mod refusals;
mod secrets;

use custodian_game::{Bot, Correspondence, Game, Journal, Move, StandingOrders};
use custodian_rules::{Entrant, Galaxy, PRESETS, Setup, question};
use custodian_table::{Answer, Mode, PlayerId, Prompt, Seat, SeatId};

/// A game by post whose seats are all people's.
fn begin(preset: &str, options: &[&str], seats: usize, seed: u64) -> Journal {
    let rules = custodian_rules::choose(preset, options, &[]).unwrap();
    let entrants = vec![Entrant { seat: Seat::default(), race: None }; seats];
    let setup = Setup { rules, seed, entrants, galaxy: Galaxy::Generated, mode: Mode::default() };
    let mut master = Journal::new(Game::create(&setup).unwrap());
    master.play(Move::BeginPost((100..).take(seats + 1).collect())).unwrap();
    master
}

/// The presets of the third edition, with their patches.
fn third_edition() -> Vec<&'static str> {
    PRESETS.iter().map(|preset| preset.name).filter(|name| !name.starts_with("ti4")).collect()
}

fn seats(master: &Journal) -> Vec<SeatId> {
    (0..).map(SeatId).take(master.game().table().seats.len()).collect()
}

fn link(master: &Journal, seat: SeatId) -> Correspondence {
    Correspondence::open(&master.seat_link(seat).unwrap()).unwrap()
}

/// The link of the first seat that owes a decision.
fn owing(master: &Journal) -> Correspondence {
    link(master, master.game().owed()[0].seat)
}

fn player(link: &Correspondence) -> PlayerId {
    let table = link.game().table();
    table.player_ids().find(|&it| table[it].seat == link.seat()).unwrap()
}

#[track_caller]
fn send(master: &mut Journal, link: &Correspondence) {
    let verdicts = master.receive(&link.move_string().unwrap());
    assert!(matches!(verdicts[..], [Ok(_)]), "{verdicts:?}");
}

fn order(master: &mut Journal, seat: SeatId, change: impl Fn(&mut StandingOrders)) {
    let mut link = link(master, seat);
    let mut orders = link.orders().clone();
    change(&mut orders);
    link.set_orders(orders);
    send(master, &link);
}

fn all_skip_idle(master: &mut Journal) {
    seats(master).into_iter().for_each(|seat| order(master, seat, |it| it.skips_idle = true));
}

/// The steward sees only the link.
fn advice(link: &Correspondence) -> Option<Answer> {
    link.game().advice(link.game().prompts().first()?)
}

/// Answers all that a link can foresee.
fn decided(mut link: Correspondence) -> Correspondence {
    while let Some(answer) = advice(&link) {
        link.answer(answer).unwrap();
    }
    link
}

/// Has a bot play at the game master's own table, up to a certain question.
fn skip_to(master: &mut Journal, wanted: impl Fn(&Game, &Prompt) -> bool) {
    let mut game = master.game().clone();
    while !wanted(&game, &game.prompts()[0]) {
        game.autoplay(Bot::Steward, 1).unwrap();
    }
    game.take_log();
    *master = Journal::new(game);
}

#[test]
fn a_whole_game_of_each_preset_is_played_by_links_and_moves() {
    play_whole_games(&third_edition());
}

#[test]
fn so_is_one_of_the_fourth_edition() {
    play_whole_games(&["ti4"]);
}

fn play_whole_games(presets: &[&str]) {
    for preset in presets {
        let mut master = begin(preset, &[], 4, 3);
        for seat in seats(&master) {
            order(&mut master, seat, |it| (it.skips_idle, it.skips_upkeep) = (true, true));
        }
        let (mut replies, mut turns, mut set_aside, mut lengths) = (0, 0, 0, Vec::new());
        while !master.game().is_finished() {
            assert!(master.game().table().round < 30, "{preset} does not end");
            // The last seat first, as sealed choices may come in any order.
            let seat = master.game().owed().last().unwrap().seat;
            lengths.push(master.seat_link(seat).unwrap().len());
            let opened = link(&master, seat);
            set_aside += usize::from(opened.link().has_held);
            let asked = opened.game().prompts().first().map(|it| it.question);
            turns += usize::from(asked == Some(question::TURN));
            send(&mut master, &decided(opened));
            replies += 1;
        }
        lengths.sort_unstable();
        let (decisions, median) = (master.game().table().decisions, lengths[lengths.len() / 2]);
        let fitting = lengths.partition_point(|&length| length <= 2_800);
        println!(
            "{preset}: {decisions} decisions, {turns} turns, {replies} replies, {set_aside} set aside; \
             median link {median}, {fitting} within 2,800"
        );
        assert!(set_aside * 10 < replies, "links foresee too much that does not happen");
    }
}

#[test]
fn an_unopposed_tactical_action_takes_one_reply() {
    let mut master = begin("ti3", &[], 4, 3);
    all_skip_idle(&mut master);
    skip_to(&mut master, |game, prompt| {
        let aim = game.advice(prompt).and_then(|it| it.first::<custodian_table::Hex>());
        prompt.question == question::TURN
            && aim.is_some()
            && aim != game.table()[prompt.player].home
    });
    let reply = decided(owing(&master));
    let planets = |game: &Game| game.table().planets_of(player(&reply)).count();
    let before = planets(master.game());
    assert!(reply.choices().count() >= 3, "it activates, moves and lands");
    send(&mut master, &reply);
    assert!(planets(master.game()) > before);
    assert_eq!(master.game().table().units, reply.game().table().units);
    assert_ne!(master.game().owed()[0].seat, reply.seat());
}

#[test]
fn sealed_choices_come_in_any_order_and_show_together() {
    let mut master = begin("ascension-later", &["twilight-council"], 4, 3);
    all_skip_idle(&mut master);
    skip_to(&mut master, |_, prompt| prompt.question == question::BALLOT);
    let owed = master.game().owed();
    assert_eq!(owed.len(), 4);
    let moves: Vec<_> = owed.iter().map(|it| decided(link(&master, it.seat))).collect();
    let cast = |master: &Journal| master.log().filter(|it| it.message.id.contains("casts")).count();
    let mut results = Vec::new();
    for order in [[0, 1, 2, 3], [3, 2, 1, 0], [1, 3, 0, 2]] {
        let mut master = master.clone();
        for (sent, at) in order.into_iter().enumerate() {
            assert_eq!((cast(&master), master.game().owed().len()), (0, 4 - sent));
            send(&mut master, &moves[at]);
            // What is held outlasts a reload.
            master = Journal::read(&master.write()).unwrap();
        }
        assert!(cast(&master) > 0);
        results.push(master.game().table().clone());
    }
    assert!(results.iter().all(|table| *table == results[0]));
}
