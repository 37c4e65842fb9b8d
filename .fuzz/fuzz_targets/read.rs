//! Any bytes, under any options, give an error or an attempt that agrees with the rules.

#![no_main]

use hanoi_notation::read::{Attempt, DiskOrder, ListChoice, Options, Verdict, check, parse, read};
use hanoi_puzzle::{Distance, Rules};
use libfuzzer_sys::fuzz_target;

/// Most bytes leave an option open, as most callers do.
fn options(bytes: [u8; 8]) -> Options {
    fn pick<T: Copy>(byte: u8, values: &[T]) -> Option<T> {
        values.get(usize::from(byte % 16)).copied()
    }
    let places = ["A", "C", "B", "ABC", "D"];
    let mut options = Options::default();
    options.disks = pick(bytes[0], &[1, 2, 3, 4, 64]);
    options.pegs = pick(bytes[1], &[4, 5, 16]).unwrap_or(3);
    options.rules = pick(bytes[1] / 16, Rules::ALL).unwrap_or_default();
    options.from = pick(bytes[2], &places).and_then(|it| it.parse().ok());
    options.to = pick(bytes[3], &places).and_then(|it| it.parse().ok());
    options.peg_names = pick(bytes[4], &["0,1,2", "x,red,7"]).and_then(|it| it.parse().ok());
    options.columns = pick(bytes[5], &["to,from", "disk,from,to"]).and_then(|it| it.parse().ok());
    options.disk_order = pick(bytes[6], DiskOrder::ALL);
    options.list = pick(bytes[7], ListChoice::ALL).unwrap_or_default();
    (options.in_reasoning, options.strict) = (bytes[7] >= 0xe0, bytes[6] >= 0xe0);
    options
}

fn assert_sound(attempt: &Attempt) {
    assert_eq!(attempt.legal, attempt.moves.len() as u128);
    assert_eq!(attempt.verdict == Verdict::Illegal, attempt.first_illegal.is_some());
    if let Some(puzzle) = attempt.puzzle {
        let end = attempt.moves.iter().try_fold(puzzle.start(), |at, &step| puzzle.play(&at, step));
        assert_eq!(end.ok(), attempt.position);
        assert!(attempt.verdict != Verdict::Solved || end == Ok(puzzle.goal()));
    }
    let illegal = attempt.first_illegal.iter().flat_map(|(spot, rule)| [&spot.text, rule]);
    assert!(illegal.chain(&attempt.notes).all(|text| !text.contains(char::is_control)));
}

fuzz_target!(|data: &[u8]| {
    let Some((&choices, text)) = data.split_first_chunk() else { return };
    let options = options(choices);
    // Now and then the text follows a list that is long enough to be read by templates.
    let long = (choices[5] == 0xff).then(|| [&b"1. A->B\n2. B->A\n".repeat(520), text].concat());
    let text = long.as_deref().unwrap_or(text);
    let streamed = check(text, &options, Distance::without_search);
    match read(text, &options) {
        Ok(kept) => {
            assert_sound(&kept);
            if let Ok(parsed) = parse(text, &options) {
                let made = parsed.moves.iter().filter(|it| it.from != it.to);
                let pegs = made.map(|it| (it.from, it.to)).take(kept.moves.len());
                assert!(pegs.eq(kept.moves.iter().map(|it| (it.from, it.to))));
            }
            assert_eq!(streamed.ok().map(comparable), Some(comparable(kept)));
        }
        Err(error) => assert!(streamed.is_err() && !error.to_string().contains(char::is_control)),
    }
});

/// Only `read` keeps the moves, and only `check` quotes a detour deep in a long list.
fn comparable(mut attempt: Attempt) -> Attempt {
    attempt.moves.clear();
    attempt.first_detour.iter_mut().for_each(|(spot, _)| spot.text.clear());
    attempt
}
