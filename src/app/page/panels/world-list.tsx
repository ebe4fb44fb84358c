import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { downloadWorld, openWorldFile, SAVE_EXTENSION } from '../files.ts';
import { attempt } from '../notices.ts';
import { deleteWorld, fetchWorld, listWorlds, type SavedWorld, storeWorld } from '../saved-worlds.ts';
import type { SaveFile, Session } from '../session.ts';
import { IconButton } from './icons.tsx';
import { MapForm } from './map-form.tsx';
import { formatNumber } from './words.ts';
import { WorldFacts } from './world-facts.tsx';

const LONGEST_NAME = 80;
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function WorldList({ session }: { session: Session }): JSX.Element {
  const worlds = useSignal<SavedWorld[] | undefined>(undefined);
  const typedName = useSignal('');
  const isSaving = useSignal(false);
  const picker = useRef<HTMLInputElement>(null);
  const refresh = (): Promise<void> =>
    attempt('The saved worlds could not be listed', async () => {
      worlds.value = await listWorlds();
    });
  useEffect(() => {
    refresh();
    // Another tab may have saved meanwhile.
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);

  const defaultName =
    session.status.value?.source?.name.replace(/\.\w+$/, '') || `Planet ${session.settings.value.seed}`;
  const name = typedName.value.trim() || defaultName;
  const withSave = async (lead: string, use: (save: SaveFile) => unknown): Promise<void> => {
    if (isSaving.value) return;
    isSaving.value = true;
    await attempt(lead, async () => use(await session.save()));
    isSaving.value = false;
  };
  const save = (event: Event): void => {
    event.preventDefault();
    withSave('The world was not saved', async ({ bytes, ...about }) => {
      await storeWorld({ ...about, name }, bytes);
      await refresh();
    });
  };
  const download = (): Promise<void> =>
    withSave('The world was not downloaded', ({ bytes }) => downloadWorld(name, bytes));
  const openFile = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file) openWorldFile(session, file);
    input.value = '';
  };

  return (
    <div class="scroll worlds" aria-busy={isSaving.value}>
      <form class="row" onSubmit={save}>
        <input
          type="text"
          aria-label="Name"
          autocomplete="off"
          placeholder={defaultName}
          maxLength={LONGEST_NAME}
          value={typedName.value}
          onInput={({ currentTarget }) => {
            typedName.value = currentTarget.value;
          }}
        />
        <button type="submit" class="primary" disabled={!session.hasWorld.value}>
          Save
        </button>
      </form>
      <div class="row">
        <button type="button" disabled={!session.hasWorld.value} onClick={download}>
          Download
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Open a file…
        </button>
        <input type="file" hidden accept={SAVE_EXTENSION} ref={picker} onChange={(e) => openFile(e.currentTarget)} />
      </div>
      <MapForm session={session} />
      <h3>Saved in this browser</h3>
      {worlds.value?.length === 0 && <p class="quiet">Nothing yet.</p>}
      <ul>
        {worlds.value?.map((world) => (
          <Entry key={world.id} world={world} session={session} onDeleted={refresh} />
        ))}
      </ul>
      <WorldFacts session={session} />
    </div>
  );
}

interface EntryProps {
  world: SavedWorld;
  session: Session;
  onDeleted(): void;
}

function Entry({ world, session, onDeleted }: EntryProps): JSX.Element {
  const { name, seed, level, ageMyr, savedAtMs } = world;
  const isAsking = useSignal(false);
  const open = (): Promise<void> =>
    attempt('The world could not be opened', async () =>
      session.open({ bytes: await fetchWorld(world), name: `“${name}”` }),
    );
  const download = (): Promise<void> =>
    attempt('The world was not downloaded', async () => downloadWorld(name, await fetchWorld(world)));
  const remove = (): Promise<void> => attempt('The world was not deleted', () => deleteWorld(world).then(onDeleted));
  const toggleQuestion = (): void => {
    isAsking.value = !isAsking.value;
  };
  return (
    <li>
      <button type="button" class="open" onClick={open}>
        <strong>{name}</strong>
        <span>
          Seed {seed} · level {level} · {formatNumber(ageMyr)} My
        </span>
        <span>{DATE.format(savedAtMs)}</span>
      </button>
      <IconButton icon="download" label={`Download ${name}`} onClick={download} />
      <IconButton icon="bin" label={`Delete ${name}`} aria-expanded={isAsking.value} onClick={toggleQuestion} />
      {isAsking.value && (
        <div class="row">
          <button type="button" onClick={toggleQuestion}>
            Keep it
          </button>
          <button type="button" class="danger" onClick={remove}>
            Delete for good
          </button>
        </div>
      )}
    </li>
  );
}
