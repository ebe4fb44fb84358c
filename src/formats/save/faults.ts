// Why a save is refused. Each message follows the file's name.
import { InputError } from '../../compute/errors.ts';

export const foreign = (): InputError => new InputError('is not a Tellurion save.');

export const damaged = (fault: string): InputError => new InputError(`is damaged: ${fault}. Use another copy of it.`);

export const newer = (sign: string): InputError =>
  new InputError(`was saved by a newer Tellurion (${sign}). Update Tellurion to open it.`);
