//! The released Rust API, written out. If this no longer compiles, other people's programs do not.
#![cfg(test)]

use custodian::*;

type Done<T = ()> = Result<T, Error>;
type Lines = Vec<String>;
type Lots = fn() -> u32;
type Autoplay = fn(&mut Game, Bot, u32, Option<u64>) -> Done<Lines>;
type WithRules<T> = fn(&str, &[&str], &[&str]) -> Done<T>;

macro_rules! signatures {
    ($($function:path: $signature:ty;)*) => { $(const _: $signature = $function;)* };
}

macro_rules! fields {
    ($($record:ty { $($field:ident: $kind:ty),* })*) => {
        $($(const _: fn($record) -> $kind = |record| record.$field;)*)*
    };
}

signatures! {
    rulesets: fn() -> Rulesets;
    Setup::new: fn(&str, usize, u64) -> Setup;
    Game::create: fn(&Setup) -> Done<Game>;
    Game::load: fn(&str) -> Done<Game>;
    Game::warning: fn(&Game) -> Option<String>;
    Game::save: fn(&Game) -> String;
    Game::scenario: fn(&Game) -> String;
    Game::view: fn(&Game, Option<usize>) -> Done<View>;
    Game::breaches: fn(&Game) -> Vec<Breach>;
    Game::waiting_for: fn(&Game) -> Vec<usize>;
    Game::prompts: fn(&Game, usize) -> Done<Vec<Prompt>>;
    Game::answer: fn(&mut Game, usize, &str) -> Done<Lines>;
    Game::autoplay: Autoplay;
    Game::odds: fn(&Game) -> Done<Option<Odds>>;
    Rulebook::new: WithRules<Rulebook>;
    Battle::in_space: fn(&str, &str) -> Battle;
    Battle::on_the_ground: fn(&str, &str) -> Battle;
    Battle::whole_attack: fn(&str, &str) -> Battle;
    Calculator::new: WithRules<Calculator>;
    Calculator::odds: fn(&Calculator, &Battle) -> Done<Odds>;
    Calculator::rounds: fn(&Calculator, &Battle, usize) -> Done<Vec<Standing>>;
    Calculator::best_order: fn(&Calculator, &Battle, bool) -> Done<Advice>;
    Calculator::reinforcements: fn(&Calculator, &Battle, f64) -> Done<Option<Advice>>;
    GameMaster::begin: fn(&str, Lots) -> Done<GameMaster>;
    GameMaster::load: fn(&str) -> Done<GameMaster>;
    GameMaster::save: fn(&mut GameMaster, u64) -> String;
    GameMaster::owed: fn(&GameMaster) -> Vec<Owed>;
    GameMaster::link: fn(&GameMaster, Option<usize>) -> Done<String>;
    GameMaster::summary: fn(&GameMaster) -> String;
    GameMaster::receive: fn(&mut GameMaster, &str) -> Vec<Done<String>>;
    GameMaster::set_deadline: fn(&mut GameMaster, Option<u16>) -> Done;
    GameMaster::apply_default: fn(&mut GameMaster, usize) -> Done;
    GameMaster::set_steward: fn(&mut GameMaster, usize, bool) -> Done;
    SeatLink::load: fn(&str) -> Done<SeatLink>;
    SeatLink::seat: fn(&SeatLink) -> usize;
    SeatLink::game: fn(&SeatLink) -> Game;
    SeatLink::news: fn(&SeatLink) -> Lines;
    SeatLink::answer: fn(&mut SeatLink, &str) -> Done;
    SeatLink::set_order: fn(&mut SeatLink, &str) -> Done;
    SeatLink::set_remark: fn(&mut SeatLink, &str);
    SeatLink::move_string: fn(&SeatLink) -> Option<String>;
}

fields! {
    Battle { attacker: String, defender: String, ground: bool, attack: bool }
    Odds {
        attacker_wins: f64, draw: f64, defender_wins: f64, takes_planet: Option<f64>, exact: bool,
        margin: f64, attacker: Option<Fate>, defender: Option<Fate>, left_out: Vec<String>
    }
    Fate { survivors: Vec<(String, f64)>, expected_loss: f64 }
    Standing { attacker_wins: f64, draw: f64, defender_wins: f64, undecided: f64 }
    Advice { add: String, cost: i32, wins: f64 }
    Owed { seat: usize, race: String, text: String, due: Option<u64> }
    Prompt {
        seat: usize, race: String, key: String, kind: PromptKind, text: String, battle: Vec<String>,
        rule: String, least: Option<i32>, most: Option<i32>, allowed: Vec<Choice>,
        blocked: Vec<Blocked>, limits: Vec<Limit>, suggestion: Option<String>
    }
    Choice { answer: String, label: String, most: i32, note: Option<String> }
    Blocked { answer: String, label: String, rule: String, reason: String }
    Limit {
        label: Option<String>, least: Option<i32>, most: Option<i32>, terms: Vec<Term>,
        pooled: bool, distinct: bool, rule: String, reason: String
    }
    Term { answer: String, weight: i32, batch: i32 }
    Entry {
        id: String, title: String, text: String, facts: Vec<String>, source: String,
        ruling: Option<String>, unverified: Option<String>, stand_in: Option<String>,
        related: Vec<String>
    }
    Breach { rule: String, text: String, certain: bool }
    Setup {
        rules: String, players: usize, seed: u64, options: Vec<String>, without: Vec<String>,
        races: Vec<String>, names: Vec<String>, map: Option<String>, pack: Option<String>
    }
    Rulesets { presets: Vec<Preset>, options: Vec<RuleOption>, invented: Vec<InventedValue> }
    InventedValue { name: String, summary: String, usual: String, allowed: String }
    Preset { name: String, summary: String, players: Vec<usize>, options: Vec<String> }
    RuleOption { name: String, summary: String }
    View {
        rules: String, options: Vec<String>, round: i32, round_marker: Option<i32>, phase: String,
        decisions: u32, finished: bool, winners: Vec<String>, waiting_for: Vec<usize>,
        speaker: String, players: Vec<PlayerView>, objectives: Vec<String>, laws: Vec<String>,
        map: Vec<SystemView>, map_text: String
    }
    PlayerView {
        seat: usize, name: String, race: String, score: i32, trade_goods: i32, commodities: i32,
        command: i32, fleet: i32, strategy: i32, strategy_cards: Vec<String>, used: Vec<String>,
        technologies: Vec<String>, exhausted: Vec<String>, action_cards: i32, hand: Vec<String>,
        notes: Vec<NoteView>, trades_with: Vec<String>, passed: bool, eliminated: bool
    }
    NoteView { name: Option<String>, owner: String, face_up: bool }
    SystemView {
        q: i32, r: i32, place: String, name: Option<String>, tile: Option<TileLabel>,
        wormholes: Vec<String>, tokens: Vec<String>, counters: Vec<String>, units: Vec<Stack>,
        planets: Vec<PlanetView>
    }
    PlanetView {
        name: String, resources: i32, influence: i32, nature: Option<String>,
        attachments: Vec<String>, owner: Option<String>, exhausted: bool, units: Vec<Stack>,
        tokens: Vec<String>
    }
    Stack { owner: String, unit: String, count: usize, damaged: usize }
}

#[test]
fn the_variants_keep_their_names_and_meanings() {
    use PromptKind::*;
    let kinds = serde_json::json!([Pick, Number, Allocate, Assign, Order, Roll, Draw]);
    assert_eq!(kinds.to_string(), r#"["pick","number","allocate","assign","order","roll","draw"]"#);
    assert_eq!(
        serde_json::json!([Bot::Steward, Bot::Random]).to_string(),
        r#"["steward","random"]"#
    );
    let tiles = serde_json::json!([TileLabel::Number(18), TileLabel::Name("Lodor".into())]);
    assert_eq!(tiles.to_string(), r#"[18,"Lodor"]"#);

    let mut game = Game::create(&Setup::new("ti3", 6, 42)).unwrap();
    let asked = game.waiting_for()[0];
    assert!(matches!(Game::create(&Setup::new("chess", 2, 1)), Err(Error::Setup(_))));
    assert!(matches!(Game::load("hello"), Err(Error::Save(_))));
    assert!(matches!(game.view(Some(7)), Err(Error::NoSuchSeat { seat: 7, seats: 6, .. })));
    assert!(matches!(game.answer(asked, "zebra"), Err(Error::Notation(_))));
    assert!(matches!(GameMaster::load(&game.save()), Err(Error::Post(_))));
    let odds = Calculator::new("ti3", &[], &[]).unwrap().odds(&Battle::in_space("1 zebra", ""));
    assert!(matches!(odds, Err(Error::Battle(_))));
}

#[test]
fn games_may_be_sent_to_other_threads() {
    let game = Game::create(&Setup::new("ti3", 3, 1)).unwrap();
    let save = game.save();
    assert_eq!(std::thread::spawn(move || game.save()).join().unwrap(), save);
}
