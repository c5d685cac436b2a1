import { UPLOAD_KINDS, type UploadKind } from '@mirqat/domain';
import { ChoiceOutput, NullableOutput, Output } from '../../platform';
import type { StoredFile } from './media.entities';

export const FILE_URL_PREFIX = '/api/files/';

export const fileUrl = ({ code }: StoredFile): string => FILE_URL_PREFIX + code;

export class UploadResponse {
  @Output() id!: number;
  @ChoiceOutput(UPLOAD_KINDS) type!: UploadKind;
  @Output() originalName!: string;
  @Output() mimeType!: string;
  @Output() size!: number;
  @NullableOutput(Number) durationSeconds!: number | null;
  @Output() url!: string;
  /** The same address as `url`, for a video. */
  @NullableOutput(String) videoUrl!: string | null;
  @Output() createdAt!: Date;
}

export function presentUpload(file: StoredFile): UploadResponse {
  const { id, kind, originalName, mimeType, size, durationSeconds, createdAt } = file;
  const url = fileUrl(file);
  return {
    id,
    type: kind,
    originalName,
    mimeType,
    size,
    durationSeconds,
    url,
    videoUrl: kind === 'video' ? url : null,
    createdAt,
  };
}
