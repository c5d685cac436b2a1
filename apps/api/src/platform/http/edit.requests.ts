import { revisionField } from '@mirqat/domain';
import { Input } from './input';

export class EditRequest {
  /** The `revision` that the edit began from. A save that names none is taken as it comes. */
  @Input(revisionField, 'optional') expectedRevision?: string;
}
