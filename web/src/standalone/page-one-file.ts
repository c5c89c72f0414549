// Replaces kit/one-file.ts in a one-file page.

export const IS_ONE_FILE = true as boolean;
