// Vitest gives up on a worker that is blocked for a minute, and tests that never wait add up.

import { setImmediate } from 'node:timers/promises';
import { beforeEach } from 'vitest';

beforeEach(() => setImmediate());
