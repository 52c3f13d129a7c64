export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Whether anyone is looking who wants to see things move. */
export function mayAnimate(): boolean {
  return !document.hidden && !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Calls `draw` on each frame with a share that eases from 0 to 1. */
export async function tween(ms: number, draw: (share: number) => void): Promise<void> {
  const start = performance.now();
  for (let time = 0; time < 1 && mayAnimate(); time = (performance.now() - start) / ms) {
    draw((1 - Math.cos(Math.PI * time)) / 2);
    await new Promise(requestAnimationFrame);
  }
  draw(1);
}
