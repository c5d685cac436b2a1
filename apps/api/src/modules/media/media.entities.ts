import {
  UPLOAD_KINDS,
  VIDEO_FAILURES,
  VIDEO_STATES,
  type UploadKind,
  type VideoFailure,
  type VideoState,
} from '@mirqat/domain';
import { Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { User } from '../users';

@Entity('files')
@Unique(['code'])
@Index(['ownerId'])
@Index(['reportedAt'], { where: "state = 'converting'" })
@Index(['id'], { where: 'NOT is_stripped' })
@Index(['kind'], { where: 'awaits_rewrite' })
@CheckOneOf('kind', UPLOAD_KINDS)
@CheckOneOf('state', VIDEO_STATES)
@CheckOneOf('failure', VIDEO_FAILURES)
export class StoredFile {
  @IdColumn() id!: number;
  /** The last part of its address. */
  @Column('text') code!: string;
  @Column('int') ownerId!: number;
  @References(() => User, 'owner_id') owner!: User;
  @Column('text') kind!: UploadKind;
  @Column('text') originalName!: string;
  @Column('text', { select: false, default: '' }) searchName!: string;
  /** What the client of a resumable upload gave, to know the same file again. */
  @Column('text', { nullable: true }) fingerprint!: string | null;
  /** Read from the bytes, not from what the client claimed. */
  @Column('text') mimeType!: string;
  @Column('bigint') size!: number;
  @Column('float8', { nullable: true }) durationSeconds!: number | null;
  @Column('text') storageKey!: string;
  /** What its parts' keys start with, if its own key has changed since it was stored or they were made again. */
  @Column('text', { nullable: true }) partsKey!: string | null;
  /** Whether the stored bytes are known to hold no position or other metadata. */
  @Column('boolean', { default: false }) isStripped!: boolean;
  /** Captions whose text is still as it was typed, with no escapes or direction marks. */
  @Column('boolean', { default: false }) awaitsRewrite!: boolean;
  /** The size of each thing that was made from it, by name. They do not count against the quota. */
  @Column('jsonb', { default: {} }) parts!: Record<string, number>;
  /** Its owner has deleted it, and it is kept only for the students of a deleted course. */
  @Column('boolean', { default: false }) isRetired!: boolean;
  /** Only of a picture that was uploaded for a text: when it arrived, or when a text last let go of it. */
  @Column('timestamptz', { nullable: true }) idleSince!: Date | null;
  @Column('timestamptz') createdAt!: Date;

  // The conversion of a video or a sound.
  @Column('text', { default: 'ready' }) state!: VideoState;
  @Column('boolean', { default: false }) isPlayable!: boolean;
  @Column('int', { default: 0 }) progress!: number;
  @Column('int', { default: 0 }) attempts!: number;
  @Column('timestamptz', { nullable: true }) reportedAt!: Date | null;
  @Column('text', { nullable: true }) failure!: VideoFailure | null;
}

/** A video or a sound that is still arriving. Its whole size already counts against the quota. */
@Entity('resumable_uploads')
@Index(['ownerId'])
export class ResumableUpload {
  @PrimaryColumn('text') code!: string;
  @Column('int') ownerId!: number;
  @References(() => User, 'owner_id') owner!: User;
  @Column('text') originalName!: string;
  @Column('text', { nullable: true }) fingerprint!: string | null;
  @Column('bigint') size!: number;
  /** It is still being recorded, so its size is what has arrived so far. */
  @Column('boolean', { default: false }) isGrowing!: boolean;
  @Column('timestamptz') touchedAt!: Date;
}

/** A quota that an admin set in place of the usual one. */
@Entity('storage_allowances')
export class StorageAllowance {
  @PrimaryColumn('int') ownerId!: number;
  @References(() => User, 'owner_id') owner!: User;
  @Column('bigint') bytes!: number;
}

/** What a file can be used as: the kind of file that it takes, and whether the use shows it to everyone. */
export const FILE_PURPOSES = {
  avatar: { kind: 'image', isPublic: true },
  site_media: { kind: 'image', isPublic: true },
  course_cover: { kind: 'image', isPublic: true },
  /** A lesson's sound takes the place of its video, here and in the lesson's columns. */
  lesson_video: { kind: ['video', 'audio'], isPublic: false },
  lesson_next_video: { kind: ['video', 'audio'], isPublic: false },
  lesson_pdf: { kind: 'document', isPublic: false },
  lesson_material: { kind: ['document', 'image'], isPublic: false },
  lesson_caption: { kind: 'caption', isPublic: false },
  /** Its subject is the course, whose files it goes with. */
  live_recording: { kind: 'video', isPublic: false },
  service_attachment: { kind: 'attachment', isPublic: false },
  lesson_picture: { kind: 'image', isPublic: false },
  /** In a course's descriptions. */
  course_picture: { kind: 'image', isPublic: false },
  post_picture: { kind: 'image', isPublic: false },
  page_picture: { kind: 'image', isPublic: false },
  /** Its subject is a bank's question. */
  question_picture: { kind: 'image', isPublic: false },
  /** In the questions that an attempt was dealt. */
  attempt_picture: { kind: 'image', isPublic: false },
  /** In an attempt's explanations, which its student sees only with the key. */
  attempt_key_picture: { kind: 'image', isPublic: false },
  /** In a question that a practice round was dealt. Its subject is that copy. */
  practice_picture: { kind: 'image', isPublic: false },
  /** In that copy's explanation, which its student sees only after answering. */
  practice_key_picture: { kind: 'image', isPublic: false },
  assignment_picture: { kind: 'image', isPublic: false },
  assignment_attachment: { kind: ['attachment', 'audio', 'image'], isPublic: false },
  /** Its subject is a student's draft of an assignment. */
  draft_work: { kind: ['attachment', 'audio', 'image'], isPublic: false },
  /** The subject of these two is a submission. */
  submitted_work: { kind: ['attachment', 'audio', 'image'], isPublic: false },
  spoken_feedback: { kind: 'audio', isPublic: false },
  application_cv: { kind: 'cv', isPublic: false },
} as const satisfies Record<string, { kind: UploadKind | readonly UploadKind[]; isPublic: boolean }>;
export type FilePurpose = keyof typeof FILE_PURPOSES;

/** A sound that has any other use is somebody's voice, and is no part of a teacher's library. */
export const LESSON_RECORDING_PURPOSES: FilePurpose[] = ['lesson_video', 'lesson_next_video'];

@Entity('file_uses')
@Index(['purpose', 'subjectId'])
export class FileUse {
  @PrimaryColumn('int') fileId!: number;
  @References(() => StoredFile, 'file_id') file!: StoredFile;
  @PrimaryColumn('text') purpose!: FilePurpose;
  /** The id of the record that uses it. */
  @PrimaryColumn('int') subjectId!: number;
}
