//! The table screen: the map, the bar and the panel around one open game.

use std::rc::Rc;

use custodian_game::{Correspondence, GameError, Journal, Move, MoveError, Running};
use custodian_language::{capitalised, in_english, tr, tr_error};
use custodian_table::{Citation, Level};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::night::night;
use crate::action::{Action, Drawer};
use crate::asking::{Asking, Reply};
use crate::components::assistant::{self, Aid};
use crate::components::dialog::Dialog;
use crate::components::drawers::Drawers;
use crate::components::editor::Topic;
use crate::components::lanes::Theatre;
use crate::components::map::Map;
use crate::components::{bar, briefing, entry, panel, prompt, turn};
use crate::scene::{Scene, Why, sends};
use crate::services::library::Slot;
use crate::services::{browser, crash, device, focus, picture};
use crate::sitting::Sitting;

/// In milliseconds: between the stewards' moves when only they play, and how long a notice stays.
const WATCHING_PACE: u32 = 350;
const NOTICE_TIME: u32 = 6000;

/// A game to sit down to, and where it is kept.
#[derive(Clone)]
pub struct Opening {
    pub journal: Rc<Journal>,
    pub slot: Slot,
    seat: Option<Rc<Correspondence>>,
}

impl Opening {
    pub fn new(journal: Journal, slot: Slot) -> Self {
        Self { journal: Rc::new(journal), slot, seat: None }
    }

    pub fn of_seat(seat: Correspondence) -> Self {
        let opening = Self::new(seat.journal(), Slot::unused());
        Self { seat: Some(Rc::new(seat)), ..opening }
    }
}

impl PartialEq for Opening {
    fn eq(&self, other: &Self) -> bool {
        self.slot == other.slot
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub opening: Opening,
}

pub struct Table {
    sitting: Sitting,
    asking: Option<Rc<Asking>>,
    /// The decision that `asking` is for.
    asked_at: u32,
    /// The moment whose question a screen reader has last been told.
    introduced: u32,
    drawer: Option<Drawer>,
    why: Option<Why>,
    /// What was refused, while `why` says why.
    wish: Option<Reply>,
    notice: Option<(String, Timeout)>,
    folded: bool,
    shows_turn: bool,
    /// Whether the bare map is drawn for a moment, even over a battle, to have its picture taken.
    poses: bool,
    /// Whether play has stopped for tonight.
    night: bool,
    thinking: Option<Timeout>,
    _other_tabs: EventListener,
}

impl Component for Table {
    type Message = Action;
    type Properties = Props;

    fn create(cx: &Context<Self>) -> Self {
        let Opening { journal, slot, seat } = cx.props().opening.clone();
        let (link, trouble) = (cx.link().clone(), journal.game().trouble());
        let mut table = Self {
            sitting: Sitting::new(Rc::unwrap_or_clone(journal), slot),
            asking: None,
            asked_at: 0,
            introduced: 0,
            drawer: None,
            why: None,
            wish: None,
            notice: None,
            folded: false,
            shows_turn: false,
            poses: false,
            night: false,
            thinking: None,
            _other_tabs: Slot::watch(move |slot| link.send_message(Action::Stored(slot))),
        };
        table.sitting.seat = seat.map(Rc::unwrap_or_clone);
        table.notify(cx, trouble.map(|trouble| tr_error(&trouble)));
        // It may have been a steward's move that crashed.
        table.sitting.paused = crash::is_recovering();
        table.go_on(cx);
        if !table.sitting.game().table().watched {
            device::ask_to_keep_storage();
        }
        table
    }

    fn update(&mut self, cx: &Context<Self>, action: Action) -> bool {
        match action {
            Action::Reply(reply) => self.reply(cx, reply),
            Action::Play(made) => self.play(cx, made),
            Action::Insist(rule, wish) => {
                (self.why, self.wish) = (None, None);
                self.play(cx, Move::Waive(rule));
                match (wish, &self.asking) {
                    (Reply::Submit(answer), Some(asking)) => self.reply(cx, asking.submit(answer)),
                    (wish, _) => self.reply(cx, wish),
                }
            }
            Action::Delegate => {
                let advice = self.sitting.prompt().and_then(|it| self.sitting.game().advice(it));
                advice.into_iter().for_each(|answer| self.reply(cx, Reply::Submit(answer)));
            }
            Action::Receive(text) => {
                self.sitting.verdicts = self.sitting.journal.receive(&text);
                self.go_on(cx);
            }
            Action::SummarySent => {
                self.sitting.journal.note_summary_sent();
                self.sitting.settle();
            }
            Action::Orders(orders) => self.revise(|seat| seat.set_orders(orders)),
            Action::Remark(words) => self.revise(|seat| seat.set_remark(&words)),
            Action::Undo if self.sitting.seat.is_some() => self.revise(Correspondence::take_back),
            Action::Undo => self.travel(cx, Journal::undo),
            Action::Redo => self.travel(cx, Journal::redo),
            Action::Think => self.go_on(cx),
            Action::Pause(paused) => {
                self.sitting.paused = paused;
                self.go_on(cx);
            }
            Action::Step(step) => self.sitting.step = step,
            Action::CarriedOut => self.carry_on(cx),
            Action::Reveal(seat) => {
                self.drawer.take_if(|it| matches!(it, Drawer::Seat(_)));
                self.sitting.revealed = seat;
                self.ask();
            }
            Action::Open(drawer) => {
                (self.drawer, self.why) = (drawer, None);
                self.sitting.hide_others();
                self.ask();
            }
            Action::Explain(why) => (self.why, self.wish) = (why, None),
            Action::Picture(poses) => self.poses = poses,
            Action::Fold => self.folded = !self.folded,
            Action::ShowTurn => self.shows_turn = !self.shows_turn,
            Action::Time(running) => self.sitting.time(running),
            Action::Toggle(comfort) => comfort.toggle(),
            Action::Night(true) => self.stop_for_tonight(),
            Action::Night(false) => self.night = false,
            Action::Download => self.sitting.save_file(),
            Action::Export => {
                let scenario = in_english(|| custodian_scenario::export(self.sitting.game().pos()));
                browser::download("position.scenario", &scenario);
            }
            Action::Notify(text) => self.notify(cx, text),
            Action::Stored(slot) if slot == self.sitting.slot => {
                if self.sitting.follow() {
                    self.thinking = None;
                    self.ask();
                }
            }
            Action::Stored(_) => return false,
        }
        true
    }

    fn view(&self, cx: &Context<Self>) -> Html {
        let (sitting, act) = (&self.sitting, cx.link().callback(|action| action));
        if self.night {
            return night(sitting, &act);
        }
        let scene = Rc::new(Scene {
            rules: sitting.game().rules().clone(),
            table: sitting.view(),
            explain: act.reform(|why| Action::Explain(Some(why))),
        });
        let drawers = Drawers { scene: &scene, sitting, asking: self.asking.as_ref(), act: &act };
        let explanation = self.why.as_ref().map(|why| entry::explanation(&scene, why));
        let anyway = self.asking.as_ref().filter(|_| sitting.seat.is_none()).and_then(|asking| {
            assistant::anyway(&asking.prompt, &self.why.as_ref()?.rule, self.wish.clone()?, &act)
        });
        let card = self.why.as_ref().and_then(|why| match why.rule {
            Citation::Card(card) if scene.rules.card(card).race.is_none() => {
                Some(Topic::Card(Some(card)))
            }
            _ => None,
        });
        let edit =
            card.and_then(|card| assistant::editing(sitting, tr("Edit this card"), card, &act));
        let (shown, briefing) = (scene.clone(), sitting.briefing());
        let courses =
            briefing.as_ref().map(|it| briefing::courses(sitting, it)).unwrap_or_default();
        let inspect = act.reform(move |hex| {
            let naming = Drawer::Aid(Aid::Edit(Topic::Galaxy(Some(hex))));
            Action::Open(Some(if shown.is_unmapped(hex) { naming } else { Drawer::System(hex) }))
        });
        html! {
            <main class={classes!("table", self.folded.then_some("folded"))} aria-busy={self.thinking.is_some().to_string()}>
                { bar::bar(&scene, sitting, &act) }
                if let Some(error) = sitting.unstored {
                    <p class="alert unstored" role="alert">
                        <span>{ tr_error(&error) }{ " " }{ tr("Keep this game's link or file before you leave.") }</span>
                        <button onclick={sends(&act, Action::Download)}>{ tr("Save as a file") }</button>
                    </p>
                }
                if self.poses {
                    <Map scene={&scene} asking={None} reply={Callback::noop()} {inspect} />
                } else if scene.table.tracks(Level::Board) {
                    <Theatre scene={&scene} asking={self.asking.clone()} act={&act}>
                        <Map scene={&scene} asking={self.asking.clone()} reply={act.reform(Action::Reply)} {inspect} {courses} />
                    </Theatre>
                } else {
                    { assistant::overview(&scene, sitting, &act) }
                }
                { self.shows_turn.then(|| turn::display(&scene, sitting, &act)).flatten() }
                { panel::panel(&scene, sitting, self.asking.as_ref(), briefing.as_ref(), &act) }
                { self.drawer.as_ref().map(|drawer| drawers.view(drawer)) }
                if let Some((title, content)) = explanation {
                    <Dialog {title} close={act.reform(|()| Action::Explain(None))}>{ content }{ anyway.or(edit) }</Dialog>
                }
                <p id={focus::HERALD} class="unseen" aria-live="polite" />
                <div class="notices" role="status">
                    if let Some((text, _)) = &self.notice {
                        <p>{ text }</p>
                    }
                </div>
            </main>
        }
    }

    fn rendered(&mut self, cx: &Context<Self>, _: bool) {
        if self.poses {
            picture::save_map(&bar::progress(self.sitting.game().table()));
            cx.link().send_message(Action::Picture(false));
        }
        let moment = self.sitting.moment();
        if std::mem::replace(&mut self.introduced, moment) != moment {
            focus::introduce(prompt::QUESTION);
        }
        focus::catch(prompt::QUESTION);
        crash::note_good(Some(browser::route()));
    }

    fn destroy(&mut self, _: &Context<Self>) {
        crash::note_good(None);
    }
}

impl Table {
    fn reply(&mut self, cx: &Context<Self>, reply: Reply) {
        match (reply, &mut self.asking, self.sitting.prompt()) {
            (Reply::Draft(draft), Some(asking), _) => Rc::make_mut(asking).draft = draft,
            (Reply::TakeInHand(ship), Some(asking), _) => Rc::make_mut(asking).in_hand = ship,
            (Reply::Submit(answer), _, Some(prompt)) => {
                self.play(cx, Move::Answer(prompt.player, answer))
            }
            (Reply::Refuse(block, wish), ..) => {
                (self.why, self.wish) = (Some(block.into()), Some(*wish))
            }
            _ => {}
        }
    }

    fn play(&mut self, cx: &Context<Self>, made: Move) {
        let stays = match self.drawer {
            Some(Drawer::Aid(aid)) => aid.outlasts(&made),
            Some(Drawer::Seat(_)) => false,
            // A sheet has switches of its own.
            _ => matches!(made, Move::Gift { .. } | Move::Edit(_) | Move::Deadline(_)),
        };
        match self.sitting.play(made) {
            Ok(()) => {
                self.drawer.take_if(|_| !stays);
                (self.sitting.paused, self.folded) = (false, false);
                self.go_on(cx);
            }
            Err(MoveError::Refused(block)) => self.why = Some(block.into()),
            Err(MoveError::Fault(fault)) => {
                self.notify(cx, Some(tr!("the move was not made: {}", tr_error(&fault))))
            }
        }
    }

    fn revise(&mut self, change: impl FnOnce(&mut Correspondence)) {
        self.sitting.revise(change);
        self.ask();
    }

    fn stop_for_tonight(&mut self) {
        (self.night, self.drawer, self.thinking) = (true, None, None);
        (self.sitting.paused, self.sitting.revealed) = (true, None);
        self.sitting.time(Running::Adjourned);
        self.sitting.save_file();
        self.ask();
    }

    fn travel(&mut self, cx: &Context<Self>, way: fn(&mut Journal) -> Result<(), GameError>) {
        self.sitting.verdicts.clear();
        self.sitting.close_briefing();
        match way(&mut self.sitting.journal) {
            Ok(()) => self.go_on(cx),
            Err(error) => self.notify(cx, Some(tr_error(&error))),
        }
    }

    /// Goes on from a solo bot's turn.
    fn carry_on(&mut self, cx: &Context<Self>) {
        self.sitting.close_briefing();
        (self.sitting.paused, self.folded) = (false, false);
        if self.sitting.report().is_some()
            && let Err(fault) = self.sitting.journal.run_stewards(1)
        {
            self.notify(cx, Some(tr!("the bots cannot go on: {}", tr_error(&fault))));
        }
        self.go_on(cx);
    }

    /// After any change to the game: lets the stewards reply, stores it and asks the next question.
    fn go_on(&mut self, cx: &Context<Self>) {
        if let Err(fault) = self.sitting.think() {
            self.notify(cx, Some(tr!("the stewards cannot go on: {}", tr_error(&fault))));
        }
        self.sitting.settle();
        self.ask();
        let pace = if self.sitting.persons().is_empty() { WATCHING_PACE } else { 0 };
        self.thinking = self.sitting.is_thinking().then(|| later(cx, pace, Action::Think));
    }

    /// Keeps what has been chosen so far, if the question is still the same.
    fn ask(&mut self) {
        let prompt = self.sitting.shown_prompt();
        let decision = self.sitting.moment();
        if self.asking.as_ref().map(|it| (&it.prompt, self.asked_at))
            != prompt.as_ref().map(|it| (it, decision))
        {
            self.asking = prompt.map(|prompt| Rc::new(Asking::new(prompt)));
            self.asked_at = decision;
        }
    }

    fn notify(&mut self, cx: &Context<Self>, text: Option<String>) {
        self.notice =
            text.map(|it| (capitalised(&it), later(cx, NOTICE_TIME, Action::Notify(None))));
    }
}

fn later(cx: &Context<Table>, milliseconds: u32, action: Action) -> Timeout {
    let link = cx.link().clone();
    Timeout::new(milliseconds, move || link.send_message(action))
}
