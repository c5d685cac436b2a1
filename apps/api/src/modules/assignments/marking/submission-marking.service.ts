import { markFields, parseField, Problem, resultOf, sumOfPoints, type PinnedComment, type Scale } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import {
  ClockService,
  DatabaseService,
  EditsService,
  EventsService,
  invalidInput,
  Transactional,
  type Actor,
} from '../../../platform';
import { AuditService } from '../../audit';
import { presentCourseTitle } from '../../courses';
import { ProgressOutdated } from '../../enrollments';
import { NotificationsService } from '../../notifications';
import { presentPerson } from '../../users';
import { Submission } from '../assignments.entities';
import { assignmentErrors } from '../assignments.errors';
import { SubmissionMarked } from '../assignments.events';
import { markingNotification } from '../assignments.notifications';
import type { MarkSubmissionRequest } from '../assignments.requests';
import { scaleOf, submissionRevision } from '../assignments.responses';
import { WorkFilesService } from '../work-files.service';
import { SubmissionsService } from '../work/submissions.service';
import { MarkingDraftsService, voicesIn } from './marking-drafts.service';
import type { StudentSubmissionResponse } from './marking.responses';

type Mark = Pick<Submission, 'status' | 'points' | 'criteria' | 'waivesPenalty' | 'earnedPoints' | 'passed'>;

function pointsOf(
  before: Submission,
  scale: Scale,
  { points, criteria }: MarkSubmissionRequest,
): { points: number; criteria: number[] } {
  if (criteria?.length) {
    const fits =
      criteria.length === scale.rubric.length && scale.rubric.every((most, at) => (criteria[at] ?? 0) <= most.points);
    if (!fits) throw assignmentErrors.CRITERIA_MISMATCH();
    return { points: sumOfPoints(criteria), criteria };
  }
  const whole = parseField(markFields.points(scale.points), points ?? before.points);
  if (whole instanceof Problem) throw invalidInput({ points: whole });
  return { points: whole, criteria: criteria ?? (whole === before.points ? before.criteria : []) };
}

function markOf(before: Submission, scale: Scale, request: MarkSubmissionRequest): Mark {
  const givesPoints = request.points !== undefined || Boolean(request.criteria?.length);
  const { isReturned = before.status === 'returned' && !givesPoints, waivesPenalty = before.waivesPenalty } = request;
  if (isReturned)
    return { status: 'returned', points: null, criteria: [], waivesPenalty, earnedPoints: null, passed: null };
  const given = pointsOf(before, scale, request);
  return {
    status: 'marked',
    ...given,
    waivesPenalty,
    ...resultOf(scale, given.points, before.isLate && !waivesPenalty),
  };
}

/** The staff's side of one submission: reading it, and sending its marking. */
@Injectable()
export class SubmissionMarkingService {
  constructor(
    private readonly database: DatabaseService,
    private readonly submissions: SubmissionsService,
    private readonly drafts: MarkingDraftsService,
    private readonly files: WorkFilesService,
    private readonly edits: EditsService,
    private readonly notifications: NotificationsService,
    private readonly audit: AuditService,
    private readonly events: EventsService,
    private readonly clock: ClockService,
  ) {}

  async read(member: Actor, id: number): Promise<StudentSubmissionResponse> {
    const submission = await this.submissions.getStaffed(member, id);
    const { assignment, user } = submission;
    const history = await this.submissions.historyOf(assignment.id, user.id);
    const present = await this.submissions.presenterOf(history);
    const sent = present(submission);
    return {
      ...sent,
      student: presentPerson(user),
      course: presentCourseTitle(assignment.course),
      title: assignment.title,
      instructions: assignment.instructions,
      others: history.filter((other) => other.id !== id).map(present),
      draft: await this.drafts.find(member.id, sent),
      otherMarker: (await this.drafts.othersAt(member.id, [id])).get(id) ?? null,
    };
  }

  /** It may be sent again to change it. Sending what is already there tells nobody. */
  @Transactional()
  async mark(marker: Actor, id: number, request: MarkSubmissionRequest): Promise<StudentSubmissionResponse> {
    await this.submissions.lock(await this.submissions.getStaffed(marker, id));
    const before = await this.submissions.get(id);
    if (before.status === 'replaced') throw assignmentErrors.SUBMISSION_REPLACED();
    return this.edits.save(request, {
      record: `submission:${id}`,
      read: () => this.read(marker, id),
      write: (changes) => this.write(marker, before, changes),
    });
  }

  private async write(marker: Actor, before: Submission, request: MarkSubmissionRequest): Promise<void> {
    const { id } = before;
    const scale = scaleOf(before.scale ?? before.assignment);
    const { feedback = before.feedback, voice = before.voice, comments = before.comments } = request;
    const marking = {
      ...markOf(before, scale, request),
      scale,
      feedback,
      voice,
      comments: comments.toSorted((one, other) => one.second - other.second),
    };
    if (marking.status === 'returned' && !feedback && !voice && comments.length === 0)
      throw assignmentErrors.RETURN_NEEDS_REASON();
    await this.requireOnRecordings(id, comments);
    await this.drafts.discard(marker, id);
    if (submissionRevision({ ...before, ...marking }) === submissionRevision(before)) return;
    await this.files.replace('spoken_feedback', id, marker.id, voicesIn(marking));
    await this.database.tx.update(Submission, { id }, { ...marking, markerId: marker.id, markedAt: this.clock.now() });
    await this.announce(marker, before, await this.submissions.get(id));
  }

  private async requireOnRecordings(id: number, comments: PinnedComment[]): Promise<void> {
    const work = await this.files.of('submitted_work', id);
    const isOnRecording = ({ file, second }: PinnedComment): boolean =>
      work.some(
        ({ code, kind, durationSeconds }) =>
          code === file && kind === 'audio' && second <= Math.ceil(durationSeconds ?? Infinity),
      );
    if (!comments.every(isOnRecording)) throw assignmentErrors.COMMENT_OFF_RECORDING();
  }

  private async announce(marker: Actor, before: Submission, after: Submission): Promise<void> {
    const { id, userId, assignment, status, earnedPoints, passed } = after;
    const what = status === before.status ? 'changed' : status === 'returned' ? 'returned' : 'marked';
    await this.audit.record(marker, `submission.${what}`, id, { userId, from: before.earnedPoints, to: earnedPoints });
    // A marking can go back to an earlier one, so the time tells one change from another.
    const cause = `work-marked:${id}:${submissionRevision(after)}:${this.clock.now().getTime()}`;
    await this.notifications.notify(userId, cause, markingNotification(assignment, what));
    if (earnedPoints !== null && passed !== null && earnedPoints !== before.earnedPoints) {
      const result = { earnedPoints, totalPoints: (after.scale ?? assignment).points, passed };
      await this.events.publish(new SubmissionMarked(userId, assignment.courseId, assignment.id, id, result));
    }
    if (Boolean(passed) !== Boolean(before.passed))
      await this.events.publish(new ProgressOutdated(userId, assignment.courseId));
  }
}
