import { certificateFields as fields, courseFields, type Language } from '@mirqat/domain';
import { EditRequest, Input, PageQuery } from '../../platform';

export class CertificateListQuery extends PageQuery {
  @Input(courseFields.id, 'optional') courseId?: number;
}

export class CertificateLanguageQuery {
  @Input(fields.language, 'optional') language?: Language;
}

export class ConfirmCertificateNameRequest {
  @Input(fields.holderName) holderName!: string;
  @Input(fields.latinName, 'optional') latinName?: string;
}

export class CorrectCertificateNameRequest extends EditRequest {
  @Input(fields.holderName) holderName!: string;
  @Input(fields.latinName, 'clearable') latinName?: string | null;
}
