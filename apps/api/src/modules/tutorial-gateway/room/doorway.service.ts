import type { Server } from 'node:http';
import { ROOM_SOCKET_PATH } from '@mirqat/domain';
import { isUpgrade, routeUpgrades, takeSocket } from '@mirqat/server-runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { Request, Response } from 'express';
import { WebSocketServer } from 'ws';
import { commonErrors, RateLimitsService, type Actor, type RateLimit } from '../../../platform';
import { requireSignIn } from '../../auth';
import { isTaughtBy } from '../../courses';
import { liveErrors } from '../live.errors';
import { TimetableService } from '../timetable.service';
import { Connection, LARGEST_FRAME_BYTES } from './connection';
import { personOf } from './member';
import { SocketRelayService } from './relay/socket-relay.service';
import { RoomDirectoryService } from './room-directory.service';
import { RoomKeeperService } from './room-keeper.service';
import { RoomAdmissionService, type Entrant } from './room-admission.service';

/** Each entry is announced to the whole room, and starts a fresh allowance of frames. */
const ENTRIES: RateLimit = { name: 'room-entries', attempts: 40, perSeconds: 60 };

/** Decides who comes into a room, and turns their request into a socket. */
@Injectable()
export class DoorwayService implements OnApplicationBootstrap {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LARGEST_FRAME_BYTES,
  });

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly timetable: TimetableService,
    private readonly keeper: RoomKeeperService,
    private readonly seating: RoomAdmissionService,
    private readonly directory: RoomDirectoryService,
    private readonly relay: SocketRelayService,
    private readonly limits: RateLimitsService,
  ) {}

  onApplicationBootstrap(): void {
    routeUpgrades(this.http.httpAdapter.getHttpServer() as Server, (path) => {
      const id = ROOM_SOCKET_PATH.exec(path)?.[1];
      return id ? `/api/tutorials/${id}/socket` : null;
    });
  }

  async admit(actor: Actor, id: number, response: Response): Promise<void> {
    const entrant = await this.check(actor, id, response.req);
    const holder = await this.keeper.holderOf(id);
    if (holder !== this.directory.self) {
      this.upgrade(response, (connection) => this.relay.pass(holder, entrant, connection));
      return;
    }
    await this.keeper.withRoom(id, (room) => {
      this.upgrade(response, (connection) => this.seating.seat(room, entrant, connection));
    });
  }

  private async check(actor: Actor, roomId: number, request: Request): Promise<Entrant> {
    const session = await this.timetable.getAccessible(actor, roomId);
    if (!isUpgrade(request)) throw liveErrors.NOT_A_SOCKET();
    // The console has no room, and its admins are neither the teacher nor students.
    if (request.appName === 'admin') throw commonErrors.FORBIDDEN();
    await this.limits.spend(ENTRIES, actor.id);
    const isHost = isTaughtBy(session.course, actor);
    const facts = await this.timetable.factsOf(session);
    if (session.outsideLink) throw liveErrors.ROOM_ELSEWHERE();
    if (isHost ? facts.status === 'cancelled' : !facts.isOpen) throw liveErrors.ROOM_CLOSED();
    if (!isHost && (await this.timetable.isRemoved(roomId, actor.id))) throw liveErrors.REMOVED_FROM_ROOM();
    const { id: signInId, user } = requireSignIn(request);
    const { maxParticipants } = session;
    return { roomId, user: personOf(user), signInId, isHost, language: user.language, maxParticipants, facts };
  }

  private upgrade(response: Response, use: (connection: Connection) => void): void {
    this.sockets.handleUpgrade(response.req, takeSocket(response), Buffer.alloc(0), (socket) =>
      use(new Connection(socket)),
    );
  }
}
