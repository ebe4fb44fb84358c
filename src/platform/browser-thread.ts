import { serveJobs } from '../compute/jobs.ts';

// A rejected promise would not reach the starter's `onerror`; a reported error does.
self.onmessage = ({ data }) => serveJobs(data, () => postMessage('ready')).catch(reportError);
