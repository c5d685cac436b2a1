/** A course's published lessons changed, so progress in it must be counted again. */
export class CurriculumChanged {
  constructor(readonly courseId: number) {}
}
