//! A hub on a loopback socket, which serves the tiny qwen2 model under any name.

use std::{
    fs,
    io::{self, BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
};

pub const COMMIT: &str = "0123456789abcdef0123456789abcdef01234567";

pub fn fixture(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/qwen2")
        .join(file)
}

#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    pub path: String,
    pub token: Option<String>,
}

impl Request {
    pub fn gets(&self, file: &str) -> bool {
        self.method == "GET" && self.path.ends_with(&format!("/{file}"))
    }
}

#[derive(Default)]
pub struct Reply {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
    /// Keeps the connection open after the body.
    pub stalls: bool,
}

impl Reply {
    pub fn status(status: u16) -> Self {
        Self {
            status,
            ..Self::default()
        }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.headers.retain(|it| it.0 != name);
        self.headers.push((name, value.to_string()));
        self
    }

    fn usual(request: &Request) -> Self {
        let file = request.path.rsplit('/').next().unwrap();
        let Ok(body) = fs::read(fixture(file)) else {
            return Self::status(404);
        };
        let reply = Self::status(200)
            .with("x-repo-commit", COMMIT)
            .with("etag", format!("W/\"tag-{file}\""))
            .with("content-length", body.len());
        Self { body, ..reply }
    }
}

pub struct Hub {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Hub {
    /// `change` is given each request and the usual reply to it.
    pub fn new(change: impl Fn(&Request, Reply) -> Reply + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let requests = Arc::<Mutex<Vec<_>>>::default();
        let log = requests.clone();
        let answer = Arc::new(move |request: Request| {
            log.lock().unwrap().push(request.clone());
            change(&request, Reply::usual(&request))
        });
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let answer = answer.clone();
                thread::spawn(move || serve(stream, &*answer));
            }
        });
        Self { url, requests }
    }

    pub fn usual() -> Self {
        Self::new(|_, reply| reply)
    }

    /// The requests since the last call.
    pub fn requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.requests.lock().unwrap())
    }
}

fn serve(mut stream: TcpStream, answer: &dyn Fn(Request) -> Reply) -> io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let lines: Vec<_> = lines.take_while(|it| !it.is_empty()).collect();
    let words: Vec<_> = lines[0].split(' ').collect();
    let token = lines
        .iter()
        .find_map(|it| it.strip_prefix("authorization: Bearer "));
    let reply = answer(Request {
        method: words[0].into(),
        path: words[1].into(),
        token: token.map(String::from),
    });
    let mut head = format!("HTTP/1.1 {} X\r\nconnection: close\r\n", reply.status);
    for (name, value) in &reply.headers {
        head += &format!("{name}: {value}\r\n");
    }
    stream.write_all(format!("{head}\r\n").as_bytes())?;
    if words[0] == "GET" {
        stream.write_all(&reply.body)?;
    }
    if reply.stalls {
        io::copy(&mut stream, &mut io::sink())?;
    }
    Ok(())
}
