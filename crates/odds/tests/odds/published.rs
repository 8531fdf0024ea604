//! The figures of other calculators.

use super::*;

#[test]
fn every_published_figure_is_matched() {
    let presets = ["ti4", "ti3", "ascension-4"].map(|name| (name, rules(name)));
    let rows = include_str!("published.tsv").lines().filter(|it| !it.starts_with('#')).skip(1);
    let (mut checked, mut wrong) = (0, Vec::new());
    for row in rows {
        let cells: Vec<&str> = row.split('\t').collect();
        let (_, rules) = presets.iter().find(|(name, _)| *name == cells[1]).unwrap();
        let place = if cells[2] == "ground" { Place::Ground } else { Place::Space };
        let found = figures(&odds(rules, cells[3], cells[4], place));
        let number = |at: usize| cells[at].parse::<f64>().unwrap();
        if (0..3).any(|at| (found[at] - number(5 + at)).abs() > number(8)) {
            wrong.push(format!("{}: {found:.6?}, not {:?}", cells[0], &cells[5..8]));
        }
        checked += 1;
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert_eq!(checked, 49);
}

#[test]
fn the_largest_battle_drops_less_than_a_millionth() {
    let side = "2 war sun, 10 dreadnought, 8 carrier, 20 cruiser, 20 destroyer, 60 fighter, tech duranium-armor";
    let odds = odds(&rules("ti4"), side, side, Place::Space);
    let unscaled = |side: usize| odds.fates[side].survivors.iter().map(|it| it.chance).sum::<f64>();
    assert!((unscaled(0) + unscaled(1) + odds.draw - 1.0).abs() < 1e-6);
    assert!((odds.attacker_wins - odds.defender_wins).abs() < 1e-6);
}
