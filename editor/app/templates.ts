export interface TemplateSource {
  id: string;
  title: string;
  description: string;
  /** In the repository. The build packs it as `templatePath(id)`. */
  folder: string;
}

/** The first is the default. */
export const TEMPLATES: TemplateSource[] = [
  {
    id: "starter",
    title: "A first story",
    description: "Two scenes, a choice and two endings, ready to be overwritten.",
    folder: "editor/app/templates/starter",
  },
  {
    id: "sample",
    title: "The Ivory Quill",
    description: "A complete game about a poetry club, with art, music and dates.",
    folder: "sample-project",
  },
  {
    id: "kissaten",
    title: "Kissaten Yūgure",
    description: "A café with four regulars, in pixel art, for the web and the MSX2.",
    folder: "plugins/target-msx2/templates/kissaten",
  },
];

/** For the command line only, because it makes a plugin and no story. */
export const PLUGIN_TEMPLATE = { id: "plugin", folder: "editor/app/templates/plugin" };

/** Where a template's zip lies among the editor's files. */
export function templatePath(id: string): string {
  return `templates/${id}.zip`;
}
