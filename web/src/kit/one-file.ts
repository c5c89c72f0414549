/** True in a one-file page, whose build replaces this module. Code that it rules out is left out. */
export const IS_ONE_FILE = false as boolean;
