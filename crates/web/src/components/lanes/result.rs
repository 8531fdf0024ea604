//! How a battle that was fought without a game has ended.

use custodian_language::tr;
use custodian_rules::battle;
use yew::prelude::*;

use crate::components::{card, text};
use crate::route::Route;
use crate::scene::Scene;

pub fn result(scene: &Scene) -> Option<Html> {
    let pos = scene.pos();
    let ended = battle::result(pos)?;
    let survivors = |player| {
        let is_wiped_out = pos.units.of(player).next().is_none();
        let words = if is_wiped_out { tr("{} has nothing left") } else { tr("{} still has") };
        html! {
            <section class="contest">
                <span>{ text::filled(words, &[text::player(scene, player)]) }</span>
                { card::force(scene, pos.units.of(player)) }
            </section>
        }
    };
    Some(html! {
        <section key="result" class="question">
            <header><h2>{ text::message(scene, &ended) }</h2></header>
            <div class="question-body">{ for pos.play_order().into_iter().map(survivors) }</div>
            <footer class="answers"><a class="button primary" href={Route::Battle(String::new()).href()}>{ tr("Set up another battle") }</a></footer>
        </section>
    })
}
