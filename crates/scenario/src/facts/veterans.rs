//! Facts about promoted ground forces: `veterans of Sol on Lodor are Attacker II, half of Defender I`.

use custodian_engine::Position;
use custodian_rules::promotions::{Promotion, Record};
use custodian_rules::unit::GROUND_FORCE;
use custodian_table::{Arrange, Unit};

use super::sentence::list;
use super::{Fact, Facts, Form, Said};
use crate::notation::spelling::fold;
use crate::{Problem, lookup};

pub const FORMS: &[Form] = &[
    ("veterans of PLAYER on PLANET are RECORDS", |said| {
        let (player, planet) = (said.player()?, lookup::planet(said.pos, said.text())?);
        veterans(said, &|unit| unit.owner == player && unit.planet() == Some(planet))
    }),
    ("veterans of PLAYER in SYSTEM are RECORDS", |said| {
        let (player, hex) = (said.player()?, lookup::system(said.pos, said.text())?);
        veterans(said, &|it| it.owner == player && it.system == hex && it.carrier().is_some())
    }),
];

/// "Occupier A and half of Defender I". Each promotion brings its prerequisites.
fn parse(pos: Position, text: &str) -> Result<u32, Problem> {
    let (choice, mut record) = (&pos.table.rules, Record::default());
    for part in text.split(" and ").map(str::trim) {
        let half = part.strip_prefix("half of ");
        let name = fold(half.unwrap_or(part));
        let named = Promotion::all().find(|it| fold(pos.rules.card(it.card()).name) == name);
        let promotion = named.ok_or(Problem::Shape("Attacker II and half of Defender I"))?;
        record = record.with(promotion, half.map_or(promotion.cost(choice), |_| 1));
        let earlier = std::iter::successors(promotion.needs(choice), |it| it.needs(choice));
        record = earlier.fold(record, |record, it| record.completing(choice, it));
    }
    Ok(record.0)
}

/// Given, ground forces that are there already get the records.
fn veterans(said: &mut Said, is_there: &dyn Fn(&Unit) -> bool) -> Facts {
    let (pos, text) = (said.pos, said.text());
    let entries = if text == "none" { Vec::new() } else { list(text)?.collect() };
    let mut wanted = entries.iter().map(|it| parse(pos, it)).collect::<Result<Vec<_>, _>>()?;
    let troops = pos.units.iter().filter(|unit| unit.kind == GROUND_FORCE && is_there(unit));
    let (plain, promoted): (Vec<&Unit>, Vec<_>) = troops.partition(|unit| unit.state.record == 0);
    let mut found: Vec<u32> = promoted.iter().map(|unit| unit.state.record).collect();
    found.arrange();
    wanted.arrange();
    let names: Vec<String> = promoted.iter().map(|unit| pos.text(&pos.describe(unit))).collect();
    let plain: Vec<_> = plain.iter().map(|unit| unit.id).collect();
    let fact = Fact::seen(found == wanted, format!("veterans: {}", names.join(", ")));
    fact.given_if(move |table| {
        if plain.len() < wanted.len() {
            return Err(Problem::Impossible("too few plain ground forces are there".into()));
        }
        for (id, record) in plain.into_iter().zip(wanted) {
            table.units.get_mut(id).into_iter().for_each(|unit| unit.state.record = record);
        }
        Ok(())
    })
    .alone()
}
