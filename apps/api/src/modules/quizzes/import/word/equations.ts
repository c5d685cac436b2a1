import { Problem } from '@mirqat/domain';
import { strToU8, zipSync } from 'fflate';
import { z } from 'zod';
import { MINUTE_MS } from '../../../../platform';
import { hasPandoc, PandocLimit, runPandoc } from './pandoc';
import type { Equation } from './pieces';
import { wordErrors, wordProblems } from './word.errors';

/** Pandoc holds a whole document in memory, many times over. */
const BATCH_CHARACTERS = 500_000;
const MAX_EQUATION_CHARACTERS = 100_000;
const TIME_LIMIT_MS = 2 * MINUTE_MS;

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONS = `<Relationships xmlns="${SCHEMAS}/package/2006/relationships"><Relationship Id="body" Type="${SCHEMAS}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/></Relationships>`;
const NAMESPACES = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:m="${SCHEMAS}/officeDocument/2006/math"`;

const converted = z.object({ blocks: z.array(z.object({ c: z.array(z.unknown()) })) });
const formula = z.object({ t: z.literal('Math'), c: z.tuple([z.unknown(), z.string()]) });

/** A paragraph for each equation. Its word keeps pandoc from dropping one that comes out empty. */
function documentOf(equations: Equation[]): Uint8Array {
  const body = equations.map(({ omml }) => `<w:p><w:r><w:t>x</w:t></w:r><m:oMath>${omml}</m:oMath></w:p>`).join('');
  const document = `<w:document ${NAMESPACES}><w:body>${body}</w:body></w:document>`;
  return zipSync({ '_rels/.rels': strToU8(RELATIONS), 'word/document.xml': strToU8(document) }, { level: 0 });
}

const LETTER = String.raw`(?:(?=\p{L})[\p{Script=Arabic}ـ])`;
const ARABIC_FUNCTION = /\{(جا|جتا|ظا|ظتا|قا|قتا|حا|حتا|طا|طتا|لو|لوغ)(?:\\ )?\}/g;
const SPACE_AT_ARABIC = new RegExp(String.raw`(?<=${LETTER}|،)\\ |(?<!\\)\\ (?=${LETTER})`, 'gu');
const ARABIC_LIMIT = /\\underset\{((?:[^{}]|\{[^{}]*\})*)\}\{(نهـ*ا)\}/g;

/** Pandoc's TeX, as a teacher would have typed it here. */
function tidy(tex: string): string {
  return (
    tex
      .replace(/\s+/g, ' ')
      .replace(ARABIC_LIMIT, '$2_{$1} ')
      // Without the space, the name would join the letter after it into one word.
      .replace(ARABIC_FUNCTION, (whole, name: string, at: number, all: string) =>
        /[\w}^]/.test(all.charAt(at - 1)) ? whole : `${name} `,
      )
      .replace(SPACE_AT_ARABIC, ' ')
      .replace(/\{\^\\circ\}/g, '^{\\circ}')
      // Alone, \prime is drawn large and on the line.
      .replace(/(?<=[\p{L})])\\prime(?![a-z])/gu, "'")
      // A root sign that was typed as a character has nothing under it.
      .replace(/(\\sqrt(?:\[\d\])?)\{\}([\p{Nd}٫.]+|\p{L})/gu, '$1{$2}')
      .replace(/\\sqrt\{\}/g, '\\surd ')
      .replace(
        /\\begin\{matrix\}(?=[^&]*\\&)(.*?)\\end\{matrix\}/g,
        (_whole, rows: string) => `\\begin{aligned}${rows.replaceAll('\\&', '&')}\\end{aligned}`,
      )
      .replace(/^(?:\\ | )+/, '')
      .replace(/ {2,}/g, ' ')
      .trim()
  );
}

function batchesOf(equations: Equation[]): Equation[][] {
  const batches: Equation[][] = [];
  let room = 0;
  for (const equation of equations) {
    if (room <= 0) batches.push([]);
    room = (room <= 0 ? BATCH_CHARACTERS : room) - equation.omml.length;
    batches.at(-1)?.push(equation);
  }
  return batches;
}

/** Gives each equation its TeX, or the reason that it has none. */
export async function convertEquations(equations: Equation[], program: string): Promise<void> {
  if (equations.length === 0) return;
  const isInstalled = await hasPandoc(program);
  for (const equation of equations) equation.tex = new Problem(wordProblems[isInstalled ? 'badEquation' : 'noPandoc']);
  if (!isInstalled) return;
  const deadline = performance.now() + TIME_LIMIT_MS;
  for (const batch of batchesOf(equations.filter(({ omml }) => omml !== '' && omml.length < MAX_EQUATION_CHARACTERS))) {
    const timeLeft = Math.max(1, Math.round(deadline - performance.now()));
    const json = await runPandoc(program, ['--from=docx', '--to=json'], documentOf(batch), timeLeft).catch(
      (error: unknown) => {
        throw error instanceof PandocLimit ? wordErrors.WORD_TOO_LARGE() : error;
      },
    );
    const { blocks } = converted.parse(JSON.parse(json));
    if (blocks.length !== batch.length) throw new Error('Pandoc did not give one paragraph for each equation');
    for (const [index, equation] of batch.entries()) {
      const tex = tidy(formula.safeParse(blocks[index]?.c[1]).data?.c[1] ?? '');
      if (tex !== '') equation.tex = tex;
    }
  }
}
