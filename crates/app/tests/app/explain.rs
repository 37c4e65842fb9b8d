use hanoi_app::{Session, text::Message, view::ExplainPage};
use hanoi_game::{
    Action,
    explain::{Algorithm, Contrast, GoalState, Mark, Outline, Reason, Row, distance_curve, reason},
};
use hanoi_puzzle::{Move, Peg, Position, Puzzle, Rules, Solution};
use proptest::prelude::*;

use crate::support::*;

fn text(row: &Row) -> String {
    Message::GoalRow(row.disks.clone(), row.aim).to_string()
}

fn counters(session: &Session) -> Option<String> {
    let ExplainPage::Map { counters, .. } = session.explain()?.page else { return None };
    counters.map(|it| it.to_string())
}

fn drawn(outline: &Outline) -> Vec<String> {
    let mark = |state| match state {
        GoalState::Done => '✓',
        GoalState::Open => '·',
        GoalState::Current => '>',
        GoalState::Waiting => ' ',
    };
    let rows = outline.rows.iter();
    rows.map(|row| format!("{}{}{}", mark(row.state), " ".repeat(row.depth), text(row))).collect()
}

#[test]
fn the_outline_starts_from_the_present_position() {
    let mut session = Session::new(puzzle(3, Rules::Classic, "ABCA", "CCCC"));
    press(&mut session, "hhh");
    assert_eq!(status(&session), "Disk 2 goes to B, so that disk 4 can go to C.");
    let outline = session.game().outline().unwrap();
    assert_eq!(
        drawn(&outline),
        [
            "·Disks 1–4 to C",
            "· Disks 1–3 to B, out of the way",
            "✓  Disk 3 is on B already",
            "·  Disks 1–2 to B",
            ">   Disk 2 from C to B",
            "    Disk 1 from A to B, on top",
            "  Disk 4 from A to C",
            "  Disks 1–3 from B to C, on top",
        ]
    );
    assert_eq!(
        Message::Line(outline.listing.algorithm, outline.listing.lit.unwrap()).to_string(),
        " move disk n"
    );
    session.act(Action::SeekOnWay(outline.rows[7].start));
    assert_eq!(state(&session), (3, "CBBB".into()));
}

#[test]
fn a_goal_is_sought_on_the_way_on_not_among_undone_moves() {
    let mut session = classic(3);
    press(&mut session, "12 13 23 uuu");
    let last_goal = session.game().outline().unwrap().rows.pop().unwrap();
    session.act(Action::SeekOnWay(last_goal.start));
    assert_eq!(state(&session), (4, "CBB".into()));
}

#[test]
fn the_outline_holds_sixty_four_disks_and_frame_stewart() {
    let outline = classic(64).game().outline().unwrap();
    assert_eq!(outline.rows.len(), 1 + 3 * 63);
    assert_eq!(outline.rows.last().unwrap().start, 1 << 63);

    let outline =
        Session::new(Puzzle::towers(20, 4, Rules::Classic).unwrap()).game().outline().unwrap();
    let outermost: Vec<_> = outline.rows.iter().filter(|row| row.depth == 1).map(text).collect();
    assert_eq!(
        outermost,
        [
            "Disks 1–15 from A to B, out of the way",
            "Disks 16–20 from A to D",
            "Disks 1–15 from B to D, on top"
        ]
    );
    assert_eq!(outline.listing.algorithm, Algorithm::FrameStewart);
}

#[test]
fn each_search_is_watched_and_then_played() {
    for (method, moves, visited) in [("Depth", 14, 19), ("Breadth", 7, 25)] {
        let mut session = classic(3);
        session.choose(&["Explain", "Map", method]);
        press(&mut session, "s");
        wait(&mut session, 2.0);
        assert!(status(&session).starts_with("Searching") && session.game().made() == 0);
        wait(&mut session, 40.0);
        assert_eq!(state(&session), (moves, "CCC".into()));
        assert_eq!(session.game().search_counters(), Some((visited, moves)));
        let on_b = session.game().watched_search().unwrap().mark(&"BBB".parse().unwrap());
        assert_eq!(on_b, if method == "Depth" { Mark::DeadEnd } else { Mark::Ring(7) });
    }
}

#[test]
fn a_search_too_large_to_watch_says_so() {
    let mut session = classic(20);
    session.choose(&["Explain", "Map", "Depth-first", "Show Me"]);
    assert!(
        status(&session).contains("531,441 positions, which is at most 12 disks")
            && !session.game().is_showing()
    );
    press(&mut session, "es");
    assert_eq!(session.game().timeline_len(), (1 << 20) - 1);
}

#[test]
fn the_review_finds_each_detour_and_plays_on_from_the_first() {
    let mut session = classic(3);
    wait(&mut session, 2.0);
    press(&mut session, "13 12 13");
    wait(&mut session, 4.0);
    press(&mut session, "31 12 13 21 23 13");
    session.choose(&["Review"]);
    assert_eq!(
        mistakes(&session),
        ["Move 3: Disk 1 from C to A. Cost 1 move. Better: disk 1 to B."]
    );
    let values: Vec<_> =
        review(&session).figures.iter().map(|(_, value)| value.to_string()).collect();
    assert_eq!(values, ["1", "2.00 s", "4.00 s", "1"]);
    assert_eq!(distance_curve(session.game(), 100)[2..5], [(2, 5), (3, 5), (4, 4)]);

    session.act(Action::RetryFirstDetour);
    press(&mut session, "32");
    assert_eq!((state(&session), session.game().detours().len()), ((3, "ABB".into()), 0));
}

#[test]
fn playing_with_the_way_on_in_sight_is_help() {
    let is_helped_after = |keys: &[&str]| {
        let mut session = classic(3);
        for keys in keys {
            press(&mut session, keys);
            wait(&mut session, 0.1);
        }
        session.game().attempt().is_helped
    };
    assert!(is_helped_after(&["e", "13"]));
    assert!(is_helped_after(&["13", "e", "e", "12"]));
    assert!(!is_helped_after(&["e", "e", "13"]));
    assert!(!is_helped_after(&[SHORTEST_FOR_THREE, "e", ",,", ".."]));
}

#[test]
fn a_search_governs_only_the_map_and_leaves_nothing_under_another_name() {
    let mut session = classic(4);
    session.choose(&["Explain", "Map", "Depth-first", "Recursion", "Show Me"]);
    assert_eq!(session.game().timeline_len(), 15);
    session.choose(&["Map"]);
    assert_eq!(counters(&session), None);
    session.choose(&["Restart", "Show Me"]);
    assert_eq!(counters(&session).unwrap(), "Positions visited: 2 · Moves: 1");
    session.choose(&["Breadth-first"]);
    assert!(counters(&session).is_none() && session.game().watched_search().is_none());
}

#[test]
fn a_paused_search_steps_back() {
    let mut session = classic(3);
    session.choose(&["Explain", "Map", "Depth-first", "Show Me", "Pause"]);
    press(&mut session, "...");
    let before = (status(&session), session.game().watched_search().unwrap().head());
    press(&mut session, "..,,");
    session.act(Action::Seek(0));
    assert_eq!((status(&session), session.game().watched_search().unwrap().head()), before);
}

#[test]
fn a_disk_belongs_only_where_the_goal_has_it() {
    let mut session = classic(1);
    session.act(Action::ShowWayTo("B".parse().unwrap()));
    assert_eq!(status(&session), "Disk 1 goes to B, its place in the position that you chose.");
}

#[test]
fn the_review_of_a_long_game_claims_nothing_until_it_has_looked() {
    let mut session = classic(10);
    let shortest = Solution::without_search(session.game().puzzle()).unwrap();
    shortest.moves().take(1000).for_each(|step| session.act(Action::Move(step.from, step.to)));
    let step = shortest.move_at(1000).unwrap();
    let wrong =
        [Peg::A, Peg::B, Peg::C].into_iter().find(|peg| ![step.from, step.to].contains(peg));
    session.act(Action::Move(step.from, wrong.unwrap()));
    solve(&mut session);
    session.choose(&["Review"]);
    assert_eq!(review(&session).notes[0].message, Message::LookingForDetours);
    while session.next_change_in().is_some_and(|wait| wait.is_zero()) {
        session.advance(std::time::Duration::ZERO);
    }
    assert_eq!(review(&session).mistakes[0].index, 1000);
}

proptest! {
    #![proptest_config(seeded(64))]

    /// What a reason claims is held against the next move of the disk that it names.
    #[test]
    fn every_reason_is_true(
        ends in proptest::collection::vec((0..6u8, 0..6u8), 1..=5),
        (pegs, rules) in proptest::sample::select(&[
            (3, Rules::Classic), (3, Rules::Adjacent), (3, Rules::Cyclic), (4, Rules::Classic),
        ]),
    ) {
        let peg = |index: u8| Peg::new(index % pegs).unwrap();
        let (start, goal): (Vec<_>, Vec<_>) = ends.iter().map(|&(a, b)| (peg(a), peg(b))).unzip();
        let [start, goal] = [start, goal].map(|pegs| Position::from_smallest_first(&pegs).unwrap());
        let solution = Solution::without_search(&Puzzle::new(pegs, rules, start, goal)?)?;
        let mut session = Session::new(*solution.puzzle());
        finish_search(&mut session);
        let distance = session.game().distance();
        for (index, step) in (0..).zip(solution.moves()) {
            let later = || solution.moves_from(index + 1);
            let next_larger = |disk| later().find(|later| later.disk > disk);
            let is_in_way = |peg, larger: Move| [larger.from, larger.to].contains(&peg);
            match reason(&solution, index).unwrap().1 {
                Reason::MakesWay(larger) => {
                    prop_assert_eq!(next_larger(step.disk), Some(larger));
                    prop_assert!(is_in_way(step.from, larger) && !is_in_way(step.to, larger));
                }
                Reason::StepsAside(larger, peg) => {
                    prop_assert_eq!(next_larger(step.disk), Some(larger));
                    let own = later().take_while(|it| *it != larger).filter(|it| it.disk == step.disk);
                    prop_assert!(is_in_way(step.from, larger) && own.last().unwrap().to == peg);
                }
                Reason::OnItsWayTo(peg) => prop_assert!(goal.peg_of(step.disk) == Some(peg) && peg != step.to),
                Reason::Arrives => {
                    prop_assert_eq!(goal.peg_of(step.disk), Some(step.to));
                    prop_assert!(later().all(|later| later.disk < step.disk));
                }
                Reason::Leaves(left) => prop_assert_eq!(later().count() as u128, left),
            }
            let now = solution.position_after(index).unwrap();
            let left = |peg| distance.moves_left(&now.with(step.disk, peg)).unwrap();
            let is_open = |peg| peg != step.to && solution.puzzle().move_between(&now, step.from, peg).is_ok();
            let mut open = solution.puzzle().each_peg().filter(|&peg| is_open(peg));
            match Contrast::of(&solution, index, distance).unwrap() {
                Contrast::WouldBlock(chain, peg) => {
                    prop_assert!(chain.iter().all(|link| later().any(|later| later == *link)));
                    prop_assert!(chain.is_sorted_by(|one, next| one.disk > next.disk));
                    let last = chain[chain.len() - 1];
                    prop_assert!(is_in_way(peg, last) && !is_in_way(step.to, last));
                }
                Contrast::NotItsPlace(peg) => prop_assert_ne!(goal.peg_of(step.disk), Some(peg)),
                Contrast::OnlyPeg => prop_assert_eq!(open.next(), None),
                Contrast::Longer(peg, more) => prop_assert!(is_open(peg) && left(peg) == left(step.to) + more),
                Contrast::AnyPeg => prop_assert!(open.all(|peg| left(peg) <= left(step.to))),
                Contrast::Unproven => prop_assert!(!distance.is_exact()),
            }
            let outline = Outline::new(&solution, index, |index| index).unwrap();
            let current: Vec<_> = outline.rows.iter().filter(|row| row.state == GoalState::Current).collect();
            prop_assert!(current.len() == 1 && text(current[0]).starts_with(&step.to_string()));
        }
    }
}
