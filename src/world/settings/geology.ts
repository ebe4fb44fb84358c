import { onOff, setting } from './setting.ts';

export const GEOLOGY_SETTINGS = {
  historyMyr: setting({
    default: 600,
    range: [0, 10_000],
    unit: 'My',
    help: 'How long the plates drift before the planet is finished.',
  }),
  historyLevel: setting({
    default: 6,
    range: [4, 8],
    integer: true,
    help: 'Level of the grid on which plates drift; another value gives another planet.',
  }),
  landFraction: setting({
    default: 0.3,
    range: [0, 1],
    steersDrift: true,
    help: 'Share of the surface above sea level.',
  }),
  plateCount: setting({
    default: 12,
    range: [1, 24],
    integer: true,
    help: 'Plates at the start. Their number then wanders about this as they split and merge.',
  }),
  continentCount: setting({
    default: 5,
    range: [1, 40],
    integer: true,
    help: 'Continents at the start; some may touch.',
  }),
  tectonicVigour: setting({
    default: 1,
    range: [0.1, 3],
    steersDrift: true,
    help: 'Scales the speed of the plates, and how often they split and merge; 1 is Earth.',
  }),
  mountainBuilding: setting({
    default: 1,
    range: [0, 3],
    steersDrift: true,
    help: 'Scales how much colliding plates thicken the crust.',
  }),
  erosion: setting({
    default: 1,
    range: [0, 10],
    steersDrift: true,
    help: 'Scales how fast the land wears down during history.',
  }),
  hydrology: onOff({
    default: 'on',
    steersDrift: true,
    help: 'Whether rivers cut the land and carry its sediment during history.',
  }),
  hotspotCount: setting({
    default: 20,
    range: [0, 100],
    steersDrift: true,
    integer: true,
    help: 'Mantle plumes that leave chains of volcanoes on the plates.',
  }),
};
