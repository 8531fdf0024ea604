//! Strings with a checksum. The input is what lies inside, so the checksum is always right.

use std::sync::LazyLock;

use custodian::{GameMaster, SeatLink};
use custodian_save::raw;

use crate::{Parser, kept, texts, uses};

static BY_POST: LazyLock<String> = LazyLock::new(|| kept::files("saves/1", "post").concat());

fn bodies(mark: &'static str, texts: &[String]) -> Vec<Vec<u8>> {
    let words = texts.iter().flat_map(|text| text.split([',', '\n']));
    words.filter_map(|word| raw::open(mark, word)).collect()
}

pub const SAVE: Parser = Parser {
    name: "save",
    samples: || bodies("Cu", &kept::SAVES),
    accepts: |body| uses::play(&raw::seal("Cu", body)),
};

pub const SEAT_LINK: Parser = Parser {
    name: "seat-link",
    samples: || bodies("Cs", &kept::files("saves/1", "seat")),
    accepts: |body| {
        let Ok(mut link) = SeatLink::load(&raw::seal("Cs", body)) else { return false };
        uses::show(&link.game());
        let _ = (link.news(), link.answer("suggested"), link.answer("nothing"), link.move_string());
        true
    },
};

pub const MOVE: Parser = Parser {
    name: "move",
    samples: || bodies("Cp", &kept::files("saves/1", "move")),
    accepts: |body| {
        let Ok(mut master) = GameMaster::load(&BY_POST) else { return false };
        let verdicts = master.receive(&raw::seal("Cp", body));
        let _ = (master.summary(), master.owed(), master.link(Some(1)), master.save(0));
        verdicts.iter().any(Result::is_ok)
    },
};

pub const LOG: Parser = Parser {
    name: "log",
    samples: || bodies("Cl", &kept::files("saves/1", "history")),
    accepts: |body| {
        let (save, log) = (BY_POST.lines().next().unwrap_or_default(), raw::seal("Cl", body));
        texts::read_history(&format!("{save}\npast,{save},{log}"))
            && custodian_save::decode_log(&log).is_ok()
    },
};

pub const MAP_CODE: Parser = Parser {
    name: "map-code",
    samples: || bodies("Cm", &kept::files("saves/1", "map")),
    accepts: |body| texts::lay_map(&raw::seal("Cm", body)),
};
