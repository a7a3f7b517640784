import { expect, test } from "vitest";
import { DESKTOP, PHONE, useSite } from "../browser/harness.ts";

const open = useSite([""], new URL("page", import.meta.url));
const inPage = async (script, device = DESKTOP) => (await open("", device)).evaluate(script);

test("every kind of shape is painted just where the engine finds it", async () => {
  const results = await inPage(() => {
    const ring = (...xy) => xy.filter((_, i) => i % 2 === 0).map((x, i) => ({ x, y: xy[2 * i + 1] }));
    const shapes = {
      circle: circle(2, { x: 1 }),
      box: box(5, 3),
      rounded: box(6, 4, { radius: 1.5 }),
      capsule: capsule(4, 1.5, { angle: 1 }),
      roundedTriangle: polygon(ring(-4, -3, 4, -3, 0, 4), { radius: 1 }),
      holed: polygon(ring(-4, -3, 4, -3, 4, 3, 0, 1, -4, 3), { holes: [ring(-2, -2, 2, -2, 0, 0)] }),
      compound: [box(6, 1), circle(1.5, { y: 1 })],
      tiles: tiles(
        [
          [1, 0, 1],
          [1, 1, 0],
        ],
        2,
        { x: -3, y: -2 },
      ),
    };
    return Object.entries(shapes).map(([name, shape]) => {
      const body = world.add({ shape, x: 0.3, y: -0.2, angle: name === "tiles" ? 0 : 0.4 });
      if (name === "tiles") body.setTile(0, 0, false);
      draw();
      const result = { name, inside: 0, wrong: 0 };
      for (let x = -4.87; x < 5; x += 0.25) {
        for (let y = -4.87; y < 5; y += 0.25) {
          const near = ring(-1, -1, 1, -1, 1, 1, -1, 1).map((d) =>
            world.queryPoint({ x: x + d.x / 12, y: y + d.y / 12 }),
          );
          if (near.some(({ length }) => length !== near[0].length)) continue;
          result.inside += near[0].length;
          if (colorAt(x, y)[3] !== 255 * near[0].length) result.wrong++;
        }
      }
      body.remove();
      return result;
    });
  });
  expect(results.filter(({ inside, wrong }) => inside < 100 || wrong > 0)).toEqual([]);
});

test("chains, joints and swarms are drawn", async () => {
  const painted = await inPage(() => {
    const line = world.add({
      shape: chain([
        { x: -4, y: 4 },
        { x: 4, y: 4 },
      ]),
    });
    const weight = world.add({ shape: circle(0.5), x: 2, y: -4 });
    world.addJoint({ type: "distance", a: line, b: weight, anchorA: { x: 2, y: 4 }, anchorB: { x: 2, y: -4 } });
    world.addSwarm({ radius: 0.2 }).spawn({ x: -3, y: 0 });
    const look = () => [colorAt(0, 4), colorAt(2, 0), colorAt(-3, 0), colorAt(0, 0)].map((color) => color[3] > 0);
    draw();
    const all = look();
    draw({ joints: false });
    return [all, look()];
  });
  expect(painted).toEqual([
    [true, true, true, false],
    [true, false, true, false],
  ]);
});

test("a swarm takes the colour that it is given, or is hidden, or keeps its default", async () => {
  const { plain, chosen } = await inPage(() => {
    const places = [-3, 0, 3];
    for (const x of places) world.addSwarm({ radius: 0.5 }).spawn({ x, y: 0 });
    const look = (options) => {
      draw(options);
      return places.map((x) => colorAt(x, 0));
    };
    const swarmColor = (swarm, order) => (swarm === world.swarms[0] ? "red" : order === 1 ? null : undefined);
    return { plain: look({}), chosen: look({ swarmColor }) };
  });
  expect(plain.map((color) => color[3])).toEqual([255, 255, 255]);
  expect(chosen).toEqual([[255, 0, 0, 255], [0, 0, 0, 0], plain[2]]);
});

test("a crowd of small discs has the colours and the area that a few have", async () => {
  const [few, crowd] = await inPage(() => {
    const look = () => {
      draw({ color: (body) => body.data });
      const { data } = camera.context.getImageData(0, 0, canvas.width, canvas.height);
      const area = data.reduce((sum, value, i) => (i % 4 === 3 ? sum + value / 255 : sum), 0);
      return { colors: [colorAt(1, 2.07), colorAt(-4.96, -2.93), colorAt(4.95, -3)], area };
    };
    world.add({ shape: circle(0.15), x: 1, y: 2, data: "rgb(10 200 30)" });
    world.add({ shape: circle(0.15), x: -5, y: -3, data: "red" });
    const before = look();
    for (let i = 0; i < 2000; i++) world.add({ shape: circle(0.15), x: 20 + i, data: "blue" });
    look();
    return [before, look()];
  }, PHONE);
  expect(few.colors).toEqual([
    [10, 200, 30, 255],
    [255, 0, 0, 255],
    [0, 0, 0, 0],
  ]);
  expect(crowd.colors).toEqual(few.colors);
  expect(crowd.area / (1.5 * Math.PI * 9 ** 2)).toBeCloseTo(1, 1);
});

test("options hide a body, dim sleepers, and mark contacts and normals", async () => {
  const seen = await inPage(() => {
    world.gravity = { x: 0, y: -10 };
    world.add({ type: "static", shape: box(10, 2), y: -1 });
    world.add({ shape: circle(2), y: 2 });
    for (let i = 0; i < 180; i++) world.step(1 / 60);
    const at = (options, x, y) => {
      draw(options);
      return colorAt(x, y);
    };
    const hide = () => null;
    return {
      plain: at({}, 0, 3)[3],
      hidden: at({ color: hide }, 0, 3)[3],
      asleep: at({ sleep: true }, 0, 3)[3],
      contact: at({ color: hide, contacts: true }, 0, 0)[3] > 0,
      noNormal: at({ color: hide, contacts: true }, 0, 0.3)[3] > 0,
      normal: [0.3, -0.3].some((y) => at({ color: hide, normals: true }, 0, y)[3] > 0),
    };
  });
  expect(seen).toEqual({ plain: 255, hidden: 0, asleep: 89, contact: true, noNormal: false, normal: true });
});

test("a huge grid costs only the cells in sight, however far the camera zooms out", async () => {
  const reads = await inPage(() => {
    const shapes = [tiles(Array(2000).fill(new Uint8Array(2000).fill(1)), 1)];
    let count = 0;
    const bodies = [{ index: 0, type: "static", shapes, tileAt: () => ++count > 0 }];
    return [10, 2000].map((width) => {
      count = 0;
      camera.set({ x: 1000, y: 1000, width, height: width });
      camera.begin();
      drawWorld(camera, { bodies, joints: [], swarms: [], poses: () => new Float64Array(3) });
      return [count, colorAt(1001, 1001)[3]];
    });
  });
  for (const [count, alpha] of reads) expect([count < 11_000, alpha]).toEqual([true, 255]);
  expect(reads[0][0]).toBeLessThan(200);
});

test("bad input is refused by name", async () => {
  const messages = await inPage(() =>
    [
      () => new Camera(null),
      () => camera.set({ width: 0 }),
      () => camera.set({ zoom: 2 }),
      () => draw({ contact: true }),
      () => draw({ color: "red" }),
      () => run(world, canvas, { drag: "yes" }),
    ].map((attempt) => {
      try {
        return attempt();
      } catch (error) {
        return error.message;
      }
    }),
  );
  const causes = [
    /canvas must be a <canvas>/,
    /width must be more than 0/,
    /"zoom"/,
    /"contact"/,
    /color must/,
    /drag must/,
  ];
  expect(messages).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});
