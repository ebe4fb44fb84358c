import { parentPort, workerData } from 'node:worker_threads';
import { serveJobs } from '../compute/jobs.ts';

await serveJobs(workerData, () => parentPort?.postMessage('ready'));
