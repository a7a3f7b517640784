import { mountGame, runGame } from "../shared/index.ts";
import { bindControls } from "./view/controls.ts";
import { draw } from "./view/draw.ts";
import { Page } from "./view/page.tsx";
import { update } from "./view/play.ts";
import "./view/style.css";

bindControls();
mountGame(<Page />);
runGame({ update, draw });
