import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { contentSecurityPolicy } from './scripts/contentSecurityPolicy.ts';
import { sandboxScript } from './scripts/sandbox-script.js';
import single, { standAlone } from './vite.single.config.ts';

// The course as dist/minesweeper-course.html, to open from disk or to upload to a learning platform.
export default defineConfig({
  mode: 'single',
  publicDir: false,
  build: { ...single.build, rolldownOptions: { input: 'learn.html' } },
  plugins: [
    sandboxScript(),
    viteSingleFile(),
    // The frames inherit this policy, and a student's code is an inline script in one. The editor makes its own styles.
    contentSecurityPolicy(
      "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'",
    ),
    standAlone('learn.html', 'minesweeper-course.html'),
  ],
});
