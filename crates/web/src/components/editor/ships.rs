//! The zone, hit points and cannons of single ships, under rules that keep those.

use custodian_language::{capitalised, tr};
use custodian_rules::battle::{self, Piece};
use custodian_table::{Cannon, Edit, Unit, UnitState, Zone};
use yew::prelude::*;

use super::Page;
use crate::components::controls::{block, chips, folded};

impl Page<'_> {
    pub(super) fn ship(&self, unit: &Unit) -> Option<Html> {
        let piece = battle::piece(self.pos, unit)?;
        let (id, state, most) = (unit.id, unit.state, piece.most_hit_points);
        let left = move |points: i32| {
            let damage = u16::try_from(most - points.clamp(1, most)).unwrap_or(0);
            Edit::State(id, UnitState { damage, ..state })
        };
        let zone = |&zone: &Zone| {
            let edit = Edit::State(id, UnitState { zone, ..state });
            self.toggle(tr(zone.name()), piece.zone == Some(zone), edit)
        };
        // A ship is outside the D zones only in a fight, when it has a number.
        let zones = battle::zones(self.pos, unit.system).iter();
        let zones =
            zones.filter(|&&zone| unit.in_space() && (zone >= Zone::D1 || state.number > 0));
        let parts = vec![
            chips(zones.map(zone).collect()),
            self.number(tr("hit points"), piece.hit_points, Box::new(left)),
            self.cannons(unit, &piece),
        ];
        let title = self.pos.text(&piece.label) + ": " + &self.pos.text(&piece.condition());
        Some(folded(&capitalised(&title), block("group", parts)))
    }

    /// A chip for each cannon, pressed while it works.
    fn cannons(&self, unit: &Unit, piece: &Piece) -> Html {
        let chip = |cannon: Cannon, works: bool, lost: Vec<Cannon>| {
            let state = UnitState { lost: lost.into_iter().collect(), ..unit.state };
            self.toggle(tr(cannon.name()), works, Edit::State(unit.id, state))
        };
        let mut all = Vec::new();
        for &cannon in piece.cannons.iter().filter(|_| unit.in_space()) {
            all.push(chip(cannon, true, [&piece.lost[..], &[cannon]].concat()));
        }
        for (at, &cannon) in piece.lost.iter().enumerate() {
            all.push(chip(cannon, false, [&piece.lost[..at], &piece.lost[at + 1..]].concat()));
        }
        chips(all)
    }
}
