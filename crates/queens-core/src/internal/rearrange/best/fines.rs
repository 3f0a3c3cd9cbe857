//! What annealing charges a queen for the lines that she ends on.
//!
//! The real penalty, N for an attack, would freeze the search, so a smaller fine stands in for it. Every line also has
//! a price (a Lagrange multiplier), which rises while it holds several queens and falls while it holds none. Prices push
//! queens out of the crowded parts of the board, which lets the fine stay small.

use super::super::grid::{Attacks, Grid, LANES, Spot};
use super::survey::{Energy, FAR, Map, POINT};
use crate::internal::rng::Rng;

/// The most that one line charges, so that four lines and a distance fit in an [`Energy`].
const CEILING: i32 = (Energy::MAX - FAR) as i32 / 4;
/// Prices are kept this much finer than energies, so that they can drift slowly.
const PRICE_SCALE: i32 = 256;
/// The highest price. Without it, prices would rise for ever on a board that has no attack-free ending.
const MAX_PRICE: i32 = 12 * POINT as i32 * PRICE_SCALE;

/// The terms of annealing at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tariff {
    pub temperature: f64,
    /// The fine for an attack, in points.
    pub fine: f64,
    /// How far a price moves in one adjustment for each queen too many or too few, in points.
    pub drift: f64,
    /// The share of a diagonal's price that its first queen pays. It must fall to 0, as an ending may leave a diagonal
    /// empty and should gain nothing by that.
    pub first_share: f64,
}

#[derive(Clone, Debug)]
pub struct Fines {
    pub attacks: Attacks,
    price: Vec<i32>,
    /// For each line, what one more queen on it would pay.
    charge: Vec<Energy>,
    fine: i32,
    first_share: i32,
}

impl Fines {
    pub fn new(grid: &Grid) -> Self {
        let attacks = Attacks::new(grid, &grid.starts);
        let lines = attacks.on_line.len();
        Self { attacks, price: vec![0; lines], charge: vec![0; lines], fine: 0, first_share: 0 }
    }

    /// Puts `tariff` into force for `colour`, and lets each of its prices drift once.
    pub fn adjust(&mut self, grid: &Grid, colour: u8, tariff: Tariff) {
        self.fine = (tariff.fine * POINT) as i32;
        self.first_share = (tariff.first_share * f64::from(PRICE_SCALE)) as i32;
        let drift = (tariff.drift * POINT * f64::from(PRICE_SCALE)) as i32;
        for kind in 0..4 {
            let first = (usize::from(colour) * 4 + kind) * grid.span();
            let count = if kind < 2 { grid.n } else { 2 * grid.n - 1 };
            for line in first..first + count as usize {
                let excess = i32::from(self.attacks.on_line[line]) - 1;
                self.price[line] = (self.price[line] + excess * drift).clamp(0, MAX_PRICE);
                self.recharge(kind, line);
            }
        }
    }

    #[inline]
    fn recharge(&mut self, kind: usize, line: usize) {
        let queens = i32::from(self.attacks.on_line[line]);
        let share = if kind >= 2 && queens == 0 { self.first_share } else { PRICE_SCALE };
        self.charge[line] =
            (self.price[line] / PRICE_SCALE * share / PRICE_SCALE + self.fine * queens).min(CEILING) as Energy;
    }

    /// What a further queen of `colour` would pay on `spot`.
    #[inline]
    pub fn at(&self, grid: &Grid, colour: u8, spot: Spot) -> i32 {
        grid.lines(colour, spot).iter().map(|&line| i32::from(self.charge[line])).sum()
    }

    #[inline]
    pub fn add(&mut self, grid: &Grid, colour: u8, spot: Spot) {
        self.attacks.add(grid, colour, spot);
        for (kind, &line) in grid.lines(colour, spot).iter().enumerate() {
            self.recharge(kind, line);
        }
    }

    #[inline]
    pub fn remove(&mut self, grid: &Grid, colour: u8, spot: Spot) {
        self.attacks.remove(grid, colour, spot);
        for (kind, &line) in grid.lines(colour, spot).iter().enumerate() {
            self.recharge(kind, line);
        }
    }

    /// A random `allowed` cell other than `except` whose distance and charges for `queen` come to at most `limit`.
    pub fn pick(
        &self,
        map: Map,
        queen: usize,
        limit: i32,
        except: Spot,
        allowed: impl Fn(Spot) -> bool,
        rng: &mut Rng,
    ) -> Option<Spot> {
        let (grid, colour, distances) = (map.grid, map.grid.colour[queen], &map.distances[queen]);
        let (n, span) = (grid.n as usize, grid.span());
        let charge = &self.charge[usize::from(colour) * 4 * span..][..4 * span];
        let width = n.next_multiple_of(LANES);
        let limit = limit.clamp(-1, Energy::MAX.into()) as Energy;
        let columns = &charge[span..][..width];
        let cheapest_column = columns[..n].iter().copied().fold(Energy::MAX, Energy::min);
        let (mut choice, mut found) = (None, 0);
        for (row, (&row_charge, &nearest)) in charge.iter().zip(&distances.by_row).enumerate() {
            let left = limit - row_charge;
            if nearest + cheapest_column > left {
                continue;
            }
            let first = (row + 1) * grid.stride + 1;
            let distance = &distances.from(first)[..width];
            let diagonals = &charge[2 * span + n - 1 - row..][..width];
            let antis = &charge[3 * span + row..][..width];
            let sum = |col: usize| distance[col] + columns[col] + diagonals[col] + antis[col];
            // This compiles to a few vector instructions, and nearly always rules out the whole row.
            // Her own cell always fits.
            let fits: u16 = (0..width).map(|col| u16::from(sum(col) <= left)).sum();
            if fits > u16::from(usize::from(except).wrapping_sub(first) < n) {
                for col in (0..n).filter(|&col| sum(col) <= left && distance[col] < FAR) {
                    let spot = (first + col) as Spot;
                    if spot != except && allowed(spot) {
                        found += 1;
                        choice = if rng.below(found) == 0 { Some(spot) } else { choice };
                    }
                }
            }
        }
        choice
    }

    pub fn bytes(&self) -> usize {
        7 * self.price.len()
    }
}
