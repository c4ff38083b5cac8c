//! `.env`, as other programs' loaders read it.

use crate::support::{Project, RUN, Server};
use serde_json::json;

#[test]
fn each_way_of_writing_a_value_is_read() {
    let cases: [(&[u8], &str); 14] = [
        (b"V=a$b1", "a$b1"),
        (b"export V = two words # why", "two words"),
        (b"V=a#b", "a#b"),
        (br"V=C:\Users\new", r"C:\Users\new"),
        (b"V='a ${SET} #b' # why", "a ${SET} #b"),
        (br#"V="a\tb \"c\" \d""#, "a\tb \"c\" \\d"),
        (b"V=\"one\r\nV=two\"\r\n", "one\nV=two"),
        (b"A=1\nV=${A}${SET}${NONE:-3}${NONE}", "123${NONE}"),
        (b"V=old\nV=new", "new"),
        (b"SET=9\nV=${SET}", "2"),
        (b"\xef\xbb\xbfV=it's", "it's"),
        (
            b"[section]\nsource ./other.sh\nNAME=Caf\xe9\nBAD=\"open\nV=1",
            "1",
        ),
        (b"V: colon", "colon"),
        (b"\xff\xfeV\0=\x001\0", "1"),
    ];
    let (server, mut project) = (Server::saying("Tuesday."), Project::with_trials(1));
    project.env("SET", "2");
    project.configure(json!({"it": {"provider": "compat", "model": "mock", "url": server.url, "body": {"v": "${V}"}}}));
    for (written, value) in cases {
        project
            .write(".env", written)
            .run(&format!("{RUN} -m it"))
            .exits(0);
        assert_eq!(server.requests().pop().unwrap().json()["v"], value);
    }
}
