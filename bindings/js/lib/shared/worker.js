// The script of a `WorkerInstance`'s worker.

import { serve } from "./instance.js";
import { importFromNode } from "./module.js";

if (typeof self === "undefined") importFromNode("worker_threads").then(({ parentPort }) => serve(parentPort));
else serve(self);
