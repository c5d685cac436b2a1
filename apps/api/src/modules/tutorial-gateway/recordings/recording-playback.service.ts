import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { Injectable } from '@nestjs/common';
import type { Actor, ServedFile } from '../../../platform';
import { FilePartsService, mediaErrors, MediaService, PLAYABLE_PART, PLAYLIST_PART, POSTER_PART } from '../../media';
import { TimetableService } from '../timetable.service';
import { joinMasters, joinPlaylists, levelAt, levelsIn, type Level } from './playlists';
import type { ReadyPart } from './recording-parts';
import { RecordingPartsService } from './recording-parts.service';
import type { PlaybackResponse } from './recording.responses';

function asPlaylist(name: string, playlist: string): ServedFile {
  const bytes = Buffer.from(playlist);
  return {
    version: createHash('sha256').update(bytes).digest('base64url'),
    name,
    mimeType: 'application/vnd.apple.mpegurl',
    size: bytes.length,
    isPublic: false,
    open: (range) => Promise.resolve(Readable.from(range ? bytes.subarray(range.start, range.end + 1) : bytes)),
  };
}

/** Plays a class's parts as one video. Only their playlists are joined, so hiding or removing a part shows at once. */
@Injectable()
export class RecordingPlaybackService {
  constructor(
    private readonly timetable: TimetableService,
    private readonly parts: RecordingPartsService,
    private readonly media: MediaService,
    private readonly fileParts: FilePartsService,
  ) {}

  async describe(viewer: Actor, sessionId: number): Promise<PlaybackResponse> {
    const parts = await this.playedTo(viewer, sessionId);
    const base = `/api/tutorials/${sessionId}/recording`;
    const ids = parts.map(({ id }) => id);
    const [firstId = 0] = ids;
    return {
      // Another address for other parts, so that a player that has lost one loads the playlists again.
      hlsUrl: `${base}/${PLAYLIST_PART}?parts=${ids.join('-')}`,
      videoUrl: parts.length === 1 ? `${base}/${firstId}-${PLAYABLE_PART}` : null,
      posterUrl: `${base}/${firstId}-${POSTER_PART}`,
      durationSeconds: Math.round(parts.reduce((sum, { file }) => sum + (file.durationSeconds ?? 0), 0)),
    };
  }

  async serve(viewer: Actor, sessionId: number, name: string): Promise<ServedFile> {
    const parts = await this.playedTo(viewer, sessionId);
    if (name === PLAYLIST_PART)
      return asPlaylist(name, joinMasters(await Promise.all(parts.map((part) => this.levelsOf(part)))));
    const level = /^(\d)\.m3u8$/.exec(name)?.[1];
    if (level) return asPlaylist(name, await this.joinLevel(parts, Number(level)));
    const [, partId, ownName = ''] = /^(\d+)-(.+)$/.exec(name) ?? [];
    const part = parts.find(({ id }) => String(id) === partId);
    if (!part) throw mediaErrors.FILE_NOT_FOUND();
    return ownName === PLAYABLE_PART ? this.media.serve(part.file) : this.fileParts.serve(part.file, ownName);
  }

  /** The segments of a part's best level, which are one playable stream. */
  async openBest(part: ReadyPart): Promise<Readable> {
    const best = (await this.levelsOf(part)).at(-1);
    return this.fileParts.serve(part.file, `${best?.name ?? ''}.ts`).open();
  }

  private async joinLevel(parts: ReadyPart[], index: number): Promise<string> {
    const playlists = parts.map(async (part) => {
      const level = levelAt(await this.levelsOf(part), index);
      return { id: part.id, playlist: await this.read(part, `${level?.name ?? ''}.m3u8`) };
    });
    return joinPlaylists(await Promise.all(playlists));
  }

  private async levelsOf(part: ReadyPart): Promise<Level[]> {
    return levelsIn(await this.read(part, PLAYLIST_PART));
  }

  private async read({ file }: ReadyPart, name: string): Promise<string> {
    return text(await this.fileParts.serve(file, name).open());
  }

  private async playedTo(viewer: Actor, sessionId: number): Promise<ReadyPart[]> {
    return this.parts.getPlayed(await this.timetable.getAccessible(viewer, sessionId));
  }
}
