//! A game by post: the game master's desk, and what a seat link adds to the table screen.

pub mod desk;
pub mod orders;
pub mod reply;
pub mod seats;

use custodian_language::tr;
use yew::prelude::*;

use super::controls::button;
use crate::services::{browser, device};

const HOUR: u64 = 3_600_000;

/// "Due in 5 hours", "Overdue by 3 days".
fn deadline(due: u64) -> Html {
    let now = browser::now();
    let span = match i32::try_from(due.abs_diff(now).div_ceil(HOUR)).unwrap_or(i32::MAX) {
        hours @ ..=48 => tr!("{} hour{s}", hours),
        hours => tr!("{} day{s}", hours / 24),
    };
    match due < now {
        true => html! { <small class="deadline late">{ tr!("Overdue by {}", span) }</small> },
        false => html! { <small class="deadline">{ tr!("Due in {}", span) }</small> },
    }
}

/// Hands a message to the device's share sheet, or else to its mail program.
fn write_button(label: &'static str, subject: &str, message: String) -> Html {
    if device::can_share() {
        return button("", label, Callback::from(move |_| device::share_text(&message)));
    }
    html! { <a class="button" href={browser::mail(subject, &message)}>{ label }</a> }
}
