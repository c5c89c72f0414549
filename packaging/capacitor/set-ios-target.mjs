// Capacitor runs this before each sync, including the one in `cap add`. Its template allows iOS 15,
// but the app's colours use light-dark(), which needs iOS 17.5. A higher target is left as it is.

import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const MINIMUM = '17.5';
const PROJECT = 'ios/App/App.xcodeproj/project.pbxproj';

const raise = (version) =>
  version.localeCompare(MINIMUM, 'en', { numeric: true }) < 0 ? MINIMUM : version;

if (existsSync(PROJECT)) {
  const project = readFileSync(PROJECT, 'utf8');
  writeFileSync(PROJECT, project.replace(/(?<=IPHONEOS_DEPLOYMENT_TARGET = )[\d.]+/g, raise));
}
