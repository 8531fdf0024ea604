//! The units' numbers, and how they are bought and carried.

use crate::common::cargo::LoadsFreely;
use crate::common::planets;
use crate::common::prelude::*;
use crate::common::production::MixesBatches;
use crate::ti3::options::exploration::facilities::{BuildFacility, CostsItsPlanet};

pub fn install(rules: &mut Builder) {
    rules.revise_unit(DREADNOUGHT, |it| (it.dice, it.bulk, it.bombards_alone) = (2, 2, true));
    rules.revise_unit(WAR_SUN, |it| (it.sustains_twice, it.bulk) = (true, 3));
    rules.modify::<LoadsFreely>(rule("SA4-032"), |_, _, _, freely| *freely = true);
    rules.modify::<MixesBatches>(rule("SA4-043"), |_, _, _, mixes| *mixes = true);
    rules.modify::<CostsItsPlanet>(rule("SA4-062"), |_, _, _, only| *only = true);
    rules.forbid::<BuildFacility>(rule("SA4-061"), "The planet is exhausted", |pos, _, it| {
        !planets::is_ready(pos, it.planet)
    });
}
