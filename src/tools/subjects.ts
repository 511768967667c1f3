import { equals, type JsonObject } from "@bufbuild/protobuf";
import { type AgentRunRequest, type RelatedSubject, type SubjectRef, SubjectRefSchema } from "../contract/messages.ts";

/** What a turn's capabilities may target. The model knows each subject by an alias and never sees its id. */
export class Subjects {
  readonly own: SubjectRef | undefined;
  readonly #ownAlias: string | undefined;
  readonly #related = new Map<string, SubjectRef>();

  constructor(request: AgentRunRequest) {
    this.own = request.subjectRun?.subjectRef;
    this.#ownAlias = request.modelContext?.subject?.idAlias;
    for (const { alias, subjectRef } of request.relatedSubjects) if (subjectRef) this.#related.set(alias, subjectRef);
  }

  /** Models name the run's own subject by the alias that they were shown as often as by null. */
  find(alias: string): SubjectRef | undefined {
    return this.#related.get(alias) ?? (alias === this.#ownAlias ? this.own : undefined);
  }

  aliasesOf(types: readonly string[]): string[] {
    return [...this.#related]
      .filter(([, { type }]) => types.length === 0 || types.includes(type))
      .map(([alias]) => alias);
  }

  /**
   * Adds a subject that a read found, and returns it as the model is shown it. An alias keeps its first meaning for
   * the whole turn, version included, so a different subject or version under a taken alias gets a numbered one.
   */
  add(subject: RelatedSubject & { subjectRef: SubjectRef }): JsonObject {
    let { alias } = subject;
    for (let n = 2; !this.#isFreeFor(alias, subject.subjectRef); n++) alias = `${subject.alias}-${n}`;
    this.#related.set(alias, subject.subjectRef);
    return showSubject({ ...subject, alias });
  }

  #isFreeFor(alias: string, ref: SubjectRef): boolean {
    const taken = this.find(alias);
    return taken === undefined || equals(SubjectRefSchema, taken, ref);
  }
}

export function showSubject({ alias, subjectRef, safeSummary }: RelatedSubject): JsonObject {
  return { alias, type: subjectRef?.type ?? "", ...(safeSummary && { summary: safeSummary }) };
}
