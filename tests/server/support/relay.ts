import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A TCP proxy between a client and a port of loopback, which a test can break. */
export class Relay {
  port = 0;

  private isDown = false;
  private readonly sockets = new Set<Socket>();
  private readonly listener = createServer((near) => this.carry(near));

  private constructor(private readonly target: number) {}

  static async to(target: number): Promise<Relay> {
    const relay = new Relay(target);
    await once(relay.listener.listen(0, '127.0.0.1'), 'listening');
    relay.port = (relay.listener.address() as AddressInfo).port;
    return relay;
  }

  /** Stops all traffic on the open connections without closing them, as a lost signal does. */
  goSilent(): void {
    this.isDown = true;
    for (const socket of this.sockets) socket.unpipe().pause();
  }

  /** Closes the connections at both ends. */
  cut(): void {
    this.isDown = true;
    for (const socket of this.sockets) socket.destroy();
  }

  /** Lets new connections through again. */
  reopen(): void {
    this.isDown = false;
  }

  close(): void {
    this.cut();
    this.listener.close();
  }

  private carry(near: Socket): void {
    if (this.isDown) return void near.destroy();
    const far = connect(this.target, '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      this.sockets.add(from);
      from.setNoDelay().pipe(to);
      from.on('error', () => to.destroy());
      from.on('close', () => this.sockets.delete(from));
    }
  }
}
