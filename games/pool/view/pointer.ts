// The pointer on the table.
import type { Vec } from "carom";
import { type Camera, type Gesture, trackPointer } from "carom/canvas";
import { paused } from "../../shared/index.ts";
import { RADIUS } from "../physics/constants.ts";
import { CUE_BALL } from "../physics/table.ts";
import { mayMove } from "../rules/match.ts";
import { along, bearing, between, cross, distance, dot, heading, turn } from "../vectors.ts";
import { BACKSWING, CUE_LENGTH } from "./draw-cue.ts";
import type { Session } from "./session.ts";

/** CSS pixels: how near a press must be to take hold of something, and how far it moves before it is a drag. */
const GRAB = { mouse: 8, touch: 18 };
const DRAG = 6;
/** A finger is blunt, so dragging one turns the cue by only this share of its own sweep. */
const TOUCH_GEARING = 0.3;
/** Letting go of the cue with less power than this calls the shot off. */
const LEAST_PULL = 0.04;

const cueBall = (session: Session): Vec => session.match.value.layout.get(CUE_BALL) as Vec;

function carry(session: Session, number: number, press: Vec): Gesture {
  const offset = between(press, session.match.value.layout.get(number) as Vec);
  session.held.value = number;
  return { move: (point) => session.moveBall(number, along(point, offset, 1)) };
}

/** Draws the cue back, and shoots on release. */
function pull(session: Session, press: Vec): Gesture {
  const { cue } = session;
  const before = cue.power.value;
  return {
    move: (point) => cue.setPower(dot(between(point, press), heading(cue.angle.value)) / BACKSWING),
    end: (_, cancelled) => (cancelled || cue.power.value < LEAST_PULL ? cue.setPower(before) : session.proceed()),
  };
}

/** Turns the cue as the pointer goes round the ball. */
function swing(session: Session, press: Vec, gearing: number): Gesture {
  let last = between(cueBall(session), press);
  return {
    move(point) {
      const now = between(cueBall(session), point);
      session.cue.angle.value += gearing * turn(last, now);
      last = now;
    },
  };
}

/** A tap aims at the point. A drag back along the cue pulls it; any other drag turns it. */
function aim(session: Session, press: Vec, pixel: number, isTouch: boolean): Gesture {
  const way = heading(session.cue.angle.value);
  const offset = between(press, cueBall(session));
  const reach = (isTouch ? GRAB.touch : GRAB.mouse) * pixel + RADIUS / 2;
  const isOnCue =
    Math.abs(cross(way, offset)) < reach && dot(way, offset) > 0 && dot(way, offset) < CUE_LENGTH + BACKSWING;
  const aimAtPress = (): void => {
    session.cue.angle.value = bearing(cueBall(session), press);
  };
  function chooseDrag(point: Vec): Gesture {
    const back = between(point, press);
    if (isOnCue) return dot(back, way) > Math.abs(cross(back, way)) ? pull(session, press) : swing(session, press, 1);
    if (!isTouch) aimAtPress();
    return swing(session, press, isTouch ? TOUCH_GEARING : 1);
  }

  let drag: Gesture | undefined;
  return {
    move(point, event) {
      if (distance(press, point) > DRAG * pixel) drag ??= chooseDrag(point);
      drag?.move?.(point, event);
    },
    end(point, cancelled) {
      if (drag) drag.end?.(point, cancelled);
      else if (!cancelled) aimAtPress();
    },
  };
}

export function listenToPointer(camera: Camera, session: Session): void {
  trackPointer(camera, (press, { pointerType, isPrimary }) => {
    if (paused.value || !session.isAiming || !isPrimary) return undefined;
    const match = session.match.value;
    const isTouch = pointerType === "touch";
    const reach = RADIUS + (isTouch ? GRAB.touch : GRAB.mouse) * camera.pixel;
    const [nearest] = [...match.layout]
      .filter(([number, at]) => mayMove(match, number) && distance(at, press) < reach)
      .sort(([, a], [, b]) => distance(a, press) - distance(b, press));
    const aiming = aim(session, press, camera.pixel, isTouch);
    const carrying = nearest && carry(session, nearest[0], press);
    const turnNow = session.activity.value;
    const isSameTurn = (): boolean => session.activity.value === turnNow;
    let hasCarried = false;
    return {
      move(point, event) {
        hasCarried ||= Boolean(carrying) && distance(press, point) > 2 * camera.pixel;
        if (isSameTurn()) (hasCarried ? carrying : aiming).move?.(point, event);
      },
      end(point, cancelled) {
        // A tap on an object ball aims at it, even where a drag would move it.
        if (isSameTurn() && !hasCarried && nearest?.[0] !== CUE_BALL) aiming.end?.(point, cancelled || paused.value);
      },
    };
  });
}
