import { build } from 'vite';

const ID = 'virtual:sandbox-script';

/** The course's sandbox as one text: a frame that has no origin can load no module, least of all offline. */
export async function buildSandbox() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { write: false, lib: { entry: 'src/course/sandbox/main.ts', formats: ['iife'], name: 'sandbox' } },
  });
  return output[0].code;
}

/** A vite plugin that offers that text as a module. */
export function sandboxScript() {
  return {
    name: 'sandbox-script',
    resolveId: (source) => (source === ID ? `\0${ID}` : undefined),
    load: async (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(await buildSandbox())};` : undefined),
  };
}
