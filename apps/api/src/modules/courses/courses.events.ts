/** The items that count towards a course's progress changed. A handler's work must not grow with its students. */
export class CurriculumChanged {
  constructor(
    readonly courseId: number,
    readonly version: number,
  ) {}
}

/** A draft is about to be deleted for good. It stays, archived, if anything still refers to it afterwards. */
export class CourseErasing {
  constructor(
    readonly courseId: number,
    readonly teacherId: number | null,
  ) {}
}

/** A draft has been made from a course, with its sections and lessons. Each map leads from an original's id to its copy's. */
export class CourseCopied {
  constructor(
    readonly fromId: number,
    readonly toId: number,
    readonly sectionIds: ReadonlyMap<number, number>,
    readonly lessonIds: ReadonlyMap<number, number>,
  ) {}
}
