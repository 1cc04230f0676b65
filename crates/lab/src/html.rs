//! What all reports share. Each is one HTML page that needs no other file.

use baldosa_core::{Language, Message, Translator};
use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use crate::Table;

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

pub(crate) fn page(language: Language, title: &str, body: Markup) -> String {
    page_with_script(language, title, body, None)
}

/// The page's policy lets only that script run, so no user's text can.
pub(crate) fn page_with_script(
    language: Language,
    title: &str,
    body: Markup,
    script: Option<&str>,
) -> String {
    let allowed = |script| {
        format!("; script-src 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(script)))
    };
    let policy = POLICY.to_owned() + &script.map(allowed).unwrap_or_default();
    let page = html! {
        (DOCTYPE)
        html lang=(language.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(policy);
                title { (title) }
                style { (PreEscaped(include_str!("report/style.css"))) }
            }
            body {
                (body)
                @if let Some(script) = script { script type="module" { (PreEscaped(script)) } }
            }
        }
    };
    page.into_string()
}

pub(crate) fn table(table: &Table, translator: &Translator) -> Markup {
    let columns = table.headings.len();
    let class = |place| if place < table.text_columns { "words" } else { "figure" };
    let cell = |row: &[Message], place: usize| {
        let text = translator.translate(&row[place]);
        match table.spans_rest_of_row(row, place) {
            true => html! { td.problem colspan=(columns - place) { (text) } },
            false => html! { td class=(class(place)) { (text) } },
        }
    };
    html! {
        @if !table.rows.is_empty() {
            section {
                h2 { (translator.translate(&table.title)) }
                div.scroll { table {
                    thead { tr { @for (place, head) in table.headings.iter().enumerate() {
                        th class=(class(place)) { (translator.translate(head)) }
                    } } }
                    tbody { @for row in &table.rows {
                        tr { @for place in 0..row.len() { (cell(row, place)) } }
                    } }
                } }
                @if let Some(note) = &table.note { p { (translator.translate(note)) } }
            }
        }
    }
}

pub(crate) fn data_url(kind: &str, bytes: &[u8]) -> String {
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))
}
