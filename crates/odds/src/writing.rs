//! A side as the text that [`Forces::parse`] reads, and changing one unit at a time.

use custodian_engine::Ruleset;
use custodian_table::UnitType;

use crate::{Forces, Terrain, Units};

impl Forces {
    pub fn text(&self, rules: &Ruleset) -> String {
        let units = self.units.iter().filter(|units| units.count > 0).map(|units| {
            let wear = match units.wounds {
                0 => "",
                1 => "damaged ",
                _ => "twice damaged ",
            };
            format!("{} {wear}{}", units.count, rules.unit(units.kind).name)
        });
        let mut entries: Vec<String> = units.collect();
        entries.extend(
            self.race.and_then(|race| rules.race(race)).map(|it| format!("faction {}", it.name)),
        );
        for (word, cards) in [("tech", &self.technologies), ("card", &self.cards)] {
            entries.extend(cards.iter().map(|&card| format!("{word} {}", rules.card(card).name)));
        }
        entries.extend(
            self.terrain
                .map(Terrain::name)
                .into_iter()
                .chain(self.has_mine.then_some("mine"))
                .map(String::from),
        );
        entries.extend((!self.order.0.is_empty()).then(|| self.order.text(rules)));
        entries.join(", ")
    }

    /// How many units of a type have been damaged so often.
    pub fn count(&self, kind: UnitType, wounds: i32) -> i32 {
        self.units
            .iter()
            .filter(|it| (it.kind, it.wounds) == (kind, wounds))
            .map(|it| it.count)
            .sum()
    }

    pub fn set_count(&mut self, kind: UnitType, wounds: i32, count: i32) {
        self.units.retain(|it| (it.kind, it.wounds) != (kind, wounds));
        self.units.extend((count > 0).then_some(Units { count, kind, wounds }));
    }
}
