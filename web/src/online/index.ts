// Online play, which the app loads only when it is needed.

import './online-page';
import './own-tables';
import './ply-invite';
import './ply-room';
import './seat-links';
