use super::{BreadthFirst, DepthFirst, Fuse, Limits, Progress, Search, both_ends::BothEnds};
use crate::{Error, Puzzle, Rules, Solution, method::Method};

/// Solves any puzzle by a chosen [`Method`]. Where no search is needed, one step is enough.
#[derive(Debug)]
pub struct Solver(Work);

#[derive(Debug)]
enum Work {
    Done(Solution),
    DepthFirst(DepthFirst),
    BreadthFirst(BreadthFirst),
    BothEnds(Box<BothEnds>, Fuse),
}

impl Solver {
    /// Refuses at once a puzzle that the method does not fit, or that is past the limits.
    pub fn new(puzzle: &Puzzle, method: Method, limits: Limits) -> Result<Solver, Error> {
        Ok(Solver(match method {
            Method::Auto => match proof(puzzle, limits) {
                // A lack of memory is not passed over, or answers would differ between machines.
                Err(large @ Error::TooManyPositions { .. }) => {
                    Work::Done(Solution::without_search(puzzle).or(Err(large))?)
                }
                work => work?,
            },
            Method::Plan => Work::Done(Solution::without_search(puzzle)?),
            Method::Recursive => Work::Done(recursive(puzzle)?),
            Method::DepthFirst => Work::DepthFirst(DepthFirst::new(puzzle, limits)?),
            Method::BreadthFirst => Work::BreadthFirst(BreadthFirst::new(puzzle, limits)?),
        }))
    }

    /// Like [`Method::Auto`], but refuses a puzzle whose solution it could not prove shortest.
    pub fn proving(puzzle: &Puzzle, limits: Limits) -> Result<Solver, Error> {
        proof(puzzle, limits).map(Solver)
    }
}

fn proof(puzzle: &Puzzle, limits: Limits) -> Result<Work, Error> {
    let rest = puzzle.without_settled_disks();
    let has_four_towers = (rest.pegs(), rest.rules()) == (4, Rules::Classic) && rest.is_towers();
    if rest.pegs() == 3 || has_four_towers || rest.start() == rest.goal() {
        return Ok(Work::Done(Solution::without_search(puzzle)?.proven()));
    }
    Ok(Work::BothEnds(Box::new(BothEnds::new(puzzle, limits)?), Fuse::default()))
}

fn recursive(puzzle: &Puzzle) -> Result<Solution, Error> {
    let fits = puzzle.pegs() == 3 || (puzzle.is_towers() && puzzle.rules() == Rules::Classic);
    if fits || puzzle.start() == puzzle.goal() {
        Solution::without_search(puzzle)
    } else {
        Err(Error::RecursionDoesNotFit)
    }
}

impl Search for Solver {
    type Output = Solution;

    fn step(&mut self) -> Result<Option<Solution>, Error> {
        match &mut self.0 {
            Work::Done(solution) => Ok(Some(solution.clone())),
            Work::DepthFirst(search) => search.step(),
            Work::BreadthFirst(search) => search.step(),
            Work::BothEnds(search, fuse) => fuse.step(|| search.step()),
        }
    }

    fn progress(&self) -> Progress {
        match &self.0 {
            Work::Done(_) => Progress::default(),
            Work::DepthFirst(search) => search.progress(),
            Work::BreadthFirst(search) => search.progress(),
            Work::BothEnds(search, _) => search.progress(),
        }
    }
}
