//! Results in words, for people.

use custodian::{
    Blocked, Choice, Limit, PlanetView, PlayerView, Prompt, PromptKind, Rulesets, Stack,
    SystemView, View,
};

use crate::output::{columns, wrapped};

pub fn rulesets(Rulesets { presets, options, invented, .. }: &Rulesets) -> String {
    let presets = presets.iter().map(|preset| {
        let [least, most] =
            [preset.players.first(), preset.players.last()].map(|it| it.unwrap_or(&0));
        vec![
            format!("  {}", preset.name),
            format!("{least} to {most} players"),
            preset.summary.clone(),
        ]
    });
    let options =
        columns(options.iter().map(|it| vec![format!("  {}", it.name), it.summary.clone()]));
    let options = if options.is_empty() { options } else { format!("\nOptions\n{options}") };
    let invented = invented.iter().map(|it| {
        vec![format!("  {}", it.name), it.usual.clone(), format!("{}: {}", it.summary, it.allowed)]
    });
    let heading = "Invented values, which --option NAME=VALUE changes";
    format!("Presets\n{}{options}\n{heading}\n{}", columns(presets), columns(invented))
}

/// Who has won, or whom the game is waiting for.
pub fn state(view: &View) -> String {
    if view.finished {
        let winners =
            if view.winners.is_empty() { "nobody".into() } else { view.winners.join(" and ") };
        return format!("The game is over, won by {winners}.");
    }
    let asked = view.players.iter().filter(|player| view.waiting_for.contains(&player.seat));
    let asked: Vec<_> =
        asked.map(|player| format!("{} (seat {})", player.race, player.seat)).collect();
    if asked.is_empty() {
        "Nobody is asked.".into()
    } else {
        format!("Waiting for {}.", asked.join(" and "))
    }
}

pub fn view(view: &View) -> String {
    let rules = [std::slice::from_ref(&view.rules), &view.options].concat().join(" + ");
    let heading = format!("{rules}, round {}, {} phase. {}\n", view.round, view.phase, state(view));
    let marker = view.round_marker.map(|place| format!("Round marker: {place}\n"));
    let common = marker.unwrap_or_default()
        + &wrapped("Objectives:", &view.objectives)
        + &wrapped("Laws:", &view.laws);
    let players = view.players.iter().map(|it| player(view, it));
    let map: String = view.map.iter().map(system).collect();
    let parts: Vec<_> = [heading + &common].into_iter().chain(players).chain([map]).collect();
    parts.join("\n")
}

fn player(view: &View, player: &PlayerView) -> String {
    let PlayerView { seat, race, score, trade_goods, command, fleet, strategy, .. } = player;
    let flags = [
        (!player.name.is_empty(), player.name.as_str()),
        (*race == view.speaker, "Speaker"),
        (player.passed, "passed"),
        (player.eliminated, "eliminated"),
    ];
    let flags: String =
        flags.iter().filter(|flag| flag.0).map(|flag| format!(", {}", flag.1)).collect();
    let card =
        |it: &String| if player.used.contains(it) { format!("{it} (used)") } else { it.clone() };
    let lead =
        if view.round_marker.is_some() { "Trade".into() } else { format!("Points {score}, trade") };
    let notes = player
        .notes
        .iter()
        .map(|it| format!("{} of {}", it.name.as_deref().unwrap_or("one"), it.owner));
    let notes: Vec<_> = notes.collect();
    let cards: Vec<_> = player.strategy_cards.iter().map(card).collect();
    [
        format!("Seat {seat}: {race}{flags}\n"),
        format!("  {lead} goods {trade_goods}, action cards {}; ", player.action_cards),
        match view.rules.starts_with("ti4") {
            true => format!(
                "tactic {command}, fleet {fleet}, strategy {strategy}; commodities {}\n",
                player.commodities
            ),
            false => format!("command {command}, fleet {fleet}, strategy {strategy}\n"),
        },
        wrapped("  Strategy cards:", &cards),
        wrapped("  Technologies:", &player.technologies),
        wrapped("  Trades with:", &player.trades_with),
        wrapped("  Exhausted:", &player.exhausted),
        wrapped("  Promissory notes:", &notes),
        wrapped("  Hand:", &player.hand),
    ]
    .concat()
}

fn system(system: &SystemView) -> String {
    let mut line = format!("{:<5}{}", system.place, system.name.as_deref().unwrap_or("Face down"));
    let wormholes = system.wormholes.iter().map(|wormhole| format!("{wormhole} wormhole"));
    let title = line.to_lowercase();
    line.extend(wormholes.filter(|it| !title.contains(it)).map(|it| format!(", {it}")));
    line += &tokens(&system.tokens);
    if !system.counters.is_empty() {
        line += &format!("; activated by {}", system.counters.join(", "));
    }
    let fleets = system.units.chunk_by(|a, b| a.owner == b.owner);
    let fleets =
        fleets.map(|fleet| format!("       {} in space: {}\n", fleet[0].owner, units(fleet)));
    [line + "\n"].into_iter().chain(fleets).chain(system.planets.iter().map(planet)).collect()
}

fn planet(planet: &PlanetView) -> String {
    let PlanetView { name, resources, influence, .. } = planet;
    let owner = planet.owner.as_deref().unwrap_or("neutral");
    let mut line = format!("       {name} {resources}/{influence}, {owner}");
    line.extend(planet.exhausted.then_some(", exhausted"));
    for side in planet.units.chunk_by(|a, b| a.owner == b.owner) {
        let whose =
            if side[0].owner == owner { String::new() } else { format!("; {}", side[0].owner) };
        line += &format!("{whose}: {}", units(side));
    }
    line + &tokens(&planet.tokens) + "\n"
}

fn tokens(tokens: &[String]) -> String {
    if tokens.is_empty() { String::new() } else { format!("; tokens: {}", tokens.join(", ")) }
}

fn units(stacks: &[Stack]) -> String {
    let stack = |Stack { unit, count, damaged, .. }: &Stack| match damaged {
        0 => format!("{count} {unit}"),
        _ => format!("{count} {unit} ({damaged} damaged)"),
    };
    stacks.iter().map(stack).collect::<Vec<_>>().join(", ")
}

/// How many of a battle's orders are listed for each reason that refuses them.
const MOST_REFUSED: usize = 2;

pub fn prompt(prompt: &Prompt) -> String {
    let Prompt { seat, race, text, rule, .. } = prompt;
    let mut words = format!("{race} (seat {seat}): {text} [{rule}]\n");
    words.extend(prompt.battle.iter().map(|ship| format!("  {ship}\n")));
    let how = match (prompt.kind, prompt.least.unwrap_or(0), prompt.most.unwrap_or(0)) {
        (PromptKind::Number, least, most) => format!("Give a number from {least} to {most}"),
        (PromptKind::Pick, least, most) if least == most => format!("Choose {most} of"),
        (PromptKind::Pick, least, most) => format!("Choose {least} to {most} of"),
        (PromptKind::Order, ..) => "Put in order".into(),
        _ => "Give amounts of".into(),
    };
    if prompt.kind == PromptKind::Number {
        words += &format!("{how}.\n");
    } else {
        words += &format!("{how}:\n{}", columns(prompt.allowed.iter().map(choice)));
    }
    words.extend(prompt.limits.iter().filter_map(limit));
    words.extend(prompt.suggestion.iter().map(|answer| format!("Suggested: {answer}\n")));
    words.extend((!prompt.blocked.is_empty()).then_some("Not allowed:\n"));
    let mut blocked: Vec<&Blocked> = prompt.blocked.iter().collect();
    blocked.sort_by_key(|choice| (&choice.rule, &choice.reason));
    for alike in blocked.chunk_by(|a, b| (&a.rule, &a.reason) == (&b.rule, &b.reason)) {
        let mut answers: Vec<_> = alike.iter().map(|choice| choice.answer.clone()).collect();
        // A battle has an order for every cannon and target, most of them out of range.
        if answers.len() > MOST_REFUSED && !prompt.battle.is_empty() {
            let more = format!("{} more", answers.len() - MOST_REFUSED);
            answers.splice(MOST_REFUSED.., [more]);
        }
        words += &wrapped(&format!("  {} [{}]:", alike[0].reason, alike[0].rule), &answers);
    }
    words
}

fn choice(choice: &Choice) -> Vec<String> {
    let label = Some(choice.label.clone()).filter(|label| *label != choice.answer);
    let most = (choice.most > 1).then(|| format!("up to {}", choice.most));
    let remarks: Vec<String> = [label, most, choice.note.clone()].into_iter().flatten().collect();
    vec![format!("  {}", choice.answer), remarks.join("; ")]
}

fn limit(limit: &Limit) -> Option<String> {
    let bounds = match (limit.least, limit.most) {
        (Some(least), Some(most)) if least == most => format!("exactly {most}"),
        (Some(least), Some(most)) => format!("{least} to {most}"),
        (Some(least), None) => format!("at least {least}"),
        (None, most) => format!("at most {}", most?),
    };
    Some(format!("{}: {bounds}\n", limit.label.as_ref()?))
}
