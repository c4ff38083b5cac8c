//! Against OpenSSL's own server and certificates.
#![cfg(unix)]

use crate::support::{Project, free_port, wait_until};
use serde_json::{Value, json};
use std::process::{Command, Stdio};

const NEW_KEY: &str = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";

fn openssl(project: &Project, arguments: &str) -> Command {
    let mut command = Command::new("openssl");
    command
        .args(arguments.split(' '))
        .current_dir(project.path(""))
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    command
}

#[test]
fn a_certificate_is_trusted_only_as_the_target_says_and_a_failure_names_its_fix() {
    let project = Project::new();
    let signed = "-CA ca.pem -CAkey ca.key -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1";
    for (name, more) in [
        ("ca", "-batch"),
        ("self", "-batch"),
        ("server", signed),
        ("client", signed),
    ] {
        let arguments = format!(
            "req -x509 {NEW_KEY} -subj /CN={name} -keyout {name}.key -out {name}.pem {more}"
        );
        assert!(openssl(&project, &arguments).status().unwrap().success());
    }
    // With no extension, OpenSSL up to 3.1 writes a certificate of version 1.
    for arguments in [
        "req -new -key client.key -subj /CN=old -out old.csr",
        "x509 -req -in old.csr -CA ca.pem -CAkey ca.key -out old.pem",
    ] {
        assert!(openssl(&project, arguments).status().unwrap().success());
    }
    let both = json!({"ca": "ca.pem", "cert": "client.pem", "key": "client.key"});
    type Case = (&'static str, Value, &'static str);
    let servers: [(&str, &[Case]); 3] = [
        (
            "-cert self.pem -key self.key",
            &[
                ("127.0.0.1", Value::Null, "self-signed"),
                ("127.0.0.1", json!({"ca": "ca.pem"}), "self-signed"),
                ("127.0.0.1", json!({"ca": "self.pem"}), "it answers"),
            ],
        ),
        (
            "-cert server.pem -key server.key",
            &[
                (
                    "127.0.0.1",
                    json!({"ca": "self.pem"}),
                    "no trusted authority",
                ),
                ("localhost", json!({"ca": "ca.pem"}), "for another name"),
                ("127.0.0.1", json!({"ca": "ca.pem"}), "it answers"),
                ("127.0.0.1", json!({"ca": "ca.key"}), "holds no certificate"),
            ],
        ),
        (
            "-cert server.pem -key server.key -Verify 1 -CAfile ca.pem -verify_return_error -tls1_2",
            &[
                ("127.0.0.1", json!({"ca": "ca.pem"}), "a client certificate"),
                (
                    "127.0.0.1",
                    json!({"ca": "ca.pem", "cert": "client.pem", "key": "self.key"}),
                    "is not the key",
                ),
                ("127.0.0.1", both, "it answers"),
                (
                    "127.0.0.1",
                    json!({"ca": "ca.pem", "cert": "old.pem", "key": "client.key"}),
                    "it answers",
                ),
            ],
        ),
    ];
    for (arguments, cases) in servers {
        let port = free_port();
        project.write(
            "answer",
            "HTTP/1.0 200 OK\r\nContent-Length: 6\r\n\r\nReady.",
        );
        let mut server = openssl(
            &project,
            &format!("s_server -HTTP -accept 127.0.0.1:{port} {arguments}"),
        )
        .spawn()
        .unwrap();
        wait_until("it listens", || {
            std::net::TcpStream::connect(("127.0.0.1", port)).is_ok()
        });
        let outputs = Vec::from_iter(cases.iter().map(|(host, tls, _)| {
            let target = json!({"provider": "http", "url": format!("https://{host}:{port}/answer"), "method": "GET", "headers": {"x-doc": "{{ content }}"}, "tls": tls});
            let output = project.configure(json!({"app": target})).run("check -m app --retries 0");
            Vec::from_iter((output.stdout + &output.stderr).split_whitespace()).join(" ")
        }));
        server.kill().unwrap();
        server.wait().unwrap();
        for (output, (.., expected)) in outputs.iter().zip(cases) {
            assert!(
                output.contains(expected) && !output.contains("is the server running"),
                "no `{expected}` in {output}"
            );
        }
    }
}
