import { allOf, assign, literal, not } from "#importing";
import type { Branch, Expression, Option, Origin, Step } from "#importing";
import type { Clause, Member, Statement } from "./blocks.ts";
import { convertCommand } from "./commands.ts";
import { originOf } from "./context.ts";
import type { Context } from "./context.ts";
import { asidesOf, wording } from "./lines.ts";
import { inTurn, leastSeen, readCondition } from "./saliency.ts";
import type { TextItem } from "./scan.ts";

interface Guard {
  when?: Expression;
  once: boolean;
  origin: Origin;
}

function guardOf(context: Context, item: TextItem): Guard {
  const { once, formula } = readCondition(item.condition);
  const origin = originOf(item, "<<if>>", `<<${item.condition}>>`);
  const when = formula === undefined ? undefined : context.expression(formula, origin);
  return { when, once, origin: originOf(item, item.kind) };
}

/** Lets a body play once, and only when its own condition holds. */
function onlyOnce(context: Context, when: Expression | undefined): { when?: Expression; mark: Step } {
  const played = context.shared.declarations.helper(context.nextHelper("once"), false);
  return { when: allOf(not(played), when), mark: assign(played, literal(true)) };
}

/** Yarn lists an option that is unavailable or used up, where `@once` would hide it. */
function option(context: Context, { item, body }: Member): Option {
  const { once, when, origin } = guardOf(context, item);
  const single = once ? onlyOnce(context, when) : undefined;
  return {
    ...wording(context, item),
    when: single?.when ?? when,
    locked: true,
    origin,
    body: [...asidesOf(item), ...(single ? [single.mark] : []), ...convertBody(context, body)],
  };
}

/** Neighbours with the same condition take turns, so they can count as one candidate. */
function tiersOf(members: Member[]): Member[][] {
  const tiers: Member[][] = [];
  for (const member of members) {
    const { condition } = member.item;
    const last = tiers.at(-1);
    if (last && last[0]!.item.condition === condition && !readCondition(condition).once) last.push(member);
    else tiers.push([member]);
  }
  return tiers;
}

function lineGroup(context: Context, members: Member[]): Step[] {
  const bodyOf = ({ item, body }: Member): Step[] => [
    ...asidesOf(item),
    { kind: "line", ...wording(context, item), origin: originOf(item, "line") },
    ...convertBody(context, body),
  ];
  if (members.length === 1 && !members[0]!.item.condition) return bodyOf(members[0]!);
  return leastSeen(
    tiersOf(members).map((tier) => {
      const { item } = tier[0]!;
      const plays = context.shared.declarations.helper(context.nextHelper("lines"), 0);
      const { complexity } = readCondition(item.condition);
      return { ...guardOf(context, item), complexity, ...inTurn(tier.map(bodyOf), plays) };
    }),
    context.shared.declarations,
  );
}

function branch(context: Context, { head, body }: Clause): Branch {
  const origin = originOf(head, `<<${head.keyword}>>`);
  // "<<else if …>>" is a common slip for "<<elseif …>>".
  const { formula } = readCondition(head.rest);
  const when = formula === undefined ? undefined : context.expression(formula, origin);
  if (head.keyword !== "once") return { when, body: convertBody(context, body), origin };
  const single = onlyOnce(context, when);
  return { when: single.when, body: [single.mark, ...convertBody(context, body)], origin };
}

function convertStatement(context: Context, statement: Statement): Step[] {
  switch (statement.kind) {
    case "command":
      return convertCommand(context, statement);
    case "line":
      return [
        ...asidesOf(statement),
        { kind: "line", ...wording(context, statement), ...guardOf(context, statement) },
      ];
    case "options":
      return [{ kind: "choice", options: statement.members.map((member) => option(context, member)) }];
    case "variants":
      return lineGroup(context, statement.members);
    case "clauses": {
      const { clauses } = statement;
      if (clauses[0]!.head.keyword === "enum")
        return clauses.flatMap(({ body }) => convertBody(context, body));
      return [{ kind: "if", branches: clauses.map((clause) => branch(context, clause)) }];
    }
    default:
      if (context.shared.declarations.understood.has(statement)) return [];
      return statement.text.trim() ? [{ kind: "comment", text: statement.text }] : [];
  }
}

export function convertBody(context: Context, statements: Statement[]): Step[] {
  return statements.flatMap((statement) => convertStatement(context, statement));
}
