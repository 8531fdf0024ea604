//! The part of the form that fills the seats.

use custodian_engine::Race;
use custodian_language::tr;
use custodian_rules::{Entrant, solo};
use custodian_table::{Controller, PlayerId, Seat};
use yew::prelude::*;

use super::{Edit, NewGame, radio};
use crate::components::controls::value;
use crate::components::icon::emblem;

impl NewGame {
    pub(super) fn seat(&self, edit: &Callback<Edit>, number: u8, entrant: &Entrant) -> Html {
        let (at, people) = (usize::from(number), (self.players / self.races_each.max(1)).max(1));
        let is_partner = at >= people;
        let is_bot = self.has_bots && at > 0;
        let label = match self.has_bots {
            true if is_bot => tr!("Bot {}", at),
            true => tr("You").into(),
            false if is_partner => tr!("Seat {}, second race", at % people + 1),
            false => tr!("Seat {}", at % people + 1),
        };
        let races = self.races.iter().filter(|race| !is_bot || solo::suits_a_bot(race.id));
        let undecided = match self.maps.is_empty() {
            false => tr("Pick or draw in the game"),
            true if self.mode.real_cards && !is_bot => tr("Name the race later"),
            true => tr("Random race"),
        };
        let controllers =
            [(Controller::Person, tr("Person")), (Controller::Steward, tr("Steward"))];
        let controllers = controllers.map(|(it, name)| {
            radio(edit, &label, (name, ""), entrant.seat.controller == it, Edit::Controller(at, it))
        });
        let race = |race: &Race| {
            let selected = entrant.race == Some(race.id);
            let taken = self.entrants.iter().take(self.players).any(|it| it.race == Some(race.id));
            html! { <option value={race.name} {selected} disabled={taken && !selected}>{ tr(race.title) }</option> }
        };
        let on_race = edit.reform(move |event: Event| Edit::Race(at, value(&event)));
        html! {
            <div role="group" aria-label={label.clone()}>
                { emblem(PlayerId(number)) }
                <input
                    aria-label={tr("Name")}
                    dir="auto"
                    placeholder={label}
                    maxlength={Seat::LONGEST_NAME.to_string()}
                    disabled={is_partner}
                    value={if is_partner { String::new() } else { entrant.seat.name.clone() }}
                    oninput={edit.reform(move |it: InputEvent| Edit::Name(at, value(&it)))}
                />
                <select aria-label={tr("Race")} onchange={on_race}>
                    <option selected={entrant.race.is_none()}>{ undecided }</option>
                    { for races.map(race) }
                </select>
                if self.has_board() && !is_partner && !self.has_bots {
                    <div class="radios segmented">{ for controllers }</div>
                }
            </div>
        }
    }
}
