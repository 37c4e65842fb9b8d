//! A reply that an API sent in pieces of a few letters, each in an object of its own.

use super::fields::keys;

/// Whether the text is one, as JSON or as server-sent events. Every API cuts words and calls of tools
/// up in its own way, so none is joined.
pub fn is_stream(text: &str) -> bool {
    let has = |name| keys(text).any(|(key, _)| key == name);
    let count = |name| keys(text).filter(|it| it.0 == name).count();
    let are_events = text.starts_with("data:")
        && text.contains("\ndata:")
        && (has("text") || has("content"))
        && !["from", "source", "disk", "move"].into_iter().any(has);
    // Only the last piece says why the reply ends.
    let is_gemini =
        text.contains("\"candidates\"") && count("candidates") > count("finishReason").max(1);
    let is_unfinished = [r#""done":false"#, r#""done": false"#].iter().any(|it| text.contains(it));
    let is_ollama = is_unfinished && has("model") && (has("created_at") || has("message"));
    let is_piece = |(key, next): (&str, &str)| match key {
        "delta" => matches!(next, "content" | "role" | "text" | "tool_calls"),
        "type" => {
            next == "content_block_delta"
                || next.starts_with("response.") && next.ends_with(".delta")
        }
        _ => false,
    };
    are_events || is_gemini || is_ollama || text.contains("delta\"") && keys(text).any(is_piece)
}
