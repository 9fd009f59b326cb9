const NAMED_IMPORT = /^import (\{[^}]*\}) from ("\.[^"]+");$/gm;

/**
 * A plugin for the tests. Vitest calls a getter at each use of an imported name, which makes the solver and the picture
 * reader far slower than they are. This reads each name once. The source has no cycles and exports no variable, so
 * nothing else changes.
 */
export function constantImports() {
  return {
    name: 'constant-imports',
    apply: (_, { mode }) => mode === 'test',
    enforce: 'post',
    transform: {
      filter: { id: /\/src\/.*\.ts$/ },
      handler(code) {
        const asConstants = (_, names, path, offset) =>
          `import * as module${offset} from ${path}; const ${names.replaceAll(' as ', ': ')} = module${offset};`;
        // Every line keeps its number, so the source map still holds.
        return { code: code.replace(NAMED_IMPORT, asConstants), map: null };
      },
    },
  };
}
