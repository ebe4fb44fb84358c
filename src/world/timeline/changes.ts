import { InputError } from '../../compute/errors.ts';
import { showValue } from '../settings/setting.ts';
import { canChange, resolveSettings, SETTING_NAMES, SETTINGS, type SettingName, type Settings } from '../settings.ts';

/** A setting that was changed on a living world. The drift and the relief feel it in the steps that end after `ageMyr`. */
export interface SettingChange {
  ageMyr: number;
  name: SettingName;
  from: number;
  to: number;
}

/** A world's latest settings, and the changes that led to them, oldest first. */
export interface Steering {
  settings: Settings;
  changes: readonly SettingChange[];
}

export const describeChange = ({ name, from, to }: SettingChange): string =>
  `${name} from ${showValue(SETTINGS[name], from)} to ${showValue(SETTINGS[name], to)}`;

/** Takes back the changes that were made at `ageMyr` or later. */
export function steeringBefore({ settings, changes }: Steering, ageMyr: number): Steering {
  const earlier = { ...settings };
  for (const change of changes.toReversed()) if (change.ageMyr >= ageMyr) earlier[change.name] = change.from;
  return { settings: earlier, changes: changes.filter((change) => change.ageMyr < ageMyr) };
}

/** Makes all of the changes or none. Giving a setting the value that it has is no change. */
export function steer(steering: Steering, ageMyr: number, given: Partial<Settings>): Steering {
  const defined = Object.entries(given).filter(([, value]) => value !== undefined);
  const settings = resolveSettings({ ...steering.settings, ...Object.fromEntries(defined) });
  // Changes at one moment merge, so that dragging a slider leaves one entry.
  const before = steeringBefore(steering, ageMyr);
  const changed = SETTING_NAMES.filter((name) => settings[name] !== before.settings[name]);
  const fixed = changed.find((name) => !canChange(name));
  if (fixed) {
    const free = SETTING_NAMES.filter((name) => SETTINGS[name].steersDrift).join(', ');
    const advice = `Generate a new one, or change its climate, its life, or one of ${free}.`;
    throw new InputError(`${fixed} cannot change on a living world. ${advice}`);
  }
  const latest = changed.map((name) => ({ ageMyr, name, from: before.settings[name], to: settings[name] }));
  return { settings, changes: [...before.changes, ...latest] };
}
