import {
  BookOpen,
  Copy,
  Download,
  Ellipsis,
  FileInput,
  HardDrive,
  Pencil,
  Plus,
  Trash2,
  Upload,
} from "lucide-react";
import { useCallback, useEffect, useState, type ReactNode } from "react";
import type { LibraryProject } from "#schemas";
import { duplicateProject, type Shelf } from "#workspace";
import { byPath } from "../import/convert.ts";
import type { ConvertStory } from "../import/convert.ts";
import {
  Button,
  DropZone,
  IconButton,
  Logo,
  Menu,
  Progress,
  Spacer,
  attempt,
  chooseFiles,
  formatTime,
  prompt,
  type MenuItem,
} from "../kit/index.ts";
import {
  askToDelete,
  askToRename,
  downloadCopy,
  importOtherStory,
  importZip,
  startFrom,
  type Template,
} from "./actions.ts";
import styles from "./library.module.css";
import { StorageNote } from "./storage-note.tsx";

const ON_THE_SERVER =
  "These projects are folders on the server. This page's address opens them all, so keep it to yourself. To invite someone, open a project and choose Share.";

/** Runs a job, with a progress bar if it has a label, and lists the projects again. */
type Perform = (job: () => Promise<unknown>, label?: string) => void;

function ProjectRow({
  shelf,
  project,
  perform,
}: {
  shelf: Shelf;
  project: LibraryProject;
  perform: Perform;
}): ReactNode {
  const items: MenuItem[] = [
    {
      label: "Download a copy",
      icon: Download,
      run: () => perform(() => downloadCopy(shelf, project), "Packing"),
    },
    {
      label: "Duplicate",
      icon: Copy,
      run: () => perform(() => duplicateProject(shelf, project.id), "Copying"),
    },
    { label: "Rename…", icon: Pencil, run: () => perform(() => askToRename(shelf, project)) },
  ];
  if (shelf.remove) {
    const run = (): void => perform(() => askToDelete(shelf, project));
    items.push("separator", { label: "Delete…", icon: Trash2, danger: true, run });
  }
  return (
    <li>
      <a href={shelf.addressOf(project.id)}>
        <BookOpen size={16} aria-hidden />
        <strong>{project.title}</strong>
        <span>Changed {formatTime(project.changed)}</span>
      </a>
      <Menu items={items} align="end">
        <IconButton icon={Ellipsis} label={`Actions for ${project.title}`} />
      </Menu>
    </li>
  );
}

function TemplateCard({
  shelf,
  template,
  perform,
}: {
  shelf: Shelf;
  template: Template;
  perform: Perform;
}): ReactNode {
  async function start(): Promise<void> {
    const title = await prompt({
      title: "New project",
      message: template.description,
      label: "Title",
      value: template.title,
      action: "Create",
    });
    if (title !== undefined) perform(() => startFrom(shelf, template, title), "Creating the project");
  }
  return (
    <button type="button" className={styles.template} onClick={() => attempt(start)}>
      <Plus size={16} aria-hidden />
      <strong>{template.title}</strong>
      <span>{template.description}</span>
    </button>
  );
}

/** The front page: the projects that this browser keeps, or those on a team's server. */
export function Library({
  shelf,
  convert,
  templates,
  found,
}: {
  shelf: Shelf;
  convert: ConvertStory;
  templates: readonly Template[];
  found: LibraryProject[];
}): ReactNode {
  const [projects, setProjects] = useState(found);
  const [busy, setBusy] = useState<string>();
  const refresh = useCallback(() => attempt(async () => setProjects(await shelf.list())), [shelf]);
  // Another tab may have changed them.
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, [refresh]);

  const perform: Perform = (job, label) => {
    setBusy(label);
    attempt(() =>
      job().finally(() => {
        setBusy(undefined);
        refresh();
      }),
    );
  };
  function importAll(files: File[], paths?: string[]): void {
    const isZip = ({ name }: File): boolean => /\.zip$/i.test(name);
    if (files.every(isZip)) files.forEach((zip) => perform(() => importZip(shelf, zip), "Importing"));
    else perform(() => importOtherStory(shelf, byPath(files, paths), convert));
  }

  return (
    <DropZone hint="Drop a project's zip, or a story from another tool" onFiles={importAll}>
      <main className={styles.page}>
        <header>
          <Logo size={36} />
          <div>
            <h1>Scenewright</h1>
            <p>Write a visual novel, watch it play, and publish it.</p>
          </div>
          <Spacer />
          <Button
            icon={FileInput}
            onClick={() => attempt(async () => importAll(await chooseFiles({ multiple: true })))}
          >
            Import a story
          </Button>
          <Button
            icon={Upload}
            onClick={() => attempt(async () => importAll(await chooseFiles({ accept: ".zip" })))}
          >
            Import a zip
          </Button>
        </header>
        {projects.length > 0 && (
          <section>
            <h2>Your projects</h2>
            <ul className={styles.projects}>
              {projects.map((project) => (
                <ProjectRow key={project.id} shelf={shelf} project={project} perform={perform} />
              ))}
            </ul>
          </section>
        )}
        <section>
          <h2>Start a new project</h2>
          <div className={styles.templates}>
            {templates.map((template) => (
              <TemplateCard key={template.id} shelf={shelf} template={template} perform={perform} />
            ))}
          </div>
        </section>
        {busy && <Progress label={busy} />}
        <div className={styles.note}>
          <HardDrive size={16} aria-hidden />
          {shelf.kind === "browser" ? <StorageNote /> : <p>{ON_THE_SERVER}</p>}
        </div>
      </main>
    </DropZone>
  );
}
