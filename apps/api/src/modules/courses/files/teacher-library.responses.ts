import { ChoiceOutput, NullableOutput, Output } from '../../../platform';
import { UploadResponse } from '../../media';

const USERS = ['lesson', 'course', 'other'] as const;

const PICTURE_PLACES = ['description', 'question', 'attempt', 'post', 'page'] as const;
export type PicturePlace = (typeof PICTURE_PLACES)[number];

export class FileUserResponse {
  @ChoiceOutput(USERS) type!: (typeof USERS)[number];
  @NullableOutput(String) title!: string | null;
  @NullableOutput(String) titleAr!: string | null;
  /** Of type `other`: it is a part of a live class's recording. */
  @Output() isRecording!: boolean;
  /** The kind of text that holds it as a picture, if that is not a lesson. */
  @ChoiceOutput(PICTURE_PLACES, { nullable: true }) pictureIn!: PicturePlace | null;
  /** How many uses the file has, this one included. */
  @Output() count!: number;
  /** Only deleted courses use it, so it can be deleted. Their students keep it. */
  @Output() isInDeletedCourse!: boolean;
}

export class LibraryFileResponse extends UploadResponse {
  @NullableOutput(FileUserResponse) usedBy!: FileUserResponse | null;
}
