//! What the controls of every kind of question are made from.

use custodian_engine::{Card, Position, Race, UnitDef};
use custodian_game::Sketch;
use custodian_language::{capitalised, tr};
use custodian_rules::checker::{self, Bearings, Enquiry, Kind};
use custodian_rules::{deck, sheet};
use custodian_table::{Berth, CardId, Edit, Hex, PlayerId, Pool, Spot, Unit, UnitId, UnitType};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::Action;
use crate::components::card::badge;
use crate::components::controls::{
    self, Click, aside, button, chip, chips, folded, group, line, stepper,
};
use crate::components::icon::silhouette;
use crate::scene::{Scene, sends};

/// More of one unit than anyone asks about, and few enough for a link.
const MOST_UNITS: i32 = 20;

pub struct Form<'a> {
    pub scene: &'a Scene,
    pub sketch: &'a Sketch,
    pub pos: Position<'a>,
    pub act: &'a Callback<Action>,
    pub kind: Option<Kind>,
    pub me: PlayerId,
    /// Who owns the enemy units that are added.
    pub rival: PlayerId,
    pub is_example: bool,
    pub bearings: Bearings,
    /// From [`Sketch::telling_technologies`].
    telling: Vec<(CardId, bool)>,
}

/// One line of a menu: its heading, its name, whether it is chosen, and what choosing it does.
pub type Line = (&'static str, String, bool, Action);

impl<'a> Form<'a> {
    pub fn new(scene: &'a Scene, sketch: &'a Sketch, act: &'a Callback<Action>) -> Self {
        let (pos, enquiry) = (sketch.pos(), sketch.enquiry.as_ref());
        let (kind, me) =
            (enquiry.map(Enquiry::kind), enquiry.map(Enquiry::player).unwrap_or_default());
        let rival = sheet::opponents(pos, me).first().copied().unwrap_or(me);
        // Cards are tried in every system, which is too slow to do for each technology.
        let telling =
            if kind == Some(Kind::Play) { Vec::new() } else { sketch.telling_technologies() };
        Self {
            scene,
            sketch,
            pos,
            act,
            kind,
            me,
            rival,
            is_example: checker::is_example(&pos),
            bearings: Bearings::of(pos),
            telling,
        }
    }

    pub fn controls(&self) -> Vec<Html> {
        let Some(enquiry) = &self.sketch.enquiry else {
            return vec![aside(&self.scene.phrase("This looks at fleet supply, capacity, piece limits, prerequisites and the map. Tap a system to put it right."))];
        };
        let mut parts = match *enquiry {
            Enquiry::Move { ref units, to, .. } => self.moving(units, to),
            Enquiry::Retreat { from, .. } => self.retreating(from),
            Enquiry::Build { planet, ref units, .. } => self.building(planet, units),
            Enquiry::Bombard { planet, invading, .. } => self.bombarding(planet, invading),
            Enquiry::Land { planet, ref units, .. } => self.landing(planet, units),
            Enquiry::Research { technology, price, .. } => self.researching(technology, price),
            Enquiry::Score { objective, .. } => self.scoring(objective),
            Enquiry::Play { card, moment, .. } => self.playing(card, moment),
        };
        parts.push(self.technologies());
        if self.is_example {
            parts.push(group(&self.scene.phrase("Your race"), vec![self.races()]));
        } else {
            let asks = |player| (player == self.me, self.does(Action::Turn(self.kind, player)));
            parts.insert(0, group(tr("Who asks"), vec![controls::players(self.scene, &asks)]));
        }
        parts
    }

    pub fn does(&self, action: Action) -> Click {
        sends(self.act, action)
    }

    pub fn toggle(&self, label: &str, pressed: bool, edits: Vec<Edit>) -> Html {
        chip(label.into(), pressed, self.does(Action::Edit(edits)))
    }

    pub fn menu(&self, label: &str, lines: Vec<Line>) -> Html {
        let option = |(_, name, selected, _): &Line| html! { <option selected={*selected}>{ name }</option> };
        let part = |alike: &[Line]| {
            let options: Html = alike.iter().map(option).collect();
            match alike.first() {
                Some(&(heading, ..)) if !heading.is_empty() => {
                    html! { <optgroup label={capitalised(heading)}>{ options }</optgroup> }
                }
                _ => options,
            }
        };
        let parts: Html = lines.chunk_by(|a, b| a.0 == b.0).map(part).collect();
        let (act, chosen) = (self.act.clone(), lines.iter().position(|line| line.2));
        let onchange = move |event: Event| {
            let at = usize::try_from(
                event.target_unchecked_into::<HtmlSelectElement>().selected_index(),
            );
            at.ok()
                .and_then(|at| lines.get(at))
                .into_iter()
                .for_each(|line| act.emit(line.3.clone()));
        };
        // A menu that has been used ignores `selected`, so its options are made anew.
        html! { <select aria-label={label.to_owned()} {onchange}><key={chosen.unwrap_or(0)}>{ parts }</></select> }
    }

    pub fn number(&self, name: &str, now: i32, set: Box<dyn Fn(i32) -> Action>) -> Html {
        line(name.into(), vec![stepper(name, now, self.act.reform(set))])
    }

    pub fn goods(&self) -> Html {
        let me = self.me;
        self.number(
            tr("Trade goods"),
            self.pos[me].goods,
            Box::new(move |it| Action::Edit(vec![Edit::Goods(me, it)])),
        )
    }

    pub fn fleet_supply(&self) -> Html {
        let me = self.me;
        let set = move |count| Action::Edit(vec![Edit::Pool(me, Pool::Fleet, count)]);
        self.number(&self.scene.title(Pool::Fleet), self.pos[me].pools[Pool::Fleet], Box::new(set))
    }

    pub fn count(
        &self,
        unit: &UnitDef,
        owner: PlayerId,
        now: usize,
        set: Box<dyn Fn(usize) -> Action>,
    ) -> Html {
        let name = capitalised(tr(unit.plural));
        let set = self
            .act
            .reform(move |count: i32| set(usize::try_from(count.min(MOST_UNITS)).unwrap_or(0)));
        let label = html! { <>{ silhouette(unit.shape, owner) }{ &name }</> };
        line(label, vec![stepper(&name, now.try_into().unwrap_or(0), set)])
    }

    /// A stepper that puts units on the table, and takes them off.
    pub fn stock(&self, owner: PlayerId, kind: UnitType, system: Hex, berth: Berth) -> Html {
        let ids = self.ids(system, &|it| (it.owner, it.kind, it.berth) == (owner, kind, berth));
        let now = ids.len();
        let set = move |wanted: usize| {
            Action::Edit(vec![match ids.get(wanted..) {
                Some(gone) => Edit::RemoveUnits(gone.into()),
                None => Edit::AddUnits {
                    owner,
                    kind,
                    count: (wanted - now).try_into().unwrap_or(1),
                    system,
                    berth,
                },
            }])
        };
        self.count(self.pos.rules.unit(kind), owner, now, Box::new(set))
    }

    /// Whether the asker's units of a type move by themselves, as some space docks do.
    pub fn can_move(&self, kind: UnitType) -> bool {
        sheet::unit_values(self.pos, self.me, kind).movement > 0
    }

    pub fn ids(&self, system: Hex, fits: &dyn Fn(&Unit) -> bool) -> Vec<UnitId> {
        self.pos.units.at(system).filter(|unit| fits(unit)).map(|unit| unit.id).collect()
    }

    /// A chip that removes some units, or if there are none, makes an edit.
    pub fn presence(&self, label: &str, present: Vec<UnitId>, add: Edit) -> Html {
        let pressed = !present.is_empty();
        self.toggle(label, pressed, vec![if pressed { Edit::RemoveUnits(present) } else { add }])
    }

    fn gaining(&self, card: CardId, gains: bool) -> Edit {
        let (from, to) = (Spot::Box, Spot::FaceUp(self.me));
        if gains { Edit::Card { card, from, to } } else { Edit::Card { card, from: to, to: from } }
    }

    /// Those that are owned or would bear on the answer are in sight, and the rest folded away.
    fn technologies(&self) -> Html {
        let (mut near, mut far) = (Vec::new(), Vec::new());
        for Card { id, name, .. } in self.pos.rules.cards_in(deck::TECHNOLOGY) {
            let has = self.pos.has(self.me, *id);
            let label = html! { <>{ badge(self.scene, *id) }{ tr(name) }</> };
            let tells = self.telling.iter().any(|(card, _)| card == id);
            let shelf = if has || tells { &mut near } else { &mut far };
            shelf.push(chip(label, has, self.does(Action::Edit(vec![self.gaining(*id, !has)]))));
        }
        let rest = if near.is_empty() { tr("Add technologies") } else { tr("Other technologies") };
        group(tr("Your technologies"), vec![chips(near), folded(rest, chips(far))])
    }

    /// The technologies that would turn a no into a yes, each to be taken with a tap.
    pub fn remedies(&self) -> Html {
        let remedy = |&(card, _): &(CardId, bool)| {
            let label = tr!("Yes with {}", self.scene.title(card));
            button("chip", &label, self.does(Action::Edit(vec![self.gaining(card, true)])))
        };
        chips(self.telling.iter().filter(|(_, is_yes)| *is_yes).map(remedy).collect())
    }

    /// A race brings its abilities and its starting technologies.
    fn races(&self) -> Html {
        let now = self.pos.race(self.me);
        let has = |card: &&CardId| self.pos.has(self.me, **card);
        let race = |race: &Race| {
            let chosen = now.is_some_and(|it| it.id == race.id);
            let old = now
                .iter()
                .flat_map(|it| it.technologies)
                .filter(|it| !race.technologies.contains(it));
            let mut edits = vec![Edit::Race(self.me, race.id)];
            edits.extend(old.filter(has).map(|&card| self.gaining(card, false)));
            edits.extend(
                race.technologies
                    .iter()
                    .filter(|it| !has(it))
                    .map(|&card| self.gaining(card, true)),
            );
            ("", tr(race.title).into(), chosen, Action::Edit(edits))
        };
        let none = now
            .is_none()
            .then(|| ("", tr("None: the plain rules").into(), true, Action::Edit(Vec::new())));
        self.menu(
            &self.scene.phrase("Your race"),
            none.into_iter().chain(self.pos.rules.races().map(race)).collect(),
        )
    }
}
