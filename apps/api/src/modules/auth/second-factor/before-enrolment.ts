import { SetMetadata } from '@nestjs/common';

export const OPEN_BEFORE_ENROLMENT = Symbol('open before enrolment');

/** Someone who must set up a second factor, and has not, may still call this route. */
export const OpenBeforeEnrolment = (): MethodDecorator => SetMetadata(OPEN_BEFORE_ENROLMENT, true);
