// What a person can turn on and off, and the address, which keeps that and the step.

import { data, find, findAll, keepLitLinesInView } from "./page.js";

const states = {}; // by name: true or false, or for the labels their kind
const inAddress = {}; // what else the address holds

function showSwitches() {
  for (const { name, key, button } of data.switches) {
    const isOn = Boolean(states[name]);
    document.body.classList.toggle(`with-${name}`, isOn);
    if (button) find(`[data-command="${key}"]`).setAttribute("aria-pressed", isOn);
  }
  if ("labels" in states) {
    find('[data-command="l"]').textContent = `Numbers: ${states.labels || "off"}`;
    for (const layer of findAll("[data-labels]")) {
      layer.style.display = layer.dataset.labels === states.labels ? "" : "none";
    }
  }
  keepLitLinesInView();
}

function flip(name) {
  if (name === "labels") {
    states.labels = data.labels[data.labels.indexOf(states.labels) + 1] ?? "";
  } else {
    states[name] = !states[name];
  }
  // The table shares its place with the code and the tree.
  const rivals = { table: ["code", "tree"], code: ["table"], tree: ["table"] };
  for (const rival of rivals[name] ?? []) states[rival] = false;
  showSwitches();
  writeAddress({});
}

export const switchCommands = Object.fromEntries(
  data.switches.map(({ name, key }) => [key, () => flip(name)]),
);

// Sets the switches as the address says, and returns all that it says.
export function readAddress() {
  const said = new URLSearchParams(location.hash.slice(1));
  for (const { name, usual } of data.switches) {
    const allowed = name === "labels" ? data.labels : [true, false];
    states[name] = allowed.find((state) => String(state) === said.get(name)) ?? usual;
  }
  showSwitches();
  return said;
}

// Browsers allow an address about a hundred changes in half a minute.
let recentChanges = 0;
let pendingChange = 0;

function changeAddress() {
  const said = new URLSearchParams(inAddress);
  for (const { name, usual } of data.switches) {
    if (states[name] !== usual) said.set(name, states[name]);
  }
  if (location.protocol === "about:" || location.hash.slice(1) === String(said)) return;
  history.replaceState(null, "", `#${said}`);
  recentChanges++;
  setTimeout(() => recentChanges--, 30000);
}

// At once after a single change, and twice a second while more are coming.
export function writeAddress(more, areMoreComing = false) {
  Object.assign(inAddress, more);
  if (!areMoreComing && recentChanges < 30) return changeAddress();
  if (pendingChange) return;
  pendingChange = setTimeout(() => {
    pendingChange = 0;
    changeAddress();
  }, 500);
}
