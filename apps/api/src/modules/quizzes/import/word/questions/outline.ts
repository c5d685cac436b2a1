import { parseField, Problem, questionFields } from '@mirqat/domain';
import { quoted } from '../../../../../platform';
import { embeddedIn, isEmpty, joinLines, OBJECT, slice, textOf, trim, wordsOf, type Piece } from '../pieces';
import { wordWarnings } from '../word.errors';
import { lastNumberIn, says } from './cues';
import { KeyList } from './key-list';
import { bareLetter, readOptions, splitOptions, type Numbered } from './labels';
import { asks, isAnswered, linesAfter, opensOptions, type Item, type PaperLine, type Passage } from './paper';
import { tableIn } from './tables';

const LONGEST_HEADING = 80;
/** Text between questions that is at least this long is a passage, though nothing announces it. */
const SHORTEST_PASSAGE = 150;

const hasWords = (pieces: Piece[]): boolean => textOf(pieces).replaceAll(OBJECT, '').trim() !== '';
const isFigure = (pieces: Piece[]): boolean =>
  !hasWords(pieces) && embeddedIn(pieces).every(({ kind }) => kind === 'picture' || kind === 'loss');
const lacksFigure = (stem: Piece[]): boolean =>
  says('figure', stem) && !embeddedIn(stem).some(({ kind }) => kind === 'picture');

/** Few teachers use Word's heading styles. A short bold line that asks nothing serves instead. */
function looksLikeHeading({ pieces, style }: PaperLine): boolean {
  const text = textOf(pieces);
  if (text.length > LONGEST_HEADING || text.includes(OBJECT)) return false;
  return (
    style === 'heading' ||
    (!/[؟?.=]$/.test(text) && pieces.every((piece) => piece.look.bold === true || isEmpty([piece])))
  );
}

/** Sorts a paper's lines into questions. */
export class Outline {
  readonly items: Item[] = [];
  /** About what stands before the first question. */
  readonly strays: Problem[] = [];
  private open: Item | null = null;
  private part: 'stem' | 'options' | 'labels' | 'explanation' = 'stem';
  /** The last item of a numbered list inside the open question. */
  private inner: Numbered | null = null;
  /** Lines that belong to nothing yet. What follows them says what they are. */
  private loose: PaperLine[] = [];
  private passage: Passage | null = null;
  private section: Pick<Item, 'labels' | 'isInTrueOrFalse'> = { labels: {}, isInTrueOrFalse: false };
  private hasLeadingLabels = false;
  private keys: KeyList | null = null;
  private keyedCount = 0;

  constructor(private readonly lines: PaperLine[]) {}

  read(line: PaperLine, index: number): void {
    if (!this.readKeys(line, index)) this.readLine(line, index);
    const isInQuestion = this.open !== null && this.loose.length === 0;
    for (const warning of line.warnings ?? []) (isInQuestion ? this.open?.warnings : this.straysHere())?.push(warning);
  }

  end(): void {
    this.settle(null);
    this.endKeys();
  }

  private straysHere(): Problem[] {
    return this.items.at(-1)?.strays ?? this.strays;
  }

  private readKeys(line: PaperLine, index: number): boolean {
    const [next] = linesAfter(this.lines, index);
    if (says('keys', line.pieces) && this.items.length > 0 && !opensOptions(next)) {
      this.settle(null);
      [this.open, this.passage] = [null, null];
      this.keys ??= new KeyList();
      return true;
    }
    if (!this.keys) return false;
    const isQuestion =
      line.numbered &&
      hasWords(line.numbered.rest) &&
      !bareLetter(textOf(line.numbered.rest)) &&
      asks(this.lines, index);
    if (!isQuestion && !opensOptions(line)) return this.keys.read(line);
    this.endKeys();
    return false;
  }

  private endKeys(): void {
    if (!this.keys) return;
    for (const stray of this.keys.giveTo(this.items.slice(this.keyedCount))) this.straysHere().push(stray);
    [this.keys, this.keyedCount] = [null, this.items.length];
  }

  private readLine(line: PaperLine, index: number): void {
    const { numbered, pieces } = line;
    if (numbered && this.isSectionTitle(numbered, index)) this.startSection({ ...line, pieces: numbered.rest });
    else if (numbered && this.startsQuestion(numbered, index)) this.startQuestion(numbered, index);
    else if (line.field && this.readField(line, index)) return;
    else if (line.letter && this.readOptionLine(line, index)) return;
    else if (says('passageEnd', pieces)) {
      this.settle(null);
      if (this.passage) this.passage.isClosed = true;
      [this.open, this.passage] = [null, null];
    } else this.readText(line, index);
  }

  /** «السؤال الأول: اختر الإجابة الصحيحة» heads numbered questions, and is none itself. */
  private isSectionTitle({ isNamed, rest, series }: Numbered, index: number): boolean {
    const next = linesAfter(this.lines, index).find(
      (line) => line.numbered !== null || opensOptions(line) || line.field !== null,
    );
    if (!next?.numbered || next.numbered.series === series) return false;
    if (!isNamed) return this.lines[index]?.style === 'heading' && !/[؟?:]$/.test(textOf(rest));
    const isOneOfMany =
      /مما ?يلي|ما ?يأتي|ما ?يلي|لكل|العبار|الأسئلة|following|each/.test(wordsOf(rest)) && says('instruction', rest);
    const hasOwnOptions = asks(this.lines, this.lines.indexOf(next, index));
    return hasOwnOptions || isEmpty(rest) || (isOneOfMany && says('trueOrFalse', rest));
  }

  private startsQuestion(numbered: Numbered, index: number): boolean {
    const { number, series, isNamed, isDoubtful } = numbered;
    const previous = this.items.at(-1)?.numbered;
    const isNext = number === (previous?.number ?? 0) + 1;
    const isUnanswered = this.open !== null && !isAnswered(this.open);
    const continuesInner = this.inner?.series === series && number === this.inner.number + 1;
    if (isDoubtful && !isNext && !continuesInner) return !isUnanswered && number === 1 && asks(this.lines, index);
    if (isNamed && !isDoubtful) return true;
    if (this.loose.some(({ pieces }) => this.announcesPassage(pieces))) return asks(this.lines, index);
    if (continuesInner) {
      const [following] = linesAfter(this.lines, index);
      if (!isNext || series !== previous?.series) return false;
      return isUnanswered ? following?.numbered?.number === 1 : asks(this.lines, index);
    }
    if (this.open && number === 1 && this.loose.length === 0 && (isUnanswered || this.part === 'explanation'))
      return asks(this.lines, index);
    // Rules for the candidates are numbered too.
    const isPreface =
      this.items.length === 0 && this.loose.some(({ pieces }) => /تعليمات|إرشادات|instructions/i.test(wordsOf(pieces)));
    return !isPreface || asks(this.lines, index);
  }

  private startQuestion(numbered: Numbered | null, index: number, stem: Piece[][] = []): Item {
    const split = numbered && !opensOptions(this.lines[index + 1]) ? splitOptions(numbered.rest) : null;
    const own = numbered ? [split?.stem ?? numbered.rest] : stem;
    const [previous, figures] = [this.items.at(-1)?.numbered, this.settle(joinLines(own))];
    if (numbered && this.passage && numbered.number > (this.passage.lastNumber ?? Infinity)) this.passage = null;
    const item: Item = {
      ...{ numbered, stem: [...figures, ...own], options: split?.options ?? [], passage: this.passage },
      ...{ listed: [], answers: [], explanation: [], warnings: [], strays: [] },
      ...{ labels: { ...this.section.labels }, isInTrueOrFalse: this.section.isInTrueOrFalse },
    };
    if (figures.length > 0) item.warnings.push(new Problem(wordWarnings.placedPicture));
    if (previous && numbered && numbered.number > previous.number + 1)
      item.warnings.push(new Problem(wordWarnings.skippedNumber, { previous: previous.number }));
    this.items.push(item);
    [this.open, this.part, this.inner] = [item, split ? 'options' : 'stem', null];
    return item;
  }

  /** A question with no number is known only by its options or its answer. Its text is what came just before. */
  private startUnnumbered(index: number): Item {
    if (this.loose.length === 0 && this.open && this.part === 'explanation' && this.open.explanation.length > 1)
      return this.startQuestion(null, index, this.open.explanation.splice(-1));
    const isAfterOther = this.items.length === 0 || this.loose.some(({ pieces }) => this.announcesPassage(pieces));
    const lastWords = this.loose.findLastIndex(({ pieces }) => hasWords(pieces));
    const lastGap = this.loose.findLastIndex(({ followsGap }, place) => followsGap && place <= lastWords);
    const from = isAfterOther ? lastWords : lastGap;
    return this.startQuestion(
      null,
      index,
      this.loose.splice(Math.max(0, from)).map(({ pieces }) => pieces),
    );
  }

  private readOptionLine(line: PaperLine, index: number): boolean {
    const after = linesAfter(this.lines, index);
    const options = readOptions(line.pieces, after[0]?.letter);
    let item = this.open;
    if (!opensOptions(line)) {
      if (this.part !== 'options' || !item) return false;
      // What stood between two options is the rest of the first.
      const last = item.options.at(-1);
      if (last) last.content = joinLines([last.content, ...this.loose.splice(0).map(({ pieces }) => pieces)]);
    } else {
      // «أ - ب = ٣» looks like an option, but no second one follows it.
      const next = after.find(
        ({ letter, numbered, field }) => letter !== undefined || numbered?.isDoubtful === false || field !== null,
      );
      if (options.length === 1 && (!next?.letter || opensOptions(next))) return false;
      // An explanation may go through the options one by one.
      if (this.part === 'explanation' && item?.numbered && this.loose.length === 0) return false;
      if (!item || item.options.length > 0 || this.loose.length > 0) item = this.startUnnumbered(index);
    }
    item.options.push(...options);
    [this.part, this.inner, item.listed] = ['options', null, []];
    return true;
  }

  private readField(line: PaperLine, index: number): boolean {
    const [next] = linesAfter(this.lines, index);
    if (!line.field || (isEmpty(line.field.value) && opensOptions(next))) return false;
    const { name, value } = line.field;
    const words = wordsOf(value);
    if (name === 'answer' || name === 'explanation') {
      const isOwn =
        this.open &&
        (name === 'explanation' ||
          this.open.answers.length === 0 ||
          !this.loose.some(({ pieces }) => hasWords(pieces)));
      if (!isOwn && this.loose.length === 0) return false;
      const item = isOwn && this.open ? this.open : this.startUnnumbered(index);
      for (const figure of this.settle(null)) item.stem.push(figure);
      const isKey = name === 'answer' || (item.answers.length === 0 && bareLetter(words) !== null);
      if (!isKey) item.explanation.push(value);
      else if (/[^.…_ ]/.test(textOf(value))) item.answers.push(value);
      [this.open, this.part, this.inner] = [item, isKey ? 'labels' : 'explanation', null];
      return true;
    }
    const isDifficulty = !(parseField(questionFields.difficulty, words) instanceof Problem);
    if (words === '' || (!this.open && name !== 'skill' && !(name === 'difficulty' && isDifficulty))) return false;
    if (this.open && !this.leadsNext(index)) {
      this.open.labels[name] = words;
      if (isAnswered(this.open)) this.part = 'labels';
    } else {
      this.hasLeadingLabels ||= this.items.length === 0;
      this.section.labels[name] = words;
      this.open = null;
    }
    return true;
  }

  /** Between two questions, «المهارة: الجبر» goes with the one that no empty line parts it from. */
  private leadsNext(index: number): boolean {
    const isLabel = (line: PaperLine | undefined): boolean =>
      line?.field?.name === 'skill' || line?.field?.name === 'difficulty';
    const [line, next] = [this.lines[index], linesAfter(this.lines, index).find((one) => !isLabel(one))];
    if (!isLabel(line) || !next || next.field || next.letter) return false;
    if (line?.style === 'heading') return true;
    return line?.followsGap === next.followsGap
      ? this.hasLeadingLabels && !isLabel(this.lines[index - 1])
      : line?.followsGap === true;
  }

  private announcesPassage(pieces: Piece[]): boolean {
    return says('passageLabel', pieces) || (says('passage', pieces) && says('severalQuestions', pieces));
  }

  private readText(line: PaperLine, index: number): void {
    const { pieces, numbered } = line;
    const item = this.loose.length === 0 ? this.open : null;
    const isBeforeQuestion = this.lines[index + 1]?.numbered !== null && line.followsGap;
    const isOwnPassage = item && !isAnswered(item) && !says('severalQuestions', pieces);
    const startsOther =
      (this.announcesPassage(pieces) && !isOwnPassage) ||
      (line.style === 'heading' && !line.continues) ||
      (!isOwnPassage && !line.continues && (says('instruction', pieces) || looksLikeHeading(line)) && isBeforeQuestion);
    const last = item?.options.at(-1);
    if (!item || startsOther) this.loose.push(line);
    else if (this.part === 'explanation' && !says('farewell', pieces)) {
      item.explanation.push(pieces);
      this.inner = numbered ?? this.inner;
    } else if (this.part === 'options' && last && (line.continues || isEmpty(last.content)))
      last.content = joinLines([last.content, pieces]);
    else if (this.part === 'labels' && item.answers.length === 0 && this.lines[index - 1]?.field?.name === 'answer')
      item.answers.push(pieces);
    else if (this.part !== 'stem' || (isAnswered(item) && line.followsGap)) this.loose.push(line);
    else {
      item.stem.push(pieces);
      const bullet = /^[•○●☐☑☒]\s*/.exec(textOf(pieces))?.[0].length ?? 0;
      const label = slice(pieces, 0, numbered ? textOf(pieces).length - textOf(numbered.rest).length : bullet);
      if (label.length === 0) item.listed = [];
      else item.listed.push({ letter: '', label, content: trim(slice(pieces, textOf(label).length)) });
      this.inner = numbered ?? this.inner;
    }
  }

  private startSection(line: PaperLine): void {
    this.settle(null);
    [this.open, this.passage] = [null, null];
    this.section.isInTrueOrFalse = says('trueOrFalse', line.pieces);
    const isInstruction = isEmpty(line.pieces) || says('instruction', line.pieces);
    if (says('passage', line.pieces) || !isInstruction)
      this.loose.push({ ...line, style: line.numbered?.isNamed ? undefined : line.style });
  }

  /** Decides what the loose lines were. `nextStem` is the question that follows, and its figures are returned. */
  private settle(nextStem: Piece[] | null): Piece[][] {
    const lines = this.loose.splice(0);
    const length = (from: number): number =>
      lines.slice(from).reduce((sum, { pieces }) => sum + (says('paperwork', pieces) ? 0 : wordsOf(pieces).length), 0);
    const figures: Piece[][] = [];
    for (const [index, line] of lines.entries()) {
      const { pieces } = line;
      const isAnnounced = this.announcesPassage(pieces) || says('passage', pieces);
      const isProse =
        !line.numbered && !tableIn(line) && !says('instruction', pieces) && wordsOf(pieces).length > LONGEST_HEADING;
      if (nextStem && (isAnnounced || (isProse && length(index) >= SHORTEST_PASSAGE))) {
        this.startPassage(lines.slice(index), isAnnounced);
        break;
      }
      const previous = this.open;
      if (!isFigure(pieces)) this.settleText(line, nextStem !== null);
      else if (
        nextStem &&
        lacksFigure(nextStem) &&
        index === lines.length - 1 &&
        !(previous && lacksFigure(joinLines(previous.stem)))
      )
        figures.push(pieces);
      else if (previous) {
        previous.stem.push(pieces);
        previous.warnings.push(new Problem(wordWarnings.placedPicture));
      } else this.reportUnread(pieces);
    }
    return figures;
  }

  /** The words that only announce it are left out, since they name questions by numbers that a quiz will not keep. */
  private startPassage([first, ...rest]: PaperLine[], isAnnounced: boolean): void {
    const opening = first?.pieces ?? [];
    const colon = textOf(opening).indexOf(':');
    const isOnlyCue = colon < 0 && rest.length > 0 && wordsOf(opening).length < SHORTEST_PASSAGE;
    const kept = !isAnnounced
      ? opening
      : isOnlyCue
        ? opening.filter(({ embedded }) => embedded)
        : trim(slice(opening, colon + 1));
    const lastNumber = isAnnounced ? lastNumberIn(opening) : null;
    this.passage = {
      lines: [kept, ...rest.map(({ pieces }) => pieces)],
      lastNumber,
      isAnnounced,
      isClosed: lastNumber !== null,
    };
  }

  private settleText(line: PaperLine, isBeforeQuestion: boolean): void {
    const { pieces, style } = line;
    const isTitle = style === 'title' || says('farewell', pieces) || (this.items.length === 0 && says('title', pieces));
    if (says('instruction', pieces)) {
      [this.open, this.passage] = [null, null];
      this.section.isInTrueOrFalse = says('trueOrFalse', pieces);
    } else if (isTitle || (says('paperwork', pieces) && style !== 'heading') || /^الاسم\s*[:/]/.test(wordsOf(pieces))) {
      const cells =
        tableIn(line)
          ?.flat()
          .flatMap((cell) => cell.lines) ?? [];
      if (!cells.some((one) => hasWords(one.pieces) && says('paperwork', one.pieces)))
        this.reportUnread(pieces.filter(({ embedded }) => embedded));
    } else if (looksLikeHeading(line) && (isBeforeQuestion || style === 'heading')) {
      [this.open, this.passage] = [null, null];
      this.section = {
        labels: { skill: wordsOf(pieces).replace(/^(أولا|ثانيا|ثالثا|رابعا|خامسا)ً? ?[:/-] ?| ?:$/g, '') },
        isInTrueOrFalse: false,
      };
    } else this.reportUnread(pieces);
  }

  private reportUnread(pieces: Piece[]): void {
    const embedded = embeddedIn(pieces);
    const strays = this.straysHere();
    for (const one of embedded) if (one.kind === 'loss') strays.push(one.problem);
    if (hasWords(pieces)) strays.push(new Problem(wordWarnings.unreadText, { words: quoted(wordsOf(pieces)) }));
    else if (embedded.some(({ kind }) => kind !== 'loss')) strays.push(new Problem(wordWarnings.unreadPicture));
  }
}
