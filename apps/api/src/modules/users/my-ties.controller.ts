import { alignLoopback } from '@mirqat/domain';
import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import { Access, Caller, Config, readerOf, Returns, type Actor } from '../../platform';
import { DeparturesService, type Tie } from './departures.service';
import { presentTie, TieResponse } from './ties.responses';

@Controller('user/ties')
export class MyTiesController {
  constructor(
    private readonly departures: DeparturesService,
    private readonly config: Config,
  ) {}

  /** All that keeps the caller from deleting their account. */
  @Get()
  @Access('signed-in')
  @Returns([TieResponse])
  async listMyTies(@Caller() caller: Actor, @Req() request: Request): Promise<TieResponse[]> {
    const urlOf = ({ app, path }: NonNullable<Tie['own']>): string =>
      app === request.appName ? path : alignLoopback(this.config.site.urls[app], request.hostname) + path;
    const ties = await this.departures.tiesOf(caller.id, 'deletion');
    return ties.map((tie) => presentTie(tie, tie.own && urlOf(tie.own), readerOf(request)));
  }
}
