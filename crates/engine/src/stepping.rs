//! From one step to the next: finding it, running it, and moving the frames on.

use std::sync::Arc;

use custodian_table::{Level, Matter, Progress, Table};

use crate::cx::Next;
use crate::overrides::abandon;
use crate::{Agent, Cx, Fault, Flow, Ruleset, Step, slot};

/// Moves the frames on to the next step to run, and makes the table a checkpoint.
pub fn settle<'r>(rules: &'r Ruleset, table: &mut Table) -> Result<Option<&'r Step>, Fault> {
    if table.units.needs_renumbering() {
        table.units.renumber();
    }
    if table.outcome.is_some() {
        table.frames.clear();
    }
    while let Some(frame) = table.frames.last_mut() {
        let (_, steps) = rules.sequence(frame.sequence).ok_or(Fault::UnknownStep)?;
        let find = |key| steps.iter().position(|step| step.key == key).ok_or(Fault::UnknownStep);
        let at = || find(frame.step);
        let span = frame.arg(slot::SPAN.id).unwrap_or_default();
        let bound = |at: usize, or| span.get(at).and_then(|key| key.get()).map_or(Ok(or), find);
        let steps = &steps[..bound(1, steps.len())?];
        let next = match frame.progress {
            Progress::Queued => bound(0, 0)?,
            Progress::Before => at()?,
            Progress::After => at()? + 1,
        };
        if let Some(step) = steps.get(next) {
            (frame.step, frame.progress) = (step.key, Progress::Before);
            return Ok(Some(step));
        }
        table.frames.pop();
    }
    Ok(None)
}

pub fn begin_step<'r>(rules: &'r Ruleset, table: Arc<Table>, agent: &'r mut dyn Agent) -> Cx<'r> {
    Cx {
        rules,
        table,
        entries: Vec::new(),
        replayed: 0,
        agent,
        log: Vec::new(),
        calls: Vec::new(),
        next: Next::Following,
        level: Level::Turns,
        window_passed: false,
    }
}

/// Runs the top frame's step, unless it is beyond what is tracked.
pub fn perform(step: &Step, cx: &mut Cx) -> Flow {
    let sequence = cx.frames.last().and_then(|frame| cx.rules.sequence(frame.sequence));
    let whole = sequence.filter(|_| !step.closing).map_or(Level::Turns, |(it, _)| it.level);
    cx.level = step.level.max(whole);
    if cx.tracks(cx.level) { (step.run)(cx) } else { Ok(()) }
}

/// Records where the top frame goes next, and stacks its calls so that the first is on top.
pub fn conclude(cx: Cx, by_hand: Option<Matter>) -> Arc<Table> {
    let Cx { rules, table: mut shared, calls, next, .. } = cx;
    let table = Arc::make_mut(&mut shared);
    if let Some(matter) = by_hand.filter(|&matter| matter != Matter::Question) {
        abandon(rules, table, matter);
        return shared;
    }
    if let Some(frame) = table.frames.last_mut() {
        let last = || rules.sequence(frame.sequence).and_then(|(_, steps)| steps.last());
        // A step that is settled by hand goes round again only for the rest of its queue.
        let again = by_hand.is_none() || frame.arg(slot::QUEUE.id).is_some();
        (frame.step, frame.progress) = match next {
            Next::Same if again => (frame.step, Progress::Before),
            Next::Following | Next::Same => (frame.step, Progress::After),
            Next::Step(step) => (step, Progress::Before),
            Next::Leave => (last().map_or(frame.step, |step| step.key), Progress::After),
        };
        if !matches!(next, Next::Same) {
            frame.args.retain(|(id, _)| *id != slot::QUEUE.id);
        }
    }
    table.frames.extend(calls.into_iter().rev());
    shared
}
