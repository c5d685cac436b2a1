import type { Server } from 'node:http';
import { CLOSE_CODES, ROOM_SOCKET_PATH, type RoomFacts } from '@mirqat/domain';
import { isUpgrade, routeUpgrades, takeSocket } from '@mirqat/runtime';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { Response } from 'express';
import { WebSocketServer } from 'ws';
import { Clock, commonErrors, RateLimits, type Actor, type RateLimit } from '../../../platform';
import { requireSignIn } from '../../auth';
import { isTaughtBy } from '../../courses';
import type { LiveSession } from '../live.entities';
import { liveErrors } from '../live.errors';
import { Timetable } from '../timetable.service';
import { Connection, LARGEST_FRAME_BYTES } from './connection';
import { Member } from './member';
import type { Room } from './room';
import { RoomKeeper } from './room-keeper.service';
import { RoomRequests } from './room-requests.service';

/** Each entry is announced to the whole room, and starts a fresh allowance of frames. */
const ENTRIES: RateLimit = { attempts: 40, perSeconds: 60 };
const NORMAL_CLOSURE = 1000;

/** Decides who comes into a room, and turns their request into a socket. */
@Injectable()
export class Doorway implements OnApplicationBootstrap {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LARGEST_FRAME_BYTES,
  });

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly timetable: Timetable,
    private readonly keeper: RoomKeeper,
    private readonly requests: RoomRequests,
    private readonly limits: RateLimits,
    private readonly clock: Clock,
  ) {}

  onApplicationBootstrap(): void {
    routeUpgrades(this.http.httpAdapter.getHttpServer() as Server, (path) => {
      const id = ROOM_SOCKET_PATH.exec(path)?.[1];
      return id ? `/api/tutorials/${id}/socket` : null;
    });
  }

  async admit(actor: Actor, id: number, response: Response): Promise<void> {
    const request = response.req;
    const session = await this.timetable.getAccessible(actor, id);
    if (!isUpgrade(request)) throw liveErrors.NOT_A_SOCKET();
    // The console has no room, and its admins are neither the teacher nor students.
    if (request.appName === 'admin') throw commonErrors.FORBIDDEN();
    await this.limits.spend(ENTRIES, actor.id);
    const isHost = isTaughtBy(session.course, actor);
    const facts = await this.timetable.factsOf(session);
    if (session.outsideLink) throw liveErrors.ROOM_ELSEWHERE();
    if (isHost ? facts.status === 'cancelled' : !facts.isOpen) throw liveErrors.ROOM_CLOSED();
    if (!isHost && (await this.timetable.isRemoved(id, actor.id))) throw liveErrors.REMOVED_FROM_ROOM();

    const { id: signInId, user } = requireSignIn(request);
    await this.keeper.withRoom(id, (room) => {
      this.sockets.handleUpgrade(request, takeSocket(response), Buffer.alloc(0), (socket) => {
        const member = new Member(user, signInId, isHost, user.language, new Connection(socket), this.clock.now());
        this.seat(room, member, session, facts);
      });
    });
  }

  private seat(room: Room, member: Member, { maxParticipants }: LiveSession, facts: RoomFacts): void {
    const earlier = room.find(member.id);
    if (!earlier && !member.isHost && room.students.length >= maxParticipants) {
      member.connection.close(CLOSE_CODES.full);
      return;
    }
    earlier?.connection.close(CLOSE_CODES.replaced);
    member.countedTo = earlier?.countedTo ?? member.countedTo;
    member.connection.listen(
      (frame) => void this.requests.handle(room, member, frame),
      (code) => {
        if (!room.has(member)) return;
        // Someone who chose to leave gives up their turn; someone who dropped keeps it.
        if (code === NORMAL_CLOSURE) Object.assign(member.standing, { hasFloor: false, handNumber: null });
        else member.standing.droppedAt = performance.now();
        this.keeper.release(room, member);
      },
    );
    member.connection.send({ type: 'room', ...facts });
    room.seat(member);
    void this.keeper.count(room, [member]);
  }
}
