//! Takes typed values out of a TOML document, and reports each error at its position.

use std::cell::RefCell;
use std::ops::{Range, RangeInclusive};

use baldosa_core::text;
use baldosa_core::{Diagnostic, Diagnostics, Grid, Message, Span, msg};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::picture::Rows;
use super::source_map::PictureSpan;

const MAX_LINE: usize = 200;

pub(super) struct TomlDocument<'a> {
    text: &'a str,
    root: Spanned<DeTable<'a>>,
    found: RefCell<&'a mut Diagnostics>,
}

/// Gives a value access to its document's text and diagnostics.
trait Reporter {
    fn text(&self) -> &str;
    fn report(&self, diagnostic: Diagnostic);
}

impl Reporter for TomlDocument<'_> {
    fn text(&self) -> &str {
        self.text
    }

    fn report(&self, diagnostic: Diagnostic) {
        self.found.borrow_mut().push(diagnostic);
    }
}

impl<'a> TomlDocument<'a> {
    pub(super) fn parse(text: &'a str, found: &'a mut Diagnostics) -> Option<Self> {
        match DeTable::parse(text) {
            Ok(root) => Some(Self { text, root, found: RefCell::new(found) }),
            Err(error) => {
                let span = Span::of(text, error.span().unwrap_or_default());
                let line = text.lines().nth(span.line - 1).unwrap_or_default();
                let message = text::paste_error(line)
                    .unwrap_or_else(|| msg!("workshop-toml-syntax", detail = error.message()));
                found.push(Diagnostic::error("syntax", message).at(span));
                None
            }
        }
    }

    pub(super) fn root(&self) -> TomlTable<'_> {
        TomlTable { reporter: self, entries: self.root.get_ref(), bytes: 0..0, known: Vec::new() }
    }
}

pub(super) struct TomlTable<'a> {
    reporter: &'a dyn Reporter,
    entries: &'a DeTable<'a>,
    bytes: Range<usize>,
    /// The keys that were asked for.
    known: Vec<&'static str>,
}

impl<'a> TomlTable<'a> {
    pub(super) fn optional(&mut self, key: &'static str) -> Option<TomlValue<'a>> {
        self.known.push(key);
        self.entries.get(key).map(|value| TomlValue { reporter: self.reporter, value })
    }

    pub(super) fn required(&mut self, key: &'static str) -> Option<TomlValue<'a>> {
        self.optional(key).or_else(|| {
            let span = Span::of(self.reporter.text(), self.bytes.clone());
            self.reporter
                .report(Diagnostic::error("missing-key", msg!("missing-key", key = key)).at(span));
            None
        })
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (TomlKey<'a>, TomlValue<'a>)> + use<'a> {
        let reporter = self.reporter;
        self.entries.iter().map(move |(key, value)| {
            (
                TomlKey { reporter, text: key.get_ref(), bytes: key.span() },
                TomlValue { reporter, value },
            )
        })
    }

    /// Reports every key that was not asked for.
    pub(super) fn finish(self) {
        for (key, _) in self.entries().filter(|(key, _)| !self.known.contains(&key.text)) {
            let known = Message::list(self.known.iter().copied());
            // A hazard's key at the end of the file lands in the last table, by TOML's rules.
            let message = match crate::hazards::HAZARD_DEFS.iter().any(|def| def.name == key.text) {
                true if !self.bytes.is_empty() => msg!("workshop-key-too-low", key = key.text),
                _ => msg!("unknown-key", key = Message::excerpt(key.text), known = known),
            };
            key.fail("unknown-key", message);
        }
    }
}

pub(super) struct TomlKey<'a> {
    reporter: &'a dyn Reporter,
    pub(super) text: &'a str,
    bytes: Range<usize>,
}

impl TomlKey<'_> {
    pub(super) fn fail(&self, code: &'static str, message: Message) {
        let span = Span::of(self.reporter.text(), self.bytes.clone());
        self.reporter.report(Diagnostic::error(code, message).at(span));
    }
}

#[derive(Clone, Copy)]
pub(super) struct TomlValue<'a> {
    reporter: &'a dyn Reporter,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> TomlValue<'a> {
    pub(super) fn span(self) -> Span {
        Span::of(self.reporter.text(), self.value.span())
    }

    pub(super) fn fail(self, code: &'static str, message: Message) {
        self.reporter.report(Diagnostic::error(code, message).at(self.span()));
    }

    pub(super) fn warn(self, code: &'static str, message: Message) {
        self.reporter.report(Diagnostic::warning(code, message).at(self.span()));
    }

    fn expect<T>(self, value: Option<T>, wanted: impl FnOnce() -> Message) -> Option<T> {
        value.or_else(|| {
            self.fail("bad-value", wanted());
            None
        })
    }

    pub(super) fn number(self, range: RangeInclusive<u32>) -> Option<u32> {
        let integer = self.value.get_ref().as_integer();
        let number =
            integer.and_then(|integer| u32::from_str_radix(integer.as_str(), integer.radix()).ok());
        self.expect(number.filter(|number| range.contains(number)), || {
            msg!("workshop-wants-number", min = *range.start(), max = *range.end())
        })
    }

    pub(super) fn flag(self) -> Option<bool> {
        self.expect(self.value.get_ref().as_bool(), || msg!("wants-flag"))
    }

    /// One line of text.
    pub(super) fn line(self) -> Option<String> {
        let fits = |text: &&str| text.chars().count() <= MAX_LINE && !text.contains('\n');
        let line = self.value.get_ref().as_str().filter(fits).map(str::to_owned);
        self.expect(line, || msg!("workshop-wants-line", most = MAX_LINE))
    }

    /// One of `choices`, by its name in any letter case.
    pub(super) fn word<T: Copy>(self, choices: &[(T, &str)]) -> Option<T> {
        let text = self.value.get_ref().as_str().unwrap_or_default();
        let choice = choices.iter().find(|(_, name)| name.eq_ignore_ascii_case(text));
        self.expect(choice.map(|&(choice, _)| choice), || {
            msg!(
                "workshop-wants-word",
                known = Message::list(choices.iter().map(|&(_, name)| name))
            )
        })
    }

    pub(super) fn table(self) -> Option<TomlTable<'a>> {
        let entries = self.expect(self.value.get_ref().as_table(), || msg!("wants-object"))?;
        Some(TomlTable {
            reporter: self.reporter,
            entries,
            bytes: self.value.span(),
            known: Vec::new(),
        })
    }

    /// A table with a text for each language.
    pub(super) fn bilingual(self) -> Option<TomlTable<'a>> {
        self.expect(self.value.get_ref().as_table(), || msg!("workshop-wants-wording"))?;
        self.table()
    }

    /// A list that is not empty.
    pub(super) fn list(self) -> Option<Vec<Self>> {
        let items = self.value.get_ref().as_array().filter(|items| !items.is_empty());
        let items = self.expect(items, || msg!("workshop-wants-list"))?;
        Some(items.iter().map(|value| Self { value, ..self }).collect())
    }

    pub(super) fn picture(self) -> Option<(Grid<char>, PictureSpan)> {
        let rows = self.value.get_ref().as_str().and_then(Rows::of);
        let rows = self.expect(rows, || msg!("workshop-wants-picture"))?;
        let symbols = rows.symbols().map_err(|why| self.fail("too-large", why)).ok()?;
        let whole = self.span();
        // Rows map to lines of the file only if a newline follows the opening quotes.
        let on_own_lines = self.reporter.text()[self.value.span()].get(3..4) == Some("\n");
        let corner = Span::new(whole.line + 1 + rows.blank_above, rows.indent + 1, 1);
        Some((symbols, PictureSpan { whole, corner: on_own_lines.then_some(corner) }))
    }
}
