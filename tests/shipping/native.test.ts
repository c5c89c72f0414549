// The .deb, the CMake package and the Capacitor project.

import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Server } from '../server/support/server';
import { findProgram } from '../support/programs';
import {
  CHECKOUT,
  copyOfCheckout,
  emptyFolder,
  IS_FULL_RUN,
  packaged,
  runIn,
  runInAsync,
  unzipped,
} from './outside';

const LONG = { timeout: 1_800_000 };

describe.runIf(findProgram('dpkg-deb'))('the .deb', () => {
  function unpacked(): string {
    const root = emptyFolder();
    runIn(root, 'dpkg-deb', '--raw-extract', packaged('.deb'), '.');
    return root;
  }

  test('has a unit whose command serves the app', async () => {
    const root = unpacked();
    const unit = readFileSync(join(root, 'lib/systemd/system/plyboard.service'), 'utf8');
    const [program, command] = /^ExecStart=(.*)/m.exec(unit)[1].split(' ');
    expect(command).toBe('serve');
    const server = await Server.start({ program: join(root, program) });
    onTestFinished(() => server.stop());
    expect((await server.ask('')).body).toContain('<title>Plyboard</title>');
    expect(readFileSync(join(root, 'DEBIAN/control'), 'utf8')).toMatch(/^Depends: .*libsodium/m);
  });

  test('has settings that only root can read', () => {
    const listing = runIn(emptyFolder(), 'dpkg-deb', '--contents', packaged('.deb'));
    expect(listing).toMatch(/^-rw------- root\/root .*\/etc\/default\/plyboard$/m);
  });

  test('has a man page with every command and flag', () => {
    const root = unpacked();
    const zipped = readFileSync(join(root, 'usr/share/man/man1/plyboard.1.gz'));
    const sections = String(gunzipSync(zipped)).replaceAll('\\-', '-').split('\n.SS plyboard ');
    const help = (...args: string[]) => runIn(root, 'usr/bin/plyboard', ...args, '--help');
    const commands = new Set(
      Array.from(help().matchAll(/^ {2}([a-z][a-z-]+) {2}/gm), ([, name]) => name),
    );
    expect(commands).toContain('serve');
    for (const command of commands) {
      const section = sections.find((text) => text.startsWith(`${command} `));
      expect(section, command).toBeDefined();
      for (const [, flag] of help(command).matchAll(/^ {2}(--(?!json)[a-z-]+)/gm)) {
        expect(section).toContain(`.B ${flag}`);
      }
    }
  });
});

describe('the CMake package', () => {
  async function expectExampleToRun(definition: string): Promise<string> {
    const project = emptyFolder();
    cpSync(join(CHECKOUT, 'docs/examples/cmake'), project, { recursive: true });
    await runInAsync(project, 'cmake', '-B', 'build', '-G', 'Ninja', definition);
    await runInAsync(project, 'cmake', '--build', 'build', '--parallel', '2');
    expect(runIn(project, 'build/example')).toMatch(/checkmate\ngame_over: the game is over\n$/);
    return project;
  }

  test('is found by find_package, and has one header', async () => {
    const folder = emptyFolder();
    runIn(folder, 'tar', 'xzf', packaged('.tar.gz'), '--strip-components', '1');
    expect(readdirSync(join(folder, 'include'))).toEqual(['plyboard']);
    expect(readdirSync(join(folder, 'include/plyboard'))).toEqual(['plyboard.hpp']);
    const project = await expectExampleToRun(`-DCMAKE_PREFIX_PATH=${folder}`);

    // A binding or a plug-in is a shared library.
    const plugin =
      'add_library(plugin SHARED main.cpp)\ntarget_link_libraries(plugin plyboard::plyboard)\n';
    appendFileSync(join(project, 'CMakeLists.txt'), plugin);
    expect(runIn(project, 'cmake', '--build', 'build')).toContain('libplugin.so');
  });

  test.runIf(IS_FULL_RUN)('is built by FetchContent, and takes an outside game', LONG, async () => {
    const origin = copyOfCheckout();
    const git = (...args: string[]) =>
      runIn(origin, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@localhost', ...args);
    git('init', '--initial-branch', 'main');
    git('add', '.');
    git('commit', '--message', 'The working tree');
    const project = await expectExampleToRun(`-DPLYBOARD_GIT=file://${origin}`);
    expect(existsSync(join(project, 'build/_deps/plyboard-build/apps/server'))).toBe(false);

    // The project adds a game from a folder of its own, and the library has it with its texts.
    cpSync(join(CHECKOUT, 'docs/examples/nim'), join(project, 'my-game'), { recursive: true });
    appendFileSync(join(project, 'CMakeLists.txt'), 'plyboard_add_game(nim DIRECTORY my-game)\n');
    writeFileSync(
      join(project, 'main.cpp'),
      `#include <iostream>
      #include <plyboard/plyboard.hpp>
      int main() try {
        plyboard::Match("nim").play("1-9");
      } catch (const plyboard::Error& error) {
        std::cout << error.what();
      }`,
    );
    await runInAsync(project, 'cmake', '--build', 'build', '--parallel', '2');
    expect(runIn(project, 'build/example')).toContain('row 1 has fewer than 9');
  });
});

describe('the Capacitor project', () => {
  test('names a folder that holds the app', () => {
    const files = unzipped('capacitor.zip');
    const { webDir } = JSON.parse(Buffer.from(files['capacitor.config.json']).toString());
    expect(Buffer.from(files[`${webDir}/index.html`]).toString()).toContain('data-portal=""');
  });

  function unpacked(): string {
    const project = emptyFolder();
    for (const [name, bytes] of Object.entries(unzipped('capacitor.zip'))) {
      mkdirSync(dirname(join(project, name)), { recursive: true });
      writeFileSync(join(project, name), bytes);
    }
    return project;
  }

  const XCODE_PROJECT = 'ios/App/App.xcodeproj/project.pbxproj';
  const iosTargets = (project: string) =>
    readFileSync(join(project, XCODE_PROJECT), 'utf8').match(/(?<=DEPLOYMENT_TARGET = )[^;]+/g);

  test('raises the iOS target to what the styles need, and never lowers it', () => {
    const project = unpacked();
    const lines = ['15.0', '17.4', '26.0'].map((one) => `IPHONEOS_DEPLOYMENT_TARGET = ${one};\n`);
    mkdirSync(dirname(join(project, XCODE_PROJECT)), { recursive: true });
    writeFileSync(join(project, XCODE_PROJECT), lines.join(''));
    runIn(project, 'npm', 'run', 'capacitor:sync:before');
    expect(iosTargets(project)).toEqual(['17.5', '17.5', '26.0']);
  });

  // Capacitor needs Node 22. Where ours is older, micromamba installs that one beside the project.
  const hasNode22 = parseInt(process.versions.node) >= 22;
  const canRun = IS_FULL_RUN && (hasNode22 || findProgram('micromamba') !== undefined);
  test.runIf(canRun)(
    'gives an Android project and an iOS one, with the app inside',
    LONG,
    async () => {
      const project = unpacked();
      await runInAsync(project, 'npm', 'install', '--ignore-scripts', '--no-audit', '--no-fund');
      const node = join(project, 'node22');
      if (!hasNode22) {
        await runInAsync(
          project,
          'micromamba',
          'create',
          '-y',
          '-p',
          node,
          '-c',
          'conda-forge',
          'nodejs=22',
        );
      }
      const path = `PATH=${join(node, 'bin')}:${process.env.PATH}`;
      const cap = (...args: string[]) =>
        runIn(project, 'env', 'CI=1', path, 'node_modules/.bin/cap', ...args);
      cap('add', 'android');
      cap('add', 'ios');
      const read = (path: string) => readFileSync(join(project, path), 'utf8');
      expect(read('android/variables.gradle')).toContain('targetSdkVersion = 36');
      expect(read('android/app/src/main/assets/capacitor.plugins.json')).toContain('AppPlugin');
      expect(new Set(iosTargets(project))).toEqual(new Set(['17.5']));
      for (const folder of ['android/app/src/main/assets/public', 'ios/App/App/public']) {
        expect(readdirSync(join(project, folder, 'assets'))).toEqual(
          readdirSync(join(project, 'www/assets')),
        );
      }
    },
  );
});
