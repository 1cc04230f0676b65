// `serve --url` behind nginx, with TLS and a sub-path, as the manual sets it up.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test as base, clickButton, expect, setUpLevel, waitUntilRunning } from "./fixtures.js";
import { startServer } from "./hosts.js";

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

function startNginx(folder, port, serverPort) {
  const certificate = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=localhost";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const [, location] = readFileSync("docs/browser.md", "utf8").match(/```nginx\n([^`]*)```/);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; events {}
    http {
      access_log off; ${temporary.map((kind) => `${kind}_temp_path ${kind};`).join(" ")}
      server {
        listen 127.0.0.1:${port} ssl; ssl_certificate cert; ssl_certificate_key key;
        ${location.replace("8347", serverPort)}
      }
    }`,
  );
  return spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
}

const test = base.extend({
  server: async ({ playwright }, use) => {
    const [port, serverPort] = [await freePort(), await freePort()];
    const url = `https://localhost:${port}/baldosa`;
    const server = await startServer(["--port", String(serverPort), "--url", url]);
    const nginx = startNginx(server.home, port, serverPort);
    const http = await playwright.request.newContext({ ignoreHTTPSErrors: true });
    const status = (link, headers) =>
      http.get(link, { headers }).then((answer) => answer.status(), String);
    await expect.poll(() => status(server.link)).toBe(200);
    await use({ ...server, url, serverPort, status });
    nginx.kill();
    await Promise.all([once(nginx, "exit"), server.stop()]);
    server.remove();
  },
});

test.skip(!process.env.CI && Boolean(spawnSync("nginx", ["-v"]).error), "it needs nginx");

test("behind nginx, a friend joins by the invitation, and nobody else gets in", async ({
  openPage,
  server,
}) => {
  const { link, url, serverPort, status } = server;
  const host = await openPage({ hash: "#/game/workshop", ignoreHTTPSErrors: true });
  await setUpLevel(host, 1);
  await clickButton(host, "Play with friends");
  const invitation = await host.locator(".invitation code").textContent();
  expect(invitation).toMatch(new RegExp(`^${url}/[a-z]{20}/#/room/[A-Z]{4}$`));
  const friend = await openPage({ hash: new URL(invitation).hash, ignoreHTTPSErrors: true });
  await clickButton(friend, "Take a seat");
  await expect(host.locator("dialog .seats .person")).toHaveCount(2);
  await clickButton(host, "Start");
  await waitUntilRunning(friend);

  expect(await status(`${url}/`)).toBe(403);
  expect(await status(link, { origin: new URL(link).origin.replace("https", "http") })).toBe(403);
  expect(await status(link, { host: "games.example" })).toBe(403);
  expect(await status(`http://127.0.0.1:${serverPort}${new URL(link).pathname}`)).toBe(403);
  expect(await status(`${link}api/backup`)).toBe(422);
});
