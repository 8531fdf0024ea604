//! The physical table is the truth: a rule may be waived, and anything under way settled by hand.
//!
//! Like edits and gifts, both are entries among the answers. They are replayed at the prompt where
//! they were made, which is then built again.

use custodian_table::{Citation, Entry, Matter, Message, Progress, Prompt, Table, Tone, msg, rule};

use crate::cx::Next;
use crate::{Cx, Flow, Halt, Position, Ruleset, slot, window};

impl Cx<'_> {
    /// Replays what happened while a prompt was open, and returns the prompt as it then stood.
    pub(crate) fn replay_overrides(
        &mut self,
        mut prompt: Prompt,
        build: &dyn Fn(Position) -> Prompt,
    ) -> Flow<Prompt> {
        let mut waived: Vec<Citation> = Vec::new();
        while let Some(entry) = self.entries.get(self.replayed).cloned() {
            match entry {
                Entry::Answer { .. } => break,
                Entry::Gift { from, to, goods } => {
                    let goods = goods.min(self[from].goods).max(0);
                    self[from].goods -= goods;
                    self[to].goods += goods;
                    let line = msg!("{} gives {} trade good{s} to {}", from, goods, to);
                    self.log(rule("gifts"), line);
                }
                Entry::Edit(edit) => {
                    // One that has ceased to fit, as after a corrected rule, is passed over.
                    if self.pos().check_edit(&edit).is_ok() {
                        let was_overridden = self.overridden;
                        self.note_override(rule("edits"), self.pos().describe_edit(&edit));
                        self.overridden = was_overridden || !edit.is_preference();
                        crate::edit::apply(self.rules, self, edit);
                    }
                }
                Entry::Waiver(cited) => {
                    let line = msg!("{} does it anyway: a rule is waived", prompt.player);
                    self.note_override(cited.clone(), line);
                    waived.push(cited);
                }
                Entry::ByHand(matter) => {
                    let name = self.pos().matter_name(matter).unwrap_or(prompt.text);
                    self.note_override(rule("by-hand"), msg!("Settled by hand: {}", name));
                    return Err(Halt::ByHand(matter));
                }
            }
            self.replayed += 1;
            if !self.tracks(self.level) {
                self.next = Next::Following;
                return Err(Halt::ByHand(Matter::Question));
            }
            prompt = waived.iter().fold(build(self.pos()), Prompt::waiving);
        }
        Ok(prompt)
    }

    fn note_override(&mut self, cited: Citation, line: Message) {
        self.decisions = self.decisions.saturating_add(1);
        self.overridden = true;
        self.write(Tone::Override, cited, None, line);
    }
}

impl Position<'_> {
    /// What is under way and could be settled by hand, the innermost first.
    pub fn open_matters(self) -> Vec<(Matter, Message)> {
        let mut matters = vec![(Matter::Question, msg!("This question"))];
        let mut innermost = true;
        let frames = self.frames.iter().enumerate().rev().filter(|(_, frame)| frame.has_begun());
        for at in frames.filter_map(|(at, _)| u16::try_from(at).ok()) {
            for matter in [Matter::Step(at), Matter::Sequence(at)] {
                let is_step = matter == Matter::Step(at);
                if let Some(name) = self.matter_name(matter).filter(|_| innermost || !is_step) {
                    innermost &= !is_step;
                    if matters.iter().all(|(_, known)| *known != name) {
                        matters.push((matter, name));
                    }
                }
            }
        }
        matters
    }

    /// The outermost frame is the game itself, which cannot be settled as a whole.
    fn matter_name(self, matter: Matter) -> Option<Message> {
        let (Matter::Step(at) | Matter::Sequence(at)) = matter else { return None };
        let frame = self.frames.get(usize::from(at))?;
        let (sequence, steps) = self.rules.sequence(frame.sequence)?;
        if matter == Matter::Step(at) {
            let step = steps.iter().find(|step| step.key == frame.step && !step.closing)?;
            return Some(step.shown.as_ref()?.0.into());
        }
        let source = frame.arg(slot::SOURCE.id).and_then(<[_]>::first);
        let card = source.filter(|_| window::is_ability(sequence)).map(|&card| msg!("{}", card));
        card.or(sequence.title.map(Message::from)).filter(|_| at > 0)
    }
}

/// Winds up the frames that a matter covers. Their closing steps still run.
pub(crate) fn abandon(rules: &Ruleset, table: &mut Table, matter: Matter) {
    let (Matter::Step(at) | Matter::Sequence(at)) = matter else { return };
    let (mut depth, frames) = (0, u16::try_from(table.frames.len()).unwrap_or(u16::MAX));
    table.frames.retain_mut(|frame| {
        let (index, steps) = (depth, rules.sequence(frame.sequence).map_or(&[][..], |it| it.1));
        depth += 1;
        if index < at {
            return true;
        }
        frame.args.retain(|(id, _)| *id != slot::QUEUE.id);
        let now = steps.iter().position(|step| step.key == frame.step).unwrap_or(steps.len());
        // Beneath the top, a frame may already stand before the step that is to follow its calls.
        let waiting = frame.progress == Progress::Before && depth < frames;
        let closing = steps.iter().skip(now + usize::from(!waiting)).find(|step| step.closing);
        match closing {
            _ if !frame.has_begun() => return false,
            _ if matter == Matter::Step(index) => frame.progress = Progress::After,
            Some(step) => (frame.step, frame.progress) = (step.key, Progress::Before),
            None => return false,
        }
        true
    });
}
