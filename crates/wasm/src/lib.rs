//! The API for a browser's worker, which the static site has in place of a server.
//!
//! `crates/web/page/js/site/worker.js` drives [`Engine`], and `engine.d.ts` beside it declares the
//! same methods. This crate is internal to Baldosa, not a stable interface.
#![doc(hidden)]

mod browser;
mod rooms;
mod store;
mod transport;

use std::sync::Arc;

use baldosa_api::{Api, Config, Limits, Request, language_of};
use baldosa_arcade::store::SharedStore;
use rooms::Rooms;
use store::BrowserStore;
use transport::WorkerTransport;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Engine {
    api: &'static Arc<Api>,
    store: BrowserStore,
    transport: WorkerTransport,
}

#[wasm_bindgen(getter_with_clone)]
pub struct Response {
    pub status: u16,
    pub json: String,
}

#[wasm_bindgen]
impl Engine {
    pub fn start() -> Self {
        std::panic::set_hook(Box::new(|panic| browser::log_error(&panic.to_string())));
        let store = BrowserStore::new(browser::CLOCK);
        let own = [
            baldosa_api::TEXTS,
            baldosa_course::TEXTS,
            baldosa_paint::TEXTS,
            baldosa_core::texts!(),
        ];
        let api = Api::new(Config {
            texts: baldosa_arcade::texts().chain(own).collect(),
            store: SharedStore::new(store.clone()),
            store_problem: None,
            limits: Limits::default(),
            fresh_seed: browser::fresh_seed,
            today: browser::today,
        });
        // Each connection borrows the API, which lasts as long as the worker does.
        let api = Box::leak(Box::new(Arc::new(api)));
        Self { api, transport: WorkerTransport::new(Rooms::new(api.clone(), store.clone())), store }
    }

    pub fn answer(&self, path: String, query: String, body: Option<Vec<u8>>) -> Response {
        let response = self.api.answer(&Request { path, query, body }, &self.transport);
        Response { status: response.status, json: response.json }
    }

    pub fn connect(&self, client: u32, code: &str, query: &str, identity: &str) {
        let identity = serde_json::from_str(identity).expect("the page sends an identity");
        let call = self.api.in_language(language_of(query));
        self.transport.rooms().connect(client.into(), code, call, identity, browser::uptime());
    }

    pub fn command(&self, client: u32, command: &str) {
        let command = serde_json::from_str(command).expect("the page sends a command");
        self.transport.rooms().command(client.into(), command, browser::uptime());
    }

    pub fn disconnect(&self, client: u32) {
        self.transport.rooms().disconnect(client.into(), browser::uptime());
    }

    /// Plays what is due. Returns the milliseconds until it should be called again, if ever.
    pub fn advance(&self) -> Option<f64> {
        let deadline = self.transport.rooms().advance(browser::uptime)?;
        Some(deadline.saturating_sub(browser::uptime()).as_secs_f64() * 1000.0)
    }

    /// The messages for the page, as a JSON list of `[client, message]`.
    #[wasm_bindgen(js_name = takeMessages)]
    pub fn take_messages(&self) -> String {
        serde_json::to_string(&self.transport.rooms().take_messages()).expect("plain data")
    }

    /// Adds a record that the browser has kept, or that another tab has written.
    #[wasm_bindgen(js_name = loadRecord)]
    pub fn load_record(&self, key: &str, value: &str) {
        self.store.load(key, value);
    }

    /// The records for the browser to keep, as a JSON list of `[key, value]`.
    #[wasm_bindgen(js_name = takeRecords)]
    pub fn take_records(&self) -> String {
        serde_json::to_string(&self.store.take_unwritten()).expect("plain data")
    }
}
