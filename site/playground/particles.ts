// Draws a swarm with PixiJS, on a canvas of its own that lies over the camera's and follows it.
import type { Swarm } from "carom";
import type { Camera } from "carom/canvas";
import { Graphics, Particle, ParticleContainer, WebGLRenderer } from "pixi.js";
import { theme } from "../../games/shared/index.ts";

const TEXTURE_RADIUS = 8;
/** In CSS pixels: no member is too small to see. */
const LEAST_RADIUS = 0.5;

export interface ParticleLayer {
  readonly canvas: HTMLCanvasElement;
  draw(swarm: Swarm): void;
}

export async function createParticleLayer(camera: Camera): Promise<ParticleLayer> {
  const renderer = new WebGLRenderer();
  await renderer.init({ backgroundAlpha: 0 });
  const texture = renderer.generateTexture(new Graphics().circle(0, 0, TEXTURE_RADIUS).fill(theme.yellow));
  const container = new ParticleContainer({ texture, dynamicProperties: { position: true } });
  const particles = container.particleChildren;
  let scale = 0;

  function matchSwarm(count: number, radius: number): void {
    const wanted = Math.max(radius, LEAST_RADIUS * camera.pixel) / TEXTURE_RADIUS;
    if (count === particles.length && wanted === scale) return;
    scale = wanted;
    while (particles.length < count) particles.push(new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
    particles.length = count;
    for (const particle of particles) particle.scaleX = particle.scaleY = scale;
    container.update();
  }

  return {
    canvas: renderer.canvas,
    draw(swarm: Swarm): void {
      matchSwarm(swarm.count, swarm.radius);
      const positions = swarm.positions();
      for (let i = 0; i < particles.length; i++) {
        particles[i].x = positions[2 * i];
        particles[i].y = positions[2 * i + 1];
      }
      const { clientWidth, clientHeight } = camera.canvas;
      const { width, height } = renderer.screen;
      if (width !== clientWidth || height !== clientHeight)
        renderer.resize(clientWidth, clientHeight, devicePixelRatio);
      container.position.copyFrom(camera.toScreen({ x: 0, y: 0 }));
      container.scale.set(1 / camera.pixel, (camera.view.yUp ? -1 : 1) / camera.pixel);
      renderer.render(container);
    },
  };
}
