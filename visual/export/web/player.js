// The player: a clock that moves through the edits. Nothing here knows of mazes.

import { data, find, findAll, last, listen, seek, step, toggleView } from "./page.js";

const scrubber = find("input[type=range]");
let speed = data.speeds.findIndex(([value]) => value === data.speed);
let timer = 0;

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
  leadAddress();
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

// The address. Browsers allow it about a hundred changes in half a minute.

let recentChanges = 0;
let pendingChange = 0;

function updateAddress() {
  const hash = `#step=${step()}`;
  if (location.protocol === "about:" || location.hash === hash) return;
  history.replaceState(null, "", hash);
  recentChanges++;
  setTimeout(() => recentChanges--, 30000);
}

// At once after a single step, and twice a second while playing or scrubbing.
function leadAddress() {
  if (!timer && recentChanges < 30) return updateAddress();
  if (pendingChange) return;
  pendingChange = setTimeout(() => {
    pendingChange = 0;
    updateAddress();
  }, 500);
}

function followAddress() {
  jump(Number(location.hash.match(/^#step=(\d+)$/)?.[1] ?? data.opening));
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
  c: () => toggleView("with-code"),
  x: () => toggleView("with-table"),
  t: () => toggleView("with-tree"),
});
scrubber.addEventListener("input", () => jump(scrubber.valueAsNumber));
addEventListener("hashchange", followAddress);

changeSpeed(0);
followAddress();

// In a notebook the page lies hidden beside a picture, which is all there is without scripts.
if (window.frameElement?.matches(".maze-classroom")) {
  window.frameElement.style.display = "block";
  window.frameElement.previousElementSibling.style.display = "none";
}
