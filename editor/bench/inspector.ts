import { median, type Bench, type Benchmark, type Figure } from "./benchmark.ts";
import { keysToPaint } from "./script.ts";

const SIZES = [50, 5000];

function longScene(lines: number): Record<string, string> {
  const body = Array.from({ length: lines }, (_, index) =>
    index % 10 === 9 ? `* Option ${index}` : `mara: This is line ${index} of the scene.`,
  );
  return {
    "project.yaml": "format: 1\ntitle: Long\nstart: quay\n",
    "cast.yaml": "mara: { name: Mara }\n",
    "scenes/quay.story": `== ending quay\n${body.join("\n")}\n`,
  };
}

async function measure(bench: Bench, lines: number): Promise<Figure[]> {
  const project = bench.project(longScene(lines));
  await project.start();
  const page = await bench.newPage();
  await page.goto(project.url, { waitUntil: "networkidle" });
  await page.getByRole("list", { name: "Beats" }).getByRole("button").nth(2).click();
  const inForm = await keysToPaint(page);
  await page.locator(".view-line").nth(2).click();
  const inScript = await keysToPaint(page);
  await page.close();
  return [
    { work: `Key to paint in a form, scene of ${lines} lines`, value: median(inForm), unit: "ms" },
    {
      work: `Key to paint in the script beside it, scene of ${lines} lines`,
      value: median(inScript),
      unit: "ms",
      goal: 12,
    },
  ];
}

export const inspectorBenchmark: Benchmark = {
  name: "inspector",
  async run(bench) {
    const figures: Figure[] = [];
    for (const lines of SIZES) figures.push(...(await measure(bench, lines)));
    return figures;
  },
};
