import { mountGame, runGame } from "../shared/index.ts";
import { draw } from "./view/draw.ts";
import { BallPainter } from "./view/draw-balls.ts";
import { listenToKeys } from "./view/keys.ts";
import { Page } from "./view/page.tsx";
import { listenToPointer } from "./view/pointer.ts";
import { camera, session } from "./view/state.ts";
import "./view/pool.css";

const balls = new BallPainter();

session.opening.subscribe(() => balls.straighten());
listenToPointer(camera, session);
listenToKeys(camera, session);
mountGame(<Page />);
runGame({ update: (seconds) => session.update(seconds), draw: () => draw(camera, session, balls) });
