import {
  accountFields,
  dayIn,
  definePhrases,
  paymentFields,
  roleNames,
  userStatusNames,
  type Language,
} from '@mirqat/domain';
import { listLabels, say, type Spreadsheet } from '../../platform';
import type { ManagedUserResponse } from './people.responses';

const headers = definePhrases('usersSheet', { joined: { ar: 'تاريخ الانضمام', en: 'Joined' } });

/** Its headers are among those that the import reads. */
export function usersSheet(
  batches: AsyncIterable<ManagedUserResponse[]>,
  language: Language,
  timezone: string,
): Spreadsheet<ManagedUserResponse> {
  return {
    name: 'users',
    batches,
    columns: [
      { header: accountFields.firstName.label, cell: ({ firstName }) => firstName },
      { header: accountFields.lastName.label, cell: ({ lastName }) => lastName },
      { header: accountFields.email.label, cell: ({ email }) => email },
      { header: paymentFields.phone.label, cell: ({ phone }) => phone },
      { header: accountFields.username.label, cell: ({ username }) => username },
      { header: accountFields.role.label, cell: ({ role }) => say(language, roleNames[role]) },
      { header: listLabels.status, cell: ({ status }) => say(language, userStatusNames[status]) },
      { header: headers.joined, cell: ({ createdAt }) => dayIn(timezone, createdAt) },
    ],
  };
}
