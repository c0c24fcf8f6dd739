import { useEffect, useState } from "react";
import type { ProjectFiles } from "#schemas";
import { getProject, getSnapshot, messageOf, useSnapshot } from "#ui";
import { Gallery } from "../pictures/gallery.ts";
import { createProfileReader } from "../profile.ts";
import type { Profile } from "../profile.ts";

const readProfile = createProfileReader();
let gallery: Gallery | undefined;

export function getFiles(): ProjectFiles {
  return getProject().workspace.files();
}

export function getProfile(): Profile {
  return readProfile(getFiles(), getSnapshot().program);
}

export function useProfile(): Profile {
  return useSnapshot(getProfile);
}

/** The page's converted pictures, which all its panels share. */
export function getGallery(): Gallery {
  return (gallery ??= new Gallery(getProject().pipeline.host));
}

/** The latest result of some work, which stays while newer work runs. Make `work` with useCallback. */
export function useResult<Value>(work: () => Promise<Value>): { value?: Value; failure?: string } {
  const [result, setResult] = useState<{ value?: Value; failure?: string }>({});
  useEffect(() => {
    let isWanted = true;
    work().then(
      (value) => isWanted && setResult({ value }),
      (error: unknown) => isWanted && setResult({ failure: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [work]);
  return result;
}
