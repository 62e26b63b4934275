// The page that stands in for one that needs the server, until the server is back.

import { serverAnswers, sleep } from "../net/retry.js";

// A page may fail while the rest of the site answers, and must not reload without pause.
const SHORTEST_STAY_MS = 2000;

await sleep(SHORTEST_STAY_MS);
await serverAnswers();
location.reload();
