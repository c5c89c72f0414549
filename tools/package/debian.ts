import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { licenceText } from '../../web/build/licences';
import { OUT, readFolder, readText, run, STAGE, version, write } from './files';
import { manPage } from './man-page';

/** SQLiteCpp is linked statically, so its notice must ship with the program. */
const STATIC_LIBRARIES = `The program contains SQLiteCpp (MIT licence, as above), copyright © 2012-2022
Sébastien Rombauts, et al.
`;

/** The packages whose libraries the program needs, as this system names them. */
function dependenciesOf(program: string): string {
  // dpkg-shlibdeps works only in a source package.
  write(join(STAGE, 'debian/control'), '');
  return run('dpkg-shlibdeps', ['-O', program], STAGE).replace('shlibs:Depends=', '').trim();
}

export function writeDeb(): void {
  if (spawnSync('dpkg-shlibdeps', ['--version']).status !== 0) {
    console.warn('There is no dpkg-dev on this system, so no .deb is made.');
    return;
  }
  process.umask(0o022);
  const root = join(STAGE, 'debian/plyboard');
  const install = ['--install', 'build/native', '--component', 'program', '--strip'];
  run('cmake', [...install, '--prefix', join(root, 'usr')]);
  const packaged = (name: string) => readText(`packaging/debian/${name}`);
  write(join(root, 'usr/share/man/man1/plyboard.1.gz'), gzipSync(manPage(), { level: 9 }));
  write(join(root, 'usr/share/doc/plyboard/copyright'), `${licenceText()}\n\n${STATIC_LIBRARIES}`);
  write(join(root, 'lib/systemd/system/plyboard.service'), packaged('plyboard.service'));
  write(join(root, 'etc/default/plyboard'), packaged('default'), 0o600);

  const bytes = Object.values(readFolder(root)).reduce((sum, file) => sum + file.length, 0);
  mkdirSync(join(root, 'DEBIAN'));
  const control = `Package: plyboard
Version: ${version()}
Architecture: ${run('dpkg', ['--print-architecture']).trim()}
Maintainer: ${process.env.PLYBOARD_MAINTAINER ?? 'Plyboard <plyboard@localhost>'}
Installed-Size: ${Math.ceil(bytes / 1024)}
Depends: ${dependenciesOf(join(root, 'usr/bin/plyboard'))}
Suggests: postgresql-client
Section: games
Priority: optional
Description: classic board games with bots, a coach and online play
 One program that plays in the terminal, serves the web app with online play
 by link, and is an engine for other programs.
`;
  write(join(root, 'DEBIAN/control'), control);
  write(join(root, 'DEBIAN/conffiles'), '/etc/default/plyboard\n');
  for (const name of ['postinst', 'prerm', 'postrm'])
    write(join(root, 'DEBIAN', name), packaged(name), 0o755);
  run('dpkg-deb', ['--root-owner-group', '-z3', '--build', root, OUT]);
}
