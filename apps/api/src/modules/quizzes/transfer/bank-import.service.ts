import { Problem, type Phrase, type Question, type QuestionUse } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { mapPaced, paced, Transactional, type Actor, type ReceivedFile, type Remark } from '../../../platform';
import { CoursesService } from '../../courses';
import { BankService } from '../bank/bank.service';
import { PICTURE_PLACEHOLDER } from '../import/file-pictures';
import { MAX_FILE_QUESTIONS } from '../import/file-limit';
import type { ImportedQuestions } from '../import/read-questions';
import { ImportPicturesService, type PlacedPictures } from './import-pictures.service';
import { KnownQuestionsService } from './known-questions.service';
import { QuestionFilesService } from './question-files.service';
import { addsTo, identityOf, withTexts } from './question-identity';
import { transferText } from './transfer.errors';
import type { BankImportRequest } from './transfer.requests';

interface Entry {
  question: Question;
  identity: string;
  id: number | null;
  isNew: boolean;
  use: QuestionUse;
  hasOwnUse: boolean;
  /** Those of the copies that the teacher imported for other courses. */
  otherUses: QuestionUse[];
}

export interface BankImport extends Pick<ImportedQuestions, 'format' | 'places' | 'problems' | 'warnings'> {
  entries: Entry[];
  previews: PlacedPictures['previews'];
}

function inFileOrder(remarks: Remark[]): Remark[] {
  const sheets = [...new Set(remarks.map(({ sheet }) => sheet ?? null))];
  const placeOf = ({ sheet }: Remark): number => sheets.indexOf(sheet ?? null);
  return remarks.toSorted((a, b) => placeOf(a) - placeOf(b) || a.line - b.line);
}

/** Adds a file's questions to a course's bank. One that is there already is left as it is. */
@Injectable()
export class BankImportService {
  constructor(
    private readonly courses: CoursesService,
    private readonly bank: BankService,
    private readonly files: QuestionFilesService,
    private readonly pictures: ImportPicturesService,
    private readonly known: KnownQuestionsService,
  ) {}

  async import(teacher: Actor, request: BankImportRequest, received: ReceivedFile | null): Promise<BankImport> {
    await this.courses.getTaught(teacher, request.courseId);
    const file = await this.files.read(received, { max: MAX_FILE_QUESTIONS });
    const placed = await this.pictures.findStored(teacher.id, request.courseId, file.pictures);
    if (request.dryRun) {
      await this.pictures.preview(file.pictures, placed);
      return this.plan(teacher, request, file, placed);
    }
    try {
      await this.pictures.store(teacher.id, file.pictures, placed);
      return await this.save(teacher, request, file, placed);
    } finally {
      if (placed.newIds.length > 0) await this.discardUnused(teacher, placed);
    }
  }

  @Transactional()
  private async save(
    teacher: Actor,
    request: BankImportRequest,
    file: ImportedQuestions,
    placed: PlacedPictures,
  ): Promise<BankImport> {
    await this.bank.lock(teacher);
    await this.courses.lock(request.courseId);
    await this.courses.getTaught(teacher, request.courseId);
    await this.pictures.hold(placed);
    const outcome = await this.plan(teacher, request, file, placed);
    const added = outcome.entries.filter(({ isNew }) => isNew);
    const questions = added.map(({ question, use, identity }) => ({ ...question, use, importKey: identity }));
    const ids = await this.bank.add(request.courseId, teacher, questions);
    for (const [index, entry] of added.entries()) entry.id = ids[index] ?? null;
    return outcome;
  }

  /** Under the lock, since another import of the same file may be about to use them. */
  @Transactional()
  private async discardUnused(teacher: Actor, placed: PlacedPictures): Promise<void> {
    await this.bank.lock(teacher);
    await this.pictures.discardUnused(placed);
  }

  private async plan(
    teacher: Actor,
    request: BankImportRequest,
    file: ImportedQuestions,
    placed: PlacedPictures,
  ): Promise<BankImport> {
    const read = await mapPaced(file.questions, (one) => ({ ...one, identity: identityOf(one.question) }));
    const identities = read.map(({ identity }) => identity);
    const known = await this.known.inCourse(request.courseId, identities, placed);
    const earlierUses = await this.known.usesOf(teacher, identities);
    const nameOf = await this.bank.skillNamer(request.courseId);
    const [problems, warnings, entries]: [Remark[], Remark[], Entry[]] = [[...file.problems], [...file.warnings], []];
    const [contents, listed] = [new Set<string>(), new Set<string | number>()];

    for await (const { question, identity, line, sheet, use: ownUse } of paced(read)) {
      const warn = (phrase: Phrase): number => warnings.push({ line, sheet, problems: [new Problem(phrase)] });
      const content = JSON.stringify([question, ownUse]);
      const refusal = content
        .match(PICTURE_PLACEHOLDER)
        ?.map((one) => placed.refusals.get(one))
        .find(Boolean);
      const twin = known.get(identity);
      if (twin) {
        const { saved, asInFile } = twin;
        if (addsTo(asInFile, question) || (ownUse ?? saved.use) !== saved.use) warn(transferText.differs);
        if (!listed.has(saved.id))
          entries.push({
            question: saved,
            identity,
            id: saved.id,
            isNew: false,
            use: saved.use,
            hasOwnUse: true,
            otherUses: [],
          });
        listed.add(saved.id);
      } else if (refusal) problems.push({ line, sheet, problems: [refusal] });
      else if (contents.has(content)) warn(transferText.repeated);
      else {
        const [statedUse, otherUses] = [ownUse ?? request.use, earlierUses.get(identity) ?? []];
        const use = statedUse ?? 'exam';
        if (listed.has(identity)) warn(transferText.alike);
        if (statedUse && otherUses.some((other) => (other === 'exam') !== (use === 'exam')))
          warn(transferText.reservedElsewhere);
        contents.add(content);
        listed.add(identity);
        const complete = {
          ...withTexts(question, (text) =>
            text.replace(PICTURE_PLACEHOLDER, (one) => placed.addresses.get(one) ?? one),
          ),
          skill: nameOf(question.skill ?? request.skill ?? null),
          difficulty: question.difficulty ?? request.difficulty ?? null,
        };
        entries.push({
          question: complete,
          identity,
          id: null,
          isNew: true,
          use,
          hasOwnUse: ownUse !== undefined,
          otherUses,
        });
      }
    }
    const [{ format, places }, { previews }] = [file, placed];
    return { format, places, entries, previews, problems: inFileOrder(problems), warnings: inFileOrder(warnings) };
  }
}
