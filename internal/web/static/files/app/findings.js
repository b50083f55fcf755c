// Typesets folded examples when they are opened: a large class may have thousands.

import { typeset } from "./typeset.js";

for (const fold of document.querySelectorAll("details")) {
  fold.addEventListener("toggle", () => {
    for (const formula of fold.querySelectorAll(".folded-math")) formula.className = "math";
    typeset(fold);
  });
}
