export type Task = (signal: AbortSignal) => Promise<void>;

/** Runs one task at a time. A new request cancels the running task, and replaces any that is still waiting. */
export class Latest {
  private readonly onError: (error: unknown) => void;
  private running: AbortController | undefined;
  private waiting: Task | undefined;
  private work: Promise<void> = Promise.resolve();

  /** What a task throws after it was cancelled is not an error. */
  constructor(onError: (error: unknown) => void) {
    this.onError = onError;
  }

  get isIdle(): boolean {
    return this.running === undefined;
  }

  /** Resolves once no task runs or waits. */
  idle(): Promise<void> {
    return this.work;
  }

  request(task: Task): void {
    this.waiting = task;
    if (this.running) this.running.abort();
    else this.work = this.drain();
  }

  private async drain(): Promise<void> {
    for (let task = this.waiting; task; task = this.waiting) {
      this.waiting = undefined;
      this.running = new AbortController();
      const { signal } = this.running;
      try {
        await task(signal);
      } catch (error) {
        if (!signal.aborted) this.onError(error);
      }
    }
    this.running = undefined;
  }
}
