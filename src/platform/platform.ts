export interface Thread {
  /** Settles once the thread has called back, or has failed to. */
  ready: Promise<unknown>;
  stop(): void;
}

/** What differs between Node and the browser. The `#platform` import picks one. */
export interface Platform {
  cores: number;
  hasSharedMemory: boolean;
  readBytes(url: URL): Promise<BufferSource>;
  startThread(setup: object): Thread;
  /** Blocks while a shared word holds `value`, for at most `ms`. */
  waitWhile(words: Int32Array, index: number, value: number, ms: number): void;
  /** Lets pending events run, such as a request to cancel. */
  breathe(): Promise<void>;
}
