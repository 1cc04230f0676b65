//! Finds pairs of submissions whose code is alike, whatever its names, comments and spacing.
//!
//! A submission is the set of its runs of tokens, in each of which names are numbered in the order in
//! which they appear. Runs that the starter or the handout has are left out.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use baldosa_arcade::external::SourceLanguage;
use baldosa_core::Translator;
use baldosa_course::Assignment;

use super::{Code, Submission};

const RUN_LENGTH: usize = 12;
/// Two programs with less of their own than this are often alike by chance.
const FEWEST_RUNS: usize = 30;
const LEAST_PERCENT: usize = 70;
const MOST_TOKENS: usize = 20_000;
const KEYWORDS: &str = "and break case catch class const continue def do elif else except false False for \
    function if import in is lambda let new None not null of or return static switch true True try var while";

pub struct AlikePair {
    /// Indices of submissions.
    pub pair: [usize; 2],
    /// How much of the shorter one the other has too.
    pub percent: usize,
}

/// The most alike come first. Members of one group are expected to be alike, and are left out.
pub fn alike_pairs(
    submissions: &[Submission],
    assignment: &Assignment,
    translator: &Translator,
) -> Vec<AlikePair> {
    let given = SourceLanguage::ALL.map(|code| {
        let handout = assignment.handout(code, "", translator);
        let examples = handout.split("```").skip(1).step_by(2).map(str::to_owned);
        let texts = examples.chain([assignment.starter(code, translator.language())]);
        BTreeSet::from_iter(texts.flat_map(|text| runs(&text, code)))
    });
    let own_runs = |code: &Code| {
        let is_source = |name: &&std::path::PathBuf| {
            SourceLanguage::of_file(&name.to_string_lossy()) == Some(code.language)
        };
        let text = String::from_iter(
            code.files.0.keys().filter(is_source).map(|name| code.files.text(name) + "\n"),
        );
        Vec::from_iter(
            runs(&text, code.language).difference(&given[code.language as usize]).copied(),
        )
    };
    let all = Vec::from_iter(
        submissions
            .iter()
            .map(|submission| submission.code.as_ref().map(own_runs).unwrap_or_default()),
    );
    let mut pairs = Vec::new();
    for (second, second_runs) in all.iter().enumerate() {
        for (first, first_runs) in all[..second].iter().enumerate() {
            let [group, other_group] =
                [first, second].map(|index| &submissions[index].student.group);
            let shorter = first_runs.len().min(second_runs.len());
            if shorter >= FEWEST_RUNS && (group.is_none() || group != other_group) {
                let percent = 100 * count_shared(first_runs, second_runs) / shorter;
                pairs.extend(
                    (percent >= LEAST_PERCENT)
                        .then_some(AlikePair { pair: [first, second], percent }),
                );
            }
        }
    }
    pairs.sort_by_key(|alike| (std::cmp::Reverse(alike.percent), alike.pair));
    pairs
}

/// Both lists are sorted.
fn count_shared(first: &[u64], second: &[u64]) -> usize {
    let mut second = second.iter().peekable();
    let is_shared = |run: &&u64| {
        while second.next_if(|other| other < run).is_some() {}
        second.peek() == Some(run)
    };
    first.iter().filter(is_shared).count()
}

fn runs(source: &str, language: SourceLanguage) -> BTreeSet<u64> {
    let tokens = tokens(source, language);
    let hash = |run: &[(&str, bool)]| {
        let mut hasher = DefaultHasher::new();
        for token in run {
            match token {
                (_, true) => run.iter().position(|earlier| earlier == token).hash(&mut hasher),
                (text, false) => text.hash(&mut hasher),
            }
        }
        hasher.finish()
    };
    tokens.windows(RUN_LENGTH).map(hash).collect()
}

/// Each token, and whether it is a name that its author could change.
fn tokens(source: &str, language: SourceLanguage) -> Vec<(&str, bool)> {
    let comments: &[(&str, &str)] = match language {
        SourceLanguage::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
        _ => &[("//", "\n"), ("/*", "*/")],
    };
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let (mut tokens, mut rest) = (Vec::new(), source.trim_start());
    while let Some(first) = rest.chars().next().filter(|_| tokens.len() < MOST_TOKENS) {
        let comment =
            comments.iter().find_map(|(open, close)| Some((rest.strip_prefix(open)?, close)));
        let (token, after) = match comment {
            Some((inside, close)) => ("", inside.split_once(close).map_or("", |(_, after)| after)),
            None if "\"'`".contains(first) => {
                rest[1..].split_once([first, '\n']).unwrap_or((&rest[1..], ""))
            }
            None if is_in_word(first) => {
                rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()))
            }
            None => rest.split_at(first.len_utf8()),
        };
        let is_name = (first.is_alphabetic() || first == '_')
            && !KEYWORDS.split(' ').any(|keyword| keyword == token);
        tokens.extend((!["", ";", "{", "}"].contains(&token)).then_some((token, is_name)));
        rest = after.trim_start();
    }
    tokens
}
