import { nothing, type PropertyDeclarations } from 'lit';
import { define, LightElement } from '../../kit/light-element';
import { StudyKeys, type StudyCommand } from './study-keys';
import { studyStyles } from './study-styles';

/** Holds a study's part of the panel. While it is there, the table has a study's keys and layout. */
export class StudyPanel extends LightElement {
  static override styles = studyStyles;
  static override properties: PropertyDeclarations = { content: { attribute: false } };

  declare content: unknown;
  declare run: (command: StudyCommand) => void;

  private readonly keys = new StudyKeys((command) => this.run(command));
  private listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const table = this.closest('ply-table');
    this.listening = new AbortController();
    if (table) this.keys.listenOn(table, this.listening.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  protected override render(): unknown {
    return this.content ?? nothing;
  }
}

define('ply-study', StudyPanel);
