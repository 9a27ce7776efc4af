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
    slot.element.innerHTML = slot.held.map((number) => data.fragments[number]).join("");
    slot.stale = false;
  }
  keepLitLinesInView();
}

// Scrolls the code and the table, and never the page. A container says if it can be scrolled.
export function keepLitLinesInView() {
  for (const list of findAll(".held ol")) {
    list.parentElement.classList.toggle("scrolls", list.scrollHeight > list.clientHeight + 1);
  }
  for (const line of findAll("[aria-current]")) {
    const list = line.parentElement;
    const above = line.offsetTop - list.scrollTop;
    const isSeen = above >= 0 && above + line.offsetHeight <= list.clientHeight;
    if (!isSeen) list.scrollTop = line.offsetTop - (list.clientHeight - line.offsetHeight) / 2;
  }
}

export function element(tag, words) {
  return Object.assign(document.createElement(tag), { textContent: words });
}

// Gives a class to one node of a board, and takes it from any other.
export function outline(name, node) {
  find(`.board .${name}`)?.classList.remove(name);
  node?.classList.add(name);
}

// Binds keys and buttons. A command has the name of its first key, as in controls_html.py.
export function listen(own) {
  const commands = { "?": () => find("#keys").showModal(), ...own };
  addEventListener("keydown", (event) => {
    const letter = event.shiftKey ? event.key : event.key.toLowerCase(); // whatever Caps Lock says
    const command = data.keys[letter] ?? data.keys[event.key] ?? data.keys[letter.toLowerCase()];
    const presses = [" ", "Enter"].includes(event.key) && event.target.matches("button");
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!command || presses || modified || find("dialog[open]")) return;
    event.preventDefault();
    commands[command](event);
  });

  for (const button of findAll("[data-command]")) {
    button.addEventListener("click", (event) => {
      if (event.detail) button.blur(); // after a click, Space still means play
      commands[button.dataset.command](event);
    });
  }
}

// No form closes a dialog, because a course site's frame may forbid forms.
for (const button of findAll("dialog button")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}

// Set here, so that the file need not say it for every node.
for (const node of findAll(".board [data-node]")) {
  node.setAttribute("role", "button");
  node.setAttribute("tabindex", -1);
}

// Pointing at an entry of a container lights its node.
addEventListener("pointerover", ({ target }) => {
  const entry = target.closest?.("li[data-node]");
  const run = entry?.closest(".cards .card, main");
  outline("lit", run?.querySelector(`.board [data-node="${entry.dataset.node}"]`));
});
addEventListener("resize", keepLitLinesInView);
