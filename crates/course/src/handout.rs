//! What a student is given: the handout, in Markdown, and the code to start from.

use baldosa_arcade::external::{SourceLanguage, starter_in};
use baldosa_core::{Language, Translator, msg};

use crate::{Assignment, Step};

impl Assignment {
    /// `command` is how the student names the assignment to `baldosa grade`.
    pub fn handout(&self, code: SourceLanguage, command: &str, translator: &Translator) -> String {
        let (language, file) = (translator.language(), code.bot_file());
        let how_to_work = msg!(
            "course-how-to-work",
            file = file,
            assignment = command,
            step = self.steps[0].id.as_str()
        );
        let mut parts = vec![
            format!("# {}", self.title.get(language)),
            self.introduction(code, language),
            translator.translate(&how_to_work),
        ];
        for (step, number) in self.steps.iter().zip(1..) {
            parts.push(format!("## {number}. {} (`{}`)", step.title.get(language), step.id));
            parts.push(step.instructions(code, translator));
        }
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n") + "\n"
    }

    pub fn introduction(&self, code: SourceLanguage, language: Language) -> String {
        with_code_in(code, self.intro.get(language))
    }

    /// Without a starter of the teacher's, it has each of the steps' functions, doing nothing.
    pub fn starter(&self, code: SourceLanguage, language: Language) -> String {
        if let Some(starter) = &self.starters[code as usize] {
            return starter_in(language, starter);
        }
        let is_first = |&(index, step): &(usize, &Step)| {
            self.steps[..index].iter().all(|other| other.function != step.function)
        };
        let functions = self
            .steps
            .iter()
            .enumerate()
            .filter(is_first)
            .map(|(_, step)| step.empty_function(code));
        let functions = Vec::from_iter(functions).join("\n");
        match code {
            SourceLanguage::Java => {
                format!("import java.util.*;\n\npublic class Bot {{\n{functions}}}\n")
            }
            _ => functions,
        }
    }
}

impl Step {
    /// Its text, and then how it is marked.
    pub fn instructions(&self, code: SourceLanguage, translator: &Translator) -> String {
        let marking = msg!(
            "course-marking",
            points = self.points,
            games = self.games(),
            needed = self.needed
        );
        let text = with_code_in(code, self.text.get(translator.language()));
        format!("{text}\n\n*{}*", translator.translate(&marking)).trim_start().to_owned()
    }

    fn empty_function(&self, code: SourceLanguage) -> String {
        let name = &self.function;
        match (code, self.search.is_some()) {
            (SourceLanguage::Python, false) => format!("def {name}(view):\n    return \"wait\"\n"),
            (SourceLanguage::Python, true) => format!("def {name}(problem):\n    return []\n"),
            (SourceLanguage::JavaScript, false) => {
                format!("function {name}(view) {{\n  return \"wait\";\n}}\n")
            }
            (SourceLanguage::JavaScript, true) => {
                format!("function {name}(problem) {{\n  return [];\n}}\n")
            }
            (SourceLanguage::Java, false) => format!(
                "    static String {name}(View view) {{\n        return \"wait\";\n    }}\n"
            ),
            (SourceLanguage::Java, true) => {
                format!(
                    "    static List<String> {name}(Problem<State> problem) {{\n        return List.of();\n    }}\n"
                )
            }
        }
    }
}

/// Leaves out the blocks of code that are marked as being in another programming language.
fn with_code_in(code: SourceLanguage, markdown: &str) -> String {
    let is_other =
        |tag: &str| SourceLanguage::ALL.into_iter().any(|other| other != code && other.id() == tag);
    let (mut kept, mut is_skipping, mut follows_skipped) = (String::new(), false, false);
    for line in markdown.lines() {
        let fence = line.trim().strip_prefix("```");
        if is_skipping {
            (is_skipping, follows_skipped) = (fence.is_none(), true);
        } else if fence.is_some_and(is_other) {
            is_skipping = true;
        } else if !(std::mem::take(&mut follows_skipped)
            && line.is_empty()
            && kept.ends_with("\n\n"))
        {
            kept.extend([line, "\n"]);
        }
    }
    kept.trim_end().to_owned()
}
