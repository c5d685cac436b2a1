import type { AccreditationResponse } from '@mirqat/api-client';
import { certificateFields as fields } from '@mirqat/domain';
import { FieldRow, TextInput } from '@mirqat/ui-rtl';
import type { ReactNode } from 'react';
import type { Control, Path } from 'react-hook-form';

export type AccreditationValues = Record<'accreditationNumber' | 'accreditorAr' | 'accreditor', string>;

export const accreditationValues = (saved: AccreditationResponse | null): AccreditationValues => ({
  accreditationNumber: saved?.number ?? '',
  accreditorAr: saved?.accreditorAr ?? '',
  accreditor: saved?.accreditor ?? '',
});

interface Props<Values extends AccreditationValues> {
  control: Control<Values>;
  isOptional?: boolean;
}

/** The academy's accreditation, or one course's. */
export function AccreditationFields<Values extends AccreditationValues>(props: Props<Values>): ReactNode {
  const input = (name: keyof AccreditationValues): { name: Path<Values>; field: (typeof fields)[typeof name] } => ({
    name: name as Path<Values>,
    field: fields[name],
  });
  return (
    <>
      <TextInput {...props} {...input('accreditationNumber')} isLtr />
      <FieldRow>
        <TextInput {...props} {...input('accreditorAr')} />
        <TextInput {...props} {...input('accreditor')} isOptional isLtr />
      </FieldRow>
    </>
  );
}
