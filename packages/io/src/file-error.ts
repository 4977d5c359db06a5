import { FvbError, type FvbErrorKind } from "@fvb/taxonomy";

type Complaints = Readonly<Record<string, [kind: FvbErrorKind, words: string]>>;

const COMPLAINTS: Readonly<Record<"read" | "write", Complaints>> = {
  read: {
    ENOENT: ["input", "does not exist"],
    ENOTDIR: ["input", "does not exist"],
    EISDIR: ["input", "is a folder, not a file"],
    EACCES: ["input", "cannot be read: permission is denied"],
    EPERM: ["input", "cannot be read: permission is denied"],
    Z_BUF_ERROR: ["input", "is cut off"],
    Z_DATA_ERROR: ["input", "is not gzipped, or is damaged"],
  },
  write: {
    EACCES: ["usage", "cannot be written: its folder is read-only"],
    EPERM: ["usage", "cannot be written: its folder is read-only"],
    EROFS: ["usage", "cannot be written: its folder is read-only"],
    EISDIR: ["usage", "is a folder, not a file"],
    EEXIST: ["usage", "cannot be written: a file stands where its folder would be"],
    ENOTDIR: ["usage", "cannot be written: a file stands where its folder would be"],
    ENOSPC: ["limit", "cannot be written: the disk is full"],
    EFBIG: ["limit", "cannot be written: it would be larger than a file may be here"],
    EDQUOT: ["limit", "cannot be written: the disk is full"],
  },
};

/** The operating system's complaint about a path, in a user's words. Any other error comes back as it is. */
export function fileError(error: unknown, action: "read" | "write", path: string): unknown {
  const complaint = COMPLAINTS[action][(error as NodeJS.ErrnoException | undefined)?.code ?? ""];
  return complaint ? new FvbError(complaint[0], `${path} ${complaint[1]}`, { cause: error }) : error;
}
