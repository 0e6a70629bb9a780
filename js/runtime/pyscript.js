// PyScript for the page, with the DOM morpher and the link to the worker.

import { Idiomorph } from "idiomorph";
import { linkWorker } from "./link.js";

globalThis.Idiomorph = Idiomorph;
swapsolve.linkWorker = linkWorker;
