// PyScript for the worker.

import "./worker-setup.js";
import "polyscript/esm/worker/_template.js";
