import { createHash } from 'node:crypto';
import {
  askedTexts,
  asMarkdown,
  excerptOf,
  FILE_URL_PREFIX,
  foldText,
  markdownAsLine,
  questionOf,
  searchDocument,
  type Question,
  type QuestionUse,
} from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Expression, SqlBool } from 'kysely';
import { IsNull } from 'typeorm';
import {
  ClockService,
  containing,
  DatabaseService,
  EventsService,
  isAmong,
  JobsService,
  JobType,
  placeIn,
  type Actor,
  type ColumnsOf,
  type Row,
} from '../../../platform';
import { builtBy, CourseErasing, staffedBy } from '../../courses';
import { FileUsesService, PicturesService, type FileUser, type PictureHolder } from '../../media';
import { PersonalDataService, personalRecords } from '../../users';
import { isSameKey, keyOf } from '../marking/answer-keys';
import { BankQuestion } from './bank-question.entity';
import { QuestionRekeyed } from './bank.events';

const INDEX_QUESTIONS = new JobType('index-bank-questions', '* * * * *');
const BATCH_SIZE = 500;

export type NewQuestion = Question & { use?: QuestionUse; importKey?: string | null };

/** Gives a skill's name as the course already spells it, so that «الجبر» and «الجَبر» are one skill. */
export type SkillNamer = <Name extends string | null>(name: Name) => Name | string;

/** A teacher's bank holds the questions of every course that they build, and those that they kept from deleted ones. */
export function isInBankOf(eb: ColumnsOf<'bankQuestions'>, teacher: Actor, reaches = builtBy): Expression<SqlBool> {
  const taught = eb
    .selectFrom('courses')
    .select('courses.id')
    .where((course) => reaches(course, teacher));
  return eb('bankQuestions.courseId', 'in', taught).or('bankQuestions.keeperId', '=', teacher.id);
}

const allTexts = (question: Question): string[] => [...askedTexts(question), question.explanation ?? ''];

const picturesOf = (id: number, question: Question): PictureHolder => ({
  id,
  texts: question.format === 'markdown' ? allTexts(question) : [],
});

function derivedColumns(question: Question): Pick<BankQuestion, 'passageKey' | 'searchText'> {
  const { format, passage } = question;
  const texts = askedTexts(question);
  return {
    // A passage stays shared when only some of its questions have become Markdown.
    passageKey: passage && createHash('sha256').update(asMarkdown(passage, format)).digest('base64url').slice(0, 22),
    searchText: searchDocument(...(format === 'markdown' ? texts.map(markdownAsLine) : texts)),
  };
}

/** Writes the bank's questions. The caller decides who may, and holds `lock` in its transaction. */
@Injectable()
export class BankService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly pictures: PicturesService,
    private readonly fileUses: FileUsesService,
    private readonly personalData: PersonalDataService,
    private readonly events: EventsService,
    private readonly jobs: JobsService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(INDEX_QUESTIONS, (_payload, stopping) => this.indexMigrated(stopping));
    this.events.on(CourseErasing, (event) => this.keepFrom(event));
    this.fileUses.lendWhen((fileId, user) => this.hasPicture(user, fileId, builtBy));
    this.pictures.showWhen(
      'question_picture',
      async (fileId, reader) =>
        reader !== null && (reader.hasAdminPowers || (await this.hasPicture(reader, fileId, staffedBy))),
      {
        nameOf: async (id) => excerptOf((await this.database.tx.findOneBy(BankQuestion, { id }))?.question ?? ''),
      },
    );
    this.personalData.register(
      personalRecords('bankQuestions', 'keeperId', {
        // Like a course's content, they are in the portal, which exports them.
        exported: null,
        erase: (keeperId) => this.removeWhere({ keeperId }),
      }),
    );
  }

  /**
   * Makes changes to a course's questions and quizzes take turns, whoever makes them. Take it before any other lock.
   * A bulk edit can span the teacher's whole bank, so it locks the bank of every owner whose course they build, in the
   * order of their ids. The academy's own courses count as owner 0. An admin reaches every bank, and so locks them all.
   */
  async lock(teacher: Actor): Promise<void> {
    if (teacher.hasAdminPowers) return this.database.lock('banks');
    await this.database.shareLock('banks');
    const owners = await this.database.kysely
      .selectFrom('courses')
      .select('teacherId')
      .distinct()
      .where((eb) => builtBy(eb, teacher))
      .execute();
    const ids = new Set([teacher.id, ...owners.map(({ teacherId }) => teacherId ?? 0)]);
    for (const id of [...ids].sort((one, other) => one - other)) await this.database.lock(`bank:${id}`);
  }

  /** Call it before changing the course's questions, since saving a quiz also locks the quiz and then them. */
  lockQuizzesOf(courseId: number): Promise<Pick<Row<'quizzes'>, 'id' | 'draws'>[]> {
    const quizzes = this.database.kysely.selectFrom('quizzes').select(['id', 'draws']).where('courseId', '=', courseId);
    return quizzes.orderBy('id').forUpdate().execute();
  }

  /** Those of the questions that are in the teacher's bank now, in the same order. */
  async loadOwn(teacher: Actor, ids: number[], reaches = builtBy): Promise<BankQuestion[]> {
    const found = await this.database.kysely
      .selectFrom('bankQuestions')
      .select('id')
      .where((eb) => isAmong(eb.ref('id'), ids))
      .where((eb) => isInBankOf(eb, teacher, reaches))
      .orderBy((eb) => placeIn(ids, eb.ref('id')))
      .execute();
    return this.database.load(BankQuestion, found);
  }

  async skillNamer(courseId: number | null): Promise<SkillNamer> {
    const known = await this.database.kysely
      .selectFrom('bankQuestions')
      .select('skill')
      .distinct()
      .where('courseId', '=', courseId)
      .execute();
    const names = new Map(known.flatMap(({ skill }) => (skill === null ? [] : [[foldText(skill), skill]])));
    return (name) => {
      if (name === null) return name;
      const spelled = names.get(foldText(name)) ?? name;
      names.set(foldText(name), spelled);
      return spelled;
    };
  }

  /** Gives their ids, in order. A question is for exams unless it says otherwise. */
  async add(courseId: number, writer: FileUser, written: NewQuestion[]): Promise<number[]> {
    const questions = written.map((question) => this.localised(question));
    const nameOf = await this.skillNamer(courseId);
    const ids: number[] = [];
    for (let from = 0; from < questions.length; from += BATCH_SIZE) {
      const rows = questions.slice(from, from + BATCH_SIZE).map((question) => ({
        ...questionOf(question),
        ...derivedColumns(question),
        importKey: question.importKey ?? null,
        ...{ courseId, use: question.use ?? 'exam', skill: nameOf(question.skill), createdAt: this.clock.now() },
      }));
      const { identifiers } = await this.database.tx.insert(BankQuestion, rows);
      ids.push(...identifiers.map(({ id }) => id as number));
    }
    const holders = questions.map((question, index) => picturesOf(ids[index] ?? 0, question));
    await this.pictures.attach('question_picture', holders, writer);
    return ids;
  }

  /** Follow it with `DrawsService.requireEnoughIn`, since a quiz may draw on the question as it was. */
  async rewrite(saved: BankQuestion, writer: FileUser, written: NewQuestion): Promise<void> {
    const question = this.localised(written);
    const { id, courseId } = saved;
    const isRekeyed = !isSameKey(keyOf(saved), keyOf(question));
    await this.database.tx.update(
      BankQuestion,
      { id },
      {
        ...questionOf(question),
        ...derivedColumns(question),
        use: question.use ?? saved.use,
        skill: question.skill === saved.skill ? saved.skill : (await this.skillNamer(courseId))(question.skill),
        wasRekeyed: saved.wasRekeyed || isRekeyed,
      },
    );
    await this.pictures.attach('question_picture', [picturesOf(id, question)], writer);
    if (isRekeyed) await this.events.publish(new QuestionRekeyed(id));
  }

  /** For rows that were copied inside the database. Only those that show a picture are read. */
  async attachCopiedPictures(ids: number[]): Promise<void> {
    const found = await this.database.kysely
      .selectFrom('bankQuestions')
      .select('id')
      .where((eb) => isAmong(eb.ref('id'), ids))
      .where('format', '=', 'markdown')
      .where(
        (eb) => eb.fn<string>('concat', ['passage', 'question', 'prompts', 'options', 'explanation']),
        'like',
        containing(FILE_URL_PREFIX),
      )
      .execute();
    for (let from = 0; from < found.length; from += BATCH_SIZE) {
      const copies = await this.database.load(BankQuestion, found.slice(from, from + BATCH_SIZE));
      const holders = copies.map((copy) => picturesOf(copy.id, copy));
      await this.pictures.attachCopied('question_picture', holders);
    }
  }

  /** No quiz may hold them. Attempts keep their own copies. */
  async remove(ids: number[]): Promise<void> {
    await this.pictures.release('question_picture', ids);
    await this.database.kysely
      .deleteFrom('bankQuestions')
      .where((eb) => isAmong(eb.ref('id'), ids))
      .execute();
  }

  async indexMigrated(stopping?: AbortSignal): Promise<void> {
    while (!stopping?.aborted) {
      const waiting = await this.database.tx.find(BankQuestion, { where: { searchText: IsNull() }, take: BATCH_SIZE });
      if (waiting.length === 0) return;
      for (const question of waiting)
        await this.database.tx.update(
          BankQuestion,
          { id: question.id, searchText: IsNull() },
          derivedColumns(question),
        );
    }
  }

  private localised(question: NewQuestion): NewQuestion {
    if (question.format === 'plain') return question;
    const local = (text: string): string => this.pictures.localise(text);
    const { passage, options, prompts, explanation } = question;
    return {
      ...question,
      ...{ question: local(question.question), options: options.map(local), prompts: prompts.map(local) },
      ...{ passage: passage && local(passage), explanation: explanation && local(explanation) },
    };
  }

  /** A deleted course's questions stay in its teacher's bank. */
  private async keepFrom({ courseId, teacherId }: CourseErasing): Promise<void> {
    const quizIds = (await this.lockQuizzesOf(courseId)).map(({ id }) => id);
    if (teacherId !== null) {
      await this.database.tx.update(BankQuestion, { courseId }, { courseId: null, keeperId: teacherId });
      return;
    }
    await this.database.kysely
      .deleteFrom('quizQuestions')
      .where((eb) => isAmong(eb.ref('quizId'), quizIds))
      .execute();
    await this.removeWhere({ courseId });
  }

  private async removeWhere(where: { courseId: number } | { keeperId: number }): Promise<void> {
    const questions = await this.database.tx.find(BankQuestion, { select: { id: true }, where });
    await this.remove(questions.map(({ id }) => id));
  }

  /** Whoever has a question may use its pictures, though another teacher uploaded them. */
  private async hasPicture(teacher: Actor, fileId: number, reaches: typeof builtBy): Promise<boolean> {
    const { kysely } = this.database;
    const users = kysely
      .selectFrom('fileUses')
      .select('subjectId')
      .where('fileId', '=', fileId)
      .where('purpose', '=', 'question_picture');
    const question = await kysely
      .selectFrom('bankQuestions')
      .select('id')
      .where('id', 'in', users)
      .where((eb) => isInBankOf(eb, teacher, reaches))
      .limit(1)
      .executeTakeFirst();
    return question !== undefined;
  }
}
