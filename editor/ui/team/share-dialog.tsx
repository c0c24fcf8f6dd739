import { Copy } from "lucide-react";
import { useState, type ReactNode } from "react";
import type { Role } from "#schemas";
import { LONGEST_NAME } from "#schemas";
import { findServer, invite, listInvitations, revokeInvitation } from "#workspace";
import type { Invitation, ServerAddress } from "#workspace";
import { Badge, Button, Dialog, Field, Select, TextInput } from "../kit/index.ts";
import { attempt, confirm, formatTime, showDialog, toast } from "../kit/index.ts";
import { ROLE_NAMES } from "./people.ts";
import styles from "./share.module.css";

const ROLES = (["edit", "comment", "read"] as const).map((value) => ({ value, label: ROLE_NAMES[value] }));

function NewLink({ link }: { link: string }): ReactNode {
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(link);
    toast("The link is copied.", { tone: "success" });
  }
  return (
    <div className={styles.newLink}>
      <Field
        label="The new link"
        hint="Copy it now. The server does not keep it, so it cannot be shown again."
      >
        <TextInput readOnly autoFocus value={link} onFocus={(event) => event.target.select()} />
      </Field>
      <Button icon={Copy} onClick={() => attempt(copy)}>
        Copy
      </Button>
    </div>
  );
}

function Share({ server, found }: { server: ServerAddress; found: Invitation[] }): ReactNode {
  const [invitations, setInvitations] = useState(found);
  const [label, setLabel] = useState("");
  const [role, setRole] = useState<Role>("edit");
  const [link, setLink] = useState<string>();

  async function create(): Promise<void> {
    setLink((await invite(server, role, label.trim())).href);
    setLabel("");
    setInvitations(await listInvitations(server));
  }
  async function revoke({ id }: Invitation): Promise<void> {
    const message = "Everyone who uses it is cut off at once. What they wrote stays.";
    if (
      !(await confirm({ title: "Revoke this link?", message, action: "Revoke", danger: true, isFinal: true }))
    )
      return;
    await revokeInvitation(server, id);
    setLink(undefined);
    setInvitations(await listInvitations(server));
  }

  return (
    <div className={styles.share}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          attempt(create);
        }}
      >
        <Field label="Who is it for?">
          <TextInput
            value={label}
            maxLength={LONGEST_NAME}
            placeholder="A name, for your own list"
            onChange={setLabel}
          />
        </Field>
        <Field label="Role">
          <Select value={role} options={ROLES} onChange={setRole} />
        </Field>
        <Button variant="primary" type="submit">
          Make a link
        </Button>
      </form>
      {link && <NewLink key={link} link={link} />}
      {invitations.length > 0 && (
        <ul aria-label="Links">
          {invitations.map((invitation) => {
            const name = invitation.label || "Unnamed link";
            return (
              <li key={invitation.id}>
                <strong>{name}</strong>
                <Badge>{ROLE_NAMES[invitation.role]}</Badge>
                <small>{formatTime(invitation.created)}</small>
                <Button
                  size="small"
                  aria-label={`Revoke ${name}`}
                  onClick={() => attempt(() => revoke(invitation))}
                >
                  Revoke…
                </Button>
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}

export async function share(): Promise<void> {
  const server = findServer()!;
  const found = await listInvitations(server);
  await showDialog((close) => (
    <Dialog
      title="Share this project"
      description="A link opens this project and no other. Make one for each person, so that you can revoke it alone."
      width={560}
      onClose={() => close()}
    >
      <Share server={server} found={found} />
    </Dialog>
  ));
}
