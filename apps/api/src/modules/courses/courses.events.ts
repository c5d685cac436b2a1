/** The lessons that count towards a course's progress changed. A handler's work must not grow with its students. */
export class CurriculumChanged {
  constructor(
    readonly courseId: number,
    readonly version: number,
  ) {}
}
