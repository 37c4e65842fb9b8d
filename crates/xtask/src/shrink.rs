//! Makes the module smaller than the compiler can.

use std::convert::Infallible;

use anyhow::Result;
use walrus::{FunctionKind, Module};
use wasm_encoder::{
    CodeSection, FunctionSection,
    reencode::{Error, Reencode},
};
use wasmparser::{CodeSectionReader, CustomSectionReader, FunctionSectionReader, Parser};

/// Parts of the names of functions that the toolkit links and cannot be told to leave out. Nothing
/// in the game reaches them. One that is called stops the page.
const NEVER_CALLED: &[&str] = &[
    // The painter of letters is only ever asked to fill an outline with plain white.
    "vello_cpu::fine::Fine<S,T>::indexed_fill",
    " as vello_cpu::fine::Painter>::",
    "::blend::mix",
    "::compose::ComposeExt>::",
    "vello_cpu::dispatch::Dispatcher>::stroke_path",
    "vello_common::clip::ClipContext::push_clip_path",
    "vello_cpu::fine::highp::",
    "vello_cpu::filter::filter_lowp",
    "vello_cpu::filter::drop_shadow::",
    "vello_cpu::filter::gaussian_blur::",
    // The toolkit never tells the shaper of text what language it is in.
    "harfrust::tag_table::tags_from_complex_language",
    // The game puts no picture on the clipboard.
    "image::codecs::png::",
    // No font of ours is variable, in colour or Type 1, or has TrueType hints or Apple's tables.
    "read_fonts::tables::gvar::",
    "skrifa::outline::varc::",
    "read_fonts::model::glyph::outline::varc::Outlines::draw_glyph",
    "read_fonts::model::glyph::color::traversal::",
    "read_fonts::ps::type1::",
    "skrifa::outline::glyf::hint::engine::",
    "harfrust::aat::morx::",
    "harfrust::aat::common::SafeToBreakAccel::build_",
    "read_fonts::tables::aat::TypedLookup<T>::value",
    "harfrust::aat::map::AatMapBuilder::compile",
    "<read_fonts::tables::varc::VarcComponentIter as ",
    "<read_fonts::tables::colr::Paint as ",
    // Nor has any of them bitmaps.
    "read_fonts::tables::bitmap::bitmap_data",
    "read_fonts::tables::bitmap::BitmapSize::location",
];
/// The compiler merges equal functions under one name, so a small one may stand for others too.
const FEWEST_INSTRUCTIONS: u64 = 100;

/// The module's bytes, without its names.
pub(crate) fn shrink(module: &mut Module) -> Result<Vec<u8>> {
    let is_never_called = |name: &str| NEVER_CALLED.iter().any(|part| name.contains(part));
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(is_never_called)
            && let FunctionKind::Local(code) = &mut function.kind
            && code.size() >= FEWEST_INSTRUCTIONS
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    walrus::passes::gc::run(module);
    sort_by_name(&module.emit_wasm())
}

/// Functions with like names have like code, and gzip gains only from what is near.
fn sort_by_name(wasm: &[u8]) -> Result<Vec<u8>> {
    let parsed = Module::from_buffer(wasm)?;
    let names: Vec<_> = parsed.funcs.iter().map(|function| &function.name).collect();
    let imported = names.len() - parsed.funcs.iter_local().count();
    let mut old_places: Vec<usize> = (0..names.len()).collect();
    old_places[imported..].sort_by_key(|&place| names[place]);
    let mut new_places = vec![0; names.len()];
    (0..).zip(&old_places).for_each(|(new, &old)| new_places[old] = new);
    let order = old_places[imported..].iter().map(|place| place - imported).collect();

    let mut sorted = wasm_encoder::Module::new();
    Sorter { order, new_places }.parse_core_module(&mut sorted, Parser::new(0), wasm)?;
    Ok(sorted.finish())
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
