//! The string literals of a Rust file, outside its tests.

use anyhow::{Result, anyhow};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub struct Literal {
    pub text: String,
    /// The function, macro or attribute that it is given to, or else nothing.
    pub given_to: String,
}

pub fn of(source: &str) -> Result<Vec<Literal>> {
    let mut found = Vec::new();
    collect(source.parse().map_err(|error| anyhow!("{error}"))?, "", &mut found);
    Ok(found)
}

fn collect(tokens: TokenStream, given_to: &str, found: &mut Vec<Literal>) {
    let (mut name, mut is_attribute) = (String::new(), false);
    for token in tokens {
        match &token {
            TokenTree::Group(group) if is_attribute => match group.stream().to_string() {
                // By custom, a file's tests come last.
                attribute if attribute.replace(' ', "") == "cfg(test)" => return,
                attribute if attribute.starts_with("error") => collect(group.stream(), "", found),
                _ => {}
            },
            TokenTree::Group(group) => {
                let is_call = group.delimiter() == Delimiter::Parenthesis;
                collect(group.stream(), if is_call { &name } else { "" }, found);
            }
            TokenTree::Literal(literal) => {
                if let Ok(text) = litrs::StringLit::parse(literal.to_string()) {
                    found.push(Literal { text: text.value().into(), given_to: given_to.into() });
                }
            }
            TokenTree::Ident(_) | TokenTree::Punct(_) => {}
        }
        match token {
            TokenTree::Punct(mark) if mark.as_char() == '!' => {}
            TokenTree::Punct(mark) if mark.as_char() == '#' => is_attribute = true,
            TokenTree::Ident(ident) => (name, is_attribute) = (ident.to_string(), false),
            _ => (name, is_attribute) = (String::new(), false),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn comments_and_tests_are_passed_over() {
        let source = r#"
            //! "No"
            #[error("bad \"{0}\"")]
            fn say() { msg!("{} wins", name(["Sol"])); }
            #[cfg(test)]
            mod tests { const NO: &str = "No"; }
        "#;
        let found = super::of(source).unwrap();
        let found: Vec<_> = found.iter().map(|it| (&*it.given_to, &*it.text)).collect();
        assert_eq!(found, [("error", "bad \"{0}\""), ("msg", "{} wins"), ("", "Sol")]);
    }
}
