//! Puts the module's functions beside those with like code, since gzip gains only from what is near.

use std::{collections::HashMap, convert::Infallible};

use anyhow::Result;
use walrus::Module;
use wasm_encoder::{
    CodeSection, FunctionSection,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, CustomSectionReader, FunctionSectionReader, Parser, Payload};

/// Two functions are alike by the runs of so many bytes that they share.
const RUN_BYTES: usize = 6;
/// A run that more functions have is near in any order.
const MOST_HOLDERS: usize = 200;
/// How much less a function counts with each one that is put after it.
const FADING: f32 = 0.85;

/// The same module with its functions in that order, and without its names.
pub(crate) fn reorder(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    let imported = Module::from_buffer(wasm)?.funcs.iter().count() - bodies.len();
    let order = like_after_like(&bodies);
    let mut new_places: Vec<u32> = (0..).take(imported + order.len()).collect();
    (imported as u32..).zip(&order).for_each(|(new, old)| new_places[imported + old] = new);

    let mut sorted = wasm_encoder::Module::new();
    Sorter { order, new_places }.parse_core_module(&mut sorted, Parser::new(0), wasm)?;
    Ok(sorted.finish())
}

/// Goes on each time with the function of which most is found in the latest ones.
fn like_after_like(bodies: &[&[u8]]) -> Vec<usize> {
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let mut runs = vec![Vec::new(); bodies.len()];
    for (place, body) in bodies.iter().enumerate() {
        for run in body.windows(RUN_BYTES) {
            let holders = holders.entry(run).or_default();
            if holders.last() != Some(&place) {
                holders.push(place);
                runs[place].push(run);
            }
        }
    }
    let (mut left, mut order) = (Vec::from_iter(0..bodies.len()), Vec::new());
    let mut likeness = vec![0.0_f32; bodies.len()];
    while let Some(at) =
        (0..left.len()).max_by(|&a, &b| likeness[left[a]].total_cmp(&likeness[left[b]]))
    {
        let next = left.swap_remove(at);
        order.push(next);
        likeness.iter_mut().for_each(|it| *it *= FADING);
        let shared = runs[next].iter().map(|run| &holders[run]);
        for &other in shared.filter(|it| it.len() <= MOST_HOLDERS).flatten() {
            // A tiny function shares all of itself by chance.
            likeness[other] += 1.0 / (runs[other].len() + 20) as f32;
        }
    }
    order
}

struct Sorter {
    /// The module's own functions in their new order, each by its old place among them.
    order: Vec<usize>,
    /// Where each function goes, counting the imported ones, which stay.
    new_places: Vec<u32>,
}

impl Reencode for Sorter {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_places[old as usize])
    }

    fn parse_function_section(
        &mut self,
        section: &mut FunctionSection,
        old: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        for &place in &self.order {
            section.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        section: &mut CodeSection,
        old: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = old.into_iter().collect::<Result<Vec<_>, _>>()?;
        let mut order = self.order.clone().into_iter();
        order.try_for_each(|place| self.parse_function_body(section, bodies[place].clone()))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut wasm_encoder::Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
