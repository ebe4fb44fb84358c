/** A fault in what the user gave or asked for. Its message is complete, and is shown without a stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}
