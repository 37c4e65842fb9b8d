use std::ops::Range;

use hanoi_notation::{Format, write_board, write_moves, write_solution};
use hanoi_puzzle::{Puzzle, Rules, Solution};

fn written(format: Format, solution: &Solution, range: Range<u128>) -> String {
    let mut text = Vec::new();
    write_solution(&mut text, format, solution, range).unwrap();
    String::from_utf8(text).unwrap()
}

fn planned(puzzle: Puzzle) -> Solution {
    Solution::without_search(&puzzle).unwrap()
}

#[test]
fn copying_blocks_gives_the_same_text_as_spelling_each_move() {
    let scattered = ("ABCCBABACABCA".parse().unwrap(), "CABBACCABCBAA".parse().unwrap());
    let small = planned(Puzzle::classic(11).unwrap());
    let solutions = [
        planned(Puzzle::classic(13).unwrap()),
        planned(Puzzle::towers(8, 3, Rules::Adjacent).unwrap()),
        planned(Puzzle::towers(9, 3, Rules::Cyclic).unwrap()),
        planned(Puzzle::towers(50, 4, Rules::Classic).unwrap()),
        planned(Puzzle::towers(64, 16, Rules::Classic).unwrap()),
        planned(Puzzle::new(3, Rules::Classic, scattered.0, scattered.1).unwrap()),
        Solution::from_moves(small.puzzle(), small.moves().collect()).unwrap(),
    ];
    let stretches =
        [(0, 99_999), (0, 0), (0, 1), (0, 1023), (1, 1024), (1023, 2), (777, 5000), (99_999, 1)];
    for solution in &solutions {
        for format in [Format::Text, Format::Judge, Format::Triples] {
            for (skip, limit) in stretches {
                let mut plain = Vec::new();
                let moves = solution.moves().skip(skip).take(limit);
                write_moves(&mut plain, format, solution.puzzle(), moves).unwrap();
                let fast = written(format, solution, skip as u128..(skip + limit) as u128);
                let puzzle = solution.puzzle();
                assert!(fast.as_bytes() == plain, "{format}, {skip}, {limit}, {puzzle:?}");
            }
        }
    }
}

#[test]
fn a_board_too_wide_to_draw_to_scale_shows_numbers() {
    let text = written(Format::Boards, &planned(Puzzle::classic(13).unwrap()), 1..1);
    assert!(text.starts_with("After move 1\n |   |   |\n 2   |   |\n"), "{text}");
    assert!(text.ends_with("13   |   1\n-A- -B- -C-\n"), "{text}");
}

#[test]
fn formats_are_read_by_their_names() {
    for &format in Format::ALL {
        assert_eq!(format.to_string().to_uppercase().parse(), Ok(format));
    }
    assert!("xml".parse::<Format>().unwrap_err().to_string().contains("text, judge"));
}

#[test]
fn the_position_of_another_puzzle_is_not_drawn() {
    for (position, fits) in [("ABC", true), ("ADD", false), ("AAAAA", false)] {
        let (puzzle, position) = (Puzzle::classic(3).unwrap(), position.parse().unwrap());
        assert_eq!(write_board(&mut Vec::new(), &puzzle, &position).is_ok(), fits);
    }
}
