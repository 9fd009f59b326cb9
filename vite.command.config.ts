import { defineConfig } from 'vite';

// The command is bundled with its packages, so that installing the library does not install those too.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/command',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: ['src/terminal/main.ts', 'src/terminal/platform/solverThread.ts'],
      // In one folder, since the command finds the solver's thread and the site by their place beside it.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
