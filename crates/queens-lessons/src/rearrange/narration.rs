//! One sentence for each step.

use queens_core::Cell;
use queens_core::internal::rearrange::best::{Best, Change};
use queens_core::internal::rearrange::grid::{Cost, NEVER, UNIT};
use queens_core::internal::rearrange::pipeline::{Annealing, Assignment, Routing, SHUFFLES, SINGLE_TRIES, Stage};
use queens_core::internal::rearrange::{Event, Phase, Score, Search, Solver};
use queens_player::view::Narration;
use queens_scene::naming::Naming;
use queens_scene::theme::Tone;
use queens_words::number::{Decimal, percent};
use queens_words::say;
use queens_words::text::sentences;

use super::pieces::colour_key;

/// A cost in points of the score.
pub fn points(cost: Cost, places: usize) -> String {
    if cost == NEVER { "∞".into() } else { Decimal(f64::from(cost) / f64::from(UNIT), places).to_string() }
}

/// A score's total, the cost of its moves and its attacking pairs, as a sentence gives them.
pub const fn parts(score: Score) -> (Decimal, Decimal, u32) {
    (Decimal(score.total, 2), Decimal(score.cost, 2), score.attacks)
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
            Search::Replay(_) => say!("rearrange-start-replay"),
            _ => say!("rearrange-start", n),
        };
        return Narration::new(say!("rearrange-badge-start"), Tone::Accent, text)
            .inviting(say!("rearrange-invite-play"));
    };
    let narrator = Narrator { solver, naming, event };
    match (event, solver.search()) {
        (Event::Done, _) => {
            let (moves, (total, cost, pairs)) = (best.moves.len(), parts(best.score));
            let (tone, text) = match pairs {
                0 => (Tone::Good, say!("rearrange-done", moves, total)),
                _ => (Tone::Warn, say!("rearrange-done-attacked", moves, total, cost, n, pairs)),
            };
            Narration::new(say!("rearrange-badge-done"), tone, text)
        }
        (Event::Round, _) => {
            let (round, score) = (solver.scores().len(), solver.scores().last().copied().unwrap_or(0.0));
            let text = if score <= best.score.total {
                say!("rearrange-round-best", round, score = Decimal(score, 2))
            } else {
                say!("rearrange-round-worse", round, score = Decimal(score, 2), least = Decimal(best.score.total, 2))
            };
            Narration::new(say!("rearrange-phase-repeat"), Tone::Accent, text)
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
    /// Such as `the blue queen on (2,3)`.
    fn queen(&self, queen: usize, cell: Cell) -> String {
        let colour = colour_key(self.solver.grid().colour(queen));
        say!("rearrange-name-queen", colour, square = self.naming.short(cell))
    }

    fn starter(&self, queen: usize) -> String {
        self.queen(queen, self.solver.grid().start(queen))
    }

    fn spot(&self, spot: u16) -> String {
        self.naming.short(self.solver.grid().cell(spot))
    }

    fn begin(&self, phase: Phase) -> Narration {
        let (shuffle, colour) = match self.solver.search() {
            Search::Pipeline(pipeline) => (pipeline.routings.len().min(SHUFFLES), 0),
            Search::Best(best) => (0, best.cooling.and_then(|cooling| cooling.colour).unwrap_or(0)),
            Search::Replay(_) => (0, 0),
        };
        let (badge, text) = match phase {
            Phase::Anneal => (say!("rearrange-phase-anneal"), say!("rearrange-begin-anneal")),
            Phase::Assign => (say!("rearrange-phase-assign"), say!("rearrange-begin-assign")),
            Phase::Route => (say!("rearrange-phase-route"), say!("rearrange-begin-route")),
            Phase::Shuffle => {
                (say!("rearrange-phase-shuffle"), say!("rearrange-begin-shuffle", shuffle, shuffles = SHUFFLES))
            }
            Phase::Survey => (say!("rearrange-phase-measure"), say!("rearrange-begin-measure")),
            Phase::Cool => (say!("rearrange-phase-anneal"), say!("rearrange-begin-cool")),
            Phase::Reheat => {
                (say!("rearrange-phase-reheat"), say!("rearrange-begin-reheat", colour = colour_key(colour)))
            }
            Phase::Replay => (say!("rearrange-phase-replay"), say!("rearrange-begin-replay")),
        };
        Narration::new(badge, Tone::Accent, text)
    }

    fn anneal(&self, annealing: &Annealing) -> Narration {
        let latest = &annealing.latest;
        let (colour, from) = (colour_key(self.solver.grid().colour(latest.queen)), self.spot(latest.from));
        let Some(to) = latest.to.map(|to| self.spot(to)) else {
            return Narration::new(
                say!("rearrange-badge-refuse"),
                Tone::Bad,
                say!("rearrange-anneal-taken", colour, from),
            );
        };
        let attacks = latest.change.unsigned_abs();
        let (chance, temperature) = (percent(latest.chance, 1), Decimal(annealing.temperature(), 2));
        let effect = match latest.change {
            ..0 => say!("rearrange-anneal-removes", attacks),
            0 => say!("rearrange-anneal-level"),
            _ if latest.accepted => say!("rearrange-anneal-let-through", attacks, chance, temperature),
            _ => say!("rearrange-anneal-refused", attacks, chance, temperature),
        };
        let end = match annealing.attacks.pairs() {
            0 => say!("rearrange-anneal-solved"),
            _ if annealing.is_over() => say!("rearrange-anneal-spent"),
            _ => String::new(),
        };
        let number = match annealing.tries {
            ..=SINGLE_TRIES => String::new(),
            number => say!("rearrange-anneal-try", number),
        };
        let (badge, tone) = if latest.accepted {
            (say!("rearrange-badge-accept"), Tone::Good)
        } else {
            (say!("rearrange-badge-refuse"), Tone::Bad)
        };
        Narration::new(badge, tone, sentences([number, say!("rearrange-anneal-choice", colour, from, to), effect, end]))
    }

    fn assign(&self, assignment: &Assignment) -> Narration {
        let grid = self.solver.grid();
        if let Event::Price { queen } = self.event {
            let text = say!("rearrange-assign-price", queen = self.starter(queen));
            return Narration::new(say!("rearrange-badge-price"), Tone::Ink, text);
        }
        let others = assignment.path.len() - 1;
        let (first, last) = (assignment.path[0], assignment.path[others]);
        let (mover, wanted) = (grid.team(assignment.colour)[first.queen], assignment.target(grid, first.target));
        let (queen, target, own) = (self.starter(mover), self.spot(wanted), wanted == grid.spot(grid.start(mover)));
        let (badge, tone, text) = match self.event {
            Event::Augment if first == last => (
                say!("rearrange-badge-augment"),
                Tone::Accent,
                say!("rearrange-assign-path-direct", queen, own, target),
            ),
            Event::Augment => {
                let free_target = self.spot(assignment.target(grid, last.target));
                let text = say!("rearrange-assign-path-chain", queen, own, target, others, free_target);
                (say!("rearrange-badge-augment"), Tone::Accent, text)
            }
            Event::Revise => (
                say!("rearrange-badge-revise"),
                Tone::Warn,
                say!("rearrange-assign-revised", queen, own, target, others),
            ),
            _ => (say!("rearrange-phase-assign"), Tone::Good, say!("rearrange-assign-taken", queen, own, target)),
        };
        Narration::new(badge, tone, text)
    }

    fn route(&self, routing: &Routing) -> Narration {
        let grid = self.solver.grid();
        if self.event == Event::Routed {
            let (stuck, (total, cost, pairs)) = (routing.waiting(), parts(routing.plan(grid).score));
            let score = say!("rearrange-route-score", total, cost, n = self.solver.puzzle().n(), pairs);
            let tone = if stuck == 0 { Tone::Good } else { Tone::Warn };
            return Narration::new(
                say!("rearrange-badge-routed"),
                tone,
                sentences([say!("rearrange-route-over", stuck), score]),
            );
        }
        let (mover, goal) = (routing.queen, routing.errands[routing.queen].target);
        let target = self.spot(goal);
        let Some(search) = &routing.search else {
            let slide = routing.moves[routing.moves.len() - 1];
            let (queen, to, cost) =
                (self.queen(mover, slide.from), self.naming.short(slide.to), Decimal(slide.cost(), 2));
            let text = if routing.stops.is_empty() {
                say!("rearrange-route-arrived", queen, to, cost)
            } else {
                say!("rearrange-route-slide", queen, to, cost, target)
            };
            return Narration::new(say!("rearrange-badge-slide"), Tone::Good, text);
        };
        let (queen, cost) = (self.queen(mover, grid.cell(routing.spots[mover])), points(search.radius(), 2));
        let (badge, tone, text) = match self.event {
            Event::Wait if !search.is_settled(goal) => {
                (say!("rearrange-badge-wait"), Tone::Bad, say!("rearrange-route-blocked", queen, target))
            }
            Event::Wait => {
                (say!("rearrange-badge-wait"), Tone::Warn, say!("rearrange-route-detour", queen, target, cost))
            }
            _ if search.radius() == 0 => {
                (say!("rearrange-badge-search"), Tone::Accent, say!("rearrange-route-first", queen, target))
            }
            _ if search.is_settled(goal) => {
                (say!("rearrange-badge-found"), Tone::Good, say!("rearrange-route-found", queen, target, cost))
            }
            _ => (say!("rearrange-badge-search"), Tone::Accent, say!("rearrange-route-search", queen, target, cost)),
        };
        Narration::new(badge, tone, text)
    }

    fn best(&self, best: &Best) -> Narration {
        let (_, cost, attacks) = parts(best.score(self.solver.grid()));
        match (self.event, best.cooling) {
            (Event::Price { queen }, _) => {
                let text = say!("rearrange-joint-measure", queen = self.starter(queen));
                Narration::new(say!("rearrange-phase-measure"), Tone::Ink, text)
            }
            (Event::Accept, _) => {
                let Change { queen, before } = best.latest;
                let (queen, target) = (self.starter(queen), self.spot(best.targets()[queen]));
                let (_, old_cost, old_attacks) = parts(before);
                let text = say!("rearrange-joint-accept", queen, target, old_cost, cost, old_attacks, attacks);
                Narration::new(say!("rearrange-badge-accept"), Tone::Good, text)
            }
            (Event::Aside(aside), _) => {
                let (blocking_queen, queen) = (self.starter(aside.blocker), self.starter(aside.mover));
                Narration::new(
                    say!("rearrange-badge-aside"),
                    Tone::Warn,
                    say!("rearrange-joint-aside", blocking_queen, queen),
                )
            }
            (_, cooling) => {
                let fine = cooling.map_or(0.0, |cooling| cooling.tariff(self.solver.puzzle().n(), false).fine);
                let text = say!("rearrange-joint-batch", cost, pairs = attacks, fine = Decimal(fine, 2));
                Narration::new(say!("rearrange-phase-anneal"), Tone::Accent, text)
            }
        }
    }

    fn replay(&self, made: usize) -> Narration {
        let moves = &self.solver.best().moves;
        let slide = moves[made - 1];
        let mover = self.solver.queens().iter().position(|&cell| cell == slide.to).unwrap_or(0);
        let (queen, to, cost) = (self.queen(mover, slide.from), self.naming.short(slide.to), Decimal(slide.cost(), 2));
        let returns = moves[made..].iter().find(|next| next.from == slide.to).is_some_and(|next| next.to == slide.from);
        let (badge, tone, text) = if returns {
            (say!("rearrange-badge-aside"), Tone::Warn, say!("rearrange-replay-aside", number = made, queen, to, cost))
        } else {
            (say!("rearrange-badge-slide"), Tone::Good, say!("rearrange-replay-slide", number = made, queen, to, cost))
        };
        Narration::new(badge, tone, text)
    }
}
