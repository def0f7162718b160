import { listen } from "./commands.js";
import { listenForKeys } from "./keys.js";
import { listenAtLab } from "./lab.js";
import { listenAtLibrary } from "./library.js";
import { focusCursor, follow } from "./live.js";
import { listenInDialogs } from "./orders.js";
import { listenAtSetup } from "./setup.js";
import { fitTheStage } from "./stage.js";

listen();
listenForKeys();
listenInDialogs();
listenAtSetup();
listenAtLibrary();
listenAtLab();
fitTheStage();
focusCursor();
follow();
document.body.dataset.ready = "";
