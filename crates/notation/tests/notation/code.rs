use hanoi_notation::{CodeError, ShareCode};
use hanoi_puzzle::{Peg, Position, Puzzle, Rules};
use proptest::{prelude::*, test_runner::RngSeed};

fn read(text: &str) -> Result<Puzzle, CodeError> {
    text.parse().map(|code: ShareCode| code.puzzle())
}

fn pinned() -> [(&'static str, Puzzle); 5] {
    let between = |pegs, rules, start: &str, goal: &str| {
        Puzzle::new(pegs, rules, start.parse().unwrap(), goal.parse().unwrap()).unwrap()
    };
    [
        ("5-A-C-649", Puzzle::classic(5).unwrap()),
        ("64-A-P-16pegs-055", Puzzle::towers(64, 16, Rules::Classic).unwrap()),
        ("1-A-C-adjacent-150", Puzzle::towers(1, 3, Rules::Adjacent).unwrap()),
        ("3-ABB-BAA-176", between(3, Rules::Classic, "ABB", "BAA")),
        ("4-DABC-B-4pegs-cyclic-938", between(4, Rules::Cyclic, "DABC", "BBBB")),
    ]
}

#[test]
fn codes_never_change() {
    for (code, puzzle) in pinned() {
        assert_eq!(ShareCode::new(&puzzle).to_string(), code);
        assert_eq!(read(code), Ok(puzzle));
    }
}

#[test]
fn errors_name_the_cause() {
    assert_eq!(read(""), Err(CodeError::NotACode));
    assert_eq!(read("hello"), Err(CodeError::NotACode));
    assert_eq!(read("5-A-C-649."), Err(CodeError::StrayCharacter('.')));
    assert_eq!(read("5-A-C"), Err(CodeError::CutOff));
    assert_eq!(read("5-A-B-649"), Err(CodeError::Mistyped));
    for intact in ["5-A-C-magnetic-730", "65-A-C-218", "4-ABB-BAA-503"] {
        assert_eq!(read(intact), Err(CodeError::Unknown), "{intact}");
    }
}

/// Every text that is `code` cut short, or with one character changed or two neighbours swapped.
fn slips(code: &str) -> Vec<String> {
    let mut slips = Vec::new();
    for at in 0..code.len() {
        let (before, here, after) = (&code[..at], &code[at..=at], &code[at + 1..]);
        slips.push(before.to_owned());
        let typed = ('0'..='9').chain('A'..='Z').chain(['-']);
        slips.extend(typed.map(|other| format!("{before}{other}{after}")));
        if let Some((next, rest)) = after.split_at_checked(1) {
            slips.push(format!("{before}{next}{here}{rest}"));
        }
    }
    slips.retain(|slip| !slip.eq_ignore_ascii_case(code));
    slips
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    (3..=16u8, 1..=64usize).prop_flat_map(|(pegs, disks)| {
        let peg = (0..pegs).prop_map(|index| Peg::new(index).unwrap());
        let tower = peg.clone().prop_map(move |peg| vec![peg; disks]);
        let position = prop_oneof![tower, prop::collection::vec(peg, disks)]
            .prop_map(|pegs| Position::from_smallest_first(&pegs).unwrap());
        (prop::sample::select(Rules::ALL), position.clone(), position)
            .prop_map(move |(rules, start, goal)| Puzzle::new(pegs, rules, start, goal).unwrap())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_code_is_read_back_in_any_case_and_a_slip_is_refused(puzzle in any_puzzle()) {
        let code = ShareCode::new(&puzzle).to_string();
        prop_assert!(code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'));
        prop_assert_eq!(read(&format!("\t{} \r\n", code.to_lowercase())), Ok(puzzle));
        prop_assert_eq!(read(&code.to_uppercase()), Ok(puzzle));
        for slip in slips(&code) {
            prop_assert!(read(&slip).is_err(), "{} was read, for {}", slip, code);
        }
    }
}
