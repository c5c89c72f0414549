// Runs all searches of a page as jobs with priorities.
//
// Nothing can interrupt a running wasm call unless the page is cross-origin isolated, and an
// embedded board's page is not. A job is therefore cut into slices of a few seconds at most, and
// cancelling it only discards the reply of its running slice. The worker keeps its tables.
//
// One worker usually does everything. A bot's search cannot be cut without changing its move, so
// a new job that finds the worker busy, even with a cancelled slice, gets a spare worker.

import { CodedError } from './errors';
import {
  SearchRunner,
  type ReplyTo,
  type SearchOperation,
  type Slice,
  type WorkerReply,
  type WorkerRequest,
} from './search-runner';

/** The most urgent is first. A `request` is something that a person waits for, such as a hint. */
const PRIORITIES = ['move', 'request', 'analysis', 'review'] as const;

/** A new job waits this long for a worker to become free before a spare is started. */
export const MAX_WAIT_MS = 50;
/** A spare worker ends after it has been idle for this long. */
export const SPARE_IDLE_MS = 10_000;
const MAX_WORKERS = 4;

/** The members of `Worker` that the service uses. */
export interface SearchWorker {
  onmessage: ((event: MessageEvent<WorkerReply>) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
  postMessage(request: WorkerRequest): void;
  terminate(): void;
}

export interface Job {
  priority: (typeof PRIORITIES)[number];
  /** Cancels the job. */
  signal: AbortSignal;
}

interface Task {
  job: Job;
  slice: Slice;
  mayStartSpare: boolean;
  resolve: (replies: ReplyTo<SearchOperation>[]) => void;
  reject: (reason: unknown) => void;
}

interface Slot {
  worker: SearchWorker;
  /** The clients that have a match open in the worker. */
  clients: Set<number>;
  running?: Task;
  idleTimer?: ReturnType<typeof setTimeout>;
}

const rankOf = ({ job }: Task) => PRIORITIES.indexOf(job.priority);
const isBackground = (task: Task) => rankOf(task) >= PRIORITIES.indexOf('analysis');
const workerStopped = () => new Error('The search worker stopped.');

/** Runs slices on the page's own thread, with a pause before each. */
function pageWorker(): SearchWorker {
  const runner = new SearchRunner();
  const worker: SearchWorker = {
    onmessage: null,
    onerror: null,
    postMessage(request) {
      const reply = (data: WorkerReply) =>
        worker.onmessage?.(new MessageEvent('message', { data }));
      setTimeout(() => worker.onmessage && runner.handle(request, reply));
    },
    terminate: () => undefined,
  };
  return worker;
}

export class SearchService {
  /** False once the page has turned out to forbid workers. Searches then run on the page. */
  hasWorkers = true;

  private hasHadReply = false;
  /** The first is the main worker, and the others are spares. */
  private slots: Slot[] = [];
  private waiting: Task[] = [];
  /** A job stays with the worker that ran its first slice, because its state is there. */
  private readonly slotOfJob = new WeakMap<Job, Slot>();

  constructor(private readonly startWorker: () => SearchWorker) {}

  /** Runs the next slice of a job. It rejects at once if the job is cancelled. */
  async run<Name extends SearchOperation>(job: Job, slice: Slice<Name>): Promise<ReplyTo<Name>[]> {
    job.signal.throwIfAborted();
    let task!: Task;
    const replies = new Promise<ReplyTo<Name>[]>((resolve, reject) => {
      task = { job, slice, mayStartSpare: false, resolve, reject };
    });
    const cancel = () => this.cancel(task, job.signal.reason);
    job.signal.addEventListener('abort', cancel);
    const timer = setTimeout(() => {
      task.mayStartSpare = true;
      this.dispatch();
    }, MAX_WAIT_MS);
    this.waiting.push(task);
    this.dispatch();
    try {
      return await replies;
    } finally {
      job.signal.removeEventListener('abort', cancel);
      clearTimeout(timer);
    }
  }

  /** Cancels a client's jobs and frees its matches. A worker ends with its last client. */
  close(client: number): void {
    for (const task of [...this.waiting, ...this.slots.flatMap(({ running }) => running ?? [])]) {
      if (task.slice.client === client) this.cancel(task, new Error('The search was closed.'));
    }
    for (const slot of this.slots) {
      if (!slot.clients.delete(client)) continue;
      if (slot.clients.size === 0) this.end(slot);
      else slot.worker.postMessage({ close: client });
    }
    this.dispatch();
  }

  private cancel(task: Task, reason: unknown): void {
    this.waiting = this.waiting.filter((other) => other !== task);
    task.reject(reason);
  }

  /** Starts every waiting task for which there is a worker, the most urgent first. */
  private dispatch(): void {
    const queue = [...this.waiting].sort((one, other) => rankOf(one) - rankOf(other));
    for (const task of queue) {
      try {
        const slot = this.slotFor(task);
        if (!slot) continue;
        slot.worker.postMessage(task.slice);
        slot.running = task;
        slot.clients.add(task.slice.client);
        clearTimeout(slot.idleTimer);
        this.waiting = this.waiting.filter((other) => other !== task);
      } catch (thrown) {
        if (this.fallBackToPage()) return;
        this.cancel(task, thrown);
      }
    }
  }

  private slotFor(task: Task): Slot | undefined {
    // Background jobs leave one worker for the others.
    const inBackground = this.slots.filter(({ running }) => running && isBackground(running));
    if (isBackground(task) && inBackground.length >= MAX_WORKERS - 1) return undefined;

    const own = this.slotOfJob.get(task.job);
    if (own && !this.slots.includes(own)) throw workerStopped();
    if (own) return own.running ? undefined : own;

    const idle = this.slots.find(({ running }) => !running);
    const addsSpare = task.mayStartSpare && this.hasWorkers && this.slots.length < MAX_WORKERS;
    return idle ?? (this.slots.length === 0 || addsSpare ? this.addSlot() : undefined);
  }

  private addSlot(): Slot {
    const worker = this.hasWorkers ? this.startWorker() : pageWorker();
    const slot: Slot = { worker, clients: new Set() };
    worker.onmessage = ({ data }) => this.finish(slot, data);
    worker.onerror = () => {
      if (this.fallBackToPage()) return;
      slot.running?.reject(workerStopped());
      this.end(slot);
      this.dispatch();
    };
    this.slots.push(slot);
    return slot;
  }

  private finish(slot: Slot, reply: WorkerReply): void {
    const task = slot.running;
    if (!task) return;
    this.hasHadReply = true;
    this.slotOfJob.set(task.job, slot);
    slot.running = undefined;
    if (slot !== this.slots[0])
      slot.idleTimer = setTimeout(() => slot !== this.slots[0] && this.end(slot), SPARE_IDLE_MS);
    if ('error' in reply) task.reject(new CodedError(reply.error));
    else task.resolve(reply.replies);
    this.dispatch();
  }

  private end(slot: Slot): void {
    clearTimeout(slot.idleTimer);
    slot.worker.onmessage = slot.worker.onerror = null;
    slot.worker.terminate();
    this.slots = this.slots.filter((other) => other !== slot);
  }

  /**
   * Handles the failure of a worker itself. A worker reports a failed slice in a reply, so if none
   * has ever replied, the page's security policy forbids them. Returns false in any other case.
   */
  private fallBackToPage(): boolean {
    if (this.hasHadReply || !this.hasWorkers) return false;
    this.hasWorkers = false;
    for (const slot of this.slots) {
      if (slot.running && !slot.running.job.signal.aborted) this.waiting.unshift(slot.running);
      this.end(slot);
    }
    this.dispatch();
    return true;
  }
}
