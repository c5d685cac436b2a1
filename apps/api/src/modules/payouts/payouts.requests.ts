import {
  billingFields,
  choiceRule,
  ibanField,
  PAYOUT_STATUSES,
  type MinorUnits,
  type PayoutStatus,
} from '@mirqat/domain';
import { Input, listLabels, PageQuery } from '../../platform';
import { ProveIdentityRequest } from '../auth';

export class PayoutListQuery extends PageQuery {
  @Input({ label: listLabels.status, rule: choiceRule(PAYOUT_STATUSES) }, 'optional') status?: PayoutStatus;
}

export class MarkPaidRequest {
  @Input(billingFields.reference, 'optional') reference?: string;
}

export class SetBankAccountRequest extends ProveIdentityRequest {
  @Input(ibanField) iban!: string;
  @Input(billingFields.accountHolder) holderName!: string;
}

export class RequestPayoutRequest {
  @Input(billingFields.amount, 'optional') amount?: MinorUnits;
}
