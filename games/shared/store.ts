import { type ReadonlySignal, signal } from "@preact/signals";

export type StoreProblem = "unavailable" | "damaged" | "newer";

export interface StoreOptions<T> {
  name: string;
  /** The format's version, from 1. */
  version: number;
  /** The value before anything is saved. */
  fresh: T;
  /** Checks saved data of this version or an older one, and brings it up to date. Throws if it is not sound. */
  parse(data: unknown, version: number): T;
}

export interface Store<T> {
  readonly value: T;
  /** While there is a problem, changes last only as long as the page, and what is saved is left alone. */
  readonly problem: ReadonlySignal<StoreProblem | null>;
  /** Applies `change` to the latest value, which another tab may have saved, and saves the result. */
  update(change: (value: T) => T): void;
  /** Saves the present value over damaged or newer data. Only for when the player has asked. */
  overwrite(): void;
}

/** A value kept in `localStorage`. No call throws because of what is stored there, or because nothing can be. */
export function openStore<T>({ name, version, fresh, parse }: StoreOptions<T>): Store<T> {
  const key = `carom.${name}`;
  const current = signal(fresh);
  const problem = signal<StoreProblem | null>(null);
  /** The text last read or written: any other text is the work of another tab. */
  let known: string | null = null;

  function adopt(text: string): StoreProblem | null {
    try {
      const saved = JSON.parse(text);
      if (!Number.isInteger(saved.version) || saved.version < 1) return "damaged";
      if (saved.version > version) return "newer";
      current.value = parse(saved.data, saved.version);
      known = text;
      return null;
    } catch {
      return "damaged";
    }
  }

  function withStorage(use: (storage: Storage) => StoreProblem | null): void {
    try {
      problem.value = use(localStorage);
    } catch {
      problem.value = "unavailable";
    }
  }

  function load(storage: Storage): StoreProblem | null {
    const text = storage.getItem(key);
    return text === null || text === known ? null : adopt(text);
  }

  function save(storage: Storage): null {
    const text = JSON.stringify({ version, data: current.peek() });
    storage.setItem(key, text);
    known = text;
    return null;
  }

  withStorage(load);
  return {
    get value(): T {
      return current.value;
    },
    problem,
    update(change: (value: T) => T): void {
      withStorage(load);
      current.value = change(current.peek());
      if (problem.peek() === null) withStorage(save);
    },
    overwrite: () => withStorage(save),
  };
}
