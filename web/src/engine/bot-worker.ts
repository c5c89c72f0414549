import { Engine } from './engine';
import { think, type Question } from './thinking';

export interface WorkerRequest {
  module: WebAssembly.Module;
  question: Question;
}

let engine: Promise<Engine> | undefined;

self.onmessage = ({ data }: MessageEvent<WorkerRequest>) => {
  engine ??= Engine.start(data.module);
  // reportError raises the worker's error event, which a rejected promise would not.
  engine.then((started) => self.postMessage(think(started, data.question))).catch(reportError);
};
self.onmessageerror = reportError;
