import { Engine } from './engine';
import { Thinker, type Question } from './thinking';

export interface WorkerRequest {
  module: WebAssembly.Module;
  question: Question;
}

let thinker: Promise<Thinker> | undefined;

self.onmessage = ({ data }: MessageEvent<WorkerRequest>) => {
  thinker ??= Engine.start(data.module).then((engine) => new Thinker(engine));
  // reportError raises the worker's error event, which a rejected promise would not.
  thinker.then((started) => self.postMessage(started.think(data.question))).catch(reportError);
};
self.onmessageerror = reportError;
