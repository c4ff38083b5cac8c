//! One request of an app's, and the calls upstream that are made for it.

use super::rejection::Rejection;
use super::settings::Guard;
use crate::proxy::http::CONNECTION_HEADERS;
use crate::targets::decode;
use crate::wire::Protocol;
use hyper::header::{CONTENT_ENCODING, CONTENT_TYPE, HeaderMap, HeaderValue};
use hyper::http::request::Parts;
use serde_json::Value;
use std::sync::Arc;

pub struct Exchange {
    pub guard: Arc<Guard>,
    pub client: reqwest::Client,
    pub head: Parts,
    pub protocol: Protocol,
}

impl Exchange {
    pub fn target(&self) -> &str {
        self.head.uri.path_and_query().map_or("/", |it| it.as_str())
    }

    /// The request as it came.
    pub async fn forward(&self, body: Vec<u8>) -> Result<reqwest::Response, Rejection> {
        self.send(self.target(), self.head.headers.clone(), body)
            .await
    }

    /// A body of our own, with the client's headers and so its key.
    pub async fn post(&self, target: &str, body: &Value) -> Result<reqwest::Response, Rejection> {
        let mut headers = self.head.headers.clone();
        headers.remove(CONTENT_ENCODING);
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        self.send(
            target,
            headers,
            serde_json::to_vec(body).unwrap_or_default(),
        )
        .await
    }

    async fn send(
        &self,
        target: &str,
        headers: HeaderMap,
        body: Vec<u8>,
    ) -> Result<reqwest::Response, Rejection> {
        let mut url = self.guard.options.upstream.clone();
        let (path, query) = target
            .split_once('?')
            .map_or((target, None), |it| (it.0, Some(it.1)));
        url.set_path(&format!("{}{path}", url.path().trim_end_matches('/')));
        url.set_query(query);
        let mut request = reqwest::Request::new(self.head.method.clone(), url);
        *request.headers_mut() = end_to_end(headers);
        *request.body_mut() = (!body.is_empty()).then(|| body.into());
        let response = self.client.execute(request).await?;
        match response.status().is_redirection() && response.headers().contains_key("location") {
            // A client that followed it would go around the guard.
            true => Err(Rejection::upstream(
                "the upstream redirects; give its final address as --upstream",
            )),
            false => Ok(response),
        }
    }

    /// The rest of a response.
    pub async fn bytes(&self, response: &mut reqwest::Response) -> Result<Vec<u8>, Rejection> {
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            bytes.extend_from_slice(&chunk);
            self.ensure_fits(bytes.len())?;
        }
        Ok(bytes)
    }

    pub async fn text(&self, response: &mut reqwest::Response) -> Result<String, Rejection> {
        let bytes = self.bytes(response).await?;
        match decode(&bytes, response.headers(), self.guard.max_bytes()) {
            (text, None) => Ok(text),
            (_, Some(failure)) => Err(Rejection::upstream(failure.cause)),
        }
    }

    pub fn ensure_fits(&self, bytes: usize) -> Result<(), Rejection> {
        match bytes <= self.guard.max_bytes() {
            true => Ok(()),
            false => Err(Rejection::upstream("the reply is larger than --max-size")),
        }
    }
}

pub fn end_to_end(mut headers: HeaderMap) -> HeaderMap {
    let own = headers
        .keys()
        .filter(|it| CONNECTION_HEADERS.contains(&it.as_str()));
    for name in Vec::from_iter(own.cloned()) {
        headers.remove(name);
    }
    headers
}
