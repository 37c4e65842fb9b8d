//! What the Explain panel asks of a game.

use std::cell::Ref;

use hanoi_puzzle::{Detour, search::Method};

use super::Game;
use crate::{
    Settings,
    explain::{Listing, Outline},
};

impl Game {
    /// The stack of goals around the move that is being made, or comes next. There is none for a
    /// solution that a search found.
    pub fn outline(&self) -> Option<Outline> {
        let (way, index) = self.focus()?;
        Outline::new(&way.solution, index, |index| (way.at + index).saturating_sub(way.made))
    }

    /// What to say where there is no [`outline`](Game::outline).
    pub fn why_no_outline(&self) -> String {
        match self.way() {
            _ if self.is_searching() => {
                "A search has no goals within goals: it tries moves.".into()
            }
            Some(way) => format!(
                "A search found this way, so it has no goals within goals. {} to go.",
                crate::words::moves(way.left())
            ),
            None => self.why_no_distances().unwrap_or_default(),
        }
    }

    /// Why no detours are marked and no distances drawn, where they are not.
    pub fn why_no_distances(&self) -> Option<String> {
        match (self.search_progress(), self.guide.refusal()) {
            (Some(done), _) => Some(format!("Searching all positions: {:.0}%", done * 100.0)),
            (_, Some(refusal)) => Some(format!("Distances and detours are not known: {refusal}.")),
            _ => None,
        }
    }

    /// What to say where no detours are marked.
    pub fn why_no_detours(&self) -> String {
        self.why_no_distances().unwrap_or_else(|| {
            let praise = if self.history().is_empty() { "" } else { " You have made none." };
            format!("A detour is a legal move that brings the goal no closer.{praise}")
        })
    }

    /// The lines of the method that Show Me is using, or would use.
    pub fn listing(&self, settings: &Settings) -> Option<Listing> {
        match (&self.watch, settings.method) {
            (Some(watch), _) => Some(watch.listing()),
            (None, Method::Auto | Method::Recursive) => Some(self.outline()?.listing),
            (None, search) => Some(Listing::of_search(search, None)),
        }
    }

    /// The positions that Show Me's method has visited, and the moves of the path that it has.
    /// Recursion visits only the positions on its path.
    pub fn search_counters(&self) -> Option<(u128, u128)> {
        match &self.watch {
            Some(watch) => Some((watch.visited().into(), watch.moves())),
            None => {
                let way = self.shown_way().filter(|way| way.solution.parts().is_some())?;
                Some((way.made + 1, way.made))
            }
        }
    }

    /// The detours in the history, in order. None are marked where distances are unproven.
    pub fn detours(&self) -> Ref<'_, [Detour]> {
        if let Ok(mut finder) = self.detours.try_borrow_mut() {
            finder.catch_up(self.history(), self.distance());
        }
        Ref::map(self.detours.borrow(), |finder| finder.found())
    }

    /// The first detour in the history.
    pub fn first_detour(&self) -> Option<Detour> {
        self.detours().first().copied()
    }
}
