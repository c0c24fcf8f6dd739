import { createContext, use } from "react";
import type { Declarations } from "#compiler";
import { foldName, type Character, type Variable } from "#schemas";
import { useSnapshot } from "../../state/index.ts";

/** The id of the character that `char` stands for in the fields below. */
export const CharContext = createContext<string | undefined>(undefined);

export interface Story {
  declarations: Declarations;
  character?: Character;
}

export function useStory(): Story {
  const declarations = useSnapshot((snapshot) => snapshot.declarations);
  return { declarations, character: declarations.cast.get(foldName(use(CharContext) ?? "")) };
}

export function findVariable({ declarations, character }: Story, name: string): Variable | undefined {
  return declarations.variables.get(foldName(name.replace(/^char(?=\.)/i, character?.id ?? "char")));
}

export function isNumber(
  variable: Variable | undefined,
): variable is Variable & { type: "whole" | "decimal" } {
  return variable?.type === "whole" || variable?.type === "decimal";
}

/** Script text for a value that suits a variable. */
export function usualValue(variable: Variable | undefined): string {
  if (variable?.type === "boolean") return "true";
  if (variable?.type === "one_of") return variable.values[0]!;
  return variable?.type === "text" ? '""' : "1";
}
