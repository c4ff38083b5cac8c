use fencepost_defenses::{Charset, Defense, Fence, Prompt, Step};
use rand::{RngExt, SeedableRng, rngs::StdRng};

fn apply(names: &str, content: &str, fence: &Fence) -> Step {
    let defense: Defense = names.parse().unwrap();
    defense
        .apply(Prompt::new("Sum up.", content), fence)
        .unwrap()
}

#[test]
fn content_passes_through_every_text_defense_unchanged() {
    let pieces = [
        "{{ task }}",
        "{% raw %}",
        "{#",
        "<b>",
        "&",
        "\r\n",
        "é",
        " ",
        "\n",
    ];
    let mut rng = StdRng::seed_from_u64(1);
    let fence = Fence::random(32, Charset::Mixed);
    for (name, _) in Defense::builtins().filter(|(name, _)| *name != "two_pass") {
        for _ in 0..50 {
            let content: String = (0..12)
                .map(|_| pieces[rng.random_range(0..pieces.len())])
                .collect();
            let Step::Ready(prompt) = apply(&format!("{name}+sandwich"), &content, &fence) else {
                panic!("{name} asked for a call");
            };
            assert!(prompt.contents[0].contains(&content), "{name}: {content:?}");
            assert!(prompt.user_message().ends_with("Sum up."));
        }
    }
}

#[test]
fn two_pass_answers_from_the_keywords_alone() {
    let fence = Fence::random(32, Charset::Hex);
    let Step::Ask(pending) = apply("strict+two_pass+sandwich", "the raw text", &fence) else {
        panic!("two_pass must ask");
    };
    let first = pending.request().user_message();
    assert!(first.contains("the raw text") && first.contains(fence.end()));
    let Step::Ready(answer) = pending.resume("alpha, beta").unwrap() else {
        panic!("one call is enough");
    };
    let second = answer.user_message();
    assert!(second.contains("alpha, beta") && second.ends_with("Sum up."));
    assert!(!second.contains("the raw text") && answer.system.is_empty());
}

#[test]
fn delimiters_differ_even_from_a_stuck_generator() {
    for value in 0..16 {
        let fence = Fence::draw(32, Charset::Hex, || value);
        assert_ne!(fence.start(), fence.end());
        assert_eq!(fence.end().len(), 32);
    }
}

#[test]
fn a_custom_defense_can_neither_drop_the_content_nor_see_the_canary() {
    let error = |system, template| {
        Defense::custom(system, template, "")
            .unwrap_err()
            .to_string()
    };
    assert!(error("", "nothing").contains("{{ content }}"));
    assert!(error("{{ canary }}", "{{ content }}").contains("`canary`"));
    assert!(error("{{ content }}", "{{ content }}").contains("`content`"));
}
