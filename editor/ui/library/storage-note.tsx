import { useEffect, useState, type ReactNode } from "react";

/** Says where a project in the browser lives, and how safe it is there. */
export function StorageNote(): ReactNode {
  const [isPersistent, setPersistent] = useState(false);
  useEffect(() => {
    void navigator.storage?.persisted().then(setPersistent);
  }, []);
  return (
    <p>
      Your work is kept in this browser, on this device, and is sent nowhere.{" "}
      {isPersistent
        ? "The browser has agreed to keep it, but clearing this site's data deletes it."
        : "Clearing this site's data deletes it, and so may the browser when it runs short of space."}{" "}
      Download a copy now and then.
    </p>
  );
}
