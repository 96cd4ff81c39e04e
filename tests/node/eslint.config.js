import js from "@eslint/js";

// Named one by one, since the browser's full list (`name`, `event`, `status`, `stop`...) would hide a missing import.
const FROM_THE_BROWSER = `Blob File FileReader MutationObserver Plotly PopStateEvent ResizeObserver URL addEventListener
  clearTimeout dispatchEvent document fetch getComputedStyle history innerHeight localStorage location navigator
  performance sessionStorage setInterval setTimeout window`;

export default [
  js.configs.recommended,
  {
    languageOptions: {
      ecmaVersion: 2022, // as Streamlit's own scripts, which Safari 16.4 reads
      globals: Object.fromEntries(FROM_THE_BROWSER.split(/\s+/).map((name) => [name, "readonly"])),
    },
    rules: {
      eqeqeq: ["error", "smart"],
      "prefer-const": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "AwaitExpression:not(:function AwaitExpression)",
          message: "WebKit fails when several imports of one module meet a top-level await.",
        },
      ],
    },
  },
];
