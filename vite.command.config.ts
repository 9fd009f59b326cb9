import { defineConfig } from 'vite';

// The command is bundled with its packages: Node starts faster on a few files than on many.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/terminal/main.ts',
    outDir: 'dist/command',
    assetsDir: '',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    // The views import their English wording directly, so asking for it by language finds it already loaded.
    rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
  },
});
