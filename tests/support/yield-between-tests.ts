// Yields to the event loop before each test. Vitest gives up on a worker that is blocked for a
// minute, and a run of synchronous tests can take that long.

import { setImmediate } from 'node:timers/promises';
import { beforeEach } from 'vitest';

beforeEach(() => setImmediate());
