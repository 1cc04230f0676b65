// Starts what a browser can open Baldosa from: `baldosa serve`, or a file server with the site.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

const PROGRAM = process.env.BALDOSA;
const SUB_PATH = "/class/4b/";
/** A plain file server may know no other types than these. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A folder for saved data, and a way to run the command with it. */
function newHome() {
  const home = mkdtempSync(join(tmpdir(), "baldosa-"));
  const env = { ...process.env, BALDOSA_HOME: home, TZ: "UTC" };
  const run = (...args) =>
    execFileSync(PROGRAM, ["--lang", "en", ...args], { env, encoding: "utf8", cwd: home });
  return { home, env, run, remove: () => rmSync(home, { recursive: true }) };
}

export async function startServer(flags = ["--port", "0"]) {
  const host = newHome();
  const child = spawn(PROGRAM, ["serve", "--no-open", ...flags], {
    env: host.env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [firstOutput] = await once(child.stdout, "data");
  const stop = (signal = "SIGINT") => {
    child.kill(signal);
    return exited;
  };
  return { ...host, link: String(firstOutput).match(/https?:\S+/)[0], stop };
}

/** Serves a copy of the site, in `folder`, under a sub-path and with no special headers. */
export async function startSite() {
  const host = newHome();
  const folder = join(host.home, "site");
  cpSync(process.env.SITE, folder, { recursive: true });
  const server = createServer(async ({ url }, response) => {
    const { pathname } = new URL(url, "http://localhost");
    const file = pathname.slice(SUB_PATH.length) || "index.html";
    const body =
      pathname.startsWith(SUB_PATH) && (await readFile(join(folder, file)).catch(() => null));
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return { ...host, link: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, folder, stop };
}

/** The keys that solve the first vacuum puzzle at par. */
export function puzzleKeys({ run, home }) {
  run("run", "vacuum-puzzle", "--level", "1", "--seed", "1", "--record", "solved");
  const [file] = readdirSync(join(home, "solved"));
  const [moves] = JSON.parse(readFileSync(join(home, "solved", file))).actions;
  return [...moves].map((digit) => " wsadyubn"[digit]);
}
