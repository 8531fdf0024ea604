//! A position, in words. It is made from a table whose secrets have already been removed.

use custodian_engine::Position;
use custodian_rules::{council, deck, options_of, preset_of, sheet};
use custodian_table::{
    Arrange, CardId, Effect, Hex, Item, Place, PlanetId, PlayerId, Pool, Token, Unit,
};
use serde::Serialize;

/// A position as one seat or a spectator may see it. Players are named by their races.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The name of the preset.
    pub rules: String,
    /// The options that are on.
    pub options: Vec<String>,
    /// From 1, or 0 during set-up.
    pub round: i32,
    /// Where the round marker stands, in a scenario that has one in place of victory points.
    pub round_marker: Option<i32>,
    /// `setup`, `strategy`, `action`, `status` or `agenda`.
    pub phase: String,
    /// How many questions have been answered.
    pub decisions: u32,
    /// Whether the rules have ended the game.
    pub finished: bool,
    /// Several in a draw or a shared victory, and none if everybody has failed.
    pub winners: Vec<String>,
    /// The seats that are being asked something.
    pub waiting_for: Vec<usize>,
    /// Who holds the Speaker token.
    pub speaker: String,
    /// Clockwise.
    pub players: Vec<PlayerView>,
    /// The revealed public objectives, oldest first.
    pub objectives: Vec<String>,
    /// The laws in force, each with whatever was elected.
    pub laws: Vec<String>,
    /// Ring by ring from the centre, clockwise from the top.
    pub map: Vec<SystemView>,
    /// The tiles in the words that [`Setup::map`](crate::Setup::map) takes.
    pub map_text: String,
}

/// A race in play, with its sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlayerView {
    /// From 1.
    pub seat: usize,
    /// The seat's name as it was typed, possibly empty.
    pub name: String,
    /// As players say it: `Sol`.
    pub race: String,
    /// Victory points.
    pub score: i32,
    /// Trade goods.
    pub trade_goods: i32,
    /// Commodities, in the fourth edition.
    pub commodities: i32,
    /// Counters in the command pool, which the fourth edition calls the tactic pool.
    pub command: i32,
    /// Counters in the fleet supply.
    pub fleet: i32,
    /// Counters in the strategy pool.
    pub strategy: i32,
    /// The strategy cards that are held.
    pub strategy_cards: Vec<String>,
    /// Those of them that have been used this round.
    pub used: Vec<String>,
    /// Technologies.
    pub technologies: Vec<String>,
    /// Those of them that are exhausted.
    pub exhausted: Vec<String>,
    /// How many action cards are in the hand.
    pub action_cards: i32,
    /// The hidden cards of every deck, as far as the viewer may see them.
    pub hand: Vec<String>,
    /// Other players' promissory notes that are held, in the fourth edition.
    pub notes: Vec<NoteView>,
    /// The other party of each trade agreement.
    pub trades_with: Vec<String>,
    /// Whether the player has passed in this round.
    pub passed: bool,
    /// Whether the player is out of the game.
    pub eliminated: bool,
}

/// A promissory note that has changed hands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NoteView {
    /// `None` if the viewer may not know which it is.
    pub name: Option<String>,
    /// Whose it is.
    pub owner: String,
    /// Whether it lies in its holder's play area.
    pub face_up: bool,
}

/// One hex of the map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SystemView {
    /// Axial, from 0 at the centre, growing to the right. Hexes are flat-topped.
    pub q: i32,
    /// Axial, from 0 at the centre, growing downwards.
    pub r: i32,
    /// The ring, and the place in it: `2-5`.
    pub place: String,
    /// The tile's planets, or what it shows. `None` while it lies face down.
    pub name: Option<String>,
    /// How players refer to the tile. `None` while it lies face down.
    pub tile: Option<TileLabel>,
    /// `alpha`, `beta` or `delta`, for each wormhole in force, whether printed or a token.
    pub wormholes: Vec<String>,
    /// The tokens in space.
    pub tokens: Vec<String>,
    /// Whose command counters lie here.
    pub counters: Vec<String>,
    /// The units in space, cargo included.
    pub units: Vec<Stack>,
    /// Its planets.
    pub planets: Vec<PlanetView>,
}

/// A tile's printed number, or its name in an edition that prints none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum TileLabel {
    /// As on the tile.
    Number(u8),
    /// Its planets, or what it shows.
    Name(String),
}

/// A planet, with its values in force.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PlanetView {
    /// As printed.
    pub name: String,
    /// Resources.
    pub resources: i32,
    /// Influence.
    pub influence: i32,
    /// `cultural`, `hazardous` or `industrial`, if it has a trait.
    #[serde(rename = "trait")]
    pub nature: Option<String>,
    /// The laws that name it.
    pub attachments: Vec<String>,
    /// `None` if it is neutral.
    pub owner: Option<String>,
    /// Whether its card is face down.
    pub exhausted: bool,
    /// The units on it.
    pub units: Vec<Stack>,
    /// The tokens on it.
    pub tokens: Vec<String>,
}

/// One player's units of one type, in one place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stack {
    /// Whose they are.
    pub owner: String,
    /// The type, in the singular.
    pub unit: String,
    /// How many there are.
    pub count: usize,
    /// How many of them are damaged.
    pub damaged: usize,
}

fn names<T: Into<Item>>(pos: Position, things: impl IntoIterator<Item = T>) -> Vec<String> {
    things.into_iter().map(|thing| pos.name(thing.into())).collect()
}

impl View {
    pub(crate) fn of(pos: Position, waiting_for: Vec<usize>) -> Self {
        let choice = &pos.table.rules;
        let mut hexes: Vec<Hex> = pos.hexes().collect();
        hexes.arrange_by(|hex| hex.ring_and_place());
        Self {
            rules: preset_of(choice).map(|preset| preset.name.into()).unwrap_or_default(),
            options: options_of(choice).map(|option| option.name.into()).collect(),
            round: pos.round,
            round_marker: sheet::round_marker(pos),
            phase: custodian_scenario::phase_name(pos.phase).into(),
            decisions: pos.decisions,
            finished: pos.outcome.is_some(),
            winners: names(pos, pos.outcome.iter().flat_map(|outcome| outcome.winners.clone())),
            waiting_for,
            speaker: pos.name(pos.speaker.into()),
            players: pos.player_ids().map(|id| player(pos, id)).collect(),
            objectives: names(pos, sheet::public_objectives(pos)),
            laws: sheet::laws(pos).map(|effect| law(pos, effect)).collect(),
            map: hexes.into_iter().map(|hex| system(pos, hex)).collect(),
            map_text: custodian_scenario::map::write(pos),
        }
    }
}

fn law(pos: Position, law: &Effect) -> String {
    let name = pos.name(law.card.into());
    let elected = names(pos, law.owner.map(Item::from).into_iter().chain(law.targets.clone()));
    if elected.is_empty() { name } else { format!("{name} ({})", elected.join(", ")) }
}

fn player(pos: Position, id: PlayerId) -> PlayerView {
    let own = &pos[id];
    let note = |note: &sheet::NoteHeld| NoteView {
        name: (note.card != CardId::NONE).then(|| pos.name(note.card.into())),
        owner: pos.name(note.owner.into()),
        face_up: note.is_face_up,
    };
    PlayerView {
        seat: own.seat.index() + 1,
        name: pos.seats.get(own.seat.index()).map(|seat| seat.name.clone()).unwrap_or_default(),
        race: pos.name(id.into()),
        score: council::own_points(pos, id),
        trade_goods: own.goods,
        commodities: own.commodities,
        command: own.pools[Pool::Command],
        fleet: own.pools[Pool::Fleet],
        strategy: own.pools[Pool::Strategy],
        strategy_cards: names(pos, sheet::strategy_cards(pos, id)),
        used: names(pos, sheet::strategy_cards(pos, id).filter(|card| own.used.contains(card))),
        technologies: names(pos, pos.cards_of(id, deck::TECHNOLOGY).map(|card| card.id)),
        exhausted: names(
            pos,
            own.used.iter().copied().filter(|&it| pos.rules.card(it).deck == deck::TECHNOLOGY),
        ),
        notes: sheet::notes(pos)
            .iter()
            .filter(|it| it.holder == id && it.owner != id)
            .map(note)
            .collect(),
        action_cards: own.hand_size(deck::ACTION),
        hand: names(pos, own.hand.iter().filter_map(|card| card.face)),
        trades_with: names(pos, pos.partners(id)),
        passed: own.passed,
        eliminated: own.eliminated,
    }
}

fn system(pos: Position, hex: Hex) -> SystemView {
    SystemView {
        q: hex.q.into(),
        r: hex.r.into(),
        place: hex.address(),
        name: pos.tile(hex).map(|tile| tile.name()),
        tile: pos
            .tile(hex)
            .map(|it| it.number.map_or_else(|| TileLabel::Name(it.name()), TileLabel::Number)),
        wormholes: pos.wormholes(hex).iter().map(|wormhole| wormhole.name().into()).collect(),
        tokens: tokens(pos, hex.into()),
        counters: names(pos, pos.player_ids().filter(|&player| pos.has_counter(player, hex))),
        units: stacks(pos, pos.units.at(hex).filter(|unit| unit.planet().is_none())),
        planets: pos.planets_in(hex).map(|id| planet(pos, id)).collect(),
    }
}

fn planet(pos: Position, id: PlanetId) -> PlanetView {
    let values = sheet::planet_values(pos, id);
    PlanetView {
        name: pos.name(id.into()),
        resources: values.resources,
        influence: values.influence,
        nature: pos.rules.planet(id).nature.map(|it| it.name().into()),
        attachments: names(pos, sheet::attachments(pos, id)),
        owner: pos.owner(id).map(|owner| pos.name(owner.into())),
        exhausted: pos.holding(id).is_some_and(|held| held.exhausted),
        units: stacks(pos, pos.units.on(id)),
        tokens: [tokens(pos, id.into()), names(pos, sheet::custodians_on(pos, id))].concat(),
    }
}

/// A face-down token that the viewer has looked at is followed by its face.
fn tokens(pos: Position, place: Place) -> Vec<String> {
    let token = |token: &Token| {
        let name = pos.text(&pos.describe_token(token));
        match token.face.filter(|_| token.face_down) {
            Some(face) => format!("{name} ({})", pos.name(face.into())),
            None => name,
        }
    };
    pos.tokens_at(place).map(token).collect()
}

fn stacks<'a>(pos: Position, units: impl Iterator<Item = &'a Unit>) -> Vec<Stack> {
    let likeness = |unit: &&Unit| (unit.owner, std::cmp::Reverse(unit.kind));
    let mut units: Vec<&Unit> = units.collect();
    units.arrange_by(likeness);
    let stack = |alike: &[&Unit]| Stack {
        owner: pos.name(alike[0].owner.into()),
        unit: pos.name(alike[0].kind.into()),
        count: alike.len(),
        damaged: alike.iter().filter(|unit| unit.damaged).count(),
    };
    units.chunk_by(|a, b| likeness(a) == likeness(b)).map(stack).collect()
}
