//! The `custodian` command, as people and programs use it.
#![cfg(test)]

mod program;

use std::path::PathBuf;
use std::process::{Command, Stdio};

use program::{json, output, run, with_input};
use serde_json::json;

fn new_game() -> String {
    output(&["new", "--rules", "ti3", "--players", "4", "--seed", "7"])
}

fn file(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, bytes).unwrap();
    path.display().to_string()
}

/// Nothing goes to standard output, and the complaint says this.
fn refused(arguments: &[&str], status: i32, complaint: &str) {
    let run = run(arguments);
    assert_eq!((run.status, run.output.as_str()), (status, ""), "{arguments:?}");
    assert!(run.remarks.contains(complaint), "{}", run.remarks);
}

#[test]
fn rulesets_and_coverage_describe_the_base_game() {
    let ti3 = &json(&["rulesets"])["presets"][0];
    assert_eq!((&ti3["name"], &ti3["players"]), (&json!("ti3"), &json!([3, 4, 5, 6])));
    let decks = json(&["coverage", "--rules", "ti3"]);
    let decks = decks.as_array().unwrap();
    assert!(decks.iter().all(|deck| deck["by_hand"] == 0));
    for (name, cards) in [("strategy", 8), ("technology", 24), ("action", 103), ("political", 60)] {
        assert_eq!(decks.iter().find(|deck| deck["deck"] == name).unwrap()["automated"], cards);
    }
}

#[test]
fn a_seed_gives_one_game_and_no_seed_a_fresh_one() {
    assert_eq!(new_game(), new_game());
    assert!(new_game().bytes().all(|letter| letter.is_ascii_alphanumeric()));
    assert_ne!(output(&["new", "--players", "4"]), output(&["new", "--players", "4"]));
}

#[test]
fn a_seat_sees_its_own_hand_and_no_other() {
    let save = new_game();
    let hands = |view: serde_json::Value| -> Vec<usize> {
        let players = view["players"].as_array().unwrap().iter();
        players.map(|player| player["hand"].as_array().unwrap().len()).collect()
    };
    let view = json(&["show", &save]);
    assert_eq!((&view["rules"], &view["round"]), (&json!("ti3"), &json!(1)));
    assert_eq!((&view["phase"], &view["finished"]), (&json!("strategy"), &json!(false)));
    assert_eq!(view["map"].as_array().unwrap().len(), 37);
    assert_eq!((&view["map"][0]["q"], &view["map"][0]["tile"]), (&json!(0), &json!("Mecatol Rex")));
    assert_eq!(hands(view), [0, 0, 0, 0]);
    assert_eq!(hands(json(&["show", &save, "--seat", "2"])), [0, 1, 0, 0]);
    refused(&["show", &save, "--seat", "5"], 1, "seats 1 to 4");
}

#[test]
fn a_taken_card_is_blocked_and_refused_with_its_rule() {
    let save = output(&["play", &new_game(), "TECHNOLOGY", "trade"]);
    let prompt = &json(&["choices", &save])[0];
    assert_eq!((&prompt["key"], &prompt["kind"]), (&json!("pick-strategy"), &json!("pick")));
    assert_eq!(prompt["allowed"].as_array().unwrap().len(), 6);
    assert_eq!(prompt["blocked"][1]["answer"], "Technology");
    assert_eq!(prompt["blocked"][1]["rule"], "TI3-003");
    assert!(output(&["choices", &save]).contains("[TI3-003]: Technology"));
    refused(&["play", &save, "technology"], 1, "TI3-003");
    refused(&["play", &save, "warfare", "tecnology"], 1, "no choice called \"tecnology\"");

    let next = (prompt["seat"].as_u64().unwrap() % 4 + 1).to_string();
    assert_eq!(json(&["choices", &save, "--seat", &next]), json!([]));
    refused(&["play", &save, "--seat", &next, "warfare"], 1, "waiting for");
}

#[test]
fn a_game_can_be_played_by_what_choices_prints() {
    let mut save = new_game();
    for _ in 0..40 {
        let prompt = &json(&["choices", &save])[0];
        let choice = prompt["suggestion"].as_str().or(prompt["allowed"][0]["answer"].as_str());
        let is_optional = prompt["suggestion"].is_null() && prompt["kind"] == "allocate";
        save = output(&["play", &save, if is_optional { "nothing" } else { choice.unwrap() }]);
    }
    assert_eq!(json(&["show", &save])["decisions"], 40);
}

#[test]
fn autoplay_goes_the_same_way_however_it_is_sliced() {
    let play = |save: &str, decisions, seed: &[&str]| {
        output(&[&["autoplay", save, "--bot", "random", "--decisions", decisions], seed].concat())
    };
    let start = new_game();
    for seed in [&[][..], &["--seed", "5"]] {
        assert_eq!(play(&play(&start, "25", seed), "35", seed), play(&start, "60", seed));
    }
    assert_ne!(play(&start, "60", &["--seed", "5"]), play(&start, "60", &["--seed", "6"]));
    let end = play(&start, "1000000", &[]);
    assert_eq!(json(&["show", &end])["finished"], true);
    refused(&["play", &end, "pass"], 1, "The game is over");
}

#[test]
fn a_save_is_read_from_a_link_a_file_or_a_pipe() {
    let save = new_game();
    let shown = output(&["show", &save]);
    let link = format!("https://example.org/play/#/game/{save}");
    let text = format!("\u{feff}{}\r\n{}\r\n", &link[..200], &link[200..]);
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for source in [link, file("utf-8", &text), file("little", &little), file("big", big)] {
        assert_eq!(output(&["show", &source]), shown);
    }
    assert_eq!(with_input(&["show", "-"], &little).output.trim_end(), shown);
}

#[test]
fn tokens_are_shown_where_they_lie() {
    let save = output(&["new", "--players", "4", "--rules", "ti3-full", "--seed", "1"]);
    let save = output(&["autoplay", save.trim(), "--decisions", "12"]);
    let centre = &json(&["show", save.trim()])["map"][0];
    let guards = centre["planets"][0]["tokens"].as_array().unwrap();
    assert!(guards.contains(&"Custodian Fighters".into()), "{centre}");
    assert!(output(&["show", save.trim()]).contains("neutral; tokens: face-down domain counter"));
}

#[test]
fn a_bad_save_says_what_is_wrong() {
    let save = new_game();
    refused(&["show", &save[..300]], 1, "cut short");
    refused(&["show", &format!("{}xx{}", &save[..100], &save[102..])], 1, "altered");
    refused(&["show", "missing.txt"], 1, "no such file");
    refused(&["show", &file("empty", "")], 1, "not a Custodian save");
    refused(&["show", &file("huge", vec![b'x'; 5 << 20])], 1, "larger than 4 MiB");
}

#[test]
fn wrong_usage_has_its_own_status() {
    refused(&["new", "--players", "9"], 2, "3 to 6 players");
    refused(&["new", "--players", "4", "--rules", "ti9"], 2, "choose one of: ti3");
    refused(&["new", "--players", "4", "--option", "jokers"], 2, "\"jokers\"");
    refused(&["selfplay", "--players", "2", "--games", "1"], 2, "3 to 6 players");
    refused(&["coverage", "--without", "jokers"], 2, "\"jokers\"");
    refused(&["play"], 2, "Usage");
}

#[test]
fn a_game_is_set_up_with_a_given_map_races_and_names() {
    let first = json(&["show", &new_game()]);
    let map = first["map_text"].as_str().unwrap();
    for source in [map.to_owned(), file("map", map)] {
        let again = json(&["show", &output(&["new", "--players", "4", "--map", &source])]);
        assert_eq!(again["map_text"], map);
    }
    refused(&["new", "--players", "4", "--map", "Lodor, Quan"], 1, "entry 2 of the map");
    refused(&["new", "--players", "4", "--map", "Lodor"], 1, "no tile at 1-2");

    let save = output(&["new", "--players", "3", "--race", "jol nar", "--name", "Zoë\u{1b}[2J"]);
    assert!(output(&["show", &save]).contains("Seat 1: Jol-Nar, Zoë [2J"));
}

#[test]
fn scenarios_pass_or_fail_by_file_and_line() {
    let exported = output(&["export", &output(&["autoplay", &new_game(), "--decisions", "30"])]);
    assert_eq!(output(&["scenario", &file("good.scenario", &exported)]), "1 passed, 0 failed");
    let bad = file("bad.scenario", format!("{exported}\nexpect round 9"));
    let run = run(&["scenario", &bad]);
    assert_eq!(run.status, 1);
    assert!(run.output.starts_with(&format!("{bad}:{}:", exported.lines().count() + 1)));
}

#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    let mut program = Command::new(env!("CARGO_BIN_EXE_custodian"))
        .args(["selfplay", "--players", "3", "--games", "1000000", "--bot", "random"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(program.stdout.take());
    let end = program.wait_with_output().unwrap();
    assert_eq!((end.status.code(), end.stderr.len()), (Some(0), 0));
}
