import { listen } from "./commands.js";
import { listenForKeys } from "./keys.js";
import { focusCursor, follow } from "./live.js";
import { listenInDialogs } from "./orders.js";
import { listenAtSetup } from "./setup.js";

listen();
listenForKeys();
listenInDialogs();
listenAtSetup();
focusCursor();
follow();
document.body.dataset.ready = "";
