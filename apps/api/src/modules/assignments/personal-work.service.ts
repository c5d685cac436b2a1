import { Injectable, type OnModuleInit } from '@nestjs/common';
import { expressionBuilder, type AliasedExpression, type Expression } from 'kysely';
import { DatabaseService, type Tables } from '../../platform';
import { exportedCourse } from '../courses';
import { PersonalDataService, personalRecords } from '../users';
import { WorkFilesService, type WorkPurpose } from './work-files.service';

function exportedAssignment(id: Expression<number>): AliasedExpression<string | null, 'assignment' | 'course'>[] {
  const assignment = expressionBuilder<Tables>().selectFrom('assignments').where('assignments.id', '=', id);
  return [
    assignment.select('assignments.title').$asScalar().as('assignment'),
    exportedCourse(assignment.select('assignments.courseId').$asScalar()),
  ];
}

/** A student's work goes with their account, and so does what was said about it. The marks that a teacher gave stay. */
@Injectable()
export class PersonalWorkService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly personalData: PersonalDataService,
    private readonly files: WorkFilesService,
  ) {}

  onModuleInit(): void {
    this.personalData.register(
      personalRecords('assignmentDrafts', 'userId', {
        exported: (eb) => [...exportedAssignment(eb.ref('assignmentDrafts.assignmentId')), 'text', 'savedAt'],
        erase: (userId) => this.erase('assignmentDrafts', userId, ['draft_work']),
      }),
      personalRecords('submissions', 'userId', {
        exported: (eb) => [
          ...exportedAssignment(eb.ref('submissions.assignmentId')),
          ...(['status', 'text', 'isLate', 'submittedAt', 'scale', 'points', 'criteria', 'waivesPenalty'] as const),
          ...(['earnedPoints', 'passed', 'feedback', 'voice', 'comments', 'markedAt'] as const),
        ],
        erase: (userId) => this.erase('submissions', userId, ['submitted_work', 'spoken_feedback']),
      }),
      // These two are about someone else's work.
      personalRecords('submissions', 'markerId', { exported: null, erase: 'keep' }),
      personalRecords('markingDrafts', 'markerId', { exported: null, erase: 'delete' }),
    );
  }

  private async erase(
    table: 'assignmentDrafts' | 'submissions',
    userId: number,
    purposes: WorkPurpose[],
  ): Promise<void> {
    const erased = await this.database.kysely.deleteFrom(table).where('userId', '=', userId).returning('id').execute();
    const ids = erased.map(({ id }) => id);
    for (const purpose of purposes) await this.files.drop(purpose, ids);
  }
}
