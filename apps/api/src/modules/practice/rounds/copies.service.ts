import { askedTexts, pointsFor } from '@mirqat/domain';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sql } from 'kysely';
import {
  DatabaseService,
  EventsService,
  inBatches,
  isAmong,
  JobsService,
  JobType,
  Transactional,
  type Actor,
  type Select,
} from '../../../platform';
import { AccessService } from '../../access';
import { CourseErasing, CoursesService } from '../../courses';
import { PicturesService } from '../../media';
import { BankQuestion, PapersService, QuestionRekeyed, SkillRenamed } from '../../quizzes';
import { isOpenToPractice, partOf } from '../marked-answers';
import { withMendedKey } from '../mended-key';
import { PracticeAnswer, PracticeRound } from '../practice.entities';

const REMARK_PRACTICE = new JobType<{ questionId: number }>('remark-practice');
const PURPOSES = ['practice_picture', 'practice_key_picture'] as const;

/** Looks after the copies of questions that rounds were dealt: who sees them and their pictures, and their keys. */
@Injectable()
export class CopiesService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly courses: CoursesService,
    private readonly papers: PapersService,
    private readonly pictures: PicturesService,
    private readonly events: EventsService,
    private readonly jobs: JobsService,
  ) {}

  onModuleInit(): void {
    for (const purpose of PURPOSES)
      this.pictures.showWhen(
        purpose,
        async (fileId, reader) => reader !== null && this.mayView(reader, fileId, purpose),
      );
    this.events.on(CourseErasing, ({ courseId }) => this.eraseRounds({ courseId }));
    this.events.on(QuestionRekeyed, ({ questionId }) => this.jobs.enqueue(REMARK_PRACTICE, { questionId }));
    this.events.on(SkillRenamed, (event) => this.renameSkill(event));
    this.jobs.handle(REMARK_PRACTICE, ({ questionId }) => this.remark(questionId));
  }

  /** The one rule for what a student sees of their rounds. It asks the bank as it is now, not as it was at the dealing. */
  shownTo(userId: number, beingAsked: number[]): Select<'practiceAnswers' | 'practiceRounds' | 'bankQuestions'> {
    return this.database.kysely
      .selectFrom('practiceAnswers')
      .innerJoin('practiceRounds', 'practiceRounds.id', 'roundId')
      .innerJoin('bankQuestions', 'bankQuestions.id', 'bankQuestionId')
      .where('userId', '=', userId)
      .whereRef('bankQuestions.courseId', '=', 'practiceRounds.courseId')
      .where(isOpenToPractice)
      .where((eb) => eb.not(isAmong(eb.ref('bankQuestionId'), beingAsked)));
  }

  async attachPictures(copies: Pick<PracticeAnswer, 'id' | 'question'>[]): Promise<void> {
    const rich = copies.filter(({ question }) => question.format === 'markdown');
    await this.pictures.attachCopied(
      'practice_picture',
      rich.map(({ id, question }) => ({ id, texts: askedTexts(question) })),
    );
    await this.pictures.attachCopied(
      'practice_key_picture',
      rich.map(({ id, question }) => ({ id, texts: [question.explanation] })),
    );
  }

  async dropUnanswered(roundId: number): Promise<void> {
    await this.releasePictures(
      await this.database.kysely
        .deleteFrom('practiceAnswers')
        .where('roundId', '=', roundId)
        .where('answeredAt', 'is', null)
        .returning('id')
        .execute(),
    );
  }

  async eraseRounds(round: { userId: number } | { courseId: number }): Promise<void> {
    await this.releasePictures(await this.database.tx.find(PracticeAnswer, { select: { id: true }, where: { round } }));
    await this.database.tx.delete(PracticeRound, round);
  }

  /** Marks a question's answers again by its mended key. Practice gives no grade, so nobody has to ask for it. */
  async remark(questionId: number): Promise<void> {
    const answered = this.database.kysely
      .selectFrom('practiceAnswers')
      .select('id')
      .where('bankQuestionId', '=', questionId)
      .where('answeredAt', 'is not', null);
    for await (const batch of inBatches(answered, 'id')) await this.remarkBatch(questionId, batch);
  }

  @Transactional()
  private async remarkBatch(questionId: number, batch: { id: number }[]): Promise<void> {
    await this.database.lock(`remark-practice:${questionId}`);
    const today = await this.database.tx.findOneBy(BankQuestion, { id: questionId });
    if (!today) return;
    for (const { id, question: copy, answer } of await this.database.load(PracticeAnswer, batch)) {
      const question = withMendedKey(today, copy);
      if (!question) continue;
      await this.database.tx.update(PracticeAnswer, { id }, { question, earnedPoints: pointsFor(question, answer) });
      await this.attachPictures([{ id, question }]);
    }
  }

  /** Reports take a skill from the bank, so only the copies of questions that have left it need the new name. */
  private async renameSkill({ courseId, from, to }: SkillRenamed): Promise<void> {
    const { kysely, tx } = this.database;
    await tx.update(PracticeRound, { courseId, skill: from }, { skill: to });
    const inBank = kysely.selectFrom('bankQuestions').select('id').where('courseId', '=', courseId);
    await kysely
      .updateTable('practiceAnswers')
      .set((eb) => ({ question: sql`${eb.ref('question')} || ${JSON.stringify({ skill: to })}::jsonb` }))
      .where('roundId', 'in', kysely.selectFrom('practiceRounds').select('id').where('courseId', '=', courseId))
      .where('bankQuestionId', 'not in', inBank)
      .where((eb) => eb(partOf(eb.ref('question'), 'skill'), '=', from))
      .execute();
  }

  private async releasePictures(copies: { id: number }[]): Promise<void> {
    const ids = copies.map(({ id }) => id);
    for (const purpose of PURPOSES) await this.pictures.release(purpose, ids);
  }

  private async mayView(reader: Actor, fileId: number, purpose: (typeof PURPOSES)[number]): Promise<boolean> {
    const found = await this.shownTo(reader.id, await this.papers.beingAsked(reader.id))
      .innerJoin('fileUses', 'fileUses.subjectId', 'practiceAnswers.id')
      .select('practiceRounds.courseId')
      .distinct()
      .where('fileId', '=', fileId)
      .where('purpose', '=', purpose)
      .$if(purpose === 'practice_key_picture', (query) => query.where('answeredAt', 'is not', null))
      .execute();
    for (const { courseId } of found)
      if (await this.access.hasWholeCourse(reader, await this.courses.get(courseId))) return true;
    return false;
  }
}
