import { certificateFields as fields, type AccreditationSource, type Language, type Signatory } from '@mirqat/domain';
import { EditRequest, Input } from '../../../platform';

export class AccreditationRequest extends EditRequest {
  @Input(fields.accreditationNumber, 'clearable') accreditationNumber?: string | null;
  @Input(fields.accreditorAr, 'clearable') accreditorAr?: string | null;
  @Input(fields.accreditor, 'clearable') accreditor?: string | null;
}

export class CertificateDesignRequest extends AccreditationRequest {
  @Input(fields.signatories, 'keepable') signatories?: Signatory[];
}

/** A design as it is being typed, so any part of it may be missing. */
export class CertificatePreviewRequest {
  @Input(fields.language, 'optional') language?: Language;
  @Input(fields.signatories, 'optional') signatories?: Signatory[];
  @Input(fields.accreditationNumber, 'optional') accreditationNumber?: string;
  @Input(fields.accreditorAr, 'optional') accreditorAr?: string;
  @Input(fields.accreditor, 'optional') accreditor?: string;
}

export class TrainingHoursRequest extends EditRequest {
  @Input(fields.hours, 'clearable') hours?: number | null;
}

export class CourseAccreditationRequest extends AccreditationRequest {
  @Input(fields.accreditationSource, 'keepable') accreditationSource?: AccreditationSource;
}
