import { Injectable } from '@nestjs/common';
import { DatabaseService, matchesSearch, Page, paginate, type Actor } from '../../../platform';
import { presentCourseTitle, staffedBy } from '../../courses';
import { MarkingService, presentEssay } from '../../quizzes';
import { presentPerson, type PersonResponse } from '../../users';
import { Submission } from '../assignments.entities';
import type { MarkingQueueQuery } from '../assignments.requests';
import { SUBMISSION_DETAILS } from '../work/submissions.service';
import { MarkingDraftsService } from './marking-drafts.service';
import type { QueuedSubmissionResponse, QueuedWorkResponse } from './marking.responses';

interface Entry {
  id: number;
  isEssay: boolean;
}

function presentQueued(submission: Submission, otherMarker: PersonResponse | null): QueuedSubmissionResponse {
  const { id, user, assignment, scale, status, isLate, submittedAt, earnedPoints, passed } = submission;
  return {
    ...{ id, status, isLate, submittedAt, earnedPoints, passed, otherMarker },
    student: presentPerson(user),
    course: presentCourseTitle(assignment.course),
    title: assignment.title,
    totalPoints: (scale ?? assignment).points,
  };
}

/** All that waits for a mark in the courses that someone is on the staff of: submissions, and quizzes' essays. */
@Injectable()
export class MarkingQueueService {
  constructor(
    private readonly database: DatabaseService,
    private readonly essays: MarkingService,
    private readonly drafts: MarkingDraftsService,
  ) {}

  async list(member: Actor, query: MarkingQueueQuery): Promise<Page<QueuedWorkResponse>> {
    const { items, total } = await this.find(member, query);
    const handedIn = items.filter(({ isEssay }) => !isEssay);
    const submissions = await this.database.load(Submission, handedIn, SUBMISSION_DETAILS);
    const essays = await this.essays.loadAnswers(items.filter(({ isEssay }) => isEssay));
    const others = await this.drafts.othersAt(
      member.id,
      handedIn.map(({ id }) => id),
    );
    const present = ({ id, isEssay }: Entry): QueuedWorkResponse[] =>
      isEssay
        ? essays.filter((essay) => essay.id === id).map((essay) => ({ submission: null, essay: presentEssay(essay) }))
        : submissions
            .filter((submission) => submission.id === id)
            .map((submission) => ({ submission: presentQueued(submission, others.get(id) ?? null), essay: null }));
    return new Page(items.flatMap(present), total);
  }

  private find(member: Actor, query: MarkingQueueQuery): Promise<Page<Entry>> {
    const { kysely } = this.database;
    const { courseId, assignmentId, intakeId, status = 'waiting' } = query;
    const isWaiting = status === 'waiting';
    let submissions = kysely
      .selectFrom('submissions')
      .innerJoin('assignments', 'assignments.id', 'submissions.assignmentId')
      .select(['submissions.id', 'submissions.userId', 'assignments.courseId'])
      .select((eb) => [
        eb.ref(isWaiting ? 'submissions.submittedAt' : 'submissions.markedAt').as('at'),
        eb.lit<boolean>(false).as('isEssay'),
      ])
      .where('submissions.status', 'in', isWaiting ? ['waiting'] : ['marked', 'returned'])
      .where('submissions.userId', '<>', member.id);
    if (assignmentId) submissions = submissions.where('assignments.id', '=', assignmentId);
    const essays = kysely
      .selectFrom('quizAnswers as answer')
      .innerJoin('quizAttempts as attempt', 'attempt.id', 'answer.attemptId')
      .innerJoin('quizzes', 'quizzes.id', 'attempt.quizId')
      .select(['answer.id', 'attempt.userId', 'quizzes.courseId', 'attempt.submittedAt as at'])
      .select((eb) => eb.lit<boolean>(true).as('isEssay'))
      .where('attempt.status', '=', 'marking')
      .where('answer.earnedPoints', 'is', null);

    let queue = kysely
      .selectFrom((isWaiting && !assignmentId ? submissions.unionAll(essays) : submissions).as('work'))
      .innerJoin('users', 'users.id', 'work.userId')
      .select(['work.id', 'work.isEssay'])
      .where(
        'work.courseId',
        'in',
        kysely
          .selectFrom('courses')
          .select('id')
          .where((eb) => staffedBy(eb, member)),
      )
      .where((eb) => matchesSearch(eb.ref('users.searchText'), query.q))
      .orderBy('work.at', isWaiting ? 'asc' : 'desc')
      .orderBy('work.isEssay')
      .orderBy('work.id');
    if (courseId) queue = queue.where('work.courseId', '=', courseId);
    if (intakeId)
      queue = queue.where((eb) =>
        eb.exists(
          eb
            .selectFrom('intakeMembers as member')
            .select('member.userId')
            .whereRef('member.userId', '=', 'work.userId')
            .whereRef('member.courseId', '=', 'work.courseId')
            .where('member.intakeId', '=', intakeId),
        ),
      );
    return paginate(queue, query);
  }
}
