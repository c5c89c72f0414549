import type { Motion } from '@plyboard/kit';
import { SQUARE } from './disc';

/** Milliseconds to fall one square from rest. */
const FIRST_SQUARE_MS = 150;
/** The share of its speed that a disc keeps when it bounces. */
const BOUNCE = 0.2;

// The two halves of a parabola.
const FALLING = 'cubic-bezier(0.33, 0, 0.67, 0.33)';
const RISING = 'cubic-bezier(0.33, 0.67, 0.67, 1)';

/** Animates a disc that is drawn in its square: it falls from `height` above, and bounces once. */
export async function fall(disc: Element | null, height: number, motion: Motion): Promise<void> {
  const falling = FIRST_SQUARE_MS * Math.sqrt(height / SQUARE);
  const whole = 1 + 2 * BOUNCE;
  const at = (time: number, above: number, easing: string): Keyframe => ({
    offset: time / whole,
    transform: `translateY(${-above}px)`,
    easing,
  });
  const frames = [
    at(0, height, FALLING),
    at(1, 0, RISING),
    at(1 + BOUNCE, height * BOUNCE ** 2, FALLING),
    at(whole, 0, FALLING),
  ];
  const knock = async () => {
    await motion.travel(falling);
    motion.sound('place');
  };
  await Promise.all([motion.animate(disc, frames, falling * whole, 'linear'), knock()]);
}
