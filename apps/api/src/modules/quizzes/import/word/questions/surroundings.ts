import { Problem } from '@mirqat/domain';
import { quoted } from '../../../../../platform';
import {
  embeddedIn,
  hasWords,
  isEmpty,
  joinLines,
  OBJECT,
  slice,
  textOf,
  textPiece,
  trim,
  wordsOf,
  type Piece,
} from '../pieces';
import { wordWarnings } from '../word.errors';
import { announcesPassage, isStock, lastNumberIn, says } from './cues';
import type { Item, PaperLine, Passage } from './paper';
import { tableIn } from './tables';

const LONGEST_HEADING = 80;
/** Text between questions that is at least this long is a passage, though nothing announces it. */
const SHORTEST_PASSAGE = 150;
const SHORTEST_READING = 50;
/** Far more than a passage may have. */
const MOST_LOOSE_LINES = 500;

const isFigure = (pieces: Piece[]): boolean =>
  !hasWords(pieces) && embeddedIn(pieces).every(({ kind }) => kind === 'picture' || kind === 'loss');
const lacksFigure = (stem: Piece[]): boolean =>
  says('figure', stem) && !embeddedIn(stem).some(({ kind }) => kind === 'picture');

/** Few teachers use Word's heading styles. A short bold line that asks nothing serves instead. */
export function looksLikeHeading({ pieces, style }: PaperLine): boolean {
  const text = textOf(pieces);
  if (text.length > LONGEST_HEADING || text.includes(OBJECT)) return false;
  const isBold = pieces.every((piece) => piece.look.bold === true || isEmpty([piece]));
  return style === 'heading' || (isBold && !/[؟?.=]$/.test(text));
}

const isProse = (line: PaperLine): boolean =>
  !line.numbered && !line.style && !says('instruction', line.pieces) && wordsOf(line.pieces).length > LONGEST_HEADING;

/** The school's name, the paper's title, a line for the student's name, or a wish of good luck. */
function isPaperwork(line: PaperLine, isAtTop: boolean): boolean {
  const { pieces, style } = line;
  const cells = tableIn(line)?.flat();
  if (cells) return isAtTop && cells.some(({ lines }) => lines.some((one) => says('paperwork', one.pieces)));
  const isShort = wordsOf(pieces).replace(/[.…_ ]{3,}/g, '').length <= LONGEST_HEADING;
  const isField =
    says('paperwork', pieces) && style !== 'heading' && (isAtTop || /\.{4}|…{2}|_{4}/.test(textOf(pieces)));
  return style === 'title' || (isShort && (isField || says('farewell', pieces) || (isAtTop && says('title', pieces))));
}

/** Stock words that only announce it are left out, since they name questions by numbers that a quiz will not keep. */
function passageOf([first, ...rest]: PaperLine[], isAnnounced: boolean): Passage {
  const opening = first?.pieces ?? [];
  const cue = slice(opening, 0, textOf(opening).indexOf(':') + 1 || undefined);
  const kept = isStock(cue)
    ? [...cue.filter(({ embedded }) => embedded), ...slice(opening, textOf(cue).length)]
    : opening;
  const lastNumber = isAnnounced ? lastNumberIn(opening) : null;
  return {
    lines: [trim(kept), ...rest.map(({ pieces }) => pieces)],
    lastNumber,
    isAnnounced,
    isClosed: lastNumber !== null,
  };
}

/** What stands between a paper's questions, and what it means for those that follow. */
export class Surroundings {
  /** Lines that belong to nothing yet. What follows them says what they are. */
  readonly loose: PaperLine[] = [];
  /** The loose lines announce a passage or the rules of the exam, whose paragraphs may be numbered. */
  isPreamble = false;
  passage: Passage | null = null;
  labels: Item['labels'] = {};
  isInTrueOrFalse = false;
  /** The last question, until something ends it. */
  open: Item | null = null;
  /** About what stands before the first question. */
  readonly strays: Problem[] = [];

  constructor(private readonly items: Item[]) {}

  add(line: PaperLine): void {
    if (this.loose.length === MOST_LOOSE_LINES) this.settle(null);
    this.loose.push(line);
    this.isPreamble ||= announcesPassage(line.pieces) || says('rules', line.pieces);
  }

  warn(warning: Problem): void {
    (this.items.at(-1)?.strays ?? this.strays).push(warning);
  }

  /** Ends the open question and its passage. */
  endSection(): void {
    this.settle(null);
    [this.open, this.passage] = [null, null];
  }

  /** The last loose lines, which turned out to be the text of a question that has no number. */
  takeStem(): Piece[][] {
    const lastWords = this.loose.findLastIndex(({ pieces }) => hasWords(pieces));
    const lastGap = this.loose.findLastIndex(({ followsGap }, place) => followsGap && place <= lastWords);
    const lastHeading = this.loose.findLastIndex(({ style }, place) => style !== undefined && place < lastWords);
    const from = this.items.length === 0 || this.isPreamble ? lastWords : Math.max(lastGap, lastHeading + 1);
    return this.loose.splice(Math.max(0, from)).map(({ pieces }) => pieces);
  }

  /** Decides what the loose lines were. `nextStem` is the question that follows, whose figures are returned. */
  settle(nextStem: Piece[] | null): Piece[][] {
    const lines = this.loose.splice(0);
    const lengths = lines.map(({ pieces }) => wordsOf(pieces).length);
    const lastHeading = lines.findLastIndex(({ style }) => style !== undefined);
    const figures: Piece[][] = [];
    this.isPreamble = false;
    for (const [index, line] of lines.entries()) {
      const { pieces } = line;
      const isAnnounced = announcesPassage(pieces) || says('passage', pieces);
      const isLong = index > lastHeading && lengths.slice(index).reduce((sum, one) => sum + one) >= SHORTEST_PASSAGE;
      const isText = isLong && isProse(line) && !isPaperwork(line, this.items.length === 0);
      if (nextStem && (isAnnounced || isText || this.opensReading(line, lines[index + 1]))) {
        this.passage = passageOf(lines.slice(index), isAnnounced);
        break;
      }
      const isWantedBefore = this.open !== null && lacksFigure(joinLines(this.open.stem));
      if (!isFigure(pieces)) this.settleText(line, nextStem !== null);
      else if (nextStem && lacksFigure(nextStem) && index === lines.length - 1 && !isWantedBefore) figures.push(pieces);
      else if (this.open) {
        // After the answer, a picture may well be the worked solution.
        this.open[isWantedBefore || this.open.answers.length === 0 ? 'stem' : 'explanation'].push(pieces);
        this.open.warnings.push(new Problem(wordWarnings.placedPicture));
      } else this.reportUnread(pieces);
    }
    return figures;
  }

  /** In a section on reading, a bold line is a passage's title and no skill, and a passage may be short. */
  private opensReading(line: PaperLine, next: PaperLine | undefined): boolean {
    if (!says('comprehension', [textPiece(this.labels.skill ?? '')]) || line.style) return false;
    const isSentence = (one: PaperLine | undefined): boolean =>
      one !== undefined &&
      !one.style &&
      !says('instruction', one.pieces) &&
      !says('sectionRules', one.pieces) &&
      wordsOf(one.pieces).length > SHORTEST_READING;
    return looksLikeHeading(line) ? isSentence(next) : line.followsGap && isSentence(line);
  }

  private settleText(line: PaperLine, isBeforeQuestion: boolean): void {
    const { pieces, style } = line;
    const embedded = pieces.filter((piece) => piece.embedded && piece.embedded.kind !== 'table');
    if (says('instruction', pieces)) {
      this.reportUnread(isStock(pieces) ? embedded : pieces);
      [this.open, this.passage, this.isInTrueOrFalse] = [null, null, says('trueOrFalse', pieces)];
    } else if (isPaperwork(line, this.items.length === 0)) this.reportUnread(embedded);
    else if (looksLikeHeading(line) && (isBeforeQuestion || style === 'heading')) {
      [this.open, this.passage, this.isInTrueOrFalse] = [null, null, false];
      this.labels = { skill: wordsOf(pieces).replace(/^(أول|ثاني|ثالث|رابع|خامس)ً?اً? ?[:/-] ?| ?:$/g, '') };
    } else this.reportUnread(pieces);
  }

  private reportUnread(pieces: Piece[]): void {
    const embedded = embeddedIn(pieces);
    for (const one of embedded) if (one.kind === 'loss') this.warn(one.problem);
    if (hasWords(pieces)) this.warn(new Problem(wordWarnings.unreadText, { words: quoted(wordsOf(pieces)) }));
    else if (embedded.some(({ kind }) => kind !== 'loss')) this.warn(new Problem(wordWarnings.unreadPicture));
  }
}
