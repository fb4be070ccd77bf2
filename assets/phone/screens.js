// The form for joining, and a screen for each page that the game sends.

import { button, figure, make, message, picture, say } from "./parts.js";

/**
 * @typedef {{name: string, inside: boolean, carried: number, banked: number | null}} Explorer
 * @typedef {{class: string, hp: number, max_hp: number}} Fighter
 * @typedef {object} View
 * @property {string} screen
 * @property {string | null} name
 * @property {number} seat
 * @property {number} look
 * @property {number[]} asked
 * @property {number[]} waiting
 * @property {boolean} chosen
 * @property {boolean} can_take_back
 * @property {number | null} seconds_left
 * @property {boolean} over
 * @property {number[]} winners
 * @property {Explorer[]} players The cave's, like those down to `hazard_kinds`.
 * @property {number[]} looks
 * @property {number} cycle
 * @property {number} cycles
 * @property {number} path
 * @property {number} lost_worth
 * @property {string[]} hazards
 * @property {string[]} hazard_kinds
 * @property {number[]} wins Versus's, like the rest.
 * @property {string[]} names
 * @property {{fighters: Fighter[]} | null} duel
 * @typedef {{version: number, question: number, view: View, legal: string[]}} Page
 * @typedef {(command: string) => void} Choose
 */

const LOOKS = 8;
const NAME_LETTERS = 16;
/** @type {Record<string, string>} */
const HAZARD_ICONS = { snakes: "snake", mummies: "mummy", spiders: "spider" };

/**
 * @param {{code: string, name: string, look: string}} known
 * @param {(guest: {code: string, name: string, look: number}) => Promise<boolean>} join
 * @returns {HTMLElement}
 */
export function joinScreen(known, join) {
  const name = Object.assign(make("input", "field"), {
    value: known.name,
    maxLength: NAME_LETTERS,
  });
  const code = Object.assign(make("input", "field"), { value: known.code, maxLength: 20 });
  name.autocomplete = code.autocomplete = "off";
  const codeRow = make("label", "code", say("code"), code);
  codeRow.hidden = !!known.code;
  const first = known.look ? Number(known.look) : Math.floor(Math.random() * LOOKS);
  const looks = Array.from({ length: LOOKS }, (_, look) =>
    Object.assign(make("input", ""), { type: "radio", name: "look", checked: look === first }),
  );
  const faces = looks.map((radio, look) =>
    make(
      "label",
      "look",
      radio,
      picture(`explorers/${look}/portrait`, "", `${say("look")} ${look + 1}`),
    ),
  );
  const submit = button("gold", "icons/torch", say("join"), () => {});
  submit.type = "submit";
  const fields = [make("label", "", say("name"), name), codeRow, make("span", "", say("look"))];
  const form = make("form", "panel", ...fields, make("div", "looks", ...faces), submit);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    submit.disabled = true;
    const look = looks.findIndex((radio) => radio.checked);
    if (await join({ code: code.value, name: name.value, look })) return;
    submit.disabled = codeRow.hidden = false;
  });
  return make("div", "join", picture("logo", "logo", "PTP-RPG"), form);
}

/**
 * @param {View} view
 * @param {string} sprite
 * @param {string} aside
 * @returns {HTMLElement}
 */
function header(view, sprite, aside) {
  const seconds = view.seconds_left ?? null;
  const clock = seconds !== null && make("b", "clock", picture("icons/hourglass"), String(seconds));
  const words = make("div", "words", make("h1", "name", view.name ?? ""), make("small", "", aside));
  return make("header", "panel", picture(sprite, "face"), words, clock);
}

/**
 * What stands in place of the buttons. It is the same whatever was chosen.
 * @param {View} view
 * @param {() => void} takeBack
 * @returns {HTMLElement}
 */
function interval(view, takeBack) {
  if (view.over) {
    const isEmptyHanded = view.players?.[view.seat].banked === 0;
    const won = view.winners.includes(view.seat) && !isEmptyHanded;
    return message(won ? "icons/trophy" : "icons/flag", won ? "won" : "over");
  }
  if (!view.chosen) return message("icons/eye", "watch");
  const undo = button("plum slim", "icons/back", say("take-back"), takeBack);
  undo.disabled = !view.can_take_back;
  return message("icons/check", "chosen", undo);
}

/**
 * @param {Page} page
 * @param {Choose} choose
 * @param {() => void} takeBack
 * @returns {HTMLElement[]}
 */
function cave({ view, legal }, choose, takeBack) {
  const own = view.players[view.seat];
  const hazards = view.hazard_kinds.map((kind) => {
    const [icon, isOut] = [HAZARD_ICONS[kind] ?? kind, view.hazards.includes(kind)];
    return picture(
      `icons/${icon}${isOut ? "" : "-grey"}`,
      isOut ? "out" : "",
      isOut ? say(kind) : "",
    );
  });
  const table = view.players.map((player, seat) => {
    const isReady = view.asked.includes(seat) && !view.waiting.includes(seat);
    const mark = isReady ? "icons/check" : !player.inside && !view.over && "icons/tent";
    const face = picture(`explorers/${view.looks[seat]}/portrait`, "", player.name);
    return make(
      "li",
      player.inside || view.over ? "" : "gone",
      face,
      mark && picture(mark, "mark"),
    );
  });
  const path = view.lost_worth ? `${view.path}+${view.lost_worth}` : view.path;
  const figures = [
    figure("gem", "carried", own.carried),
    figure("chest", "banked", own.banked ?? 0),
    figure(view.lost_worth ? "idol" : "gem-few", "path", path),
  ];
  const status = make(
    "section",
    "status panel",
    make("div", "figures", ...figures),
    make("div", "hazards well", make("small", "", say("hazards")), ...hazards),
    make("ul", "table", ...table),
  );
  const buttons = make(
    "section",
    "choices",
    button("red", "icons/torch", say("stay"), () => choose("stay"), say("stay-detail")),
    button("teal", "icons/tent", say("leave"), () => choose("leave"), say("leave-detail")),
  );
  const out = message("icons/tent", view.cycle < view.cycles ? "out" : "done");
  const rest = own.inside || view.over ? interval(view, takeBack) : out;
  const cycle = `${say("cycle")} ${view.cycle}/${view.cycles}`;
  return [
    header(view, `explorers/${view.look}/portrait`, cycle),
    status,
    legal.length ? buttons : rest,
  ];
}

/**
 * @param {Page} page
 * @param {Choose} choose
 * @param {() => void} takeBack
 * @returns {HTMLElement[]}
 */
function versus({ view, legal }, choose, takeBack) {
  const rows = [view.seat, 1 - view.seat].map((seat) => {
    const fighter = view.duel?.fighters[seat];
    const bar =
      fighter && Object.assign(make("progress", ""), { max: fighter.max_hp, value: fighter.hp });
    const health = !!bar && make("small", "health", bar, `${fighter.hp} ${say("hp")}`);
    const words = make("div", "words", make("span", "name", view.names[seat]), health);
    const cup = picture("icons/trophy", "", say("wins"));
    const face = picture(fighter ? `fighters/${fighter.class}/portrait` : "icons/question", "face");
    return make(
      "div",
      "fighter well",
      face,
      words,
      make("b", "number", cup, String(view.wins[seat])),
    );
  });
  const buttons = legal.map((command, place) => {
    const sprite = view.duel ? `icons/${command}` : `fighters/${command}/portrait`;
    const tone = ["red", "teal", "plum"][place];
    return button(tone, sprite, say(command), () => choose(command), say(`${command}-detail`));
  });
  const rest = legal.length ? make("section", "choices", ...buttons) : interval(view, takeBack);
  return [
    header(view, "icons/swords", say(view.duel ? "versus" : "pick-class")),
    make("section", "status panel", ...rows),
    rest,
  ];
}

/**
 * @param {Page} page
 * @param {Choose} choose
 * @param {() => void} takeBack
 * @returns {HTMLElement}
 */
export function pageScreen(page, choose, takeBack) {
  const { screen, look, name } = page.view;
  const game = { cave, versus }[screen];
  if (game) return make("div", "game", ...game(page, choose, takeBack));
  const isSeated = screen === "lobby";
  const sprite = isSeated ? `explorers/${look}/cheer` : "icons/hourglass";
  const card = message(sprite, isSeated ? "seated" : "no-seat");
  card.prepend(make("h1", "", name ?? ""));
  return make("div", "join", picture("logo", "logo", "PTP-RPG"), card);
}
