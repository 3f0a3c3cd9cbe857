//! One sentence for each step, and the line of pseudocode that goes with it.

use queens_core::Cell;
use queens_core::rearrange::best::{Best, Change};
use queens_core::rearrange::grid::{Cost, NEVER, UNIT};
use queens_core::rearrange::pipeline::{Annealing, Assignment, Routing, SHUFFLES, SINGLE_TRIES, Stage};
use queens_core::rearrange::{Event, Phase, Score, Search, Solver};
use queens_core::text::{counted, decimal, grouped};

use super::pieces::name;
use crate::naming::Naming;
use crate::theme::Tone;
use crate::view::Narration;

pub const PIPELINE: &str = "\
repeat, keeping the best plan: ## @round
  until no targets attack: ## @anneal
    q = most attacked of a few
    c = least attacked of a few
    move q to c, or refuse ## @accept @refuse
  for each colour: ## @assign
    price each queen's targets ## @price
    find an augmenting path ## @augment
    reassign along it ## @revise
  until no queen can move: ## @route
    Dijkstra: who is cheapest? ## @search
    slide her to her target ## @slide
  route again, with noise ## @shuffle
play the best plan ## @replay";

pub const BEST: &str = "\
measure all distances ## @price
repeat, keeping the best plan: ## @round
  cool all, then each colour: ## @anneal
    pick a queen and a target ## @trials
    route her around the rest
    if others are in the way:
      ask them to step aside ## @aside
    keep it if cost + fines ## @accept
      rose by little enough
play the best plan ## @replay";

/// A cost in points of the score.
pub fn points(cost: Cost, places: u32) -> String {
    if cost == NEVER { "∞".into() } else { decimal(f64::from(cost) / f64::from(UNIT), places) }
}

/// `template` with each `{}` replaced by the next of `values`. Values that are left over are dropped, so
/// several wordings can share one list.
pub fn fill(template: &str, values: &[&str]) -> String {
    let mut text = String::new();
    for (index, part) in template.split("{}").enumerate() {
        text.extend([index.checked_sub(1).map_or("", |index| values[index]), part]);
    }
    text
}

fn say(badge: &str, tone: Tone, template: &str, values: &[&str]) -> Narration {
    Narration::new(badge, tone, fill(template, values))
}

pub fn pairs(attacks: u32) -> String {
    counted(attacks.into(), "attacking pair")
}

/// How a score is made up.
pub fn sum(score: Score, n: u32) -> String {
    let (cost, total) = (decimal(score.cost, 2), decimal(score.total, 2));
    match score.attacks {
        0 => fill("{}, with no attack left", &[&total]),
        attacks => fill("{}: {} for moves, and {} each for {} left", &[&total, &cost, &n.to_string(), &pairs(attacks)]),
    }
}

struct Narrator<'a> {
    solver: &'a Solver,
    naming: Naming,
    event: Event,
}

pub fn narrate(solver: &Solver, naming: Naming, fast: bool) -> Narration {
    let (n, best) = (solver.puzzle().n(), solver.best());
    let Some(event) = solver.event() else {
        let text = match solver.search() {
            Search::Replay(_) => "Play to see the moves made, one at a time.",
            _ => {
                "Slide the queens until no two of a colour attack. A slide of d cells costs √d; each attack left costs {}. Press play."
            }
        };
        return say("Start", Tone::Muted, text, &[&n.to_string()]);
    };
    let narrator = Narrator { solver, naming, event };
    let round = solver.scores().len().to_string();
    match (event, solver.search()) {
        (Event::Done, _) => {
            let tone = if best.score.attacks == 0 { Tone::Good } else { Tone::Warn };
            let moves = counted(best.moves.len() as u64, "move");
            say("Done", tone, "After {} the score is {}.", &[&moves, &sum(best.score, n)])
        }
        (Event::Round, _) => {
            let score = solver.scores().last().copied().unwrap_or(0.0);
            let text = if score <= best.score.total {
                "Round {} scored {}. That is the best so far, so its plan is kept."
            } else {
                "Round {} scored {}, so the earlier plan with {} stays the best."
            };
            say("Repeat", Tone::Accent, text, &[&round, &decimal(score, 2), &decimal(best.score.total, 2)])
        }
        _ if fast => narrator.begin(solver.phase()),
        (Event::Begin(phase), _) => narrator.begin(phase),
        (_, Search::Pipeline(pipeline)) => match &pipeline.stage {
            Stage::Anneal(annealing) => narrator.anneal(annealing),
            Stage::Assign(assignment) => narrator.assign(assignment),
            Stage::Route(routing) => narrator.route(routing),
        },
        (_, Search::Best(best)) => narrator.best(best),
        (_, Search::Replay(made)) => narrator.replay(*made),
    }
}

impl Narrator<'_> {
    /// Such as `blue queen on (2,3)`.
    fn queen(&self, queen: usize, cell: Cell) -> String {
        fill("{} queen on {}", &[name(self.solver.grid().colour(queen)), &self.naming.short(cell)])
    }

    fn starter(&self, queen: usize) -> String {
        self.queen(queen, self.solver.grid().start(queen))
    }

    fn spot(&self, spot: u16) -> String {
        self.naming.short(self.solver.grid().cell(spot))
    }

    fn begin(&self, phase: Phase) -> Narration {
        let (badge, text) = match phase {
            Phase::Anneal => {
                ("Anneal", "First decide where the queens should end. Their targets start under them, and jump freely.")
            }
            Phase::Assign => {
                ("Assign", "Any queen may take any target of her colour. Min-cost flow finds the cheapest pairing.")
            }
            Phase::Route => {
                ("Route", "Now the queens really move, the cheapest first, each around the others as they stand.")
            }
            Phase::Shuffle => (
                "Shuffle",
                "Shuffle {} of {}: route again with noise added to the order, in case another order is cheaper.",
            ),
            Phase::Survey => ("Measure", "Dijkstra's algorithm finds what every cell would cost each queen."),
            Phase::Cool => (
                "Anneal",
                "Anneal a whole plan from no moves at all. A target only counts together with a legal route to it.",
            ),
            Phase::Reheat => (
                "Reheat",
                "Go back to this round's best plan and anneal {} again, while the other colours keep their targets.",
            ),
            Phase::Replay => ("Replay", "The search is over. Here is its best plan, move by move."),
        };
        let which = match self.solver.search() {
            Search::Pipeline(pipeline) => pipeline.routings.len().min(SHUFFLES).to_string(),
            Search::Best(best) => name(best.cooling.and_then(|cooling| cooling.colour).unwrap_or(0)).into(),
            Search::Replay(_) => String::new(),
        };
        say(badge, Tone::Accent, text, &[&which, &SHUFFLES.to_string()])
    }

    fn anneal(&self, annealing: &Annealing) -> Narration {
        let latest = &annealing.latest;
        let (colour, from) = (name(self.solver.grid().colour(latest.queen)), self.spot(latest.from));
        let Some(to) = latest.to else {
            let text = "Every cell sampled for the {} target on {} is taken, so it stays.";
            return say("Refuse", Tone::Bad, text, &[colour, &from]);
        };
        let why = match latest.change {
            ..0 => "removes {}",
            0 => "adds no attack",
            _ if latest.accepted => "adds {}, but is let through, by a chance of {}% at temperature {}",
            _ => "would add {}, which at a chance of {}% (temperature {}) is refused",
        };
        let change = counted(latest.change.unsigned_abs().into(), "attack");
        let why = fill(why, &[&change, &decimal(latest.chance * 100.0, 1), &decimal(annealing.temperature(), 2)]);
        let end = match annealing.attacks.pairs() {
            0 => " None is left.",
            _ if annealing.is_over() => " The budget is spent.",
            _ => "",
        };
        let number = if annealing.tries > SINGLE_TRIES {
            fill("Try {}. ", &[&grouped(annealing.tries.into())])
        } else {
            String::new()
        };
        let (badge, tone) = if latest.accepted { ("Accept", Tone::Good) } else { ("Refuse", Tone::Bad) };
        let text = "{}Of those sampled, the {} target on {} is most attacked, and cell {} least. Moving it there {}.{}";
        say(badge, tone, text, &[&number, colour, &from, &self.spot(to), &why, end])
    }

    fn assign(&self, assignment: &Assignment) -> Narration {
        let grid = self.solver.grid();
        if let Event::Price { queen } = self.event {
            let text = "For the {}, a target costs the path to it, plus 0.5 for each queen in the way or on it.";
            return say("Price", Tone::Ink, text, &[&self.starter(queen)]);
        }
        let (first, last) = (assignment.path[0], assignment.path[assignment.path.len() - 1]);
        let queen = self.starter(grid.team(assignment.colour)[first.queen]);
        let [wanted, free] = [first, last].map(|link| self.spot(assignment.target(grid, link.target)));
        let stays =
            assignment.target(grid, first.target) == grid.spot(grid.start(grid.team(assignment.colour)[first.queen]));
        let wanted = if stays { "her own cell".into() } else { wanted };
        let others = counted(assignment.path.len() as u64 - 1, "earlier assignment");
        let (badge, tone, text) = match self.event {
            Event::Augment if first == last => (
                "Augment",
                Tone::Accent,
                "The cheapest augmenting path leads from the {} straight to {}, a target that is still free.",
            ),
            Event::Augment => (
                "Augment",
                Tone::Accent,
                "The cheapest augmenting path leads from the {} to {}, which is taken. It undoes {} and ends at the free target {}.",
            ),
            Event::Revise => (
                "Revise",
                Tone::Warn,
                "The {} takes {}, and {} changed to make room: that is cheapest for them all together.",
            ),
            _ => ("Assign", Tone::Good, "The {} takes {}. Nobody else has to change."),
        };
        say(badge, tone, text, &[&queen, &wanted, &others, &free])
    }

    fn route(&self, routing: &Routing) -> Narration {
        let grid = self.solver.grid();
        if self.event == Event::Routed {
            let stuck = routing.waiting();
            let start =
                if stuck == 0 { "All have arrived." } else { "Nobody can move, and nobody steps aside: {} stuck." };
            let start = fill(start, &[&counted(stuck as u64, "queen")]);
            let score = sum(routing.plan(grid).score, self.solver.puzzle().n());
            return say(
                "Routed",
                if stuck == 0 { Tone::Good } else { Tone::Warn },
                "{} This order scores {}.",
                &[&start, &score],
            );
        }
        let (queen, target) = (routing.queen, routing.errands[routing.queen].target);
        let (who, goal) = (self.queen(queen, grid.cell(routing.spots[queen])), self.spot(target));
        let Some(search) = &routing.search else {
            let slide = routing.moves[routing.moves.len() - 1];
            let text = if routing.stops.is_empty() {
                "The {} slides to {} for {}, and has arrived."
            } else {
                "The {} slides to {} for {}, on her way to {}."
            };
            let values =
                [&self.queen(queen, slide.from), &self.naming.short(slide.to), &decimal(slide.cost(), 2), &goal];
            return say("Slide", Tone::Good, text, &values.map(String::as_str));
        };
        let (badge, tone, text) = match self.event {
            Event::Wait if !search.is_settled(target) => {
                ("Wait", Tone::Bad, "The {} has no way to {} while the others stand where they are.")
            }
            Event::Wait => (
                "Wait",
                Tone::Warn,
                "The {} can only reach {} by a detour, for {}. Another may be cheaper, so she waits.",
            ),
            _ if search.radius() == 0 => (
                "Search",
                Tone::Accent,
                "The {} looks for a way to {}. The cells one slide away are the first frontier.",
            ),
            _ if search.is_settled(target) => {
                ("Found", Tone::Good, "The {} reaches her target {} for {}. No other queen can arrive for less.")
            }
            _ => (
                "Search",
                Tone::Accent,
                "The {} looks for {}. Cells that cost up to {} are settled; one slide from them lies the frontier.",
            ),
        };
        say(badge, tone, text, &[&who, &goal, &points(search.radius(), 2)])
    }

    fn best(&self, best: &Best) -> Narration {
        match (self.event, best.cooling) {
            (Event::Price { queen }, _) => {
                let text = "Dijkstra finds what every cell would cost the {} if only walls were in her way.";
                say("Measure", Tone::Ink, text, &[&self.starter(queen)])
            }
            (Event::Accept, _) => {
                let (grid, Change { queen, before }) = (self.solver.grid(), best.latest);
                let now = best.score(grid);
                let text = "The {} now ends on {}. The moves' cost goes from {} to {}, and the attacks from {} to {}.";
                let [was, is] = [before, now].map(|score| (decimal(score.cost, 2), score.attacks.to_string()));
                let target = self.spot(best.targets()[queen]);
                say("Accept", Tone::Good, text, &[&self.starter(queen), &target, &was.0, &is.0, &was.1, &is.1])
            }
            (Event::Aside(aside), _) => {
                let text =
                    "The {} was in the way of the {}. She was asked to step aside, and her route got an extra slide.";
                say("Step aside", Tone::Warn, text, &[&self.starter(aside.blocker), &self.starter(aside.mover)])
            }
            (_, cooling) => {
                let score = best.score(self.solver.grid());
                let fine = cooling.map_or(0.0, |cooling| cooling.tariff(self.solver.puzzle().n(), false).fine);
                let text = "After a batch of such trials the moves cost {} and leave {}. The fine for an attack has risen to {}.";
                say("Anneal", Tone::Accent, text, &[&decimal(score.cost, 2), &pairs(score.attacks), &decimal(fine, 2)])
            }
        }
    }

    fn replay(&self, made: usize) -> Narration {
        let moves = &self.solver.best().moves;
        let slide = moves[made - 1];
        let queen = self.solver.queens().iter().position(|&cell| cell == slide.to).unwrap_or(0);
        let returns = moves[made..].iter().find(|next| next.from == slide.to).is_some_and(|next| next.to == slide.from);
        let (badge, text) = if returns {
            ("Step aside", "Move {}: the {} steps aside to {} for {}. She will come back.")
        } else {
            ("Slide", "Move {}: the {} slides to {} for {}.")
        };
        let values = [
            &made.to_string(),
            &self.queen(queen, slide.from),
            &self.naming.short(slide.to),
            &decimal(slide.cost(), 2),
        ];
        say(badge, if returns { Tone::Warn } else { Tone::Good }, text, &values.map(String::as_str))
    }
}
