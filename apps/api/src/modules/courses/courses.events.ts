/** A course's published lessons changed, so progress in it must be counted again. */
export class CurriculumChanged {
  constructor(readonly courseId: number) {}
}

/** Seconds of the old video mean nothing in the new one. */
export class LessonVideoReplaced {
  constructor(readonly lessonId: number) {}
}
