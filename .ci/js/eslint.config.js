import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, katex: "readonly", mathVirtualKeyboard: "readonly" } },
    rules: { eqeqeq: "error", "no-eval": "error", "no-implied-eval": "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    // One function makes every request, since it alone knows how the session is carried.
    ignores: ["**/request.js"],
    rules: {
      "no-restricted-globals": ["error", "fetch", "XMLHttpRequest"],
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
];
