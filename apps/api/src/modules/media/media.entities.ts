import { UPLOAD_KINDS, type UploadKind } from '@mirqat/domain';
import { Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';
import { CheckOneOf, IdColumn, References } from '../../platform';
import { User } from '../users';

@Entity('files')
@Unique(['code'])
@Index(['ownerId'])
@CheckOneOf('kind', UPLOAD_KINDS)
export class StoredFile {
  @IdColumn() id!: number;
  /** The last part of its address. */
  @Column('text') code!: string;
  @Column('int') ownerId!: number;
  @References(() => User, 'owner_id') owner!: User;
  @Column('text') kind!: UploadKind;
  @Column('text') originalName!: string;
  /** Read from the bytes, not from what the client claimed. */
  @Column('text') mimeType!: string;
  @Column('bigint') size!: number;
  @Column('float8', { nullable: true }) durationSeconds!: number | null;
  @Column('text') storageKey!: string;
  @Column('timestamptz') createdAt!: Date;
}

/** What a file can be used as: the kind of file that it takes, and whether the use shows it to everyone. */
export const FILE_PURPOSES = {
  course_cover: { kind: 'image', isPublic: true },
  lesson_video: { kind: 'video', isPublic: false },
  application_cv: { kind: 'cv', isPublic: false },
} as const satisfies Record<string, { kind: UploadKind; isPublic: boolean }>;
export type FilePurpose = keyof typeof FILE_PURPOSES;

@Entity('file_uses')
@Index(['purpose', 'subjectId'])
export class FileUse {
  @PrimaryColumn('int') fileId!: number;
  @References(() => StoredFile, 'file_id') file!: StoredFile;
  @PrimaryColumn('text') purpose!: FilePurpose;
  /** The id of the course, lesson or application that uses it. */
  @PrimaryColumn('int') subjectId!: number;
}
