//! The form for a seat's standing orders and battle plan. Each change goes into its move.

use custodian_engine::{Ability, Card};
use custodian_game::{Correspondence, StandingOrders};
use custodian_language::tr;
use custodian_rules::{battle, deck, sheet};
use custodian_table::{
    AskWhen, Item, Phase, PlayerId, Priority, RetreatWhen, Stance, items, remove_one,
};
use yew::prelude::*;

use super::seats::player_at;
use crate::action::Action;
use crate::components::controls::{aside, block, button, chip, chips, folded, group, radio};
use crate::scene::{Scene, sends};

/// One of the lists in the orders, as items.
type List = (fn(&StandingOrders) -> Vec<Item>, fn(&mut StandingOrders, Vec<Item>));

struct Form<'a> {
    scene: &'a Scene,
    orders: StandingOrders,
    act: &'a Callback<Action>,
}

/// Whether a battle is on that a plan could fight.
pub fn is_fighting(scene: &Scene) -> bool {
    battle::is_on(scene.pos())
}

pub fn skip_idle(seat: &Correspondence, act: &Callback<Action>) -> Html {
    let orders = seat.orders();
    let words = (
        tr("Pass for me when I have nothing to play"),
        tr("Far fewer messages. Others may then guess, from a wait, that you hold a card."),
    );
    switch(
        words,
        orders.skips_idle,
        act,
        StandingOrders { skips_idle: !orders.skips_idle, ..orders.clone() },
    )
}

fn switch(
    (title, note): (&str, &str),
    checked: bool,
    act: &Callback<Action>,
    to: StandingOrders,
) -> Html {
    let onchange = act.reform(move |_| Action::Orders(to.clone()));
    html! { <label><input type="checkbox" {checked} {onchange} /><b>{ title }</b><small>{ note }</small></label> }
}

pub fn form(scene: &Scene, seat: &Correspondence, act: &Callback<Action>) -> Html {
    let mut orders = seat.orders().clone();
    let round = scene.table.next_strategy_round();
    if orders.picks_round != round {
        orders.picks.retain(|item| !matches!(item, Item::Card(_)));
        orders.picks_round = round;
    }
    let (form, pos) = (Form { scene, orders, act }, scene.pos());
    let is_mine = |card: &&Card| {
        let mut own = pos.player_ids().filter(|&it| pos[it].seat == seat.seat());
        card.abilities().iter().any(Ability::is_optional)
            && (form.orders.muted.contains(&card.id)
                || own.any(|it| pos[it].has_in_hand(card.id) || pos.has(it, card.id)))
    };
    let cards = items(pos.rules.cards().filter(is_mine).map(|card| card.id));
    let strategies = items(pos.rules.cards_in(deck::STRATEGY).map(|card| card.id));
    let muted: List = (|it| items(it.muted.clone()), |it, list| it.muted = all(list));
    let declined: List = (|it| items(it.declined.clone()), |it, list| it.declined = all(list));
    let mut parts = vec![
        aside(tr("Only the game master has these. They hold from when your move is entered.")),
        block("switches", vec![skip_idle(seat, act), form.skip_upkeep()]),
    ];
    parts.extend(
        (!cards.is_empty())
            .then(|| group(tr("Don't ask me about"), vec![form.list(muted, cards, false)])),
    );
    parts.push(group(
        tr("Decline the secondary of"),
        vec![form.list(declined, strategies.clone(), false)],
    ));
    parts.push(form.picks(strategies));
    if battle::takes_plans(&scene.rules) {
        parts.insert(if is_fighting(scene) { 1 } else { parts.len() }, form.plan());
    } else {
        parts.extend(player_at(scene, seat.seat()).map(|player| form.battles(player)));
    }
    let done = button("primary", tr("Done"), sends(act, Action::Open(None)));
    html! { <>{ block("post-page", parts) }<footer class="post-done">{ done }</footer></> }
}

fn all<T: custodian_table::FromItem>(list: Vec<Item>) -> Vec<T> {
    list.into_iter().filter_map(Item::get).collect()
}

impl Form<'_> {
    /// Chips that go on and off a list. Ranked ones show their place among those offered.
    fn list(&self, (get, set): List, offered: Vec<Item>, is_ranked: bool) -> Html {
        let listed = get(&self.orders);
        let one = |&item: &Item| {
            let (mut list, mut orders) = (listed.clone(), self.orders.clone());
            if !remove_one(&mut list, &item) {
                list.push(item);
            }
            set(&mut orders, list);
            let place = listed.iter().filter(|it| offered.contains(it)).position(|&it| it == item);
            let rank =
                place.filter(|_| is_ranked).map(|at| html! { <b class="place">{ at + 1 }</b> });
            let label = html! { <>{ rank }{ self.scene.title(item) }</> };
            chip(label, place.is_some(), sends(self.act, Action::Orders(orders)))
        };
        chips(offered.iter().map(one).collect())
    }

    fn skip_upkeep(&self) -> Html {
        if custodian_rules::sheet::has_transactions(&self.scene.rules) {
            return Html::default();
        }
        let skips_upkeep = !self.orders.skips_upkeep;
        let words = (
            tr("Keep my units and agreements"),
            tr("In the status phase, don't ask about scuttling or ending trade."),
        );
        switch(
            words,
            !skips_upkeep,
            self.act,
            StandingOrders { skips_upkeep, ..self.orders.clone() },
        )
    }

    fn picks(&self, strategies: Vec<Item>) -> Html {
        let pos = self.scene.pos();
        let ranked =
            |offered| self.list((|it| it.picks.clone(), |it, list| it.picks = list), offered, true);
        let mut parts = vec![
            ranked(strategies),
            aside(tr("Tap them in order. If none is left, you are asked.")),
        ];
        if pos.phase == Phase::Setup && pos.players.iter().any(|it| it.race.is_none()) {
            parts.push(folded(
                &self.scene.phrase("Races"),
                ranked(items(pos.rules.races().map(|race| race.id))),
            ));
        }
        if pos.phase == Phase::Setup {
            let homes: Vec<_> = pos.rules.races().map(|race| race.home).collect();
            let tiles = pos.rules.tiles().map(|tile| tile.id).filter(|it| !homes.contains(it));
            parts.push(folded(tr("Tiles, in a draft"), ranked(items(tiles))));
        }
        group(&tr!("Pick for me in round {}", self.orders.picks_round), parts)
    }

    fn battles(&self, player: PlayerId) -> Html {
        let units = sheet::roster(self.scene.pos(), player);
        let units = units.filter(|unit| unit.printed.combat > 0).map(|unit| unit.id);
        let casualties: List =
            (|it| items(it.casualties.clone()), |it, list| it.casualties = all(list));
        let stands_fast = !self.orders.stands_fast;
        let words =
            (tr("Stand fast"), tr("Always fire my PDS, and never ask me about retreating."));
        let parts = vec![
            self.list(casualties, items(units), true),
            aside(tr("Tap them in order. Ships that can sustain damage do that first.")),
            block(
                "switches",
                vec![switch(
                    words,
                    !stands_fast,
                    self.act,
                    StandingOrders { stands_fast, ..self.orders.clone() },
                )],
            ),
        ];
        group(tr("Lose first"), parts)
    }

    fn plan(&self) -> Html {
        let plan = self.orders.plan;
        let setting = |title: &str, options: Vec<(&'static str, custodian_table::BattlePlan)>| {
            let option = |(name, to)| {
                let orders = StandingOrders { plan: to, ..self.orders.clone() };
                radio(
                    title,
                    (name, ""),
                    to == plan,
                    self.act.reform(move |_| Action::Orders(orders.clone())),
                )
            };
            group(title, vec![block("radios", options.into_iter().map(option).collect())])
        };
        macro_rules! options {
            ($field:ident: $setting:ident) => {
                $setting::ALL
                    .iter()
                    .map(|&$field| {
                        (tr($field.name()), custodian_table::BattlePlan { $field, ..plan })
                    })
                    .collect()
            };
        }
        let parts = vec![
            setting(tr("Battle plan: ask me"), options!(ask: AskWhen)),
            setting(tr("Stance"), options!(stance: Stance)),
            setting(tr("Aim first at"), options!(priority: Priority)),
            setting(tr("Retreat"), options!(retreat: RetreatWhen)),
        ];
        block("plan", parts)
    }
}
