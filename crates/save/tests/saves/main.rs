//! What a save string promises.
#![cfg(test)]

mod arbitrary;

use custodian_save::*;
use custodian_table::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// A true envelope around any digits, made as `docs/save-format.md` describes it.
fn envelope(mark: &str, body: &str) -> String {
    let spell = |number: usize, digits: u32| -> String {
        (0..digits).rev().map(|at| char::from(DIGITS[number / 62usize.pow(at) % 62])).collect()
    };
    let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(format!("1{body}").as_bytes());
    format!("{mark}1{}{body}{}", spell(body.len() + 13, 4), spell(sum as usize, 6))
}

fn small_game() -> Save {
    let table = Table {
        seats: vec![Seat { name: "Zoë".into(), ..Seat::default() }],
        players: vec![Player::default(); 2],
        generators: Generators::new(1),
        ..Table::default()
    };
    let snapshot = Snapshot { checkpoint: table.clone(), entries: Vec::new(), table, recent: None };
    Save { revision: 1, game: GameId(7), ancestry: Vec::new(), snapshot, post: None }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn a_save_comes_back_the_same(save in arbitrary::save()) {
        let text = encode(&save);
        prop_assert!(text.bytes().all(|digit| digit.is_ascii_alphanumeric()));
        prop_assert_eq!(decode(&text), Ok(save));
    }

    #[test]
    fn any_digits_in_a_true_envelope_are_refused_or_make_a_sound_table(
        save in arbitrary::save(),
        changes in vec(any::<(Index, Index)>(), 12),
    ) {
        let text = encode(&save);
        let body = &text[7..text.len() - 6];
        prop_assert_eq!(&envelope("Cu", body), &text);
        for (at, digit) in changes {
            let mut changed = body.as_bytes().to_vec();
            *at.get_mut(&mut changed) = *digit.get(DIGITS);
            if let Ok(other) = decode(&envelope("Cu", str::from_utf8(&changed).unwrap())) {
                let table = &other.snapshot.table;
                prop_assert!(table.units.iter().all(|unit| unit.owner.index() < table.players.len()));
                prop_assert_eq!(decode(&encode(&other)), Ok(other));
            }
        }
    }

    #[test]
    fn noise_is_no_save(noise in "\\PC{0,60}", digits in "[0-9A-Za-z]{0,200}") {
        prop_assert!(decode(&noise).is_err());
        let pasted = find(&format!("Cu1{noise}{digits}"));
        prop_assert!(pasted.is_none_or(|found| decode(&found).is_err()));
        prop_assert!(decode(&envelope("Cu", &digits)).is_err());
        if let Ok(log) = decode_log(&envelope("Cl", &digits)) {
            prop_assert_eq!(decode_log(&encode_log(&log)), Ok(log));
        }
    }

    #[test]
    fn a_log_comes_back_the_same(items in vec(arbitrary::item(), 1..9), id in "\\PC{0,40}") {
        let inner = Message { id: id.into(), args: vec![Arg::units([UnitType(3); 2])] };
        let line = |&item: &Item| LogEntry {
            message: msg!("{} and {} with {}", item, Arg::List(items.clone()), inner.clone()),
            tone: Tone::Detail,
            rule: Some(item.get().map_or(rule("TI3-013"), Citation::Card)),
            only_for: item.get(),
        };
        let log: Vec<_> = items.iter().map(line).collect();
        prop_assert_eq!(decode_log(&encode_log(&log)), Ok(log));
    }
}

#[test]
fn a_save_cut_anywhere_says_so() {
    let text = encode(&small_game());
    for kept in 2..text.len() {
        assert_eq!(decode(&text[..kept]), Err(SaveError::Cut), "{kept} characters");
    }
}

#[test]
fn a_save_altered_anywhere_says_so() {
    let text = encode(&small_game());
    for (at, digit) in (0..text.len()).flat_map(|at| DIGITS.iter().map(move |&it| (at, it))) {
        let altered = format!("{}{}{}", &text[..at], char::from(digit), &text[at + 1..]);
        let in_mark = at < 2 || (at == 2 && !digit.is_ascii_digit());
        let error = if in_mark { SaveError::NotASave } else { SaveError::Altered };
        assert!(altered == text || decode(&altered) == Err(error), "{altered}");
    }
}

#[test]
fn what_is_too_long_or_of_another_kind_is_refused() {
    let long = envelope("Cu", &"0".repeat(LONGEST_SAVE));
    assert_eq!(decode(&long), Err(SaveError::TooLong { longest: LONGEST_SAVE }));
    assert_eq!(decode(&encode_log(&[])), Err(SaveError::NotASave));
    assert_eq!(find("Custodian is at https://example.org/#/new"), None);
}

#[test]
fn an_impossible_table_is_refused() {
    const STRANGER: PlayerId = PlayerId(2);
    let faults: [fn(&mut Table); 8] = [
        |table| table.speaker = STRANGER,
        |table| table.effects.push(Effect::new(CardId(1), Until::Discarded).on(STRANGER)),
        |table| table.players[1].seat = SeatId(1),
        |table| table.players[0].goods = i32::MAX,
        |table| table.seats[0].name = "x".repeat(Seat::LONGEST_NAME + 1),
        |table| table.lay(Hex::new(i8::MAX, 0), None),
        |table| table.piles = vec![Pile::default(); 2],
        |table| {
            table.units.add(PlayerId(0), UnitType(0), Hex::CENTRE, Berth::Aboard(UnitId(9)));
        },
    ];
    for (number, fault) in faults.into_iter().enumerate() {
        let (mut then, mut now) = (small_game(), small_game());
        fault(&mut then.snapshot.checkpoint);
        fault(&mut now.snapshot.table);
        for save in [then, now] {
            assert!(matches!(decode(&encode(&save)), Err(SaveError::Impossible(_))), "{number}");
        }
    }
    let mut save = small_game();
    save.snapshot.entries.push(Entry::Gift { from: PlayerId(0), to: STRANGER, goods: 1 });
    assert!(matches!(decode(&encode(&save)), Err(SaveError::Impossible(_))));
}

#[test]
fn a_save_is_found_however_it_was_pasted() {
    let save = encode(&small_game());
    let link = format!("https://example.org/custodian/#/game/{save}");
    let wrapped = |width, separator| {
        let lines: Vec<_> = link.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        lines.join(separator)
    };
    let pastes = [
        format!("\u{feff}{save}\r\n"),
        format!("Your turn: <{link}>."),
        format!("Here is {link} and I pass"),
        format!("[our game]({link}), «{link}»!"),
        format!("Cu1 0abc was wrong, and so was {}. Use {link}", &save[..30]),
        link.replace('#', "%23").replace('/', "%2F"),
        format!("> > {}\r\nThanks", wrapped(19, "\r\n> > ")),
        wrapped(7, "\u{200b}"),
        wrapped(40, "=\n"),
        wrapped(40, "%20%3E%20"),
        wrapped(40, "<br>&gt; "),
        format!("\"{link}?utm_source=chat\""),
        link.replace("/#/", "/?fbclid=Cu1x#/"),
    ];
    for paste in pastes {
        assert_eq!(find(&paste).as_ref(), Some(&save), "{paste}");
    }
    let cut = find(&format!("see {}…", &link[..70])).unwrap();
    assert_eq!(decode(&cut), Err(SaveError::Cut));
}
