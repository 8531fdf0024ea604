//! Playing the game for two. Its set-up is with the [`super::galaxy`].
//!
//! A ruleset does not know how many will play, so each change here asks whether this is a duel.

mod cards;
mod council;
mod races;

use super::council::goal::GoalRange;
use super::{Chapter, is_duel};
use crate::common::need::Halved;
use crate::common::prelude::*;
use crate::common::status_phase::{CountersDue, STATUS_PHASE};
use crate::common::strategy_phase::{CardsEach, Pick, held};
use crate::ti3::options::council::variant::{ASSEMBLY, TRADE_TWO};
use crate::ti3::trade::{Agree, Embargo, SecondOption};

pub const CHAPTER: Chapter = Chapter {
    shared: |rules| {
        install(rules);
        council::install(rules);
        races::install(rules);
        cards::install(rules);
    },
    version_4: |_| {},
    later: |rules| {
        rules.modify::<SecondOption>(rule("SAL-312"), |pos, _, it, option| {
            if is_duel(pos) && it.card != TRADE_TWO {
                *option = Embargo::Absent;
            }
        });
    },
};

fn install(rules: &mut Builder) {
    rules.modify::<GoalRange>(rule("SA4-310"), |pos, _, _, range| in_a_duel(pos, range, (6, 10)));
    rules.modify::<CardsEach>(rule("SA4-315"), |pos, _, _, cards| in_a_duel(pos, cards, 3));
    rules.modify::<CountersDue>(rule("SA4-316"), |pos, _, _, due| *due -= i32::from(is_duel(pos)));
    rules.modify::<Halved>(rule("SA4-344"), |pos, _, it, halved| {
        *halved |= is_duel(pos) && !matches!(it.need, crate::common::need::Need::PayCounters(_));
    });
    rules.modify::<SecondOption>(rule("SA4-329"), |pos, _, _, it| {
        in_a_duel(pos, it, Embargo::Total)
    });
    rules.forbid::<Agree>(
        rule("SA4-328"),
        "In a duel you trade only with yourself",
        |pos, _, it| is_duel(pos) && it.partner != it.player,
    );
    let remember = Step::unseen("assembly-held", |cx| {
        if is_duel(cx.pos()) && cx.pos().has(cx.speaker, ASSEMBLY) {
            let note = Effect::note(ASSEMBLY, cx.speaker, Until::NextRoundEnds);
            cx.effects.push(note);
        }
        Ok(())
    });
    rules.insert_after(STATUS_PHASE, "checklist", remember);
    rules.forbid::<Pick>(
        rule("SA4-317"),
        "You held it last round, so it cannot be your first pick",
        |pos, _, it| {
            is_duel(pos)
                && it.card == ASSEMBLY
                && pos.note(ASSEMBLY, it.player).is_some()
                && held(pos, it.player).next().is_none()
        },
    );
}

fn in_a_duel<T>(pos: Position, value: &mut T, instead: T) {
    if is_duel(pos) {
        *value = instead;
    }
}

fn duelling(pos: Position, _: &Play) -> bool {
    is_duel(pos)
}
