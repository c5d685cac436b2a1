import { MONEY_RECORD_TAGS } from './payments';
import type { RefreshRules, Tag } from './rules';

/** The time zone decides what is overdue and which day a record falls on; the currency and the refund window bear on money. */
const COUNTED_BY_SETTINGS: Tag[] = [...MONEY_RECORD_TAGS, 'AdminRequests', 'Request'];
const SIGN_IN_TAGS: Tag[] = ['Auth', 'Account', 'SecondFactor'];

export const siteRules: RefreshRules = {
  updateSettings: {
    invalidatesTags: [
      'Settings',
      'AdminSettings',
      'Pages',
      'AdminContent',
      'AdminBackups',
      'AdminSystem',
      ...SIGN_IN_TAGS,
      ...COUNTED_BY_SETTINGS,
    ],
  },
  getSettings: { keepUnusedDataFor: 0 },
  listBackups: { keepUnusedDataFor: 0 },
  // Every action anywhere adds to it.
  listAuditEntries: { keepUnusedDataFor: 0 },
};
