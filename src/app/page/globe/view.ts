import type { Vector } from '../../../grid/vector.ts';

/** The place at the middle of the screen, and how many times closer the eye is than when the whole globe fits. */
export interface View {
  latitudeDegrees: number;
  longitudeDegrees: number;
  zoom: number;
}

export const RADIANS_PER_DEGREE = Math.PI / 180;
const WHOLE_GLOBE_ALTITUDE_RADII = 3;

export const altitudeRadii = ({ zoom }: View): number => WHOLE_GLOBE_ALTITUDE_RADII / zoom;

/** The lens with which the whole globe fits between the panels, in the unit of `width` and `height`. */
export function focalLength(width: number, height: number): number {
  const distance = 1 + WHOLE_GLOBE_ALTITUDE_RADII;
  return Math.min(0.46 * width, 0.4 * height) * Math.sqrt(distance * distance - 1);
}

export function placeOf([x, y, z]: Vector): Omit<View, 'zoom'> {
  return {
    latitudeDegrees: Math.asin(z) / RADIANS_PER_DEGREE,
    longitudeDegrees: Math.atan2(y, x) / RADIANS_PER_DEGREE,
  };
}
