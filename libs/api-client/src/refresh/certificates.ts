import { TRAIL_TAGS, type RefreshRules } from './rules';

const courseTerms = { invalidatesTags: ['CourseCertificates', ...TRAIL_TAGS] } as const;

export const certificateRules: RefreshRules = {
  updateCertificateDesign: { invalidatesTags: ['CertificateDesign', 'CourseCertificates', ...TRAIL_TAGS] },
  setTrainingHours: courseTerms,
  setCourseAccreditation: courseTerms,
  // Neither changes the saved design.
  previewCertificate: { invalidatesTags: [] },
  uploadSignature: { invalidatesTags: [] },
  // It holds the lessons' length, which any edit of the curriculum changes.
  getCourseCertificate: { keepUnusedDataFor: 0 },
};
