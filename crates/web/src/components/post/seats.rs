//! The game master's drawers: all seats with the deadline, and one seat with its link.

use custodian_game::Move;
use custodian_language::{mark, tr};
use custodian_table::{Controller, Edit, PlayerId, Seat, SeatId};
use yew::prelude::*;

use super::{deadline, write_button};
use crate::action::{Action, Drawer};
use crate::components::controls::{aside, block, button, chip, chips, group, line, stacked};
use crate::components::share::{CopyButton, Copyable, qr_or_file};
use crate::components::{bar, text};
use crate::route::Route;
use crate::scene::{Scene, sends};
use crate::services::browser;
use crate::sitting::Sitting;

const DEADLINES: [(&str, Option<u16>); 6] = [
    (mark("None"), None),
    (mark("12 hours"), Some(12)),
    (mark("1 day"), Some(24)),
    (mark("2 days"), Some(48)),
    (mark("3 days"), Some(72)),
    (mark("1 week"), Some(168)),
];

/// A seat's link, and a message that is ready to be sent with it.
pub struct Letter {
    pub link: String,
    pub subject: String,
    pub message: String,
}

impl Letter {
    pub fn to(scene: &Scene, sitting: &Sitting, seat: SeatId) -> Option<Self> {
        let link = browser::link(&Route::Seat(sitting.journal.seat_link(seat)?));
        let owed = sitting.game().owed().into_iter().find(|it| it.seat == seat);
        let subject = format!("Twilight Imperium: {}", bar::progress(&scene.table));
        let name = scene.title(player_at(scene, seat)?);
        let mut lines = vec![match owed {
            Some(_) => tr!("{}, the game waits for you.", name),
            None => tr!("{}, here is the table as it stands.", name),
        }];
        lines.extend(
            owed.and_then(|it| it.due).map(|due| tr!("Please answer by {}.", browser::moment(due))),
        );
        let advice = tr(
            "Open this link, and send me the move that it gives you. It shows your cards, so keep it to yourself.",
        );
        let message = format!("{}\n{advice}\n\n{link}", lines.join("\n"));
        Some(Self { link, subject, message })
    }
}

pub fn player_at(scene: &Scene, seat: SeatId) -> Option<PlayerId> {
    scene.table.player_ids().find(|&player| scene.table[player].seat == seat)
}

/// The button that turns a game at one screen into one by post.
pub fn beginning(sitting: &Sitting, act: &Callback<Action>) -> Html {
    let (game, table) = (sitting.game(), sitting.game().table());
    let seats = table.seats.len();
    let begin = act.reform(move |_| {
        Action::Play(Move::BeginPost((0..=seats).map(|_| browser::random() as u32).collect()))
    });
    html! {
        if game.post().is_none() && !table.watched && !table.is_real() && !game.is_finished() {
            { stacked(tr("Play by post"), tr("You are the game master, and each player gets a private link"), begin) }
        }
    }
}

pub fn all(scene: &Scene, sitting: &Sitting, act: &Callback<Action>) -> Html {
    let row = |seat: SeatId| {
        let message = Letter::to(scene, sitting, seat)?.message;
        let controls = vec![
            html! { <CopyButton what={Copyable::LINK} text={message} plain=true /> },
            button("", tr("More"), sends(act, Action::Open(Some(Drawer::Seat(seat))))),
        ];
        Some(line(text::player_and_sitter(scene, player_at(scene, seat)?), controls))
    };
    let mut rows: Vec<Html> =
        (0..).map(SeatId).take(scene.table.seats.len()).filter_map(row).collect();
    let watching = browser::link(&Route::Game(sitting.game().spectator_save()));
    rows.push(line(
        tr("Spectators").into(),
        vec![html! { <CopyButton what={Copyable::LINK} text={watching} plain=true /> }],
    ));
    let hours = sitting.game().post().and_then(|post| post.hours);
    let limit = |(name, limit): (&str, Option<u16>)| {
        chip(tr(name).into(), hours == limit, sends(act, Action::Play(Move::Deadline(limit))))
    };
    let limits = vec![
        chips(DEADLINES.map(limit).into()),
        aside(tr("Nothing happens by itself. When a move is overdue, you decide what to do.")),
    ];
    let summary = html! { <pre class="report" tabindex="0">{ sitting.journal.summary() }</pre> };
    let end = button("", tr("Stop playing by post"), sends(act, Action::Play(Move::EndPost)));
    let parts = vec![
        group(tr("Links"), rows),
        group(tr("Time for each decision"), limits),
        group(tr("The public summary"), vec![summary]),
        aside(tr("The address of this page shows every secret. Send only the links from here.")),
        end,
    ];
    block("post-page", parts)
}

pub fn one(scene: &Scene, sitting: &Sitting, id: SeatId, act: &Callback<Action>) -> Option<Html> {
    let Letter { link, subject, message } = Letter::to(scene, sitting, id)?;
    let owed = sitting.game().owed().into_iter().find(|it| it.seat == id);
    let seat = scene.table.seats.get(id.index())?.clone();
    let deed = |name: &str, note: &str, action: Action| stacked(name, note, sends(act, action));
    let (name, note, controller) = match seat.controller {
        Controller::Person => {
            (tr("Hand to the steward"), tr("Until you hand it back"), Controller::Steward)
        }
        Controller::Steward | Controller::Solo => {
            (tr("Take from the steward"), tr("Its player goes on"), Controller::Person)
        }
    };
    let hand_over = Move::Edit(vec![Edit::Seat(id, Seat { controller, ..seat })]);
    let is_next = sitting.prompt().is_some_and(|it| scene.table[it.player].seat == id);
    Some(html! {
        <>
            if let Some(owed) = &owed {
                <p>{ text::message(scene, &owed.what) }{ " " }{ owed.due.map(deadline) }</p>
            }
            <div class="answers">
                <CopyButton key={message.clone()} what={Copyable::LINK} text={message.clone()} />
                <>{ write_button(tr("Write"), &subject, message) }</>
            </div>
            <div class="menu">
                if owed.is_some() {
                    { deed(tr("Apply the default"), tr("Decline, abstain, stay or hold fire; else the first option"), Action::Play(Move::Default(id))) }
                }
                if is_next {
                    { deed(tr("Answer here"), tr("As the player has told you. It shows you their cards"), Action::Reveal(Some(id))) }
                }
                { deed(name, note, Action::Play(hand_over)) }
            </div>
            { qr_or_file(&link, format!("custodian-seat-{}.txt", id.index() + 1)) }
        </>
    })
}
