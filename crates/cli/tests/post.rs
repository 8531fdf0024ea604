//! A game by post at the command line.
#![cfg(test)]

mod program;

use program::{json, output, run, with_input};
use serde_json::Value;

/// What a command prints for the game master's file on standard input.
fn at_desk(file: &str, arguments: &[&str]) -> String {
    let run =
        with_input(&[&["post", arguments[0], "-"], &arguments[1..]].concat(), file.as_bytes());
    assert_eq!(run.status, 0, "{arguments:?}\n{}", run.remarks);
    run.output.trim_end().into()
}

fn begin() -> String {
    output(&["post", "begin", &output(&["new", "--players", "6", "--seed", "7"])])
}

fn owed(file: &str) -> Value {
    serde_json::from_str::<Value>(&at_desk(file, &["desk", "--json"])).unwrap()[0].clone()
}

#[test]
fn a_seat_reads_its_link_and_its_move_is_entered_once() {
    let file = begin();
    let seat = owed(&file)["seat"].to_string();
    let link = at_desk(&file, &["link", "--seat", &seat]);
    assert_eq!(json(&["choices", &link])[0]["key"], "pick-strategy");
    assert_eq!(output(&["show", &link]).lines().next(), output(&["show", &file]).lines().next());
    assert_eq!(run(&["play", &link, "technology"]).status, 1);

    let made = output(&["post", "reply", &link, "technology", "--say", "Good luck"]);
    let mail = format!("Here you are: {made}. Bye");
    let entered = with_input(&["post", "receive", "-", &mail], file.as_bytes());
    assert!(entered.status == 0 && entered.remarks.contains("Good luck"), "{}", entered.remarks);
    assert_ne!(owed(&entered.output)["seat"].to_string(), seat);
    assert!(at_desk(&entered.output, &["summary"]).contains("Technology"));

    let again = with_input(&["post", "receive", "-", &made], entered.output.as_bytes());
    assert!(again.status == 1 && again.remarks.contains("entered already"), "{}", again.remarks);
    let elsewhere = with_input(&["post", "receive", "-", &made], begin().as_bytes());
    assert!(elsewhere.status == 1 && elsewhere.remarks.contains("another game"));
}

#[test]
fn standing_orders_are_sent_out_of_turn_and_answer_when_it_comes() {
    let mut file = begin();
    let first = owed(&file)["seat"].as_u64().unwrap();
    let [second, third] = [first % 6 + 1, (first + 1) % 6 + 1];
    let link = at_desk(&file, &["link", "--seat", &second.to_string()]);
    let orders = [
        "--order",
        "picks: Warfare, Trade",
        "--order",
        "skip idle",
        "--order",
        "stance: stand off",
    ];
    let made = output(&[&["post", "reply", &link], &orders[..]].concat());
    file = at_desk(&file, &["receive", &made]);
    file = at_desk(&file, &["default", "--seat", &first.to_string()]);
    assert!(at_desk(&file, &["summary"]).contains("Warfare"));
    assert_eq!(owed(&file)["seat"], third);
    let unknown = run(&["post", "reply", &link, "--order", "stance: sideways"]);
    assert!(unknown.status == 1 && unknown.remarks.contains("charge"), "{}", unknown.remarks);
}

#[test]
fn a_deadline_is_shown_and_a_seat_can_go_to_the_steward() {
    let file = begin();
    assert_eq!(owed(&file)["due"], Value::Null);
    let file = at_desk(&file, &["deadline", "48"]);
    assert!(at_desk(&file, &["desk"]).contains("due in 48 h"));
    let seat = owed(&file)["seat"].to_string();
    assert_ne!(owed(&at_desk(&file, &["steward", "--seat", &seat]))["seat"].to_string(), seat);
}
