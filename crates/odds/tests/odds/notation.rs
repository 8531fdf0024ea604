//! Reading a side.

use custodian_odds::{Forces, OddsError};

use super::*;

#[test]
fn a_side_is_read_as_people_write_it() {
    let rules = rules("ti4");
    let plain =
        Forces::parse(&rules, "2 war sun, 3 infantry, 1 pds, faction jol-nar, tech fighter-ii");
    let typed = "2x War Suns;3 GF + PDS\r\n race: Universities, Technology Fighter 2,";
    assert_eq!(Forces::parse(&rules, typed), plain);
    assert_eq!(plain.unwrap().size(), 6);
}

#[test]
fn an_unknown_name_gets_a_suggestion() {
    let rules = rules("ti4");
    let error = |side| Forces::parse(&rules, side).unwrap_err().to_string();
    assert!(error("2 dreadnaught").ends_with("did you mean \"dreadnought\"?"));
    assert!(error("tech duranium").ends_with("did you mean \"Duranium Armor\"?"));
    assert!(error("faction xcha").ends_with("did you mean \"Xxcha\"?"));
}

#[test]
fn a_side_past_the_limit_is_refused() {
    let rules = rules("ti4");
    assert!(Forces::parse(&rules, "100 fighter, 20 cruiser").is_ok());
    for side in
        ["100 fighter, 21 cruiser", "99999999999999999999 fighter", "2147483647 fighter, 9 cruiser"]
    {
        assert_eq!(Forces::parse(&rules, side), Err(OddsError::TooMany));
    }
}

#[test]
fn what_cannot_be_is_refused() {
    let rules = rules("ti4");
    let error = |side| {
        Battle::parse(&rules, side, "1 cruiser", Place::Space).unwrap().odds(&rules).unwrap_err()
    };
    assert_eq!(error("1 flagship"), OddsError::NoFaction);
    assert_eq!(error("1 damaged cruiser"), OddsError::TooDamaged("cruiser"));
    assert_eq!(error("1 cruiser, nebula"), OddsError::Misplaced("nebula"));
}

#[test]
fn a_side_with_nothing_has_lost() {
    let rules = rules("ti4");
    assert_close(figures(&odds(&rules, "1 cruiser", "1 pds", Place::Space)), [0.5, 0.5, 0.0]);
    assert_close(figures(&odds(&rules, "", "nothing", Place::Ground)), [0.0, 1.0, 0.0]);
}
