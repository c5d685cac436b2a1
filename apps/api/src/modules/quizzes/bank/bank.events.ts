/** A course's skill has a new name. If the course already had a skill called `to`, the two are now one. */
export class SkillRenamed {
  constructor(
    readonly courseId: number,
    readonly from: string,
    readonly to: string,
  ) {}
}

/** A question's key has been edited. */
export class QuestionRekeyed {
  constructor(readonly questionId: number) {}
}
