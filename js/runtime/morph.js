// The DOM morpher. Its callback runs for every node, where a call into Python would cost more
// than it saves.

import { Idiomorph } from "idiomorph";

// What is typed in these is not in their HTML, so two that look equal may not be.
const INPUTS = "input, textarea, select";

const mayDiffer = (old, fresh) =>
  !old.isEqualNode(fresh) || Boolean(old.matches?.(INPUTS) || old.querySelector?.(INPUTS));

export function morph(root, html) {
  Idiomorph.morph(root, html, {
    morphStyle: "innerHTML",
    restoreFocus: false,
    callbacks: { beforeNodeMorphed: mayDiffer },
  });
}
