// Studies, links and the position editor, which the app downloads together on their first use.

import './ply-editor';
import './ply-link';
import './ply-open-page';
import './ply-stored-study';
import './ply-studies';

export { createStudy, editorAddress, openAsStudy } from './chapters';
export { openEditor } from './editor-opener';
export { gameLinkSheet } from './link-form';
