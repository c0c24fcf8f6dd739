import { Check, ChevronRight, type LucideIcon } from "lucide-react";
import { ContextMenu as RadixContextMenu, DropdownMenu } from "radix-ui";
import { Fragment, type ReactElement, type ReactNode } from "react";
import { overlayHost } from "./overlay-host.ts";
import styles from "./overlay.module.css";
import { Shortcut } from "./shortcut.tsx";
import { attempt } from "./toast.tsx";

export interface MenuAction {
  label: string;
  /** A line under the label. */
  about?: string;
  icon?: LucideIcon;
  shortcut?: string;
  checked?: boolean;
  disabled?: boolean;
  danger?: boolean;
  /** If it fails, the cause is shown. */
  run?: () => unknown;
  /** Makes it a submenu. */
  items?: MenuItems;
}

export type MenuItem = MenuAction | "separator";

/** A function is called only when the menu opens. */
export type MenuItems = readonly MenuItem[] | (() => readonly MenuItem[]);

type Parts = typeof DropdownMenu | typeof RadixContextMenu;

/** A long menu scrolls, so it has to be able to take the focus. */
const LIST = { className: styles.menu, collisionPadding: 8, tabIndex: 0 };

function Entry({ item, parts: Part }: { item: MenuAction; parts: Parts }): ReactNode {
  const Icon = item.checked ? Check : item.icon;
  const shared = { className: styles.item, disabled: item.disabled, "data-danger": item.danger || undefined };
  const content = (
    <>
      <span className={styles.itemIcon}>{Icon && <Icon size={14} aria-hidden />}</span>
      <span className={styles.itemLabel}>
        {item.label}
        {item.about && <small>{item.about}</small>}
      </span>
      {item.shortcut && <Shortcut keys={item.shortcut} />}
    </>
  );
  if (item.items) {
    return (
      <Part.Sub>
        <Part.SubTrigger {...shared}>
          {content}
          <ChevronRight size={14} aria-hidden />
        </Part.SubTrigger>
        <Part.Portal container={overlayHost()}>
          <Part.SubContent {...LIST}>
            <Entries items={item.items} parts={Part} />
          </Part.SubContent>
        </Part.Portal>
      </Part.Sub>
    );
  }
  // The menu hands focus back as it closes, so the action waits: it may want to move focus itself.
  const onSelect = (): void => void setTimeout(() => setTimeout(() => attempt(() => item.run?.())));
  const Item = item.checked === undefined ? Part.Item : Part.CheckboxItem;
  return (
    <Item {...shared} checked={item.checked} onSelect={onSelect}>
      {content}
    </Item>
  );
}

function Entries({ items, parts }: { items: MenuItems; parts: Parts }): ReactNode {
  return (typeof items === "function" ? items() : items).map((item, index) => (
    <Fragment key={index}>
      {item === "separator" ? (
        <parts.Separator className={styles.rule} />
      ) : (
        <Entry item={item} parts={parts} />
      )}
    </Fragment>
  ));
}

interface MenuProps {
  items: MenuItems;
  /** The button that opens it or, for a context menu, the area that has it. */
  children: ReactElement;
}

export function Menu({
  items,
  children,
  align = "start",
}: MenuProps & { align?: "start" | "end" }): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal container={overlayHost()}>
        <DropdownMenu.Content {...LIST} align={align} sideOffset={4}>
          <Entries items={items} parts={DropdownMenu} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function ContextMenu({ items, children }: MenuProps): ReactNode {
  return (
    <RadixContextMenu.Root modal={false}>
      <RadixContextMenu.Trigger asChild>{children}</RadixContextMenu.Trigger>
      <RadixContextMenu.Portal container={overlayHost()}>
        <RadixContextMenu.Content {...LIST}>
          <Entries items={items} parts={RadixContextMenu} />
        </RadixContextMenu.Content>
      </RadixContextMenu.Portal>
    </RadixContextMenu.Root>
  );
}
