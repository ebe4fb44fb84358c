import { extname } from 'node:path';
import type { ComputeOptions } from '../compute/compute.ts';
import { InputError } from '../compute/errors.ts';
import { exportLayer } from '../formats/export.ts';
import { checkExportRequest, EXPORT_FORMATS, type ExportRequest } from '../formats/export-request.ts';
import { readSaveFile } from '../formats/files.ts';
import { checkWritable, writeFileAtomically } from '../platform/node-files.ts';
import { withProgress } from './progress.ts';
import { restore } from './worlds.ts';

interface Options extends ComputeOptions, Omit<ExportRequest, 'format'> {
  width: number;
  myr?: number;
  out: string;
}

export async function exportMap(
  file: string,
  { layer, width, month, myr, out, threads, backend }: Options,
): Promise<void> {
  await checkWritable(out);
  const request = { layer, format: formatOf(out), width, month };
  checkExportRequest(request);
  const { state } = await readSaveFile(file);
  const world = await withProgress((run) => restore(file, state, { threads, backend, ...run, atMyr: myr }));
  await writeFileAtomically(out, exportLayer(world.landscape, request));
  console.log(`Saved ${out}: ${layer} at ${world.ageMyr} My, ${width} by ${width / 2}.`);
}

function formatOf(path: string): ExportRequest['format'] {
  const format = EXPORT_FORMATS.find((known) => extname(path).toLowerCase() === `.${known}`);
  if (!format)
    throw new InputError(`cannot tell what to write as ${path}. End it in .${EXPORT_FORMATS.join(' or .')}.`);
  return format;
}
