//! One browser: a cookie, and calls to the server functions.

use cardcaddy::api::items::{Item, Receipt};
use cardcaddy::api::progress::{SavedProgress, Synced};
use reqwest::header::{COOKIE, HeaderMap, SET_COOKIE};
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};

pub const PASSWORD: &str = "correct horse battery";

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    pub url: String,
    pub cookie: String,
    /// The account's id.
    pub id: String,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> reqwest::Result<Self> {
        let response = request.send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Ok(Self { status, headers, text: response.text().await? })
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    #[track_caller]
    pub fn refused(&self, status: u16, cause: &str) {
        assert!(
            self.status == status && self.text.contains(cause),
            "{} {}",
            self.status,
            self.text
        );
    }
}

impl Client {
    pub fn new(url: &str) -> Self {
        cardcaddy::server::install_tls();
        // No certificates, which take long to load and are of no use on loopback.
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        Self { http, url: url.into(), cookie: String::new(), id: String::new() }
    }

    /// The same browser, reaching another server.
    pub fn at(&self, url: &str) -> Self {
        Self { url: url.into(), ..self.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("{}{path}", self.url)).header(COOKIE, &self.cookie)
    }

    pub fn post(&self, function: &str, arguments: &Value) -> RequestBuilder {
        self.request(Method::POST, &format!("/api/{function}")).json(arguments)
    }

    pub async fn get(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::GET, path)).await.unwrap()
    }

    pub async fn call(&self, function: &str, arguments: Value) -> Answer {
        Answer::to(self.post(function, &arguments)).await.unwrap()
    }

    /// Takes up the cookie and the account that the answer gives.
    pub async fn enter(&mut self, function: &str, arguments: Value) -> Answer {
        let answer = self.call(function, arguments).await;
        if let Some(cookie) = answer.headers.get(SET_COOKIE) {
            self.cookie = cookie.to_str().unwrap().split(';').next().unwrap().into();
            self.id = self.viewer().await["id"].as_str().unwrap_or_default().into();
        }
        answer
    }

    pub async fn register(&mut self, name: &str) -> Answer {
        self.enter("register", json!({"name": name, "password": PASSWORD})).await
    }

    pub async fn sign_in(&mut self, name: &str, password: &str) -> Answer {
        self.enter("sign_in", json!({"name": name, "password": password})).await
    }

    pub async fn viewer(&self) -> Value {
        self.call("viewer", json!({})).await.ok()
    }

    pub fn upload(&self, items: &[Item], after: u64) -> RequestBuilder {
        let items: Vec<String> = items.iter().map(|item| json!(item).to_string()).collect();
        self.post("sync", &json!({"account": self.id, "items": items, "after": after}))
    }

    pub async fn sync(&self, items: &[Item], after: u64) -> Synced {
        serde_json::from_value(Answer::to(self.upload(items, after)).await.unwrap().ok()).unwrap()
    }

    /// Every item must be accepted.
    pub async fn save(&self, items: &[Item]) {
        for batch in items.chunks(50) {
            assert_eq!(self.sync(batch, 0).await.receipts, vec![Receipt::Accepted; batch.len()]);
        }
    }

    /// All that a new device would be sent.
    pub async fn everything(&self) -> Vec<Item> {
        let (mut items, mut after) = (Vec::new(), 0);
        loop {
            let synced = self.sync(&[], after).await;
            items.extend(
                synced.changes.iter().map(|json| serde_json::from_str::<Item>(json).unwrap()),
            );
            after = synced.cursor;
            if !synced.more {
                return items;
            }
        }
    }

    pub async fn progress(&self) -> SavedProgress {
        serde_json::from_value(self.call("saved_progress", json!({"account": self.id})).await.ok())
            .unwrap()
    }
}
