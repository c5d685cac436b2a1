import { join } from 'node:path';
import { defineConfig, type UserConfig } from 'vite';
import { CACHE_DIR, DIST_DIR } from './paths.mts';

interface NodeProgram {
  root: string;
  name: string;
  entries: Record<string, string>;
  /** A folder whose contents are copied beside the built program. */
  assets?: string;
}

/** Builds a server program. Our libs are bundled in; packages are loaded from node_modules. */
export function nodeProgram({ root, name, entries, assets }: NodeProgram): UserConfig {
  return defineConfig({
    root,
    cacheDir: join(CACHE_DIR, name),
    publicDir: assets ?? false,
    resolve: { tsconfigPaths: true },
    build: {
      ssr: true,
      target: 'node20',
      outDir: join(DIST_DIR, name),
      emptyOutDir: true,
      sourcemap: true,
      rolldownOptions: {
        input: Object.fromEntries(Object.entries(entries).map(([entry, path]) => [entry, join(root, path)])),
        // Nest, TypeORM and the OpenAPI document all go by class names.
        output: { format: 'cjs', keepNames: true, entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
      },
    },
    builder: {
      async buildApp(builder) {
        const { ssr } = builder.environments;
        if (ssr) await builder.build(ssr);
      },
    },
    environments: { ssr: { build: { copyPublicDir: true } } },
  });
}
