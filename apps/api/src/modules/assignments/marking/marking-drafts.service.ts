import { Injectable } from '@nestjs/common';
import { In, MoreThan, Not } from 'typeorm';
import { ClockService, DatabaseService, Transactional, type Actor } from '../../../platform';
import { presentPerson, type PersonResponse } from '../../users';
import { MarkingDraft } from '../assignments.entities';
import { assignmentErrors } from '../assignments.errors';
import type { SaveMarkingDraftRequest } from '../assignments.requests';
import {
  presentComments,
  presentWorkFile,
  submissionRevision,
  voiceAmong,
  type SubmissionResponse,
} from '../assignments.responses';
import { WorkFilesService } from '../work-files.service';
import { SubmissionsService } from '../work/submissions.service';
import type { MarkingDraftResponse } from './marking.responses';

/** For this long after their last change, a marker is taken to be at work on a submission. */
const AT_WORK_MS = 30 * 60 * 1000;

/** The codes of all that is spoken in a marking. */
export const voicesIn = <Voice>(marking: { voice: Voice | null; comments: { voice: Voice | null }[] }): Voice[] =>
  [marking, ...marking.comments].flatMap(({ voice }) => (voice === null ? [] : [voice]));

/** Markings that are not sent yet. Each marker has their own. */
@Injectable()
export class MarkingDraftsService {
  constructor(
    private readonly database: DatabaseService,
    private readonly submissions: SubmissionsService,
    private readonly files: WorkFilesService,
    private readonly clock: ClockService,
  ) {}

  @Transactional()
  async save(marker: Actor, submissionId: number, request: SaveMarkingDraftRequest): Promise<void> {
    await this.submissions.lock(await this.submissions.getStaffed(marker, submissionId));
    const submission = await this.submissions.get(submissionId);
    if (submission.status === 'replaced') throw assignmentErrors.SUBMISSION_REPLACED();
    const { points = '', criteria = [], feedback = '', voice = null, comments = [], waivesPenalty = false } = request;
    await this.database.tx.upsert(
      MarkingDraft,
      {
        submissionId,
        markerId: marker.id,
        marking: { points, criteria, feedback, voice, comments, waivesPenalty },
        basis: request.basis ?? submissionRevision(submission),
        savedAt: this.clock.now(),
      },
      ['submissionId', 'markerId'],
    );
  }

  async discard(marker: Actor, submissionId: number): Promise<void> {
    await this.submissions.getStaffed(marker, submissionId);
    await this.database.tx.delete(MarkingDraft, { submissionId, markerId: marker.id });
  }

  async find(markerId: number, sent: SubmissionResponse): Promise<MarkingDraftResponse | null> {
    const draft = await this.database.tx.findOneBy(MarkingDraft, { submissionId: sent.id, markerId });
    if (!draft) return null;
    const { marking, basis } = draft;
    const unsent = await this.files.owned(markerId, voicesIn(marking));
    const voices = [...voicesIn(sent), ...unsent.map((file) => presentWorkFile(file))];
    return {
      ...marking,
      basis,
      voice: voiceAmong(voices, marking.voice),
      comments: presentComments(marking.comments, voices),
    };
  }

  /** Who else is at work on each of these submissions, by its id. */
  async othersAt(markerId: number, submissionIds: number[]): Promise<Map<number, PersonResponse>> {
    const since = new Date(this.clock.now().getTime() - AT_WORK_MS);
    const drafts = await this.database.tx.find(MarkingDraft, {
      where: { submissionId: In(submissionIds), markerId: Not(markerId), savedAt: MoreThan(since) },
      relations: { marker: true },
    });
    return new Map(drafts.map(({ submissionId, marker }) => [submissionId, presentPerson(marker)]));
  }
}
