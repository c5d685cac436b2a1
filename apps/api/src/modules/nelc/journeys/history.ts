interface Named {
  /** The last part of its id at NELC. */
  id: number;
  name: string;
  description: string | null;
}

/** Its time tells it from a record that took the same id after a restore. */
interface Marked extends Named {
  createdAt: Date;
}

export interface StudiedLesson extends Marked {
  section: Pick<Named, 'id' | 'name'> | null;
  isPublished: boolean;
  /** How long it takes. */
  seconds: number;
  touchedAt: Date | null;
  completedAt: Date | null;
  /** The length of its video, once nine tenths of that have been played. */
  watchedSeconds: number | null;
}

/** An attempt at a quiz, or a marked hand-in: NELC knows only tests, so an assignment is reported as one. */
export interface Attempt {
  kind: 'quiz' | 'assignment';
  test: Marked;
  number: number;
  startedAt: Date;
  /** Null until it is handed in and fully marked. */
  outcome: { at: Date; points: number; outOf: number; passingPercent: number; hasPassed: boolean } | null;
}

export interface AttendedClass extends Named {
  startsAt: Date;
  joinedAt: Date;
  seconds: number;
  /** When it ended. Null while more time may be counted. */
  endedAt: Date | null;
}

/** An item of the path that counts towards the learner's progress. */
export interface RequiredItem {
  /** Set if it is a lesson that they finished themselves. */
  lessonId: number | null;
  section: StudiedLesson['section'];
  doneAt: Date | null;
}

/** All that one learner has done in one course. */
export interface History {
  courseName: string;
  /** As its teacher gave it. */
  courseMinutes: number | null;
  enrolledAt: Date;
  /** Those that are published, and any other that the learner has opened. */
  lessons: StudiedLesson[];
  /** In the order of their numbers. */
  attempts: Attempt[];
  classes: AttendedClass[];
  required: RequiredItem[];
  completedAt: Date | null;
  review: { rating: number; comment: string | null; at: Date } | null;
  certificate: { code: string; url: string; at: Date } | null;
}
