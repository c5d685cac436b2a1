import { toDecimal } from '@mirqat/domain';
import { NullableOutput, Output } from '../../../platform';
import { CourseTitleResponse, presentCourseTitle } from '../../courses';
import { PersonResponse, presentPerson } from '../../users';
import type { Coupon } from './coupon.entity';

export class CouponResponse {
  @Output() id!: number;
  @Output() code!: string;
  @NullableOutput(Number) percentOff!: number | null;
  @NullableOutput(Number) amountOff!: number | null;
  @NullableOutput(Number) maxUses!: number | null;
  /** Orders that are paid or being paid. */
  @Output() uses!: number;
  @NullableOutput(Number) courseId!: number | null;
  @NullableOutput(CourseTitleResponse) course!: CourseTitleResponse | null;
  @NullableOutput(PersonResponse) teacher!: PersonResponse | null;
  @NullableOutput(Date) expiresAt!: Date | null;
  @Output() isActive!: boolean;
  @Output() isExpired!: boolean;
  @Output() createdAt!: Date;
}

export const isExpired = ({ expiresAt }: Coupon, now: Date): boolean => expiresAt !== null && expiresAt < now;

export function presentCoupon(coupon: Coupon, uses: number, now: Date): CouponResponse {
  const { id, code, percentOff, maxUses, courseId, course, teacher, expiresAt, isActive, createdAt } = coupon;
  return {
    id,
    code,
    percentOff,
    amountOff: toDecimal(coupon.amountOff),
    maxUses,
    uses,
    courseId,
    course: course && presentCourseTitle(course),
    teacher: teacher && presentPerson(teacher),
    expiresAt,
    isActive,
    isExpired: isExpired(coupon, now),
    createdAt,
  };
}
