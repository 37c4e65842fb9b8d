//! A good way between any two positions on four or more pegs, under classic rules.
//!
//! This is Frame and Stewart's idea, widened to scattered disks: gather the smallest disks on one
//! peg, move the rest without that peg, then bring the smallest back. Every split and every peg is
//! tried. What remains of such a plan is again such a plan, so following hints always arrives, and
//! from a position on the Frame–Stewart path the plan is no longer than the rest of that path.

use std::collections::HashMap;

use super::lengths::frame_stewart;
use crate::{
    Disk, MAX_PEGS, Move, Part, Peg, Position, Puzzle, Rules, Transfer, disk::smallest_disks,
    peg::PegSet,
};

/// Far above any real plan on four pegs, and small enough that three such costs can be added.
const IMPOSSIBLE: u32 = 1 << 30;

pub(crate) fn plan(puzzle: &Puzzle) -> Vec<Part> {
    let all = Group { smallest: 1, largest: puzzle.disks(), pegs: PegSet::first(puzzle.pegs()) };
    let (start, goal) = (Gatherer::new(puzzle.start()), Gatherer::new(puzzle.goal()));
    let mut parts = Vec::new();
    Planner { start, goal, known: HashMap::new() }.write(all, &mut parts);
    parts
}

/// Consecutive disks, and the pegs that no smaller disk blocks. The disks are all on those pegs.
#[derive(Clone, Copy)]
struct Group {
    smallest: u8,
    largest: u8,
    pegs: PegSet,
}

impl Group {
    fn height(self) -> u8 {
        self.largest + 1 - self.smallest
    }

    fn disks(self) -> u64 {
        smallest_disks(self.largest) & !smallest_disks(self.smallest - 1)
    }

    fn up_to(self, largest: u8) -> Group {
        Group { largest, ..self }
    }

    /// The disks larger than `parked`, which have lost the peg that the others wait on.
    fn above(self, parked: u8, parking: Peg) -> Group {
        Group { smallest: parked + 1, pegs: self.pegs.without(parking), ..self }
    }

    fn transfer_cost(self) -> u32 {
        frame_stewart(self.height(), self.pegs.len()).moves.min(IMPOSSIBLE.into()) as u32
    }

    fn transfer(self, from: Peg, to: Peg) -> Part {
        let Group { smallest, largest, pegs } = self;
        if pegs.len() == 2 {
            return Part::Move(Move { disk: Disk(largest), from, to });
        }
        Part::Transfer(Transfer { smallest, largest, from, to, pegs, rules: Rules::Classic })
    }
}

/// Plans from one position to towers.
struct Gatherer {
    position: Position,
    /// The pegs of each run of disks, by its smallest and largest.
    occupied: Vec<Vec<PegSet>>,
    /// Each cost that is known, plus one.
    known: Vec<u32>,
}

impl Gatherer {
    const PEG_SLOTS: usize = MAX_PEGS as usize + 1;

    fn new(position: Position) -> Gatherer {
        let runs_from = |smallest: u8| {
            let mut pegs = PegSet::default();
            let mut grow = |disk| {
                pegs = if disk >= smallest.max(1) { pegs.with(position.peg(disk)) } else { pegs };
                pegs
            };
            (0..=position.disks()).map(&mut grow).collect()
        };
        Gatherer {
            position,
            occupied: (0..=position.disks()).map(runs_from).collect(),
            known: vec![],
        }
    }

    fn occupied(&self, group: Group) -> PegSet {
        self.occupied[usize::from(group.smallest)][usize::from(group.largest)]
    }

    /// The group without its largest disks, as long as they are on `target` already.
    fn unsettled(&self, group: Group, target: Peg) -> Group {
        let elsewhere = group.disks() & !self.position.on(target);
        group.up_to(((64 - elsewhere.leading_zeros()) as u8).max(group.smallest - 1))
    }

    fn cost(&mut self, group: Group, target: Peg) -> u32 {
        let group = self.unsettled(group, target);
        if group.height() == 0 {
            return 0;
        }
        let occupied = self.occupied(group);
        if occupied.len() == 1 {
            return group.transfer_cost();
        }
        let disks = usize::from(self.position.disks()) + 1;
        if self.known.is_empty() {
            self.known = vec![0; (disks * Self::PEG_SLOTS).pow(2)];
        }
        // Empty pegs are all alike, so only their number tells groups apart.
        let target_slot = if occupied.contains(target) { target.0 } else { MAX_PEGS };
        let run = usize::from(group.smallest) * disks + usize::from(group.largest);
        let slot = (run * Self::PEG_SLOTS + usize::from(group.pegs.len())) * Self::PEG_SLOTS
            + usize::from(target_slot);
        if self.known[slot] == 0 {
            self.known[slot] = self.best(group, target).0 + 1;
        }
        self.known[slot] - 1
    }

    /// The cost, the largest disk to park and the peg to park on.
    fn best(&mut self, group: Group, target: Peg) -> (u32, u8, Peg) {
        let mut best = (IMPOSSIBLE, group.smallest, target);
        let mut free = group.pegs.without(target);
        for parked in (group.smallest..group.largest).rev() {
            free = free.without(self.position.peg(parked + 1));
            let Some(any_free) = free.iter().next() else { break };
            let small = group.up_to(parked);
            let rest = self.cost(group.above(parked, any_free), target);
            if rest >= best.0 {
                break;
            }
            let after_parking = rest + small.transfer_cost();
            if after_parking >= best.0 {
                continue;
            }
            let empty = free.minus(self.occupied(small));
            for parking in free.minus(empty).iter().chain(empty.iter().take(1)) {
                let cost = self.cost(small, parking) + after_parking;
                if cost < best.0 {
                    best = (cost, parked, parking);
                }
            }
        }
        best
    }

    fn write(&mut self, group: Group, target: Peg, parts: &mut Vec<Part>) {
        let group = self.unsettled(group, target);
        if group.height() == 0 {
            return;
        }
        if let Some(from) = self.position.common_peg(group.disks()) {
            return parts.push(group.transfer(from, target));
        }
        let (_, parked, parking) = self.best(group, target);
        self.write(group.up_to(parked), parking, parts);
        self.write(group.above(parked, parking), target, parts);
        parts.push(group.up_to(parked).transfer(parking, target));
    }
}

/// What is done about the largest disk of a group.
#[derive(Clone, Copy)]
enum Way {
    Stay,
    MoveFirst,
    MoveLast,
    Park(u8, Peg),
}

/// Plans between two positions. The way from a tower to the goal is a gathering, run backwards.
struct Planner {
    start: Gatherer,
    goal: Gatherer,
    known: HashMap<(u8, u8, u8), u32>,
}

impl Planner {
    fn cost(&mut self, group: Group) -> u32 {
        if group.height() == 0 {
            return 0;
        }
        if let Some(target) = self.goal.position.common_peg(group.disks()) {
            return self.start.cost(group, target);
        }
        let key = (group.smallest, group.largest, group.pegs.len());
        if let Some(&cost) = self.known.get(&key) {
            return cost;
        }
        let cost = self.best(group).0.min(IMPOSSIBLE);
        self.known.insert(key, cost);
        cost
    }

    fn best(&mut self, group: Group) -> (u32, Way) {
        let (start, goal) = (self.start.position, self.goal.position);
        let (from, to) = (start.peg(group.largest), goal.peg(group.largest));
        let smaller = group.up_to(group.largest - 1);
        let is_clear = |at: Position| (at.on(from) | at.on(to)) & smaller.disks() == 0;
        if from == to {
            return (self.cost(smaller), Way::Stay);
        }
        let mut best = (IMPOSSIBLE, Way::Stay);
        if is_clear(start) || is_clear(goal) {
            let way = if is_clear(start) { Way::MoveFirst } else { Way::MoveLast };
            best = (self.cost(smaller) + 1, way);
        }
        let mut free = group.pegs;
        for parked in (group.smallest..group.largest).rev() {
            free = free.without(start.peg(parked + 1)).without(goal.peg(parked + 1));
            let Some(any_free) = free.iter().next() else { break };
            let rest = self.cost(group.above(parked, any_free));
            if rest >= best.0 {
                break;
            }
            for parking in free.iter() {
                let small = group.up_to(parked);
                let cost = self.start.cost(small, parking) + rest + self.goal.cost(small, parking);
                if cost < best.0 {
                    best = (cost, Way::Park(parked, parking));
                }
            }
        }
        best
    }

    fn write(&mut self, group: Group, parts: &mut Vec<Part>) {
        if group.height() == 0 {
            return;
        }
        if let Some(target) = self.goal.position.common_peg(group.disks()) {
            return self.start.write(group, target, parts);
        }
        let (disk, smaller) = (group.largest, group.up_to(group.largest - 1));
        let (from, to) = (self.start.position.peg(disk), self.goal.position.peg(disk));
        let largest = Part::Move(Move { disk: Disk(disk), from, to });
        match self.best(group).1 {
            Way::Stay => self.write(smaller, parts),
            Way::MoveFirst => {
                parts.push(largest);
                self.write(smaller, parts);
            }
            Way::MoveLast => {
                self.write(smaller, parts);
                parts.push(largest);
            }
            Way::Park(parked, parking) => {
                self.start.write(group.up_to(parked), parking, parts);
                self.write(group.above(parked, parking), parts);
                let mut backwards = Vec::new();
                self.goal.write(group.up_to(parked), parking, &mut backwards);
                parts.extend(backwards.into_iter().rev().map(Part::reversed));
            }
        }
    }
}
