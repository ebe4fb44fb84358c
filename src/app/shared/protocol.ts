import type { Settings } from '../../world/settings.ts';
import type { Progress, WorldInfo } from '../../world/world.ts';
import type { Picture, Subject } from './picture.ts';

/** A new world's settings, or a `.tellurion` file and what to call it in an error. */
export type Source = { settings: Partial<Settings> } | { bytes: Uint8Array; name: string };

export interface Status {
  settings: Settings;
  ageMyr: number;
}

export interface Summary extends WorldInfo {
  threads: number;
}

/** What the page can ask of a worker. Each worker holds one world, and answers in the order it was asked. */
export interface Engine {
  open(source: Source, onProgress: (progress: Progress) => void): Promise<Status>;
  driftTo(ageMyr: number): Promise<Status>;
  settle(): Promise<Status>;
  /** A quick picture on the history's grid. */
  sketch(subject: Subject): Promise<Picture>;
  /** Like `summary` and `save`, this needs a settled world. */
  picture(subject: Subject): Promise<Picture>;
  summary(): Promise<Summary>;
  save(): Promise<Uint8Array<ArrayBuffer>>;
  /** Makes the drifting and settling asked for so far fail at their next step. */
  cancel(): Promise<void>;
}
