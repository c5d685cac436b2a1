import { Problem, splitMaterials, videoLinkFault, type CaptionChoice } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { invalidInput } from '../../../platform';
import {
  fileUrl,
  FileUsesService,
  mediaErrors,
  PDF,
  PicturesService,
  type FilePurpose,
  type FileUser,
  type StoredFile,
} from '../../media';
import type { Lesson } from './lesson.entity';

/** An absent field is kept; null clears it. */
export interface MediaChanges {
  content?: string | null;
  videoUrl?: string | null;
  pdfUrl?: string | null;
  materials?: string | null;
  captions?: CaptionChoice[] | null;
}

type MediaColumns = Partial<
  Pick<
    Lesson,
    'content' | 'videoFileId' | 'nextVideoFileId' | 'videoLink' | 'pdf' | 'materials' | 'materialFiles' | 'captions'
  >
>;

const STUDIED_PURPOSES = ['lesson_video', 'lesson_pdf', 'lesson_material', 'lesson_caption'] as const;
export const LESSON_PURPOSES: readonly FilePurpose[] = [...STUDIED_PURPOSES, 'lesson_next_video', 'lesson_picture'];

export function withoutFile(lesson: Lesson, file: StoredFile): MediaColumns {
  const materials = splitMaterials(lesson.materials).filter((line) => line !== fileUrl(file));
  return {
    ...(lesson.videoFileId === file.id && { videoFileId: null }),
    ...(lesson.nextVideoFileId === file.id && { nextVideoFileId: null }),
    ...(lesson.pdf?.code === file.code && { pdf: null }),
    materials: materials.join('\n') || null,
    materialFiles: lesson.materialFiles.filter(({ code }) => code !== file.code),
    captions: lesson.captions.filter(({ code }) => code !== file.code),
  };
}

/** The files of a lesson: its video or sound, PDF, captions, materials and the pictures in its text. */
@Injectable()
export class LessonMediaService {
  constructor(
    private readonly fileUses: FileUsesService,
    private readonly pictures: PicturesService,
  ) {}

  /** Records the uses, and gives the columns to save with them. Every upload must be the editor's, or lent to them. */
  async attach(
    lesson: Lesson,
    editor: FileUser,
    { content, videoUrl, pdfUrl, materials, captions }: MediaChanges,
  ): Promise<MediaColumns> {
    return {
      ...(content !== undefined && (await this.attachPictures(lesson, editor, content))),
      ...(videoUrl !== undefined && (await this.attachVideo(lesson, editor, videoUrl))),
      ...(pdfUrl !== undefined && (await this.attachPdf(lesson, editor, pdfUrl))),
      ...(materials !== undefined && (await this.attachMaterials(lesson, editor, materials))),
      ...(captions !== undefined && (await this.attachCaptions(lesson, editor, captions ?? []))),
    };
  }

  async release(lessonIds: number[]): Promise<void> {
    await this.pictures.release('lesson_picture', lessonIds);
    for (const purpose of LESSON_PURPOSES) await this.fileUses.release(purpose, lessonIds);
  }

  /** One of the files that come with the lesson, for someone who has been allowed to see it. */
  findFile(lesson: Lesson, code: string): Promise<StoredFile | null> {
    return this.fileUses.findUsed(STUDIED_PURPOSES, lesson.id, code);
  }

  private async attachPictures(lesson: Lesson, editor: FileUser, typed: string | null): Promise<MediaColumns> {
    const content = typed && this.pictures.localise(typed);
    const holder = { id: lesson.id, texts: [content], earlierTexts: [lesson.content] };
    await this.pictures.attach('lesson_picture', [holder], editor);
    return { content };
  }

  /** A video that cannot play yet is kept as the lesson's next video, and students go on seeing the current one. */
  private async attachVideo(lesson: Lesson, editor: FileUser, url: string | null): Promise<MediaColumns> {
    // A link that the lesson already has does not stand in the way of other changes.
    const fault = url !== null && url !== lesson.videoLink && videoLinkFault(url);
    if (fault) throw invalidInput({ videoUrl: new Problem(fault.advice) });
    const { file, link } = await this.fileUses.attach('lesson_next_video', lesson.id, editor, url);
    if (file && !file.isPlayable) {
      if (file.state === 'failed' && file.id !== lesson.nextVideoFileId) throw mediaErrors.VIDEO_FAILED();
      return { nextVideoFileId: file.id };
    }
    if (file?.kind === 'audio' && file.durationSeconds === null) throw mediaErrors.SOUND_HAS_NO_LENGTH();
    await this.fileUses.release('lesson_next_video', [lesson.id]);
    await this.fileUses.attach('lesson_video', lesson.id, editor, url);
    return { videoFileId: file?.id ?? null, videoLink: link, nextVideoFileId: null };
  }

  private async attachPdf({ id }: Lesson, editor: FileUser, url: string | null): Promise<MediaColumns> {
    const { file } = await this.fileUses.attach('lesson_pdf', id, editor, url);
    if (file && file.mimeType !== PDF) throw mediaErrors.NOT_A_PDF();
    return { pdf: file && { code: file.code, name: file.originalName, size: file.size } };
  }

  private async attachMaterials({ id }: Lesson, editor: FileUser, materials: string | null): Promise<MediaColumns> {
    const files = await this.fileUses.attachAll('lesson_material', id, editor, splitMaterials(materials));
    const materialFiles = files.map(({ code, originalName: name, size }) => ({ code, name, size }));
    return { materials, materialFiles };
  }

  private async attachCaptions({ id }: Lesson, editor: FileUser, choices: CaptionChoice[]): Promise<MediaColumns> {
    const urls = choices.map(({ url }) => url);
    const files = await this.fileUses.attachAll('lesson_caption', id, editor, urls);
    const captions = choices.flatMap(({ language, url }) =>
      files.filter((file) => fileUrl(file) === url).map(({ code, originalName: name }) => ({ language, code, name })),
    );
    return { captions };
  }
}
