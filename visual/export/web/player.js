// The player: a clock that moves through the edits. Nothing here knows of mazes.

import { data, element, find, findAll, last, listen, outline, seek, step } from "./page.js";
import { readAddress, switchCommands, writeAddress } from "./switches.js";

const scrubber = find("input[type=range]");
let speed = data.speeds.findIndex(([value]) => value === data.speed);
let timer = 0;
const tip = find("#inspection").textContent;
let inspected = null; // the node that has been clicked on
let shownFacts = null;

function jump(wanted) {
  cancelAnimationFrame(timer);
  timer = 0;
  show(wanted);
}

function show(wanted) {
  seek(wanted);
  scrubber.value = step();
  document.body.classList.toggle("playing", timer > 0);
  // A screen reader that fell behind would go on talking long after a pause.
  const hurried = timer > 0 && data.speeds[speed][0] > 1;
  for (const region of findAll("[aria-live]")) region.setAttribute("aria-busy", hurried);
  showInspection();
  writeAddress({ step: step() }, timer > 0);
}

function play() {
  let position = step() === last ? data.first : step();
  let then = performance.now();
  function tick() {
    const now = performance.now();
    position += Math.min((now - then) / 1000, 0.5) * data.speeds[speed][0];
    then = now;
    timer = position < last ? requestAnimationFrame(tick) : 0;
    show(position);
  }
  tick();
}

function changeSpeed(by) {
  speed = Math.max(0, Math.min(speed + by, data.speeds.length - 1));
  find("#speed").textContent = data.speeds[speed][1];
}

// What is said of a node changes at a few steps only (see player_page.py).
function factsOf(node) {
  const board = findAll(".board").indexOf(node.closest(".board"));
  return data.inspections[board][node.dataset.node].findLast(([from]) => from <= step());
}

function showInspection() {
  const facts = inspected && factsOf(inspected);
  if (facts === shownFacts) return;
  shownFacts = facts;
  const [, words, steps] = facts ?? [0, tip, []];
  const buttons = steps.map((wanted) => actionButton(`Go to ${wanted}`, () => jump(wanted)));
  if (facts) buttons.push(actionButton("Close", () => inspect(null)));
  find("#inspection").replaceChildren(words, ...buttons);
  find("#inspection").classList.toggle("open", Boolean(facts));
}

function actionButton(label, action) {
  return Object.assign(element("button", label), { type: "button", onclick: action });
}

function inspect(node) {
  inspected = node === inspected ? null : node;
  outline("pointed", inspected);
  showInspection();
}

function followAddress() {
  const wanted = Number.parseInt(readAddress().get("step"), 10);
  jump(Number.isNaN(wanted) ? data.opening : wanted);
}

listen({
  space: () => (timer ? jump(step()) : play()),
  Right: () => jump(step() + 1),
  Left: () => jump(step() - 1),
  Home: () => jump(data.first),
  End: () => jump(last),
  n: () => jump(data.landmarks.find((mark) => mark > step()) ?? last),
  b: () => jump(data.landmarks.findLast((mark) => mark < step()) ?? data.first),
  "+": () => changeSpeed(+1),
  "-": () => changeSpeed(-1),
  ...switchCommands,
});
for (const node of findAll(".board [data-node]")) {
  node.addEventListener("click", () => inspect(node));
}
scrubber.addEventListener("input", () => jump(scrubber.valueAsNumber));
addEventListener("hashchange", followAddress);

changeSpeed(0);
followAddress();

// In a notebook the page lies hidden beside a picture, which is all there is without scripts.
if (window.frameElement?.matches(".maze-classroom")) {
  window.frameElement.style.display = "block";
  window.frameElement.previousElementSibling.style.display = "none";
}
