// The DOM morpher. Its callback runs for every node, where a call into Python would cost more
// than it saves.

import { Idiomorph } from "idiomorph";

// What is typed in these is not in their HTML, so two that look equal may not be.
const INPUTS = "input, textarea, select";

const mayDiffer = (old, fresh) =>
  !fresh.hasAttribute?.("data-kept") &&
  (!old.isEqualNode(fresh) || Boolean(old.matches?.(INPUTS) || old.querySelector?.(INPUTS)));

// Given text, Idiomorph would make a whole document to parse it in.
const parser = document.createElement("template");

/** Makes the element with this id the one that `html` describes. */
export function morph(id, html) {
  parser.innerHTML = html;
  Idiomorph.morph(document.getElementById(id), parser.content.firstElementChild, {
    restoreFocus: false,
    callbacks: { beforeNodeMorphed: mayDiffer },
  });
}
