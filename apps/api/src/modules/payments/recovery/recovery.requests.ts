import { accountFields } from '@mirqat/domain';
import { Input } from '../../../platform';

export class EnterRecordRequest {
  /** A payment's buyer, if that is not whom the item names. */
  @Input(accountFields.email, 'optional') email?: string;
}
