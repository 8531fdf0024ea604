//! Times some battles, from their text to their odds: `cargo bench -p custodian-odds`.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use custodian_odds::{Battle, Place};

/// Rows of the published figures.
const TIMED: [&str; 4] = ["ti4-05", "ti4-06", "ti4-29", "sa4-06"];
const EACH: Duration = Duration::from_secs(1);

fn main() -> Result<(), Box<dyn Error>> {
    for row in include_str!("../tests/odds/published.tsv").lines() {
        let [id, preset, _, attacker, defender, ..] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            continue;
        };
        if !TIMED.contains(&id) {
            continue;
        }
        let rules = custodian_rules::compile(&custodian_rules::choose(preset, &[], &[])?)?;
        let (began, mut times) = (Instant::now(), Vec::new());
        while began.elapsed() < EACH {
            let start = Instant::now();
            black_box(
                Battle::parse(&rules, black_box(attacker), defender, Place::Space)?.odds(&rules)?,
            );
            times.push(start.elapsed());
        }
        times.sort();
        println!("{id}: best {:.2?}, median {:.2?}", times[0], times[times.len() / 2]);
    }
    Ok(())
}
