abstract class AccessEvent {
  constructor(
    readonly userId: number,
    readonly courseId: number,
  ) {}
}

/** Someone who could not study a course now may. */
export class AccessGained extends AccessEvent {}

/** None of someone's entitlements to a course holds any longer. It may be published more than once. */
export class AccessEnded extends AccessEvent {}

/**
 * Every entitlement that someone had to a course has been refunded or revoked, so what only its students may earn or
 * write goes too. It follows `AccessEnded`. An entitlement that merely runs out does not cause it.
 */
export class CourseTakenBack extends AccessEvent {}
