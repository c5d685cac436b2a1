import { parseField, Problem, questionFields } from '@mirqat/domain';
import { hasWords, isEmpty, joinLines, slice, textOf, textPiece, trim, wordsOf, type Piece } from '../pieces';
import { wordWarnings } from '../word.errors';
import { announcesPassage, isStock, says } from './cues';
import { KeyList, keysIn } from './key-list';
import { bareLetter, readOptions, splitOptions, type Numbered } from './labels';
import { asks, isAnswered, linesAfter, opensOptions, type Item, type PaperLine } from './paper';
import { looksLikeHeading, Surroundings } from './surroundings';

const BULLET = /^[•○●☐☑☒]\s*/;

/** Sorts a paper's lines into questions. Give it each line in turn, and then call `end`. */
export class Outline {
  readonly items: Item[] = [];
  readonly around = new Surroundings(this.items);
  /** Where the open question has got to. */
  private part: 'stem' | 'options' | 'labels' | 'explanation' = 'stem';
  private lastNumbered: Numbered | null = null;
  /** The last item of a numbered list inside the open question. */
  private inner: Numbered | null = null;
  /** The paper puts «المهارة» and «الصعوبة» before its questions. */
  private hasLeadingLabels = false;
  private keys: KeyList | null = null;
  /** How many questions came before the last list of keys. */
  private keyedCount = 0;

  constructor(private readonly lines: PaperLine[]) {}

  /** The question that a line would continue. */
  private get current(): Item | null {
    return this.around.loose.length === 0 ? this.around.open : null;
  }

  read(line: PaperLine, index: number): void {
    if (!this.readKeys(line, index)) this.readLine(line, index);
    for (const warning of line.warnings ?? []) {
      if (this.current) this.current.warnings.push(warning);
      else this.around.warn(warning);
    }
  }

  end(): void {
    this.around.endSection();
    this.endKeys();
  }

  private readKeys(line: PaperLine, index: number): boolean {
    const next = this.lines[index + 1];
    // «إجابات النموذج الأول» could also open a question, so keys must follow it.
    const isHeading =
      says('keys', line.pieces) ||
      (!line.field && next?.numbered?.number === 1 && keysIn(next.pieces) !== null && says('keysOfPaper', line.pieces));
    if (isHeading && this.items.length > 0 && !opensOptions(next)) {
      this.around.endSection();
      this.keys ??= new KeyList();
      return true;
    }
    if (!this.keys) return false;
    const isQuestion = hasWords(line.numbered?.rest ?? []) && !keysIn(line.pieces) && asks(this.lines, index);
    if (!isQuestion && !opensOptions(line)) return this.keys.read(line);
    this.endKeys();
    return false;
  }

  private endKeys(): void {
    if (!this.keys) return;
    for (const stray of this.keys.giveTo(this.items.slice(this.keyedCount))) this.around.warn(stray);
    [this.keys, this.keyedCount] = [null, this.items.length];
  }

  private readLine(line: PaperLine, index: number): void {
    const { numbered, pieces } = line;
    if (numbered && this.isSectionTitle(numbered, index)) {
      this.around.endSection();
      if (!isEmpty(numbered.rest)) this.around.add({ ...line, pieces: numbered.rest });
    } else if (numbered && this.startsQuestion(numbered, index)) this.startQuestion(numbered, index);
    else if (says('passageEnd', pieces)) {
      if (this.around.passage) this.around.passage.isClosed = true;
      this.around.endSection();
    } else if (!this.readField(line, index) && !this.readOptionLine(line, index)) this.readText(line, index);
  }

  /** «السؤال الأول: اختر الإجابة الصحيحة» heads numbered questions, and is none itself. */
  private isSectionTitle({ isNamed, rest, series }: Numbered, index: number): boolean {
    const next = linesAfter(this.lines, index).find((line) => line.numbered ?? line.field ?? opensOptions(line));
    if (!next?.numbered || next.numbered.series === series || next.numbered.isDoubtful) return false;
    if (!isNamed) return this.lines[index]?.style === 'heading' && !/[؟?:]$/.test(textOf(rest));
    return asks(this.lines, this.lines.indexOf(next, index)) || (says('trueOrFalse', rest) && isStock(rest));
  }

  /** A numbered line may also be an option, a statement, a step of a solution or a passage's paragraph. */
  private startsQuestion({ number, series, isNamed, isDoubtful }: Numbered, index: number): boolean {
    const [previous, following] = [this.lastNumbered, this.lines[index + 1]];
    const isNext = number === (previous?.number ?? 0) + 1 && series === (previous?.series ?? series);
    const isUnanswered = this.current !== null && !isAnswered(this.current);
    if (isNamed && !isDoubtful) return true;
    if (this.around.isPreamble) return asks(this.lines, index);
    if (this.inner?.series === series && number === this.inner.number + 1)
      return isNext && (isUnanswered ? following?.numbered?.number === 1 : asks(this.lines, index));
    if (isDoubtful) return isNext || (!isUnanswered && opensOptions(following));
    const mayStartList = this.current !== null && number === 1 && (isUnanswered || this.part === 'explanation');
    return !mayStartList || asks(this.lines, index);
  }

  private startQuestion(numbered: Numbered | null, index: number, stem: Piece[][] = []): Item {
    const { around, lastNumbered: previous } = this;
    const split = numbered && !opensOptions(this.lines[index + 1]) ? splitOptions(numbered.rest) : null;
    const own = numbered ? [split?.stem ?? numbered.rest] : stem;
    const figures = around.settle(joinLines(own));
    if (numbered && numbered.number > (around.passage?.lastNumber ?? Infinity)) around.passage = null;
    const item: Item = {
      ...{ numbered, stem: [...figures, ...own], options: split?.options ?? [], passage: around.passage },
      ...{ listed: [], answers: [], explanation: [], warnings: [], strays: [] },
      ...{ labels: { ...around.labels }, isInTrueOrFalse: around.isInTrueOrFalse },
    };
    if (figures.length > 0) item.warnings.push(new Problem(wordWarnings.placedPicture));
    if (previous && numbered && numbered.number > previous.number + 1)
      item.warnings.push(new Problem(wordWarnings.skippedNumber, { previous: previous.number }));
    this.items.push(item);
    [around.open, this.part, this.inner, this.lastNumbered] = [
      item,
      split ? 'options' : 'stem',
      null,
      numbered ?? previous,
    ];
    return item;
  }

  /** A question with no number is known only by its options or its answer. Its text is what came just before. */
  private startUnnumbered(index: number): Item {
    const explained = this.part === 'explanation' ? (this.current?.explanation ?? []) : [];
    return this.startQuestion(null, index, explained.length > 1 ? explained.splice(-1) : this.around.takeStem());
  }

  private readOptionLine(line: PaperLine, index: number): boolean {
    if (!line.letter) return false;
    const after = linesAfter(this.lines, index);
    const options = readOptions(line.pieces, after[0]?.letter);
    let item = this.around.open;
    if (opensOptions(line)) {
      // «أ - ب = ٣» looks like an option, but no second one follows it.
      const next = after.find(({ letter, numbered, field }) => letter ?? field ?? numbered?.isDoubtful === false);
      if (options.length === 1 && (!next?.letter || opensOptions(next))) return false;
      // An explanation may go through the options one by one.
      if (this.part === 'explanation' && this.current?.numbered) return false;
      if (!item || !this.current || item.options.length > 0) item = this.startUnnumbered(index);
    } else if (this.part !== 'options' || !item) return false;
    else for (const { pieces } of this.around.loose.splice(0)) this.continueOption(item, pieces);
    item.options.push(...options);
    [this.part, this.inner, item.listed] = ['options', null, []];
    return true;
  }

  private continueOption({ options }: Item, pieces: Piece[]): void {
    const content = options.at(-1)?.content ?? [];
    if (content.length > 0) content.push(textPiece('\n'));
    for (const piece of pieces) content.push(piece);
  }

  private readField({ field }: PaperLine, index: number): boolean {
    // «الإجابة الصحيحة هي:» before the options is the end of the question.
    if (!field || (isEmpty(field.value) && opensOptions(this.lines[index + 1]))) return false;
    const [{ name, value }, { open }] = [field, this.around];
    if (name === 'answer' || name === 'explanation') return this.readAnswer(name, value, index);
    const words = wordsOf(value);
    const isDifficulty = name === 'difficulty' && !(parseField(questionFields.difficulty, words) instanceof Problem);
    if (words === '' || (!open && name !== 'skill' && !isDifficulty)) return false;
    if (this.current && !this.leadsNext(index)) {
      this.current.labels[name] = words;
      if (isAnswered(this.current)) this.part = 'labels';
    } else if (name === 'skill' || isDifficulty) {
      // A heading above this line must not overrule it.
      if (!this.around.isPreamble) this.around.settle(null);
      this.hasLeadingLabels ||= this.items.length === 0;
      this.around.labels[name] = words;
      this.around.open = null;
    } else return false;
    return true;
  }

  private readAnswer(name: 'answer' | 'explanation', value: Piece[], index: number): boolean {
    const { open, loose } = this.around;
    const isAnother = name === 'answer' && open?.answers.length !== 0 && loose.some(({ pieces }) => hasWords(pieces));
    const item = isAnother ? this.startUnnumbered(index) : open;
    if (!item) return false;
    this.around.settle(null);
    const isKey = name === 'answer' || (item.answers.length === 0 && bareLetter(wordsOf(value)) !== null);
    if (!isKey) item.explanation.push(value);
    // Dots are the space that was left for a student's answer.
    else if (/[^.…_ ]/.test(textOf(value))) item.answers.push(value);
    [this.around.open, this.part, this.inner] = [item, isKey ? 'labels' : 'explanation', null];
    return true;
  }

  /** Between two questions, «المهارة: الجبر» goes with the one that no empty line parts it from. */
  private leadsNext(index: number): boolean {
    const isLabel = (line: PaperLine | undefined): boolean =>
      line?.field?.name === 'skill' || line?.field?.name === 'difficulty';
    const [line, next] = [this.lines[index], linesAfter(this.lines, index).find((one) => !isLabel(one))];
    if (!line || !isLabel(line) || !next || next.field || next.letter) return false;
    if (line.style === 'heading') return true;
    return line.followsGap === next.followsGap
      ? this.hasLeadingLabels && !isLabel(this.lines[index - 1])
      : line.followsGap;
  }

  /** Whether a line after a question starts something else: a heading, an instruction or a passage. */
  private leaves(item: Item, line: PaperLine, next: PaperLine | undefined): boolean {
    const { pieces, style, continues, followsGap } = line;
    if (announcesPassage(pieces)) return isAnswered(item) || says('severalQuestions', pieces);
    if (continues) return false;
    if (style === 'heading' || says('farewell', pieces)) return true;
    if (!next?.numbered) return false;
    if (says('instruction', pieces) && isStock(pieces) && next.numbered.number === 1) return true;
    return isAnswered(item) && followsGap && (says('instruction', pieces) || looksLikeHeading(line));
  }

  private readText(line: PaperLine, index: number): void {
    const [{ pieces, numbered }, item] = [line, this.current];
    const isAfterAnswerLabel = this.lines[index - 1]?.field?.name === 'answer';
    if (!item || this.leaves(item, line, this.lines[index + 1])) this.around.add(line);
    else if (this.part === 'explanation') {
      item.explanation.push(pieces);
      this.inner = numbered ?? this.inner;
    } else if (this.part === 'options' && (line.continues || item.options.at(-1)?.content.length === 0))
      this.continueOption(item, pieces);
    else if (this.part === 'labels' && item.answers.length === 0 && isAfterAnswerLabel) item.answers.push(pieces);
    else if (this.part !== 'stem' || (isAnswered(item) && line.followsGap)) this.around.add(line);
    else {
      const text = textOf(pieces);
      const labelLength = numbered ? text.length - textOf(numbered.rest).length : BULLET.exec(text)?.[0].length;
      item.stem.push(pieces);
      if (labelLength === undefined) item.listed = [];
      else
        item.listed.push({
          letter: '',
          label: slice(pieces, 0, labelLength),
          content: trim(slice(pieces, labelLength)),
        });
      this.inner = numbered ?? this.inner;
    }
  }
}
