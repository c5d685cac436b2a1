import type { addTagTypes, generatedApi } from '../generated/api';

/** The name of an API controller. A query is tagged with its own, and a change refreshes its own unless a rule says otherwise. */
export type Tag = (typeof addTagTypes)[number];

/** What differs from that default, by endpoint. A rule's `invalidatesTags` replaces the change's own tag, so it may need to name it. */
export type RefreshRules = NonNullable<Parameters<typeof generatedApi.enhanceEndpoints<never, never>>[0]['endpoints']>;

/** The records that an action leaves behind it: the bell's count, the audit log and the outbox. */
export const TRAIL_TAGS: Tag[] = ['Notifications', 'AdminAudit', 'AdminEmails'];
