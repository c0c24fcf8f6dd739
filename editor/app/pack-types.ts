import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A step of the build: the declarations of what the package exports. */
export function packTypes(repository: string): void {
  const folder = join(repository, "dist/runtime/types");
  const compiler = join(repository, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [compiler, "-p", join(repository, "runtime/tsconfig.types.json")], {
    stdio: "inherit",
  });
  cpSync(join(repository, "schemas/json"), join(folder, "schemas/json"), { recursive: true });

  // The declarations import layers by their # names, which have to lead to declarations too.
  const { imports } = JSON.parse(readFileSync(join(repository, "package.json"), "utf8")) as {
    imports: Record<string, string>;
  };
  const declared = Object.entries(imports).map(([name, path]) => [name, path.replace(/\.ts$/, ".d.ts")]);
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ type: "module", imports: Object.fromEntries(declared) }),
  );
}
