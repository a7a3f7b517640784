// Three machines and the network between them, in one process. The third has no peer until its welcome arrives.
import { World } from "carom";
import { createGame } from "./game.ts";
import { Link, type Weather } from "./link.ts";
import { type Packet, Peer, type Send } from "./peer.ts";

export class Match {
  readonly peers: Peer[];
  private readonly link: Link<Packet>;
  private readonly send: Send = (to, packet) => this.link.send(to, packet);

  constructor(weather: Weather, seed: number) {
    this.link = new Link(weather, seed);
    this.peers = [0, 1].map((seat) => new Peer(seat, createGame(), 0, this.send));
  }

  /** Lets a frame of real time pass. `play` is each peer's chance to play a frame of the game. */
  tick(play: (peer: Peer) => void): void {
    for (const { to, packet } of this.link.tick()) {
      if (packet.kind === "welcome") {
        this.peers[to] ??= new Peer(to, World.fromSnapshot(packet.bytes), packet.frame, this.send);
      } else this.peers[to].receive(packet);
    }
    for (const peer of this.peers) {
      play(peer);
      peer.sync();
    }
  }
}
