import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { UploadResponse } from '../../media';

const USERS = ['lesson', 'course', 'other'] as const;

export class FileUserResponse {
  @ChoiceOutput(USERS) type!: (typeof USERS)[number];
  @NullableOutput(String) title!: string | null;
  @NullableOutput(String) titleAr!: string | null;
  /** Of type `other`: it is a part of a live class's recording. */
  @Output() isRecording!: boolean;
  /** How many uses the file has, this one included. */
  @Output() count!: number;
  /** Only deleted courses use it, so it can be deleted. Their students keep it. */
  @Output() isInDeletedCourse!: boolean;
}

export class LibraryFileResponse extends UploadResponse {
  @NullableOutput(FileUserResponse) usedBy!: FileUserResponse | null;
}
