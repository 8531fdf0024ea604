//! The controls for questions about one planet: building, bombarding and landing.

use custodian_engine::{UnitClass, UnitDef};
use custodian_language::tr;
use custodian_rules::checker::Enquiry;
use custodian_rules::{sheet, unit};
use custodian_table::{Arrange, Berth, Edit, Hex, PlanetId, PlayerId, UnitType};
use yew::prelude::*;

use super::Action;
use super::form::Form;
use crate::components::controls::{block, chip, chips, group};

impl Form<'_> {
    pub fn building(&self, planet: PlanetId, units: &[UnitType]) -> Vec<Html> {
        let (player, system) = (self.me, self.system(planet));
        let ask = move |planet, units| Enquiry::Build { player, planet, units };
        let docks = |planet| {
            let near = self.pos.units.at(self.system(planet));
            near.filter(move |it| {
                (it.owner, it.kind) == (player, unit::SPACE_DOCK)
                    && it.planet().is_none_or(|it| it == planet)
            })
        };
        let dock = |planet| Edit::AddUnits {
            owner: player,
            kind: unit::SPACE_DOCK,
            count: 1,
            system: self.system(planet),
            berth: if self.can_move(unit::SPACE_DOCK) {
                Berth::Space
            } else {
                Berth::Planet(planet)
            },
        };
        let present: Vec<_> = docks(planet).map(|it| it.id).collect();
        // In an example the dock goes along to the planet that is asked about.
        let turn_to = |other: PlanetId| {
            let mut edits = Vec::new();
            if self.is_example {
                edits.extend([Edit::RemoveUnits(present.clone()), held(other, Some(player))]);
                edits.extend(docks(other).all(|it| present.contains(&it.id)).then(|| dock(other)));
            }
            Action::Stage(edits, ask(other, units.into()))
        };
        let site = chips(vec![
            self.presence(tr("Your space dock"), present.clone(), dock(planet)),
            self.enemy_warship(system),
        ]);
        vec![
            group(
                tr("What to build"),
                vec![self.order(units, &|it| it.printed.cost > 0, planet, ask)],
            ),
            group(tr("Where"), vec![self.planet_menu(planet, &turn_to), site]),
            group(tr("You have"), vec![block("numbers", vec![self.goods(), self.fleet_supply()])]),
        ]
    }

    pub fn bombarding(&self, planet: PlanetId, invading: bool) -> Vec<Html> {
        let (player, system) = (self.me, self.system(planet));
        let ask = |planet, invading| Action::Ask(Enquiry::Bombard { player, planet, invading });
        let bombers = self
            .pos
            .rules
            .units()
            .filter(|it| sheet::unit_values(self.pos, player, it.id).bombard_dice > 0);
        let fleet = bombers.map(|it| self.stock(player, it.id, system, Berth::Space)).collect();
        let lands = chip(
            tr("Your ground forces land too").into(),
            invading,
            self.does(ask(planet, !invading)),
        );
        vec![
            group(
                tr("Your ships there"),
                vec![
                    block("numbers", fleet),
                    chips(Vec::from_iter(self.bearings.landing_on_bombardment.then_some(lands))),
                ],
            ),
            self.target(planet, &|other| ask(other, invading)),
        ]
    }

    pub fn landing(&self, planet: PlanetId, units: &[UnitType]) -> Vec<Html> {
        let (player, system) = (self.me, self.system(planet));
        let ask = move |planet, units| Enquiry::Land { player, planet, units };
        let lands = |it: &UnitDef| match it.class {
            UnitClass::Structure => it.id != unit::SPACE_DOCK && self.bearings.pds_are_cargo,
            class => class != UnitClass::Ship,
        };
        let mut parts = vec![
            group(tr("What lands"), vec![self.order(units, &lands, planet, ask)]),
            self.target(planet, &|other| Action::Ask(ask(other, units.into()))),
        ];
        let mut ships = sheet::capital_ships(self.pos, player, system);
        if let Some(ship) =
            ships.find(|it| sheet::unit_values(self.pos, player, it.kind).capacity > 0)
        {
            let rides = |it: &&UnitDef| {
                lands(it) && !matches!(it.class, UnitClass::Fighter | UnitClass::Rover)
            };
            let berth = if sheet::is_pooled(self.pos, player) {
                Berth::Space
            } else {
                Berth::Aboard(ship.id)
            };
            let aboard = |it: &UnitDef| self.stock(player, it.id, system, berth);
            let mut cargo: Vec<_> =
                sheet::roster(self.pos, player).filter(rides).map(aboard).collect();
            cargo.push(self.stock(player, unit::FIGHTER, system, Berth::Space));
            parts.push(group(
                &tr!("With your {}", self.pos.name(ship.kind.into())),
                vec![block("numbers", cargo)],
            ));
        }
        parts
    }

    fn system(&self, planet: PlanetId) -> Hex {
        self.pos.system_of(planet).unwrap_or_default()
    }

    /// A stepper for each type of unit that a question may name.
    fn order(
        &self,
        units: &[UnitType],
        offered: &dyn Fn(&UnitDef) -> bool,
        planet: PlanetId,
        ask: impl Fn(PlanetId, Vec<UnitType>) -> Enquiry + Copy + 'static,
    ) -> Html {
        let count = |unit: &UnitDef| {
            let kind = unit.id;
            let (alike, rest): (Vec<UnitType>, Vec<UnitType>) =
                units.iter().partition(|&&it| it == kind);
            let set =
                move |count| Action::Ask(ask(planet, [rest.clone(), vec![kind; count]].concat()));
            self.count(unit, self.me, alike.len(), Box::new(set))
        };
        let is_shown = |it: &&UnitDef| {
            units.contains(&it.id)
                || offered(it) && sheet::roster(self.pos, self.me).any(|own| own.id == it.id)
        };
        block("numbers", self.pos.rules.units().filter(is_shown).map(count).collect())
    }

    /// The planet that is attacked: which, whose, and what stands on it.
    fn target(&self, planet: PlanetId, turn_to: &dyn Fn(PlanetId) -> Action) -> Html {
        let (owner, system) = (self.pos.owner(planet), self.system(planet));
        let enemy = owner.filter(|&it| it != self.me).unwrap_or(self.rival);
        let holder = |(label, to): (&str, Option<PlayerId>)| {
            let ousted =
                self.ids(system, &|it| it.planet() == Some(planet) && Some(it.owner) != to);
            self.toggle(label, to == owner, vec![Edit::RemoveUnits(ousted), held(planet, to)])
        };
        let holders =
            [(tr("Neutral"), None), (tr("An enemy's"), Some(enemy)), (tr("Yours"), Some(self.me))];
        let garrison = |owner| {
            [unit::GROUND_FORCE, unit::PDS]
                .map(|kind| self.stock(owner, kind, system, Berth::Planet(planet)))
        };
        let parts = vec![
            if self.is_example { Html::default() } else { self.planet_menu(planet, turn_to) },
            chips(holders.map(holder).into()),
            block("numbers", owner.into_iter().flat_map(garrison).collect()),
        ];
        group(tr("The planet"), parts)
    }

    fn planet_menu(&self, now: PlanetId, turn_to: &dyn Fn(PlanetId) -> Action) -> Html {
        let mut planets: Vec<PlanetId> =
            self.pos.hexes().flat_map(|hex| self.pos.planets_in(hex)).collect();
        let is_mine = |planet| self.pos.owner(planet) == Some(self.me);
        planets.arrange_by(|&planet| (!is_mine(planet), self.pos.rules.planet(planet).name));
        let line = |planet: PlanetId| {
            let sheet::Yield { resources, influence } = sheet::planet_values(self.pos, planet);
            let name = format!("{} ({resources}/{influence})", self.scene.title(planet));
            (
                if is_mine(planet) { tr("Yours") } else { tr("Others") },
                name,
                planet == now,
                turn_to(planet),
            )
        };
        self.menu(tr("Planet"), planets.into_iter().map(line).collect())
    }
}

pub fn held(planet: PlanetId, owner: Option<PlayerId>) -> Edit {
    Edit::Planet { planet, owner, exhausted: false }
}
