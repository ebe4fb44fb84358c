import { type Signal, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { parseAssignment } from '../../../formats/settings-file.ts';
import {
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

const draftOf = (settings: Settings): Draft =>
  Object.fromEntries(SETTING_NAMES.map((name) => [name, String(settings[name])])) as Draft;

/** Made from the schema, so a new setting appears here by itself. */
export function SettingsForm({ session }: { session: Session }): JSX.Element {
  const draft = useSignal(draftOf(session.settings.value));
  useSignalEffect(() => {
    draft.value = draftOf(session.settings.value);
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt('The settings were not read', () =>
      session.change(Object.fromEntries(SETTING_NAMES.map((name) => parseAssignment(`${name}=${draft.value[name]}`)))),
    );
  };
  const reset = (): void => {
    draft.value = { ...draftOf(DEFAULT_SETTINGS), seed: draft.value.seed, level: draft.value.level };
  };
  const groups = Object.entries(SETTING_GROUPS).filter(([, settings]) => Object.keys(settings).length > 0);
  return (
    <form class="settings" onSubmit={submit}>
      <div class="scroll">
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
        <button type="button" onClick={reset}>
          Defaults
        </button>
        <button type="submit" class="primary">
          Make the planet
        </button>
      </div>
    </form>
  );
}

function Field({ name, draft }: { name: SettingName; draft: Signal<Draft> }): JSX.Element {
  const { range, unit, integer, help, default: usual } = SETTINGS[name];
  const [least, most] = range;
  const [id, text] = [`setting-${name}`, draft.value[name]];
  const write = (value: string): void => {
    draft.value = { ...draft.value, [name]: value };
  };
  const isSwitch = integer && least === 0 && most === 1;
  const hasSlider = !isSwitch && most - least <= WIDEST_SLIDER * Math.max(Math.abs(usual), 1);
  const shared = { id, 'aria-describedby': `${id}-help` };
  return (
    <div class="field" data-changed={text !== String(usual)}>
      <label for={id}>
        {titleOf(name.replace(/(Myr|Hours|Days|Km)$/, ''))} <span class="unit">{unit}</span>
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
