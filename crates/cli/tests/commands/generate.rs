//! `generate`.

use serde_json::json;

use crate::dir::{TestDir, run};

#[test]
fn a_generated_level_has_no_diagnostics_and_is_the_one_that_run_plays() {
    for (game, file) in [("snake", "a.txt"), ("vacuum", "b.txt"), ("workshop", "c.toml")] {
        let dir = TestDir::with(&[]);
        let mut texts = std::collections::BTreeSet::new();
        for (difficulty, seed) in [(1, 7), (1, 8), (2, 7), (3, 7), (4, 7), (5, 7)] {
            let text =
                dir.run(&format!("generate {game} --difficulty {difficulty} --seed {seed}")).out;
            dir.write(file, &text);
            assert!(texts.insert(text));
            let checked = dir.run(&format!("check --json {file}"));
            assert_eq!(
                [checked.field("game"), checked.field("diagnostics")],
                [json!([game]), json!([[]])]
            );
            if difficulty < 3 {
                let [by_file, by_name] = [file, &format!("generated-{difficulty}")].map(|level| {
                    dir.run(&format!("run {game} --level {level} --seed {seed} --json"))
                        .field("stats")
                });
                assert_eq!(by_file, by_name);
            }
        }
    }
}

#[test]
fn generate_prints_its_random_seed_and_refuses_an_invalid_difficulty() {
    let drawn = run("generate vacuum --difficulty 1");
    let seed = drawn.err.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(run(&format!("generate vacuum --difficulty 1 --seed {seed}")).out, drawn.out);
    for wrong in ["0", "6", "-1", "hard"] {
        let answer = run(&format!("generate snake --difficulty {wrong}"));
        assert!(
            answer.status == 2 && answer.err.contains("takes 1, 2, 3, 4 or 5"),
            "{}",
            answer.err
        );
    }
}

#[test]
fn a_pool_is_a_folder_of_valid_levels_and_is_never_mixed_with_other_files() {
    for (game, last) in
        [("snake", "nivel12.txt"), ("vacuum", "level-12.txt"), ("taller", "level-12.toml")]
    {
        let (dir, words) = (TestDir::with(&[]), format!("generate {game} --count 12 --out a/pool"));
        assert_eq!(dir.run(&words).out, "Wrote 12 levels in a/pool\n");
        assert_eq!(dir.run("check --json a/pool").field("diagnostics"), json!(vec![json!([]); 12]));
        let (text, again) = (dir.read(&format!("a/pool/{last}")), dir.run(&words));
        assert!(again.status != 0 && again.err.contains("choose another folder"), "{}", again.err);
        assert_eq!(dir.read(&format!("a/pool/{last}")), text);
    }
}

#[test]
fn a_pool_needs_a_folder_and_a_count_within_the_limit() {
    for (flags, cause) in [
        ("--count 3", "--out"),
        ("--out pool", "--count"),
        ("--count 0 --out pool", "--count"),
        ("--count 1000001 --out pool", "at most"),
    ] {
        let answer = TestDir::with(&[]).run(&format!("generate snake {flags}"));
        assert!(answer.status == 2 && answer.err.contains(cause), "{}", answer.err);
    }
}
