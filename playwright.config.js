// `cargo xtask test` runs these, with the programs that BALDOSA and CHROMIUM name, and the static
// site in the folder SITE.

const SLOW = /@slow|editor-mistakes|haste|together/;

export default {
  testDir: "crates/web/tests/browser",
  testIgnore: process.env.SITE ? [] : ["site.spec.js"],
  // The slow tests are a task of their own, which sets SLOW.
  [process.env.SLOW ? "grep" : "grepInvert"]: SLOW,
  outputDir: "target/browser-tests",
  reporter: "list",
  // The games run in real time, and a second browser would make them miss their turns.
  workers: 1,
  // So can a shared machine that stalls. A test that needed a second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM },
    screenshot: "only-on-failure",
  },
};
