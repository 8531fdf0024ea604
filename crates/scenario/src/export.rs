//! A running position as a scenario, to attach to a bug report.

use custodian_engine::{Position, slot};
use custodian_rules::{deck, options, preset_of};
use custodian_table::{Arrange, CardId, Item, Key, Phase, PlayerId, Pool, Unit};

use crate::facts::{describe_effect, describe_token, describe_units};
use crate::notation::Lexicon;
use crate::phase_name;

const ENTRIES_A_LINE: usize = 6;

/// A scenario that lays out everything on the table, and starts the present turn or phase afresh.
/// It shows every hand that `pos` does.
pub fn export(pos: Position) -> String {
    let cards = Lexicon::of(pos, "card", pos.rules.cards().map(|card| card.id));
    let systems = Lexicon::of(pos, "system", pos.hexes());
    let mut writer = Writer { pos, cards, systems, lines: Vec::new() };
    writer.heading();
    writer.galaxy();
    writer.common_cards();
    pos.player_ids().for_each(|player| writer.player(player));
    writer.start();
    writer.lines.join("\n") + "\n"
}

struct Writer<'a> {
    pos: Position<'a>,
    cards: Lexicon,
    systems: Lexicon,
    lines: Vec<String>,
}

impl Writer<'_> {
    fn given(&mut self, sentence: String) {
        self.lines.push(format!("given {sentence}"));
    }

    fn name(&self, thing: impl Into<Item>) -> String {
        let item = thing.into();
        self.cards.write(item).or(self.systems.write(item)).unwrap_or_else(|| self.pos.name(item))
    }

    /// Writes `sentence` with a list in place of its `{}`, unless the list is empty.
    fn list<T: Into<Item>>(&mut self, sentence: &str, things: impl IntoIterator<Item = T>) {
        let names: Vec<String> = things.into_iter().map(|thing| self.name(thing)).collect();
        self.entries(sentence, &names);
    }

    fn entries(&mut self, sentence: &str, entries: &[String]) {
        for some in entries.chunks(ENTRIES_A_LINE) {
            self.given(sentence.replace("{}", &some.join(", ")));
        }
    }

    fn heading(&mut self) {
        let (pos, choice) = (self.pos, &self.pos.table.rules);
        let preset = preset_of(choice);
        let mut rules = format!("rules {}", preset.map_or("unknown", |preset| preset.name));
        let usual = |name| preset.is_some_and(|it| it.options.contains(&name));
        for (word, on) in [("with", true), ("without", false)] {
            let names = options().map(|option| option.name);
            let differs = |&name: &&'static str| {
                choice.switched.contains(&Key::of(name)) && usual(name) != on
            };
            let mut names: Vec<String> = names.filter(differs).map(String::from).collect();
            for value in custodian_rules::invented::of(pos.rules).filter(|_| on) {
                let (name, now) = (value.name, value.under(choice));
                let spelt = || format!("{name}={}", value.spell(pos.rules, now));
                names.extend((now != value.usual).then(spelt));
            }
            rules.extend((!names.is_empty()).then(|| format!(" {word} {}", names.join(", "))));
        }
        let races: Vec<_> = pos.player_ids().map(|player| self.name(player)).collect();
        let title = format!("scenario Round {}, {} phase", pos.round, phase_name(pos.phase));
        self.lines.extend([rules, format!("players {}", races.join(", "))]);
        for (id, card) in choice.pack.iter().flat_map(|pack| pack.numbered()) {
            let lines = crate::pack::lines(pos.rules, card)
                .into_iter()
                .map(|it| it.replace(['|', '#'], " "));
            self.lines.extend(
                pos.rules
                    .has_card(id)
                    .then(|| format!("card {}", lines.collect::<Vec<_>>().join(" | "))),
            );
        }
        self.lines.extend([String::new(), title]);
        self.given(format!("round {}", pos.round));
        self.given(format!("phase {}", phase_name(pos.phase)));
        self.given(format!("{} is speaker", self.name(pos.speaker)));
    }

    fn galaxy(&mut self) {
        let pos = self.pos;
        crate::facts::describe_setup(pos).into_iter().for_each(|it| self.given(it));
        let placing = |hex| Some(format!("{} at {}", pos.tile(hex)?.name(), hex.address()));
        self.entries("tiles {}", &pos.hexes().filter_map(placing).collect::<Vec<_>>());
        for token in &pos.tokens {
            let card = token.face.map(|card| self.name(card));
            self.given(describe_token(pos, token, card, &self.name(token.place)));
        }
    }

    fn common_cards(&mut self) {
        let pos = self.pos;
        self.list("{} are in play", pos.in_play.iter().copied());
        for pile in &pos.piles {
            self.list("{} are on top of the deck", pile.top.iter().copied());
            self.list("{} are at the bottom of the deck", pile.bottom.iter().copied());
            self.list("{} are discarded", pile.discards.iter().copied());
        }
        for &(card, count) in &pos.bonuses {
            self.given(format!("{} has {count} bonus counters", self.name(card)));
        }
        for effect in &pos.effects {
            let sentence = describe_effect(pos, effect);
            let is_nameless =
                |it: &Item| matches!(it, Item::Word(_) | Item::Unit(_) | Item::Route(_));
            if effect.card == CardId::NONE || effect.targets.iter().any(is_nameless) {
                self.lines.push(format!("# Left out: {sentence}"));
            } else {
                self.given(sentence);
            }
        }
        for [(one, given), (other, got)] in pos.agreements.iter().map(|deal| deal.0) {
            let (one, other) = (self.name(one), self.name(other));
            self.given(format!("{one} trades {given} for {got} with {other}"));
        }
        self.list("{} have passed", pos.player_ids().filter(|&player| pos[player].passed));
        self.list("{} are eliminated", pos.player_ids().filter(|&player| pos[player].eliminated));
    }

    fn player(&mut self, player: PlayerId) {
        let (pos, who, sheet) = (self.pos, self.name(player), &self.pos.table[player]);
        self.lines.push(String::new());
        let [command, fleet, strategy] = Pool::ALL.map(|pool| sheet.pools[pool]);
        let pools = format!("{command} command, {fleet} fleet, {strategy} strategy");
        self.given(format!("{who} has {pools}, {} trade goods", sheet.goods));
        let unscored =
            |card: &CardId| !deck::HIDDEN_OBJECTIVES.contains(&pos.rules.card(*card).deck);
        let is_shown = |card: &CardId| {
            [deck::POLITICAL, deck::STAGE_ONE].contains(&pos.rules.card(*card).deck)
        };
        let (shown, held): (Vec<_>, Vec<_>) = sheet.cards.iter().copied().partition(is_shown);
        self.list(&format!("{who} shows {{}}"), shown);
        self.list(&format!("{who} has {{}}"), held.into_iter().filter(unscored));
        self.list(&format!("{who} has used {{}}"), sheet.used.iter().copied());
        self.list(&format!("{who} has {{}}"), sheet.hand.iter().filter_map(|card| card.face));
        for card in pos.rules.cards().map(|card| card.id).filter(|&card| sheet.has_scored(card)) {
            self.given(format!(
                "{who} has scored {} for {}",
                self.name(card),
                sheet.points_from(card)
            ));
        }
        self.list(&format!("{who} has counters in {{}}"), pos.activated(player));
        self.forces(player);
        self.list(&format!("{who} owns {{}}"), pos.planets_of(player));
        self.list("{} are exhausted", pos.exhausted_planets(player));
        let gained = pos.holdings_of(player).filter(|held| held.gained_this_round);
        self.list("{} are newly gained", gained.map(|held| held.planet));
    }

    fn forces(&mut self, player: PlayerId) {
        let station = |unit: &Unit| (unit.system, unit.planet());
        let mut units: Vec<&Unit> = self.pos.table.units.of(player).collect();
        units.arrange_by(|unit| station(unit));
        for together in units.chunk_by(|a, b| station(a) == station(b)) {
            let place = match station(together[0]) {
                (_, Some(planet)) => format!("on {}", self.name(planet)),
                (hex, None) => format!("in {}", self.name(hex)),
            };
            let units = describe_units(self.pos, together.iter().copied());
            self.given(format!("{} has {units} {place}", self.name(player)));
        }
    }

    fn start(&mut self) {
        let pos = self.pos;
        // The start owns every home planet, and units take a neutral one.
        let taken = |&planet: &_| {
            let at_home = pos.players.iter().any(|it| it.home == pos.system_of(planet));
            pos.owner(planet).is_none() && (at_home || pos.units.on(planet).next().is_some())
        };
        self.list("{} are neutral", pos.planets().filter(taken));
        let turn = pos.frames.iter().find(|frame| frame.sequence == Key::of("turn"));
        let actor = turn.and_then(|turn| turn.arg(slot::ACTOR.id)?.first().copied());
        let start = match (actor, pos.phase) {
            (Some(actor), _) => format!("start turn by {}", self.name(actor)),
            (None, Phase::Setup) => "start round".into(),
            (None, phase) => format!("start {}-phase", phase_name(phase)),
        };
        let advice = "# Add the answers that lead to the fault, and what you expect instead.";
        let expectation = format!("expect round {}", pos.round);
        self.lines.extend([String::new(), "dice any".into(), start, advice.into(), expectation]);
    }
}
