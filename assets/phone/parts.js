// What the screens are built from. Every word is set as text, never as markup.

/** @type {Record<string, string>} */
let texts = {};

/**
 * @param {Record<string, string>} loaded
 * @returns {void}
 */
export function setTexts(loaded) {
  texts = loaded;
  document.documentElement.lang = loaded.language;
}

/**
 * @param {string} id
 * @returns {string}
 */
export function say(id) {
  return texts[id] ?? texts.failed;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...(Node | string | false)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  for (const child of children) if (child !== false) element.append(child);
  return element;
}

/**
 * Puts a screen in `holder`. While the question stays, so do the parts that haven't changed:
 * a button that was replaced under a finger would lose its tap.
 * @param {HTMLElement} holder
 * @param {HTMLElement} fresh
 * @returns {void}
 */
export function renew(holder, fresh) {
  const old = holder.firstElementChild;
  const isAlike = old?.cloneNode().isEqualNode(fresh.cloneNode());
  if (!old || !isAlike || old.childElementCount !== fresh.childElementCount) {
    holder.replaceChildren(fresh);
    return;
  }
  Array.from(fresh.children).forEach((part, place) => {
    if (!part.isEqualNode(old.children[place])) old.children[place].replaceWith(part);
  });
}

/**
 * @param {string} name Under `sprites/`.
 * @param {string} [classes]
 * @param {string} [alt]
 * @returns {HTMLImageElement}
 */
export function picture(name, classes = "", alt = "") {
  return Object.assign(make("img", classes), {
    src: `/sprites/${name}.png`,
    alt,
    draggable: false,
  });
}

/**
 * @param {string} tone
 * @param {string} sprite
 * @param {string} label
 * @param {() => void} press
 * @param {string} [detail]
 * @returns {HTMLButtonElement}
 */
export function button(tone, sprite, label, press, detail) {
  const words = make("span", "words", make("b", "", label), !!detail && make("small", "", detail));
  const element = make("button", `button ${tone}`, picture(sprite), words);
  element.type = "button";
  element.addEventListener("click", press);
  return element;
}

/**
 * A number with its icon and name.
 * @param {string} icon
 * @param {string} id
 * @param {number | string} value
 * @returns {HTMLElement}
 */
export function figure(icon, id, value) {
  const number = make("span", "number", picture(`icons/${icon}`), make("b", "", String(value)));
  return make("div", "figure well", number, make("small", "", say(id)));
}

/**
 * A picture over a title and a line of advice.
 * @param {string} sprite
 * @param {string} id
 * @param {...(Node | false)} more
 * @returns {HTMLElement}
 */
export function message(sprite, id, ...more) {
  const words = [make("h2", "", say(id)), make("p", "", say(`${id}-detail`))];
  return make("section", "message panel", picture(sprite), ...words, ...more);
}
