// The `.tellurion` file, as docs/save-format.md describes it.
export { MAX_SAVE_BYTES } from './save/manifest.ts';
export { decodeSave, readSave, type Save } from './save/read.ts';
export { encodeSave } from './save/write.ts';
