//! What the engine needs of the browser: clocks, randomness and the console.

use std::time::Duration;

use baldosa_arcade::Date;
use jiff::Timestamp;
use jiff::tz::Offset;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::store::Clock;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds_running() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub(crate) fn log_error(text: &str);

    #[wasm_bindgen(js_name = Date)]
    type JsDate;
    #[wasm_bindgen(constructor, js_class = Date)]
    fn new() -> JsDate;
    #[wasm_bindgen(method, js_class = Date, js_name = getTime)]
    fn milliseconds(this: &JsDate) -> f64;
    #[wasm_bindgen(method, js_class = Date, js_name = getTimezoneOffset)]
    fn minutes_behind_utc(this: &JsDate) -> f64;
}

pub(crate) const CLOCK: Clock = Clock { now, offset, fresh_seed };

pub(crate) fn uptime() -> Duration {
    Duration::from_secs_f64(milliseconds_running() / 1000.0)
}

/// Like the native program's, it has at most nine digits.
pub(crate) fn fresh_seed() -> u64 {
    (random() * 1e9) as u64
}

/// The date in UTC, so that the daily level changes for everyone at once.
pub(crate) fn today() -> Date {
    Offset::UTC.to_datetime(now()).date()
}

fn now() -> Timestamp {
    Timestamp::from_millisecond(JsDate::new().milliseconds() as i64).unwrap_or_default()
}

fn offset() -> Offset {
    let seconds = -60.0 * JsDate::new().minutes_behind_utc();
    Offset::from_seconds(seconds as i32).unwrap_or(Offset::UTC)
}
