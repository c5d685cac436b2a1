import { FILE_URL_PREFIX } from '@mirqat/domain';
import { Injectable } from '@nestjs/common';
import { Transactional, type ReceivedFile } from '../../../platform';
import { fileUrl, FileUsesService, MediaService } from '../../media';
import { UsersService, type User } from '../../users';

@Injectable()
export class AvatarsService {
  constructor(
    private readonly users: UsersService,
    private readonly media: MediaService,
    private readonly fileUses: FileUsesService,
  ) {}

  async replace(userId: number, upload: ReceivedFile | null): Promise<User> {
    const file = await this.media.store(userId, 'image', upload);
    try {
      return await this.set(userId, fileUrl(file));
    } catch (error) {
      await this.media.discard(file);
      throw error;
    }
  }

  /** The old picture goes with its last use. */
  @Transactional()
  async set(userId: number, url: string | null): Promise<User> {
    const { avatarUrl } = await this.users.lock(userId);
    await this.fileUses.attach('avatar', userId, userId, url);
    const old = avatarUrl === null ? null : await this.media.findByCode(avatarUrl.slice(FILE_URL_PREFIX.length));
    if (old) await this.media.discardUnused((eb) => eb('id', '=', old.id));
    return this.users.setAvatarUrl(userId, url);
  }
}
