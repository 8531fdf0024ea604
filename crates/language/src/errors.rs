//! Retells an English error by finding the template that it was made from.

use std::fmt::Display;

use crate::{Language, fill};

pub fn retell(language: &Language, english: &str) -> Option<String> {
    if let Some(text) = language.text(english) {
        return Some(text.into());
    }
    let fitting = language.error_templates.iter().filter_map(|it| Some((it, args(it, english)?)));
    let (template, args) = fitting.max_by_key(|(template, _)| template.len())?;
    // An argument may be the error's cause. One in quotes is what somebody typed.
    let retold = |(before, arg): (&str, &str)| {
        let is_cause = !before.ends_with('"') && arg.len() < english.len();
        is_cause.then(|| retell(language, arg)).flatten().unwrap_or_else(|| arg.into())
    };
    let args: Vec<String> = template.split("{}").zip(args).map(retold).collect();
    let args: Vec<&dyn Display> = args.iter().map(|arg| arg as &dyn Display).collect();
    Some(fill(language.text(template)?, &args))
}

/// What stands in each of the template's holes, if the text fits it.
fn args<'t>(template: &str, text: &'t str) -> Option<Vec<&'t str>> {
    let runs: Vec<&str> = template.split("{}").collect();
    let [first, between @ .., last] = &runs[..] else { return None };
    let (mut rest, mut args) = (text.strip_prefix(first)?.strip_suffix(last)?, Vec::new());
    for run in between {
        let (arg, after) = rest.split_once(run)?;
        args.push(arg);
        rest = after;
    }
    args.push(rest);
    Some(args)
}
