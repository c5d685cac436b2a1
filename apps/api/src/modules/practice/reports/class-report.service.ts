import { MIN_SKILL_ANSWERS, RECENT_ANSWERS, WEAK_BELOW } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { DatabaseService, orZero, paginateOnce, type Page, type PageQuery, type Select } from '../../../platform';
import { EnrollmentsService } from '../../enrollments';
import { presentPerson } from '../../users';
import { isOpenToPractice, markedAnswers, pointsOf, presentSkill } from '../marked-answers';
import type { WeakStudentsQuery } from '../practice.requests';
import type { ClassSkillResponse, WeakStudentResponse } from './reports.responses';
import { SkillLessonsService } from './skill-lessons.service';

interface Level {
  userId: number;
  skill: string | null;
  level: number;
  answerCount: number;
}

/** How a course's present students stand in each skill. The caller decides who may see it. */
@Injectable()
export class ClassReportService {
  constructor(
    private readonly database: DatabaseService,
    private readonly enrollments: EnrollmentsService,
    private readonly skillLessons: SkillLessonsService,
  ) {}

  /** The skills of the course's bank, weakest first. */
  async listSkills(courseId: number, paging: PageQuery): Promise<Page<ClassSkillResponse>> {
    const { kysely } = this.database;
    const stock = kysely
      .selectFrom('bankQuestions')
      .select((eb) => [
        eb.ref('skill').$notNull().as('skill'),
        eb.fn.countAll<number>().as('questionCount'),
        eb.fn.countAll<number>().filterWhere(isOpenToPractice(eb)).as('practiceCount'),
      ])
      .where('courseId', '=', courseId)
      .where('skill', 'is not', null)
      .groupBy('skill');
    const standing = kysely
      .selectFrom(this.levelsIn(courseId).as('levels'))
      .select((eb) => {
        const hasLevel = eb('answerCount', '>=', MIN_SKILL_ANSWERS);
        return [
          'skill',
          eb.fn.countAll<number>().as('answeredCount'),
          eb.fn.countAll<number>().filterWhere(hasLevel).as('studentCount'),
          eb.fn
            .countAll<number>()
            .filterWhere(hasLevel.and('level', '<', WEAK_BELOW))
            .as('weakCount'),
          // Three answers say little of one student, but three from each say much of a class.
          eb.fn<number>('round', [eb.fn.avg('level')]).as('level'),
        ];
      })
      .groupBy('skill')
      .having(({ fn }) => fn.sum('answerCount'), '>=', MIN_SKILL_ANSWERS);
    const skills = kysely
      .selectFrom(stock.as('stock'))
      .leftJoin(standing.as('standing'), 'standing.skill', 'stock.skill')
      .select((eb) => [
        'stock.skill',
        'questionCount',
        'practiceCount',
        'level',
        orZero(eb.ref('answeredCount')).as('answeredCount'),
        orZero(eb.ref('studentCount')).as('studentCount'),
        orZero(eb.ref('weakCount')).as('weakCount'),
      ])
      .orderBy('level')
      .orderBy('stock.skill');
    const lessons = await this.skillLessons.of(courseId);
    return (await paginateOnce(skills, paging)).map((row) => ({ ...row, lesson: lessons.get(row.skill) ?? null }));
  }

  /** Weakest first. */
  async listWeak(courseId: number, query: WeakStudentsQuery): Promise<Page<WeakStudentResponse>> {
    const weak = this.database.kysely
      .selectFrom(this.levelsIn(courseId, query.skill).as('levels'))
      .innerJoin('users', 'users.id', 'userId')
      .select(['id', 'firstName', 'lastName', 'avatarUrl', 'level', 'answerCount'])
      .select((eb) => eb.ref('skill').$notNull().as('skill'))
      .where('skill', 'is not', null)
      .where('answerCount', '>=', MIN_SKILL_ANSWERS)
      .where('level', '<', WEAK_BELOW)
      .orderBy('level')
      .orderBy('id')
      .orderBy('skill');
    const page = await paginateOnce(weak, query);
    return page.map(({ skill, level, answerCount, ...student }) => ({
      ...presentPerson(student),
      skill,
      level,
      answerCount,
    }));
  }

  /** The same level as in a student's own report, but from all their marks, shown to them or not, and however few. */
  private levelsIn(courseId: number, onlySkill?: string): Select<never, Level> {
    const { kysely } = this.database;
    const answers = kysely
      .selectFrom(markedAnswers(kysely, [courseId]).as('marked'))
      .leftJoin('bankQuestions', (join) =>
        join.onRef('bankQuestions.id', '=', 'questionId').on('bankQuestions.courseId', '=', courseId),
      )
      .select((eb) => [
        'userId',
        'attemptId',
        'roundId',
        'answeredAt',
        presentSkill(eb.ref('id'), eb.ref('skill'), eb.ref('copy')).as('skill'),
        eb('earnedPoints', '/', pointsOf(eb.ref('copy'))).as('share'),
      ])
      .where('isUnreached', '=', false)
      .$if(onlySkill !== undefined, (query) =>
        query.where((eb) => eb(presentSkill(eb.ref('id'), eb.ref('skill'), eb.ref('copy')), '=', onlySkill ?? null)),
      )
      // This makes PostgreSQL add up the shares as it reads them, instead of sorting each answer with its question.
      .offset(sql.lit(0));
    // Exams and rounds count whole, so they are what is sorted, and there are far fewer of them than of answers.
    const sittings = kysely
      .selectFrom(answers.as('answers'))
      .select(({ fn }) => [
        'userId',
        'skill',
        fn.sum<number>('share').as('earned'),
        fn.countAll<number>().as('answered'),
        fn
          .sum<number>(sql`count(*)::int`)
          .over((over) =>
            over
              .partitionBy(['userId', 'skill'])
              .orderBy(fn.max('answeredAt'), 'desc')
              .orderBy('roundId', 'desc')
              .orderBy('attemptId', 'desc'),
          )
          .as('answeredSince'),
      ])
      .groupBy(['userId', 'skill', 'attemptId', 'roundId']);
    const students = this.enrollments.current().select('userId').where('courseId', '=', courseId);
    return kysely
      .selectFrom(sittings.as('sittings'))
      .select(({ fn }) => [
        'userId',
        'skill',
        sql<number>`round(100 * ${fn.sum('earned')}::numeric / ${fn.sum('answered')})`.as('level'),
        fn.sum<number>('answered').as('answerCount'),
      ])
      .where((eb) => eb(eb('answeredSince', '-', eb.ref('answered')), '<', RECENT_ANSWERS))
      .where('userId', 'in', students)
      .groupBy(['userId', 'skill']);
  }
}
