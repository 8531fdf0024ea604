//! Everything in `tests/saves` was written by a release, and must open in every later one.
#![cfg(test)]

use std::fs;
use std::path::{Path, PathBuf};

use custodian::{Bot, Game, GameMaster, SeatLink, Setup, View};
use custodian_game::Journal;

fn kept(ending: &str) -> Vec<PathBuf> {
    let versions =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/saves")).unwrap();
    let files = versions
        .flat_map(|it| fs::read_dir(it.unwrap().path()))
        .flatten()
        .map(|it| it.unwrap().path());
    let files: Vec<_> =
        files.filter(|file| file.extension().is_some_and(|it| it == ending)).collect();
    assert!(!files.is_empty(), "no .{ending} file is kept");
    files
}

fn read(file: impl AsRef<Path>) -> String {
    fs::read_to_string(file).unwrap()
}

/// A line of `facts.tsv`, after the file's name.
fn facts(view: &View) -> String {
    let players = view.players.iter().map(|it| {
        format!(
            "{} {}/{}/{}/{}",
            it.race,
            it.score,
            it.trade_goods,
            it.technologies.len(),
            it.action_cards
        )
    });
    let planets = || view.map.iter().flat_map(|system| &system.planets);
    let stacks = view.map.iter().flat_map(|it| &it.units).chain(planets().flat_map(|it| &it.units));
    let units: usize = stacks.map(|stack| stack.count).sum();
    let owned = planets().filter(|planet| planet.owner.is_some()).count();
    let View { rules, round, phase, decisions, .. } = view;
    format!(
        "{rules}\t{round}\t{phase}\t{decisions}\t{units}\t{owned}\t{}",
        players.collect::<Vec<_>>().join(", ")
    )
}

#[test]
fn each_game_shows_what_it_did_and_plays_on() {
    for file in ["save", "history", "post"].into_iter().flat_map(kept) {
        let name = file.file_name().unwrap().to_str().unwrap();
        let mut game = Game::load(&read(&file)).unwrap_or_else(|error| panic!("{name}: {error}"));
        let before = game.view(None).unwrap();
        let line = format!("{name}\t{}", facts(&before));
        assert!(
            read(file.with_file_name("facts.tsv")).lines().any(|it| it == line),
            "not in facts.tsv:\n{line}"
        );
        game.autoplay(Bot::Steward, 30, None).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(before.finished || game.view(None).unwrap().decisions > before.decisions, "{name}");
    }
}

#[test]
fn each_preset_has_a_kept_game() {
    let rules = |file| Game::load(&read(file)).unwrap().view(None).unwrap().rules;
    let kept: Vec<_> = kept("save").into_iter().map(rules).collect();
    for preset in custodian::rulesets().presets {
        assert!(kept.contains(&preset.name), "add a save of {} to tests/saves", preset.name);
    }
}

#[test]
fn a_history_keeps_every_page_and_is_undone_to_its_start() {
    for file in kept("history") {
        let text = read(file);
        let mut journal = Journal::read(&text).unwrap();
        assert_eq!(journal.write().lines().count(), text.lines().count());
        assert!(journal.chapters() > 0 && journal.redoable().is_some());
        assert!(journal.log().all(|line| !line.message.id.contains("is damaged")));
        while journal.undoable().is_some() {
            journal.undo().unwrap();
        }
        assert_eq!(journal.game().table().decisions, 0);
    }
}

#[test]
fn a_game_by_post_takes_the_move_that_was_on_its_way() {
    for file in kept("post") {
        let mut master = GameMaster::load(&read(&file)).unwrap();
        let link = SeatLink::load(&read(file.with_extension("seat"))).unwrap();
        assert_eq!(link.seat(), master.owed()[0].seat);
        assert_eq!(link.game().prompts(link.seat()).unwrap().len(), 1);
        let verdicts = master.receive(&read(file.with_extension("move")));
        assert!(matches!(verdicts[..], [Ok(_)]), "{verdicts:?}");
    }
}

#[test]
fn a_spectator_s_link_shows_the_game_that_it_was_made_from() {
    for file in kept("spectator") {
        let [watched, game] =
            [&file, &file.with_extension("post")].map(|it| Game::load(&read(it)).unwrap());
        let [watched, game] = [watched, game].map(|it| it.view(None).unwrap());
        assert_eq!((watched.players, watched.map), (game.players, game.map));
    }
}

#[test]
fn maps_and_packs_start_a_game() {
    for file in kept("map") {
        let mut setup = Setup::new("ascension-4", 7, 1);
        setup.map = Some(read(file));
        assert!(Game::create(&setup).unwrap().view(None).unwrap().map.len() >= 37);
    }
    for file in kept("pack") {
        let mut setup = Setup::new("ascension-4", 3, 1);
        setup.pack = Some(read(file));
        let save = custodian_save::decode(&Game::create(&setup).unwrap().save()).unwrap();
        assert!(save.snapshot.table.rules.pack.is_some_and(|pack| !pack.cards.is_empty()));
    }
}
