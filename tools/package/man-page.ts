// Writes the man page from the program's --help texts.

import { PROGRAM, run, version } from './files';

const escaped = (text: string) =>
  text
    .replaceAll('\\', '\\e')
    .replaceAll('-', '\\-')
    .replace(/[^\n -~]/gu, (character) => {
      const point = character.codePointAt(0) ?? 0;
      return `\\[u${point.toString(16).toUpperCase().padStart(4, '0')}]`;
    })
    .replace(/^[.']/gm, '\\&$&');

/** The indented lines under a heading of a help text. */
function linesUnder(help: string, heading: string): string[] {
  const block = new RegExp(`^${heading}:\n((?: .*\n)+)`, 'm').exec(help)?.[1] ?? '';
  // Text that is too long for its column continues on the next line, and is joined here.
  return block
    .replace(/\n {8,}/g, '  ')
    .split('\n')
    .filter(Boolean);
}

function asEntry(line: string): string {
  const [name = '', ...about] = line.trim().split(/ {2,}/);
  return `.TP\n.B ${escaped(name)}\n${escaped(about.join(' '))}`;
}

function commandSection(line: string): string {
  const [name = '', about = ''] = line.trim().split(/ {2,}/);
  const help = run(PROGRAM, [name, '--help']);
  const usage = /^Usage: (.*)/m.exec(help)?.[1] ?? name;
  const options = [...linesUnder(help, 'Positionals'), ...linesUnder(help, 'Options')];
  return [
    `.SS ${escaped(usage)}`,
    `${escaped(about)}.`,
    ...options.filter((option) => !/--(help|json)\b/.test(option)).map(asEntry),
  ].join('\n');
}

export function manPage(): string {
  const help = run(PROGRAM, ['--help']);
  const examples = linesUnder(help, 'Examples').map((line) => escaped(line.trim()));
  return `.TH PLYBOARD 1 "" "Plyboard ${version()}"
.SH NAME
plyboard \\- classic board games, their engines, and a server for online play
.SH SYNOPSIS
.B plyboard
.I COMMAND
.RI [ OPTIONS ]
.SH DESCRIPTION
.B plyboard games
lists the games with their options.
Seats count from 0.
Every command takes
.B \\-\\-help
and, for output that a program can read,
.BR \\-\\-json .
.SH COMMANDS
${linesUnder(help, 'Subcommands').map(commandSection).join('\n')}
.SH EXIT STATUS
0 on success, 2 for bad input, and 1 for any other failure.
.SH ENVIRONMENT
Each flag of
.B serve
has a variable, such as
.B PLYBOARD_MAX_TABLES
for
.BR \\-\\-max\\-tables .
The flag wins.
.SH FILES
.TP
.I /etc/default/plyboard
Settings for the service, which
.B systemctl enable \\-\\-now plyboard
starts.
.TP
.I /var/lib/plyboard/plyboard.db
The service's tables.
.SH EXAMPLES
.nf
${examples.join('\n')}
.fi
`;
}
