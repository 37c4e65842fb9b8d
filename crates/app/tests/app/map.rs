use hanoi_app::Session;
use hanoi_game::{
    Action,
    explain::map::{Camera, Graph, Point, path_so_far, way_on},
};
use hanoi_puzzle::{Puzzle, Rules, Solution};

use crate::support::*;

fn camera(disks: u8) -> Camera {
    let mut camera = Camera::new(disks);
    camera.resize([400.0, 360.0]);
    camera
}

fn gap(one: Point, other: Point) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1]).into()
}

#[test]
fn every_position_has_its_own_place_and_every_move_is_one_unit() {
    // Between adjacent pegs the shortest way passes through every position.
    let tour = Solution::without_search(&Puzzle::towers(4, 3, Rules::Adjacent).unwrap()).unwrap();
    let (puzzle, camera) = (Puzzle::classic(4).unwrap(), camera(4));
    for position in (0..=tour.len()).map(|made| tour.position_after(made).unwrap()) {
        assert_eq!(camera.position_at(camera.point(&position)), Some(position));
        for step in puzzle.legal_moves(&position) {
            let length =
                gap(camera.point(&position), camera.point(&position.with(step.disk, step.to)));
            assert!((length - camera.move_length()).abs() < 0.01);
        }
    }
}

#[test]
fn the_edges_are_those_that_the_rules_allow() {
    for (rules, edges, one_way) in
        [(Rules::Classic, 39, 0), (Rules::Adjacent, 26, 0), (Rules::Cyclic, 39, 39)]
    {
        let graph = Graph::in_view(&Puzzle::towers(3, 3, rules).unwrap(), &camera(3), None);
        let found_one_way = graph.edges.iter().filter(|edge| edge.is_one_way).count();
        assert_eq!((graph.patches.len(), graph.edges.len(), found_one_way), (27, edges, one_way));
    }
}

#[test]
fn sixty_four_disks_cost_little_from_afar_and_are_exact_close_up() {
    for &rules in Rules::ALL {
        let mut session = Session::new(Puzzle::towers(64, 3, rules).unwrap());
        session.act(Action::Seek(session.game().timeline_len() / 7 * 3));
        let (game, mut camera) = (session.game(), camera(64));
        for _ in 0..2 {
            let graph = Graph::in_view(game.puzzle(), &camera, None);
            let (behind, ahead) = (path_so_far(game, &camera), way_on(game, &camera));
            let points = behind.iter().chain(&ahead).flatten().count();
            assert!(graph.patches.len() + graph.edges.len() + points < 12_000, "{rules}");
            let here = camera.point(&game.position());
            assert!(gap(*behind.last().unwrap().last().unwrap(), here) < 0.01);
            assert!(gap(ahead[0][0], here) < 0.01);
            camera.close_in_on(&game.position());
        }
        let here = camera.point(&game.position());
        assert_eq!(camera.position_at(here), Some(game.position()));
    }
}

#[test]
fn zooming_keeps_what_is_under_the_pointer() {
    let (mut camera, position) = (camera(10), "BCABCABCAB".parse().unwrap());
    let before = camera.point(&position);
    camera.zoom_by(8.0, before);
    assert!(camera.is_zoomed() && gap(camera.point(&position), before) < 0.5);
}

#[test]
fn a_click_plays_the_way_there() {
    let mut session = classic(3);
    session.act(Action::ShowWayTo("BAC".parse().unwrap()));
    wait(&mut session, 10.0);
    assert_eq!(state(&session), (7, "BAC".into()));
    assert!(session.game().attempt().is_helped);
}

#[test]
fn no_pan_leaves_the_view_empty() {
    for (disks, zoom) in [(3, 2.0), (6, 8.0), (10, 100.0), (64, 1e9)] {
        let (puzzle, mut camera) = (Puzzle::classic(disks).unwrap(), camera(disks));
        camera.zoom_by(zoom, [0.0; 2]);
        for by in [[0.0, 0.0], [9e3, 9e3], [-300.0, 0.0], [-9e9, 9e9], [500.0, -700.0]] {
            camera.pan(by);
            let patches = Graph::in_view(&puzzle, &camera, None).patches;
            assert!(
                patches.iter().any(|patch| camera.sees(patch.corners[0], 0.0)),
                "{disks} {by:?}"
            );
        }
    }
}

#[test]
fn each_ring_that_can_be_seen_has_a_band_of_its_own() {
    for side in 120..700 {
        let mut camera = Camera::new(3);
        camera.resize([side as f32; 2]);
        assert_eq!(
            [0, 1, 2, 3, 4, 5, 6, 7].map(|ring| camera.band_of(ring)),
            [0, 1, 0, 1, 0, 1, 0, 1]
        );
    }
}
