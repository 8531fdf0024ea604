//! A sequence as a checklist, with the cards and house rules that bear on each step.
//!
//! A step names the queries and windows that it consults, so a card that is added later shows up
//! by itself.

use custodian_table::{Arrange, CardId, Citation, Key, PlayerId};

use crate::ability::Source;
use crate::{Position, Step, While};

/// Puts a card's reminder at the step of this name, in place of those that its hooks suggest.
pub struct RemindsAt(pub &'static str);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChecklistLine {
    pub step: Key,
    pub title: &'static str,
    pub rule: Citation,
    /// Whether players do it on the table, as it is beyond what is tracked.
    pub by_hand: bool,
    /// The abilities, technologies and laws that apply, each with a player whom it concerns.
    pub reminders: Vec<(PlayerId, CardId)>,
    pub house_rules: Vec<String>,
}

impl Position<'_> {
    /// The steps of a sequence that players know by name, with reminders for some players.
    pub fn checklist(self, sequence: Key, players: &[PlayerId]) -> Vec<ChecklistLine> {
        let Some((named, steps)) = self.rules.sequence(sequence) else { return Vec::new() };
        let line = |step: &Step| {
            let (title, rule) = step.shown.clone()?;
            let reminders = |&player: &PlayerId| {
                self.reminders(step, player).into_iter().map(move |it| (player, it))
            };
            let house_rules =
                self.house_rules.iter().filter(|it| (it.sequence, it.step) == (sequence, step.key));
            Some(ChecklistLine {
                step: step.key,
                title,
                rule,
                by_hand: !self.tracks(step.level.max(named.level)),
                reminders: players.iter().flat_map(reminders).collect(),
                house_rules: house_rules.map(|rule| rule.text.clone()).collect(),
            })
        };
        steps.iter().filter_map(line).collect()
    }

    /// The house rules of every step that is under way.
    pub fn house_rules_now(self) -> Vec<String> {
        let begun = self.frames.iter().filter(|frame| frame.has_begun());
        let now: Vec<_> = begun.map(|frame| (frame.sequence, frame.step)).collect();
        let rules =
            self.house_rules.iter().filter(|rule| now.contains(&(rule.sequence, rule.step)));
        rules.map(|rule| rule.text.clone()).collect()
    }

    fn reminders(self, step: &Step, player: PlayerId) -> Vec<CardId> {
        let hooks = step.queries.iter().flat_map(|&query| self.rules.hooks(query));
        let hooked = hooks.filter_map(|hook| match hook.source {
            Citation::Card(card) => Some((card, hook.scope)),
            Citation::Rule(_) => None,
        });
        let listeners = step.windows.iter().flat_map(|&window| self.rules.listeners(window));
        let listening = listeners.filter_map(|(card, _, ability)| match ability.source {
            Source::Table(scope) => Some((card, scope)),
            _ => None,
        });
        let place = |card: CardId| self.rules.card(card).detail::<RemindsAt>().map(|it| it.0);
        let placed =
            self.rules.cards().map(|card| card.id).filter(|&card| place(card) == Some(step.name));
        let placed = placed.flat_map(|card| [(card, While::Held), (card, While::InEffect)]);
        let candidates =
            hooked.chain(listening).filter(|&(card, _)| place(card).is_none()).chain(placed);
        let applies = |&(card, scope): &(CardId, While)| match scope {
            While::Held | While::Always => self.has(player, card),
            _ => scope
                .effects(self, card, Some(player))
                .any(|it| it.owner.is_none_or(|owner| owner == player) || it.names(player)),
        };
        let mut cards: Vec<_> = candidates.filter(applies).map(|(card, _)| card).collect();
        cards.arrange();
        cards.dedup();
        cards
    }
}
