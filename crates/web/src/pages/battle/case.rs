//! One battle under some rules, and its link.

use std::sync::Arc;

use custodian_engine::Ruleset;
use custodian_game::Game;
use custodian_language::{in_english, mark, tr};
use custodian_odds::{Battle, Casualty, Forces, Menu, Place};
use custodian_rules::{PRESETS, battle, choose, compile};
use custodian_table::{Controller, RulesChoice};

use crate::pages::rules::{Address, address};
use crate::services::browser;

pub type Failure = Box<dyn std::error::Error>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Space,
    Ground,
    /// The one after the other.
    Attack,
}

impl Stage {
    /// Each with its word in a link, and its title.
    pub const ALL: [(Self, &str, &str); 3] = [
        (Self::Space, "space", mark("In space")),
        (Self::Ground, "ground", mark("Invasion")),
        (Self::Attack, "attack", mark("Whole attack")),
    ];

    const fn places(self) -> &'static [Place] {
        match self {
            Self::Space => &[Place::Space],
            Self::Ground => &[Place::Ground],
            Self::Attack => &[Place::Space, Place::Ground],
        }
    }
}

#[derive(Clone)]
pub struct Case {
    pub choice: RulesChoice,
    pub rules: Arc<Ruleset>,
    pub stage: Stage,
    /// What is not on a side's menu stays here, for when the stage changes back.
    pub sides: [Forces; 2],
    pub menus: [Menu; 2],
}

impl Case {
    /// Reads such as `rules=ti4&fight=ground&a=3-infantry,1-dreadnought&d=2-infantry`.
    pub fn read(query: &str) -> Result<Self, Failure> {
        let value = |name| query.split('&').find_map(|pair| pair.strip_prefix(name));
        let first = || choose(PRESETS.first().map_or("", |preset| preset.name), &[], &[]);
        let choice = Address::parse("", query).rules.map_or_else(first, Ok)?;
        let rules = Arc::new(compile(&choice)?);
        let stage = Stage::ALL.into_iter().find(|(_, word, _)| value("fight=") == Some(word));
        let side = |name, usual: &str| {
            let text = value(name)
                .and_then(|it| js_sys::decode_uri_component(it).ok())
                .map_or(usual.into(), String::from);
            in_english(|| Forces::parse(&rules, &text.replace('-', " ")))
        };
        let sides = [
            side("a=", "1 dreadnought, 2 cruiser, 1 destroyer, 1 carrier, 3 gf")?,
            side("d=", "1 dreadnought, 2 cruiser, 2 destroyer, 2 gf")?,
        ];
        let mut case = Self {
            choice,
            rules,
            stage: stage.map_or(Stage::Space, |it| it.0),
            sides,
            menus: Default::default(),
        };
        case.stock_menus();
        Ok(case)
    }

    /// Letters, digits, commas and hyphens survive a chat message.
    pub fn query(&self) -> String {
        let [attacker, defender] = self.sides.each_ref().map(|side| {
            let mut text = in_english(|| side.text(&self.rules))
                .to_lowercase()
                .replace(", ", ",")
                .replace(' ', "-");
            text.retain(|c| c.is_ascii_alphanumeric() || ",-".contains(c));
            if text.is_empty() { "nothing".into() } else { text }
        });
        let stage = Stage::ALL.into_iter().find(|it| it.0 == self.stage).map_or("", |it| it.1);
        format!(
            "{}&fight={stage}&a={attacker}&d={defender}",
            address::names(&self.choice).unwrap_or_default()
        )
    }

    /// Keeps what the new rules have too, by its name.
    pub fn adopt(&mut self, choice: RulesChoice) -> Result<(), Failure> {
        let rules = Arc::new(compile(&choice)?);
        for side in &mut self.sides {
            let text = in_english(|| side.text(&self.rules));
            let kept: Vec<_> = text
                .split(", ")
                .filter(|entry| in_english(|| Forces::parse(&rules, entry)).is_ok())
                .collect();
            *side = in_english(|| Forces::parse(&rules, &kept.join(", ")))?;
        }
        (self.choice, self.rules) = (choice, rules);
        self.stock_menus();
        Ok(())
    }

    /// Whether its battles are played by the engine, and not calculated.
    pub fn is_sampled(&self) -> bool {
        battle::takes_plans(&self.rules)
    }

    pub fn stock_menus(&mut self) {
        let places = if self.is_sampled() { Stage::Attack } else { self.stage }.places();
        self.menus = [0, 1].map(|at| Menu::new(&self.rules, places, at == 0, self.sides[at].race));
        if self.is_sampled() {
            for menu in &mut self.menus {
                (menu.units, menu.followers) =
                    (battle::combatants(&self.rules).map(|it| it.id).collect(), Vec::new());
            }
        }
    }

    /// With only what takes part.
    pub fn battle(&self) -> Battle {
        let mut sides = self.sides.clone();
        for (side, menu) in sides.iter_mut().zip(&self.menus) {
            side.units
                .retain(|it| menu.units.contains(&it.kind) || menu.followers.contains(&it.kind));
            if self.stage == Stage::Ground {
                (side.terrain, side.has_mine) = Default::default();
            }
        }
        let is_in_space =
            self.stage == Stage::Space || self.stage == Stage::Attack && !self.is_sampled();
        Battle { sides, place: if is_in_space { Place::Space } else { Place::Ground } }
    }

    /// A game that is just this battle.
    pub fn game(&self, controllers: [Controller; 2]) -> Result<Game, Failure> {
        let mut fleets = battle::usual_fleets(&self.rules);
        let spare = self
            .rules
            .races()
            .map(|race| race.id)
            .filter(|&it| self.sides.iter().all(|side| side.race != Some(it)));
        for (((fleet, side), controller), spare) in
            fleets.iter_mut().zip(self.battle().sides).zip(controllers).zip(spare)
        {
            fleet.units = side.units.iter().map(|it| (it.count, it.kind)).collect();
            (fleet.race, fleet.technologies) = (side.race.unwrap_or(spare), side.technologies);
            fleet.seat.controller = controller;
        }
        Ok(Game::stage(self.choice.clone(), browser::random(), fleets)?)
    }

    /// A step of a casualty order, in words.
    pub fn casualty(&self, casualty: Casualty) -> String {
        match casualty {
            Casualty::Damage(kind) => tr!("damage {}", tr(self.rules.unit(kind).name)),
            Casualty::Loss(kind) => tr!("lose {}", tr(self.rules.unit(kind).name)),
        }
    }
}
