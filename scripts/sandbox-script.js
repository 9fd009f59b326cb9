import { build } from 'vite';

const ID = 'virtual:sandbox-script';

/** Bundles the course's sandbox into one script to inline, because its frame may not fetch anything. */
export async function buildSandbox() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { write: false, lib: { entry: 'src/course/sandbox/main.ts', formats: ['iife'], name: 'sandbox' } },
  });
  return output[0].code;
}

/** A vite plugin that makes that script the default export of a virtual module. */
export function sandboxScript() {
  return {
    name: 'sandbox-script',
    resolveId: (source) => (source === ID ? `\0${ID}` : undefined),
    load: async (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(await buildSandbox())};` : undefined),
  };
}
