// PyScript for the page, with the DOM morpher and the link to the worker.

import { linkWorker } from "./link.js";
import { morph } from "./morph.js";

swapsolve.morph = morph;
swapsolve.linkWorker = linkWorker;
