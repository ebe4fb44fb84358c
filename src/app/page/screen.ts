import type { Settings } from '../../world/settings.ts';
import type { Picture } from '../common/picture.ts';

/** How a picture follows the one before: as the next frame of a film, as another world, or in the same view. */
export type Cut = 'film' | 'fresh' | 'still';

/** Where a session shows its world. */
export interface Screen {
  /** Resolves once the picture has been drawn. */
  show(picture: Picture, cut: Cut): Promise<void>;
  suit(settings: Settings): void;
}
