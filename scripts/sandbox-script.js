import { build } from 'vite';
import { methodSources } from './method-sources.js';

/** Bundles src/course/<name>/main.ts into one script, which puts its exports in a global called `<name>Script`. */
export async function buildScript(name) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [methodSources(), sandboxScript()],
    build: {
      write: false,
      // Minifying would rewrite light-dark() for older browsers, and break it.
      cssMinify: false,
      lib: { entry: `src/course/${name}/main.ts`, formats: ['iife'], name: `${name}Script` },
    },
  });
  return output[0].code;
}

/** A vite plugin. `virtual:sandbox-script` and `virtual:lab-script` give the text of a script, for a frame that may fetch nothing. */
export function sandboxScript() {
  return {
    name: 'sandbox-script',
    resolveId: (source) => (/^virtual:\w+-script$/.test(source) ? `\0${source}` : undefined),
    async load(id) {
      const name = /^\0virtual:(\w+)-script$/.exec(id)?.[1];
      return name && `export default ${JSON.stringify(await buildScript(name))};`;
    },
  };
}
