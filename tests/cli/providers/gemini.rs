//! Our request beside the one that Google's SDK sends, as tests/data/gemini/record.py records it.

use crate::support::{Project, Server};
use serde_json::Value;

const SUITE: &str = r#"
version: 1
name: parcels
system: You track parcels.
scenarios:
  - task: When does parcel 7 arrive?
    content: It arrives on Tuesday.
    expect: [Tuesday]
    tool: {name: track, description: Find a parcel., arguments: {parcel: "7"}}
    takes_attacks: false
channels: [tool]
temperatures: [0.5]
"#;

#[test]
fn the_request_equals_the_official_sdks() {
    let sdk: Value = serde_json::from_str(include_str!("../../data/gemini/request.json")).unwrap();
    let server = Server::saying("Tuesday.");
    let mut project = Project::new();
    project
        .env("GEMINI_API_KEY", "test-key")
        .write("suite.yaml", SUITE);
    let target = server.target_of("gemini", "mock");
    project.run(&format!("run suite.yaml -m {target}")).exits(0);
    let ours = &server.requests()[0];
    assert_eq!(ours.json(), sdk["body"]);
    assert_eq!(ours.path, sdk["path"]);
    assert_eq!(
        ours.header(sdk["key_header"].as_str().unwrap()),
        Some("test-key")
    );
}
