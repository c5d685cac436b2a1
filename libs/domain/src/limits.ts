export const MEGABYTE = 1024 * 1024;
export const GIGABYTE = 1024 * MEGABYTE;

export const UPLOAD_KINDS = ['video', 'image', 'document', 'cv', 'caption', 'attachment', 'audio'] as const;
export type UploadKind = (typeof UPLOAD_KINDS)[number];

/** These are played, and are converted for that. */
export const isRecording = (kind: string): kind is 'video' | 'audio' => kind === 'video' || kind === 'audio';

/** The most that one request may carry, in megabytes. */
export const UPLOAD_LIMIT_MB: Record<UploadKind, number> = {
  video: 100,
  image: 10,
  document: 25,
  cv: 5,
  caption: 1,
  attachment: 100,
  audio: 100,
};
/** Of a PDF that is read in a lesson. A scanned book is far larger than a material may be. */
export const LESSON_PDF_MB = 100;
export const RESUMABLE_LIMIT_BYTES = 4 * GIGABYTE;

/** How long one recording that is made in the page may run. */
export const VOICE_LIMIT_MINUTES = 30;

export const STORAGE_QUOTA_BYTES = 5 * GIGABYTE;
/** What the pictures in a student's posts may take in all. */
export const STUDENT_PICTURES_MB = 100;
/** How long a picture waits for a saved text to hold it. */
export const UNUSED_PICTURE_DAYS = 30;

export const SPREADSHEET_FORMATS = ['xlsx', 'csv'] as const;
export type SpreadsheetFormat = (typeof SPREADSHEET_FORMATS)[number];

export const STUDENT_FILE_MB = 20;
export const MAX_IMPORTED_STUDENTS = 50_000;

export const DEFAULT_PAGE_SIZE = 50;
export const MAX_PAGE_SIZE = 200;

/** PostgreSQL's `integer`. */
export const MAX_ID = 2_147_483_647;
export const MAX_PRICE = 1_000_000;
export const MAX_COURSE_WEEKS = 52;
export const MAX_SECTIONS = 200;
export const MAX_WATCHED_RANGES = 500;
