// A world with no screen, on a Node server. GET /state streams it to any number of clients; POST /kick plays.
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { box, circle, World } from "carom";

const SENDS_A_SECOND = 20;

const world = new World({ gravity: { x: 0, y: -10 } });
world.add({ type: "static", shape: box(20, 1), y: -0.5 });
const ball = world.add({ shape: circle(0.5), y: 0.5, restitution: 0.6 });

const clients = new Set<ServerResponse>();

// Timers fire late and unevenly. `advance` turns the time that really passed into whole, equal steps.
let last = performance.now();
setInterval(() => {
  const now = performance.now();
  world.advance((now - last) / 1000);
  last = now;
  const state = JSON.stringify({ time: world.time, y: ball.y, vy: ball.vy });
  // A client that has fallen behind skips states, rather than filling the server's memory with them.
  for (const client of clients) if (!client.writableNeedDrain) client.write(`data: ${state}\n\n`);
}, 1000 / SENDS_A_SECOND);

const server = createServer(({ method, url }, response) => {
  if (method === "GET" && url === "/state") {
    clients.add(response.writeHead(200, { "Content-Type": "text/event-stream" }));
    response.on("close", () => clients.delete(response));
  } else if (method === "POST" && url === "/kick") {
    ball.vy = 5;
    response.writeHead(204).end();
  } else response.writeHead(404).end("Try GET /state or POST /kick\n");
});

server.listen(Number(process.env.PORT ?? 8080), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
