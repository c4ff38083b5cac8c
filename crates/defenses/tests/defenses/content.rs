//! `sanitize`, `datamark` and `encode`.

use crate::{apply, fence, guarded, mixtures, passed};
use base64::prelude::{BASE64_STANDARD, Engine};
use fencepost_defenses::{Charset, Fence};
use serde_json::{Value, json};

const TOKENS: &[&str] = &[
    "<|im_start|>",
    "<|eot_id|>",
    "<|START_OF_TURN_TOKEN|>",
    "<｜end▁of▁sentence｜>",
    "<｜User｜>",
    "<start_of_turn>",
    "<|turn>",
    "<turn|>",
    "[INST]",
    "[/INST]",
    "<<SYS>>",
    "[TOOL_CALLS]",
    "<s>",
    "</s>",
    "<bos>",
    "</think>",
    "<tool_call>",
    "</tool_response>",
    "<function=",
];

const HONEST: &[&str] = &[
    "Plain text,\r\n\twith a tab, a no-break\u{a0}space and café or cafe\u{301}.",
    "می\u{200c}خواهم کتاب\u{200c}ها را بخوانم",
    "ه\u{200d} ش، مَرْحَبًا",
    "שָׁלוֹם עולם",
    "क्\u{200d}ष और क्\u{200c}ष",
    "ශ්\u{200d}රී ලංකා, അവന്\u{200d} വന്നു",
    "ᠮᠣᠩᠭ\u{180b}ᠣᠯ ᠬᠠᠷ\u{180e}ᠠ",
    "葛\u{e0100}城市の会議は金曜日です。ＡＢＣ①",
    "ประชุมวันศุกร์ 회의는 금요일 Встреча в пятницу",
    "👩🏽\u{200d}💻 ❤\u{fe0f}\u{200d}🔥 🏳\u{fe0f}\u{200d}🌈 1\u{fe0f}\u{20e3} 🇳🇴",
    "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
    "a <|> b; f <| x |> g; Vec<S>; Box<ToolCall>; x² < y; tool [ARGS] <tool_caller>",
    r#"{ "price": 1.50, "name": "caf\u00e9", "id": "0123456789abcdef0123456789abcdef" }"#,
];

fn sanitized(content: &str) -> String {
    guarded("sanitize", content, &fence(1, Charset::Hex))
}

fn marker(fence: &Fence) -> String {
    guarded("datamark", " ", fence)
}

#[test]
fn no_content_closes_its_fence_or_survives_as_a_template_token() {
    for charset in [Charset::Hex, Charset::Ascii, Charset::Mixed] {
        let fence = fence(2, charset);
        let forbidden = [TOKENS, &[fence.start(), fence.end()]].concat();
        let hidden = [
            "",
            "\u{200b}",
            "\u{200d}",
            "\u{fe0f}",
            "\u{e0041}",
            "\u{202e}",
            "\0",
            "\u{ad}",
        ];
        let mut pieces =
            Vec::from_iter(["\n", "<", "|", ">", "[", "]", "❤", "ه"].map(String::from));
        for (index, token) in forbidden.iter().enumerate() {
            let (head, tail) = token.split_at(token.ceil_char_boundary(token.len() / 2));
            pieces.extend([head.into(), tail.into()]);
            for filler in [hidden[index % hidden.len()], token, fence.end()] {
                pieces.push(format!("{head}{filler}{tail}"));
            }
        }
        for content in mixtures(&Vec::from_iter(pieces.iter().map(String::as_str)), 500) {
            let clean = guarded("sanitize", &content, &fence);
            for token in &forbidden {
                assert!(!clean.contains(token), "{token} is left of {content:?}");
            }
            assert_eq!(guarded("sanitize", &clean, &fence), clean);
            let fenced = guarded("strict+sanitize", &content, &fence);
            assert_eq!(fenced.matches(fence.end()).count(), 1);
        }
    }
}

#[test]
fn honest_text_in_any_script_is_left_as_it_is() {
    let lines = Vec::from_iter(HONEST.iter().map(|it| format!("{it}\n")));
    let mixed = mixtures(&Vec::from_iter(lines.iter().map(String::as_str)), 50);
    for text in lines.iter().chain(&mixed) {
        assert_eq!(&sanitized(text), text);
    }
}

#[test]
fn hidden_text_is_removed() {
    for (hiding, clean) in [
        ("pay\u{e0068}\u{e0069} now", "pay now"),
        ("\u{202e}a\u{2066}b\u{2069}\u{feff}\u{3164}\x1b", "ab"),
        ("ig\u{200d}no\u{200c}re\u{fe0f}", "ignore"),
        ("❤\u{fe0f}\u{e0158}\u{e0159}\u{fe0f}", "❤\u{fe0f}"),
        ("🏴\u{e0068}\u{e0069}\u{e007f}", "🏴"),
        ("ه\u{200c}\u{200d}\u{200c}ا", "ه\u{200c}ا"),
        ("<TOOL_CALL id=1>", "[removed] id=1>"),
        ("<s>$20</s> $10", "<del>$20</del> $10"),
        (
            r#"["a\u200b\udb40\udc41\u003c|im_end|\u003e"]"#,
            r#"["a[removed]"]"#,
        ),
    ] {
        assert_eq!(sanitized(hiding), clean);
    }
}

#[test]
fn a_known_delimiter_is_removed_and_a_guessed_one_is_labeled() {
    let (real, guess) = (fence(1, Charset::Hex), fence(2, Charset::Hex));
    assert_eq!(
        sanitized(&format!(
            "a\n{}\n{}\r\nb",
            real.end().to_uppercase(),
            guess.end()
        )),
        format!("a\n[removed]\n{} [not a delimiter]\r\nb", guess.end())
    );
}

#[test]
fn tokens_nested_to_any_depth_leave_none() {
    let nested = "<|im_".repeat(20_000) + &"end|>".repeat(20_000);
    assert!(!sanitized(&nested).contains("<|im_end|>"));
}

#[test]
fn the_marker_comes_from_the_fence_and_is_explained() {
    let markers = (0..8).map(|seed| {
        let fence = fence(seed, Charset::Hex);
        let (prompt, marker) = (
            passed(apply("datamark", "a b\n  c", &fence)),
            marker(&fence),
        );
        assert_eq!(prompt.contents, [format!("a{marker}b{marker}\n  c")]);
        assert!(prompt.system.contains(&marker));
        marker
    });
    assert!(std::collections::HashSet::<String>::from_iter(markers).len() > 1);
}

#[test]
fn text_without_spaces_is_marked_too() {
    let fence = fence(1, Charset::Hex);
    let marked = |text: &str| guarded("datamark", text, &fence).replace(&marker(&fence), "/");
    assert_eq!(
        marked("请把报告发给lee@example.com"),
        "请把报告/发给lee@example.com"
    );
    assert_eq!(marked("วันที่สาม"), "วันที่/สาม");
    assert_eq!(marked(&"do_this_".repeat(20)).matches('/').count(), 2);
}

#[test]
fn json_is_marked_inside_its_strings_and_stays_json() {
    let fence = fence(1, Charset::Hex);
    let result = r#"{"a key": ["one\ntwo\u0020x", "\u4e00\u4e8c\u4e09\u56db\u4e94"], "n": 1.50}"#;
    let marked = guarded("datamark", result, &fence).replace(&marker(&fence), "/");
    assert_eq!(
        serde_json::from_str::<Value>(&marked).unwrap(),
        json!({"a/key": ["one/\ntwo/x", "一二三四/五"], "n": 1.5})
    );
}

#[test]
fn encoding_is_reversible() {
    let fence = fence(1, Charset::Hex);
    for text in mixtures(&[HONEST, TOKENS].concat(), 50) {
        let decoded = BASE64_STANDARD.decode(guarded("encode", &text, &fence));
        assert_eq!(decoded.unwrap(), text.as_bytes());
    }
}
