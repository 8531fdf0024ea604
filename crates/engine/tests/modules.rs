//! The engine with a toy game: modules, steps, and going on from a checkpoint.

#![cfg(test)]

use std::sync::Arc;

use custodian_engine::{
    Builder, CompileError, Cx, Fault, Flow, Machine, Module, MoveError, Nobody, Ruleset, Sequence,
    Step, Subject,
};
use custodian_table::{Answer, Player, PlayerId, Seat, Table, msg, rule};

const GAME: Sequence = Sequence::new("game", "Game");
const ONLY: PlayerId = PlayerId(0);

const fn module(
    name: &'static str,
    builds_on: &'static [&'static Module],
    install: fn(&mut Builder),
) -> Module {
    Module { name, title: name, summary: "", rule: rule("timing"), builds_on, install }
}

fn earn(cx: &mut Cx, goods: i32) -> Flow {
    cx[ONLY].goods += goods;
    Ok(())
}

/// Earns 1, then what is asked for twice.
fn haggle(cx: &mut Cx) -> Flow {
    cx.log(rule("timing"), msg!("Haggling"));
    earn(cx, 1)?;
    (0..2).try_for_each(|_| {
        let goods = cx.choose_number(ONLY, rule("gifts"), "How many?", (1, 9))?;
        earn(cx, goods)
    })
}

static BASE: Module = module("base", &[], |rules| {
    rules.sequence(GAME, [Step::unseen("wage", |cx| earn(cx, 10)), Step::unseen("haggle", haggle)]);
});
static RAISE: Module = module("raise", &[&BASE], |rules| {
    rules.replace_step(GAME, Step::unseen("wage", |cx| earn(cx, 20)))
});
static BONUS: Module = module("bonus", &[&RAISE], |rules| {
    rules.replace_step(GAME, Step::unseen("wage", |cx| earn(cx, 30)))
});
static CUT: Module = module("cut", &[&BASE], |rules| rules.remove_step(GAME, "wage"));
static TYPO: Module = module("typo", &[&BASE], |rules| rules.remove_step(GAME, "wages"));
static SPIN: Module = module("spin", &[&BASE], |rules| {
    let spin = Step::unseen("spin", |cx| {
        cx.repeat();
        Ok(())
    });
    rules.insert_after(GAME, "haggle", spin);
});

fn start(modules: &[&'static Module]) -> Machine {
    let (seats, players) = (vec![Seat::default()], vec![Player::default()]);
    let table = Table { seats, players, frames: vec![GAME.call()], ..Table::default() };
    let mut machine = Machine::new(Arc::new(Ruleset::compile(modules).unwrap()), table);
    machine.run(&mut Nobody).unwrap();
    machine
}

#[test]
fn a_module_replaces_what_it_builds_on_and_the_chain_is_kept() {
    let machine = start(&[&BONUS]);
    assert_eq!(machine.table()[ONLY].goods, 31);
    let chain: Vec<_> =
        machine.rules().replacements().iter().map(|it| (it.subject, it.of, it.by)).collect();
    let wage = Subject::Step("game", "wage");
    assert_eq!(chain, [(wage, "base", "raise"), (wage, "raise", "bonus")]);
}

#[test]
fn unrelated_modules_that_change_one_thing_are_both_named() {
    assert_eq!(
        Ruleset::compile(&[&RAISE, &CUT]).err(),
        Some(CompileError::Conflict("raise", "cut"))
    );
    assert_eq!(
        Ruleset::compile(&[&TYPO]).err(),
        Some(CompileError::NoSuchStep { module: "typo", step: "wages" })
    );
}

#[test]
fn a_step_that_is_run_again_acts_and_logs_once() {
    let mut machine = start(&[&BASE]);
    assert_eq!(machine.answer(ONLY, Answer::one(2), &mut Nobody), Ok(Vec::new()));
    let mut machine = Machine::resume(machine.rules().clone(), machine.snapshot()).unwrap();
    assert_eq!(machine.table()[ONLY].goods, 13);
    assert_eq!(machine.answer(ONLY, Answer::one(4), &mut Nobody), Ok(Vec::new()));
    assert_eq!(machine.table()[ONLY].goods, 17);
    assert!(machine.prompts().is_empty());
}

#[test]
fn a_refusal_or_a_fault_changes_nothing() {
    let mut machine = start(&[&SPIN]);
    machine.answer(ONLY, Answer::one(1), &mut Nobody).unwrap();
    let before = machine.snapshot();
    let refused = machine.answer(ONLY, Answer::one(10), &mut Nobody);
    assert!(matches!(refused, Err(MoveError::Refused(block)) if block.rule == rule("gifts")));
    assert_eq!(
        machine.answer(ONLY, Answer::one(1), &mut Nobody),
        Err(MoveError::Fault(Fault::Endless))
    );
    assert_eq!(machine.snapshot(), before);
}
