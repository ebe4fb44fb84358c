import { defaultClientConditions, defineConfig } from 'vite';

/** A page gets shared memory, and so threads, only when it is cross-origin isolated. */
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

const rolldownOptions = { checks: { bundlerTimings: false } };

export default defineConfig({
  root: 'src/app',
  publicDir: '../../public',
  base: './',
  resolve: { conditions: ['source', ...defaultClientConditions] },
  server: { headers },
  // The address of `tellurion serve`, so that both see the same saved worlds.
  preview: { headers, host: '127.0.0.1' },
  worker: { format: 'es', rolldownOptions },
  build: {
    outDir: '../../dist/app',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    rolldownOptions,
  },
});
