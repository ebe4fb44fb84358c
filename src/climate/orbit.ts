import type { PortableMath } from '../compute/instance.ts';
import type { Planet } from '../system/planet.ts';

export interface Star {
  sinDeclination: number;
  /** The full beam, above the air. */
  starlightWPerM2: number;
}

const SOLAR_CONSTANT_W_PER_M2 = 1361;
/** The calendar is Earth's: the northern spring equinox falls on 20 March, and the star is nearest on 3 January. */
const EQUINOX_YEARS = 78.5 / 365.25;
const NEAREST_AFTER_EQUINOX_RADIANS = (283 * Math.PI) / 180;

/** Where the star stands at a time of the year, from 0 to 1, by Kepler's laws. */
export function starAt({ star, orbit, spin }: Planet, years: number, { sin, cos, atan2 }: PortableMath): Star {
  const { eccentricity } = orbit;
  const flattening = Math.sqrt(1 - eccentricity * eccentricity);
  const equinox = -NEAREST_AFTER_EQUINOX_RADIANS;
  const atEquinox = atan2(flattening * sin(equinox), eccentricity + cos(equinox));
  const meanAnomaly = atEquinox - eccentricity * sin(atEquinox) + 2 * Math.PI * (years - EQUINOX_YEARS);
  let anomaly = meanAnomaly;
  for (let round = 0; round < 30; round++) anomaly = meanAnomaly + eccentricity * sin(anomaly);
  const longitude = atan2(flattening * sin(anomaly), cos(anomaly) - eccentricity) - equinox;
  const distanceAu = orbit.distanceAu * (1 - eccentricity * cos(anomaly));
  return {
    sinDeclination: sin((spin.axialTiltDegrees * Math.PI) / 180) * sin(longitude),
    starlightWPerM2: (SOLAR_CONSTANT_W_PER_M2 * star.luminositySolar) / (distanceAu * distanceAu),
  };
}
