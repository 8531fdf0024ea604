//! The checker's answers about the expansions' producers and technologies.
#![cfg(test)]

use custodian_engine::{Position, Ruleset};
use custodian_rules::checker::{self, Enquiry, Weight};
use custodian_rules::sheet::{self, Currency};
use custodian_rules::unit::{CRUISER, FIGHTER, GROUND_FORCE, SPACE_DOCK};
use custodian_rules::{bare_table, choose, compile, deck};
use custodian_table::{Berth, CardId, PlayerId, Table, UnitType};

const ME: PlayerId = PlayerId(0);

struct Sketch(Ruleset, Table);

impl Sketch {
    /// A race with 20 trade goods and no units.
    fn of(race: &str) -> Self {
        let options = ["shattered-empire", "shards-of-the-throne", "race-technologies"];
        let choice = choose("ti3", &options, &[]).unwrap();
        let rules = compile(&choice).unwrap();
        let id = |name| rules.races().find(|race| race.name == name).unwrap().id;
        let mut table = bare_table(&rules, choice, &[race, "Hacan", "Letnev"].map(id)).unwrap();
        table[ME].goods = 20;
        Self(rules, table)
    }

    fn pos(&self) -> Position<'_> {
        Position { rules: &self.0, table: &self.1 }
    }

    fn card(&self, name: &str) -> CardId {
        self.0.cards().find(|card| card.name == name).unwrap().id
    }

    fn add_at_home(&mut self, kind: UnitType, in_space: bool) {
        let (home, planet) = (self.1[ME].home.unwrap(), self.1.planets_of(ME).next().unwrap());
        let berth = if in_space { Berth::Space } else { Berth::Planet(planet) };
        self.1.units.add(ME, kind, home, berth);
    }

    fn may_build(&self, units: &[UnitType]) -> bool {
        let planet = self.1.planets_of(ME).next().unwrap();
        checker::ask(self.pos(), &Enquiry::Build { player: ME, planet, units: units.into() })
            .is_yes()
    }

    fn may_buy(&self, name: &str) -> bool {
        let enquiry = Enquiry::Research { player: ME, technology: self.card(name), price: Some(8) };
        checker::ask(self.pos(), &enquiry).is_yes()
    }

    fn is_legal(&self) -> bool {
        checker::audit(self.pos()).iter().all(|finding| finding.weight != Weight::Forbids)
    }
}

#[test]
fn a_saar_dock_may_be_in_space_and_builds_four_units() {
    let [mut saar, mut sol] = ["Saar", "Sol"].map(Sketch::of);
    saar.add_at_home(SPACE_DOCK, true);
    sol.add_at_home(SPACE_DOCK, true);
    assert_eq!([saar.is_legal(), sol.is_legal()], [true, false]);
    assert_eq!([4, 5].map(|it| saar.may_build(&vec![GROUND_FORCE; it])), [true, false]);
}

#[test]
fn arborec_ground_forces_build_what_their_dock_cannot() {
    let mut sketch = Sketch::of("Arborec");
    sketch.add_at_home(SPACE_DOCK, false);
    assert!(sketch.may_build(&[CRUISER, FIGHTER]) && !sketch.may_build(&[GROUND_FORCE]));
    sketch.add_at_home(GROUND_FORCE, false);
    assert!(sketch.may_build(&[GROUND_FORCE]) && !sketch.may_build(&[GROUND_FORCE; 2]));
}

#[test]
fn a_racial_technology_is_for_its_race_unless_it_was_copied() {
    let [mut sol, mut nekro] = ["Sol", "Nekro"].map(Sketch::of);
    assert!(sol.may_buy("Spec Ops Training") && !sol.may_buy("Mirror Computing"));
    let foreign = sol.card("Mirror Computing");
    sol.1[ME].gain(foreign);
    nekro.1[ME].gain(foreign);
    assert_eq!([sol.is_legal(), nekro.is_legal()], [false, true]);
}

/// TI3-D16.7.
#[test]
fn a_card_that_is_worth_a_good_adds_nothing_to_the_means_of_one_who_hides_their_hand() {
    let mut sketch = Sketch::of("Sol");
    let card = sketch.card("Counter");
    sketch.1[ME].add_to_hand(deck::ACTION, card);
    assert_eq!(sheet::available(sketch.pos(), ME, Currency::Goods), 21);
    sketch.1[ME].always_asked = true;
    assert_eq!(sheet::available(sketch.pos(), ME, Currency::Goods), 20);
}
