// The rules for the classroom's JavaScript. Paths are from the top of the repository.

import js from "@eslint/js";
import globals from "globals";

const ONE_WAY_OUT = "Only a page's api.js talks to the server.";
const TEXT_STAYS_TEXT = "Text goes in by textContent or append, so that it stays text.";

const NETWORK = ["fetch", "XMLHttpRequest", "WebSocket", "EventSource"];
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];

const noMarkup = MARKUP.map((property) => ({ property, message: TEXT_STAYS_TEXT }));
const noNetwork = NETWORK.map((property) => ({ property, message: ONE_WAY_OUT }));

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      "no-restricted-globals": ["error", ...NETWORK.map((name) => ({ name, message: ONE_WAY_OUT }))],
      "no-restricted-properties": ["error", ...noMarkup, ...noNetwork],
    },
  },
  {
    files: ["pitbook/web/static/*/api.js"],
    rules: {
      "no-restricted-globals": "off",
      "no-restricted-properties": ["error", ...noMarkup],
    },
  },
];
