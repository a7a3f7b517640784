// Keys are named by `KeyboardEvent.code`, which is their place on the keyboard, so WASD suits every layout.
const down = new Set<string>();

/** Whether the browser or the focused control has its own use for the key. */
function isSpokenFor({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=radio]")) return /^(Arrow|Space)/.test(code);
  if (target.matches("[type=range]")) return /^(Arrow|Page|Home|End)/.test(code);
  if (target.matches("button, a, summary, [type=checkbox], [type=file]")) return /^(Space|Enter)$/.test(code);
  return target.matches("input, select, textarea");
}

function onKeyDown(listener: (event: KeyboardEvent) => void): () => void {
  const filtered = (event: KeyboardEvent): void => {
    if (!isSpokenFor(event)) listener(event);
  };
  addEventListener("keydown", filtered);
  return () => removeEventListener("keydown", filtered);
}

onKeyDown((event) => {
  down.add(event.code);
  if (event.code.startsWith("Arrow")) event.preventDefault();
});
addEventListener("keyup", (event) => down.delete(event.code));
// A key released in another window sends no keyup here.
addEventListener("blur", () => down.clear());

export function keyHeld(...codes: string[]): boolean {
  return codes.some((code) => down.has(code));
}

/** Runs an action when its key goes down, and with `repeat` as it repeats. Returns a function that stops. */
export function onKeys(actions: Record<string, (event: KeyboardEvent) => void>, { repeat = false } = {}): () => void {
  return onKeyDown((event) => {
    const action = actions[event.code];
    if (!action) return;
    event.preventDefault();
    if (repeat || !event.repeat) action(event);
  });
}
