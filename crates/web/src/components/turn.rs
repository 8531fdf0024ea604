//! Whose turn it is, to be read from across the table, and how long everybody has taken.

use custodian_game::{Clock, Running};
use custodian_language::tr;
use custodian_table::{Phase, PlayerId};
use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::gauge::Gauge;
use super::icon::{Icon, colour_of, emblem};
use super::text::{self, tr_html};
use crate::action::Action;
use crate::scene::{Scene, sends};
use crate::services::browser;
use crate::services::comfort::Comfort;
use crate::services::device::WakeLock;
use crate::sitting::Sitting;

/// In milliseconds. Less than a second, so that no second is skipped.
const TICK: u32 = 500;

/// "4:07", or "1:04:07".
pub fn duration(milliseconds: u64) -> String {
    let all = milliseconds / 1000;
    match (all / 3600, all / 60 % 60, all % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The small timer in the panel, which opens the large display. The screen stays on while it shows.
pub fn button(sitting: &Sitting, act: &Callback<Action>) -> Html {
    let clock = &sitting.journal.clock;
    let icon = if clock.running() == Running::Yes { Icon::CLOCK } else { Icon::PAUSE };
    html! {
        if !sitting.game().is_finished() && !sitting.game().table().watched && sitting.game().post().is_none() {
            <button class="turn-button" aria-label={tr("Whose turn, and timers")} title={tr("Whose turn, and timers")} onclick={sends(act, Action::ShowTurn)}>
                { icon.view() }{ timer(clock, None) }
                if Comfort::ScreenAwake.is_on() {
                    <Awake />
                }
            </button>
        }
    }
}

/// It lies over the map, so the panel stays in reach.
pub fn display(scene: &Scene, sitting: &Sitting, act: &Callback<Action>) -> Option<Html> {
    let (player, clock) = (sitting.game().whose_turn()?, &sitting.journal.clock);
    let asked = sitting.game().prompts().first().map(|it| it.player).filter(|&it| it != player);
    let next = custodian_rules::sheet::next_player(scene.pos())
        .filter(|&next| scene.table.phase == Phase::Action && next != player);
    let (verb, then) = match clock.running() {
        Running::Yes => (tr("Pause the timers"), Running::Paused),
        Running::Paused | Running::Adjourned => (tr("Start the timers"), Running::Yes),
    };
    let switch = |name: &'static str, comfort: Comfort| {
        html! {
            <button class="chip" aria-pressed={comfort.is_on().to_string()} onclick={sends(act, Action::Toggle(comfort))}>
                { comfort.is_on().then(|| Icon::CHECK.view()) }{ name }
            </button>
        }
    };
    let total = |id: PlayerId| html! { <li>{ text::player(scene, id) }{ " " }{ timer(clock, Some(id)) }</li> };
    let name = scene.sitter(player).map_or_else(|| scene.title(player), String::from);
    Some(html! {
        <section class={classes!("turn", colour_of(player))} aria-label={tr("Whose turn")}>
            { Icon::CLOSE.button(tr("Close the turn display"), sends(act, Action::ShowTurn)) }
            <div class="turn-now">
                <Gauge tag="h2" property="--letters" size={name.chars().count().to_string()}>
                    { emblem(player) }<bdi>{ &name }</bdi>
                </Gauge>
                <p>
                    { (name != scene.title(player)).then(|| html! { <span>{ text::player(scene, player) }</span> }) }
                    { asked.map(|it| html! { <span>{ tr_html!("Waiting for {}", text::player_and_sitter(scene, it)) }</span> }) }
                    { next.map(|it| html! { <span>{ tr_html!("Next: {}", text::player_and_sitter(scene, it)) }</span> }) }
                </p>
                { timer(clock, None) }
            </div>
            if Comfort::Timers.is_on() {
                <ul class="turn-totals" aria-label={tr("Time in the whole game")}>
                    { for scene.table.player_ids().filter(|&it| !scene.table.is_bot(it)).map(total) }
                </ul>
            }
            <div class="chips">
                <button class="chip" onclick={sends(act, Action::Time(then))}>{ verb }</button>
                { switch(tr("Show timers"), Comfort::Timers) }
                { switch(tr("Keep the screen on"), Comfort::ScreenAwake) }
            </div>
        </section>
    })
}

/// A player's total, or with `None` the present decision's time.
fn timer(clock: &Clock, player: Option<PlayerId>) -> Option<Html> {
    Comfort::Timers.is_on().then(|| html! { <Timer clock={clock.clone()} {player} /> })
}

#[derive(Properties, PartialEq)]
struct TimerProps {
    clock: Clock,
    player: Option<PlayerId>,
}

/// It ticks by itself, so that the table is not drawn again every second.
#[component]
fn Timer(TimerProps { clock, player }: &TimerProps) -> Html {
    let redraw = use_force_update();
    use_memo((), |()| Interval::new(TICK, move || redraw.force_update()));
    let now = browser::now();
    let time = player.map_or_else(|| clock.turn(now), |player| clock.spent(player, now));
    html! {
        <span role="timer" class={classes!("timer", (clock.running() != Running::Yes).then_some("stopped"))}>{ duration(time) }</span>
    }
}

#[component]
fn Awake() -> Html {
    use_memo((), |()| WakeLock::hold());
    Html::default()
}
