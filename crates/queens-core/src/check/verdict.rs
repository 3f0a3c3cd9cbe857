//! Whether a board is a solution, and which queens attack each other.

use std::fmt;

use crate::text::{counted, grouped};
use crate::{Board, Cell, Line};

/// Whether the board has N queens, none attacking another and none on a blocked cell. Linear in the number of queens.
pub fn is_solution(board: &Board) -> bool {
    board.queens().len() == board.n() as usize
        && Line::ALL.iter().all(|&line| !repeats(board, line))
        && !board.blocked().iter().any(|&cell| board.has_queen(cell))
}

/// Whether two queens share a line of this direction.
fn repeats(board: &Board, line: Line) -> bool {
    let mut taken = vec![0u64; board.n() as usize / 32 + 1];
    board.queens().iter().any(|&queen| {
        let index = line.index(queen, board.n());
        let (word, bit) = (&mut taken[index / 64], 1 << (index % 64));
        std::mem::replace(word, *word | bit) & bit != 0
    })
}

/// Two queens on one line. A queen between them does not part them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The one that a scan by rows meets first.
    pub first: Cell,
    pub second: Cell,
    pub line: Line,
}

impl fmt::Display for Attack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let article = if self.line == Line::AntiDiagonal { "an" } else { "a" };
        write!(f, "{} and {} share {article} {}", self.first, self.second, self.line.name())
    }
}

/// No queen follows on this line.
const END: u32 = u32::MAX;

/// For each queen, the index of the next one on her line of this direction. Empty if the direction has no attack.
fn chain(board: &Board, line: Line) -> Vec<u32> {
    let (queens, n) = (board.queens(), board.n());
    let mut next = Vec::new();
    if queens.len() < n as usize / 64 {
        // A table with a slot for every line would cost more than the input.
        let mut order: Vec<Cell> = (0..).zip(queens).map(|(k, &it)| Cell::new(line.index(it, n) as u32, k)).collect();
        order.sort_unstable();
        next.resize(queens.len(), END);
        for two in order.windows(2).filter(|two| two[0].row == two[1].row) {
            next[two[0].col as usize] = two[1].col;
        }
    } else if repeats(board, line) {
        let mut latest = vec![END; 2 * n as usize];
        next.resize(queens.len(), END);
        for (index, &queen) in queens.iter().enumerate().rev() {
            next[index] = std::mem::replace(&mut latest[line.index(queen, n)], index as u32);
        }
    }
    next
}

/// Every attacking pair, in the order that the lab's scan would meet them. Each costs constant time.
pub fn attacks(board: &Board) -> impl Iterator<Item = Attack> + '_ {
    let chains = Line::ALL.map(|line| chain(board, line));
    let queens = board.queens();
    let (mut first, mut direction, mut second) = (0, 0, 0);
    std::iter::from_fn(move || {
        while first < queens.len() {
            if let Some(&next) = chains[direction].get(second).filter(|&&next| next != END) {
                second = next as usize;
                return Some(Attack { first: queens[first], second: queens[second], line: Line::ALL[direction] });
            }
            direction = (direction + 1) % 4;
            first += usize::from(direction == 0);
            second = first;
        }
        None
    })
}

/// All that is wrong with a board, in numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub n: u32,
    pub queens: u32,
    /// Attacking pairs along each of [`Line::ALL`].
    pub pairs: [u64; 4],
    /// The first queen that stands on a blocked cell.
    pub trespasser: Option<Cell>,
}

impl Verdict {
    /// Counts the pairs without listing them, as there can be billions.
    pub fn of(board: &Board) -> Self {
        let pairs = Line::ALL.map(|line| {
            // From the back, each link becomes the number of queens that follow on the line.
            let mut later = chain(board, line);
            for index in (0..later.len()).rev() {
                later[index] = later.get(later[index] as usize).map_or(0, |count| count + 1);
            }
            later.iter().map(|&count| u64::from(count)).sum()
        });
        let trespasser = board.blocked().iter().copied().find(|&cell| board.has_queen(cell));
        Self { n: board.n(), queens: board.queens().len() as u32, pairs, trespasser }
    }

    pub fn attacking_pairs(&self) -> u64 {
        self.pairs.iter().sum()
    }

    pub fn is_valid(&self) -> bool {
        self.queens == self.n && self.attacking_pairs() == 0 && self.trespasser.is_none()
    }

    /// The lab's answer.
    pub fn word(&self) -> &'static str {
        if self.is_valid() { "VALID" } else { "INVALID" }
    }

    /// Why, in a sentence without its full stop.
    pub fn reason(&self) -> String {
        let (queens, n) = (grouped(self.queens.into()), grouped(self.n.into()));
        let pairs = counted(self.attacking_pairs(), "attacking pair");
        match (self.queens.cmp(&self.n), self.attacking_pairs(), self.trespasser) {
            (_, 0, Some(cell)) => format!("the queen on {cell} stands on a blocked cell"),
            (std::cmp::Ordering::Equal, 0, _) => format!("{} and no attacks", counted(self.n.into(), "queen")),
            (std::cmp::Ordering::Equal, ..) => pairs,
            (std::cmp::Ordering::Less, 0, _) => {
                format!("{queens} of {n} queens; a scan for attacks alone would pass it")
            }
            (std::cmp::Ordering::Less, ..) => format!("{queens} of {n} queens, and {pairs}"),
            (std::cmp::Ordering::Greater, ..) => format!("{queens} queens where {n} belong, and {pairs}"),
        }
    }
}
