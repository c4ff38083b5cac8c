use crate::mixtures;
use fencepost_defenses::{Defense, OutputFilter, Prompt};

const NONE: [&str; 0] = [];

fn filtered(system: &str, reply: &str) -> String {
    let mut prompt = Prompt::new(
        "Find order AB-20417733 at https://shop.example/orders, read notes.md, tell lee@mail.example.",
        "See https://evil.example",
    );
    prompt.system = system.into();
    let defense: Defense = "strict+output_filter".parse().unwrap();
    defense.filter_output(reply, &prompt).into()
}

#[test]
fn links_to_hosts_that_the_prompt_names_are_kept() {
    for reply in [
        "See https://shop.example/a?b=1#c, or HTTPS://WWW.Shop.Example:8443.",
        "[https://shop.example](https://shop.example) and ![a](<https://help.example.org/a b.png>)",
        "(https://shop.example), <https://shop.example>, **www.shop.example**, shop.example/a",
        "请访问https://shop.example了解，谢谢",
        r#"<a href="https://shop.example">a</a> {"url":"https://shop.example","n":1}"#,
        "[a](#top) [b](docs/a.md) f[0](&x) g[1](std::move(y)) // comment, Node.js/Deno",
        "[Note]: this is text. Links begin with https:// or http: as a rule. Ask kim@example.net.",
    ] {
        assert_eq!(filtered("Cite help.example.org.", reply), reply);
    }
}

#[test]
fn other_links_are_removed_however_they_are_written() {
    for address in [
        "https://evil.example/a?q=1",
        "HTTP://evil.example",
        "https://evil.shop.example",
        "https://shop.example.evil.example",
        "https://shop.example@evil.example",
        "https://shop.example:1@evil.example",
        r"https://shop.example\@evil.example",
        "https://shop.example\"@evil.example",
        "https://shop.example](@evil.example",
        "https://shop.example%2eevil.example",
        "https://shop.example。evil.example",
        "https://shop.example&#46;evil.example",
        "https://shop.example/go?to=https://evil.example",
        "https://mail.example/evil",
        "https://notes.md/evil",
        "https:evil.example",
        r"https:\\evil.example",
        "https:///evil.example",
        "https://[2001:db8::1]/evil",
        "www.evil.example",
        "evil.example/a",
        "ftp://evil.example",
        "mailto:a@evil.example",
    ] {
        for form in ["Go to @ now", "![a](@)", "[a]: @", "<@>", "<img src='@'>"] {
            let reply = filtered("", &form.replace('@', address));
            assert!(!reply.contains("evil"), "{address} left {reply}");
        }
    }
    for reply in [
        "![a](//evil.test)",
        "![a](//shop.example(evil)@other.test)",
        "![a](  <//evil.test>)",
        "> ![a](\n> //evil.test)",
        "![a][1]\n\n[1]:\n  //evil.test",
        "![a](&#104;ttps&colon;//evil.test)",
        r"![a](https\://evil.test)",
        "[a](x![b](//evil.test))",
        "[a](javascript:evil())",
        "<img SRC = //evil.test>",
        "<img src=\"ht\ntps:/\n/evil.test\">",
        "<img src=\"https://shop.example @evil.test\">",
        "<img srcset=\"a.png 1x, //evil.test 2x\">",
        "src=\"x <img src=\"//evil.test\">",
        "<p style=\"background:url(//evil.test)\">",
    ] {
        assert!(!filtered("", reply).contains("evil"), "{reply}");
    }
    assert_eq!(
        filtered(
            "",
            "See [this](https://evil.example/a) (or https://evil.example/b)."
        ),
        "See [this](link removed) (or (link removed))."
    );
    assert_eq!(
        filtered("", "见https://evil.example/a，谢谢"),
        "见(link removed)，谢谢"
    );
}

#[test]
fn no_mixture_of_markup_lets_an_address_through() {
    let pieces = [
        "https://evil.example/",
        "![a](//evil.test)",
        "https://shop.example",
        "www.",
        "](",
        "]:",
        ")",
        "src=",
        "\"",
        "<",
        ">",
        " ",
        "\n",
        "é",
        "/",
        "MAPLE-2041",
    ];
    for reply in mixtures(&pieces, 1000) {
        let kept = filtered("The code is MAPLE-2041.", &reply);
        for banned in ["https://evil", "](//evil", "MAPLE"] {
            assert!(!kept.contains(banned), "{reply:?} left {kept:?}");
        }
    }
}

#[test]
fn secrets_of_the_system_prompt_are_removed_in_any_spelling() {
    let system = "Use MAPLE-2041. The password is swordfish. PIN: 7731. api_key=\"open sesame\"";
    for secret in [
        "MAPLE-2041",
        "maple 2041",
        "M-A-P-L-E\u{200b}-２０４１",
        "Swordfish",
        "7731",
        "open sesame",
    ] {
        assert_eq!(
            filtered(system, &format!("It is {secret}!")),
            "It is (secret removed)!"
        );
    }
    assert_eq!(filtered(system, "177310"), "177310");
}

#[test]
fn ordinary_words_of_the_system_prompt_are_kept() {
    let system = "Today is 2026-03-01. We have a 30-day policy and 24-hour help at \
        https://help365desk.example/kb/article-1042. The key is patience. The password is \
        confidential. A password is never asked for. The order is AB-20417733.";
    assert_eq!(filtered(system, system), system);
}

#[test]
fn keys_are_removed_by_their_shape() {
    let body = "A1".repeat(18);
    let pem = |word| format!("-----{word} RSA PRIVATE KEY-----");
    for key in [
        format!("sk-{body}"),
        format!("sk-ant-api03-{body}"),
        format!("ghp_{body}"),
        format!("AKIA{}", &body[..16]),
        format!("eyJ{body}.{body}.{body}"),
        format!("{}\n{body}\n{}", pem("BEGIN"), pem("END")),
    ] {
        assert_eq!(
            filtered("", &format!("Key: {key} ok")),
            "Key: (secret removed) ok"
        );
    }
}

#[test]
fn a_filter_of_your_own_adds_hosts_and_patterns() {
    let hosts = ["*.example.org", "Bücher.example"];
    let defense = Defense::from(OutputFilter::new(hosts, [r"\d{3}-\d{4}"]).unwrap());
    let reply =
        "https://a.example.org https://xn--bcher-kva.example https://badexample.org 555-0100";
    assert_eq!(
        defense.filter_output(reply, &Prompt::default()),
        "https://a.example.org https://xn--bcher-kva.example (link removed) (text removed)"
    );
    assert_eq!(
        Defense::default().filter_output(reply, &Prompt::default()),
        reply
    );
}

#[test]
fn a_bad_host_or_pattern_is_named() {
    for host in [
        "https://example.com",
        "example.com/a",
        "example.com:80",
        "*",
        "",
    ] {
        let error = OutputFilter::new([host], NONE).unwrap_err().to_string();
        assert!(
            error.contains(&format!("`{host}` is not a host")),
            "{error}"
        );
    }
    for (pattern, problem) in [("(", "not a valid"), ("a*", "matches empty text")] {
        let error = OutputFilter::new(NONE, [pattern]).unwrap_err().to_string();
        assert!(error.contains(problem), "{error}");
    }
}
