//! The panel's part in giving orders: those of the whole fleet, or the choices of the ship in hand.

use std::rc::Rc;

use custodian_language::{capitalised, tr};
use custodian_rules::battle::{self, Piece};
use custodian_table::{Answer, Callsign, Candidate, Order};
use yew::prelude::*;

use super::piece::{condition, name, percent};
use crate::asking::{Asking, Reply};
use crate::components::controls::{block, button, chips, choice, folded};
use crate::components::icon::{colour_of, silhouette};
use crate::components::text::tr_html;
use crate::scene::{Scene, sends};

pub struct Orders<'a> {
    pub scene: &'a Scene,
    pub asking: &'a Rc<Asking>,
    pub reply: &'a Callback<Reply>,
}

impl Orders<'_> {
    pub fn view(&self) -> Html {
        let asking = self.asking;
        let mut pieces = battle::now(self.scene.pos()).map(|it| it.pieces).unwrap_or_default();
        pieces.retain(|piece| asking.can_command(piece.callsign));
        // A wreck that has a last salvo is in no lane.
        let wreck = asking.prompt.allowed().find_map(|it| it.item.get().map(Order::unit));
        if let Some(unit) = asking.in_hand.or(wreck.filter(|_| pieces.is_empty())) {
            return self.in_hand(unit, pieces.iter().find(|piece| piece.callsign == unit));
        }
        let redraft = |label, draft: &Answer| {
            let onclick = sends(self.reply, Reply::Draft(draft.clone()));
            (asking.draft != *draft).then(|| button("chip", label, onclick))
        };
        let suggestion = asking.prompt.suggestion.as_ref();
        let hint = match suggestion == Some(&asking.draft) {
            true => tr("Suggested orders. To change one, tap or drag a ship."),
            false => tr("Tap a ship and then a zone or an enemy, or drag it there."),
        };
        html! {
            <div class="fleet-orders">
                <p class="hint">{ hint }</p>
                <div class="chips">
                    { suggestion.and_then(|it| redraft(tr("Suggest orders"), it)) }
                    { redraft(tr("Clear the orders"), &Answer::default()) }
                </div>
                { block("choices", pieces.iter().map(|piece| self.summary(piece)).collect()) }
            </div>
        }
    }

    fn summary(&self, piece: &Piece) -> Html {
        let line = |&(item, amount): &(custodian_table::Item, i32)| {
            let order = item.get().filter(|it: &Order| it.unit() == piece.callsign)?;
            let times = (amount > 1).then(|| format!("{amount} × "));
            let object = self.object(order);
            let told = match order {
                Order::Move(..) => tr_html!("to {}", object),
                Order::Retreat(..) => tr_html!("retreats to {}", object),
                Order::Fire { cannon, .. } => tr_html!("{} at {}", tr(cannon.name()), object),
                _ => tr_html!("lands {}", object),
            };
            Some(html! { <span>{ times }{ told }</span> })
        };
        let lines: Vec<Html> = self.asking.draft.0.iter().filter_map(line).collect();
        let detail =
            if lines.is_empty() { tr("No orders").into() } else { lines.into_iter().collect() };
        let take = sends(self.reply, Reply::TakeInHand(Some(piece.callsign)));
        choice(self.heading(piece), detail, take)
    }

    fn heading(&self, piece: &Piece) -> Html {
        let Callsign { owner, kind, .. } = piece.callsign;
        html! { <>{ silhouette(self.scene.rules.unit(kind).shape, owner) }{ name(self.scene, piece) }</> }
    }

    /// Where an order goes or what it is aimed at, with a shot's chance to do damage.
    fn object(&self, order: Order) -> Html {
        let pos = self.scene.pos();
        let odds = battle::odds(pos, order).map(|odds| {
            let title = tr!("{} to hit, {} to do damage", percent(odds.hit), percent(odds.damage));
            html! { <>{ " " }<b {title}>{ percent(odds.damage) }</b>if odds.blocked { { " " }{ tr("if unscreened") } }</> }
        });
        let name = match order {
            Order::Move(_, zone) => tr(zone.name()).into(),
            Order::Retreat(_, system) => pos.name(system.into()),
            Order::Fire { target, .. } | Order::Aim(_, target) => pos.text(&target.label()),
            Order::Land(_, kind, planet) => {
                tr!("{} on {}", pos.name(kind.into()), pos.name(planet.into()))
            }
        };
        html! { <span>{ name }{ odds }</span> }
    }

    /// What the orders of one kind are listed under.
    fn kind(&self, order: Order) -> String {
        match order {
            Order::Move(..) => tr("Move to").into(),
            Order::Retreat(..) => tr("Retreat to").into(),
            Order::Fire { cannon, again: true, .. } => tr!("{}, a second time", tr(cannon.name())),
            Order::Fire { cannon, .. } => tr!("{} cannon", tr(cannon.name())),
            _ => tr("Land").into(),
        }
    }

    fn in_hand(&self, unit: Callsign, piece: Option<&Piece>) -> Html {
        let (allowed, barred): (Vec<_>, Vec<_>) =
            self.asking.orders_for(unit).into_iter().partition(|(_, it)| it.is_allowed());
        html! {
            <div class={classes!("ship-orders", colour_of(unit.owner))}>
                if let Some(piece) = piece {
                    <header>
                        <span class="face-name">{ self.heading(piece) }</span>{ condition(piece) }
                        { button("chip", tr("All ships"), sends(self.reply, Reply::TakeInHand(None))) }
                    </header>
                }
                { self.groups(&allowed) }
                if !barred.is_empty() {
                    { folded(&tr!("{} not possible", barred.len()), self.groups(&barred)) }
                }
            </div>
        }
    }

    fn groups(&self, orders: &[(Order, &Candidate)]) -> Html {
        let mut groups: Vec<(String, Order, Vec<Html>)> = Vec::new();
        for &(order, candidate) in orders {
            let (kind, chip) = (self.kind(order), self.chip(order, candidate));
            match groups.iter_mut().find(|(known, ..)| *known == kind) {
                Some((.., chips)) => chips.push(chip),
                None => groups.push((kind, order, vec![chip])),
            }
        }
        let group = |(kind, first, parts): (String, Order, Vec<Html>)| {
            let damage = battle::odds(self.scene.pos(), first).filter(|odds| odds.most > 1);
            let damage =
                damage.map(|odds| format!(" · {}", tr!("{} to {} damage", odds.least, odds.most)));
            let is_leaving = |it: &Order| matches!(it, Order::Retreat(..));
            let mut given = self.asking.draft.all::<Order>().into_iter();
            // There are many places to flee to, and a ship seldom does.
            if is_leaving(&first) && !given.any(|it| is_leaving(&it) && it.unit() == first.unit()) {
                return folded(&kind, chips(parts));
            }
            html! { <section aria-label={kind.clone()}><h3>{ kind }{ damage }</h3>{ chips(parts) }</section> }
        };
        groups.into_iter().map(group).collect()
    }

    fn chip(&self, order: Order, candidate: &Candidate) -> Html {
        let (asking, given) = (self.asking.clone(), self.asking.draft.amount(order));
        let class = classes!("chip", candidate.blocked.as_ref().map(|_| "blocked"));
        let note = candidate.note.as_ref().map(|it| capitalised(&self.scene.pos().text(it)));
        html! {
            <button {class} aria-pressed={(given > 0).to_string()} onclick={self.reply.reform(move |_| asking.give(order))}>
                { (given > 1).then(|| format!("{given} × ")) }{ self.object(order) }
                { note.map(|note| html! { <small>{ note }</small> }) }
            </button>
        }
    }
}
