import { isolate, Problem } from '@mirqat/domain';
import { ApiError, paced, quoted, type Remark } from '../../../../platform';
import { refuseBeyondLimit } from '../file-limit';
import { FilePictures } from '../file-pictures';
import { importProblems, type Reading } from '../import-problems';
import { joinTexts, questionFrom, type Text } from '../question-texts';
import { gatherQuestions, type ImportedQuestions, type ImportOptions } from '../read-questions';
import { BodyReader } from './document/body-reader';
import { addPictures } from './document/drawings';
import { openWordPackage } from './document/word-package';
import { convertEquations } from './equations';
import { embeddedIn, isEmpty, joinLines, trim, wordsOf, type Piece } from './pieces';
import { keyOf } from './questions/keys';
import { Outline } from './questions/outline';
import { paperLinesOf, type Item, type Passage } from './questions/paper';
import { writtenText } from './questions/written-text';
import { wordErrors, wordPlaces, wordProblems, wordWarnings } from './word.errors';

const MAX_LINES = 200_000;
const NAMING_WORDS = 6;
/** A passage that nothing closes may have run on over questions that are not its own. */
const MOST_UNREMARKED_QUESTIONS = 5;

const everythingIn = ({ passage, stem, options, answers, explanation }: Item): Piece[] =>
  [...(passage?.lines ?? []), ...stem, ...options.map(({ content }) => content), ...answers, ...explanation].flat();

function lossIn(item: Item): Problem | undefined {
  const outcomes = embeddedIn(everythingIn(item)).map((one) => {
    if (one.kind === 'equation') return one.equation.tex;
    return one.kind === 'picture' ? one.picture.address : one.kind === 'loss' && one.problem;
  });
  return outcomes.find((outcome) => outcome instanceof Problem);
}

/** A figure that floats beside the options is anchored to one of them, but is the question's. */
function liftFloatingPictures(item: Item): void {
  const isFloating = ({ embedded }: Piece): boolean => embedded?.kind === 'picture' && embedded.isFloating;
  for (const option of item.options) {
    const rest = trim(option.content.filter((piece) => !isFloating(piece)));
    if (isEmpty(rest) || !option.content.some(isFloating)) continue;
    item.stem.push(option.content.filter(isFloating));
    item.warnings.push(new Problem(wordWarnings.placedPicture));
    option.content = rest;
  }
}

function readItem(item: Item, passage: Text | undefined): Omit<Reading, 'line'> {
  liftFloatingPictures(item);
  const hasStem = item.stem.some((line) => !isEmpty(line));
  const keyed = lossIn(item) ?? item.problem ?? (hasStem ? keyOf(item) : new Problem(importProblems.noStem));
  if (keyed instanceof Problem) return { result: keyed };
  const { stem, options, remarks = [], warning, numberMeans, ...key } = keyed;
  const { skill, difficulty, points } = item.labels;
  const result = questionFrom({
    ...{ ...key, skill, difficulty, passage, points: points?.replace(/ ?(درجات|درجة)$/, '') },
    question: writtenText(stem),
    options: options?.map((option) => writtenText(option, true)),
    explanation: writtenText(joinLines([...remarks, ...item.explanation])),
  });
  return { result, numberMeans, warnings: [...item.warnings, ...(warning ? [warning] : [])] };
}

function placeOf({ numbered, stem }: Item, index: number): Problem {
  const words = wordsOf(joinLines(stem)).split(' ');
  const opening = words.slice(0, NAMING_WORDS).join(' ') + (words.length > NAMING_WORDS ? '…' : '');
  const values = { number: isolate(String(numbered?.number ?? index + 1)), words: quoted(opening) };
  return new Problem(wordPlaces[/[\p{L}\p{N}]/u.test(opening) ? 'question' : 'wordless'], values);
}

async function outlineOf(body: BodyReader): Promise<Outline> {
  if (body.lines.length > MAX_LINES) throw wordErrors.WORD_TOO_LARGE();
  const lines = await paperLinesOf(body.lines);
  const outline = new Outline(lines);
  for await (const [index, line] of paced(lines.entries())) {
    outline.read(line, index);
    refuseBeyondLimit(outline.items.length);
  }
  outline.end();
  return outline;
}

/** Each passage is written once, so that its questions share it exactly. */
async function writePassages(items: Item[]): Promise<Map<Passage | null, Text>> {
  const totals = new Map<Passage | null, number>();
  for (const { passage } of items) totals.set(passage, (totals.get(passage) ?? 0) + 1);
  const texts = new Map<Passage | null, Text>();
  for await (const { passage, warnings } of paced(items)) {
    if (!passage || texts.has(passage)) continue;
    const total = totals.get(passage) ?? 0;
    texts.set(passage, joinTexts(passage.lines.map((line) => writtenText(line))));
    if (!passage.isAnnounced || (!passage.isClosed && total > MOST_UNREMARKED_QUESTIONS))
      warnings.push(new Problem(wordWarnings.passage, { words: quoted(wordsOf(joinLines(passage.lines))), total }));
  }
  return texts;
}

/** What is true of the whole file, and is said once. */
function fileWarnings({ hasChanges, equations }: BodyReader): Problem[] {
  const isOrderedArabic = (tex: unknown): boolean =>
    typeof tex === 'string' && /[ء-ي]/.test(tex) && /[-<>]|\\(div|[lg]eq)/.test(tex);
  return [
    ...(hasChanges ? [new Problem(wordWarnings.trackedChanges)] : []),
    ...([...equations.values()].some(({ tex }) => isOrderedArabic(tex))
      ? [new Problem(wordWarnings.arabicEquations)]
      : []),
  ];
}

/** Null unless the file is a docx. A question's `line` is its place among the file's questions. */
export async function readWord(
  path: string,
  pandoc: string,
  options: ImportOptions,
): Promise<ImportedQuestions | null> {
  const body = await openWordPackage(path)
    .then((opened) => opened && BodyReader.read(opened))
    .catch((error: unknown) => {
      throw error instanceof ApiError ? error : wordErrors.WORD_DAMAGED();
    });
  if (!body) return null;
  const {
    items,
    around: { strays },
  } = await outlineOf(body);
  await convertEquations([...body.equations.values()], pandoc);
  const pictures = new FilePictures();
  await addPictures(body.pictures, pictures);

  const passages = await writePassages(items);
  const places = new Map([[0, new Problem(wordPlaces.top)]]);
  const remarksAt = (line: number, problems: Problem[]): Remark[] =>
    problems.map((problem) => ({ line, problems: [problem] }));
  const warnings = remarksAt(0, [...fileWarnings(body), ...strays]);
  const readings: Reading[] = [];
  for await (const [index, item] of paced(items.entries())) {
    const line = index + 1;
    places.set(line, placeOf(item, index));
    readings.push({ line, ...readItem(item, passages.get(item.passage)) });
    for (const stray of item.strays)
      warnings.push(...remarksAt(line, [new Problem(wordPlaces.after, { remark: stray })]));
  }
  // Questions that stand in text boxes leave nothing else to say why none was found.
  const problems =
    readings.length === 0
      ? remarksAt(
          0,
          strays.filter(({ phrase }) => phrase === wordProblems.textBox),
        )
      : [];
  return {
    ...gatherQuestions(
      { format: 'docx', readings, problems, warnings: problems.length > 0 ? [] : warnings },
      pictures,
      options,
    ),
    places,
  };
}
