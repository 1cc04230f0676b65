// What the static site adds to the page. It runs before the page's own entry point.

import { useTransport } from "../server.js";
import { setStorageProblem } from "../storage-problem.js";
import { workerTransport } from "./worker-transport.js";

useTransport(workerTransport(setStorageProblem));
// Without a service worker, as over plain HTTP, the site still works while it is online.
navigator.serviceWorker?.register("service-worker.js").catch(() => {});
// An installed app asks the browser not to clear its storage. In a tab, Firefox would ask the user.
if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist();
