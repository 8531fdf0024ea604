//! The controls for a move and a retreat. An example has one lane of systems, whose contents are
//! set by chips; in a game's position the ships and systems are picked.

use custodian_engine::{Position, Tile, TileKind, UnitClass, UnitDef};
use custodian_language::tr;
use custodian_rules::checker::{self, Enquiry, LANE};
use custodian_rules::{sheet, unit};
use custodian_table::{Berth, Edit, Hex, Unit, UnitId};
use yew::prelude::*;

use super::form::Form;
use super::{Action, Overlay};
use crate::components::controls::{block, button, chips, folded, group, line};

/// Where the lane begins, if that is the whole map.
pub fn lane_start(pos: Position) -> Option<Hex> {
    (checker::is_example(&pos) && pos.systems.len() == LANE.len()).then_some(LANE[0])
}

/// A move after an edit. In a lane all that is at the start moves; elsewhere, what is left of those chosen.
pub fn refreshed(pos: Position, enquiry: Enquiry) -> Enquiry {
    let Enquiry::Move { player, units, to } = enquiry else { return enquiry };
    let goes = |it: &&Unit| match lane_start(pos) {
        Some(start) => it.system == start && (it.kind != unit::SPACE_DOCK || it.in_space()),
        None => units.contains(&it.id),
    };
    Enquiry::Move { player, units: pos.units.of(player).filter(goes).map(|it| it.id).collect(), to }
}

impl Form<'_> {
    pub fn moving(&self, units: &[UnitId], to: Hex) -> Vec<Html> {
        match LANE.iter().position(|&hex| hex == to).filter(|_| lane_start(self.pos).is_some()) {
            Some(end @ 1..) => self.along_the_lane(end),
            _ => self.across_the_galaxy(units, to),
        }
    }

    fn along_the_lane(&self, end: usize) -> Vec<Html> {
        let (player, from, to) = (self.me, LANE[0], LANE[end]);
        let (mut ships, mut cargo) = (Vec::new(), Vec::new());
        let ground = self.pos.planets_in(from).next().map(Berth::Planet);
        for &UnitDef { id, class, .. } in sheet::roster(self.pos, player) {
            let flies =
                class == UnitClass::Ship || class != UnitClass::Fighter && self.can_move(id);
            let berth = if flies || class == UnitClass::Fighter {
                Some(Berth::Space)
            } else {
                ground.filter(|_| {
                    id != unit::SPACE_DOCK && (self.bearings.pds_are_cargo || id != unit::PDS)
                })
            };
            let list = if flies { &mut ships } else { &mut cargo };
            list.extend(berth.map(|berth| self.stock(player, id, from, berth)));
        }
        let start = vec![
            block("numbers", ships),
            folded(tr("Cargo"), block("numbers", cargo)),
            chips(vec![self.terrain(from), self.counter(from)]),
        ];
        let lengthen = move |between: i32| {
            let to = LANE[usize::try_from(between).unwrap_or(0).min(LANE.len() - 2) + 1];
            Action::Ask(Enquiry::Move { player, units: Vec::new(), to })
        };
        let between = i32::try_from(end - 1).unwrap_or(0);
        let mut way = vec![self.number(tr("Systems on the way"), between, Box::new(lengthen))];
        way.extend(LANE[1..end].iter().map(|&hex| self.contents(hex)));
        let waiting = folded(
            tr("Your ships already there"),
            self.stock(player, unit::DESTROYER, to, Berth::Space),
        );
        vec![
            group(tr("From"), start),
            group(tr("On the way"), way),
            group(tr("To"), vec![self.contents(to), self.fleet_supply(), waiting]),
        ]
    }

    fn across_the_galaxy(&self, units: &[UnitId], to: Hex) -> Vec<Html> {
        let (pos, player) = (self.pos, self.me);
        let ask = move |units| Action::Ask(Enquiry::Move { player, units, to });
        let mut parts = Vec::new();
        for hex in pos.hexes().filter(|&hex| pos.units.at(hex).any(|it| units.contains(&it.id))) {
            let count = |unit: &UnitDef| {
                let here = self.ids(hex, &|it| (it.owner, it.kind) == (player, unit.id));
                let (chosen, rest): (Vec<UnitId>, Vec<UnitId>) =
                    units.iter().partition(|it| here.contains(it));
                let shown =
                    !here.is_empty() && (unit.id != unit::SPACE_DOCK || self.can_move(unit.id));
                let set =
                    move |count| ask(rest.iter().chain(here.iter().take(count)).copied().collect());
                shown.then(|| self.count(unit, player, chosen.len(), Box::new(set)))
            };
            let counts = block("numbers", pos.rules.units().filter_map(count).collect());
            parts.push(group(&tr!("From {}", self.scene.title(hex)), vec![counts]));
        }
        let others = pos.hexes().filter_map(|hex| {
            let ships: Vec<UnitId> =
                sheet::capital_ships(pos, player, hex).map(|it| it.id).collect();
            let is_new = !ships.is_empty() && !pos.units.at(hex).any(|it| units.contains(&it.id));
            is_new.then(|| {
                button("chip", &self.scene.title(hex), self.does(ask([units, &ships].concat())))
            })
        });
        let others: Vec<Html> = others.collect();
        parts
            .extend((!others.is_empty()).then(|| group(tr("Add ships from"), vec![chips(others)])));
        let units = units.to_vec();
        let pick = self
            .act
            .reform(move |to| Action::Ask(Enquiry::Move { player, units: units.clone(), to }));
        parts.insert(
            0,
            group(tr("To"), vec![self.system_picker(tr("Where do they go?"), to, pick)]),
        );
        parts
    }

    pub fn retreating(&self, from: Hex) -> Vec<Html> {
        if lane_start(self.pos) == Some(from) {
            let mut parts = vec![self.contents(LANE[1])];
            parts.extend(
                self.bearings
                    .presence_on_retreat
                    .then(|| self.stock(self.me, unit::DESTROYER, LANE[1], Berth::Space)),
            );
            return vec![group(tr("The system next to the battle"), parts)];
        }
        let player = self.me;
        let pick = self.act.reform(move |from| Action::Ask(Enquiry::Retreat { player, from }));
        vec![group(
            tr("The battle"),
            vec![self.system_picker(tr("Where is the battle?"), from, pick)],
        )]
    }

    fn system_picker(&self, question: &'static str, now: Hex, pick: Callback<Hex>) -> Html {
        let open = self.does(Action::Open(Some(Overlay::Map(question, pick))));
        line(self.scene.title(now).into(), vec![button("", tr("Pick on the map"), open)])
    }

    /// What lies in a system of the lane.
    fn contents(&self, hex: Hex) -> Html {
        let fighters = self.enemy(tr("Enemy fighters"), hex, UnitClass::Fighter);
        block(
            "chips place",
            vec![self.terrain(hex), fighters, self.enemy_warship(hex), self.counter(hex)],
        )
    }

    pub fn enemy_warship(&self, hex: Hex) -> Html {
        self.enemy(tr("Enemy warship"), hex, UnitClass::Ship)
    }

    fn enemy(&self, label: &str, system: Hex, class: UnitClass) -> Html {
        let (kind, count) =
            if class == UnitClass::Fighter { (unit::FIGHTER, 2) } else { (unit::DESTROYER, 1) };
        let present = self
            .ids(system, &|it| it.owner != self.me && self.pos.rules.unit(it.kind).class == class);
        self.presence(
            label,
            present,
            Edit::AddUnits { owner: self.rival, kind, count, system, berth: Berth::Space },
        )
    }

    fn counter(&self, hex: Hex) -> Html {
        let has = self.pos.has_counter(self.me, hex);
        self.toggle(
            &self.scene.phrase("Your command counter"),
            has,
            vec![Edit::Counter(self.me, hex, !has)],
        )
    }

    /// Each tile without planets, and one with a planet.
    fn terrain(&self, hex: Hex) -> Html {
        let (pos, now) = (self.pos, self.pos.tile(hex));
        let dealt = || pos.rules.tiles().filter(|tile| tile.kind == TileKind::Dealt);
        let is_spare = |tile: &&Tile| {
            matches!(&tile.planets[..], [planet] if pos.system_of(planet.id).is_none())
                && tile.wormholes.is_empty()
        };
        let world = now.filter(|tile| !tile.planets.is_empty()).or(dealt().find(is_spare));
        let tile = |tile: &Tile| {
            let mut edits = vec![Edit::Tile(hex, Some(tile.id))];
            let owner = (hex == LANE[0]).then_some(self.me);
            edits.extend(tile.planets.iter().map(|it| Edit::Planet {
                planet: it.id,
                owner,
                exhausted: false,
            }));
            let name =
                if tile.planets.is_empty() { tile.shown_name() } else { tr("A planet").into() };
            ("", name, now.is_some_and(|it| it.id == tile.id), Action::Edit(edits))
        };
        // Alike tiles that differ only in their numbers follow one another.
        let mut lines: Vec<_> =
            world.into_iter().chain(dealt().filter(|it| it.planets.is_empty())).map(tile).collect();
        lines.dedup_by(|next, kept| {
            next.1 == kept.1 && {
                kept.2 |= next.2;
                true
            }
        });
        self.menu(tr("Kind of system"), lines)
    }
}
