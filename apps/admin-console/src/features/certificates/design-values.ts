import type { CertificateDesignResponse } from '@mirqat/api-client';
import { accreditationValues, type AccreditationValues } from '@mirqat/courses';

export interface SignatoryValues {
  nameAr: string;
  name: string;
  titleAr: string;
  title: string;
  signatureId: number | null;
}

export type DesignValues = AccreditationValues & { signatories: SignatoryValues[] };

export const NEW_SIGNATORY: SignatoryValues = { nameAr: '', name: '', titleAr: '', title: '', signatureId: null };

export const designValues = ({ signatories, accreditation }: CertificateDesignResponse): DesignValues => ({
  ...accreditationValues(accreditation),
  signatories: signatories.map(({ name, title, ...rest }) => ({ ...rest, name: name ?? '', title: title ?? '' })),
});
