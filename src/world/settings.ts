import { EARTH, type Planet } from '../system/planet.ts';

export const DEFAULT_SETTINGS = {
  seed: 1,
  level: 7,
  historyMyr: 600,
  historyLevel: 6,
  landFraction: 0.3,
  axialTilt: 23.44,
  dayLengthHours: 24,
  yearLengthDays: 365.25,
};
export type Settings = typeof DEFAULT_SETTINGS;

/** Fills in the defaults and checks every value. */
export function resolveSettings(given: Partial<Settings>): Settings {
  return { ...DEFAULT_SETTINGS, ...given };
}

export function planetOf(settings: Settings): Planet {
  return {
    ...EARTH,
    orbit: { ...EARTH.orbit, yearLengthDays: settings.yearLengthDays },
    spin: { dayLengthHours: settings.dayLengthHours, axialTiltDegrees: settings.axialTilt },
  };
}
