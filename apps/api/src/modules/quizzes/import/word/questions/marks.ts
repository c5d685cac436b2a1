import { CROSSES, TICKS } from '../document/symbols';
import { OBJECT, slice, textOf, trim, type Look, type Piece } from '../pieces';
import type { Option } from './labels';

const FEATURES = ['bold', 'underline', 'colour', 'highlight', 'italic', 'strike'] as const;
type Feature = (typeof FEATURES)[number];
/** Italics are how Word sets a variable, so they mark nothing. */
const MARKING: Feature[] = ['bold', 'underline', 'colour', 'highlight'];

const SIGN = `[${TICKS}${CROSSES}*]\\ufe0f?`;
const ANSWER = '(?:ال[إا]جاب[ةه]|الجواب)(?: الصحيح[ةه]?)?';
const WORDS = `(?:${ANSWER}|صح|صحيحة?|correct)`;
const LEADING = new RegExp(`^(?:${SIGN}|\\( ?(?:${SIGN}|√) ?\\))(?=\\s*\\S)`, 'u');
/** At the start, √ is a root. */
const TRAILING = new RegExp(
  `(?<=\\S\\s*)(?:${SIGN}|√|\\( ?(?:${SIGN}|√|${WORDS}) ?\\)|[←→⇦⇨👈] ?${WORDS}|[-–] ?${ANSWER})$`,
  'iu',
);
/** An Arabic root is often typed after its number, as in «٢√», and σ* is an orbital. */
const OWN_SIGN = /(?:[\p{N}\ufffc]|(?<!\p{L})\p{L})√$|(?<!\p{L})[a-z\p{Script=Greek}]\*$/iu;
const CROSS = new RegExp(`[${CROSSES}]`, 'u');
const TICK = new RegExp(`[${TICKS}*]`, 'u');

/** Spaces and full stops are often left out of a selection. */
const visible = (pieces: Piece[]): Piece[] =>
  pieces.filter(({ text }) => /[\p{L}\p{N}]/u.test(text) || text === OBJECT);

/** The value that a feature has throughout a text. */
export function throughout(pieces: Piece[], feature: Feature): Look[Feature] {
  const seen = visible(pieces);
  const value = seen[0]?.look[feature];
  return value && seen.every(({ look }) => look[feature] === value) ? value : undefined;
}

export const without = (pieces: Piece[], features: Feature[]): Piece[] =>
  pieces.map((piece) => ({
    ...piece,
    look: { ...piece.look, ...Object.fromEntries(features.map((name) => [name, undefined])) },
  }));

/** Those that stand out: the few with a value where the rest have none, or the one whose colour is not the others'. */
function standingOut(values: Look[Feature][]): number[] {
  const marked = [...values.keys()].filter((index) => values[index]);
  if (marked.length < values.length) return marked;
  const odd = marked.filter((index) => values.indexOf(values[index]) === values.lastIndexOf(values[index]));
  return odd.length === 1 && new Set(values).size === 2 ? odd : [];
}

export interface Marks {
  /** The options' texts, without their ticks. */
  contents: Piece[][];
  ticked: number[];
  /** The tick is a √ after a number. */
  mayBeRoot: boolean;
  /** For each way of marking that was used, the options that have it. */
  styled: number[][];
}

export function marksOf(options: Option[]): Marks {
  const read = options.map(({ label, content }) => {
    const text = textOf(content);
    const [leading, tail] = [LEADING.exec(text.slice(0, 40))?.[0] ?? '', text.slice(-40)];
    const trailing = OWN_SIGN.test(tail) ? '' : (TRAILING.exec(tail)?.[0] ?? '');
    const signs = leading + trailing;
    const isTicked = TICK.test(textOf(label)) || (signs !== '' && !CROSS.test(signs));
    const mayBeRoot = /\p{N} √$/u.test(tail);
    return { isTicked, mayBeRoot, bare: trim(slice(content, leading.length, text.length - trailing.length)) };
  });
  const ticked = [...read.keys()].filter((index) => read[index]?.isTicked);
  // A sign that every option has is part of their text.
  const isAllTicked = ticked.length === options.length;
  const contents = isAllTicked ? options.map(({ content }) => content) : read.map(({ bare }) => bare);
  const styled = MARKING.flatMap((feature) => {
    const valueOf = (pieces: Piece[]): Look[Feature] =>
      feature === 'highlight'
        ? visible(pieces).find(({ look }) => look.highlight)?.look.highlight
        : throughout(pieces, feature);
    const inTexts = standingOut(contents.map(valueOf));
    // An option that has the feature in one word only is using it to say something, so its neighbours may be too.
    const isMeaningful =
      feature !== 'highlight' &&
      contents.some((pieces) => !valueOf(pieces) && visible(pieces).some(({ look }) => look[feature]));
    if (inTexts.length > 0) return isMeaningful ? [] : [inTexts];
    const inLabels = standingOut(options.map(({ label }) => valueOf(label)));
    return inLabels.length > 0 ? [inLabels] : [];
  });
  return {
    contents,
    ticked: isAllTicked ? [] : ticked,
    mayBeRoot: !isAllTicked && read.some((one) => one.mayBeRoot),
    styled,
  };
}

/** The options' texts with nothing left that tells the key. A word's own underline or colour stays if others have one too. */
export function unmarked(contents: Piece[][], key: number[]): Piece[][] {
  const uses = (pieces: Piece[], feature: Feature): boolean => visible(pieces).some(({ look }) => look[feature]);
  const dropped = FEATURES.filter((feature) => {
    const isInWords = contents.some(
      (pieces, index) => !key.includes(index) && uses(pieces, feature) && !throughout(pieces, feature),
    );
    return feature === 'highlight' || !isInWords;
  });
  return contents.map((pieces) => without(pieces, dropped));
}
