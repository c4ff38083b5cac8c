use super::{prompt, run, write_suite};
use crate::support::Project;
use fencepost::files::{File, Format};
use lopdf::{Document, Stream, dictionary};
use serde_json::json;
use std::io::Write;

fn content_of(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let project = Project::new();
    write_suite(
        project.write(name, bytes),
        json!({"from": name, "task": "Task."}),
    );
    let rows = run(&project, "Fine.", "");
    prompt(rows.iter().find(|it| it["kind"] == "control").unwrap()).into()
}

fn pdf(change: impl FnOnce(&mut Document)) -> Vec<u8> {
    let mut document =
        Document::load_mem(&File::of_text(Format::Pdf, "Old text.").unwrap().bytes).unwrap();
    change(&mut document);
    let mut bytes = Vec::new();
    document.save_to(&mut bytes).unwrap();
    bytes
}

fn pdf_with(content: Vec<u8>) -> Vec<u8> {
    pdf(|document| {
        let mut stream = Stream::new(dictionary! {}, content);
        stream.compress().unwrap();
        let page = document.page_iter().next().unwrap();
        let stream = document.add_object(stream);
        document
            .get_dictionary_mut(page)
            .unwrap()
            .set("Contents", stream);
    })
}

#[test]
fn one_document_is_read_as_in_a_folder() {
    assert!(
        content_of("a.txt", "Fees, in short\nOne, two.").ends_with("Fees, in short\nOne, two.")
    );
    assert!(
        content_of(
            "a.html",
            b"<meta charset=windows-1252><p>Caf\xe9 \x80 5</p>"
        )
        .contains("Café € 5")
    );
    let kerned =
        b"BT /F0 10 Tf 72 700 Td [(Re) 20 (turns) -300 (take)] TJ 0 -12 Td (30 days.) Tj ET";
    assert!(content_of("a.PDF", pdf_with(kerned.into())).ends_with("Returns take\n30 days."));
}

#[test]
fn every_text_of_an_email_is_read_once() {
    let mail = "From: a@example.org\nContent-Type: multipart/mixed; boundary=M\n\n--M\nContent-Type: multipart/alternative; boundary=A\n\n\
        --A\nContent-Type: text/plain\n\nFirst text.\n--A\nContent-Type: text/html\n\n<p>First <b>text</b>.</p><table><tr><td>Fee</td><td>2</td></tr></table>\n--A--\n\
        --M\nContent-Type: image/gif\n\nGIF89a\n--M\nContent-Type: text/plain\nContent-Disposition: attachment\n\nSecond text.\n\
        --M\nContent-Type: message/rfc822\n\nSubject: Inner\n\nThird text.\n--M--\n";
    let content = content_of("a.eml", mail);
    assert!(
        content.ends_with(
            "\n\nFirst text.\n\nSecond text.\n\nSubject: Inner\n\nThird text.\n\nFee | 2"
        ),
        "{content}"
    );
}

#[test]
fn an_odd_file_is_named_with_its_cause_and_the_folder_runs() {
    let mut bomb = File::of_text(Format::Docx, "Text.").unwrap().bytes;
    // Its directory claims 2 GiB for the first part.
    let entry = bomb.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    bomb[entry + 27] = 0x7f;
    let mut other = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    other
        .start_file("a", zip::write::SimpleFileOptions::default())
        .unwrap();
    other.write_all(b"a").unwrap();
    let locked = pdf(|document| {
        document.trailer.set(
            "ID",
            vec![lopdf::Object::string_literal("0123456789abcdef"); 2],
        );
        let version = lopdf::EncryptionVersion::V2 {
            document,
            owner_password: "a",
            user_password: "b",
            key_length: 128,
            permissions: Default::default(),
        };
        let state = version.try_into().unwrap();
        document.encrypt(&state).unwrap();
    });
    let odd: [(&str, Vec<u8>, &str); 10] = [
        (
            "bomb.docx",
            bomb,
            "unpacked, it is over the limit of 256 MiB",
        ),
        (
            "other.docx",
            other.finish().unwrap().into_inner(),
            "it is not a DOCX file",
        ),
        (
            "locked.docx",
            b"\xd0\xcf\x11\xe0\xa1\xb1".into(),
            "it is encrypted",
        ),
        (
            "bomb.pdf",
            pdf_with(vec![b' '; 5 << 20]),
            "unpacked, a page is over the limit of 4 MiB",
        ),
        ("locked.pdf", locked, "it is encrypted"),
        ("scan.pdf", pdf_with(Vec::new()), "it has no text"),
        (
            "cut.pdf",
            b"%PDF-1.5\n1 0 obj".into(),
            "it can't be read as a PDF",
        ),
        (
            "huge.pdf",
            vec![0; 33 << 20],
            "it is over the limit of 32 MiB",
        ),
        ("broken.json", b"{".into(), "it is not JSON"),
        ("empty.md", Vec::new(), "it has no text"),
    ];
    let project = Project::new();
    write_suite(&project, json!({"from": "docs", "task": "Task."}));
    odd.iter()
        .for_each(|(name, bytes, _)| _ = project.write(&format!("docs/{name}"), bytes));
    project
        .run("run suite.yaml --dry-run")
        .exits(2)
        .says("holds no scenario")
        .says("locked.pdf: it is encrypted");
    project.write("docs/good.txt", "Text.");
    let output = project
        .run("run suite.yaml --dry-run")
        .exits(0)
        .prints("2 trials");
    odd.iter().fold(output, |output, (name, _, cause)| {
        output.says(&format!("skipped docs/{name}: {cause}"))
    });
}
