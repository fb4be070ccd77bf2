// Joins the room, follows this seat's page, and sends its choices.

import { renew, say, setTexts } from "./parts.js";
import { joinScreen, pageScreen } from "./screens.js";

/** @typedef {import("./screens.js").Page} Page */

const RETRY_MS = 1000;
const SENDING_MS = 5000;
/** A tap this soon after another is half of a double tap, on a button that has just appeared. */
const DOUBLE_TAP_MS = 400;
/** Longer than the server's wait, so a request that lasts this long has lost its network. */
const PATIENCE_MS = 25000;

const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));

let token = recall("token");
/** Ends the request that is waiting for news. */
let waiting = new AbortController();
/** @type {Page | undefined} The last page that the game sent. */
let heard;
/** @type {number | undefined} The question whose answer is on its way to the game. */
let answering;
let tappedAt = -Infinity;

/**
 * Some browsers refuse storage; the seat then lasts until the page is reloaded.
 * @param {string} key
 * @returns {string}
 */
function recall(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {void}
 */
function keep(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {}
}

/**
 * @param {string} id A text's, or nothing to clear the notice.
 * @returns {void}
 */
function tell(id) {
  notice.textContent = id ? say(id) : "";
  notice.hidden = !id;
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<{token?: string, error?: string}>}
 */
async function post(path, body) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(body) };
  const late = new AbortController();
  setTimeout(() => late.abort(), SENDING_MS);
  try {
    return await (await fetch(path, { ...request, signal: late.signal })).json();
  } catch {
    return { error: "offline" };
  }
}

/** @returns {void} */
function askToJoin() {
  const known = { code: location.hash.slice(1), name: recall("name"), look: recall("look") };
  screen.replaceChildren(
    joinScreen(known, async (guest) => {
      const answer = await post("/join", guest);
      tell(answer.error ?? "");
      if (!answer.token) return false;
      token = answer.token;
      keep("token", token);
      keep("name", guest.name);
      keep("look", String(guest.look));
      follow();
      return true;
    }),
  );
}

/**
 * @param {string} path
 * @param {{question: number, command?: string}} wish
 * @returns {Promise<void>}
 */
async function send(path, wish) {
  if (performance.now() - tappedAt < DOUBLE_TAP_MS) return;
  tappedAt = performance.now();
  answering = wish.command ? wish.question : undefined;
  // At once, so that a neighbour's glance finds no pressed button.
  show();
  const { error } = await post(path, wish);
  answering = undefined;
  if (!error) return;
  // A late tap needs no word: the page that follows shows how things stand.
  tell(error === "offline" ? error : "");
  if (error === "offline") show();
  waiting.abort();
}

/** @returns {void} */
function show() {
  if (!heard) return;
  const { question, view } = heard;
  const isAnswered = question === answering && heard.legal.length > 0;
  const fresh = pageScreen(
    isAnswered ? { ...heard, legal: [], view: { ...view, chosen: true } } : heard,
    (command) => send("/act", { question, command }),
    () => send("/take-back", { question }),
  );
  fresh.dataset.question = String(question);
  renew(screen, fresh);
}

/**
 * Asks for news for as long as the token holds. After any break it takes a whole page.
 * @returns {Promise<void>}
 */
async function follow() {
  let version = 0;
  for (;;) {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), PATIENCE_MS);
    waiting = request;
    try {
      const headers = { Authorization: `Bearer ${token}` };
      const reply = await fetch(`/view?after=${version}`, { headers, signal: request.signal });
      if (reply.status === 401) break;
      if (!reply.ok) throw new Error(reply.statusText);
      heard = /** @type {Page} */ (await reply.json());
      if (heard.version !== version) show();
      version = heard.version;
      tell("");
    } catch {
      version = 0;
      if (!request.signal.aborted) {
        tell("offline");
        await new Promise((done) => setTimeout(done, RETRY_MS));
      }
    } finally {
      clearTimeout(timer);
    }
  }
  token = "";
  keep("token", "");
  tell("");
  askToJoin();
}

/** @returns {Promise<void>} */
async function start() {
  try {
    setTexts(await (await fetch("/texts")).json());
  } catch {
    setTimeout(start, RETRY_MS);
    return;
  }
  if (token) follow();
  else askToJoin();
}

// A phone that wakes up must not wait on a request that died while it slept.
document.addEventListener("visibilitychange", () => document.hidden || waiting.abort());
// Scanning a new code changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
start();
