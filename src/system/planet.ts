/** The body that a world lies on. Every process takes its physical constants from here. */
export interface Planet {
  radiusKm: number;
  gravityMPerS2: number;
  star: { luminositySolar: number };
  orbit: { distanceAu: number; eccentricity: number; yearLengthDays: number };
  spin: { dayLengthHours: number; axialTiltDegrees: number };
  air: { pressureAtm: number };
}

export const EARTH: Planet = {
  radiusKm: 6371,
  gravityMPerS2: 9.81,
  star: { luminositySolar: 1 },
  orbit: { distanceAu: 1, eccentricity: 0.0167, yearLengthDays: 365.25 },
  spin: { dayLengthHours: 24, axialTiltDegrees: 23.44 },
  air: { pressureAtm: 1 },
};
