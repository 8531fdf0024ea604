//! One widget for each kind of prompt.

use std::rc::Rc;

use custodian_language::{capitalised, tr};
use custodian_rules::question::{
    ACHIEVED, BID, DONE, END_TURN, LIFTED, PARTNER, PICK_LOCATION, RESEARCH, TRANSACTION,
};
use custodian_table::{Answer, Candidate, Citation, Item, Kind, Limit};
use yew::prelude::*;

use super::choice;
use crate::asking::{Asking, Reply};
use crate::components::controls::folded;
use crate::components::finder::{Entry, Finder};
use crate::components::gauge::Gauge;
use crate::components::icon::Icon;
use crate::components::lanes::orders::Orders;
use crate::components::text;
use crate::scene::Scene;

/// More systems than this are picked on the map alone.
const MOST_SYSTEMS_LISTED: usize = 6;
/// More blocked choices than this are folded away.
const MOST_BLOCKED_LISTED: usize = 2;

/// More cards or planets than this can be found by typing.
const MOST_UNSEARCHED: usize = 10;

pub struct Widgets<'a> {
    pub scene: &'a Scene,
    pub asking: &'a Rc<Asking>,
    pub reply: &'a Callback<Reply>,
}

impl Widgets<'_> {
    pub fn view(&self) -> Html {
        match self.asking.prompt.kind {
            Kind::Number { least, most } => self.number(least, most),
            Kind::Order => self.order(),
            Kind::Roll { dice } => self.roll(dice),
            Kind::Die { least, most } => self.die(least, most),
            Kind::Pick { .. } if self.asking.prompt.question == BID => self.bids(),
            _ if self.asking.commands_ships() => {
                Orders { scene: self.scene, asking: self.asking, reply: self.reply }.view()
            }
            _ => self.list(),
        }
    }

    /// The fixed choices of a single pick, such as "yes" and "pass".
    pub fn words(&self) -> Html {
        let words = self.asking.prompt.candidates.iter().filter(|it| self.is_button(it));
        let button = |candidate: &Candidate| {
            let blocked = candidate.blocked.is_some();
            let is_usual = candidate.item == END_TURN || candidate.item == DONE;
            html! {
                <button class={classes!("word", blocked.then_some("blocked"), is_usual.then_some("usual"), [TRANSACTION, LIFTED, ACHIEVED].iter().any(|&it| candidate.item == it).then_some("minor"), self.is_suggested(candidate).then_some("suggested"))} onclick={self.does(candidate.item, Asking::tap)}>
                    if blocked {
                        { Icon::BLOCKED.view() }
                    }
                    // On a turn, "pass" would read as passing for the round.
                    if self.asking.prompt.question == PARTNER {
                        { tr("No transaction") }
                    } else {
                        { choice::name(self.scene, candidate) }
                    }
                    if blocked {
                        <span class="unseen">{ " " }{ tr("(not allowed)") }</span>
                    } else if let Some(note) = &candidate.note {
                        <span class="note">{ text::message(self.scene, note) }</span>
                    }
                </button>
            }
        };
        words.map(button).collect()
    }

    pub fn meters(&self) -> Html {
        let meter = |limit: &Limit| {
            let name = capitalised(&self.scene.pos().text(limit.meter.as_ref()?));
            let (sum, bound) = (limit.sum(&self.asking.draft), limit.most.or(limit.least)?);
            let share = (sum.saturating_mul(100) / bound.max(1)).clamp(0, 100);
            let short = (!limit.is_reached_by(&self.asking.draft)).then_some("short");
            Some(html! {
                <Gauge tag="div" class={classes!("meter", short)} size={format!("{share}%")}>
                    <span>{ name }</span>{ " " }<b>{ tr!("{} of {}", sum, bound) }</b>
                </Gauge>
            })
        };
        html! { <div class="meters" aria-live="polite">{ for self.asking.prompt.limits.iter().filter_map(meter) }</div> }
    }

    fn is_button(&self, candidate: &Candidate) -> bool {
        self.asking.is_single() && candidate.word.is_some()
    }

    fn is_suggested(&self, candidate: &Candidate) -> bool {
        let suggestion = self.asking.prompt.suggestion.as_ref();
        self.asking.is_single() && suggestion.is_some_and(|it| it.amount(candidate.item) > 0)
    }

    fn does(&self, item: Item, action: fn(&Asking, Item) -> Reply) -> Callback<MouseEvent> {
        let asking = self.asking.clone();
        self.reply.reform(move |_| action(&asking, item))
    }

    fn list(&self) -> Html {
        let prompt = &self.asking.prompt;
        let is_system = |it: &Candidate| matches!(it.item, Item::System(_));
        let systems = prompt.allowed().filter(|it| is_system(it)).count();
        let on_map = |it: &Candidate| {
            is_system(it)
                && prompt.question != PICK_LOCATION
                && (!it.is_allowed() || self.asking.is_single() && systems > MOST_SYSTEMS_LISTED)
        };
        let rows = prompt.candidates.iter().filter(|it| !self.is_button(it) && !on_map(it));
        let mut rows: Vec<&Candidate> =
            rows.filter(|it| it.most > 0 || it.blocked.is_some()).collect();
        let mut barred = Vec::new();
        if rows.iter().filter(|it| !it.is_allowed()).count() > MOST_BLOCKED_LISTED {
            (rows, barred) = rows.into_iter().partition(|it| it.is_allowed());
        }
        html! {
            <>
                { self.searched(&rows).unwrap_or_else(|| self.groups(&rows)) }
                if !barred.is_empty() {
                    { folded(&tr!("{} not available", barred.len()), self.groups(&barred)) }
                }
            </>
        }
    }

    /// A long list under a field to type in. At a real table the name is known, so the list is folded.
    fn searched(&self, rows: &[&Candidate]) -> Option<Html> {
        let is_named = |it: &&&Candidate| matches!(it.item, Item::Card(_) | Item::Planet(_));
        let is_pick = matches!(self.asking.prompt.kind, Kind::Pick { .. } | Kind::Draw);
        rows.iter().filter(is_named).nth(MOST_UNSEARCHED).filter(|_| is_pick)?;
        let entry = |candidate: &&Candidate| {
            let (asking, item) = (self.asking.clone(), candidate.item);
            let choose = self.reply.reform(move |()| asking.tap(item));
            Entry { name: choice::name(self.scene, candidate), row: self.row(candidate), choose }
        };
        let entries: Vec<Entry> = rows.iter().map(entry).collect();
        let eager = self.scene.table.is_real() && self.asking.prompt.question != RESEARCH;
        let taken = rows.iter().filter(|it| self.asking.draft.amount(it.item) > 0);
        Some(html! {
            <Finder label={tr("Type a name")} {entries} {eager}>
                if eager {
                    <div class="choices">{ for taken.map(|it| self.row(it)) }</div>
                    { folded(&tr!("All {}", rows.len()), self.groups(rows)) }
                } else {
                    { self.groups(rows) }
                }
            </Finder>
        })
    }

    fn groups(&self, candidates: &[&Candidate]) -> Html {
        let mut groups: Vec<(Option<String>, Vec<Html>)> = Vec::new();
        for candidate in candidates {
            let heading = choice::heading(self.scene, &self.asking.prompt, candidate);
            match groups.iter_mut().find(|(known, _)| *known == heading) {
                Some((_, rows)) => rows.push(self.row(candidate)),
                None => groups.push((heading, vec![self.row(candidate)])),
            }
        }
        let group = |(heading, rows): (Option<String>, Vec<Html>)| {
            html! {
                <div class="choices" role="group" aria-label={heading.clone()}>
                    if let Some(heading) = heading {
                        <h3>{ heading }</h3>
                    }
                    { for rows }
                </div>
            }
        };
        groups.into_iter().map(group).collect()
    }

    fn row(&self, candidate: &Candidate) -> Html {
        let (asking, item) = (self.asking, candidate.item);
        let (name, taken) = (choice::name(self.scene, candidate), asking.draft.amount(item));
        let several = !asking.is_single() && candidate.is_allowed();
        let (counts, toggles) = (several && candidate.most > 1, several && candidate.most == 1);
        let class = classes!(
            "choice",
            candidate.blocked.as_ref().map(|_| "blocked"),
            (taken > 0).then_some("taken")
        );
        let onclick = self.does(item, if counts { Asking::more } else { Asking::tap });
        html! {
            <div {class}>
                <button class="choice-face" aria-pressed={toggles.then(|| (taken > 0).to_string())} {onclick}>
                    { choice::face(self.scene, &asking.prompt, candidate) }
                    if toggles {
                        <span class="tick">{ Icon::CHECK.view() }</span>
                    } else if candidate.blocked.is_some() {
                        { Icon::BLOCKED.view() }<span class="unseen">{ " " }{ tr("(not allowed)") }</span>
                    } else if self.is_suggested(candidate) {
                        <span class="note">{ tr("suggested") }</span>
                    }
                </button>
                if counts {
                    <span class="stepper">
                        { Icon::MINUS.button(tr!("Fewer: {}", name), self.does(item, Asking::less)) }
                        <output>{ taken }<small>{ self.stock(candidate) }</small></output>
                        { Icon::PLUS.button(tr!("More: {}", name), self.does(item, Asking::more)) }
                    </span>
                } else if let Item::Card(card) = item {
                    { Icon::INFO.button(tr!("About {}", name), self.scene.explains(Citation::from(card))) }
                }
            </div>
        }
    }

    /// How many there are to take, where that is a number of pieces on the board.
    fn stock(&self, candidate: &Candidate) -> Option<String> {
        matches!(candidate.item, Item::Unit(_) | Item::Damage(_))
            .then(|| format!("/{}", candidate.most))
    }

    /// One tap makes a bid.
    fn bids(&self) -> Html {
        let key = |candidate: &Candidate| {
            let (bid, item): (i32, _) = (candidate.item.get()?, candidate.item);
            let class = self.is_suggested(candidate).then_some("suggested");
            Some(
                html! { <button {class} aria-label={tr!("Bid {}", bid)} onclick={self.does(item, Asking::tap)}>{ bid }</button> },
            )
        };
        html! { <div class="keypad bids">{ for self.asking.prompt.allowed().filter_map(key) }</div> }
    }

    fn number(&self, least: i32, most: i32) -> Html {
        let now = self.asking.draft.first().unwrap_or(least);
        let set = |number: i32| {
            self.reply
                .reform(move |_| Reply::Draft(Answer::one(number.clamp(least, most.max(least)))))
        };
        html! {
            <div class="stepper number">
                { Icon::MINUS.button(tr("Fewer"), set(now - 1)) }
                <output>{ now }<small>{ tr!("{} to {}", least, most) }</small></output>
                { Icon::PLUS.button(tr("More"), set(now + 1)) }
            </div>
        }
    }

    fn order(&self) -> Html {
        let (prompt, items) = (&self.asking.prompt, self.asking.draft.all::<Item>());
        let swap = |one: usize, other: usize| {
            let mut items = items.clone();
            let other = other.min(items.len() - 1);
            items.swap(one, other);
            self.reply.reform(move |_| Reply::Draft(Answer::list(items.clone())))
        };
        let row = |(at, &item): (usize, &Item)| {
            let candidate = prompt.candidate(item)?;
            let name = choice::name(self.scene, candidate);
            Some(html! {
                <li class="choice">
                    <span class="choice-face"><b>{ at + 1 }</b>{ choice::face(self.scene, prompt, candidate) }</span>
                    { Icon::UP.button(tr!("Earlier: {}", name), swap(at, at.saturating_sub(1))) }
                    { Icon::DOWN.button(tr!("Later: {}", name), swap(at, at + 1)) }
                </li>
            })
        };
        html! { <ol class="choices">{ for items.iter().enumerate().filter_map(row) }</ol> }
    }
}
