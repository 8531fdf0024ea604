//! One ship, PDS or ground force in its lane.

use custodian_language::{capitalised, tr};
use custodian_rules::battle::{self, Odds, Piece};
use custodian_table::{Cannon, Order};
use yew::prelude::*;

use super::Field;
use crate::asking::Reply;
use crate::commanding::Goal;
use crate::components::gauge::Gauge;
use crate::components::icon::{colour_of, silhouette};
use crate::scene::Scene;

/// "45%", or "4.5%" where rounding would hide much.
pub(super) fn percent(chance: i32) -> String {
    let tenths = (chance * 1000 + Odds::CERTAIN / 2) / Odds::CERTAIN;
    match tenths % 10 {
        0 => format!("{}%", tenths / 10),
        rest => format!("{}.{rest}%", tenths / 10),
    }
}

pub(super) fn name(scene: &Scene, piece: &Piece) -> String {
    capitalised(&scene.pos().text(&piece.label))
}

/// Its hit points, and a letter for each cannon.
pub(super) fn condition(piece: &Piece) -> Html {
    let letter = |class: &'static str, state: &str, cannon: &Cannon| {
        let initials: String = cannon.name().chars().filter(char::is_ascii_uppercase).collect();
        html! { <abbr {class} title={format!("{}, {state}", tr!("{} cannon", tr(cannon.name())))}>{ initials }</abbr> }
    };
    let (left, most) = (piece.hit_points, piece.most_hit_points);
    html! {
        <Gauge tag="span" class="condition" size={format!("{}%", left * 100 / most.max(1))}>
            <b class={(left < most).then_some("hurt")}>{ format!("{left}/{most}") }<span class="unseen">{ " " }{ tr("hit points") }</span></b>
            { for piece.cannons.iter().map(|it| letter("working", tr("working"), it)) }
            { for piece.lost.iter().map(|it| letter("lost", tr("lost"), it)) }
        </Gauge>
    }
}

impl Field<'_> {
    pub(super) fn piece(&self, piece: &Piece) -> Html {
        let (scene, unit) = (self.scene, piece.callsign);
        let in_hand = self.asking.and_then(|asking| asking.in_hand);
        let (is_mine, is_held) =
            (self.asking.is_some_and(|it| it.can_command(unit)), in_hand == Some(unit));
        let shots = self.ways(Goal::Enemy(unit));
        let best = shots.iter().filter_map(|&it| Some(battle::odds(scene.pos(), it)?.damage)).max();
        let class = classes!(
            "piece",
            colour_of(unit.owner),
            is_mine.then_some("mine"),
            best.map(|_| "target")
        );
        let (onclick, onpointerup) = if is_mine {
            let take = self.reply.reform(move |event: MouseEvent| {
                event.stop_propagation();
                Reply::TakeInHand(Some(unit).filter(|_| !is_held))
            });
            // Letting go of it where it lies is a tap, and no drag.
            let dragged = self.dragged.clone();
            (take, Callback::from(move |_| dragged.set(dragged.get().filter(|&it| it != unit))))
        } else {
            (self.taps(Goal::Enemy(unit)), self.drops(Goal::Enemy(unit)))
        };
        let is_armed = piece.most_hit_points > 1 || !piece.cannons.is_empty();
        let label = format!("{} {}", scene.title(unit.owner), scene.pos().text(&piece.label));
        html! {
            <button {class} title={label.clone()} aria-pressed={is_mine.then(|| is_held.to_string())} {onclick} {onpointerup} onpointerdown={is_mine.then(|| self.grabs(unit))}>
                <span class="unseen">{ label }{ ", " }</span>
                <span class="hull" aria-hidden="true">
                    { silhouette(scene.rules.unit(unit.kind).shape, unit.owner) }<b>{ unit.number }</b>
                    if !piece.cargo.is_empty() {
                        <small>{ "+" }{ piece.cargo.len() }</small>
                    }
                </span>
                { is_armed.then(|| condition(piece)) }
                { self.doings(piece).map(|it| html! { <small class="doings">{ it }</small> }) }
                { best.map(|chance| html! { <span class="chance">{ percent(chance) }</span> }) }
            </button>
        }
    }

    /// What a unit has been told to do, or else what is aimed at it.
    fn doings(&self, piece: &Piece) -> Option<String> {
        let (mut shots, mut incoming, mut landed) = (0, 0, 0);
        for &order in &self.orders {
            let is_its_own = order.unit() == piece.callsign;
            match order {
                Order::Move(_, zone) if is_its_own && self.battle.round > 0 => {
                    return piece
                        .zone
                        .filter(|&it| it != zone)
                        .map(|it| tr!("from {}", tr(it.name())));
                }
                Order::Retreat(..) if is_its_own => return Some(tr("retreats").into()),
                Order::Land(..) if is_its_own => landed += 1,
                Order::Fire { .. } if is_its_own => shots += 1,
                Order::Fire { target, .. } if target == piece.callsign => incoming += 1,
                _ => {}
            }
        }
        let parts = [
            (shots > 0).then(|| tr!("{} shot{s}", shots)),
            (landed > 0).then(|| tr!("lands {}", landed)),
            (incoming > 0).then(|| tr!("{} incoming", incoming)),
        ];
        Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
            .filter(|it| !it.is_empty())
    }
}
