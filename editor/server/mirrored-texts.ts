import { applyEdits } from "#schemas";
import type { JournalEntry, MirrorStep } from "#schemas";
import { spanningEdit } from "#workspace";

/** Each file as it was when the disk and the document last agreed, and how the journal records that. */
export class MirroredTexts {
  readonly texts = new Map<string, string>();
  /** Writes that were begun. A crash leaves it open whether they happened. */
  private readonly begun = new Map<string, string | undefined>();

  /** The text that both sides descend from, given what is on disk now. */
  base(file: string, onDisk: string | undefined): string | undefined {
    return this.begun.has(file) && this.begun.get(file) === onDisk ? onDisk : this.texts.get(file);
  }

  /** Notes that the disk holds this text. Gives the step for the journal, unless that is known. */
  settle(file: string, text: string | undefined): MirrorStep[] {
    const wasBegun = this.begun.delete(file);
    if (!wasBegun && this.texts.get(file) === text) return [];
    const step = this.stepTo(file, text);
    if (text === undefined) this.texts.delete(file);
    else this.texts.set(file, text);
    return [step];
  }

  begin(file: string, text: string | undefined): MirrorStep {
    this.begun.set(file, text);
    return this.stepTo(file, text);
  }

  replay({ mirrored = [], writing = [] }: JournalEntry): void {
    for (const step of mirrored) {
      const text = this.after(step);
      this.begun.delete(step.file);
      if (text === undefined) this.texts.delete(step.file);
      else this.texts.set(step.file, text);
    }
    for (const step of writing) this.begun.set(step.file, this.after(step));
  }

  summary(): JournalEntry {
    return {
      mirrored: Array.from(this.texts, ([file, insert]) => ({ file, edit: { from: 0, to: 0, insert } })),
      writing: Array.from(this.begun, ([file, text]) => this.stepTo(file, text)),
    };
  }

  private stepTo(file: string, text: string | undefined): MirrorStep {
    return text === undefined ? { file } : { file, edit: spanningEdit(this.texts.get(file) ?? "", text) };
  }

  private after({ file, edit }: MirrorStep): string | undefined {
    return edit && applyEdits(this.texts.get(file) ?? "", [edit]);
  }
}
