import {
  FILE_URL_PREFIX,
  UPLOAD_KINDS,
  VIDEO_FAILURES,
  VIDEO_STATES,
  type UploadKind,
  type VideoFailure,
  type VideoState,
} from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import { PLAYLIST_PART, POSTER_PART } from './file-parts.service';
import type { StoredFile } from './media.entities';

export const ORIGINAL_PART = 'original';

export const fileUrl = ({ code }: Pick<StoredFile, 'code'>): string => FILE_URL_PREFIX + code;

/** The addresses of a video's poster and ladder under `base`, the address at which the caller may read the video. */
export function videoPartUrls(file: StoredFile, base: string): { posterUrl: string | null; hlsUrl: string | null } {
  const urlOf = (part: string): string | null => (part in file.parts ? `${base}/${part}` : null);
  return { posterUrl: urlOf(POSTER_PART), hlsUrl: urlOf(PLAYLIST_PART) };
}

export class UploadResponse {
  @Output() id!: number;
  @ChoiceOutput(UPLOAD_KINDS) type!: UploadKind;
  @Output() originalName!: string;
  @Output() mimeType!: string;
  @Output() size!: number;
  @NullableOutput(Number) durationSeconds!: number | null;
  @Output() url!: string;
  @Output() downloadUrl!: string;
  /** The same address as `url`, for a video. */
  @NullableOutput(String) videoUrl!: string | null;
  @NullableOutput(String) posterUrl!: string | null;
  @NullableOutput(String) hlsUrl!: string | null;
  /** Of the conversion of a video or a sound. Any other file is `ready`. */
  @ChoiceOutput(VIDEO_STATES) state!: VideoState;
  /** From 0 to 100, while converting. */
  @Output() progress!: number;
  @ChoiceOutput(VIDEO_FAILURES, { nullable: true }) failure!: VideoFailure | null;
  /** An H.264 MP4 plays before it is converted, and even if that fails. */
  @Output() isPlayable!: boolean;
  @Output() createdAt!: Date;
}

export function presentUpload(file: StoredFile): UploadResponse {
  const { id, kind, originalName, mimeType, size, durationSeconds, state, progress, failure, isPlayable } = file;
  const url = fileUrl(file);
  return {
    id,
    type: kind,
    originalName,
    mimeType,
    size,
    durationSeconds,
    url,
    downloadUrl: `${url}/${ORIGINAL_PART}`,
    videoUrl: kind === 'video' ? url : null,
    ...videoPartUrls(file, url),
    state,
    progress,
    failure,
    isPlayable,
    createdAt: file.createdAt,
  };
}

/** A sound as a listener gets it. */
export class SoundResponse {
  /** Null while it is being converted, and for good if it has a `failure`. */
  @NullableOutput(String) url!: string | null;
  @NullableOutput(Number) durationSeconds!: number | null;
  @ChoiceOutput(VIDEO_FAILURES, { nullable: true }) failure!: VideoFailure | null;
}

/** `url` is where the caller may read it. */
export function presentSound({ isPlayable, durationSeconds, failure }: StoredFile, url: string): SoundResponse {
  return { url: isPlayable ? url : null, durationSeconds, failure: isPlayable ? null : failure };
}

export class StorageUseResponse {
  /** Stored uploads, and the whole size of those still arriving. */
  @Output() usedSpace!: number;
  @Output() totalSpace!: number;
  /** Of the quota. */
  @Output() revision!: string;
}

export class StorageResponse extends StorageUseResponse {
  /** Whether the site has ffmpeg. Without it only an H.264 MP4 is taken. */
  @Output() convertsVideo!: boolean;
}

export class UnfinishedUploadResponse {
  @Output() code!: string;
  /** Its tus address. */
  @Output() url!: string;
  @Output() originalName!: string;
  /** Whatever the client gave, to know the same file again. */
  @NullableOutput(String) fingerprint!: string | null;
  @Output() size!: number;
  @Output() receivedBytes!: number;
  @Output() expiresAt!: Date;
}
