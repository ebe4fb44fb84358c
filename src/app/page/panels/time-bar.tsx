import type { JSX } from 'preact';
import type { Activity, Session } from '../session.ts';
import { IconButton } from './icons.tsx';
import { formatNumber } from './words.ts';

const DOINGS: Record<Activity, string> = {
  opening: 'Starting…',
  history: 'Plates drift',
  pausing: 'Carving the relief…',
  relief: 'Carving the relief…',
  climate: 'Working out the climate…',
  rivers: 'Running the rivers…',
  biomes: 'Growing the biomes…',
  drawing: 'Drawing…',
  resting: 'Paused',
  failed: 'Stopped',
};

export function TimeBar({ session }: { session: Session }): JSX.Element {
  const { ageMyr, endMyr, pace, activity, hasWorld } = session;
  const isPaused = pace.value === 'paused';
  return (
    <section class="glass bar time" aria-label="Time" data-activity={activity.value}>
      <IconButton
        icon={isPaused ? 'play' : 'pause'}
        label={isPaused ? 'Play' : 'Pause'}
        disabled={!hasWorld.value}
        onClick={() => session.togglePlay()}
      />
      <div class="course">
        <div class="readout">
          <span class="age">{formatNumber(ageMyr.value)} My</span>
          <span role="status">{DOINGS[activity.value]}</span>
        </div>
        <progress aria-label="Age" max={endMyr.value || 1} value={ageMyr.value} />
      </div>
      <IconButton
        icon="skip"
        label="Skip to the end"
        disabled={ageMyr.value >= endMyr.value}
        onClick={() => session.setPace('skipping')}
      />
    </section>
  );
}
