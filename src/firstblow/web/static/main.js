import { listen } from "./commands.js";
import { listenForKeys } from "./keys.js";
import { focusCursor, follow } from "./live.js";
import { listenInDialogs } from "./orders.js";
import { listenAtSetup } from "./setup.js";
import { fitTheStage } from "./stage.js";

listen();
listenForKeys();
listenInDialogs();
listenAtSetup();
fitTheStage();
focusCursor();
follow();
document.body.dataset.ready = "";
