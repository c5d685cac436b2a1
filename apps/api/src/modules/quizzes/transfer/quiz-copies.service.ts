import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ClockService, DatabaseService, EventsService, isAmong } from '../../../platform';
import { CourseCopied, ItemsService } from '../../courses';
import { FileUsesService } from '../../media';
import { SiteCalendarService } from '../../settings';
import { BankQuestion } from '../bank/bank-question.entity';
import { Quiz } from '../quizzes.entities';

const LINKS_IN_A_STATEMENT = 2000;

/** Gives a course's copy a bank and quizzes of its own, so that editing one course leaves the other alone. */
@Injectable()
export class QuizCopiesService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly items: ItemsService,
    private readonly fileUses: FileUsesService,
    private readonly events: EventsService,
    private readonly calendar: SiteCalendarService,
    private readonly clock: ClockService,
  ) {}

  onModuleInit(): void {
    this.events.on(CourseCopied, (copied) => this.copy(copied));
  }

  private async copy(copied: CourseCopied): Promise<void> {
    const { kysely } = this.database;
    const fresh = { courseId: copied.toId, createdAt: this.clock.now() };
    const quizzes = await kysely
      .selectFrom('quizzes')
      .selectAll()
      .where('courseId', '=', copied.fromId)
      .where('deletedAt', 'is', null)
      .orderBy('id')
      .execute();
    const today = await this.calendar.today();
    // A day that has passed would show the copy's students the answers between their attempts.
    const quizIds = await this.database.copy(Quiz, quizzes, ({ keysShown, keysOn }) =>
      keysShown === 'date' && keysOn !== null && keysOn <= today
        ? { ...fresh, keysShown: 'never' as const, keysOn: null }
        : fresh,
    );
    const links = await kysely
      .selectFrom('quizQuestions')
      .selectAll()
      .where((eb) => isAmong(eb.ref('quizId'), [...quizIds.keys()]))
      .execute();
    const linked = links.map(({ bankQuestionId }) => bankQuestionId);
    const questions = await kysely
      .selectFrom('bankQuestions')
      .selectAll()
      .where((eb) => eb.or([eb('courseId', '=', copied.fromId), isAmong(eb.ref('id'), linked)]))
      .orderBy('id')
      .execute();
    const questionIds = await this.database.copy(BankQuestion, questions, () => ({
      ...fresh,
      keeperId: null,
      wasRekeyed: false,
    }));
    await this.fileUses.copy(['question_picture'], questionIds);

    const newLinks = links.flatMap((link) => {
      const [quizId, bankQuestionId] = [quizIds.get(link.quizId), questionIds.get(link.bankQuestionId)];
      return quizId && bankQuestionId ? { ...link, quizId, bankQuestionId, idInQuiz: bankQuestionId } : [];
    });
    for (let from = 0; from < newLinks.length; from += LINKS_IN_A_STATEMENT)
      await kysely
        .insertInto('quizQuestions')
        .values(newLinks.slice(from, from + LINKS_IN_A_STATEMENT))
        .execute();
    await this.items.copy(copied, 'quiz', quizIds);
  }
}
