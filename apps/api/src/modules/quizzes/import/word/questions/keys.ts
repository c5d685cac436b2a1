import { findOption, foldText, Problem, readNumeric, type RawQuestion } from '@mirqat/domain';
import { quoted } from '../../../../../platform';
import { importProblems, type Reading } from '../../import-problems';
import { inLabelOrder, numberMeaning, OPTION_WORD, placesOf, startsAlphabet } from '../../option-letters';
import { spellingsOf } from '../../question-texts';
import { joinLines, piecesIn, slice, textOf, trim, wordsOf, type Piece } from '../pieces';
import { wordProblems, wordWarnings } from '../word.errors';
import { letterNamedIn } from './cues';
import { bareLetter, bareNumber, readOptions, splitTruth, truthOf, type Option } from './labels';
import { marksOf, unmarked } from './marks';
import type { Item } from './paper';
import { tableIn } from './tables';

/** What a question asks and how it is answered. */
export interface Keyed
  extends Pick<RawQuestion, 'type' | 'correctAnswer' | 'acceptedAnswers'>, Pick<Reading, 'numberMeans'> {
  stem: Piece[];
  options?: Piece[][];
  /** What an answer line said after its letter, or an essay's model answer. */
  remarks?: Piece[][];
  warning?: Problem;
}

interface Named extends Pick<Reading, 'numberMeans'> {
  key: number[];
  remark?: Piece[];
}

/** «ب لأن …» */
const LETTER_AND_REASON = /^(\p{L})ـ?[ ،؛,]+(?=لأن|لان|حيث|because)/u;

/** An equation counts as its TeX, and a plain fraction as a student would type it. */
const typedText = (pieces: Piece[]): string =>
  pieces
    .map(({ text, embedded, look }) => {
      if (embedded?.kind !== 'equation') return look.script === 'sup' ? `^${text}` : text;
      const { tex } = embedded.equation;
      return typeof tex === 'string'
        ? tex.replace(/^(-?) ?\\frac\{(\p{Nd}+)\}\{(\p{Nd}+)\}$/u, '$1$2/$3').replace(/^- /, '-')
        : text;
    })
    .join('')
    .trim();

/** Options in two columns are met out of order. */
function inLetterOrder(options: Option[]): Option[] | Problem {
  const sorted = inLabelOrder(options.map((option) => ({ label: foldText(option.letter), option })));
  if (!startsAlphabet(sorted.map(({ label }) => label)))
    return new Problem(wordProblems.letters, { letters: quoted(options.map(({ letter }) => letter).join(' ')) });
  return sorted.map(({ option }) => option);
}

function placeOfLetter(letter: string, options: Option[]): number | null {
  const own = options.findIndex((option) => foldText(option.letter) === foldText(letter));
  const isOtherScript = options.every(
    (option) => option.letter === '' || /[a-z]/i.test(option.letter) !== /[a-z]/i.test(letter),
  );
  const place = own < 0 && isOtherScript ? (placesOf(letter)[0] ?? -1) : own;
  return place >= 0 && place < options.length ? place : null;
}

/** The options that an answer names: by letters, by an option's text, or by a letter and then more words. */
function namedBy(written: Piece[], options: Option[], texts: string[]): Named | Problem {
  const isText = findOption(texts, typedText(written)) !== null;
  const answer = isText ? written : slice(written, OPTION_WORD.exec(textOf(written))?.[0].length ?? 0);
  const typed = typedText(answer);
  const unknown = new Problem(importProblems.unknownAnswer, { answer: quoted(wordsOf(answer)) });
  const byText = findOption(texts, typed);
  const letters = (bareLetter(typed) ? [typed] : typed.slice(0, 100).split(/\s*[،,+&]\s*|\s+(?:و|and)\s*/)).map(
    bareLetter,
  );
  const number = options[0]?.letter === '' || texts.every((text) => !/\p{Nd}/u.test(text)) ? bareNumber(typed) : null;
  const places =
    number === null
      ? letters.map((letter) => (letter ? placeOfLetter(letter, options) : null))
      : [options[number - 1] ? number - 1 : null];
  if (places.every((place) => place !== null)) {
    const isAmbiguous = byText !== null && places.join() !== String(byText) && !typed.includes(')');
    return isAmbiguous
      ? new Problem(importProblems.ambiguousAnswer, { answer: quoted(typed) })
      : { key: places.toSorted(), numberMeans: number === null || byText !== null ? undefined : 'place' };
  }
  if (byText !== null) return { key: [byText], numberMeans: numberMeaning(typed, byText, options.length) };
  const [opening = '', letter = ''] = LETTER_AND_REASON.exec(textOf(answer)) ?? [];
  const reasoned = placeOfLetter(letter, options);
  if (opening && reasoned !== null) return { key: [reasoned], remark: trim(slice(answer, opening.length)) };
  const [lettered, another] = readOptions(answer);
  const place = lettered && !another ? placeOfLetter(lettered.letter, options) : null;
  if (!lettered || place === null) return unknown;
  const repeated = findOption(texts, typedText(lettered.content));
  if (repeated !== null && repeated !== place) return new Problem(wordProblems.keysDisagree);
  return { key: [place], remark: repeated === null ? lettered.content : undefined };
}

/** A solution may open with its letter, unless it goes through the options or says that this one is wrong. */
function openingLetterOf(explanation: Piece[][]): string | undefined {
  const [first, another] = explanation.flatMap((line) => readOptions(line));
  const isOpening = readOptions(explanation[0] ?? []).length > 0 && textOf(first?.label ?? []).includes(')');
  const isAboutIt = /^([-+=×÷]|خطا|خاطي|غير|ليس|لا |wrong|incorrect|is )/.test(foldText(wordsOf(first?.content ?? [])));
  return isOpening && !another && !isAboutIt ? first?.letter : undefined;
}

function keyOfChoice(stem: Piece[], options: Option[], { answers, explanation }: Item): Keyed | Problem {
  const { contents, ticked, mayBeRoot, styled } = marksOf(options);
  const empty = options.find((_option, index) => contents[index]?.length === 0);
  if (empty) return new Problem(wordProblems.emptyOption, { letter: empty.letter || wordsOf(empty.label) });
  const texts = contents.map(typedText);
  const named = answers.map((answer) => namedBy(answer, options, texts));
  const unread = named.find((one) => one instanceof Problem);
  if (unread) return unread;
  const written = named.flatMap((one) => (one instanceof Problem ? [] : one));
  const stated = [...written.map(({ key }) => key), ...(ticked.length > 0 ? [ticked] : [])];
  const singles = styled.filter(({ length }) => length === 1);
  const keysOf = (letters: (string | undefined)[]): number[][] =>
    letters.flatMap((letter) => (letter ? (placeOfLetter(letter, options) ?? []) : [])).map((place) => [place]);
  const explained = keysOf(explanation.map(letterNamedIn));
  const [key = explained[0] ?? keysOf([openingLetterOf(explanation)])[0], ...others] = [...stated, ...singles];
  if (!key) return new Problem(wordProblems[styled.length > 0 ? 'severalMarked' : 'noKey']);
  if (explained.flat().some((place) => !key.includes(place))) return new Problem(wordProblems.keysDisagree);
  if (others.some((other) => other.join() !== key.join()))
    return new Problem(wordProblems[stated.length > 0 ? 'keysDisagree' : 'severalMarked']);

  const remarks = written.flatMap(({ remark }) => (remark ? [remark] : []));
  const truths = texts.map((text) => (/^[a-zصخ×]$/i.test(text) ? null : truthOf(text)));
  if (key.length === 1 && truths.toSorted().join() === '0,1')
    return { stem, remarks, type: 'true_false', correctAnswer: truths[key[0] ?? 0] };
  const shown = { stem, remarks, options: unmarked(contents, key), numberMeans: written[0]?.numberMeans };
  const warning = mayBeRoot ? new Problem(wordWarnings.rootAsTick) : undefined;
  if (key.length === 1) return { ...shown, type: 'multiple_choice', correctAnswer: key[0], warning };
  return {
    ...shown,
    type: 'multiple_select',
    correctAnswer: key,
    warning: written.length === 0 ? new Problem(wordWarnings.severalTicks) : warning,
  };
}

function keyOfWritten({ stem: lines, answers, isInTrueOrFalse }: Item): Keyed | Problem {
  const stem = joinLines(lines);
  const slotted = lines.map(splitTruth);
  const place = slotted.findLastIndex(Boolean);
  const slot = slotted[place];
  // Outside such a section, (x) and (ص) are algebra.
  const isTruth = (sign: string): boolean =>
    truthOf(sign) !== null && (isInTrueOrFalse || slot?.sign === '' || !/^\(?[a-zصخ]\)?$/i.test(sign));
  const typed = answers.map(typedText);
  const isSlotKey = slot && isTruth(slot.sign) && typed.every(isTruth);
  if (isSlotKey || (typed.length > 0 && typed.every(isTruth))) {
    const truths = new Set([...typed, ...(isSlotKey ? [slot.sign] : [])].map(truthOf));
    if (truths.size > 1) return new Problem(wordProblems.keysDisagree);
    const statement = slot && (isSlotKey || slot.truth === null) ? joinLines(lines.with(place, slot.statement)) : stem;
    return { stem: statement, type: 'true_false', correctAnswer: [...truths][0] };
  }
  const [answer] = typed;
  if (answer === undefined) return new Problem(wordProblems.noKey);
  if (typed.some((other) => foldText(other) !== foldText(answer))) return new Problem(wordProblems.keysDisagree);
  if (bareLetter(answer)) return new Problem(wordProblems.noOptions, { answer });
  if (readNumeric(answer) !== null) return { stem, type: 'numeric', correctAnswer: answer };
  if (answers.flat().some(({ embedded }) => embedded)) return new Problem(wordProblems.untypableAnswer);
  return { stem, type: 'short_answer', ...spellingsOf(answer) };
}

/** The cells of a one-row table at the end of a question are its options, if a mark or a letter picks one. */
function cellOptions({ stem, answers }: Item): Option[] {
  const [row, another] = tableIn({ pieces: stem.at(-1) ?? [] }) ?? [];
  const options = (another ? [] : (row ?? [])).map((cell) => ({ letter: '', label: [], content: piecesIn(cell) }));
  const { ticked, styled } = marksOf(options);
  const isPicked =
    answers.length > 0 ? answers.every((answer) => bareLetter(textOf(answer))) : ticked.length + styled.length > 0;
  return isPicked ? options : [];
}

/** Only what the paper says is a key. Where it says nothing, or two things, the question is a problem. */
export function keyOf(item: Item): Keyed | Problem {
  const { stem, listed, answers, labels } = item;
  if (/مقال|essay/i.test(labels.type ?? '') && item.options.length === 0)
    return { stem: joinLines(stem), type: 'essay', remarks: answers };
  if (item.options.length > 0) {
    const options = inLetterOrder(item.options);
    return options instanceof Problem ? options : keyOfChoice(joinLines(stem), options, item);
  }
  if (listed.length > 1) return keyOfChoice(joinLines(stem.slice(0, -listed.length)), listed, item);
  const cells = cellOptions(item);
  return cells.length > 1 ? keyOfChoice(joinLines(stem.slice(0, -1)), cells, item) : keyOfWritten(item);
}
