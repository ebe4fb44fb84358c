import { InputError } from '../../compute/errors.ts';
import { quote } from '../messages.ts';

/** The numbers that a setting or an option accepts. */
export interface Limits {
  /** Both ends are allowed. */
  range: readonly [least: number, most: number];
  /** Empty for counts and shares. */
  unit?: string;
  integer?: boolean;
}

/** All that is known of one setting. Validation, the settings file, forms and the reference page come from it. */
export interface Setting extends Required<Limits> {
  default: number;
  /** One line. */
  help: string;
}

export function setting(given: Limits & Pick<Setting, 'default' | 'help'>): Setting {
  return { unit: '', integer: false, ...given };
}

/** The error for a value outside its limits, as in "level must be a whole number from 1 to 10, not 11." */
export function outsideLimits(name: string, shown: string, { range, unit = '', integer }: Limits): InputError {
  const suffix = unit === '' || unit === '°' ? unit : ` ${unit}`;
  const kind = integer ? 'a whole number' : 'a number';
  return new InputError(`${name} must be ${kind} from ${range[0]} to ${range[1]}${suffix}, not ${shown}.`);
}

export function checkNumber(name: string, value: unknown, limits: Limits): number {
  if (typeof value !== 'number') throw outsideLimits(name, `the ${typeof value} ${quote(String(value))}`, limits);
  const [least, most] = limits.range;
  if (!(value >= least && value <= most) || (limits.integer && !Number.isInteger(value))) {
    throw outsideLimits(name, String(value), limits);
  }
  // Adding zero turns -0 into the 0 that a save would give back.
  return value + 0;
}
