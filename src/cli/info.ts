import type { ComputeOptions } from '../compute/compute.ts';
import { InputError } from '../compute/errors.ts';
import { readSaveFile } from '../formats/files.ts';
import { parseNumber } from '../formats/numbers.ts';
import type { Save } from '../formats/save.ts';
import { LATITUDE, LONGITUDE, valuesAt } from '../world/inspect.ts';
import { LAYERS, type Layer, type LayerName } from '../world/layers.ts';
import { quote } from '../world/messages.ts';
import { showValue } from '../world/settings/setting.ts';
import { DEFAULT_SETTINGS, SETTING_NAMES, SETTINGS } from '../world/settings.ts';
import { columns } from './columns.ts';
import { withProgress } from './progress.ts';

interface Options extends ComputeOptions {
  at?: string;
  json?: boolean;
}

export async function info(file: string, { at, json, threads, backend }: Options): Promise<void> {
  const place = at === undefined ? undefined : parsePlace(at);
  const save = await readSaveFile(file);
  const summary = { ...save.info, settings: save.state.settings };
  if (!place) return console.log(json ? JSON.stringify(summary, null, 2) : columns(summaryRows(save)));

  const { restore } = await import('./worlds.ts');
  const world = await withProgress((run) => restore(file, save.state, { threads, backend, ...run }));
  const values = valuesAt(world.landscape, place.latitude, place.longitude);
  const rows = Object.entries(values).map(([name, value]) => [name, describeValue(LAYERS[name as LayerName], value)]);
  console.log(json ? JSON.stringify({ ...summary, at: { ...place, ...values } }, null, 2) : columns(rows));
}

function parsePlace(text: string): { latitude: number; longitude: number } {
  const parts = text.split(',');
  if (parts.length !== 2) {
    throw new InputError(`--at takes LAT,LON with decimal points, such as -33.9,18.4, not ${quote(text)}.`);
  }
  return {
    latitude: parseNumber('latitude', parts[0], LATITUDE),
    longitude: parseNumber('longitude', parts[1], LONGITUDE),
  };
}

function summaryRows({ info, state: { settings } }: Save): string[][] {
  const changed = SETTING_NAMES.filter((name) => !['seed', 'level'].includes(name))
    .filter((name) => settings[name] !== DEFAULT_SETTINGS[name])
    .map((name) => `${name} = ${showValue(SETTINGS[name], settings[name])}`);
  return [
    ['seed', `${info.seed}`],
    ['level', `${info.level} (${info.cells} cells)`],
    ['age', `${info.ageMyr} My`],
    ['land', `${(100 * info.landFraction).toFixed(1)}%`],
    ['settings', changed.join(', ') || 'defaults'],
    ['hash', info.hash],
  ];
}

function describeValue({ palette, unit }: Layer, value: number): string {
  if (Number.isNaN(value)) return 'none';
  const className = palette.kind === 'classes' ? palette.classes[value]?.name : undefined;
  return className ? `${value} (${className})` : `${Number(value.toPrecision(5))} ${unit}`;
}
