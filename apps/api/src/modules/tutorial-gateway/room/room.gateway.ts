import {
  ConnectedSocket,
  MessageBody,
  SubscribeMessage,
  WebSocketGateway,
  type OnGatewayConnection,
  type OnGatewayInit,
} from '@nestjs/websockets';
import type { Request } from 'express';
import type { ServerOptions, WebSocket, WebSocketServer } from 'ws';
import { Access, FRAME_EVENT, socketIdOf, type Actor } from '../../../platform';
import { GatewayAccessService, requireSignIn, type GuardedGateway } from '../../auth';
import { clientFrame } from './client-frames';
import { SocketRelayService } from './relay/socket-relay.service';
import { RoomAdmissionService } from './room-admission.service';
import { SocketConnection } from './room-connection';
import { RoomDirectoryService } from './room-directory.service';
import { RoomsService } from './rooms.service';

const LARGEST_FRAME_BYTES = 64 * 1024;

/** The socket of a live class's room, at `/ws/tutorial/{id}`. */
@WebSocketGateway<ServerOptions>({
  path: '/ws/tutorial',
  maxPayload: LARGEST_FRAME_BYTES,
  // Nest calls a handler asynchronously. With one event in each turn of the event loop, no ping or close overtakes a frame.
  allowSynchronousEvents: false,
})
export class RoomGateway implements GuardedGateway, OnGatewayInit<WebSocketServer>, OnGatewayConnection<WebSocket> {
  /** Where each request that was let in will go, once it has become a socket. */
  private readonly entrances = new WeakMap<Request, (connection: SocketConnection) => void>();
  private readonly connections = new WeakMap<WebSocket, SocketConnection>();

  constructor(
    private readonly access: GatewayAccessService,
    private readonly admission: RoomAdmissionService,
    private readonly rooms: RoomsService,
    private readonly directory: RoomDirectoryService,
    private readonly relay: SocketRelayService,
  ) {}

  afterInit(server: WebSocketServer): void {
    this.access.protect(server, this);
  }

  /** The room is found and loaded before the socket opens, so that a failure is still an HTTP error. */
  @Access('signed-in')
  async verifyClient(request: Request, caller: Actor): Promise<void> {
    const roomId = socketIdOf(request);
    const entrant = await this.admission.check(caller, requireSignIn(request), request.appName, roomId);
    const holder = await this.rooms.holderOf(roomId);
    if (holder === this.directory.self) {
      const room = await this.rooms.load(roomId);
      this.entrances.set(request, (connection) => this.admission.seat(room, entrant, connection));
    } else this.entrances.set(request, (connection) => this.relay.pass(holder, entrant, connection));
  }

  handleConnection(socket: WebSocket, request: Request): void {
    const connection = new SocketConnection(socket);
    this.connections.set(socket, connection);
    this.entrances.get(request)?.(connection);
  }

  /**
   * One handler takes every type of frame, because a frame is carried out by the replica that holds its room, which may
   * be another. `RoomFramesService` does that. A malformed frame is ignored.
   */
  @SubscribeMessage(FRAME_EVENT)
  handleFrame(@ConnectedSocket() socket: WebSocket, @MessageBody() body: unknown): void {
    const frame = clientFrame.safeParse(body).data;
    if (frame) this.connections.get(socket)?.receive(frame);
  }
}
