// The systemd unit and the scripts of the .deb. The scripts run in a temporary root folder, with
// fakes of the programs that talk to systemd.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CHECKOUT, emptyFolder } from './outside';

const packaged = (name: string) => readFileSync(join(CHECKOUT, 'packaging/debian', name), 'utf8');

function fakeSystem({ isSystemdFailing = false } = {}) {
  const root = emptyFolder();
  const write = (path: string, text: string, mode = 0o755) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { mode });
    return join(root, path);
  };
  const calls = write('calls', '');
  for (const name of ['systemctl', 'deb-systemd-invoke']) {
    write(
      `bin/${name}`,
      `#!/bin/sh\necho ${name} "$@" >>"$CALLS"\nexit ${Number(isSystemdFailing)}\n`,
    );
  }
  write('bin/dpkg-statoverride', '#!/bin/sh\nexit 1\n');
  mkdirSync(join(root, 'run/systemd/system'), { recursive: true });

  /** Runs a package script, and returns the calls that it made. */
  const run = (name: string, ...args: string[]) => {
    const script = packaged(name).replace(/\/(run|etc)\//g, `${root}/$1/`);
    writeFileSync(calls, '');
    const env = { PATH: `${root}/bin:${process.env.PATH}`, CALLS: calls };
    expect(spawnSync('sh', ['-c', script, name, ...args], { env }).status).toBe(0);
    return readFileSync(calls, 'utf8').split('\n').filter(Boolean);
  };
  return { write, run };
}

test('the unit restarts without limit, with a pause, unless the status is 2', () => {
  const [unit, service] = packaged('plyboard.service').split('[Service]');
  expect(unit).toMatch(/^StartLimitIntervalSec=0$/m);
  expect(service).toMatch(/^Restart=always$/m);
  expect(service).toMatch(/^RestartSec=[1-9]/m);
  expect(service).toMatch(/^RestartPreventExitStatus=2$/m);
});

test('a first install starts nothing', () => {
  expect(fakeSystem().run('postinst', 'configure', '')).toEqual([
    'systemctl --system daemon-reload',
  ]);
});

test('removing the package leaves the service enabled, and installing it again starts it', () => {
  const { run, write } = fakeSystem();
  const enabled = write('etc/systemd/system/multi-user.target.wants/plyboard.service', '');
  expect(run('prerm', 'remove')).toEqual(['deb-systemd-invoke stop plyboard.service']);
  run('postrm', 'remove');
  expect(existsSync(enabled)).toBe(true);
  expect(run('postinst', 'configure', '0.1.0')).toContain(
    'deb-systemd-invoke restart plyboard.service',
  );
  run('postrm', 'purge');
  expect(existsSync(enabled)).toBe(false);
});

test('a service that fails does not fail the package', () => {
  const { run } = fakeSystem({ isSystemdFailing: true });
  expect(run('postinst', 'configure', '0.1.0')).toHaveLength(2);
  expect(run('prerm', 'remove')).toHaveLength(1);
  expect(run('postrm', 'remove')).toHaveLength(1);
});

test('an upgrade makes the settings private', () => {
  const { run, write } = fakeSystem();
  const settings = write('etc/default/plyboard', 'PGPASSWORD=secret\n', 0o644);
  run('postinst', 'configure', '0.1.0');
  expect(statSync(settings).mode & 0o007).toBe(0);
});
