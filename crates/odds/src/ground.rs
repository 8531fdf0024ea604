//! What comes before the rounds of an invasion.

use custodian_rules::sheet::CombatEffect;
use custodian_rules::unit::{GROUND_FORCE, SHOCK_TROOP};

use crate::army::Impact;
use crate::dice::{Die, Fire, Hits};
use crate::field::{ATTACKER, DEFENDER, Field};
use crate::force::Target;
use crate::stance::{total, unsigned};
use crate::{Fight, OddsError};

impl Field<'_> {
    fn bombardment(&self, fight: Fight) -> Hits {
        Hits::of(&fight.bombardment(self.pos).salvos, &self.profiles[ATTACKER])
    }

    pub fn bring_up_ships(&mut self, fight: Fight) {
        self.harrow =
            self.profiles[ATTACKER].has(CombatEffect::Harrows).then(|| self.bombardment(fight));
    }

    pub fn open_on_the_ground(&mut self, fight: Fight) -> Result<(), OddsError> {
        let mut shells = self.bombardment(fight);
        let absorbed =
            unsigned(total!(self.profiles[DEFENDER], AbsorbsBombardment)).min(shells.0.len() - 1);
        let harmless: f64 = shells.0.drain(..absorbed).sum();
        shells.0[0] += harmless;
        self.shell(ATTACKER, shells, Impact::outright(Target::Shelled))?;
        let shots = Hits::of(&fight.defence(self.pos).salvos, &self.profiles[DEFENDER]);
        self.shell(DEFENDER, shots, Impact::on(Target::Soft))?;
        for (_, effect) in self.profiles[ATTACKER].0.clone() {
            if let CombatEffect::Converts { dice, needs } = effect {
                let mut won = Hits::exactly(0);
                won.add(Die::needing(needs), dice);
                self.convert(&won)?;
            }
        }
        Ok(())
    }

    fn shell(&mut self, by: usize, hits: Hits, impact: Impact) -> Result<(), OddsError> {
        if hits.0.len() == 1 {
            return Ok(());
        }
        self.volley(impact, true, &|side, _, _| (side == by).then(|| Fire::plain(hits.clone())))
    }

    /// Some of the defender's ground forces go over to an attacker who has any of them.
    fn convert(&mut self, won: &Hits) -> Result<(), OddsError> {
        let cell = |field: &Self, side: usize, kind| {
            field.armies[side].roster.group(kind).map(|it| it.cells.start)
        };
        let Some(flock) = cell(self, ATTACKER, GROUND_FORCE) else { return Ok(()) };
        let troops = [SHOCK_TROOP, GROUND_FORCE].map(|kind| cell(self, DEFENDER, kind));
        self.advance(&mut |field, pair, weight| {
            let [mut attacker, mut defender] =
                [ATTACKER, DEFENDER].map(|side| *field.force(pair, side));
            for (converts, share) in won.0.iter().enumerate() {
                let next = troops.into_iter().flatten().find(|&it| defender.cells[it] > 0);
                if let Some(cell) = next.filter(|_| converts > 0 && !field.is_decided(pair)) {
                    defender = defender.moved(cell, None);
                    attacker.cells[flock] += 1;
                }
                let pair =
                    [field.armies[ATTACKER].id(attacker), field.armies[DEFENDER].id(defender)];
                field.keep(pair, weight * share);
            }
        })
    }
}
