//! Which strategies race: the key `race`, and the menus that change it.

use queens_core::backtrack::{Options, Order, Prune};
use queens_core::spec::{Key, Kind};
use queens_core::text::{listed, quoted};

use crate::view::{Action, Block, Control};

pub const RACE: Key = Key::run("race", "Strategies", Kind::Text(200), "attacks,forward,fewest,sweep");
pub const LETTERS: [&str; 4] = ["A", "B", "C", "D"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Entrant {
    order: Order,
    prune: Prune,
}

impl Entrant {
    pub const fn options(self, base: Options) -> Options {
        Options { order: self.order, prune: self.prune, ..base }
    }

    /// What sets it apart from the plain search.
    pub fn label(self) -> String {
        let (order, prune) = (Order::CHOICES[self.order as usize].1, Prune::CHOICES[self.prune as usize].1);
        match (self.order, self.prune) {
            (Order::Left, Prune::Attacks) => "Plain backtracking".into(),
            (Order::Left, _) => prune.into(),
            (_, Prune::Attacks) => order.into(),
            _ => format!("{prune}, {}", order.to_ascii_lowercase()),
        }
    }
}

/// Entrants between commas. Each is an order, a pruning, or both with a hyphen between them.
pub fn parse(list: &str) -> Result<Vec<Entrant>, String> {
    let word = |entrant: Entrant, word: &str| match (Order::named(word), Prune::named(word)) {
        (Some(order), _) => Ok(Entrant { order, ..entrant }),
        (_, Some(prune)) => Ok(Entrant { prune, ..entrant }),
        _ => {
            let known: Vec<&str> = Order::CHOICES.iter().chain(Prune::CHOICES).map(|choice| choice.0).collect();
            Err(format!("race has no strategy {}. Use {}.", quoted(word), listed(&known, "or")))
        }
    };
    let names = list.split([',', ' ']).filter(|name| !name.is_empty());
    let entrants: Vec<Entrant> =
        names.map(|name| name.split('-').try_fold(Entrant::default(), word)).collect::<Result<_, _>>()?;
    match entrants.len() {
        2..=4 => Ok(entrants),
        count => Err(format!("race must list from 2 to 4 strategies, not {count}.")),
    }
}

fn action(entrants: &[Entrant]) -> Action {
    let names: Vec<String> =
        entrants.iter().map(|entrant| [entrant.order.name(), entrant.prune.name()].join("-")).collect();
    Action::set(format!("race={}", names.join(",")))
}

/// A row of menus for each entrant.
pub fn controls(entrants: &[Entrant]) -> Vec<Block> {
    let row = |(index, &entrant): (usize, &Entrant)| {
        let (before, after) = (&entrants[..index], &entrants[index + 1..]);
        let with = |replacement: &[Entrant]| action(&[before, replacement, after].concat());
        let prunes = Prune::ALL
            .iter()
            .map(|&prune| (Prune::CHOICES[prune as usize].1.into(), with(&[Entrant { prune, ..entrant }])));
        let orders = Order::ALL
            .iter()
            .map(|&order| (Order::CHOICES[order as usize].1.into(), with(&[Entrant { order, ..entrant }])));
        let letter = LETTERS[index];
        let mut row = vec![
            Control::Menu(format!("{letter}: {}", Prune::CHOICES[entrant.prune as usize].1), prunes.collect()),
            Control::Menu(Order::CHOICES[entrant.order as usize].1.into(), orders.collect()),
        ];
        row.extend((entrants.len() > 2).then(|| Control::button(&format!("Drop {letter}"), with(&[]))));
        Block::Controls(row)
    };
    let add = action(&[entrants, &[Entrant { order: Order::Middle, prune: Prune::Fewest }]].concat());
    let add = (entrants.len() < LETTERS.len()).then(|| Block::Controls(vec![Control::button("Add a strategy", add)]));
    entrants.iter().enumerate().map(row).chain(add).collect()
}
