use hanoi_game::{
    Action, Session,
    explain::{Mark, Outline, Stage, describe_detour, distance_curve, figures, reason},
};
use hanoi_puzzle::{Peg, Position, Puzzle, Rules, Solution, search::Method};
use proptest::prelude::*;

use crate::support::*;

fn drawn(outline: &Outline) -> Vec<String> {
    let mark = |stage| match stage {
        Stage::Done => '✓',
        Stage::Open => '·',
        Stage::Current => '>',
        Stage::Waiting => ' ',
    };
    let rows = outline.rows.iter();
    rows.map(|row| format!("{}{}{}", mark(row.stage), " ".repeat(row.depth), row.text)).collect()
}

#[test]
fn the_outline_starts_from_the_present_position() {
    let mut session = Session::new(puzzle(3, Rules::Classic, "ABCA", "CCCC"));
    press(&mut session, "h");
    assert_eq!(status(&session), "Disk 2 goes to B, to clear C for disk 4.");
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
    assert_eq!(outline.listing.lines[outline.listing.lit.unwrap()], " move disk n");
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
    let outermost: Vec<_> =
        outline.rows.iter().filter(|row| row.depth == 1).map(|row| &row.text).collect();
    assert_eq!(
        outermost,
        [
            "Disks 1–15 from A to B, out of the way",
            "Disks 16–20 from A to D",
            "Disks 1–15 from B to D, on top"
        ]
    );
    assert!(outline.listing.lines[1].contains("park"));
}

#[test]
fn each_search_is_watched_and_then_played() {
    for (method, moves, visited) in [(Method::DepthFirst, 14, 19), (Method::BreadthFirst, 7, 25)] {
        let mut session = classic(3);
        (session.settings.method, session.settings.is_explaining) = (method, true);
        press(&mut session, "s");
        wait(&mut session, 2.0);
        assert!(status(&session).starts_with("Searching") && session.game().made() == 0);
        wait(&mut session, 40.0);
        assert_eq!(state(&session), (moves, "CCC".into()));
        assert_eq!(session.game().search_counters(), Some((visited, moves)));
        let on_b = session.game().watch().unwrap().mark(&"BBB".parse().unwrap());
        assert_eq!(on_b, if method == Method::DepthFirst { Mark::DeadEnd } else { Mark::Ring(7) });
    }
}

#[test]
fn a_search_too_large_to_watch_says_so() {
    let mut session = classic(20);
    session.settings.method = Method::DepthFirst;
    press(&mut session, "es");
    assert!(status(&session).contains("at most 12 disks") && !session.game().is_showing());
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
    let detours: Vec<_> = session.game().detours().iter().map(describe_detour).collect();
    let expected =
        ("Move 3: Disk 1 from C to A".into(), "Cost 1 move. Better: disk 1 to B.".into());
    assert_eq!(detours, [expected]);
    let values: Vec<_> = figures(session.game()).into_iter().map(|(_, value)| value).collect();
    assert_eq!(values, ["1", "2.0 s", "4.0 s", "1"]);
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
        for (index, step) in (0..).zip(solution.moves()) {
            let said = reason(&solution, index).unwrap();
            let named: Option<u8> = said.trim_end_matches('.').rsplit(' ').next().unwrap().parse().ok();
            let next = solution.moves_from(index).find(|later| Some(later.disk.number()) == named);
            if said.contains("to clear") {
                let clears = format!("to clear {}", step.from);
                prop_assert!(said.contains(&clears) && next.unwrap().to == step.from, "{said}");
            } else if said.contains("to uncover") {
                prop_assert_eq!(next.unwrap().from, step.from);
            } else if said.contains("where it belongs") {
                prop_assert!(solution.moves_from(index + 1).all(|later| later.disk < step.disk));
            }
            let outline = Outline::new(&solution, index, |index| index).unwrap();
            let current: Vec<_> = outline.rows.iter().filter(|row| row.stage == Stage::Current).collect();
            prop_assert!(current.len() == 1 && current[0].text.starts_with(&step.to_string()));
        }
    }
}
