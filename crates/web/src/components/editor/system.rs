//! What is in one system: units, tokens, planets' owners and command counters.

use custodian_engine::{Shape, UnitClass, UnitDef};
use custodian_rules::sheet;
use custodian_table::{Berth, Edit, Hex, PlanetId, PlayerId, Unit, UnitId};
use yew::prelude::*;

use super::{Editor, Page, Topic};
use crate::components::controls::{self, block, button, chips, folded, group, line, stepper};
use crate::components::finder::finder;
use crate::components::icon::silhouette;
use crate::scene::{capitalised, sends};

impl Page<'_> {
    pub(super) fn system(&self, hex: Hex) -> Vec<Html> {
        let pos = self.pos;
        let present = pos.units.at(hex).next().map(|unit| unit.owner);
        let owner = self.state.owner.or(present).unwrap_or_default();
        let whose = controls::players(self.scene, &|it| {
            (it == owner, sends(&self.set, Editor { owner: Some(it), ..self.state.clone() }))
        });
        let mut parts = vec![
            html! { <h2>{ self.scene.title(hex) }</h2> },
            group("Whose units", vec![whose]),
            group("In space", self.fleet(owner, hex)),
        ];
        parts.extend(self.holds(owner, hex));
        parts.extend(pos.planets_in(hex).map(|planet| self.planet(owner, hex, planet)));
        let counters = self.players(&|it| {
            let has = pos.has_counter(it, hex);
            (has, Edit::Counter(it, hex, !has))
        });
        let homes = self.players(&|it| (pos[it].home == Some(hex), Edit::Home(it, hex)));
        parts.extend([
            group("Command counters", vec![counters]),
            folded("Make it a home system", homes),
            button("", "Change this tile", self.opens(Topic::Galaxy(Some(hex)))),
        ]);
        vec![block(
            "charted",
            vec![self.chart(Some(hex), Topic::System), block("editor-page", parts)],
        )]
    }

    fn fleet(&self, owner: PlayerId, hex: Hex) -> Vec<Html> {
        let pos = self.pos;
        let flies = |unit: &UnitDef| {
            sheet::unit_values(pos, owner, unit.id).movement > 0 || unit.class == UnitClass::Fighter
        };
        let ships: Vec<&Unit> = self.units(owner, hex, Berth::Space).collect();
        let sturdy = |ship: &&&Unit| sheet::unit_values(pos, owner, ship.kind).sustains_damage;
        let damage = |ship: &&Unit| {
            let label = format!("Damaged {}", pos.name(ship.kind.into()));
            self.toggle(&label, ship.damaged, Edit::Damage(ship.id, !ship.damaged))
        };
        let mut parts = vec![
            self.counts(owner, hex, Berth::Space, &flies),
            chips(ships.iter().filter(sturdy).map(damage).collect()),
            self.tokens_at(hex.into(), owner),
        ];
        if !ships.is_empty() {
            let units: Vec<UnitId> = ships.iter().map(|ship| ship.id).collect();
            let entry = |system: Hex| {
                let moved = Edit::MoveUnits { units: units.clone(), system, berth: Berth::Space };
                self.entry(system.into(), Html::default(), vec![moved])
            };
            let others = pos.hexes().filter(|&other| other != hex);
            parts.push(finder("Move this fleet to…", others.map(entry).collect()));
        }
        parts
    }

    /// The cargo of each ship that can carry troops or passengers.
    fn holds(&self, owner: PlayerId, hex: Hex) -> Vec<Html> {
        let hold = |ship: &Unit| {
            let values = sheet::unit_values(self.pos, owner, ship.kind);
            let title = format!("Aboard a {}", self.pos.name(ship.kind.into()));
            let has_hold = values.capacity + values.troop_capacity > 0;
            let is_cargo = |unit: &UnitDef| {
                unit.class == UnitClass::Passenger
                    || has_hold && (unit.class == UnitClass::Ground || unit.shape == Shape::Cannon)
            };
            let counts = self
                .pos
                .rules
                .units()
                .any(is_cargo)
                .then(|| self.counts(owner, hex, Berth::Aboard(ship.id), &is_cargo))?;
            Some(if has_hold { group(&title, vec![counts]) } else { folded(&title, counts) })
        };
        self.units(owner, hex, Berth::Space).filter_map(hold).collect()
    }

    fn planet(&self, owner: PlayerId, hex: Hex, planet: PlanetId) -> Html {
        let held = self.pos.holding(planet);
        let holder = self.players(&|it| {
            let holds = self.pos.owner(planet) == Some(it);
            (holds, Edit::Planet { planet, owner: (!holds).then_some(it), exhausted: false })
        });
        let exhausted = held.map(|held| {
            let turned =
                Edit::Planet { planet, owner: Some(held.owner), exhausted: !held.exhausted };
            self.toggle("Exhausted", held.exhausted, turned)
        });
        let stands = |unit: &UnitDef| !matches!(unit.class, UnitClass::Ship | UnitClass::Fighter);
        let counts = self.counts(owner, hex, Berth::Planet(planet), &stands);
        let title = format!("On {}", self.scene.title(planet));
        let held_by = line("Held by".into(), exhausted.into_iter().collect());
        group(&title, vec![counts, held_by, holder, self.tokens_at(planet.into(), owner)])
    }

    fn units(&self, owner: PlayerId, hex: Hex, berth: Berth) -> impl Iterator<Item = &Unit> {
        self.pos.table.units.at(hex).filter(move |unit| (unit.owner, unit.berth) == (owner, berth))
    }

    /// A stepper for each type of unit that belongs in a berth, or is there all the same.
    fn counts(
        &self,
        owner: PlayerId,
        system: Hex,
        berth: Berth,
        belongs: &dyn Fn(&UnitDef) -> bool,
    ) -> Html {
        // Units on a neutral planet take it.
        let claim = match berth {
            Berth::Planet(planet) if self.pos.owner(planet).is_none() => {
                Some(Edit::Planet { planet, owner: Some(owner), exhausted: false })
            }
            _ => None,
        };
        let count = |unit: &UnitDef| {
            let (kind, claim) = (unit.id, claim.clone());
            let alike = self.units(owner, system, berth).filter(|it| it.kind == kind);
            let ids: Vec<UnitId> = alike.map(|it| it.id).collect();
            let now = i32::try_from(ids.len()).ok().filter(|&now| now > 0 || belongs(unit))?;
            let set = self.edit.reform(move |wanted: i32| {
                if wanted < now {
                    let gone = ids.iter().zip(0..).filter(|(_, at)| *at >= wanted);
                    return vec![Edit::RemoveUnits(gone.map(|(&id, _)| id).collect())];
                }
                let added = Edit::AddUnits { owner, kind, count: wanted - now, system, berth };
                [added].into_iter().chain(claim.clone()).collect()
            });
            let name = capitalised(unit.plural);
            let label = html! { <>{ silhouette(unit.shape, owner) }{ &name }</> };
            Some(line(label, vec![stepper(&name, now, set)]))
        };
        // Rovers come in many types, of which few are ever on the board.
        let is_rare = |unit: &&UnitDef| {
            unit.class == UnitClass::Rover
                && self.units(owner, system, berth).all(|it| it.kind != unit.id)
        };
        let (rare, usual): (Vec<_>, Vec<_>) = self.pos.rules.units().partition(is_rare);
        let lines = |units: Vec<&UnitDef>| units.into_iter().filter_map(count).collect::<Vec<_>>();
        let rare = Some(lines(rare)).filter(|lines| !lines.is_empty());
        let rare = rare.map(|lines| folded("Other units", block("numbers", lines)));
        html! { <>{ block("numbers", lines(usual)) }{ rare }</> }
    }
}
