import { Camera, type CameraOptions } from "carom/canvas";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paused, togglePause } from "./loop.ts";

/** A camera on a new canvas that shows (0, 0) to (width, height) with y down, unless `view` says otherwise. */
export function stageCamera(width: number, height: number, view: CameraOptions = {}): Camera {
  const canvas = document.createElement("canvas");
  return new Camera(canvas, { x: width / 2, y: height / 2, width, height, yUp: false, ...view });
}

export interface StageProps {
  camera: Camera;
  /** What the picture shows, for those who cannot see it. */
  label: string;
  /** Width over height; by default that of the camera's view. */
  aspect?: number;
  /** Shown while the game is paused, in place of the usual overlay. */
  whenPaused?: ComponentChildren;
  /** Laid over the picture. */
  children?: ComponentChildren;
}

/** Shows a camera's canvas as large as the page has room for. */
export function Stage({ camera, label, aspect, whenPaused, children }: StageProps): VNode {
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    stage.current?.prepend(camera.canvas);
    camera.canvas.role = "img";
    return () => camera.canvas.remove();
  }, [camera]);
  camera.canvas.ariaLabel = label;
  return (
    <div class="stage-room" style={{ "--aspect": String(aspect ?? camera.view.width / camera.view.height) }}>
      <div>
        <div class="stage" ref={stage}>
          {children}
          {paused.value && (whenPaused ?? <PauseOverlay />)}
        </div>
      </div>
    </div>
  );
}

/** Dims the stage behind a heading, which screen readers announce, and any text and buttons. */
export function Overlay({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="overlay">
      <div role="alert">
        <h2>{title}</h2>
      </div>
      {children}
    </div>
  );
}

function PauseOverlay(): VNode {
  return (
    <Overlay title="Paused">
      <button type="button" class="primary" onClick={togglePause}>
        Carry on <kbd class="for-keys">P</kbd>
      </button>
    </Overlay>
  );
}
