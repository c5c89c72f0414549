import { draw, newDiceKey } from '../../engine/dice';
import type { Engine } from '../../engine/engine';
import { codedError } from '../../engine/errors';
import {
  seatsToAct,
  type Actor,
  type EditRequest,
  type MatchRecord,
  type Node,
  type Notes,
  type Seat,
  type SeriesScore,
  type Snapshot,
  type Step,
  type Study,
} from '../../engine/protocol';
import { ClientTable, type ClockReading } from '../../table/table';
import { hasNotes } from '../coach/records';
import { Tree, type Path } from './tree';

export interface StudyListener {
  /** The tree has changed. */
  onEdit(): void;
  /** Another position is about to be shown. A table announces only the steps that it animates. */
  onVisit(isAnimated: boolean): void;
}

export function stepOf({ seat, move = '', events }: Node): Step {
  return { actor: seat ?? 'chance', move, events };
}

/** A game's tree in the engine. Its steps are the line that leads to the current node. */
export class StudyTable extends ClientTable {
  readonly own: readonly Seat[] = this.setup.seats.map((_, seat) => seat);

  tree = new Tree([]);
  current = 0;
  canUndo = false;
  canRedo = false;
  /** Stores a note that is still being typed. It is called before anything else is done. */
  flushDraft: (() => void) | undefined;

  private isAnimating = false;

  /** Throws a CodedError if the record is damaged. A path that leads nowhere shows the start. */
  constructor(
    engine: Engine,
    record: MatchRecord,
    path: Path,
    readonly isEditable: boolean,
    private readonly studyListener: StudyListener,
  ) {
    super(engine, engine.ask('load', { record }));
    this.snapshot = this.accept(engine.ask('study', { match: this.match }));
    const start = path.reduce<number | undefined>(
      (node, rank) => (node === undefined ? node : this.tree.childrenOf(node)[rank]),
      0,
    );
    this.snapshot = this.ask({ kind: 'visit', path: start === undefined ? [] : path });
    this.steps = this.line;
  }

  get node(): Node {
    return this.tree.at(this.current);
  }

  get path(): Path {
    return this.tree.pathTo(this.current);
  }

  get actors(): readonly Actor[] {
    const { snapshot } = this;
    if (snapshot.turn !== 'chance') return [...seatsToAct(snapshot), ...snapshot.may];
    return snapshot.roller === undefined ? [] : ['chance'];
  }

  /** The last times that the line has noted. There are none until every seat has one. */
  override get clocks(): ClockReading[] | undefined {
    const line = this.tree.lineTo(this.current).map((index) => this.tree.at(index));
    const noted = (nodes: readonly Node[], seat: Seat) =>
      nodes.filter((node) => node.seat === seat && node.clock_ms !== undefined);
    const clocks = this.own.flatMap((seat) => {
      const left = noted(line, seat).at(-1)?.clock_ms;
      return left === undefined ? [] : [{ left, isRunning: false }];
    });
    return clocks.length === this.own.length ? clocks : undefined;
  }

  override get allowsPremoves(): boolean {
    return false;
  }

  override seriesScore(): SeriesScore {
    return { wins: [], draws: 0 };
  }

  /** The record of the main line, with the whole tree. */
  chapter(): MatchRecord {
    this.flushDraft?.();
    return this.engine.ask('study_record', { match: this.match });
  }

  setPaused(): void {
    // Nothing happens in a study by itself.
  }

  protected autoPlay(): Promise<void> {
    return Promise.resolve();
  }

  /** Follows a move that the tree has. Any other is added, with the outcomes of chance after it. */
  play(actor: Actor, move: string): void {
    this.flushDraft?.();
    const { step } = this.engine.ask('preview', { match: this.match, actor, move, by_hand: true });
    const known = this.tree.childrenOf(this.current).find((child) => {
      const other = stepOf(this.tree.at(child));
      return other.actor === step.actor && other.move === step.move;
    });
    if (known === undefined) this.add(step);
    else this.stepTo(known);
  }

  /** Adds the outcomes that chance picks in the current position. */
  roll(): void {
    this.flushDraft?.();
    this.add(undefined);
  }

  visit(index: number): void {
    this.flushDraft?.();
    if (index !== this.current)
      this.show(this.ask({ kind: 'visit', path: this.tree.pathTo(index) }));
  }

  forward(): void {
    this.flushDraft?.();
    const next = this.tree.nextOf(this.current);
    if (next !== undefined) this.stepTo(next);
  }

  back(): void {
    let index = this.tree.parentOf(this.current);
    while (index > 0 && this.isPassedOver(index)) index = this.tree.parentOf(index);
    this.visit(index);
  }

  /** Changes some of the current node's notes. */
  annotate(change: Notes): void {
    this.flushDraft?.();
    const { intro, comment, glyphs, shapes, clock_ms, spent_ms, properties } = this.node;
    const notes = { intro, comment, glyphs, shapes, clock_ms, spent_ms, properties, ...change };
    this.edit({ kind: 'annotate', notes });
  }

  /** Throws a CodedError if the edit is not possible. */
  edit(request: EditRequest): void {
    this.flushDraft?.();
    this.checkEditable();
    const snapshot = this.ask(request);
    const { line, steps } = this;
    const isSameLine =
      line.length === steps.length &&
      line.every(({ actor, move }, ply) => move === steps[ply]?.move && actor === steps[ply].actor);
    // The screen knows a position by the identity of its snapshot.
    if (!isSameLine) this.show(snapshot);
    this.studyListener.onEdit();
  }

  private get line(): Step[] {
    return this.tree.lineTo(this.current).map((index) => stepOf(this.tree.at(index)));
  }

  private checkEditable(): void {
    if (!this.isEditable) throw codedError('read_only');
  }

  private isPassedOver(index: number): boolean {
    const { tree } = this;
    return tree.awaitsChance(index) && !tree.hasSiblings(index) && !hasNotes(tree.at(index));
  }

  private accept(study: Study): Snapshot {
    this.tree = this.tree.spliced(study);
    ({ current: this.current, can_undo: this.canUndo, can_redo: this.canRedo } = study);
    return study.snapshot;
  }

  private ask(request: EditRequest): Snapshot {
    return this.accept(this.engine.ask('edit', { match: this.match, ...request }));
  }

  /** The moves are tried on the log first, which every `edit` makes the current line again. */
  private add(step: Step | undefined): void {
    this.checkEditable();
    const { engine, match } = this;
    const moves = step ? [step.move] : [];
    let { snapshot } = step
      ? engine.ask('play', { match, actor: step.actor, move: step.move, by_hand: true })
      : this;
    for (const dice = newDiceKey(); snapshot.turn === 'chance';) {
      const drawn = engine.ask('draw', { match, draw: draw(dice, moves.length) });
      moves.push(drawn.step.move);
      snapshot = drawn.snapshot;
    }
    const seat = typeof step?.actor === 'number' ? step.actor : undefined;
    try {
      this.animate(this.ask({ kind: 'add', moves, seat }));
    } catch (thrown) {
      this.ask({ kind: 'visit' });
      throw thrown;
    }
    this.studyListener.onEdit();
  }

  private stepTo(child: number): void {
    let index = child;
    while (this.isPassedOver(index)) index += 1;
    this.animate(this.ask({ kind: 'visit', path: this.tree.pathTo(index) }));
  }

  private show(snapshot: Snapshot): void {
    this.isAnimating = false;
    this.studyListener.onVisit(false);
    this.jump({ steps: this.line, snapshot });
  }

  /** Plays the steps that lead on to the current node. Somebody who steps fast sees none played. */
  private animate(last: Snapshot): void {
    if (this.isAnimating) {
      this.show(last);
      return;
    }
    for (const step of this.line.slice(this.steps.length)) {
      const plies = this.steps.length + 1;
      this.advance({
        step,
        snapshot: plies === last.plies ? last : { ...last, ...this.look(plies) },
      });
    }
    const { shown } = this;
    this.isAnimating = true;
    void shown.then(() => {
      if (this.shown === shown) this.isAnimating = false;
    });
    this.studyListener.onVisit(true);
  }

  /** Settles when the board shows the current node. */
  get whenShown(): Promise<void> {
    return this.shown;
  }
}
