import { couponFields, courseFields, type MinorUnits } from '@mirqat/domain';
import { Input } from '../../../platform';

export class CreateCouponRequest {
  @Input(couponFields.code) code!: string;
  @Input(couponFields.percentOff, 'clearable') percentOff?: number | null;
  @Input(couponFields.amountOff, 'clearable') amountOff?: MinorUnits | null;
  @Input(couponFields.maxUses, 'clearable') maxUses?: number | null;
  @Input(courseFields.id, 'clearable') courseId?: number | null;
  /** A moment, or a day through which it works. Without a zone it is in the site's. */
  @Input(couponFields.expiresAt, 'clearable') expiresAt?: string | null;
}

export class UpdateCouponRequest {
  @Input(couponFields.isActive) isActive!: boolean;
}
