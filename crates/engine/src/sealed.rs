//! Sealed choices, which players make at once.
//!
//! A step asks them one after another like any others. As none depends on another's answer, the
//! later ones can be seen early, by giving the earlier ones any answer in a copy of the game.

use custodian_table::{Answer, Table};

use crate::{Machine, Nobody, slot};

impl Machine {
    /// A copy in which the open sealed prompt has been answered, if another of the same round of
    /// choices is then open.
    pub fn past_seal(&self, answer: Answer) -> Option<Self> {
        let prompt = self.prompt.as_ref().filter(|prompt| prompt.sealed)?;
        let mut next = self.clone();
        next.answer(prompt.player, answer, &mut Nobody).ok()?;
        let place = |table: &Table| {
            let top = table.frames.last()?;
            let queued = top.arg(slot::QUEUE.id).map_or(0, <[_]>::len);
            Some(((table.frames.len(), top.sequence, top.step), queued))
        };
        let ((step, queued), (next_step, left)) = (place(&self.table)?, place(&next.table)?);
        let goes_on = next.checkpoint == self.checkpoint || step == next_step && left < queued;
        let is_sealed = next.prompt.as_ref().is_some_and(|prompt| prompt.sealed);
        (goes_on && is_sealed && next.table.generators == self.table.generators).then_some(next)
    }
}
