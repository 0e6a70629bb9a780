// The DOM morpher. Its callback runs for every node, where a call into Python would cost more
// than it saves.

import { Idiomorph } from "idiomorph";

// What is typed in these is not in their HTML, so two that look equal may not be.
const INPUTS = "input, textarea, select";

const mayDiffer = (old, fresh) =>
  !old.isEqualNode(fresh) || Boolean(old.matches?.(INPUTS) || old.querySelector?.(INPUTS));

// Given text, Idiomorph would make a whole document to parse it in.
const parser = document.createElement("template");

/** Makes an element the one that `html` describes. */
export function morph(element, html) {
  parser.innerHTML = html;
  Idiomorph.morph(element, parser.content.firstElementChild, {
    restoreFocus: false,
    callbacks: { beforeNodeMorphed: mayDiffer },
  });
}
