/** One open game: keeps its view current through sleep, lost messages and dead sockets. */

import { signal } from "@preact/signals";
import type { Answer, Bye, Command, Ok, Query, Update, View } from "../protocol";
import { MINUTE, SECOND, serverNow } from "./clock";
import { nextStampAhead } from "./device";
import { Outbox } from "./outbox";
import { DEVICE } from "./random";
import { lastView, remember, seatIn, type Seat } from "./seats";
import {
  backOff,
  hangUp,
  listen,
  mayPass,
  problemOf,
  request,
  SIGNED_OUT,
  type Listener,
  type Problem,
} from "./socket";

const HEARTBEAT = MINUTE;
/** On the daily clock a step lasts hours, and a lost update is seldom urgent. */
const SLOW_HEARTBEAT = 2 * MINUTE;
/** For a dead player who isn't a pilot: they have no turn to miss. */
const GHOST_HEARTBEAT = 4 * MINUTE;
const SERVER_GRACE = 5 * SECOND;

export class Session implements Listener {
  readonly view = signal<View | undefined>(undefined);
  /** Why the view may be out of date, and when it was last known not to be. */
  readonly trouble = signal<Problem | undefined>(undefined);
  readonly signedOut = signal<Problem | undefined>(undefined);
  freshAt: number;
  readonly outbox: Outbox;
  readonly credentials: { game: string; token: string };

  private watching = false;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly closed = new AbortController();

  constructor(seat: Seat) {
    this.credentials = { game: seat.code, token: seat.token };
    this.view.value = lastView(seat);
    this.freshAt = seat.freshAt ?? 0;
    this.outbox = new Outbox(
      seat.code,
      ({ id, device, seq, command, then }) =>
        request({ type: "act", ...this.credentials, id, device, seq, command, then }).then(this.heard),
      () => this.retrySoon(),
    );
  }

  open() {
    const { signal } = this.closed;
    listen(this);
    document.addEventListener("visibilitychange", () => this.visibilityChanged(), { signal });
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("offline", hangUp, { signal });
    void this.beat();
  }

  close() {
    this.closed.abort();
    clearTimeout(this.timer);
    listen(undefined);
    hangUp();
  }

  async ask<Q extends Query>(query: Q): Promise<Extract<Answer, { type: Q["type"] }>> {
    const { answer } = await request({ type: "ask", ...this.credentials, query });
    return answer as Extract<Answer, { type: Q["type"] }>;
  }

  /** One try, outside the outbox: for a command that must not go through later, with nobody looking. */
  attempt(command: Command, then?: Query): Promise<Ok> {
    return request({ type: "act", ...this.credentials, ...nextStampAhead(), command, then }).then(this.heard);
  }

  pushed(message: Update | Bye) {
    if (message.type === "bye") {
      if (message.game === this.credentials.game) this.signedOut.value = message.reason;
    } else if (message.view.public.code === this.credentials.game) {
      this.accept(message.view);
    }
  }

  dropped() {
    this.watching = false;
    this.retrySoon();
  }

  private readonly heard = (reply: Ok) => {
    if (reply.view) this.accept(reply.view);
    return reply;
  };

  /** Messages overtake each other, so an older view is dropped. */
  private accept(view: View) {
    const held = this.view.value?.revisions;
    if (held && (view.revisions.public < held.public || view.revisions.own < held.own)) return;
    const deadlineMoved = deadlineOf(view) !== deadlineOf(this.view.value);
    this.show(view);
    if (deadlineMoved && this.watching) this.schedule(this.untilNextBeat());
  }

  private show(view: View | undefined) {
    this.freshAt = serverNow();
    const { game } = this.credentials;
    // A new deal or an undo takes letters back, and the next one must not pass for read.
    const lettersRead = Math.min(seatIn(game)?.lettersRead ?? 0, view?.own.letters ?? 0);
    remember(game, { view, freshAt: this.freshAt, lettersRead });
    this.view.value = view;
    this.trouble.value = undefined;
  }

  private async beat() {
    const held = this.view.value;
    void this.outbox.flush();
    try {
      const { view } = await request(
        this.watching && held
          ? { type: "ping", ...this.credentials, revisions: held.revisions }
          : { type: "hello", ...this.credentials, device: DEVICE },
      );
      // Unless something came meanwhile this is the truth, even from a server restored to an earlier state.
      if (this.view.value === held) this.show(view ?? held);
      else if (view) this.accept(view);
      this.watching = true;
      this.trouble.value = undefined;
      this.failures = this.outbox.waiting.length ? this.failures + 1 : 0;
      if (this.failures) this.retrySoon();
      else this.schedule(this.untilNextBeat());
    } catch (error) {
      const problem = problemOf(error);
      if (SIGNED_OUT.includes(problem)) return void (this.signedOut.value = problem);
      if (this.failures++ || !mayPass(problem) || !navigator.onLine) this.trouble.value = problem;
      this.retrySoon();
    }
  }

  /** Timers in the cloud can be a minute late, so a phone whose countdown has ended asks too. */
  private untilNextBeat(): number {
    const heartbeat = heartbeatOf(this.view.value);
    const deadline = deadlineOf(this.view.value);
    if (deadline === undefined) return heartbeat;
    const left = deadline + SERVER_GRACE - serverNow();
    return Math.min(heartbeat, (left > 0 ? left : SERVER_GRACE) + Math.random() * 2 * SECOND);
  }

  private retrySoon() {
    this.schedule(backOff(this.failures));
  }

  private schedule(delay: number) {
    clearTimeout(this.timer);
    const wanted = !document.hidden || this.outbox.waiting.length;
    if (wanted && !this.closed.signal.aborted) this.timer = setTimeout(() => void this.beat(), delay);
  }

  private visibilityChanged() {
    if (!document.hidden) this.wake();
    else if (!this.outbox.waiting.length) hangUp();
  }

  /** A socket that died in a pocket still reports open. */
  private wake() {
    hangUp();
    this.failures = 0;
    // After the requests that were cut short have scheduled their own, slower retry.
    setTimeout(() => this.schedule(0));
  }
}

function heartbeatOf(view: View | undefined): number {
  if (view?.public.settings.timing.pace !== "daily" || view.public.decision) return HEARTBEAT;
  return view.own.death && !view.own.desk ? GHOST_HEARTBEAT : SLOW_HEARTBEAT;
}

export function deadlineOf(view: View | undefined): number | undefined {
  const game = view?.public;
  return game && !game.paused ? (game.decision?.deadline ?? game.step.deadline ?? undefined) : undefined;
}
