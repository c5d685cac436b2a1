import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Rolldown } from 'vite';

export interface ScriptBudget {
  /** The most script, with Brotli, that a first visit to each of `pages` may fetch. Pages are named by their files. */
  firstLoad?: { kilobytes: number; pages: string[] };
  /** For each large package that the app uses, the lazily loaded files that may bring it in. */
  largePackages: Partial<Record<(typeof LARGE_PACKAGES)[number], string[]>>;
}

/** Each would add tens of kilobytes to any page that imported it by accident, as through a library's index. */
const LARGE_PACKAGES = [
  'hls.js',
  'media-chrome',
  'pdfjs-dist',
  '@mui/x-charts',
  '@mui/x-data-grid',
  'temml',
  'lowlight',
  'react-markdown',
  'prosemirror-view',
] as const;

/** Rich text and the PDF reader fetch these by themselves, in every app. */
const SELF_LOADED: ScriptBudget['largePackages'] = {
  'pdfjs-dist': ['pdf/engine.ts'],
  temml: ['formulas/typeset.ts'],
  lowlight: ['prose/highlight.ts'],
  'react-markdown': ['prose/format.tsx'],
  'prosemirror-view': ['visual-editor.tsx'],
};

type Chunk = Pick<Rolldown.OutputChunk, 'fileName' | 'facadeModuleId' | 'imports' | 'isEntry' | 'moduleIds'>;

/** These chunks and all that they import, which a browser must fetch before it can run them. */
function withImports(roots: Chunk[], chunks: Chunk[]): Chunk[] {
  const found = new Set(roots);
  for (const { imports } of found) for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  return [...found];
}

const isFile = (chunk: Chunk, file: string): boolean => chunk.facadeModuleId?.endsWith(`/${file}`) ?? false;

function strayPackages(chunks: Chunk[], { largePackages }: ScriptBudget): string[] {
  return chunks.flatMap((chunk) => {
    const { facadeModuleId: source } = chunk;
    if (!source || source.includes('/node_modules/')) return [];
    const modules = withImports([chunk], chunks).flatMap(({ moduleIds }) => moduleIds);
    return LARGE_PACKAGES.filter((name) => modules.some((id) => id.includes(`/node_modules/${name}/`)))
      .filter((name) => !(largePackages[name] ?? SELF_LOADED[name])?.some((file) => isFile(chunk, file)))
      .map((name) => `${source} loads ${name}, and is not listed for it.`);
  });
}

function heavyPages(chunks: Chunk[], { firstLoad }: ScriptBudget, clientDir: string): string[] {
  if (!firstLoad) return [];
  return firstLoad.pages.flatMap((file) => {
    const page = chunks.find((chunk) => isFile(chunk, file));
    if (!page) return [`${file} has a budget, but is not a lazily loaded page.`];
    const fetched = withImports([page, ...chunks.filter(({ isEntry }) => isEntry)], chunks);
    const kilobytes =
      fetched.reduce((sum, { fileName }) => sum + statSync(join(clientDir, `${fileName}.br`)).size, 0) / 1000;
    return kilobytes > firstLoad.kilobytes
      ? [`${file} needs ${kilobytes.toFixed(1)} kB of script, and may have ${firstLoad.kilobytes}.`]
      : [];
  });
}

/** Throws if the built, compressed app breaks its budget. */
export function enforceBudget(chunks: Chunk[], budget: ScriptBudget, clientDir: string): void {
  const faults = [...heavyPages(chunks, budget, clientDir), ...strayPackages(chunks, budget)];
  if (faults.length > 0) throw new Error(`Over the script budget in the app's vite.config.mts:\n${faults.join('\n')}`);
}
