// The exercise. Python has marked every possible answer (exercise_page.py); this only keeps count.

import { data, find, findAll, last, listen, seek, step } from "./page.js";

const cells = findAll("[data-cell]");
let pointed = data.start;
let mistakes = new Map(); // how many of each kind
let right = 0;
let asked = 0;

function element(tag, words) {
  return Object.assign(document.createElement(tag), { textContent: words });
}

function ask(number, verdict = "") {
  seek(number);
  const finished = step() === last;
  const frequent = [...mistakes].sort(([, one], [, other]) => other - one);
  const total = data.scores[asked].replace("{right}", right.toLocaleString("en"));
  const score = [total, ...frequent.map(([kind, times]) => data.tallies[kind][times])];
  document.body.classList.toggle("finished", finished);
  find("#score").replaceChildren(...score.map((line) => element("li", line)));
  find(".narration").replaceChildren(verdict, " ", element("b", finished ? total : data.prompt));
  if (data.choices) offer(data.choices[step()] ?? []);
  if (finished) find("#score").scrollIntoView({ block: "center" });
}

// On a puzzle's board the buttons stay, but each question puts other states under them.
function offer(names) {
  for (const [index, cell] of cells.entries()) cell.setAttribute("aria-label", names[index] ?? "");
  find(".wrong")?.classList.remove("wrong");
  pointAt(0);
}

function answer(index) {
  const verdicts = [...find("#verdicts").content.children];
  if (step() === last || !verdicts[index]) return;
  asked++;
  const { dataset, textContent } = verdicts[index];
  find(".wrong")?.classList.remove("wrong");
  pointAt(verdicts.findIndex((verdict) => !verdict.dataset.kind));
  if (dataset.kind) {
    mistakes.set(dataset.kind, (mistakes.get(dataset.kind) ?? 0) + 1);
    cells[index].classList.add("wrong");
    ask(step() + 1, `${data.corrections[step()]} ${textContent}`);
  } else {
    right++;
    ask(step() + 1, textContent);
  }
}

// Only the cell that is pointed at is a stop for Tab.
function pointAt(index) {
  cells[pointed].setAttribute("tabindex", -1);
  pointed = index;
  cells[pointed].setAttribute("tabindex", 0);
  cells[pointed].focus({ preventScroll: true });
  find(".pointed")?.classList.remove("pointed");
  cells[pointed].classList.add("pointed");
}

function move(direction) {
  pointAt(data.beside[direction][pointed]);
}

function begin() {
  mistakes = new Map();
  right = 0;
  asked = 0;
  find(".wrong")?.classList.remove("wrong");
  pointAt(data.start);
  ask(0);
}

listen({
  Up: () => move("up"),
  Down: () => move("down"),
  Left: () => move("left"),
  Right: () => move("right"),
  Return: () => answer(pointed),
  End: () => ask(last),
  r: begin,
});
for (const [index, cell] of cells.entries()) cell.addEventListener("click", () => answer(index));
begin();
