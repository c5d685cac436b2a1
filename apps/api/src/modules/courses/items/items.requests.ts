import { completionFields, itemFields, lessonFields, revisionField } from '@mirqat/domain';
import { EditRequest, Input } from '../../../platform';

/** What any item's own request may say of its place and its locks. */
export class ItemRulesRequest {
  @Input(lessonFields.sectionId, 'clearable') sectionId?: number | null;
  @Input(itemFields.isRequired, 'optional') isRequired?: boolean;
  @Input(itemFields.waitsForPrevious, 'optional') waitsForPrevious?: boolean;
  /** A day opens at its start. It and a time with no zone are in the site's zone. */
  @Input(itemFields.opensAt, 'clearable') opensAt?: string | null;
  /** Counted from the student's start. */
  @Input(itemFields.opensAfterDays, 'clearable') opensAfterDays?: number | null;
}

/** The rest of a request, which is for the item's subject. */
export function withoutRules<Request extends ItemRulesRequest>(
  request: Request,
): Omit<Request, keyof ItemRulesRequest> {
  const { sectionId, isRequired, waitsForPrevious, opensAt, opensAfterDays, ...rest } = request;
  return rest;
}

export class UpdateItemRequest extends ItemRulesRequest {
  /** Its place among all the course's items, from 1. */
  @Input(lessonFields.order, 'optional') order?: number;
  @Input(revisionField, 'optional') expectedRevision?: string;
}

export class CompletionRequest extends EditRequest {
  @Input(completionFields.minAttendance, 'keepable') minAttendance?: number;
  @Input(completionFields.mustWatch, 'optional') mustWatch?: boolean;
}
