//! Running the built command.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

pub struct Run {
    pub status: i32,
    pub output: String,
    pub remarks: String,
}

pub fn with_input(arguments: &[&str], input: &[u8]) -> Run {
    let mut program = Command::new(env!("CARGO_BIN_EXE_custodian"));
    program.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut program = program.spawn().unwrap();
    program.stdin.take().unwrap().write_all(input).unwrap();
    let end = program.wait_with_output().unwrap();
    let [output, remarks] = [end.stdout, end.stderr].map(|it| String::from_utf8(it).unwrap());
    Run { status: end.status.code().unwrap(), output, remarks }
}

pub fn run(arguments: &[&str]) -> Run {
    with_input(arguments, &[])
}

/// What a command that must succeed prints.
pub fn output(arguments: &[&str]) -> String {
    let run = run(arguments);
    assert_eq!(run.status, 0, "{arguments:?}\n{}{}", run.output, run.remarks);
    run.output.trim_end().into()
}

pub fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&output(&[arguments, &["--json"]].concat())).unwrap()
}
