/**
 * @typedef {"free" | "horse" | "controlled" | "wall"} Kind
 * @typedef {{count: string, kind: Kind, on_route: boolean, why: string[], sum: string}} Cell
 * @typedef {{lang: string, width: number, cells: Cell[], focus: number | null,
 *   modulus: string | null, notes: string[][]}} Lesson
 */

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {Lesson} */
const lesson = JSON.parse(byId("lesson").textContent ?? "");
const { cells, width } = lesson;
const last = cells.length - 1;
const answer = /** @type {HTMLInputElement} */ (byId("answer"));

let isChinese = lesson.lang === "zh";
let isQuiz = false;
/** The last point that is filled in, and the point that is being explained or asked. */
let filled = lesson.focus ?? 0;
let current = filled;
let timer = 0;

/** @type {(english: string, chinese: string) => string} */
const tr = (english, chinese) => (isChinese ? chinese : english);
/** @type {(index: number) => string} */
const name = (index) => `(${Math.floor(index / width)},${index % width})`;
/** @type {(kind: Kind) => string} */
const mark = (kind) => ({ free: "", horse: tr("H", "马"), controlled: "×", wall: "#" })[kind];
/** @type {(index: number) => string} */
const why = (index) => cells[index].why[Number(isChinese)];

/**
 * The points above and to the left, which make this one's count.
 * @param {number} index
 * @returns {number[]}
 */
function sources(index) {
  const both = [index >= width ? index - width : -1, index % width ? index - 1 : -1];
  return both.filter((source) => source >= 0 && cells[index].kind === "free");
}

/**
 * @template {Element} T
 * @param {Element} parent
 * @param {T} child
 * @param {string} [text]
 * @returns {T}
 */
function add(parent, child, text = "") {
  child.textContent = text;
  return parent.appendChild(child);
}

/** @returns {HTMLTableCellElement[]} */
function buildTable() {
  const table = add(byId("board"), document.createElement("table"));
  let row = table.insertRow();
  add(row, document.createElement("th"), "x\\y").style.zIndex = "1";
  for (let y = 0; y < width; y++) add(row, document.createElement("th"), `${y}`).scope = "col";
  return cells.map((cell, index) => {
    if (index % width === 0) {
      row = table.insertRow();
      add(row, document.createElement("th"), `${index / width}`).scope = "row";
    }
    const box = row.insertCell();
    // As wide as it will be, so that the table does not shift as it fills.
    box.style.minWidth = `max(1.6em, ${cell.count.length + 0.5}ch)`;
    box.onclick = () => go(index, Math.max(index, filled));
    return box;
  });
}

/** @returns {string} */
function legend() {
  /** @type {[Kind, string][]} */
  const kinds = [
    ["horse", tr("horse", "马的位置")],
    ["controlled", tr("controlled", "马的控制点")],
    ["wall", tr("blocked", "障碍")],
  ];
  const used = kinds.filter(([kind]) => cells.some((cell) => cell.kind === kind));
  const entries = [tr(`start (0,0) · end ${name(last)}`, `起点 (0,0) · 终点 ${name(last)}`)];
  entries.push(...used.map(([kind, meaning]) => `${mark(kind)} ${meaning}`));
  if (lesson.modulus) entries.push(tr(`modulo ${lesson.modulus}`, `对 ${lesson.modulus} 取模`));
  return entries.join(" · ");
}

/** @param {string} [remark] What to say instead of the current point's sum. */
function render(remark) {
  const isAsking = isQuiz && current > filled;
  cells.forEach((cell, index) => {
    const count = index <= filled ? cell.count : "";
    const text = isAsking && index === current ? "?" : mark(cell.kind) || count;
    const roles = [cell.kind, cell.on_route && "route", index === current && "current"];
    if (sources(current).includes(index) && cell.kind === "free") roles.push("term");
    const classes = roles.filter(Boolean).join(" ");
    if (boxes[index].textContent !== text) boxes[index].textContent = text;
    if (boxes[index].className !== classes) boxes[index].className = classes;
  });
  byId("why").textContent = remark ?? (isAsking ? tr("Type the next count.", "填出下一个数。") : why(current));
  byId("question").textContent = `f${name(current)} =`;
  byId("ask").hidden = !isAsking;
  byId("quiz").ariaPressed = `${isQuiz}`;
  byId("play").ariaPressed = `${timer !== 0}`;
  // On a large board the terms come into view too, if there is room.
  for (const index of [...sources(current), current]) {
    boxes[index].scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

/**
 * @param {number} index The point to explain.
 * @param {number} [upTo] The last point to fill in.
 */
function go(index, upTo = index) {
  [current, filled] = [index, upTo].map((place) => Math.max(0, Math.min(place, last)));
  isQuiz = false;
  if (current === last) pause();
  render();
}

function pause() {
  clearInterval(timer);
  timer = 0;
}

function togglePlay() {
  if (timer) pause();
  else timer = setInterval(() => go(current + 1), cells.length > 150 ? 250 : 900);
  go(timer && current === last ? 0 : current);
}

/** @param {string} [remark] */
function askNext(remark) {
  isQuiz = filled < last;
  current = Math.min(filled + 1, last);
  answer.value = "";
  render(remark);
  answer.focus();
}

function toggleQuiz() {
  pause();
  if (isQuiz) return go(Math.max(filled, 0));
  if (filled === last || filled === 0) filled = -1;
  askNext();
}

/**
 * What a wrong number shows, without giving the right one away.
 * @param {string} typed
 * @returns {string}
 */
function correction(typed) {
  const [cell, from] = [cells[current], sources(current)];
  const terms = from.map((source) => `f${name(source)} = ${cells[source].count}`).join(tr(" and ", " 和 "));
  if (!/^\d+$/.test(typed)) return tr("Type a whole number.", "请输入一个非负整数。");
  if (cell.kind !== "free") return tr("The pawn may not enter this point, so no path ends here.", "卒不能走到这个点，所以没有路径在这里结束。");
  if (from.length === 0) return tr("The pawn starts here: standing still is one path.", "卒从这里出发：一步不走，也算一条路径。");
  if (typed === cell.sum) return tr(`That is the sum. Now take its remainder by ${lesson.modulus}.`, `和算对了，还要对 ${lesson.modulus} 取模。`);
  if (from.length === 1) return tr(`On the edge there is only one way in, from ${terms}.`, `边上的点只有一个来源：${terms}。`);
  if (from.some((source) => cells[source].count === typed)) {
    return tr(`That is only one way in. Add both: ${terms}.`, `这只是一个方向的来源，两个都要加上：${terms}。`);
  }
  return tr(`Add the count above to the one on the left: ${terms}.`, `要把上方和左方的数加起来：${terms}。`);
}

/** @param {Event} event */
function checkAnswer(event) {
  event.preventDefault();
  const typed = answer.value.normalize("NFKC").trim().replace(/^0+(?=\d)/, "");
  if (typed === cells[current].count) {
    filled = current;
    askNext(`✓ ${why(current)}${current === last ? tr(" That is the answer!", " 这就是答案！") : ""}`);
  } else {
    render(`✗ ${correction(typed)}`);
    answer.select();
  }
}

/**
 * One printed page. The table is a drawing, so that any board scales to fit.
 * @param {string} title
 * @param {boolean} hasCounts
 */
function addSheet(title, hasCounts) {
  const sheet = add(byId("sheets"), document.createElement("section"));
  add(sheet, document.createElement("h2"), title);
  add(sheet, document.createElement("p"), `${lesson.notes[Number(isChinese)][0]} ${legend()}`);
  /** @type {(parent: Element, tag: string, attributes: object, text?: string) => Element} */
  const draw = (parent, tag, attributes, text) => {
    const shape = add(parent, document.createElementNS("http://www.w3.org/2000/svg", tag), text);
    for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, value);
    return shape;
  };
  const lefts = [40];
  for (let y = 0; y < width; y++) {
    const digits = cells.filter((_, index) => index % width === y).map((cell) => cell.count.length);
    lefts.push(lefts[y] + Math.max(48, 10 * Math.max(...digits) + 10));
  }
  const pitch = Math.max(40, (0.6 * lefts[width]) / Math.max(width, cells.length / width));
  const svg = draw(sheet, "svg", { viewBox: `0 0 ${lefts[width] + 1} ${(cells.length / width) * pitch + 31}` });
  cells.forEach((cell, index) => {
    const [x, y] = [Math.floor(index / width), index % width];
    const [centre, middle] = [(lefts[y] + lefts[y + 1]) / 2, 30 + (x + 0.5) * pitch];
    if (x === 0) draw(svg, "text", { x: centre, y: 15 }, `${y}`);
    if (y === 0) draw(svg, "text", { x: 20, y: middle }, `${x}`);
    draw(svg, "rect", { x: lefts[y], y: 30 + x * pitch, width: lefts[y + 1] - lefts[y], height: pitch });
    draw(svg, "text", { x: centre, y: middle }, mark(cell.kind) || (hasCounts ? cell.count : ""));
  });
}

function translate() {
  document.documentElement.lang = tr("en", "zh-CN");
  for (const element of document.querySelectorAll("[data-en]")) {
    element.textContent = element.getAttribute(tr("data-en", "data-zh"));
  }
  const frames = tr(" · solid frame = the sum of the dashed", " · 实线框 = 虚线框之和");
  const route = cells.some((cell) => cell.on_route) ? tr(" · underlined: the path", " · 下划线：所给路径") : "";
  byId("legend").textContent = legend() + frames + route;
  byId("notes").replaceChildren();
  for (const note of lesson.notes[Number(isChinese)]) add(byId("notes"), document.createElement("li"), note);
  byId("sheets").replaceChildren();
  addSheet(tr("过河卒 worksheet · Name: ____________", "过河卒练习 · 姓名：____________"), false);
  addSheet(tr("过河卒 key", "过河卒练习答案"), true);
  render();
}

/** @type {Record<string, () => void>} */
const actions = {
  first: () => go(0),
  back: () => go(current - 1),
  next: () => go(current + 1, Math.max(current + 1, filled)),
  last: () => go(last),
  up: () => go(current >= width ? current - width : current, filled),
  down: () => go(current + width, Math.max(current + width, filled)),
  play: togglePlay,
  quiz: toggleQuiz,
  print: () => print(),
  lang: () => {
    isChinese = !isChinese;
    translate();
  },
};
/** @type {Record<string, string | undefined>} */
const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last", ArrowUp: "up", ArrowDown: "down", p: "play" };

const boxes = buildTable();
for (const button of document.querySelectorAll("button[id]")) button.addEventListener("click", actions[button.id]);
byId("ask").onsubmit = checkAnswer;
document.onkeydown = (event) => {
  const action = keys[event.key];
  if (action && event.target !== answer && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    actions[action]();
  }
};
translate();
