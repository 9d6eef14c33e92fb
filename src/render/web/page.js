/* The script of the exported page. It knows turn order, waiting, capture and sending back. All
 * other rules, and every word, are looked up in the table that lw-web-table.c writes. Users' text
 * only ever becomes text nodes. */

/**
 * @typedef {[x: number, y: number, radius?: number]} Place In hundredths of a square.
 * @typedef {{words: string, legs: [manner: string, to: number][], cards: number[]}} Story
 * @typedef {[state: number, turns: number, captures: number, story: number]} Step
 * @typedef {{caption?: string, answer?: string, picture?: [id: string, box: string]}} Card
 *
 * @typedef {object} Board
 * @property {number} start The state in which a piece begins.
 * @property {number} win The state in which it has won.
 * @property {number[]} squares By state.
 * @property {Step[][]} steps By state and outcome.
 * @property {Story[]} stories
 * @property {{count: number, faces: number[], alike: Record<number, number>,
 *   mixed: Record<number, number>, totals: Record<number, number[]>}} dice The outcome by face if
 *   all the dice are alike, and else by total; and dice for each total that may stand alone.
 * @property {Place[]} stands By square.
 * @property {Record<number, Place[]>} curves By the square on which a snake or ladder starts.
 * @property {Record<number, Card>} cards By square.
 * @property {Record<string, string>} words
 * @property {{players: number, name: number, throws: number}} most
 * @property {number} players How many are offered at first.
 *
 * @typedef {{name: string, computer: boolean}} Player
 * @typedef {{dice: number[], returned?: boolean}} Throw
 * @typedef {{players: Player[], throws: Throw[], card: number, realDie: boolean}} Game
 *   All that the address holds. The card is the square of the one that is up, or 0.
 * @typedef {{seat: number, thrown: Throw, from: number, story: Story, captured: number[],
 *   sitters: number[], again: boolean}} Move
 * @typedef {{states: number[], seat: number, won: boolean, moves: Move[]}} Position
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));
/** @param {number} count */
const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @type {Board} */
const board = JSON.parse(byId("board").textContent ?? "");
const MS = { roll: 450, hop: 200, longestWalk: 2400, slide: 1000, leap: 700, computer: 1000 };
const HIGHEST_FACE = Math.max(...board.dice.faces);
const HOP_HEIGHT = 25;
const MOVES_SHOWN = 8;
const CARD_SIZES = [14, 8, 6.5, 5, 4, 3];
const FEW_CHARACTERS = 12;
const CONFETTI = 70;

let game = newGame(range(board.players).map(() => ({ name: "", computer: false })));
let position = replay(game);
/** @type {Game[]} Those that gave way to a new one, for taking that back. */
const earlier = [];
/** @type {Animation[]} Of the last throw, until it has come to rest. */
let motions = [];
/** What real dice showed, as far as it has been typed or tapped. */
let typed = "";
let timer = 0;
/** @type {Element | null} */
let lastClicked = null;

/* The game */

/** @param {Player[]} players @returns {Game} */
function newGame(players) {
  return { players, throws: [], card: 0, realDie: false };
}

/** Plays the throws of a game from the start, up to a win. @param {Game} game */
function replay({ players, throws }) {
  const states = players.map(() => board.start);
  const waits = players.map(() => 0);
  /** @type {Move[]} */
  const moves = [];
  let seat = 0;

  for (const thrown of throws) {
    const { dice, returned } = thrown;
    const outcome = dice.every((face) => face === dice[0])
      ? board.dice.alike[dice[0]]
      : board.dice.mixed[dice.reduce((sum, face) => sum + face)];
    const from = board.squares[states[seat]];
    const step = board.steps[states[seat]][outcome];
    const [, , , story] = step;
    // A piece that is sent back rests where it was, in the plain state of that square.
    const [state, turns, captures] = returned ? [from, 1, 0] : step;
    const captured = range(players.length).filter((other) =>
      captures && other !== seat && board.squares[states[other]] === board.squares[state]);
    /** @type {number[]} */
    const sitters = [];

    states[seat] = state;
    for (const other of captured) states[other] = board.start;
    moves.push({ seat, thrown, from, story: board.stories[story], captured, sitters,
      again: turns === 0 });
    if (state === board.win) return { states, seat, won: true, moves };
    if (turns === 0) continue;

    waits[seat] = turns - 1;
    for (seat = (seat + 1) % players.length; waits[seat] > 0; seat = (seat + 1) % players.length) {
      waits[seat]--;
      sitters.push(seat);
    }
  }
  return { states, seat, won: false, moves };
}

/** @returns {Move | undefined} */
const lastMove = () => position.moves[position.moves.length - 1];
const isOver = () => position.won || game.throws.length >= board.most.throws;
const isComputersTurn = () => !isOver() && game.players[position.seat].computer;
const roll = () => range(board.dice.count)
  .map(() => board.dice.faces[Math.floor(Math.random() * board.dice.faces.length)]);

/* The address */

/** Reads "3+4", or a total that may stand alone. @param {string} text */
function readDice(text) {
  const dice = text.trim().split(/ *\+ *| +/).map((face) => (/^\d+$/.test(face) ? +face : NaN));

  if (dice.length === 1) return board.dice.totals[dice[0]];
  return dice.length === board.dice.count && dice.every((face) => board.dice.faces.includes(face))
    ? dice : undefined;
}

/** Throws an error if the address makes no sense. @param {string} address @returns {Game} */
function readAddress(address) {
  const keys = new URLSearchParams(address.slice(1).replace(/\+/g, "%2B"));
  /** @param {string} key */
  const list = (key) => (keys.get(key) || undefined)?.split(",") ?? [];
  /** @param {unknown} condition */
  const insist = (condition) => { if (!condition) throw new RangeError(address); };
  /** @param {string} key @param {number} most */
  const numbers = (key, most) => list(key).map((text) => {
    insist(/^\d+$/.test(text) && +text >= 1 && +text <= most);
    return +text;
  });

  insist(keys.has("players") ? list("players").length === 1 : keys.has("throws"));
  insist(list("throws").length <= board.most.throws);
  const [count = 1] = numbers("players", board.most.players);
  const computers = numbers("computer", count);
  const returned = new Set(numbers("back", list("throws").length));
  const read = newGame(range(count).map((seat) => ({
    name: [...(keys.get(`name${seat + 1}`) ?? "").trim()].slice(0, board.most.name).join(""),
    computer: computers.includes(seat + 1),
  })));

  read.throws = list("throws").map((text, index) => {
    const dice = readDice(text);
    insist(dice);
    return { dice: dice ?? [], returned: returned.has(index + 1) };
  });
  const { moves } = replay(read);
  const last = moves[moves.length - 1];
  read.throws.length = moves.length;
  [read.card = 0] = numbers("card", board.stands.length);
  insist(read.card === 0 || (last?.story.cards.includes(read.card) && !last.thrown.returned));
  read.realDie = keys.get("die") === "real";
  return read;
}

/** @param {Game} game */
function writeAddress({ players, throws, card, realDie }) {
  return "#" + Object.entries({
    players: players.length,
    throws: throws.map(({ dice }) => dice.join("+")).join(),
    back: throws.flatMap(({ returned }, index) => (returned ? [index + 1] : [])).join(),
    card,
    computer: players.flatMap(({ computer }, seat) => (computer ? [seat + 1] : [])).join(),
    die: realDie && "real",
    ...Object.fromEntries(players.map(({ name }, seat) =>
      // Half of a surrogate pair cannot be encoded.
      [`name${seat + 1}`, encodeURIComponent(name.replace(/\p{Cs}/gu, ""))])),
  }).filter(([, value]) => value).map(([key, value]) => `${key}=${value}`).join("&");
}

/** Takes the game as it now is. @param {"replaceState" | "pushState"} how */
function commit(how = "replaceState") {
  clearTimeout(timer);
  position = replay(game);
  typed = "";
  byId("notice").hidden = true;
  try {
    history[how](null, "", writeAddress(game));
  } catch {
    // The viewer of a mail program may have no address to keep it in.
  }
}

/* Words and pictures */

/** Fills in a phrase as printf does. @param {string} key @param {(string | number)[]} values */
function say(key, ...values) {
  let next = 0;
  return board.words[key].replace(/%(?:(\d)\$)?[sd]/g,
    (_, place) => String(values[place ? place - 1 : next++]));
}

/** A name in Arabic or Hebrew must not turn its sentence about. @param {number} seat */
function nameOf(seat) {
  const { name, computer } = game.players[seat];
  if (/[\p{sc=Arabic}\p{sc=Hebrew}\p{Bidi_C}]/u.test(name)) return `\u2068${name}\u2069`;
  return name || say(computer ? "computer" : "player", seat + 1);
}

/** @param {Move} move */
function tell({ seat, thrown, from, story, captured, sitters }) {
  const sequel = thrown.returned ? [say(from === 0 ? "returnsToStart" : "returns", from)]
    : captured.map((other) => say("captures", nameOf(other)));
  const threw = say("threw", nameOf(seat), thrown.dice.join("+"));
  return [[`${threw}: ${story.words}`, ...sequel].join(", "),
    ...sitters.map((sitter) => say("sitsOut", nameOf(sitter)))].join(". ");
}

/** @param {string} tag @param {string} kind @param {(Node | string)[]} children */
function html(tag, kind, ...children) {
  const element = Object.assign(document.createElement(tag), { className: kind });
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Record<string, string>} attributes @param {Node[]} children */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Shows a drawing that the artwork holds in reserve. @param {string} id */
const drawing = (id, kind = "", viewBox = "0 0 2000 2000") =>
  svg("svg", { viewBox, class: kind, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));
/** @param {number} seat */
const pawn = (seat) => drawing(`piece-${seat + 1}`, "icon");
/** @param {number} face */
const die = (face) => drawing(`die-${face}`);
/** @param {Place} place */
const transformTo = ([x, y, radius]) => `translate(${x}px, ${y}px) scale(${radius})`;

/* Showing the game */

/** Pieces on one square shrink, and stand in a ring. @param {number} seat @returns {Place} */
function placeOf(seat) {
  const square = board.squares[position.states[seat]];
  const crowd = range(game.players.length)
    .filter((other) => board.squares[position.states[other]] === square);
  const [x, y, radius = 0] = board.stands[square];
  const angle = Math.PI * (1 + 2 * crowd.indexOf(seat) / crowd.length);
  const spread = crowd.length > 1 ? radius * (0.45 + 0.07 * crowd.length) : 0;
  return [x + spread * Math.cos(angle), y + 0.72 * spread * Math.sin(angle),
    radius / crowd.length ** 0.36];
}

/** Returns the piece of the seat that is on top. @param {number} active */
function showPieces(active) {
  const seats = [...range(game.players.length).filter((seat) => seat !== active), active];
  const pieces = seats.map((seat) => {
    const piece = svg("g", {
      class: seat === active ? "active" : "",
      "data-seat": `${seat + 1}`,
      "data-square": `${board.squares[position.states[seat]]}`,
    }, svg("circle", { r: "1.08" }),
    svg("use", { href: `#piece-${seat + 1}`, transform: "translate(-1 -1) scale(0.001)" }));
    piece.style.transform = transformTo(placeOf(seat));
    return piece;
  });
  const { dice } = lastMove()?.thrown
    ?? { dice: range(board.dice.count).map(() => HIGHEST_FACE) };

  byId("pieces").replaceChildren(...pieces);
  byId("dice").replaceChildren(...dice.map(die));
  byId("entered").textContent = typed;
  return pieces[pieces.length - 1];
}

/** @param {number} seat */
function showCard(seat) {
  const { caption = "", answer = "", picture } = board.cards[game.card];
  const card = dialog("card");

  byId("card-heading").replaceChildren(pawn(seat), say("card", nameOf(seat), game.card));
  byId("picture").replaceChildren(...(picture ? [drawing(picture[0], "", picture[1])] : []));
  Object.assign(byId("caption"), { textContent: caption, hidden: !caption });
  byId("answer").textContent = answer;
  byId("cover").hidden = !answer;
  if (!card.open) card.showModal();
  coverAnswer(answer !== "");

  // The type is as large as lets all of the card be seen.
  for (const size of CARD_SIZES.slice([...caption].length > FEW_CHARACTERS || picture ? 1 : 0)) {
    card.style.setProperty("--size", `${size}vmin`);
    if (card.scrollHeight <= card.clientHeight) break;
  }
}

/** The button lies over the answer, so a second tap hits nothing. @param {boolean} covered */
function coverAnswer(covered) {
  byId("show-answer").hidden = !covered;
  byId("answer").style.visibility = covered ? "hidden" : "";
  byId("continue").className = covered ? "" : "main";
  byId(covered ? "show-answer" : "continue").focus({ preventScroll: true });
  byId(covered ? "card-heading" : "cover").scrollIntoView({ block: "center" });
}

/** @param {number} seat */
function celebrate(seat) {
  const confetti = range(CONFETTI).map((scrap) => {
    const element = html("i", "");
    Object.assign(element.style, {
      left: `${98 * Math.random()}%`,
      top: `${98 * Math.random()}%`,
      rotate: `${Math.random()}turn`,
      background: `hsl(${scrap / 7}turn 90% 55%)`,
      animationDelay: `${1.5 * Math.random()}s`,
    });
    return element;
  });
  byId("winner").textContent = say("wins", nameOf(seat));
  byId("celebration").replaceChildren(byId("winner"), ...confetti);
}

/** Tells a screen reader, once for each move. @param {string} text */
function announce(text) {
  const { dataset } = byId("announcer");
  const news = `${position.moves.length} ${text}`;

  if (dataset.told !== news) byId("announcer").textContent = text;
  dataset.told = news;
}

/** @param {string} text */
function notify(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: false });
}

/** Brings everything to rest, and shows the position. The computer plays on unless it is paused. */
function settle(paused = false) {
  const last = lastMove();
  const seat = game.card && last ? last.seat : position.seat;
  const won = position.won && !game.card;
  const again = last?.again && !game.card;
  const turn = game.players[seat].name ? "yourTurn" : "turn";
  const status = say(won ? "wins" : again ? "throwsAgain" : turn, nameOf(seat));

  for (const motion of motions.splice(0)) motion.cancel();
  showPieces(seat);
  byId("turn").replaceChildren(pawn(seat), status);
  byId("news").replaceChildren(...position.moves.slice(-MOVES_SHOWN).reverse()
    .map((move) => html("li", move === last ? "latest" : "", tell(move))));
  byId("standings").replaceChildren(...position.states.map((state, other) =>
    html("li", other === seat ? "active" : "", pawn(other),
      html("bdi", game.players[other].name ? "" : "spoken", `${nameOf(other)}: `),
      `${board.squares[state]}`)));
  announce(last ? `${tell(last)}. ${status}` : status);
  byId("throw").setAttribute("aria-disabled", `${isOver()}`);
  byId("take-back").setAttribute("aria-disabled", `${!last && !typed && earlier.length === 0}`);
  byId("real-die").setAttribute("aria-pressed", `${game.realDie}`);
  byId("throw").hidden = game.realDie;
  byId("keypad").hidden = !game.realDie;
  if (won && byId("celebration").hidden) celebrate(seat);
  byId("celebration").hidden = !won;

  if (game.card) showCard(seat);
  else dialog("card").close();
  clearTimeout(timer);
  if (!paused && !game.card && isComputersTurn()) timer = setTimeout(throwDice, MS.computer);
}

/** Lists where a piece goes and how long each stretch takes. @param {Move} move */
function planWay({ seat, from, story, thrown }) {
  const end = story.legs[story.legs.length - 1]?.[1] ?? from;
  const legs = thrown.returned ? [/** @type {const} */ (["leap", from])] : story.legs;
  let square = thrown.returned ? end : from;
  const [, , radius] = board.stands[square];
  const way = [{ place: board.stands[square], ms: 0 }];

  for (const [manner, to] of legs) {
    const hops = manner === "walk" ? Math.abs(to - square) : 1;
    const ms = manner === "walk" ? Math.min(MS.hop, MS.longestWalk / hops) : MS.leap;

    if (manner === "slide") {
      way.push(...board.curves[square].map(([x, y], index, curve) => ({
        place: /** @type {Place} */ ([x, y, radius]),
        ms: index === 0 ? MS.hop : MS.slide / curve.length,
      })), { place: board.stands[to], ms: MS.hop });
    }
    for (let hop = 1; manner !== "slide" && hop <= hops; hop++) {
      const next = board.stands[square + hop * (to - square) / hops];
      const [x, y] = way[way.length - 1].place;
      /** @type {Place} */
      const top = [(x + next[0]) / 2, (y + next[1]) / 2 - HOP_HEIGHT, next[2]];
      way.push({ place: top, ms: ms / 2 }, { place: next, ms: ms / 2 });
    }
    square = to;
  }
  return [...way, { place: placeOf(seat), ms: MS.hop / 2 }];
}

/** Rolls the dice and moves the piece of the last move, unless the system asks for no motion. */
function animate() {
  const move = lastMove();
  if (!move || matchMedia("(prefers-reduced-motion: reduce)").matches) return settle();

  const before = new Map([...byId("pieces").querySelectorAll("g")]
    .map((piece) => [piece.dataset.seat, piece.style.transform]));
  const piece = showPieces(move.seat);
  const way = planWay(move);
  const duration = way.reduce((sum, { ms }) => sum + ms, 0);
  const delay = move.thrown.returned || game.realDie ? 0 : MS.roll;
  let elapsed = 0;

  dialog("card").close();
  motions = [
    piece.animate(way.map(({ place, ms }) =>
      ({ transform: transformTo(place), offset: Math.min((elapsed += ms) / duration, 1) })),
    { duration, delay, fill: "backwards" }),
    // The others make room, or are captured, only once the piece has arrived.
    ...[...byId("pieces").querySelectorAll("g")].filter((other) => other !== piece).map((other) =>
      other.animate([{ transform: before.get(other.dataset.seat), offset: 0 }],
        { duration: MS.hop, delay: delay + duration - MS.hop, fill: "backwards" })),
    ...[...byId("dice").children].map((face) =>
      face.animate([{ transform: "rotate(-1.5turn) scale(0.4)", offset: 0 }],
        { duration: delay, easing: "ease-out" })),
  ];
  motions[0].onfinish = () => settle();
}

/* What people do */

/** @param {number[]} dice */
function play(dice) {
  const byPerson = !isComputersTurn();

  game.throws.push({ dice });
  game.card = (byPerson && replay(game).moves[game.throws.length - 1].story.cards[0]) || 0;
  commit();
}

/** While a piece is moving, this only brings it to rest. */
function throwDice() {
  if (motions.length > 0 || game.card || isOver()) return settle();
  play(roll());
  animate();
}

/** Shows what real dice showed so far, or plays it if it is complete. It is for the next person.
 * @param {string} text @param {boolean} complete */
function enter(text, complete) {
  const anyPerson = game.players.some(({ computer }) => !computer);
  const several = board.dice.count > 1;
  const dice = readDice(text);

  while (anyPerson && !game.card && isComputersTurn()) play(roll());
  typed = complete || game.card || isOver() ? "" : text;
  game.realDie = game.realDie || typed !== "";
  settle();
  if (!complete || game.card || isOver()) return;
  if (!dice) return notify(`${say("cannotGive", text)} ${several ? say("giveEach") : ""}`);
  play(dice);
  animate();
}

/** @param {number} face */
function tapFace(face) {
  const faces = [...(typed.match(/\d+/g) ?? []), face];
  enter(faces.join("+"), faces.length >= board.dice.count);
}

function closeCard() {
  const cards = lastMove()?.story.cards ?? [];
  game.card = cards[cards.indexOf(game.card) + 1] ?? 0;
  commit();
  settle();
}

function sendBack() {
  game.throws[game.throws.length - 1].returned = true;
  game.card = 0;
  commit();
  animate();
}

/** Takes back half a throw, a sending back, or a person's throw with the computer's replies. The
 * browser's Back undoes that. */
function takeBack() {
  const last = position.moves.map(({ seat }) => game.players[seat].computer).lastIndexOf(false);
  const move = position.moves[last];

  if (typed) return enter("", false);
  game.card = 0;
  if (game.throws.length === 0) game = earlier.pop() ?? game;
  else if (!move) game.throws.pop();
  else if (!move.thrown.returned) game.throws.length = last;
  else {
    game.throws.splice(last, Infinity, { dice: move.thrown.dice });
    game.card = move.story.cards[0] ?? 0;
  }
  commit("pushState");
  settle(true);
}

/* A new game */

const count = /** @type {HTMLSelectElement} */ (byId("count"));
const seats = range(board.most.players).map((seat) => {
  const template = /** @type {HTMLTemplateElement} */ (byId("seat"));
  const row = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const [name, computer] = row.querySelectorAll("input");

  Object.assign(name, { placeholder: say("player", seat + 1), maxLength: board.most.name });
  name.setAttribute("aria-label", say("nameOf", seat + 1));
  computer.setAttribute("aria-label", say("computerIs", seat + 1));
  row.prepend(pawn(seat));
  byId("seats").append(row);
  count.add(new Option(`${seat + 1}`));
  return { row, name, computer };
});

function showSeats() {
  seats.forEach(({ row }, seat) => { row.hidden = seat >= +count.value; });
}

function setUp() {
  count.value = `${game.players.length}`;
  game.players.forEach(({ name, computer }, seat) => {
    seats[seat].name.value = name;
    seats[seat].computer.checked = computer;
  });
  showSeats();
  dialog("set-up").showModal();
}

/** The game before stays one step back, in the browser's history too. */
function start() {
  const begun = game.throws.length > 0;
  const players = seats.slice(0, +count.value)
    .map(({ name, computer }) => ({ name: name.value.trim(), computer: computer.checked }));

  if (begun) earlier.push(game);
  game = { ...newGame(players), realDie: game.realDie };
  commit(begun ? "pushState" : "replaceState");
  dialog("set-up").close();
  settle();
  byId("throw").focus();
}

function followAddress() {
  if (game.throws.length > 0) earlier.push(game);
  game = newGame(game.players);
  position = replay(game);
  dialog("set-up").close();
  try {
    if (location.hash.length <= 1) setUp();
    else {
      game = readAddress(location.hash);
      commit();
    }
  } catch {
    // The address stays until the first throw, in case somebody can mend it.
    notify(say("nonsense"));
  }
  settle();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;

  if (dialog("set-up").open || dialog("rules").open || altKey) return;
  if (ctrlKey || metaKey) {
    if (key.toLowerCase() !== "z" || shiftKey) return;
    takeBack();
  } else if (dialog("card").open || repeat) return;
  else if (/^\d$/.test(key)) enter(typed + key, board.dice.count === 1 && HIGHEST_FACE <= 9);
  else if (typed && "+ ,".includes(key)) enter(`${typed.replace(/\+$/, "")}+`, false);
  else if (typed && key === "Backspace") enter(typed.slice(0, -1), false);
  else if (typed && key === "Enter") enter(typed, true);
  else if (key === " " && !(event.target instanceof HTMLButtonElement)) throwDice();
  else return;
  event.preventDefault();
}

for (const face of [...new Set(board.dice.faces)].sort((a, b) => a - b)) {
  const button = html("button", "", die(face));
  button.setAttribute("aria-label", `${face}`);
  button.onclick = () => tapFace(face);
  byId("faces").append(button);
}
for (const [id, act] of Object.entries({
  "throw": throwDice,
  "take-back": takeBack,
  "real-die": () => { game.realDie = !game.realDie; commit(); settle(); },
  "show-rules": () => dialog("rules").showModal(),
  "new-game": setUp,
  "cancel": () => dialog("set-up").close(),
  "show-answer": () => coverAnswer(false),
  "take-card-back": takeBack,
  "send-back": sendBack,
  "continue": closeCard,
})) byId(id).onclick = act;
// After a click Space should throw, and not press that button again. The second half of a double
// tap must not press what a card has uncovered.
addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (event.detail > 1 && button !== lastClicked) event.stopPropagation();
  else if (event.detail > 0) button?.blur();
  lastClicked = button;
}, { capture: true });
// Escape closes the card without asking.
dialog("card").onclose = () => {
  if (game.card && motions.length === 0 && !dialog("card").open) closeCard();
};
byId("players").onsubmit = (event) => { event.preventDefault(); start(); };
count.onchange = showSeats;
addEventListener("keydown", onKey);
addEventListener("hashchange", followAddress);
followAddress();
