import { setting } from './setting.ts';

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
  landFraction: setting({ default: 0.3, range: [0, 1], help: 'Share of the surface above sea level.' }),
};
