// PyScript for the page, with the DOM morpher and the link to the worker.

import { linkWorker } from "./link.js";
import { morph, noteSlides } from "./morph.js";

Object.assign(swapsolve, { morph, noteSlides, linkWorker });
