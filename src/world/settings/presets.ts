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
    settings: { continentCount: 1, plateCount: 7, historyMyr: 80, tectonicVigour: 0.6 },
  },
  archipelago: {
    title: 'Archipelago',
    help: 'Many small continents and island chains.',
    settings: { continentCount: 36, plateCount: 22, landFraction: 0.16, hotspotCount: 60, historyMyr: 160 },
  },
  'ocean-world': {
    title: 'Ocean world',
    help: 'Open sea, with a few arcs, volcanoes and scraps of land.',
    settings: { continentCount: 4, landFraction: 0.04, hotspotCount: 40 },
  },
  'old-and-worn': {
    title: 'Old and worn',
    help: 'Slow plates, low hills and wide plains.',
    settings: { historyMyr: 1200, tectonicVigour: 0.4, mountainBuilding: 0.6, erosion: 3, hotspotCount: 6 },
  },
  'young-and-violent': {
    title: 'Young and violent',
    help: 'Many fast plates, high ranges and volcanoes.',
    settings: {
      historyMyr: 200,
      plateCount: 20,
      tectonicVigour: 2,
      mountainBuilding: 1.6,
      erosion: 0.6,
      hotspotCount: 60,
    },
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof TABLE;
/** Starting points, which any other setting overrides. */
export const PRESETS: Record<PresetName, Preset> = TABLE;
