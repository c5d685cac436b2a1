import { courseFields, holderNameField } from '@mirqat/domain';
import { EditRequest, Input, PageQuery } from '../../platform';

export class CertificateListQuery extends PageQuery {
  @Input(courseFields.id, 'optional') courseId?: number;
}

export class CorrectCertificateNameRequest extends EditRequest {
  @Input(holderNameField) holderName!: string;
}
