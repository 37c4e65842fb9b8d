use crate::support::{json_lines, stdout};

#[test]
fn each_method_is_measured() {
    let rows = json_lines("compare 5 --json");
    let expected =
        [("recursive", 31, true), ("depth-first", 122, false), ("breadth-first", 31, true)];
    assert_eq!(rows.len(), expected.len());
    for (row, (method, moves, is_shortest)) in rows.iter().zip(expected) {
        assert_eq!((&row["method"], &row["moves"]), (&method.into(), &moves.into()));
        assert_eq!(row["is_shortest"], is_shortest);
        assert!(row["seconds"].is_f64(), "{row}");
        let possible = if method == "recursive" { 32..=32 } else { moves + 1..=243 };
        assert!(possible.contains(&row["visited"].as_u64().unwrap()), "{row}");
    }
}

#[test]
fn a_method_past_its_limit_is_skipped_and_large_counts_are_exact() {
    let text = stdout("compare 64 --rules adjacent --json");
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[0].contains(r#""moves":3433683820292512484657849089280,"#), "{text}");
    assert!(lines[1].starts_with(r#"{"method":"depth-first","skipped":"64 disks"#), "{text}");
}

#[test]
fn the_table_calls_a_solution_shortest_only_with_a_proof() {
    let row = |call: &str, method: &str| {
        let table = stdout(call);
        let line = table.lines().find(|line| line.starts_with(method)).unwrap();
        line.split_whitespace().skip(1).take(2).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(row("compare 3", "depth-first"), "14 no");
    assert_eq!(row("compare 4 --pegs 5", "recursive"), "7 yes");
    assert_eq!(row("compare 20 --pegs 5", "recursive"), "111 not");
    assert_eq!(row("compare 20 --pegs 5", "breadth-first"), "skipped: 20");
}
