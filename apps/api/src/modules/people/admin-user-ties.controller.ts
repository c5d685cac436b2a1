import { Controller, Get, Query } from '@nestjs/common';
import { Access, CallerAsReader, IdParam, Returns, type Reader } from '../../platform';
import { DeparturesService, presentTie, TieResponse, UsersService } from '../users';
import { TiesQuery } from './people.requests';

@Controller('admin/users/:id/ties')
export class AdminUserTiesController {
  constructor(
    private readonly users: UsersService,
    private readonly departures: DeparturesService,
  ) {}

  /** All that keeps someone from being deleted, or from losing the teacher's role. */
  @Get()
  @Access('admin')
  @Returns([TieResponse])
  async listUserTies(
    @IdParam() id: number,
    @Query() { departure = 'deletion' }: TiesQuery,
    @CallerAsReader() reader: Reader,
  ): Promise<TieResponse[]> {
    await this.users.getExisting(id);
    return (await this.departures.tiesOf(id, departure)).map((tie) => presentTie(tie, tie.adminPath, reader));
  }
}
