import { certificateFields, Problem, problems } from '@mirqat/domain';
import { givenFields, invalidInput, type ApiError } from '../../../platform';
import type { Accreditation } from './design.entities';
import type { AccreditationRequest } from './design.requests';

export const missingPart = (name: 'accreditationNumber' | 'accreditorAr'): ApiError =>
  invalidInput({ [name]: new Problem(problems.required, { label: certificateFields[name].label }) });

/** An accreditation after an edit. Nobody could check a number without its body, so it is whole or it is nothing. */
export function editedAccreditation(before: Accreditation | null, edit: AccreditationRequest): Accreditation | null {
  const { number, accreditorAr, accreditor } = {
    ...before,
    ...givenFields({ number: edit.accreditationNumber, accreditorAr: edit.accreditorAr, accreditor: edit.accreditor }),
  };
  if (!number && !accreditorAr && !accreditor) return null;
  if (!number) throw missingPart('accreditationNumber');
  if (!accreditorAr) throw missingPart('accreditorAr');
  return { number, accreditorAr, accreditor: accreditor ?? null };
}
