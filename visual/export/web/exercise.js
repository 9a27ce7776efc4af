// The exercise. Python has marked every possible answer (exercise_page.py); this only keeps count.

import { data, element, find, findAll, last, listen, outline, seek } from "./page.js";
import { readAddress, switchCommands } from "./switches.js";

const DOUBLE_TAP = 400; // milliseconds within which a second tap on a node is no new answer
const STORED = `maze-classroom round, version 1, ${data.identity}`;
const nodes = findAll(".board [data-node]");
let pointed = data.start;
let lastTap = { index: -1, time: 0 };
let round = storedRound() ?? newRound();

function newRound() {
  return {
    question: 0,
    asked: 0,
    right: 0,
    hints: 0,
    mistakes: {}, // how many of each kind
    slip: null, // the wrong answer to the present question
    hasHint: false,
    verdict: "",
  };
}

// A course site's frame may forbid storage. Then the round lasts until a reload.
function storedRound() {
  try {
    return JSON.parse(sessionStorage.getItem(STORED));
  } catch {
    return null;
  }
}

function storeRound() {
  try {
    sessionStorage.setItem(STORED, JSON.stringify(round));
  } catch {}
}

const isOver = () => round.question === last;
const verdicts = () => [...find("#verdicts").content.children];
const counted = (words, count) => words.replace("{count}", count.toLocaleString("en"));

function scoreLines() {
  const counts = Object.entries(round.mistakes).sort(([, one], [, other]) => other - one);
  counts.push(["hint", round.hints], ["skipped", last - round.asked]);
  const tallies = counts.filter(([, count]) => count > 0);
  return [
    counted(data.score, round.right),
    ...tallies.map(([kind, count]) => counted(data.tallies[kind], count)),
  ];
}

function showRound() {
  seek(round.question);
  const question = data.questions[round.question];
  const score = scoreLines();
  document.body.classList.toggle("finished", isOver());
  document.body.classList.toggle("with-hint", round.hasHint || isOver());
  find('[data-command="h"]')?.setAttribute("aria-pressed", round.hasHint);
  find("#score").replaceChildren(...score.map((line) => element("li", line)));
  const asks = question ? `${round.question + 1} of ${last}. ${question.prompt}` : score[0];
  find(".narration").replaceChildren(round.verdict, " ", element("b", asks));

  // On a puzzle's board the buttons stay, but each question puts other states under them.
  for (const [index, node] of question?.choices ? nodes.entries() : []) {
    node.setAttribute("aria-label", question.choices[index] ?? "");
  }
  const right = verdicts().findIndex((verdict) => !verdict.dataset.kind);
  outline("wrong", nodes[round.slip]);
  outline("right", round.slip === null ? null : nodes[right]);
  storeRound();
}

function moveTo(question) {
  Object.assign(round, { question, slip: null, hasHint: false });
  showRound();
  if (isOver()) find("#score").scrollIntoView({ block: "center" });
}

function isDoubleTap(index, event) {
  const before = lastTap;
  lastTap = { index, time: event.timeStamp };
  return event.repeat || (index === before.index && lastTap.time - before.time < DOUBLE_TAP);
}

// Only the first answer to a question counts, and only the right one leads on.
function answer(index, event) {
  const verdict = verdicts()[index];
  if (isDoubleTap(index, event) || isOver() || !verdict) return;
  const { correction, goOn } = data.questions[round.question];
  const kind = verdict.dataset.kind;
  const words = [verdict.textContent];
  if (round.slip === null) {
    round.asked++;
    if (kind) round.mistakes[kind] = (round.mistakes[kind] ?? 0) + 1;
    else round.right++;
    words.unshift(kind ? correction : data.praise);
  }
  if (kind) words.push(goOn);
  round.verdict = words.join(" ");
  pointAt(index);
  if (kind) {
    round.slip = index;
    showRound();
  } else {
    moveTo(round.question + 1);
  }
}

// After a slip the answer is known, so a hint costs nothing.
function takeHint() {
  if (isOver()) return;
  if (!round.hasHint && round.slip === null) round.hints++;
  round.hasHint = true;
  showRound();
}

function finish() {
  round.verdict = "";
  moveTo(last);
}

// Only the node that is pointed at is a stop for Tab.
function pointAt(index) {
  nodes[pointed].setAttribute("tabindex", -1);
  pointed = index;
  nodes[pointed].setAttribute("tabindex", 0);
  outline("pointed", nodes[pointed]);
}

function move(direction) {
  pointAt(data.beside[direction][pointed]);
  nodes[pointed].focus({ preventScroll: true });
}

function startAgain() {
  round = newRound();
  pointAt(data.start);
  showRound();
}

listen({
  Up: () => move("up"),
  Down: () => move("down"),
  Left: () => move("left"),
  Right: () => move("right"),
  Return: (event) => answer(pointed, event),
  h: takeHint,
  End: finish,
  r: () => (round.asked && !isOver() ? find("#restart").showModal() : startAgain()),
  ...switchCommands,
});
for (const [index, node] of nodes.entries()) {
  node.addEventListener("click", (event) => answer(index, event));
}
find("#give-up").addEventListener("click", startAgain);
addEventListener("hashchange", readAddress);

readAddress();
pointAt(data.start); // without the focus, which a page in a frame must leave to its host
showRound();
