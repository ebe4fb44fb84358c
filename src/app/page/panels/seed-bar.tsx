import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { parseAssignment } from '../../../formats/settings-file.ts';
import { SETTINGS } from '../../../world/settings.ts';
import { attempt } from '../notices.ts';
import type { Session } from '../session.ts';
import { IconButton } from './icons.tsx';

const [LEAST_LEVEL, MOST_LEVEL] = SETTINGS.level.range;
const LEVELS = Array.from({ length: MOST_LEVEL - LEAST_LEVEL + 1 }, (_, index) => LEAST_LEVEL + index);
/** Short enough to remember. */
const MOST_RANDOM_SEED = 100_000;

export function SeedBar({ session }: { session: Session }): JSX.Element {
  const typed = useSignal('');
  useSignalEffect(() => {
    typed.value = String(session.settings.value.seed);
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    attempt('The seed was not read', () => session.change({ seed: parseAssignment(`seed=${typed.value}`)[1] }));
  };
  return (
    <form class="glass bar seed" onSubmit={submit}>
      <label title={SETTINGS.seed.help}>
        Seed
        <input
          type="text"
          inputMode="numeric"
          enterKeyHint="go"
          autocomplete="off"
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
      </label>
      {typed.value === String(session.settings.value.seed) ? (
        <IconButton
          icon="dice"
          label="Random planet"
          onClick={() => session.change({ seed: Math.floor(Math.random() * MOST_RANDOM_SEED) })}
        />
      ) : (
        <button type="submit" class="primary">
          Go
        </button>
      )}
      <label title={SETTINGS.level.help}>
        Level
        <select
          aria-label="Level"
          value={session.settings.value.level}
          onChange={({ currentTarget }) => session.changeLevel(Number(currentTarget.value))}
        >
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {level}
            </option>
          ))}
        </select>
      </label>
    </form>
  );
}
