//! Where the fourth edition's movement and transport differ from the common rules.

use crate::common::cargo::{LoadsFreely, Pooled};
use crate::common::movement::{Boosts, FightersBlock, Pull, Range, Rift, Stalls};
use crate::ti4::prelude::*;

pub fn install(rules: &mut Builder) {
    rules.modify::<FightersBlock>(rule("TI4-49"), |_, _, _, block| *block = true);
    rules.modify::<Pooled>(rule("TI4-16"), |_, _, _, pooled| *pooled = true);
    rules.modify::<LoadsFreely>(rule("TI4-84"), |_, _, _, freely| *freely = true);
    // A nebula changes the move value itself, so that bonuses still count.
    rules.modify::<Stalls>(rule("TI4-50"), |_, _, _, stalls| *stalls = false);
    rules.modify::<Range>(rule("TI4-48"), |pos, _, it, range| match pos.anomaly(it.origin) {
        Some(Anomaly::Nebula) => *range = 1,
        Some(Anomaly::GravityRift) => *range += 1,
        _ => {}
    });
    rules.modify::<Boosts>(rule("TI4-37"), |pos, _, _, boosts| {
        boosts.extend(pos.hexes().filter(|&hex| pos.anomaly(hex) == Some(Anomaly::GravityRift)));
    });
    rules.modify::<Rift>(rule("TI4-37"), |_, _, _, pull| {
        *pull = Pull { swallows: 3, destroys: false };
    });
}

pub fn has_alpha_or_beta(pos: Position, hex: Hex) -> bool {
    use custodian_engine::Wormhole::{Alpha, Beta};
    pos.wormholes(hex).iter().any(|it| matches!(it, Alpha | Beta))
}

/// Adds to the links of `system` what makes one hub adjoin every system that passes a test.
pub fn join(
    pos: Position,
    hub: Hex,
    system: Hex,
    links: &mut Vec<Hex>,
    is_spoke: &dyn Fn(Hex) -> bool,
) {
    for other in pos.hexes().filter(|&other| other != system) {
        let is_joined = system == hub && is_spoke(other) || other == hub && is_spoke(system);
        if is_joined && !links.contains(&other) {
            links.push(other);
        }
    }
}
