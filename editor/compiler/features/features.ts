import { LONG_GAME_VARIABLES } from "#schemas";
import type {
  Award,
  Diagnostic,
  Feature,
  Program,
  ProgramFeature,
  PuzzleProject,
  PuzzleRule,
  Variable,
} from "#schemas";
import type { Declared } from "../declare/declare.ts";
import { keepLatest } from "../memo.ts";
import type { Declarations } from "../types.ts";
import { formulasOf } from "./formulas.ts";

function projectOf(
  texts: PuzzleProject["texts"],
  { settings, cast, variables }: Declarations,
): PuzzleProject {
  return { texts, settings, cast, variables };
}

function withPaidMarks(variables: Variable[], awards: Award[]): Variable[] {
  const marks = awards.map(({ paid }): Variable => ({
    name: paid,
    type: "boolean",
    start: false,
    keep: "profile",
  }));
  return [...variables, ...marks];
}

/** Declares and builds the plugins' features that a project uses. */
export class Features {
  private readonly builds: Map<Feature, ReturnType<Feature["createBuild"]>>;
  private readonly formulasOf = keepLatest(formulasOf);
  private used: Feature[] = [];
  private readonly listUses = keepLatest((rewarded: string, read: string) => ({
    rewarded: rewarded.match(/\S+/g) ?? [],
    readByFeatures: read.match(/\S+/g) ?? [],
  }));
  private built: ProgramFeature[] = [];
  private rules: { awards: Award[]; puzzleRules: PuzzleRule[] } = { awards: [], puzzleRules: [] };
  private readonly withPaidMarks = keepLatest(withPaidMarks);

  private added: Variable[] = [];

  /** `_key` is text, so that equal features and variables are the same argument. */
  private readonly withFeatures = keepLatest((declared: Declared, _key: string): Declared => {
    const variables = new Map(declared.declarations.variables);
    for (const variable of this.added) variables.set(variable.name, variable);
    const isLong = [...variables.values()].some(({ keep }) => keep);
    if (!isLong && this.used.length === 0) return declared;
    for (const variable of isLong ? LONG_GAME_VARIABLES : []) variables.set(variable.name, variable);
    const screens = this.used.flatMap((feature) => feature.screens ?? []);
    return { ...declared, declarations: { ...declared.declarations, variables, screens } };
  });

  constructor(features: readonly Feature[]) {
    this.builds = new Map(features.map((feature) => [feature, feature.createBuild()]));
  }

  /** Adds the variables and screens that scripts may name. */
  declare(texts: PuzzleProject["texts"], declared: Declared): Declared {
    const project = projectOf(texts, declared.declarations);
    this.used = [...this.builds.keys()].filter((feature) => feature.isUsed(project));
    this.added = this.used.flatMap((feature) => feature.variables?.(project) ?? []);
    return this.withFeatures(declared, JSON.stringify([this.used.map(({ id }) => id), this.added]));
  }

  /** Gives the program its features, and returns their diagnostics. */
  build(texts: PuzzleProject["texts"], declarations: Declarations, program: Program): Diagnostic[] {
    const project = { ...projectOf(texts, declarations), formulas: this.formulasOf(declarations), program };
    const results = this.used.map((feature) => ({ feature, ...this.builds.get(feature)!(project) }));
    const built = results.map(({ feature, data, labels, texts: shown, resources = [] }) => ({
      id: feature.id,
      resources: [...resources, ...feature.resources],
      data,
      labels,
      texts: shown,
    }));
    const isSame = ({ id, data, resources }: ProgramFeature, at: number): boolean => {
      const earlier = this.built[at];
      return earlier?.id === id && earlier.data === data && earlier.resources.join() === resources.join();
    };
    if (built.length !== this.built.length || !built.every(isSame)) {
      this.built = built;
      this.rules = {
        awards: results.flatMap(({ awards = [] }) => awards),
        puzzleRules: results.flatMap(({ puzzleRules = [] }) => puzzleRules),
      };
    }
    const { rewarded, read } = project.formulas;
    if (built.length > 0)
      Object.assign(
        program,
        { features: this.built, variables: this.withPaidMarks(program.variables, this.rules.awards) },
        this.rules,
        this.listUses([...rewarded].join(" "), [...read].join(" ")),
      );
    return results.flatMap(({ diagnostics }) => diagnostics);
  }
}
