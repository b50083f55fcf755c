import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, katex: "readonly", mathVirtualKeyboard: "readonly" } },
    rules: { eqeqeq: "error", "no-eval": "error", "no-implied-eval": "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    // Only these make requests, since they alone know how the session is carried: in a page, and in a platform's frame.
    ignores: ["**/request.js", "**/shell.js"],
    rules: {
      "no-restricted-globals": ["error", "fetch", "XMLHttpRequest"],
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
];
