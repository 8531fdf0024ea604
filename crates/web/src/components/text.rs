//! The game's messages as text, with each player in their colour.

use custodian_language::template::{self, Part};
use custodian_table::{Item, Message, PlayerId};
use yew::prelude::*;

use super::icon::{colour_of, emblem};
use crate::scene::Scene;

pub fn message(scene: &Scene, message: &Message) -> Html {
    let spans = scene.pos().spans(message).into_iter().map(|span| match span.item {
        Some(Item::Player(id)) => player(scene, id),
        Some(Item::Card(_) | Item::Planet(_) | Item::System(_)) => html! { <b>{ span.text }</b> },
        _ => span.text.into(),
    });
    spans.collect()
}

/// A player's emblem and name. It may be a typed name, so it is kept from turning its line around.
pub fn player(scene: &Scene, player: PlayerId) -> Html {
    html! {
        <span class={classes!("player", colour_of(player))}>
            { emblem(player) }<bdi>{ scene.pos().name(player.into()) }</bdi>
        </span>
    }
}

/// A player, followed by who sits there.
pub fn player_and_sitter(scene: &Scene, id: PlayerId) -> Html {
    let has_race = scene.table[id].race.is_some();
    html! {
        <>
            { player(scene, id) }
            if let Some(sitter) = scene.sitter(id).filter(|_| has_race) {
                { " " }<bdi class="sitter">{ sitter }</bdi>
            }
        </>
    }
}

/// Translates a text whose holes take markup: `tr_html!("{} scored", player(scene, id))`.
macro_rules! tr_html {
    ($english:literal $(, $arg:expr)* $(,)?) => {
        $crate::components::text::filled(custodian_language::tr($english), &[$($arg.into()),*])
    };
}
pub(crate) use tr_html;

/// Fills a translated text's holes with markup, which has no number and so no plural.
pub fn filled(template: &str, args: &[Html]) -> Html {
    let part = |part| match part {
        Part::Text(run) | Part::Plural { many: run, .. } => run.into(),
        Part::Arg(at) => args.get(at).cloned().unwrap_or_default(),
    };
    template::parts(template).map(part).collect()
}
