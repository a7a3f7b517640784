import { box, circle, World } from "carom";

const world = new World({ gravity: { x: 0, y: -10 } });
world.add({ type: "static", shape: box(20, 1), y: -0.5 });
const ball = world.add({ shape: circle(0.5), y: 10.5, restitution: 0.75 });

world.on("hit", ({ time, impulse }) => console.log(time, impulse));
for (let i = 0; i < 600; i++) world.step(1 / 60);
console.log(ball.y);
