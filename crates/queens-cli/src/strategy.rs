//! Parsers for the flags that choose a backtracking strategy. They take the names that links use.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use queens_core::backtrack::{Find, Order, Prune};

pub fn find() -> impl TypedValueParser<Value = Find> {
    one_of(Find::CHOICES).map(|name| Find::named(&name).unwrap_or_default())
}

pub fn order() -> impl TypedValueParser<Value = Order> {
    one_of(Order::CHOICES).map(|name| Order::named(&name).unwrap_or_default())
}

pub fn prune() -> impl TypedValueParser<Value = Prune> {
    one_of(Prune::CHOICES).map(|name| Prune::named(&name).unwrap_or_default())
}

fn one_of(choices: &'static [(&str, &str)]) -> PossibleValuesParser {
    PossibleValuesParser::new(choices.iter().map(|&(name, label)| PossibleValue::new(name).help(label)))
}
