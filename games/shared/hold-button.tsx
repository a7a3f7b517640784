import type { ComponentChildren, VNode } from "preact";

/** A button that acts for as long as a pointer, Space or Enter holds it down. */
export function HoldButton({ onHold, children }: { onHold(down: boolean): void; children: ComponentChildren }): VNode {
  const tell = (down: boolean) => (event: Event) => {
    if (!(event instanceof KeyboardEvent) || ["Space", "Enter"].includes(event.code)) onHold(down);
  };
  return (
    <button
      type="button"
      style={{ touchAction: "none", userSelect: "none" }}
      onPointerDown={tell(true)}
      onKeyDown={tell(true)}
      onPointerUp={tell(false)}
      onPointerLeave={tell(false)}
      onKeyUp={tell(false)}
      onBlur={tell(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}
