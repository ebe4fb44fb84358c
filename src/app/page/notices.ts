import { signal } from '@preact/signals';

/** The one problem that the user is being told of, until they dismiss it or move on. */
export const problem = signal<string | undefined>(undefined);

/** An `InputError`'s message is complete; any other needs `lead` to say what failed. */
export function describe(error: unknown, lead: string): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return name === 'InputError' ? message : `${lead}: ${message.replace(/\.$/, '') || name}.`;
}

/** Does what the user asked for, and tells them if it fails. */
export async function attempt(lead: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    problem.value = describe(error, lead);
  }
}
