import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { parseAssignment } from '../../../formats/settings-file.ts';
import { PRESETS, type Preset } from '../../../world/settings/presets.ts';
import {
  canChange,
  DEFAULT_SETTINGS,
  SETTING_GROUPS,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
  type Settings,
} from '../../../world/settings.ts';
import { attempt } from '../notices.ts';
import type { Session } from '../session.ts';
import { titleOf } from './words.ts';

/** Settings as they are typed. They are checked when the form is sent, by the rules of the settings file. */
type Draft = Record<SettingName, string>;

/** A range this many times its default is too wide for a slider to be of use. */
const WIDEST_SLIDER = 30;
const SLIDER_STEPS = 100;

const EARTHLIKE: Preset = { title: 'Like Earth', help: 'Every setting at its default.', settings: {} };

const draftOf = (settings: Settings): Draft =>
  Object.fromEntries(SETTING_NAMES.map((name) => [name, String(settings[name])])) as Draft;

/** Made from the schema, so a new setting appears here by itself. */
export function SettingsForm({ session }: { session: Session }): JSX.Element {
  const draft = useSignal(draftOf(session.settings.value));
  useSignalEffect(() => {
    draft.value = draftOf(session.settings.value);
  });
  const changed = SETTING_NAMES.filter((name) => draft.value[name] !== String(session.settings.value[name]));
  const send = (use: (changes: Partial<Settings>) => void): Promise<void> =>
    attempt('The settings were not read', () =>
      use(Object.fromEntries(changed.map((name) => parseAssignment(`${name}=${draft.value[name]}`)))),
    );
  const submit = (event: Event): void => {
    event.preventDefault();
    send((changes) => session.change(changes));
  };
  const canSteer = session.hasWorld.value && changed.length > 0 && changed.every(canChange);
  const { seed, level } = draft.value;
  const draftFor = ({ settings }: Preset): Draft => ({ ...draftOf({ ...DEFAULT_SETTINGS, ...settings }), seed, level });
  const presets = [EARTHLIKE, ...Object.values(PRESETS)];
  const chosen = presets.find((preset) => JSON.stringify(draftFor(preset)) === JSON.stringify(draft.value));
  const groups = Object.entries(SETTING_GROUPS).filter(([, settings]) => Object.keys(settings).length > 0);
  return (
    <form class="settings" onSubmit={submit}>
      <div class="scroll">
        <fieldset class="presets" aria-label="Presets">
          {presets.map((preset) => (
            <button
              key={preset.title}
              type="button"
              aria-pressed={preset === chosen}
              onClick={() => {
                draft.value = draftFor(preset);
              }}
            >
              {preset.title}
            </button>
          ))}
        </fieldset>
        <p class="quiet">{chosen?.help ?? 'Your own settings.'}</p>
        {groups.map(([group, settings]) => (
          <details key={group}>
            <summary>{group}</summary>
            {(Object.keys(settings) as SettingName[]).map((name) => (
              <Field key={name} name={name} draft={draft} />
            ))}
          </details>
        ))}
      </div>
      <div class="actions">
        {canSteer && (
          <button
            type="button"
            title="Keep this planet, and change its climate at once and its drift from now on"
            onClick={() => send((changes) => session.steer(changes))}
          >
            Apply from now on
          </button>
        )}
        <button type="submit" class="primary">
          Make the planet
        </button>
      </div>
    </form>
  );
}

function Field({ name, draft }: { name: SettingName; draft: Signal<Draft> }): JSX.Element {
  const { range, unit, integer, isSwitch, help, default: usual } = SETTINGS[name];
  const [least, most] = range;
  const [id, text] = [`setting-${name}`, draft.value[name]];
  const write = (value: string): void => {
    draft.value = { ...draft.value, [name]: value };
  };
  const hasSlider = !isSwitch && most - least <= WIDEST_SLIDER * Math.max(Math.abs(usual), 1);
  const shared = { id, 'aria-describedby': `${id}-help` };
  return (
    <div class="field" data-changed={text !== String(usual)}>
      <label for={id}>
        {titleOf(name.replace(/(Myr|Hours|Days|Km|M)$/, ''))} <span class="unit">{unit}</span>
      </label>
      {isSwitch ? (
        <input
          {...shared}
          type="checkbox"
          checked={text === '1'}
          onChange={({ currentTarget }) => write(String(Number(currentTarget.checked)))}
        />
      ) : (
        <input {...shared} type="text" autocomplete="off" value={text} onInput={(e) => write(e.currentTarget.value)} />
      )}
      {hasSlider && (
        // The text field beside it serves the keyboard and screen readers.
        <input
          type="range"
          tabIndex={-1}
          aria-hidden="true"
          min={least}
          max={most}
          step={integer ? 1 : 10 ** Math.floor(Math.log10((most - least) / SLIDER_STEPS))}
          value={text}
          onInput={({ currentTarget }) => write(currentTarget.value)}
        />
      )}
      <p id={`${id}-help`}>{help}</p>
    </div>
  );
}
