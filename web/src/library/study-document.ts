import type { Engine } from '../engine/engine';
import { codedError } from '../engine/errors';
import type { MatchRecord } from '../engine/protocol';
import { copyIdOf, hasEditsOf, type Chapter, type StudyEntry } from '../storage/study-rows';
import { isKept, type EntryChange, type Study, type StudyStore } from '../storage/study-store';
import { newChapters, pictureAt, withNames } from './chapters';

/** Why the chapter on the board must be shown anew. */
export type Reason = 'chosen' | 'followed' | 'copied';

interface DocumentHost {
  /** Called when the names, the order or the state of saving have changed. */
  redraw(): void;
  /** Passes any edit that the board still holds to `edit`. */
  flush(): void;
  show(reason: Reason): void;
  fail(thrown: unknown): void;
}

/** A stored study that is open in this tab, with one of its chapters. It follows changes in any tab. */
export class StudyDocument {
  readonly close: () => void;

  /** Reads run one at a time, so that an earlier one never lands after a later one. */
  private reading = Promise.resolve();

  private constructor(
    readonly store: StudyStore,
    private readonly engine: Engine,
    private readonly host: DocumentHost,
    public study: Study,
    public chapter: Chapter,
  ) {
    this.close = store.games.watch(({ keys }) => {
      const isOwn = keys.some(({ id }) => id === study.id || this.entryOf(id));
      if (isOwn) this.enqueue(() => this.follow());
      else host.redraw();
    });
  }

  /** Without a chapter's id, it opens the one that was edited last. Throws a CodedError. */
  static async open(
    store: StudyStore,
    engine: Engine,
    host: DocumentHost,
    id: string,
    at?: string,
  ) {
    const study = await store.read(id);
    const kept = study?.chapters.filter(isKept) ?? [];
    const entry = kept.find((one) => one.id === (at ?? study?.chapter)) ?? kept[0];
    const chapter = entry && (await store.chapter(entry.id));
    if (!study || !chapter) throw codedError('study_missing');
    return new StudyDocument(store, engine, host, study, chapter);
  }

  get entries(): StudyEntry[] {
    return this.study.chapters.filter((entry) => isKept(entry) || entry.id === this.chapter.id);
  }

  get index(): number {
    return this.entries.findIndex(({ id }) => id === this.chapter.id);
  }

  /** The place of the last edit, if that was in this chapter. */
  get lastPath(): number[] | undefined {
    const { chapter = this.entries[0]?.id, path } = this.study;
    return chapter === this.chapter.id ? path : undefined;
  }

  /** The open chapter as a file or a link holds it. */
  get record(): MatchRecord {
    return this.named(this.chapter);
  }

  async allRecords(): Promise<MatchRecord[]> {
    const chapters = await Promise.all(this.entries.map(({ id }) => this.store.chapter(id)));
    return chapters.flatMap((chapter) => (chapter ? this.named(chapter) : []));
  }

  /** An edit also brings back a study or a chapter that another tab has deleted. */
  edit(record: MatchRecord, path: number[]): void {
    const { store, study, chapter } = this;
    const place = { path, picture: pictureAt(this.engine, record, path) };
    this.chapter = store.edit(study, chapter, record, place);
    for (const entry of [study, this.entryOf(chapter.id)])
      if (entry?.deleted) this.change(entry, { deleted: 0 });
  }

  choose(id: string): void {
    this.enqueue(() => this.load(id, 'chosen'));
  }

  /** Throws a CodedError if the study has no room for them. */
  add(records: MatchRecord[]): void {
    const chapters = newChapters(this.engine, records, this.entries.length);
    const [first] = this.store.addChapters(this.study, chapters);
    if (first) this.choose(first);
  }

  change(entry: StudyEntry, change: EntryChange): void {
    this.store.change(entry, change);
    Object.assign(entry, change);
    this.study.chapters.sort((one, other) => (one.order ?? 0) - (other.order ?? 0));
    this.host.redraw();
  }

  /** Moves a chapter one place up or down. */
  move(entry: StudyEntry, step: -1 | 1): void {
    const { entries } = this;
    const index = entries.indexOf(entry);
    const [next, beyond] = [1, 2].map((count) => entries[index + count * step]?.order);
    if (next === undefined) return;
    // Two tabs may have given their new chapters the same number, and nothing fits between those.
    if (next === beyond) entries.forEach((one, order) => this.change(one, { order }));
    if (next === beyond) this.move(entry, step);
    else this.change(entry, { order: beyond === undefined ? next + step : (next + beyond) / 2 });
  }

  remove(entry: StudyEntry): void {
    const { entries } = this;
    const index = entries.indexOf(entry);
    const next = entries[index + 1] ?? entries[index - 1];
    if (!next) return;
    this.change(entry, { deleted: Date.now() });
    if (entry.id === this.chapter.id) this.choose(next.id);
  }

  private entryOf(wanted: string): StudyEntry | undefined {
    return this.study.chapters.find(({ id }) => id === wanted);
  }

  private named({ id, record }: Chapter): MatchRecord {
    return withNames(record, this.study.name ?? '', this.entryOf(id)?.name ?? '');
  }

  private enqueue(read: () => Promise<void>): void {
    this.reading = this.reading.then(read).catch((thrown: unknown) => this.host.fail(thrown));
  }

  private async load(id: string, reason: Reason): Promise<void> {
    if (id === this.chapter.id) return;
    const chapter = await this.store.chapter(id);
    this.study = (await this.store.read(this.study.id)) ?? this.study;
    if (!chapter) throw codedError('study_missing');
    this.host.flush();
    this.chapter = chapter;
    this.host.show(reason);
  }

  private async follow(): Promise<void> {
    this.study = (await this.store.read(this.study.id)) ?? this.study;
    this.host.redraw();
    const own = this.chapter;
    const stored = await this.store.chapter(own.id);
    if (!stored || hasEditsOf(own, stored)) return;
    this.host.flush();
    // An edit that was made meanwhile leads to another call.
    if (own !== this.chapter) return;
    if (!hasEditsOf(stored, own)) return this.load(copyIdOf(own), 'copied');
    this.chapter = stored;
    this.host.show('followed');
  }
}
