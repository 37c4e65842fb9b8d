use super::group::{Cost, Group, IMPOSSIBLE, Memo, PegsByDisk, Split};
use crate::{MAX_PEGS, Part, Peg, Position, peg::PegSet};

/// A cost for each peg that a group might be gathered on.
pub(super) type Costs = [Cost; MAX_PEGS as usize];

pub(super) fn slot(peg: Peg) -> usize {
    usize::from(peg.0)
}

/// Plans from one position to towers.
pub(super) struct Gatherer {
    pub(super) position: Position,
    pub(super) pegs: PegsByDisk,
    known: Memo<Costs>,
}

impl Gatherer {
    pub(super) fn new(position: Position) -> Gatherer {
        let mut pegs = [Peg::A; _];
        position.placings().for_each(|(disk, peg)| pegs[usize::from(disk.0) - 1] = peg);
        Gatherer { position, pegs, known: Memo::new(position.disks(), 1) }
    }

    /// The group without its largest disks, as long as they are on `target` already.
    fn unsettled(&self, group: Group, target: Peg) -> Group {
        let elsewhere = group.disks() & !self.position.on(target);
        group.up_to(((64 - elsewhere.leading_zeros()) as u8).max(group.smallest - 1))
    }

    #[inline(always)]
    pub(super) fn costs(&mut self, group: Group) -> Costs {
        match self.known.get(group) {
            Some(costs) => costs,
            None => self.work_out(group),
        }
    }

    /// All targets share their splits, so they are worked out together.
    fn work_out(&mut self, group: Group) -> Costs {
        let base = self.position.peg(group.largest);
        if self.position.common_peg(group.disks()).is_some() {
            let mut costs = [group.transfer_cost(); _];
            costs[slot(base)] = 0;
            return self.known.insert(group, costs);
        }
        let mut best = [IMPOSSIBLE; _];
        let occupied: PegSet = self.pegs[usize::from(group.smallest) - 1..group.largest.into()]
            .iter()
            .copied()
            .collect();
        let spare = group.pegs.minus(occupied).iter().next();
        for split in group.splits([self.pegs]) {
            let costs = self.by_parking(split).0;
            best = std::array::from_fn(|peg| best[peg].min(costs[peg]));
        }
        best[slot(base)] = self.costs(group.up_to(group.largest - 1))[slot(base)];
        // The answer will serve groups with other empty pegs, so it must hold for every one.
        for empty in PegSet::first(MAX_PEGS).minus(occupied).iter() {
            best[slot(empty)] = spare.map_or(IMPOSSIBLE, |spare| best[slot(spare)]);
        }
        self.known.insert(group, best)
    }

    /// The costs if the small disks wait on one of the free pegs, and the two best
    /// such pegs. The second serves where the first is the target.
    #[inline(always)]
    fn by_parking(&mut self, Split { small, large, free }: Split) -> (Costs, [Peg; 2]) {
        let (gathering, rest) = (self.costs(small), self.costs(large));
        let [mut first, mut second] = [i64::from(IMPOSSIBLE) << 8; 2];
        for peg in free.iter() {
            let ranked = i64::from(gathering[slot(peg)]) << 8 | i64::from(peg.0);
            (first, second) = (first.min(ranked), second.min(first.max(ranked)));
        }
        let parking_cost = |ranked: i64| (ranked >> 8) as Cost + small.transfer_cost();
        let (usually, at_first) = (parking_cost(first), parking_cost(second));
        let pegs = [Peg(first as u8), Peg(second as u8)];
        let is_first = |peg: usize| peg as i32 == i32::from(pegs[0].0);
        (
            std::array::from_fn(|peg| rest[peg] + if is_first(peg) { at_first } else { usually }),
            pegs,
        )
    }

    /// The largest disk to park, and the peg to park on.
    fn best(&mut self, group: Group, target: Peg) -> (u8, Peg) {
        let mut best = (IMPOSSIBLE, group.smallest, target);
        for split in group.splits([self.pegs]) {
            let (costs, [first, second]) = self.by_parking(split);
            if costs[slot(target)] < best.0 {
                best = (
                    costs[slot(target)],
                    split.small.largest,
                    if first == target { second } else { first },
                );
            }
        }
        (best.1, best.2)
    }

    pub(super) fn write(&mut self, group: Group, target: Peg, parts: &mut Vec<Part>) {
        let group = self.unsettled(group, target);
        if group.height() == 0 {
            return;
        }
        if let Some(from) = self.position.common_peg(group.disks()) {
            return parts.push(group.transfer(from, target));
        }
        let (parked, parking) = self.best(group, target);
        self.write(group.up_to(parked), parking, parts);
        self.write(group.above(parked, parking), target, parts);
        parts.push(group.up_to(parked).transfer(parking, target));
    }
}
