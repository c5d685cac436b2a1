/** A hand-in was given a mark, or its mark changed. Work that is returned for another try has none. */
export class SubmissionMarked {
  constructor(
    readonly userId: number,
    readonly courseId: number,
    readonly assignmentId: number,
    readonly submissionId: number,
    readonly result: { earnedPoints: number; totalPoints: number; passed: boolean },
  ) {}
}
