import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openStore } from "../../games/shared/store.ts";

const saved = new Map();
const KEY = "carom.score";
const working = { getItem: (key) => saved.get(key) ?? null, setItem: (key, text) => saved.set(key, text) };
const refuse = () => {
  throw new Error("Refused");
};

/** Version 1 kept the score as text. */
const open = () =>
  openStore({
    name: "score",
    version: 2,
    fresh: 0,
    parse: (data, version) => (version === 1 ? Number(data) : typeof data === "number" ? data : refuse()),
  });

beforeEach(() => {
  saved.clear();
  vi.stubGlobal("localStorage", working);
});
afterEach(() => vi.unstubAllGlobals());

test("a value is saved with its version, and only once it changes", () => {
  const store = open();
  expect(saved.size).toBe(0);
  store.update((score) => score + 5);
  expect(JSON.parse(saved.get(KEY))).toEqual({ version: 2, data: 5 });
  expect(open().value).toBe(5);
});

test("an older version is brought up to date", () => {
  saved.set(KEY, '{"version":1,"data":"7"}');
  expect(open().value).toBe(7);
});

test.each([
  ["{oops", "damaged"],
  ["", "damaged"],
  ["null", "damaged"],
  ['{"data":3}', "damaged"],
  ['{"version":2,"data":"three"}', "damaged"],
  ['{"version":3,"data":3}', "newer"],
])("%j is reported as %s, and kept until the player asks", (text, problem) => {
  saved.set(KEY, text);
  const store = open();
  store.update((score) => score + 1);
  store.update((score) => score + 1);
  expect([store.value, store.problem.value, saved.get(KEY)]).toEqual([2, problem, text]);
  store.overwrite();
  expect([open().value, store.problem.value]).toEqual([2, null]);
});

test("what another tab saves is built on, or left alone if it is newer", () => {
  const [first, second] = [open(), open()];
  first.update((score) => score + 1);
  second.update((score) => score + 10);
  expect(open().value).toBe(11);
  saved.set(KEY, '{"version":3}');
  first.update((score) => score + 1);
  expect([first.problem.value, saved.get(KEY)]).toEqual(["newer", '{"version":3}']);
});

test.each([
  ["missing", undefined],
  ["blocked", { getItem: refuse, setItem: refuse }],
  ["full", { ...working, setItem: refuse }],
])("the game goes on while storage is %s, and saves when it is back", (_, storage) => {
  vi.stubGlobal("localStorage", storage);
  const store = open();
  store.update((score) => score + 1);
  expect([store.value, store.problem.value]).toEqual([1, "unavailable"]);
  vi.stubGlobal("localStorage", working);
  store.update((score) => score + 1);
  expect([open().value, store.problem.value]).toEqual([2, null]);
});
