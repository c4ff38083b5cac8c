//! The variables of Hugging Face's own clients. An empty one counts as unset.

use std::{env, fs, path::PathBuf, time::Duration};

fn var<T: From<String>>(name: &str) -> Option<T> {
    env::var(name).ok().filter(|it| !it.is_empty()).map(T::from)
}

pub fn is_on(name: &str) -> bool {
    var(name).is_some_and(|it: String| ["1", "on", "yes", "true"].contains(&&*it.to_lowercase()))
}

fn home() -> PathBuf {
    let user = env::home_dir().unwrap_or_else(env::temp_dir);
    let caches = var("XDG_CACHE_HOME").unwrap_or(user.join(".cache"));
    var("HF_HOME").unwrap_or(caches.join("huggingface"))
}

pub fn cache() -> PathBuf {
    let named = var("HF_HUB_CACHE").or(var("HUGGINGFACE_HUB_CACHE"));
    named.unwrap_or(home().join("hub"))
}

pub fn token() -> Option<String> {
    let file = var("HF_TOKEN_PATH").unwrap_or(home().join("token"));
    let token = var("HF_TOKEN").or_else(|| fs::read_to_string(file).ok())?;
    Some(token.trim().to_owned())
        .filter(|it| !it.is_empty() && !is_on("HF_HUB_DISABLE_IMPLICIT_TOKEN"))
}

pub fn endpoint() -> String {
    let url = var::<String>("HF_ENDPOINT").unwrap_or("https://huggingface.co".into());
    url.trim_end_matches('/').into()
}

pub fn timeout() -> Duration {
    let seconds = var("HF_HUB_DOWNLOAD_TIMEOUT").and_then(|it: String| it.parse().ok());
    Duration::from_secs(seconds.filter(|&it| it > 0).unwrap_or(60))
}
