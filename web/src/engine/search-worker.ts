import { SearchRunner, type WorkerRequest } from './search-runner';

const runner = new SearchRunner();

self.onmessage = ({ data }: MessageEvent<WorkerRequest>) =>
  runner.handle(data, (reply) => self.postMessage(reply));
// reportError raises the worker's error event on the page.
self.onmessageerror = reportError;
