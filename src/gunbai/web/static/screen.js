// A shared screen only follows play.

import { draw } from "./board-view.js";
import "./live.js";

document.addEventListener("gunbai:changed", draw);
