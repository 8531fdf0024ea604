//! A seat's side: the move that is ready to be sent, and the news that came with the link.

use custodian_game::{Asked, Correspondence, PostedMove};
use custodian_language::{capitalised, tr};
use custodian_table::{Message, Pile, msg};
use yew::prelude::*;

use super::seats::player_at;
use super::{deadline, orders, write_button};
use crate::action::{Action, Drawer};
use crate::components::controls::{aside, block, button, chips, folded, text_field};
use crate::components::icon::{Icon, colour_of};
use crate::components::share::{CopyButton, Copyable};
use crate::components::{bar, battle, prompt, text, vote};
use crate::scene::{Scene, sends};

/// The panel, once the link has no more to ask.
pub fn done(scene: &Scene, seat: &Correspondence, act: &Callback<Action>) -> Option<Html> {
    let (player, has_answered) = (player_at(scene, seat.seat())?, !seat.draft().answers.is_empty());
    let (title, state) = match seat.link().asked {
        _ if has_answered && seat.choices().next().is_none() => {
            (tr("Your move is ready"), Some(msg!("There was nothing for you to choose.")))
        }
        _ if has_answered => (tr("Your move is ready"), None),
        Asked::Nothing(Some(awaited)) => {
            (tr("Nothing is asked of you"), Some(msg!("The game waits for {}.", awaited)))
        }
        _ => (tr("Nothing is asked of you"), Some(msg!("Choices are being made in private."))),
    };
    Some(html! {
        <section key="done" class={classes!("question", "posted", colour_of(player))} aria-labelledby={prompt::QUESTION}>
            <header>
                <span>{ text::player_and_sitter(scene, player) }</span>
                <h2 id={prompt::QUESTION} tabindex="-1">{ title }</h2>
            </header>
            <div class="question-body">
                { state.map(|it| html! { <p>{ text::message(scene, &it) }</p> }) }
                if !seat.link().orders.skips_idle {
                    <div class="switches">{ orders::skip_idle(seat, act) }</div>
                }
                { contents(scene, seat) }
                if !has_answered {
                    { battle::battle(scene) }{ vote::tally(scene) }
                }
            </div>
            <footer>{ sending(scene, seat) }</footer>
        </section>
    })
}

/// What a player should know before answering.
pub fn notice(seat: &Correspondence) -> Html {
    let link = seat.link();
    let note = match link.asked {
        _ if !link.has_held || seat.choices().next().is_some() => None,
        Asked::Nothing(_) => Some(tr("The game master holds your answers until their turn comes.")),
        _ => Some(tr(
            "Things went otherwise than foreseen, so the rest of your last move was set aside.",
        )),
    };
    html! {
        if note.is_some() || link.due.is_some() {
            <p class="post-notice">{ link.due.map(|minutes| deadline(u64::from(minutes) * 60_000)) }{ " " }{ note }</p>
        }
    }
}

pub fn tools(scene: &Scene, seat: &Correspondence, act: &Callback<Action>) -> Html {
    let open = |label: &str, drawer| button("", label, sends(act, Action::Open(Some(drawer))));
    let orders = if orders::is_fighting(scene) { tr("Battle plan") } else { tr("Standing orders") };
    let is_unsent = seat.move_string().is_some() && !seat.game().prompts().is_empty();
    let tools = vec![
        open(&tr!("News ({})", seat.link().news.len()), Drawer::Log),
        open(orders, Drawer::Orders),
        open(if is_unsent { tr("Send so far") } else { tr("Message") }, Drawer::Share),
    ];
    block("aids", tools)
}

/// The move as far as it goes, with room for some words to the game master.
pub fn drawer(scene: &Scene, seat: &Correspondence, act: &Callback<Action>) -> Html {
    html! {
        <>
            { aside(tr("Gifts, standing orders and messages may be sent at any time. Trade goods are given from your sheet.")) }
            { text_field(tr("A message or an error"), tr("Add"), PostedMove::LONGEST_REMARK, act.reform(Action::Remark)) }
            { contents(scene, seat) }
            { sending(scene, seat) }
        </>
    }
}

fn contents(scene: &Scene, seat: &Correspondence) -> Html {
    let made = seat.draft();
    let gifts = made.gifts.iter().map(|it| msg!("give {} trade good{s} to {}", it.goods, it.to));
    let mut parts: Vec<Message> = gifts.chain(seat.choices().cloned()).collect();
    parts.extend(made.orders.as_ref().map(|_| msg!("new standing orders")));
    let remark = custodian_table::Arg::Text(made.remark.clone());
    parts.extend((!made.remark.is_empty()).then(|| msg!("“{}”", remark)));
    let part =
        |it| html! { <li>{ Icon::CHECK.view() }<span>{ text::message(scene, it) }</span></li> };
    html! {
        if !parts.is_empty() {
            <ol class="move-parts" aria-label={tr("Your move")}>{ for parts.iter().map(part) }</ol>
        }
    }
}

fn sending(scene: &Scene, seat: &Correspondence) -> Option<Html> {
    let made = seat.move_string()?;
    let subject = tr!("My move: {}", bar::progress(&scene.table));
    Some(html! {
        <div class="sending">
            <small>{ tr("Send this to the game master alone. It counts once it is entered.") }</small>
            <code role="group" aria-label={tr("Move string")}>{ &made }</code>
            <div class="answers">
                <CopyButton key={made.clone()} what={Copyable::MOVE} text={made.clone()} />
                <>{ write_button(tr("Send"), &subject, made) }</>
            </div>
        </div>
    })
}

/// The discard piles, which lie face up.
pub fn discards(scene: &Scene) -> Html {
    let pile = |pile: &Pile| {
        let name = scene.rules.deck(pile.deck).filter(|_| !pile.discards.is_empty())?.name;
        let card = |&card| {
            button(
                "chip",
                &scene.title(card),
                scene.explains(custodian_table::Citation::Card(card)),
            )
        };
        let title = tr!("{} discards ({})", capitalised(tr(name)), pile.discards.len());
        Some(folded(&title, chips(pile.discards.iter().map(card).collect())))
    };
    let piles: Vec<Html> = scene.table.piles.iter().filter_map(pile).collect();
    if piles.is_empty() {
        aside(tr("Nothing has been discarded."))
    } else {
        block("discards", piles)
    }
}
