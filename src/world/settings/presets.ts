import type { Settings } from '../settings.ts';

export interface Preset {
  title: string;
  /** One line. */
  help: string;
  /** Only what differs from the defaults. Never `seed` or `level`, which stay the user's choice. */
  settings: Partial<Settings>;
}

const TABLE = {
  pangaea: {
    title: 'Pangaea',
    help: 'One supercontinent in a world ocean.',
    settings: {
      continentCount: 1,
      plateCount: 9,
      historyMyr: 60,
      tectonicVigour: 0.5,
      mountainBuilding: 1.5,
      welding: 3,
    },
  },
  archipelago: {
    title: 'Archipelago',
    help: 'Many small continents and island chains.',
    settings: {
      continentCount: 40,
      plateCount: 18,
      landFraction: 0.14,
      hotspotCount: 50,
      historyMyr: 120,
      mountainBuilding: 0.5,
      ridgeDepthM: 3200,
    },
  },
  'ocean-world': {
    title: 'Ocean world',
    help: 'Open sea, with a few arcs, volcanoes and scraps of land.',
    settings: { continentCount: 6, landFraction: 0.04, hotspotCount: 40, mountainBuilding: 0.6, ridgeDepthM: 3200 },
  },
  'old-and-worn': {
    title: 'Old and worn',
    help: 'Slow plates, low hills and wide plains.',
    settings: { historyMyr: 900, tectonicVigour: 0.55, mountainBuilding: 0.7, erosion: 1.5, hotspotCount: 6 },
  },
  'young-and-violent': {
    title: 'Young and violent',
    help: 'Many fast plates, high ranges and volcanoes.',
    settings: { historyMyr: 200, plateCount: 16, tectonicVigour: 1.6, erosion: 0.8, hotspotCount: 50, volcanism: 1.5 },
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof TABLE;
/** Starting points, which any other setting overrides. */
export const PRESETS: Record<PresetName, Preset> = TABLE;

/** Not in the table, since it is a relief and not a choice of settings. */
export const EARTH_PRESET = { name: 'earth', title: 'Earth', help: "Earth's real relief, from NOAA's ETOPO5." };
