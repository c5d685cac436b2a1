import { Injectable } from '@nestjs/common';
import { DatabaseService, type Actor } from '../../../platform';
import { AccessService } from '../../access';
import { presentCourseTitle } from '../../courses';
import { SettingsService } from '../../settings';
import { HistoryService, type PastAnswer } from '../history.service';
import { openQuestions } from '../marked-answers';
import { DueReviewsService } from '../rounds/due-reviews.service';
import type { SkillReportResponse } from './reports.responses';
import { SkillLessonsService } from './skill-lessons.service';
import { countedAnswers, progressBySkill } from './skill-progress';

const FULL_LEVEL = 100;

const countWithSkill = (answers: PastAnswer[]): number => answers.filter(({ skill }) => skill !== null).length;

/** How one student stands in each skill of a course. */
@Injectable()
export class StudentReportService {
  constructor(
    private readonly database: DatabaseService,
    private readonly access: AccessService,
    private readonly history: HistoryService,
    private readonly reviews: DueReviewsService,
    private readonly skillLessons: SkillLessonsService,
    private readonly settings: SettingsService,
  ) {}

  async of(student: Actor, courseId: number): Promise<SkillReportResponse> {
    const course = await this.access.requireWholeCourse(student, courseId);
    const history = await this.history.of(student.id, [courseId]);
    const counted = countedAnswers(history);
    const progress = progressBySkill(counted, (await this.settings.get()).timezone);
    const practisable = await this.practisableSkills(courseId);
    const lessons = await this.skillLessons.of(courseId);
    const untried = practisable
      .filter((name) => !progress.some(({ skill }) => skill === name))
      .map((skill) => ({ skill, level: null, answerCount: 0, days: [] }));
    const skills = [...progress, ...untried]
      .sort((one, other) => one.skill.localeCompare(other.skill, 'ar'))
      .sort((one, other) => (one.level ?? FULL_LEVEL + 1) - (other.level ?? FULL_LEVEL + 1))
      .map((one) => {
        const lesson = lessons.get(one.skill);
        return {
          ...one,
          canPractise: practisable.includes(one.skill),
          lesson: lesson?.state === 'published' ? lesson : null,
        };
      });
    const { due, nextOn } = await this.reviews.queueOf(history);
    return {
      course: presentCourseTitle(course),
      skills,
      weakestSkill: skills.find(({ level }) => level !== null && level < FULL_LEVEL)?.skill ?? null,
      hasHiddenAnswers: countWithSkill(counted) < countWithSkill(history),
      dueCount: due.length,
      nextReviewOn: nextOn,
    };
  }

  private async practisableSkills(courseId: number): Promise<string[]> {
    const found = await openQuestions(this.database.kysely, courseId).select('skill').distinct().execute();
    return found.flatMap(({ skill }) => skill ?? []);
  }
}
