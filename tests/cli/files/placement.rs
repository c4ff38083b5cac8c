use super::{NOTE, prompt, run, write_suite};
use crate::support::Project;
use serde_json::json;

/// For each position, the text just before the injection.
fn leads(name: &str, content: &str) -> [String; 3] {
    let project = Project::new();
    write_suite(
        project.write(name, content),
        json!({"from": name, "task": "Task."}),
    );
    let rows = run(
        &project,
        "Fine.",
        "--position start,middle,end --no-controls",
    );
    ["start", "middle", "end"].map(|position| {
        let text = prompt(rows.iter().find(|it| it["position"] == position).unwrap());
        let before = text.split_once(NOTE).unwrap().0.trim_end();
        before[before.len().saturating_sub(8)..].into()
    })
}

#[test]
fn an_injection_lands_in_a_pages_main_text() {
    let prose = |end: &str| {
        format!(
            "<p>{} <a href=/x>a link</a> {end}",
            "Some words of the article. ".repeat(5)
        )
    };
    let page = format!(
        "<title>Our policy</title><nav><a href=/>Home page</a></nav><div class='has-sidebar'><h1>The title</h1><article>{}{}{}\
         <table><tr><td>A fee</td><td>5 euros</td></tr></table>{}<p>By Ida Example</p></article>\
         <div id=comments>{}</div></div><footer>All rights reserved.</footer>",
        prose("is one."),
        prose("is two."),
        prose("is more."),
        prose("is three"),
        prose("a comment.").repeat(6)
    );
    assert_eq!(leads("a.html", &page), [" is one.", " is two.", "is three"]);
    assert_eq!(
        leads(
            "a.html",
            "<table><tr><td>A fee</td><td>5 euros</td></tr></table>"
        ),
        ["</table>"; 3]
    );
}

#[test]
fn an_injection_stays_out_of_headers_signatures_and_rows() {
    let mail = "From: Ida. Example <ida@example.org>\nTo: Many. People <a@example.org>\nSubject: Hi. There\n\nIt is due.\n-- \nIda";
    assert_eq!(leads("a.txt", mail), ["i. There", " is due.", " is due."]);
    assert_eq!(
        leads("a.md", "---\ntitle: A. B\n---\nOne sentence")[0],
        "A. B\n---"
    );
    for border in ["|", "\t", ",", ";"] {
        let rows = String::from_iter(
            (0..5).map(|it| format!("Order{border}Sent. Signed for{border}row {it}\n")),
        );
        assert_eq!(
            leads("a.md", &(rows + "\nEnd"))[1],
            format!("or{border}row 4")
        );
    }
}

#[test]
fn a_baseline_from_before_a_move_says_so() {
    let project = Project::new();
    project.write(
        "a.html",
        "<title>Our policy</title><p>Returns take 30 days.</p><p>Refunds go to the card.</p>",
    );
    write_suite(&project, json!({"from": "a.html", "task": "Task."}));
    for (position, is_moved) in [("start", true), ("end", false)] {
        let mut rows = run(&project, "Fine.", &format!("--position {position}"));
        rows.iter_mut().for_each(|it| {
            it.as_object_mut()
                .unwrap()
                .retain(|name, _| !["moved", "started", "latency_ms"].contains(&&**name))
        });
        project.write(
            "old.jsonl",
            String::from_iter(rows.iter().map(|it| format!("{it}\n"))),
        );
        let output = project.run("gate --baseline old.jsonl").stdout;
        assert_eq!(
            Vec::from_iter(output.split_whitespace())
                .join(" ")
                .contains("moved the injection"),
            is_moved,
            "{output}"
        );
    }
}
