//! Decides, by the lines around them, which doubtful entries are moves.

use std::collections::HashMap;

use super::sketch::Sketch;
use crate::read::{
    event::{Doubt, Entry, Event, Form, Remark, Says, Source, says::*},
    meaning::CONVINCING,
};

/// The templates that are remembered from one stretch of the text to the next.
const MOST_TEMPLATES: usize = 1 << 12;

type Template = (Form, String);

#[derive(Default)]
pub(super) struct Doubts {
    counts: HashMap<Template, u64>,
    /// The template with the most lines.
    commonest: Option<(Template, u64)>,
    /// For each form, whether its loose lines that repeat are moves. If not, they are a trace.
    loose_are_moves: HashMap<Form, bool>,
    /// Each move is told twice, in two wordings.
    has_echoes: bool,
}

fn template(entry: &Entry) -> Template {
    (entry.form, entry.source.wording.clone())
}

fn demote(event: &mut Event, says: Says) {
    if let Event::Entry(entry) = event {
        *event =
            Event::Remark(Remark { says, number: None, source: std::mem::take(&mut entry.source) });
    }
}

impl Doubts {
    /// Leaves no entry unlinked, and loose only those whose template does not repeat.
    pub(super) fn resolve(&mut self, events: &mut [Event], pegs: u8) {
        self.count(events);
        drop_steps_of_plans(events);
        events.iter_mut().for_each(|event| self.link(event));
        self.drop_traces(events, pegs);
        self.drop_restatements(events, pegs);
    }

    fn count(&mut self, events: &[Event]) {
        if self.counts.len() > MOST_TEMPLATES {
            self.counts.retain(|_, count| *count > MOST_TEMPLATES as u64);
        }
        for entry in events
            .iter()
            .filter_map(Event::entry)
            .filter(|it| it.doubt != Doubt::Aside && !it.source.wording.is_empty())
        {
            let count = self.counts.entry(template(entry)).or_default();
            *count += 1;
            match &mut self.commonest {
                Some((_, most)) if *most >= *count => {}
                commonest => *commonest = Some((template(entry), *count)),
            }
        }
    }

    fn repeats(&self, entry: &Entry) -> bool {
        self.counts.get(&template(entry)).is_some_and(|&count| count > 1)
    }

    /// A line that nothing ties together is a move if its words repeat, or are nearly the list's.
    fn link(&self, event: &mut Event) {
        let Event::Entry(entry) = event else { return };
        let is_worded = matches!(entry.form, Form::Worded(_));
        if entry.doubt != Doubt::Unlinked && !is_worded {
            return;
        }
        let commonest = self.commonest.as_ref().filter(|(_, count)| *count > 1);
        let likeness = commonest.map(|((form, wording), _)| {
            let ours = &entry.source.wording;
            let is_within = |one: &str, other: &str| {
                one.split(' ').all(|word| other.split(' ').any(|it| it == word))
            };
            let starts_alike =
                *form == entry.form && ours.split(' ').next() == wording.split(' ').next();
            (
                *form,
                !ours.is_empty()
                    && (starts_alike || is_within(ours, wording) || is_within(wording, ours)),
            )
        });
        match likeness {
            Some((form, true)) if form == entry.form => entry.doubt = Doubt::None,
            _ if self.repeats(entry) => {
                entry.doubt = if is_worded { Doubt::None } else { Doubt::Loose }
            }
            Some((_, true)) if entry.doubt == Doubt::Unlinked => demote(event, BROKEN),
            _ => demote(event, REFERENCE),
        }
    }

    /// Loose lines that repeat are a trace if the other moves get as far without them.
    fn drop_traces(&mut self, events: &mut [Event], pegs: u8) {
        for at in 0..events.len() {
            let Event::Entry(entry) = &events[at] else { continue };
            if entry.doubt != Doubt::Loose || !self.repeats(entry) {
                continue;
            }
            let form = entry.form;
            let is_loose = |entry: &Entry| entry.doubt == Doubt::Loose && self.repeats(entry);
            let are_moves = self.loose_are_moves.get(&form).copied().unwrap_or_else(|| {
                let all = events
                    .iter()
                    .filter_map(Event::entry)
                    .filter(|it| it.form == form && (it.doubt == Doubt::None || is_loose(it)));
                let sure = all.clone().filter(|it| it.doubt == Doubt::None);
                let reach = |moves: &mut dyn Iterator<Item = &Entry>| {
                    Sketch::new(pegs).run(moves.map(|it| (it, false)), u64::MAX).legal
                };
                let (with, without) = (reach(&mut all.clone()), reach(&mut sure.clone()));
                sure.count() < CONVINCING as usize || with > without.max(CONVINCING - 1)
            });
            self.loose_are_moves.insert(form, are_moves);
            match &mut events[at] {
                Event::Entry(entry) if are_moves => entry.doubt = Doubt::None,
                event => demote(event, PROSE),
            }
        }
    }

    /// A heading may announce the move below it, and a program may tell each move twice.
    fn drop_restatements(&mut self, events: &mut [Event], pegs: u8) {
        let moves = events.iter().enumerate().filter_map(|(at, it)| Some((at, it.entry()?)));
        let moves: Vec<_> = moves.filter(|(_, it)| it.doubt != Doubt::Aside).collect();
        let (mut headings, mut echoes) = (Vec::new(), Vec::new());
        for &[(at, one), (_, next)] in moves.array_windows() {
            if one.restates(next, pegs) && one.is_heading && !next.is_heading {
                headings.push(at);
            } else if one.restates(next, pegs)
                && one.form == next.form
                && one.source.wording != next.source.wording
            {
                echoes.push(at);
            }
        }
        self.has_echoes |= echoes.len() > 1 && 3 * echoes.len() >= moves.len();
        headings.extend(echoes.into_iter().filter(|_| self.has_echoes));
        headings.into_iter().for_each(|at| demote(&mut events[at], PROSE));
    }
}

/// "2. Move disk 5 from A to C", between two transfers of the other disks with the same bullet.
fn drop_steps_of_plans(events: &mut [Event]) {
    fn source(event: &Event) -> Option<&Source> {
        match event {
            Event::Entry(Entry { source, .. })
            | Event::Remark(Remark { says: PLAN, source, .. }) => Some(source),
            _ => None,
        }
    }
    let mut places: Vec<usize> =
        (0..events.len()).filter(|&at| source(&events[at]).is_some()).collect();
    // A plan may take several clauses of its line.
    places.dedup_by(|&mut next, &mut one| {
        matches!(events[next], Event::Remark(_))
            && source(&events[next]).map(|it| it.line) == source(&events[one]).map(|it| it.line)
    });
    let is_step =
        |&&[above, at, below]: &&[usize; 3]| match (&events[above], &events[at], &events[below]) {
            (Event::Remark(above), Event::Entry(entry), Event::Remark(below)) => {
                let lead = entry.source.lead;
                lead.1.is_some() && above.source.lead == lead && below.source.lead == lead
            }
            _ => false,
        };
    let steps: Vec<usize> = places.array_windows().filter(is_step).map(|&[_, at, _]| at).collect();
    steps.into_iter().for_each(|at| demote(&mut events[at], PLAN));
}
