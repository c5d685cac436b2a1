import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DatabaseService, EventsService, Transactional, type Actor } from '../../../platform';
import { CourseCopied, Lesson, presentLessonTitle, type LessonTitleResponse } from '../../courses';
import { BankQuestion, BankService, SkillRenamed } from '../../quizzes';
import { SkillLesson } from '../practice.entities';
import { practiceErrors } from '../practice.errors';
import type { SkillLessonRequest } from '../practice.requests';

/** Ties each skill of a course to the lesson that teaches it. The caller decides who may. */
@Injectable()
export class SkillLessonsService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly bank: BankService,
    private readonly events: EventsService,
  ) {}

  onModuleInit(): void {
    this.events.on(SkillRenamed, (event) => this.follow(event));
    this.events.on(CourseCopied, (event) => this.copy(event));
  }

  /** By skill. A hidden lesson is among them, and a deleted one is not. */
  async of(courseId: number): Promise<Map<string, LessonTitleResponse>> {
    const tied = await this.database.kysely
      .selectFrom('skillLessons')
      .innerJoin('lessons', 'lessons.id', 'lessonId')
      .select(['skill', 'id', 'title', 'titleAr', 'isPublished', 'deletedAt'])
      .where('skillLessons.courseId', '=', courseId)
      .where('deletedAt', 'is', null)
      .execute();
    return new Map(tied.map((row) => [row.skill, presentLessonTitle(row)]));
  }

  private async copy({ fromId, toId, lessonIds }: CourseCopied): Promise<void> {
    const copies = (await this.database.tx.findBy(SkillLesson, { courseId: fromId })).flatMap(
      ({ skill, lessonId: id }) => {
        const lessonId = lessonIds.get(id);
        return lessonId ? { courseId: toId, skill, lessonId } : [];
      },
    );
    await this.database.tx.insert(SkillLesson, copies);
  }

  @Transactional()
  async tie(teacher: Actor, courseId: number, { skill, lessonId }: SkillLessonRequest): Promise<void> {
    await this.bank.lock(teacher);
    const { tx } = this.database;
    if (!lessonId) {
      await tx.delete(SkillLesson, { courseId, skill });
      return;
    }
    if (!(await tx.existsBy(BankQuestion, { courseId, skill }))) throw practiceErrors.SKILL_NOT_IN_COURSE();
    if (!(await tx.existsBy(Lesson, { id: lessonId, courseId }))) throw practiceErrors.LESSON_NOT_IN_COURSE();
    await tx.upsert(SkillLesson, { courseId, skill, lessonId }, ['courseId', 'skill']);
  }

  /** A skill that is merged into another brings its lesson only if the other has none. */
  private async follow({ courseId, from, to }: SkillRenamed): Promise<void> {
    const { tx } = this.database;
    const tied = await tx.findOneBy(SkillLesson, { courseId, skill: from });
    await tx.delete(SkillLesson, { courseId, skill: from });
    if (tied && !(await this.of(courseId)).has(to))
      await tx.upsert(SkillLesson, { courseId, skill: to, lessonId: tied.lessonId }, ['courseId', 'skill']);
  }
}
