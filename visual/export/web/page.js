// What every page has: the edits that Python recorded (see edits.py), and keys and buttons.

export const find = (selector) => document.querySelector(selector);
export const findAll = (selector) => [...document.querySelectorAll(selector)];
export const data = JSON.parse(find("#data").textContent);
export const last = data.first + data.edits.length - 1;

const slots = [];
for (const element of findAll("[data-slot]")) slots[element.dataset.slot] = { element, held: [] };
const undoing = []; // for each step taken, the edits that take it back

// Makes an edit, and returns its opposite.
function apply([slot, at, count, ...fresh]) {
  slots[slot].stale = true;
  return [slot, at, fresh.length, ...slots[slot].held.splice(at, count, ...fresh)];
}

export const step = () => data.first + undoing.length - 1;

export function seek(wanted) {
  const target = Math.max(data.first, Math.min(Math.floor(wanted), last));
  while (step() < target) undoing.push(data.edits[undoing.length].map(apply));
  while (step() > target) undoing.pop().forEach(apply);
  for (const slot of slots.filter((each) => each.stale)) {
    const scrolled = slot.element.querySelector("ol")?.scrollTop;
    slot.element.innerHTML = slot.held.map((number) => data.fragments[number]).join("");
    slot.stale = false;
    keepInView(slot.element.querySelector("[aria-current]"), scrolled);
  }
}

// Scrolls the code, and never the page, to its lit line.
function keepInView(line, scrolled) {
  if (!line) return;
  const list = line.parentElement;
  const top = line.offsetTop;
  const seen = top >= scrolled && top + line.offsetHeight <= scrolled + list.clientHeight;
  list.scrollTop = seen ? scrolled : top - list.clientHeight / 2;
}

function showLabels(kind) {
  data.labels = kind;
  for (const layer of findAll("[data-labels]")) {
    layer.style.display = layer.dataset.labels === kind ? "" : "none";
  }
}

export function toggleView(name) {
  document.body.classList.toggle(name);
  for (const line of findAll("[aria-current]")) keepInView(line);
}

// Binds keys and buttons. A command has the name of its first key, as in controls_html.py.
export function listen(own) {
  const kinds = data.kindsOfLabel;
  const commands = {
    l: () => showLabels(kinds[kinds.indexOf(data.labels) + 1] ?? kinds[0]),
    h: () => toggleView("without-container"),
    "?": () => find("dialog").showModal(),
    ...own,
  };
  addEventListener("keydown", (event) => {
    const command = data.keys[event.key] ?? data.keys[event.key.toLowerCase()];
    const presses = [" ", "Enter"].includes(event.key) && event.target.matches("button");
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!command || presses || modified || find("dialog").open) return;
    event.preventDefault();
    commands[command]();
  });

  for (const button of findAll("[data-command]")) {
    button.addEventListener("click", (event) => {
      if (event.detail) button.blur(); // after a click, Space still means play
      commands[button.dataset.command]();
    });
  }
}

showLabels(data.labels);
