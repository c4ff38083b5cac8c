//! The cookies that an app has set. Each attempt starts from those of the login, so that no two share a session.

use reqwest::Url;
use reqwest::header::{HeaderMap, SET_COOKIE};
use std::collections::BTreeMap;
use std::time::SystemTime;

/// By domain, path and name. A domain that starts with a dot takes in its subdomains.
#[derive(Clone, Default)]
pub struct Cookies(BTreeMap<(String, String, String), String>);

impl Cookies {
    pub fn keep(&mut self, url: &Url, headers: &HeaderMap) {
        let host = url.host_str().unwrap_or_default();
        for line in headers
            .get_all(SET_COOKIE)
            .iter()
            .filter_map(|it| it.to_str().ok())
        {
            let mut pairs = line
                .split(';')
                .filter_map(|it| it.split_once('='))
                .map(|(name, it)| (name.trim(), it.trim()));
            let Some((name, value)) = pairs.next() else {
                continue;
            };
            let attributes = BTreeMap::from_iter(pairs.map(|(name, it)| (name.to_lowercase(), it)));
            let domain = attributes
                .get("domain")
                .map(|it| format!(".{}", it.trim_start_matches('.').to_lowercase()));
            let domain = domain
                .filter(|it| format!(".{host}").ends_with(it))
                .unwrap_or(host.into());
            let key = (
                domain,
                attributes.get("path").copied().unwrap_or("/").into(),
                name.into(),
            );
            let expires = attributes
                .get("expires")
                .and_then(|it| httpdate::parse_http_date(&it.replace('-', " ")).ok());
            let is_over = match attributes
                .get("max-age")
                .and_then(|it| it.parse::<i64>().ok())
            {
                Some(seconds) => seconds <= 0,
                None => expires.is_some_and(|it| it < SystemTime::now()),
            };
            match is_over {
                true => self.0.remove(&key),
                false => self.0.insert(key, value.into()),
            };
        }
    }

    /// With those of the user's own header that the app hasn't set anew.
    pub fn header(&self, url: &Url, own: &str) -> String {
        let host = url.host_str().unwrap_or_default();
        let own = own.split(';').map(str::trim).filter(|it| !it.is_empty());
        let mut all = indexmap::IndexMap::<_, _>::from_iter(
            own.map(|it| (it.split('=').next(), it.to_owned())),
        );
        for ((domain, path, name), value) in &self.0 {
            let is_at_host =
                domain == host || (domain.starts_with('.') && format!(".{host}").ends_with(domain));
            if is_at_host && url.path().starts_with(path) {
                all.insert(Some(name), format!("{name}={value}"));
            }
        }
        Vec::from_iter(all.into_values()).join("; ")
    }

    pub fn extend(&mut self, newer: &Self) {
        self.0.extend(newer.0.clone());
    }

    pub fn get(&self, name: &str) -> Option<&String> {
        self.0.iter().find(|it| it.0.2 == name).map(|it| it.1)
    }

    pub fn values(&self) -> impl Iterator<Item = &String> {
        self.0.values()
    }
}
