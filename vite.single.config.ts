import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { contentSecurityPolicy } from './scripts/contentSecurityPolicy.ts';
import site from './vite.config.ts';

const { cssTarget, license } = site.build ?? {};

/** Turns a built page into one file, with its icon and its packages' licences in it. */
export function standAlone(pageName: string, fileName: string): Plugin {
  return {
    name: 'stand-alone',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const [page, licences] = [pageName, 'LICENSES.md'].map((name) =>
          String((bundle[name] as Rolldown.OutputAsset).source),
        );
        const icon = `data:image/svg+xml;base64,${readFileSync('public/icon.svg', 'base64')}`;
        const source = page.replace(/\.?\/icon\.svg/, icon).replace(/<link rel="apple-touch-icon".*\n/, '');
        this.emitFile({ type: 'asset', fileName, source: `${source}<!--\n${licences.replaceAll('-->', '')}\n-->\n` });
        for (const name of [pageName, 'LICENSES.md']) delete bundle[name];
      },
    },
  };
}

// The full game as dist/minesweeper.html. A page opened from disk may load no other file, not even a worker.
export default defineConfig({
  mode: 'single',
  publicDir: false,
  resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
  build: { outDir: 'dist', emptyOutDir: false, cssTarget, license, modulePreload: false },
  plugins: [
    viteSingleFile(),
    contentSecurityPolicy(
      "default-src 'none'; script-src {script}; style-src {style}; img-src data:; worker-src blob:; base-uri 'none'; form-action 'none'",
    ),
    standAlone('index.html', 'minesweeper.html'),
  ],
});
