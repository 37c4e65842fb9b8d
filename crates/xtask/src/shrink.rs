//! Makes the module smaller than the compiler can.

use anyhow::Result;
use walrus::{FunctionKind, Module};

use crate::reorder::reorder;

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
    reorder(&module.emit_wasm())
}
