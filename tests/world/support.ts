import { World } from '../../src/world/world.ts';

export async function withWorld(opening, use) {
  const world = await opening;
  try {
    return await use(world);
  } finally {
    world.dispose();
  }
}

export const hashOfWorld = (opening) => withWorld(opening, async (world) => (await world.info()).hash);
export const hashOf = (settings, options) => hashOfWorld(World.generate(settings, options));
