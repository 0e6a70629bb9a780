// The DOM morpher. It goes over every node and piece, where calls from Python would take longer
// than the frame.

import { Idiomorph } from "idiomorph";

// What is typed in these is not in their HTML, so two that look equal may not be.
const INPUTS = "input, textarea, select";
const APPEAR = { opacity: [0, 1], scale: ["0.6", "1"] };
const TIMING = { duration: 260, easing: "cubic-bezier(.2,.8,.3,1)" };
const SMALLEST_SHIFT = 2;

const mayDiffer = (old, fresh) =>
  !fresh.hasAttribute?.("data-kept") &&
  (!old.isEqualNode(fresh) || Boolean(old.matches?.(INPUTS) || old.querySelector?.(INPUTS)));

// Given text, Idiomorph would make a whole document to parse it in.
const parser = document.createElement("template");
const calm = matchMedia("(prefers-reduced-motion: reduce)");

// Idiomorph would move all that follows the focused element, even one that is about to go.
function blurIfGoing(root, fresh) {
  const focused = document.activeElement;
  if (!focused?.id || !root.contains(focused)) return;
  for (let part = focused; part !== root; part = part.parentElement) {
    const twin = part.id && fresh.getElementById(part.id);
    if (twin && (part === focused || twin.hasAttribute("data-kept"))) return;
  }
  if (focused !== root) focused.blur();
}

/** Makes the element with this id the one that `html` describes. */
export function morph(id, html) {
  parser.innerHTML = html;
  const root = document.getElementById(id);
  blurIfGoing(root, parser.content);
  Idiomorph.morph(root, parser.content.firstElementChild, {
    restoreFocus: false,
    callbacks: { beforeNodeMorphed: mayDiffer },
  });
}

const places = () =>
  Array.from(document.querySelectorAll("[data-slide]"), (piece) => ({
    piece,
    name: piece.dataset.slide,
    box: piece.getBoundingClientRect(),
  }));

/** Notes where the pieces lie. The function that it gives slides them from there. */
export function noteSlides() {
  if (calm.matches) return () => {};
  const before = new Map(places().map(({ name, box }) => [name, box]));
  return () => {
    for (const { piece, name, box } of places()) {
      const was = before.get(name);
      if (!was) piece.animate(APPEAR, TIMING);
      else if (Math.abs(was.x - box.x) + Math.abs(was.y - box.y) >= SMALLEST_SHIFT) {
        piece.animate({ translate: [`${was.x - box.x}px ${was.y - box.y}px`, "0 0"] }, TIMING);
      }
    }
  };
}
