import { Injectable, type OnModuleInit } from '@nestjs/common';
import { In } from 'typeorm';
import { DatabaseService } from '../../platform';
import { FileUsesService, PicturesService } from '../media';
import { ContentItem } from './content-item.entity';

/** A page's pictures are public while it is published. Any admin may see them, and use them in another page. */
@Injectable()
export class PagePicturesService implements OnModuleInit {
  constructor(
    private readonly database: DatabaseService,
    private readonly pictures: PicturesService,
    private readonly uses: FileUsesService,
  ) {}

  onModuleInit(): void {
    const { database, pictures } = this;
    pictures.showWhen(
      'page_picture',
      async (fileId) =>
        database.tx.existsBy(ContentItem, {
          id: In(await pictures.holdersOf('page_picture', fileId)),
          status: 'published',
        }),
      { isCacheable: true, nameOf: async (id) => (await database.tx.findOneBy(ContentItem, { id }))?.titleAr },
    );
    this.uses.lendWhen(
      async (fileId, { role }) => role === 'admin' && (await pictures.holdersOf('page_picture', fileId)).length > 0,
    );
  }
}
