//! Downloads files from one commit of a Hugging Face repository.

use std::{error::Error, io::Write, path::PathBuf, sync::Arc, time::Duration};

use reqwest::{Client, Method, Response, Url, redirect::Policy};

use crate::cache::{Cache, is_plain_name};
use crate::{blocking::blocking, settings};

/// The progress of one file's download, in bytes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Download {
    pub file: String,
    pub done: u64,
    pub total: u64,
}

pub type OnProgress = Arc<dyn Fn(Download) + Send + Sync>;
/// An error with an HTTP status means that the hub withholds the repository.
type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

pub struct Hub {
    client: Client,
    /// Ends in the commit and a slash.
    url: Url,
    cache: Cache,
    progress: OnProgress,
}

impl Hub {
    /// Pins the commit that `main` names now.
    pub async fn open(name: &str, mut cache: Cache, progress: OnProgress) -> Result<Box<Self>> {
        let client = Client::builder()
            .user_agent(concat!("fencepost/", env!("CARGO_PKG_VERSION")))
            .redirect(Policy::none())
            .read_timeout(settings::timeout())
            .build()?;
        let url = Url::parse(&format!("{}/{name}/resolve/", settings::endpoint()))?;
        let head = send(&client, Method::HEAD, url.join("main/config.json")?).await?;
        let commit = name_in(&head.error_for_status()?, &["x-repo-commit"])?;
        cache.set_commit(&commit)?;
        Ok(Box::new(Self {
            client,
            url: url.join(&format!("{commit}/"))?,
            cache,
            progress,
        }))
    }

    pub async fn fetch(&self, file: &str) -> Result<Option<PathBuf>> {
        let (path, url) = (self.cache.snapshot().join(file), self.url.join(file)?);
        if path.is_file() {
            return Ok(Some(path));
        }
        let head = send(&self.client, Method::HEAD, url.clone()).await?;
        if head.status() == 404 {
            return Ok(None);
        }
        let head = head.error_for_status()?;
        let etag = name_in(&head, &["x-linked-etag", "etag"])?;
        let _lock = self.cache.lock(&etag).await?;
        if path.is_file() || self.cache.reuse(&etag, &path) {
            return Ok(Some(path));
        }

        let mut body = send(&self.client, Method::GET, url).await?;
        if body.status() != 200 {
            return Err(format!("the server answered {}", body.status()).into());
        }
        let size = header(&head, &["x-linked-size", "content-length"]);
        let size = size.and_then(|it| it.parse().ok());
        let total = size.or(body.content_length()).ok_or("it has no size")?;
        let (mut draft, mut done) = (self.cache.draft(&etag)?, 0);
        while let Some(chunk) = body.chunk().await?.filter(|_| done <= total) {
            draft.write_all(&chunk)?;
            done += chunk.len() as u64;
            let file = file.into();
            (self.progress)(Download { file, done, total });
        }
        if done != total {
            return Err(format!("the server sent {done} bytes, not {total}").into());
        }
        let draft = blocking(|| draft.as_file().sync_all().map(|()| draft)).await?;
        self.cache.keep(draft, &etag, &path)?;
        Ok(Some(path))
    }
}

/// Follows redirects, and tries again after a failure that may pass.
async fn send(client: &Client, method: Method, mut url: Url) -> Result<Response> {
    let hub = url.origin();
    let mut pauses = (0..5).map(|tries| Duration::from_millis(100 << tries));
    for _ in 0..16 {
        let mut request = client.request(method.clone(), url.clone());
        if let Some(token) = settings::token().filter(|_| url.origin() == hub) {
            request = request.bearer_auth(token);
        }
        let sent = request.send().await;
        let may_pass = match &sent {
            Ok(it) => matches!(it.status().as_u16(), 408 | 429 | 500 | 502..=504),
            Err(error) => error.is_request() && !error.is_timeout(),
        };
        if may_pass && let Some(pause) = pauses.next() {
            tokio::time::sleep(pause).await;
            continue;
        }
        let response = sent?;
        // A large file is described by the hub's redirect, not by the store that it leads to.
        let described = method == Method::HEAD && header(&response, &["x-linked-size"]).is_some();
        match (response.status().as_u16(), header(&response, &["location"])) {
            (300..=399, Some(next)) if !described => url = url.join(next)?,
            (..=399 | 401 | 403 | 404, _) => return Ok(response),
            _ => return Err(format!("the server answered {}", response.status()).into()),
        }
    }
    Err("too many redirects".into())
}

fn header<'a>(response: &'a Response, names: &[&str]) -> Option<&'a str> {
    let value = names.iter().find_map(|name| response.headers().get(*name));
    value?.to_str().ok()
}

/// A header's value that is safe as a part of a path.
fn name_in(response: &Response, names: &[&str]) -> Result<String> {
    let value = header(response, names).map(|it| it.trim_start_matches("W/").trim_matches('"'));
    let name = value.filter(|it| is_plain_name(it)).map(String::from);
    Ok(name.ok_or(format!("the server sent no valid {}", names.join(" or ")))?)
}
