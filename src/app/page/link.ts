// The address bar as a recipe for the world: `?seed=7&level=8&layer=biome&view=45,10,4`.
import { InputError } from '../../compute/errors.ts';
import { parseAssignment } from '../../formats/settings-file.ts';
import { LAYERS, type LayerName } from '../../world/layers.ts';
import { quote, unknownName } from '../../world/messages.ts';
import { DEFAULT_SETTINGS, SETTING_NAMES, type Settings } from '../../world/settings.ts';
import type { View } from './globe/view.ts';

export interface Link {
  settings: Partial<Settings>;
  map?: 'earth';
  layer?: LayerName;
  view?: View;
}

/** Added to links by the sites that they are shared on. */
const TRACKING_KEY = /^(utm_.*|.*clid|ref)$/;

export function readLink(query: string): Link {
  const link: Link = { settings: {} };
  for (const [key, text] of new URLSearchParams(query)) {
    if (key === 'layer') link.layer = readLayer(text);
    else if (key === 'preset' && text === 'earth') link.map = text;
    else if (key === 'view') link.view = readView(text);
    else if (!TRACKING_KEY.test(key)) {
      const [name, value] = parseAssignment(`${key}=${text}`);
      link.settings[name] = value;
    }
  }
  return link;
}

/** Names the seed, and whatever else differs from its default. */
export function writeLink(settings: Settings, layer: LayerName, isEarth = false): string {
  const names = SETTING_NAMES.filter((name) => name === 'seed' || settings[name] !== DEFAULT_SETTINGS[name]);
  const query = new URLSearchParams(names.map((name) => [name, String(settings[name])]));
  if (isEarth) query.set('preset', 'earth');
  if (layer !== 'natural') query.set('layer', layer);
  return `?${query}`;
}

function readLayer(text: string): LayerName {
  if (!Object.hasOwn(LAYERS, text)) throw unknownName('layer', text, Object.keys(LAYERS));
  return text as LayerName;
}

function readView(text: string): View {
  const [latitudeDegrees, longitudeDegrees, zoom = 1] = text.split(',').map(Number);
  if (!(Math.abs(latitudeDegrees) <= 90 && Number.isFinite(longitudeDegrees) && zoom > 0)) {
    throw new InputError(`view must be "latitude,longitude" or "latitude,longitude,zoom", not ${quote(text)}.`);
  }
  return { latitudeDegrees, longitudeDegrees, zoom };
}
