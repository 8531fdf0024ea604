//! A scenario that is wrong fails, at the right line and for the right reason.
#![cfg(test)]

use custodian_scenario::run;

const HEAD: &str = "\u{feff}rules ti3\r\nplayers Sol, Hacan, Xxcha\r\ngiven tile Lodor at 2-1\r\n\
                    given Sol has 1 cruiser in Jord\r\nscenario Wrong\r\n";
const BATTLE: &str = "given Hacan has 1 cruiser in Lodor\nstart turn\nSol: Lodor\n";

/// The line marked with `!` must fail with this in its report.
fn fails(body: &str, complaint: &str) {
    let file = format!("{HEAD}{body}");
    let line = file.lines().position(|line| line.starts_with('!')).unwrap() + 1;
    let report = run(&file.replace('!', ""))[0].report("f").unwrap_or_default();
    assert!(report.starts_with(&format!("f:{line}:")), "{body}\n{report}");
    assert!(report.contains(complaint), "{body}\n{report}");
}

#[test]
fn an_unmet_expectation_says_what_was_found() {
    fails("!expect Sol has 2 cruisers in Jord", "found: 1 cruiser");
    fails("!expect Sol has nothing in Jord", "found: 1 cruiser");
    fails("!expect Sol has 3 command, 1 trade good", "found: trade goods: 0");
    fails("!expect not Sol owns Lodor, Jord", "found: Sol owns Jord, ready");
    fails("!expect Sol has Conqueror", "found: Conqueror is in the deck");
    fails("!expect log anything", "no such line");
    fails("start turn\n!expect blocked Lodor => TI3-014", "Lodor is offered");
    fails("start turn\n!expect Hacan is asked", "Sol is asked turn: Take an action");
}

#[test]
fn a_slip_of_the_pen_is_never_taken_for_a_denial() {
    fails("!expect not Sol owns Lodr", "no planet on the map called \"Lodr\"");
    fails("!expect Sol has no crusers in Lodor", "no unit called \"crusers\"");
    fails("start turn\n!expect not offered Warfair", "no choice called \"Warfair\"");
    fails("!expect not Sol is asked scor", "no question called \"scor\"; try: score");
    fails("start turn\n!Sol (pai)?: Jord", "no question called \"pai\"");
    fails("start turn\n!skip to votes-cast", "no question called \"votes-cast\"");
    fails("!expect not Sol owns ,", "blank");
    fails("!expect Sol rules the galaxy", "no known kind of fact");
    fails("!proves TI3-013 TI3-999", "no entry \"TI3-999\"");
    fails("!Sol passes", "no kind of line");
}

#[test]
fn answers_and_refusals_must_go_as_written() {
    fails("start turn\n!Hacan: pass", "waiting for Sol");
    fails("start turn\n!Sol (pay): pass", "found: Sol is asked turn");
    fails("start turn\n!Sol: empty space", "could be any of");
    fails("start turn\n!refuse Sol: Lodor => TI3-014", "the answer is accepted");
    fails("given Sol has 0 command\nstart turn\n!refuse Sol: Lodor => TI3-014", "(TI3-013)");
    fails("start turn\n!skip to vote", "never got there");
    fails("start turn\n!given round 2", "still open");
}

#[test]
fn dice_and_draws_are_strict() {
    fails(&format!("{BATTLE}dice 10\n!Sol: cruiser"), "the dice ran out at \"Hacan");
    fails(&format!("{BATTLE}Sol: cruiser\ndice 10 1\n!dice 4\nexpect round 1"), "drawn: 4");
    fails("!draws Conqueror\nexpect round 1", "drawn: Conqueror");
    fails("!dice -1", "dice 7 3 10x2");
    fails(&format!("{BATTLE}dice 0 1\n!Sol: cruiser"), "0");
    fails("!dice 100", "dice 7 3 10x2");
}

#[test]
fn what_cannot_be_is_not_given() {
    fails("!given tile Lodor at 1-1", "Lodor is at 2-1 already");
    fails("!given Sol has Conqueror, Conqueror", "no copy of Conqueror left");
    fails("!given Sol has 2 ground forces in Lodor", "1 carrier with 2 ground forces");
    fails("!given Sol has 3 votes", "expected, but not given");
    fails("!given Lodor is exhausted", "nobody owns Lodor");
}

#[test]
fn a_scenario_must_check_something() {
    assert!(run(HEAD)[0].report("f").unwrap().contains("checks nothing"));
    assert!(run("")[0].failure.is_some());
}
