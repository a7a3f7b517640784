import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A button that picks files. While it is shown, files dropped anywhere on the page go the same way. */
export function FileOpener({ label, onFiles }: { label: string; onFiles(files: File[]): void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = (files?: FileList | null): void => {
    if (files?.length) onFiles([...files]);
  };
  useEffect(() => {
    const listening = new AbortController();
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      take(event.dataTransfer?.files);
    };
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    addEventListener("drop", drop, listening);
    return () => listening.abort();
  });
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        type="file"
        multiple
        hidden
        ref={input}
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          // So that the same file, once mended, can be picked again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
