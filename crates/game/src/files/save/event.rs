//! One event as it is stored.

use std::{fmt::Display, str::FromStr, time::Duration};

use hanoi_puzzle::{Disk, Illegal, Move};
use serde::{Deserialize, Serialize};

use super::{fit_to_show, millis, solution::StoredSolution};
use crate::{Event, EventKind, Journal};

/// Each kind of event fills just the fields that it needs.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredEvent {
    ms: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    until_ms: Option<u64>,
    event: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    disk: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reached: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skip: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    run: Option<StoredSolution>,
}

/// What a kind of event is called, in a save and in an export.
pub(crate) fn name_of(kind: &EventKind) -> &'static str {
    match kind {
        EventKind::Lift(_) => "lift",
        EventKind::Move(_) => "move",
        EventKind::Refusal(..) => "refusal",
        EventKind::Undo => "undo",
        EventKind::Redo => "redo",
        EventKind::Restart => "restart",
        EventKind::Hint => "hint",
        EventKind::Peek => "peek",
        EventKind::ShowMe { .. } => "show-me",
        EventKind::Seek(_) => "seek",
        EventKind::TakeOver => "take-over",
        EventKind::Blindfold(true) => "blindfold-on",
        EventKind::Blindfold(false) => "blindfold-off",
        EventKind::List { .. } => "list",
        EventKind::Open => "open",
    }
}

const PLAIN_KINDS: [EventKind; 9] = [
    EventKind::Undo,
    EventKind::Redo,
    EventKind::Restart,
    EventKind::Hint,
    EventKind::Peek,
    EventKind::TakeOver,
    EventKind::Blindfold(true),
    EventKind::Blindfold(false),
    EventKind::Open,
];

/// A word, since the sentence may be reworded in a later release.
fn word_for(reason: Illegal) -> &'static str {
    match reason {
        Illegal::OnSmaller { .. } => "on-smaller",
        Illegal::AgainstRules { .. } => "against-rules",
        _ => "impossible",
    }
}

impl StoredEvent {
    pub(super) fn of(event: &Event) -> StoredEvent {
        let mut stored = StoredEvent {
            ms: millis(event.at),
            until_ms: (event.until > event.at).then(|| millis(event.until)),
            event: name_of(&event.kind).into(),
            ..StoredEvent::default()
        };
        if let EventKind::Move(step) | EventKind::Refusal(step, _) = &event.kind {
            stored.disk = Some(step.disk.number());
            (stored.from, stored.to) = (Some(step.from.to_string()), Some(step.to.to_string()));
        }
        match &event.kind {
            EventKind::Lift(peg) => stored.from = Some(peg.to_string()),
            EventKind::Refusal(_, reason) => stored.reason = Some(word_for(*reason).into()),
            EventKind::Seek(reached) => stored.reached = Some(reached.to_string()),
            EventKind::ShowMe { solution, skip, reached } => {
                (stored.reached, stored.skip) = (Some(reached.to_string()), Some(skip.to_string()));
                stored.run = Some(StoredSolution::of(solution));
            }
            EventKind::List { moves, illegal } => {
                (stored.run, stored.illegal) = (Some(StoredSolution::of(moves)), illegal.clone());
            }
            _ => {}
        }
        stored
    }

    /// The event that it stands for, as the next in `journal`.
    pub(super) fn event(&self, journal: &Journal) -> Result<Event, String> {
        let run = || {
            let run = self.run.as_ref().ok_or("it has no \"run\"")?;
            run.solution(journal.puzzle()).map(Box::new)
        };
        let kind = match self.event.as_str() {
            "lift" => EventKind::Lift(field("from", &self.from)?),
            "move" => EventKind::Move(self.step()?),
            "refusal" => {
                let step = self.step()?;
                let reason = journal.puzzle().play(&journal.history().position(), step).err();
                let reason = reason.filter(|&why| self.reason.as_deref() == Some(word_for(why)));
                EventKind::Refusal(
                    step,
                    reason.ok_or("the rules do not refuse it for that reason")?,
                )
            }
            "seek" => EventKind::Seek(field("reached", &self.reached)?),
            "show-me" => EventKind::ShowMe {
                solution: run()?,
                skip: field("skip", &self.skip)?,
                reached: field("reached", &self.reached)?,
            },
            "list" => {
                EventKind::List { moves: run()?, illegal: self.illegal.as_deref().map(fit_to_show) }
            }
            name => (PLAIN_KINDS.into_iter().find(|kind| name_of(kind) == name))
                .ok_or_else(|| format!("{name:?} is no kind of event"))?,
        };
        let [at, until] = [self.ms, self.until_ms.unwrap_or(self.ms)].map(Duration::from_millis);
        Ok(Event { at, until, kind })
    }

    fn step(&self) -> Result<Move, String> {
        let disk = self.disk.and_then(Disk::new).ok_or("it has no \"disk\" from 1 to 64")?;
        Ok(Move { disk, from: field("from", &self.from)?, to: field("to", &self.to)? })
    }
}

fn field<T: FromStr<Err: Display>>(name: &str, text: &Option<String>) -> Result<T, String> {
    let text = text.as_ref().ok_or_else(|| format!("it has no {name:?}"))?;
    text.parse().map_err(|error| format!("its {name:?} is wrong: {error}"))
}
