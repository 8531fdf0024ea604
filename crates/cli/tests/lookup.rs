//! `custodian rules` and `custodian check`.
#![cfg(test)]

mod program;

use custodian_game::Game;
use custodian_table::{Edit, PlayerId, Pool};
use program::{json, output, run};

#[test]
fn a_question_or_an_id_finds_its_rule() {
    let question = "can my carrier pass through a system that holds only enemy fighters?";
    assert_eq!(json(&["rules", question])[0]["id"], "TI3-016");
    assert!(output(&["rules", "flank", "speed"]).starts_with("Flank Speed (action-flank-speed)"));
    let by_id = json(&["rules", "ti3-d6.3", "--rules", "ti3"]);
    assert_eq!((by_id.as_array().unwrap().len(), &by_id[0]["id"]), (1, &"TI3-016".into()));
    assert_eq!(output(&["rules", "zzzzqqq", "--json"]), "[]");
    assert_eq!(run(&["rules", "nebula", "--rules", "ti9"]).status, 2);
}

#[test]
fn a_fleet_over_its_supply_fails_the_check() {
    let save = output(&["new", "--players", "3", "--seed", "1", "--race", "Sol"]);
    assert_eq!(output(&["check", &save]), "Nothing is illegal.");
    let mut game = Game::load(&save).unwrap();
    game.edit([Edit::Pool(PlayerId(0), Pool::Fleet, 2)]).unwrap();
    let checked = run(&["check", &game.save()]);
    assert_eq!(checked.status, 1);
    assert!(checked.output.contains("TI3-D7.4  Sol has 1 ship over the fleet supply in Jord"));
}
