import type { Picture } from '../common/picture.ts';

const MYR_PER_SECOND = 60;
/** One step of history, at its default level. */
const LEAST_FRAME_MYR = 5;
/** A slow device takes longer over history, rather than showing it in a few leaps. */
const MOST_FRAME_MYR = 25;

interface Film {
  fromMyr: number;
  toMyr: number;
  make(ageMyr: number): Promise<Picture>;
  show(picture: Picture): Promise<void>;
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Shows history at a steady pace. The engine works on one frame while the page draws the one before. */
export async function play({ fromMyr, toMyr, make, show }: Film, abort: AbortSignal): Promise<void> {
  let drawn = Promise.resolve();
  let dueMs = performance.now();
  for (let ageMyr = fromMyr; ageMyr < toMyr; ) {
    const picture = await make(ageMyr);
    await Promise.all([drawn, sleep(dueMs - performance.now())]);
    abort.throwIfAborted();
    drawn = show(picture);

    const lateMyr = ((performance.now() - dueMs) / 1000) * MYR_PER_SECOND;
    const stepMyr = Math.min(MOST_FRAME_MYR, LEAST_FRAME_MYR * Math.max(1, Math.ceil(lateMyr / LEAST_FRAME_MYR)));
    dueMs = Math.max(dueMs + (1000 * stepMyr) / MYR_PER_SECOND, performance.now());
    ageMyr += stepMyr;
  }
}
