//! What is in one system: units, tokens, planets' owners and command counters.

use custodian_engine::{Shape, UnitClass, UnitDef};
use custodian_language::{capitalised, tr};
use custodian_rules::{battle, sheet};
use custodian_table::{Berth, Edit, Hex, PlanetId, PlayerId, Spot, Unit, UnitId};
use yew::prelude::*;

use super::{Editor, Page, Topic};
use crate::components::card;
use crate::components::controls::{self, block, button, chips, folded, group, line, stepper};
use crate::components::finder::finder;
use crate::components::icon::silhouette;
use crate::scene::sends;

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
            group(tr("Whose units"), vec![whose]),
            group(tr("In space"), self.fleet(owner, hex)),
        ];
        parts.extend(self.holds(owner, hex));
        parts.extend(pos.planets_in(hex).map(|planet| self.planet(owner, hex, planet)));
        let counters = self.players(&|it| {
            let has = pos.has_counter(it, hex);
            (has, Edit::Counter(it, hex, !has))
        });
        let homes = self.players(&|it| (pos[it].home == Some(hex), Edit::Home(it, hex)));
        parts.extend([
            group(&self.scene.phrase("Command counters"), vec![counters]),
            folded(tr("Make it a home system"), homes),
            button("", tr("Change this tile"), self.opens(Topic::Galaxy(Some(hex)))),
        ]);
        vec![block(
            "charted",
            vec![self.chart(Some(hex), Topic::System), block("editor-page", parts)],
        )]
    }

    fn flies(&self, owner: PlayerId, unit: &UnitDef) -> bool {
        matches!(unit.class, UnitClass::Ship | UnitClass::Fighter)
            || sheet::unit_values(self.pos, owner, unit.id).movement > 0
    }

    fn fleet(&self, owner: PlayerId, hex: Hex) -> Vec<Html> {
        let pos = self.pos;
        let ships: Vec<&Unit> = self.units(owner, hex, Berth::Space).collect();
        let mut parts = vec![
            self.counts(owner, hex, Berth::Space, &|unit| self.flies(owner, unit)),
            self.damage(owner, hex, Berth::Space),
            self.tokens_at(hex.into(), owner),
        ];
        if !ships.is_empty() {
            let units: Vec<UnitId> = ships.iter().map(|ship| ship.id).collect();
            let entry = |system: Hex| {
                let moved = Edit::MoveUnits { units: units.clone(), system, berth: Berth::Space };
                self.entry(system.into(), Html::default(), vec![moved])
            };
            let others = pos.hexes().filter(|&other| other != hex);
            parts.push(finder(tr("Move this fleet to…"), others.map(entry).collect()));
        }
        parts
    }

    fn damage(&self, owner: PlayerId, hex: Hex, berth: Berth) -> Html {
        let is_sturdy = |unit: &&Unit| {
            sheet::unit_values(self.pos, owner, unit.kind).sustains_damage
                && battle::piece(self.pos, unit).is_none()
        };
        let chip = |unit: &Unit| {
            let label =
                capitalised(&card::worn(&self.pos.name(unit.kind.into()), unit.wounds().max(1)));
            let takes_more =
                unit.wounds() < sheet::unit_values(self.pos, owner, unit.kind).sustains();
            self.toggle(&label, unit.damaged, Edit::Damage(unit.id, takes_more))
        };
        let sturdy = chips(self.units(owner, hex, berth).filter(is_sturdy).map(chip).collect());
        let ships = self.units(owner, hex, berth).filter_map(|unit| self.ship(unit));
        ships.chain([sturdy]).collect()
    }

    /// The cargo of each ship that can carry troops or passengers.
    fn holds(&self, owner: PlayerId, hex: Hex) -> Vec<Html> {
        let mut shown = Vec::new();
        let hold = |ship: &Unit| {
            let values = sheet::unit_values(self.pos, owner, ship.kind);
            let title = tr!("Aboard a {}", self.pos.name(ship.kind.into()));
            let has_hold = values.capacity + values.troop_capacity > 0;
            let is_cargo = |unit: &UnitDef| {
                unit.class == UnitClass::Passenger
                    || has_hold && (unit.class == UnitClass::Ground || unit.shape == Shape::Cannon)
            };
            let is_empty = self.pos.units.aboard(ship.id).next().is_none();
            let class = self.pos.rules.unit(ship.kind).class;
            let has_cabin = matches!(class, UnitClass::Ship | UnitClass::Fighter);
            // Of alike ships with nothing but an empty cabin, one is enough to show.
            let is_repeat = !has_hold && is_empty && shown.contains(&ship.kind);
            if !has_cabin || is_repeat || !sheet::roster(self.pos, owner).any(is_cargo) {
                return None;
            }
            shown.extend(is_empty.then_some(ship.kind));
            let counts = self.counts(owner, hex, Berth::Aboard(ship.id), &is_cargo);
            Some(if has_hold || !is_empty {
                group(&title, vec![counts])
            } else {
                folded(&title, counts)
            })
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
            self.toggle(tr("Exhausted"), held.exhausted, turned)
        });
        let stands = |unit: &UnitDef| unit.class == UnitClass::Rover || !self.flies(owner, unit);
        let counts = self.counts(owner, hex, Berth::Planet(planet), &stands);
        let title = tr!("On {}", self.scene.title(planet));
        let held_by = line(tr("Held by").into(), exhausted.into_iter().collect());
        let damage = self.damage(owner, hex, Berth::Planet(planet));
        group(&title, vec![counts, damage, held_by, holder, self.tokens_at(planet.into(), owner)])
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
        let roster: Vec<_> = sheet::roster(self.pos, owner).map(|unit| unit.id).collect();
        let count = |unit: &UnitDef| {
            let (kind, claim) =
                (unit.id, claim.clone().filter(|_| unit.class != UnitClass::Passenger));
            let alike = self.units(owner, system, berth).filter(|it| it.kind == kind);
            let ids: Vec<UnitId> = alike.map(|it| it.id).collect();
            let now = i32::try_from(ids.len())
                .ok()
                .filter(|&now| now > 0 || belongs(unit) && roster.contains(&kind))?;
            let set = self.edit.reform(move |wanted: i32| {
                if wanted < now {
                    let gone = ids.iter().zip(0..).filter(|(_, at)| *at >= wanted);
                    return vec![Edit::RemoveUnits(gone.map(|(&id, _)| id).collect())];
                }
                let added = Edit::AddUnits { owner, kind, count: wanted - now, system, berth };
                [added].into_iter().chain(claim.clone()).collect()
            });
            let name = capitalised(tr(unit.plural));
            let label = html! { <>{ silhouette(unit.shape, owner) }{ &name }</> };
            Some(line(label, vec![stepper(&name, now, set)]))
        };
        let (rovers, others): (Vec<&UnitDef>, Vec<&UnitDef>) =
            self.pos.rules.units().partition(|unit| unit.class == UnitClass::Rover);
        let rovers = rovers.into_iter().filter(|unit| belongs(unit)).collect();
        html! {
            <>
                { block("numbers", others.into_iter().filter_map(count).collect()) }
                { self.rovers(owner, system, berth, rovers) }
            </>
        }
    }

    /// There is one piece of each rover, so naming it fetches it from wherever it is. Its card goes
    /// along, and is discarded when the piece is removed.
    fn rovers(&self, owner: PlayerId, system: Hex, berth: Berth, rovers: Vec<&UnitDef>) -> Html {
        let (mut parts, mut entries) = (Vec::new(), Vec::new());
        for &UnitDef { id: kind, name, shape, .. } in rovers {
            let Some(card) = sheet::unit_card(self.pos, owner, kind) else { continue };
            let name = tr(name);
            let ids: Vec<_> =
                self.pos.units.iter().filter(|it| it.kind == kind).map(|it| it.id).collect();
            let mut edits = Vec::from_iter((!ids.is_empty()).then_some(Edit::RemoveUnits(ids)));
            if self.units(owner, system, berth).any(|unit| unit.kind == kind) {
                if self.pos.has(owner, card.id) {
                    edits.extend(self.moving(card.id, Spot::Discards));
                }
                let label = html! { <>{ silhouette(shape, owner) }{ name }</> };
                parts.push(line(label, vec![self.remover(name, edits)]));
            } else {
                edits.push(Edit::AddUnits { owner, kind, count: 1, system, berth });
                if !self.pos.has(owner, card.id) {
                    edits.extend(self.moving(card.id, Spot::FaceUp(owner)));
                }
                entries.push(self.entry(kind.into(), card::summary(self.scene, card.id), edits));
            }
        }
        parts.extend((!entries.is_empty()).then(|| finder(tr("Add a unit by name"), entries)));
        parts.into_iter().collect()
    }
}
