import type { PropertyDeclarations } from 'lit';
import { define } from '../kit/light-element';
import { ModeHost } from '../modes/mode';
import { setupStyles } from '../sheets/setup-styles';
import type { Server } from './api';
import { OnlineMode } from './online-mode';
import { roomStyles } from './room-styles';

/** The app's element for an online table. `<ply-board>` does not load this mode, as it needs the app. */
export class PlyRoom extends ModeHost {
  static override styles = [...roomStyles, setupStyles];
  static override properties: PropertyDeclarations = { server: { attribute: false } };

  declare tableId: string;
  declare server: Server | null;

  protected override firstUpdated(): void {
    void this.openMode(new OnlineMode(this, this.tableId, () => this.server));
  }
}

define('ply-room', PlyRoom);
