/** All that is known of one setting. Validation, the settings file, forms and the reference page come from it. */
export interface Setting {
  default: number;
  /** Both ends are allowed. */
  range: readonly [least: number, most: number];
  /** Empty for counts and shares. */
  unit: string;
  integer: boolean;
  /** One line. */
  help: string;
}

export function setting(given: Pick<Setting, 'default' | 'range' | 'help'> & Partial<Setting>): Setting {
  return { unit: '', integer: false, ...given };
}
