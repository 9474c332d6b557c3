// Home: a game, a kind of question and a level, and one tap to be dealt to.

import { element } from "../dom.js";
import { button, crest, paragraphs, scroller, showPage, showSheet } from "./page.js";

// The choices are kept in the address, where they outlive a reload.
const chosen = new URLSearchParams(location.hash.slice(1));

function choose(name, value) {
  chosen.set(name, value);
  history.replaceState(null, "", `#${chosen}`);
}

/** Show the games that are served, and what can be done with the chosen one. */
export function showHome(root, { trainee, games, levels }, send) {
  const first = games.find(({ id }) => id === chosen.get("game")) ?? games[0];
  const controls = element("div", { class: "controls" }, controlsFor(first, levels, send));
  const onchange = (game) => {
    choose("game", game.id);
    controls.replaceChildren(...controlsFor(game, levels, send));
  };
  let body = crest(first.name, standing(first).join(" · "));
  if (games.length > 1) {
    const rows = games.map((game) => gameRow(game, game === first, onchange));
    body = [crest("Choose a table"), scroller("Games", rows)];
  }
  const signOut = button("ask-sign-out", "Sign out", () => askToSignOut(send));
  showPage(root, { bar: [element("p", {}, trainee), signOut], body, dock: controls });
  root.querySelector("input:checked")?.scrollIntoView({ block: "nearest" });
}

function standing({ level, due }) {
  return due ? [`Level ${level}`, `${due} to review`] : [`Level ${level}`];
}

function gameRow(game, checked, onchange) {
  const attributes = { type: "radio", name: "game", id: `game-${game.id}`, checked };
  const radio = element("input", { ...attributes, onchange: () => onchange(game) });
  const note = element("small", {}, standing(game).join("\n"));
  return element("label", { class: "row" }, radio, element("span", {}, game.name), note);
}

function controlsFor(game, levels, send) {
  const kind = menu("kind", [{ id: "", title: "Everything" }, ...game.kinds]);
  const level = menu("level", [{ id: "", title: `Mine (${game.level})` }, ...levels]);
  const open = (action) => () => send(action, { game: game.id });
  const start = (mode) => () => {
    const args = { game: game.id, mode };
    if (kind.value && mode !== "misses") args.kind = kind.value;
    if (level.value) args.level = Number(level.value);
    send("start", args);
  };
  const missCount = game.misses > 0 && element("small", { class: "count" }, game.misses);
  return [
    element("label", {}, "Questions", kind),
    element("label", {}, "Level", level),
    button("learn", "Learn", open("course")),
    button("sprint", "Sprint", start("sprint")),
    button("misses", ["Misses ", missCount], start("misses")),
    button("progress", "Progress", open("progress")),
    button("drill", "Drill", start("drill"), "primary"),
  ];
}

function menu(id, choices) {
  const options = choices.map(({ id: value, title }) =>
    element("option", { value, selected: String(value) === chosen.get(id) }, title),
  );
  return element("select", { id, onchange: ({ target }) => choose(id, target.value) }, options);
}

function askToSignOut(send) {
  const warning = "Your records are kept. To come back, the instructor must let you in.";
  const body = [element("h2", {}, "Sign out?"), paragraphs([warning])];
  showSheet("Sign out", body, "Stay", button("sign-out", "Sign out", () => send("sign-out")));
}
